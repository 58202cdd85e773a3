package goal

import (
	"cmp"
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/agents/words"
	"ville/maps/town"
	"ville/maps/userfile/form"
)

// Limits, well above real use. Lengths are in characters.
const (
	maxGoals      = 200
	maxConditions = 20
	maxTitle      = 120
	maxHint       = 1000
	usualTries    = 3
)

// Reader reads goals and votes against a scenario. Its functions report their
// own mistakes at the value, and then return a zero result.
type Reader struct {
	Start     clock.Time
	Residents int
	// Person gives a resident's full name. It sets gone, and reports nothing,
	// for one who was taken out of the cast; a goal that needs them is left out.
	Person func(v *form.Value) (name social.Name, gone bool)
	Place  func(v *form.Value) *town.Place
	Time   func(v *form.Value) clock.Time
}

// Votes reads a list of votes, and sorts it by time.
func (r Reader) Votes(list *form.Value) []Vote {
	var votes []Vote
	for _, v := range list.Items() {
		votes = append(votes, Vote{Office: v.Need("office", `"mayor"`).Text(form.MaxWord), At: r.later(v.Need("at", `"2023-02-16 12:00"`), r.Start)})
	}
	slices.SortStableFunc(votes, func(a, b Vote) int { return cmp.Compare(a.At, b.At) })
	return votes
}

// Goals reads a list of goals for a scenario with those votes.
func (r Reader) Goals(list *form.Value, votes []Vote) []Goal {
	if len(list.Items()) > maxGoals {
		list.Fail(fmt.Sprintf("a scenario has %d goals at most", maxGoals), "")
	}
	var goals []Goal
	for _, v := range list.Items() {
		g := goalReader{Reader: r, voting: len(votes) > 0}
		goal := g.read(v)
		if goal.Title != "" && slices.ContainsFunc(goals, func(old Goal) bool { return old.Title == goal.Title }) {
			v.Fail(fmt.Sprintf("two goals are called %q", goal.Title), "rename one")
		}
		if !g.moot {
			goals = append(goals, goal)
		}
	}
	return goals
}

// later reads a time, if there is one, which must come after another.
func (r Reader) later(v *form.Value, after clock.Time) clock.Time {
	t := r.Time(v)
	if t != 0 && t <= after {
		v.Fail(fmt.Sprintf("%s is not after %s", t, after), "move it later")
	}
	return t
}

// goalReader reads one goal.
type goalReader struct {
	Reader
	voting bool
	moot   bool // it names a resident who is gone
}

func (r *goalReader) read(v *form.Value) Goal {
	g := Goal{Title: v.Need("title", `"Fill the pub"`).Text(maxTitle), Hint: v.Get("hint").Text(maxHint), From: r.Time(v.Get("from"))}
	g.By = r.later(v.Get("by"), max(r.Start, g.From))
	g.Needs, g.Fails = r.conditions(v.Get("needs")), r.conditions(v.Get("fails"))
	if len(g.Needs) == 0 {
		v.Fail("a goal needs at least one condition", `add needs = [{ kind = "present", place = "the pub", count = 10 }]`)
	}
	// It cannot be won after the hours of anything that it needs.
	for _, c := range g.Needs {
		if c.To != 0 && (g.By == 0 || c.To < g.By) {
			g.By = c.To
		}
	}
	if g.By != 0 && (g.From >= g.By || slices.ContainsFunc(g.Needs, func(c Condition) bool { return c.From >= g.By })) {
		v.Fail("this goal can never be won, since its times do not overlap", `check each "from", "to" and "by"`)
	}
	return g
}

func (r *goalReader) conditions(list *form.Value) []Condition {
	if len(list.Items()) > maxConditions {
		list.Fail(fmt.Sprintf("a list has %d conditions at most", maxConditions), "")
	}
	var out []Condition
	for _, v := range list.Items() {
		kind := v.Need("kind", `"present"`).OneOf(
			string(Present), string(Hosts), string(Believes), string(Spoken), string(Fond), string(Likes),
			string(Talking), string(Echo), string(Source), string(Elected), string(Object))
		c := Condition{Kind: Kind(kind), Text: v.Get("text").Text(maxTitle), Not: v.Get("not").Bool(false), From: r.Time(v.Get("from"))}
		c.To = r.later(v.Get("to"), max(r.Start, c.From))
		r.particulars(&c, v)
		out = append(out, c)
	}
	return out
}

// particulars reads only the keys of c's kind, so that any other is reported.
func (r *goalReader) particulars(c *Condition, v *form.Value) {
	switch c.Kind {
	case Present:
		r.counted(c, v)
		if place := r.Place(v.Get("place")); place != nil {
			c.Place = place.Address.Arena()
		}
		c.Invited = v.Get("invited").Bool(false)
	case Hosts, Spoken:
		r.counted(c, v)
	case Believes:
		r.counted(c, v)
		c.Words = readWords(v)
	case Fond:
		r.counted(c, v)
		c.Liking = v.Need("liking", "30").Int(-100, 100, 0)
	case Likes:
		c.People, c.Liking = r.pair(v), v.Need("liking", "30").Int(-100, 100, 0)
	case Talking:
		c.People = r.pair(v)
	case Source:
		c.Words, c.Tries = readWords(v), v.Get("tries").Int(1, 100, usualTries)
	case Elected:
		c.People, c.Except = r.people(v.Get("people")), r.people(v.Get("except"))
		if !r.voting {
			v.Fail("nobody can be elected, since the scenario has no vote", `add [[votes]] with an "office" and an "at"`)
		}
	case Object:
		at := v.Need("place", `"building: room: stove"`)
		if place := r.Place(at); place != nil {
			if c.Place = place.Address; place.Level != town.Object {
				at.Fail(fmt.Sprintf("%q is not an object", place.Address), `name one, as in "building: room: stove"`)
			}
		}
		c.State = v.Need("state", `"burning"`).Text(form.MaxWord)
	case Echo:
	default: // the kind has been reported, and its keys would only add noise
		for _, field := range v.Fields() {
			field.Items()
		}
	}
}

func (r *goalReader) counted(c *Condition, v *form.Value) {
	c.People = r.people(v.Get("people"))
	count := v.Get("count")
	c.Count = count.Int(1, 1<<20, 0)
	if n := len(v.Get("people").Items()); n > 0 && c.Count > n {
		count.Fail(fmt.Sprintf("the count is %d, but only %d are named", c.Count, n), "lower it")
	} else if r.Residents > 0 && c.Count > r.Residents {
		r.moot = true // a scenario stays valid as its cast is cut down
	}
}

func (r *goalReader) people(list *form.Value) []social.Name {
	var names []social.Name
	for _, v := range list.Items() {
		name, gone := r.Person(v)
		if name != "" && slices.Contains(names, name) {
			v.Fail(fmt.Sprintf("%s is named twice", name), "remove one")
		}
		names, r.moot = append(names, name), r.moot || gone
	}
	return names
}

func (r *goalReader) pair(v *form.Value) []social.Name {
	names := r.people(v.Get("people"))
	if len(names) != 2 {
		v.Fail("this condition is about two people", `write people = ["Ann Lee", "Bo Diaz"]`)
	}
	return names
}

func readWords(v *form.Value) string {
	value := v.Need("words", `"pond haunted"`)
	text := value.Text(maxTitle)
	if text != "" && len(words.Of(text)) == 0 {
		value.Fail(fmt.Sprintf("%q has only words that are too common to tell one piece of news from another", text), "add a noun")
	}
	return text
}
