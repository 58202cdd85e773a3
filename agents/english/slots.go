package english

import (
	"cmp"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/scan"
	"ville/agents/social"
	"ville/maps/town"
)

// rejected reports whether token i follows "not" or "instead of".
func rejected(ts scan.Tokens, i int) bool {
	if ts.Is(i-1, "at", "in", "of", "than") {
		i--
	}
	return ts.Is(i-1, "instead", "rather") || ts.Is(i-1, "not") && !ts.In(i-2, grammar.Auxiliary)
}

// timeIn gathers what a clause says of time. The first mention of each part wins.
func timeIn(ts scan.Tokens) scan.When {
	var when scan.When
	for i, t := range ts {
		if t.Tag == scan.Time && !rejected(ts, i) {
			when = when.Or(t.When)
		}
	}
	return when
}

// timesIn is when the words say that something begins and ends, or else its day.
func (r *reading) timesIn(ts scan.Tokens) (start, end, day clock.Time) {
	return timeIn(ts).Resolve(r.Now, r.leanOf(ts, r.placeIn(ts)))
}

// placeIn is the place that a clause is about: the first that is named, or the
// part of it that is named later, or else "here" or where one starts from.
func (r *reading) placeIn(ts scan.Tokens) town.Address {
	var named, aside town.Address
	for i, t := range ts {
		switch {
		case t.Tag != scan.Place || rejected(ts, i):
		case t.Word == "here" || ts.Is(i-1, "from", "after", "before"):
			aside = t.Place
		case named == "" || t.Place.Within(named):
			named = t.Place
		}
	}
	return cmp.Or(named, aside)
}

// isPast reports whether a clause is about what has happened.
func (r *reading) isPast(ts scan.Tokens) bool {
	if when := timeIn(ts); when.Day != 0 && when.Day < r.Now.Midnight() || when.Exact != 0 && when.Exact < r.Now {
		return true
	}
	for i, t := range ts {
		switch {
		case ts.Is(i, "was", "were") && !ts.Is(i+1, "thinking", "wondering", "hoping"), ts.Is(i, "did", "had"):
			return true
		case ts.Is(i, "have", "has"):
			return ts[i:min(len(ts), i+4)].Find(scan.Past) >= 0 && !ts[i:].Has("got", "planned")
		case grammar.Is(t.Word, grammar.Auxiliary):
			return false
		case t.Tag == scan.Past:
			return t.Word != "got" && t.Word != "thought"
		}
	}
	return false
}

// leanOf is what the words of a clause, and its place, suggest about its hour.
func (r *reading) leanOf(ts scan.Tokens, place town.Address) scan.Lean {
	lean := scan.Lean{Past: r.isPast(ts), Open: r.scanner.Hours(place)}
	for _, t := range ts {
		if t.Word != "drink" || !ts.Has("coffee", "tea") {
			lean.Part = cmp.Or(lean.Part, partSuggestedBy(t.Word))
		}
	}
	return lean
}

func partSuggestedBy(word string) clock.Span {
	switch {
	case grammar.Is(word, grammar.OfMorning):
		return scan.Morning
	case grammar.Is(word, grammar.OfEvening):
		return scan.Evening
	}
	return 0
}

// partDiscussed is the part of the day that the speaker last spoke of, so that
// "eight" after "tomorrow evening" is in the evening.
func (r *reading) partDiscussed() clock.Span {
	for _, line := range slices.Backward(r.Lines) {
		if line.Speaker != r.Speaker.Name {
			continue
		}
		for word := range strings.FieldsSeq(strings.ToLower(line.Text)) {
			if part := partSuggestedBy(strings.Trim(word, ".,?!")); part != 0 {
				return part
			}
		}
		break
	}
	return 0
}

// lastMentioned is what "there" and "then" mean.
func (r *reading) lastMentioned() (place town.Address, start clock.Time) {
	for act := range r.earlierActs {
		if p := act.Proposal; p != nil {
			place, start = cmp.Or(place, p.Place), cmp.Or(start, p.Start)
		}
		if q := act.Question; q != nil {
			place, start = cmp.Or(place, q.Place), cmp.Or(start, q.Time)
		}
		if c := claimIn(act); c != nil {
			place, start = cmp.Or(place, c.Place), cmp.Or(start, c.Start)
		}
	}
	return place, start
}

// personOf is who a captured phrase means: a person, or a name that nobody has.
func (r *reading) personOf(ts scan.Tokens) (person social.Name, stranger string) {
	ts = slices.DeleteFunc(slices.Clone(ts), func(t scan.Token) bool {
		return incidental(t) || t.Word == "'s" || grammar.Is(t.Word, grammar.Title)
	})
	switch {
	case len(ts) == 1 && ts[0].Tag == scan.Person:
		return ts[0].Person, ""
	case len(ts) == 1 && ts.Is(0, "you", "your", "yourself"):
		return r.Listener.Name, ""
	case len(ts) == 1 && ts.Is(0, "i", "me", "my"):
		return r.Speaker.Name, ""
	}
	var parts []string
	for _, t := range ts {
		if t.Tag != scan.Unknown && !grammar.Capitalised(t.Text) || t.Tag == scan.Place || t.Word == "i" {
			return "", ""
		}
		parts = append(parts, Capital(cmp.Or(t.Typed, t.Text)))
	}
	return "", strings.Join(parts, " ")
}

// peopleNamed lists the people in a clause in order, with or without those
// whom "I" and "you" stand for.
func (r *reading) peopleNamed(ts scan.Tokens, pronouns bool) []social.Name {
	var people []social.Name
	for i, t := range ts {
		found := []social.Name{t.Person}
		switch {
		case t.Tag == scan.Place && pronouns:
			found = r.peopleNamed(t.Parts, true)
		case !pronouns:
		case ts.Is(i, "i", "me", "my", "mine", "myself", "we", "us", "our"):
			found[0] = r.Speaker.Name
		case ts.Is(i, "you", "your", "yours", "yourself"):
			found[0] = r.Listener.Name
		}
		for _, name := range found {
			if name != "" && !slices.Contains(people, name) {
				people = append(people, name)
			}
		}
	}
	return people
}
