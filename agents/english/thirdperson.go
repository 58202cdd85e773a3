package english

import (
	"slices"

	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/scan"
	"ville/agents/social"
)

// thirdPerson words a clause so that it stays true whoever repeats it, and
// when: names for pronouns, verbs agreeing, dates for "tomorrow".
func (r *reading) thirdPerson(typed scan.Tokens) string {
	ts := slices.Clone(typed)
	r.writeDates(ts)
	singular := false // "I" or "you" is the subject of the verbs that follow
	for i := range ts {
		t := &ts[i]
		switch {
		case t.Tag == scan.Place && t.Word == "here" && t.Place != "" && ts.Is(i-1, "is", "was", "am", "are", "be", "work", "works"):
			t.Text, t.Parts = At(t.Place, Viewpoint{}), nil
		case t.Parts != nil && t.Tag != scan.Time:
			t.Text, t.Parts = r.thirdPerson(t.Parts), nil
		case t.Tag == scan.Person && t.Word != "":
			r.namePronoun(ts, i)
		case ts.Is(i, "i", "you") && isSubject(ts, i):
			t.Text = string(r.sideOf(t.Word))
			if singular = !compound(ts, i); singular {
				agree(ts, i+1)
			}
		case ts.Is(i, "and", "but", ",", "or", "then") && singular:
			agreeAgain(ts, i+1)
		case ts.Is(i, "to", "they", "we") && grammar.IsFinite(ts.Word(i+1)),
			ts.Is(i, "not", "will", "would", "can", "could", "should", "must", "did"):
			singular = false
		}
		r.nameSide(ts, i)
	}
	return ts.String()
}

func (r *reading) sideOf(pronoun string) social.Name {
	if startsWith(pronoun, "you") {
		return r.Listener.Name
	}
	return r.Speaker.Name
}

// nameSide replaces a pronoun of the first or second person.
func (r *reading) nameSide(ts scan.Tokens, i int) {
	t := &ts[i]
	if t.Tag != "" {
		return
	}
	switch t.Word {
	case "i", "me", "you":
		t.Text = string(r.sideOf(t.Word))
	case "my", "mine", "our", "ours", "your", "yours":
		t.Text = string(r.sideOf(t.Word)) + "'s"
	case "myself", "yourself", "ourselves":
		t.Text = "themselves"
	case "we", "us":
		other := "others"
		if t.Word == "we" && jointSubject(ts[:i]) {
			t.Text = "they"
			return
		}
		if people := r.peopleNamed(ts[:i], false); len(people) > 0 {
			other = string(people[len(people)-1])
		} else if !r.Inner {
			other = string(r.Listener.Name)
		}
		t.Text = string(r.Speaker.Name) + " and " + other
	}
}

// namePronoun replaces "he" or "her" by the name, unless the clause has named
// that person and nobody else.
func (r *reading) namePronoun(ts scan.Tokens, i int) {
	named := r.peopleNamed(ts[:i], true)
	if len(named) == 1 && named[0] == ts[i].Person {
		return
	}
	if ts[i].Text = string(ts[i].Person); ts.Is(i+1, "'s") {
		ts[i+1].Text = "'s"
	}
}

func isSubject(ts scan.Tokens, i int) bool {
	before, verb := ts.Word(i-1), ts.Word(verbAfter(ts, i+1))
	switch {
	case i == 0, ts.Is(i, "i"):
		return true
	case grammar.Is(before, grammar.Preposition) && !ts.Is(i-1, "after", "before", "until", "like"):
		return false
	case ts.Is(i-1, "see", "saw", "let", "help", "helps", "helped", "make", "makes", "made", "watch", "watched"):
		return false
	}
	return grammar.Is(verb, grammar.Auxiliary) ||
		grammar.Is(verb, grammar.Verb) && (grammar.Is(before, grammar.Opener) || !grammar.IsFinite(before) || !grammar.Is(verb, grammar.Nounish))
}

// compound reports whether the pronoun at i is half of "Ann and I".
func compound(ts scan.Tokens, i int) bool {
	if ts.Is(i+1, "and") {
		return true
	}
	start := i - 1
	for start > 0 && !ts.Edge(start-1) && !ts.In(start-1, grammar.Opener) {
		start--
	}
	return ts.Is(i-1, "and") && start < i-1 && !hasVerb(ts[start:i]) && (ts[i-2].Tag == scan.Person || ts.Is(start, "my", "you", "your"))
}

// jointSubject reports whether ts has a subject such as "my sister and I".
func jointSubject(ts scan.Tokens) bool {
	i := slices.IndexFunc(ts, func(t scan.Token) bool { return t.Word == "i" })
	return i > 0 && compound(ts, i)
}

func verbAfter(ts scan.Tokens, i int) int {
	for ts.In(i, grammar.Adverb, grammar.Softener) || ts.Is(i, "longer") || ts.Is(i, "no") && ts.Is(i+1, "longer") {
		i++
	}
	return i
}

func agree(ts scan.Tokens, i int) {
	if i = verbAfter(ts, i); !ts.Edge(i) && ts[i].Word != "" && !ts.In(i, grammar.SameInPast) && !grammar.IsSingular(ts[i].Word) {
		ts[i].Text = grammar.Singular(ts[i].Word)
	}
}

// agreeAgain handles the second verb in "I own a shop and love it".
func agreeAgain(ts scan.Tokens, i int) {
	i = verbAfter(ts, i)
	verb, next := ts.Word(i), ts.Word(i+1)
	object := grammar.Is(next, grammar.Determiner, grammar.Preposition) || ts.At(i+1).Tag == scan.Place
	if grammar.Is(verb, grammar.Auxiliary) || grammar.Is(verb, grammar.Verb) && (object || !grammar.Is(verb, grammar.Nounish)) {
		agree(ts, i)
	}
}

// datable tells "I leave at seven tomorrow" from the habit "I open at seven".
func (r *reading) datable(when scan.When, ts scan.Tokens) bool {
	if ts.Any(grammar.Habit) {
		return false
	}
	return when.Day != 0 || when.Exact != 0 ||
		when.Timed() && !r.Inner && !r.isPast(ts) && (ts.Has("will", "want", "wants") || ts.Has("am", "is", "are") && ts.Find(scan.Gerund) >= 0)
}

// writeDates puts an absolute date in place of each run of time phrases.
func (r *reading) writeDates(ts scan.Tokens) {
	lean := r.leanOf(ts, r.placeIn(ts))
	for i := 0; i < len(ts); i++ {
		first := i
		if ts[i].Tag != scan.Time {
			continue
		}
		for ts.At(i+1).Tag == scan.Time {
			i++
		}
		when := timeIn(ts[first : i+1])
		if when.Day == 0 && timeIn(ts).Day != 0 || !r.datable(when, ts) {
			continue
		}
		start, end, day := when.Resolve(r.Now, lean)
		text := writtenTime(start, end, day)
		if start == 0 && when.Part != 0 {
			text = "the " + partName(when.Part) + " of " + text
		}
		switch lead := ts[first].When.Lead; {
		case slices.Contains([]string{"for", "until", "by", "before", "after", "about"}, lead):
			text = lead + " " + text
		case first == 0 && ts.In(i+1, grammar.Auxiliary), ts.Is(first-1, "since", "of"), ts.Is(i+1, "'s"):
		default:
			text = "on " + text
		}
		for j := first; j <= i; j++ {
			ts[j].Text, ts[j].Parts, text = text, nil, ""
		}
	}
}
