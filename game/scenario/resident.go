package scenario

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"ville/agents/mind"
	"ville/agents/social"
	"ville/assets/sprite"
	"ville/maps/userfile/form"
)

// role is a resident's file, part way to being a member of the cast.
type role struct {
	*mind.Persona
	look      sprite.Look
	file      *form.Value // nil for someone who is in the game already
	paragraph paragraph
	borrowed  bool // from the base scenario
}

// readRole reads what depends on nobody else, and derives from the paragraph
// whatever is left out.
func (c *casting) readRole(v *form.Value) *role {
	name := readName(v.Need("name", `"Ann Lee"`))
	if !social.Name(name).Proper() {
		name = cases.Title(language.Und).String(name)
	}
	text := v.Need("about", `"Ann is a baker who loves birds."`).Text(maxParagraph)
	about := newParagraph(social.Name(name), text)
	p := &mind.Persona{
		Name:       social.Name(name),
		About:      text,
		Age:        v.Get("age").Int(1, 130, about.age()),
		Pronoun:    cmp.Or(readPronoun(v.Get("pronoun")), about.pronoun()),
		Occupation: given(v.Get("occupation"), v.Get("occupation").Text(form.MaxWord), func() string { return about.occupation(c.scenario.Activities) }),
		Traits:     given(v.Get("traits"), v.Get("traits").Lower(), about.traits),
		Speech:     v.Get("speech").Text(maxSentence),
		Interests:  given(v.Get("interests"), v.Get("interests").Lower(), about.interests),
		Dislikes:   given(v.Get("dislikes"), v.Get("dislikes").Lower(), about.dislikes),
		Project:    given(v.Get("project"), v.Get("project").Text(maxPhrase), about.project),
		Remarks:    v.Get("remarks").Texts(mind.MaxSpeech / 2),
		Memories:   given(v.Get("memories"), v.Get("memories").Texts(maxSentence), about.memories),
		Secrets:    given(v.Get("secrets"), v.Get("secrets").Texts(maxSentence), about.secrets),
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
	return &role{Persona: p, look: readLook(v.Get("look")).Filled(name), file: v, paragraph: about}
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
