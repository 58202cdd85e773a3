package scenario

import (
	"cmp"
	"fmt"
	stdmaps "maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/maps/town"
	"ville/maps/userfile/form"
)

func (s *Scenario) readHead(head *form.Value) {
	s.Title = cmp.Or(head.Get("title").Text(form.MaxWord), s.Name)
	s.Description = head.Get("description").Text(maxSentence)
	head.Get("map").Text(maxSentence)
	s.Start = clock.Date(2023, 2, 13, 8, 0)
	if start := head.Get("start"); start.Given() {
		s.Start = cmp.Or(moment(start, s.Start.Midnight()), s.Start)
	}
	s.Settings = readSettings(head.Get("settings"))
	for _, v := range head.Get("topics").Items() {
		t := Topic{Name: v.Need("name", `"wedding"`).Text(form.MaxWord)}
		t.Words = cmp.Or(v.Get("words").Text(maxPhrase), t.Name)
		t.Question = cmp.Or(v.Get("question").Text(maxSentence), "What have you heard about the "+t.Words+"?")
		if slices.ContainsFunc(s.Topics, func(old Topic) bool { return old.Name == t.Name }) {
			v.Fail(fmt.Sprintf("two topics are called %q", t.Name), "rename one")
		}
		s.Topics = append(s.Topics, t)
	}
}

// moment reads a time, on a whole step. It is zero after a mistake.
func moment(v *form.Value, now clock.Time) clock.Time {
	text := v.Text(form.MaxWord)
	t, err := clock.Parse(isoDate(text), now)
	switch {
	case text == "":
	case err != nil:
		v.Fail(err.Error(), "")
	case t < clock.Date(1971, 1, 1, 0, 0) || t > clock.Date(9000, 1, 1, 0, 0):
		v.Fail(fmt.Sprintf("%q is out of range", text), "give a year from 1971 to 8999")
	default:
		return t.Add(-t.OfDay() % clock.Step)
	}
	return 0
}

var leadingDate = regexp.MustCompile(`^(\d{4}[/.]\d\d?[/.]\d\d?|\d\d? \pL+,? \d{4}|\pL+ \d\d?,? \d{4})(?:,| at)?`)

// isoDate rewrites a date that can be read in only one way. 02/03/2023 cannot.
func isoDate(text string) string {
	m := leadingDate.FindStringSubmatch(text)
	if m == nil {
		return text
	}
	for _, layout := range []string{"2006/1/2", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006"} {
		if day, err := time.Parse(layout, strings.NewReplacer(",", "", ".", "/").Replace(m[1])); err == nil {
			return day.Format(time.DateOnly) + text[len(m[0]):]
		}
	}
	return text
}

func readSettings(v *form.Value) agents.Settings {
	s := agents.DefaultSettings()
	s.Sight = v.Get("sight").Int(1, 32, s.Sight)
	s.Earshot = v.Get("earshot").Int(1, 32, s.Earshot)
	s.Attention = v.Get("attention").Int(1, 100, s.Attention)
	s.Reflect = v.Get("reflect").Int(10, 100000, s.Reflect)
	weights, w := v.Get("retrieval"), &s.Retrieval
	w.Recency = weights.Get("recency").Number(0, 100, w.Recency)
	w.Importance = weights.Get("importance").Number(0, 100, w.Importance)
	w.Relevance = weights.Get("relevance").Number(0, 100, w.Relevance)
	w.Decay = weights.Get("decay").Number(0.01, 1, w.Decay)
	parts := map[string]*bool{
		"retrieval": &s.Off.Retrieval, "reflection": &s.Off.Reflection,
		"planning": &s.Off.Planning, "conversation": &s.Off.Conversation,
	}
	for _, item := range v.Get("off").Items() {
		if part := item.OneOf(slices.Sorted(stdmaps.Keys(parts))...); part != "" {
			*parts[part] = true
		}
	}
	return s
}

func (c *casting) visitor(v *form.Value) Member {
	name := v.Get("name")
	p := &mind.Persona{
		Name:        social.Name(cmp.Or(readName(name), "the visitor")),
		Age:         v.Get("age").Int(1, 130, 0),
		Pronoun:     cmp.Or(readPronoun(v.Get("pronoun")), mind.They),
		Occupation:  cmp.Or(v.Get("occupation").Text(form.MaxWord), "visitor"),
		About:       v.Get("about").Text(maxParagraph),
		Voice:       mind.Plain,
		Temperament: evenTemper(),
		Routine:     mind.Routine{Wake: usualWake, Sleep: usualSleep},
	}
	if c.find(string(p.Name)) != nil {
		name.Fail(fmt.Sprintf("a resident is already called %s", p.Name), "give the visitor another name")
	}
	return Member{Persona: p, Look: readLook(v.Get("look")).Filled(string(p.Name))}
}

func (c *casting) events(list *form.Value) []Event {
	var events []Event
	for _, v := range list.Items() {
		at := v.Need("at", `"2023-02-13 12:00"`)
		e := Event{At: moment(at, c.scenario.Start), Command: c.command(v.Need("command", `"whisper NAME: TEXT"`))}
		if e.At != 0 && e.At < c.scenario.Start {
			at.Fail(fmt.Sprintf("%s is before the start, %s", e.At, c.scenario.Start), "move it later")
		}
		events = append(events, e)
	}
	slices.SortStableFunc(events, func(a, b Event) int { return cmp.Compare(a.At, b.At) })
	return events
}

// command checks an event's command, and spells out its name or address.
func (c *casting) command(v *form.Value) string {
	text := v.Text(maxSentence)
	verb, rest, _ := strings.Cut(text, " ")
	name, thought, whispers := strings.Cut(rest, ":")
	address, state, sets := strings.Cut(rest, " is ")
	switch verb = strings.ToLower(verb); {
	case verb == "whisper" && whispers && strings.TrimSpace(thought) != "":
		if who := c.find(name); who != nil {
			return fmt.Sprintf("whisper %s: %s", who.Name, strings.TrimSpace(thought))
		}
		c.missing(v, name)
	case verb == "set" && sets:
		if place := c.place(v, address); place != nil && place.Level == town.Object {
			return fmt.Sprintf("set %s is %s", place.Address, state)
		} else if place != nil {
			v.Fail(fmt.Sprintf("%q is not an object", place.Address), `name one, as in "building: room: stove"`)
		}
	case text != "":
		v.Fail(fmt.Sprintf("an event cannot do %q", text), `write "set ADDRESS is STATE" or "whisper NAME: TEXT"`)
	}
	return ""
}
