package scenario

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/assets/sprite"
	"ville/maps/userfile/form"
)

// role is a resident's file, part way to being a member of the cast.
type role struct {
	*mind.Persona
	look     sprite.Look
	file     *form.Value // nil for someone who is in the game already
	story    story
	borrowed bool // from the base scenario
}

// readRole reads what depends on nobody else, and derives from the paragraph
// whatever is left out.
func (c *casting) readRole(v *form.Value) *role {
	name := readName(v.Need("name", `"Ann Lee"`))
	if !social.Name(name).Proper() {
		name = cases.Title(language.Und).String(name)
	}
	about := v.Need("about", `"Ann is a baker who loves birds."`).Text(maxParagraph)
	s := newStory(social.Name(name), about)
	p := &mind.Persona{
		Name:       social.Name(name),
		About:      about,
		Age:        v.Get("age").Int(1, 130, s.age()),
		Pronoun:    cmp.Or(readPronoun(v.Get("pronoun")), s.pronoun()),
		Occupation: given(v.Get("occupation"), v.Get("occupation").Text(form.MaxWord), func() string { return s.occupation(c.scenario.Activities) }),
		Traits:     given(v.Get("traits"), v.Get("traits").Lower(), s.traits),
		Speech:     v.Get("speech").Text(maxSentence),
		Interests:  given(v.Get("interests"), v.Get("interests").Lower(), s.interests),
		Dislikes:   given(v.Get("dislikes"), v.Get("dislikes").Lower(), s.dislikes),
		Project:    given(v.Get("project"), v.Get("project").Text(maxPhrase), s.project),
		Remarks:    v.Get("remarks").Texts(mind.MaxSpeech / 2),
		Memories:   given(v.Get("memories"), v.Get("memories").Texts(maxSentence), s.memories),
		Secrets:    given(v.Get("secrets"), v.Get("secrets").Texts(maxSentence), s.secrets),
	}
	voice, temper := character(p.Traits)
	p.Voice = cmp.Or(mind.Voice(v.Get("voice").OneOf("warm", "plain", "formal", "playful", "quiet", "gruff")), voice)
	t := v.Get("temperament")
	p.Temperament = mind.Temperament{
		Sociable:  t.Get("sociable").Int(0, 10, temper.Sociable),
		Agreeable: t.Get("agreeable").Int(0, 10, temper.Agreeable),
		Diligent:  t.Get("diligent").Int(0, 10, temper.Diligent),
		Gossipy:   t.Get("gossipy").Int(0, 10, temper.Gossipy),
		Trusting:  t.Get("trusting").Int(0, 10, temper.Trusting),
	}
	return &role{Persona: p, look: readLook(v.Get("look")).Filled(name), file: v, story: s}
}

// given is what the file says, even if that is nothing, or else what is derived.
func given[T any](v *form.Value, written T, derive func() T) T {
	if v.Given() {
		return written
	}
	return derive()
}

func readName(v *form.Value) string {
	name := v.Text(form.MaxWord)
	if strings.ContainsAny(name, ":：") {
		v.Fail(fmt.Sprintf("the name %q has a colon, which ends a name in commands", name), "remove it")
	}
	return name
}

func readPronoun(v *form.Value) mind.Pronoun {
	first, _, _ := strings.Cut(v.OneOf("she", "he", "they", "she/her", "he/him", "they/them"), "/")
	return mind.Pronoun(first)
}

func readLook(v *form.Value) sprite.Look {
	var look sprite.Look
	for _, part := range sprite.Parts() {
		look = look.With(part, v.Get(string(part)).OneOf(part.Choices()...))
	}
	return look
}

// inDay puts the small hours at the end of the day, as a routine counts them.
func inDay(span clock.Span) clock.Span {
	if span < clock.DayBreak {
		return span + clock.Day
	}
	return span
}

func readDays(v *form.Value) mind.Weekdays {
	var days mind.Weekdays
	for _, part := range v.Lower() {
		switch strings.TrimSuffix(part, "s") {
		case "daily", "every day":
			return 0
		case "weekday":
			part = "mon-fri"
		case "weekend":
			part = "sat-sun"
		}
		ends := clock.Ends(part)
		first, okFirst := weekday(ends[0])
		last, okLast := weekday(ends[len(ends)-1])
		if !okFirst || !okLast || len(ends) > 2 {
			v.Fail(fmt.Sprintf("%q is not a day of the week", part), `write days like "Mon, Wed", "Mon-Fri" or "weekends"`)
			continue
		}
		for day := first; day != last; day = (day + 1) % 7 {
			days |= 1 << day
		}
		days |= 1 << last
	}
	return days
}

func weekday(text string) (time.Weekday, bool) {
	for day := time.Sunday; day <= time.Saturday; day++ {
		if len(text) >= 2 && strings.HasPrefix(strings.ToLower(day.String())+"s", strings.TrimSuffix(text, ".")) && text != "s." && text != "t." {
			return day, true
		}
	}
	return 0, false
}
