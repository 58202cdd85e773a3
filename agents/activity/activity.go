// Package activity is what residents can do: activities, the places and objects
// that offer them, their minute-by-minute steps, and what to do about an object
// in trouble. All of it is data, so a town can add its own.
package activity

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"ville/agents/clock"
	"ville/agents/plan"
	"ville/agents/words"
	"ville/maps/town"
)

// Need is what an activity satisfies. The list is open: any other need than
// those below grows with the time since it was last met, and competes for free
// time. An activity with no need happens only by habit.
type Need string

// The needs that are met at set times, or only for a cause.
const (
	Sleep     Need = "sleep"
	Waking    Need = "waking"
	Bedtime   Need = "bedtime"
	Breakfast Need = "breakfast"
	Lunch     Need = "lunch"
	Dinner    Need = "dinner"
	Project   Need = "project"   // the persona's own
	Candidacy Need = "candidacy" // standing for an office
	Gathering Need = "gathering" // wanting guests
	Intention Need = "intention" // anything else that they mean to do
)

// Workplace is the kind of place that stands for wherever a resident is on duty.
const Workplace town.Kind = "work"

// Activity is something to do for a while. Its phrases may hold [Blanks].
type Activity struct {
	Name        string
	Purpose     plan.Purpose
	Need        Need
	Doing       []string // -ing phrases to choose among
	Why         string   // a first-person clause
	Emoji       string
	Places      []town.Kind // kinds of sector or arena; town.Home is the resident's own. Empty is anywhere
	Objects     []town.Kind // if any, one of these must be there
	Interests   []string    // whom it suits
	Occupations []string    // whose job it is
	Hours       town.Hours
	Length      clock.Span // usual, without the walk
	Appeal      int        // to someone with no special interest, -10 to 10
	Post        bool       // the place is not left for meals
	// First and Last are done in order. Steps fill the time between, in any order.
	First, Steps, Last []Step

	interests []words.Set
	phrases   words.Set
}

// Step is a few minutes of an activity.
type Step struct {
	Doing   []string    // -ing phrases to choose among
	Objects []town.Kind // the first that is there is used; with none there, the step is left out
	State   string      // of the object meanwhile
	Emoji   string
	Length  clock.Span // zero leaves it to the planner
}

// Blanks is what {project}, {interest}, {doing} and {cause} stand for in a phrase.
type Blanks struct{ Project, Interest, Doing, Cause string }

// Fill puts them in, with vague words for any that are empty.
func (b Blanks) Fill(phrase string) string {
	return strings.NewReplacer(
		"{project}", cmp.Or(b.Project, "working"),
		"{interest}", cmp.Or(b.Interest, "this and that"),
		"{doing}", cmp.Or(b.Doing, "keeping busy"),
		"{cause}", cmp.Or(b.Cause, "something"),
	).Replace(phrase)
}

// Suits reports whether text, as terms, names one of the activity's interests.
func (a *Activity) Suits(text words.Set) bool {
	return slices.ContainsFunc(a.interests, func(i words.Set) bool { return len(i) > 0 && i.Shared(text) == len(i) })
}

// Trouble is a class of unusual states, and what is done about them.
type Trouble struct {
	Name    string
	Words   []string // words or phrases of the state
	Urgency int      // 0 is harmless; from Urgent, anyone steps in
	Remedy  string   // an -ing phrase, which may hold {object}
	Emoji   string
	Length  clock.Span
	Spoils  bool // what was being made with the object has to be made again
}

// Urgent is the urgency from which a trouble is everybody's business.
const Urgent = 7

// anyOther names the trouble that stands for states that no other matches.
const anyOther = "other"

// Catalogue is every activity and trouble of a town. It never changes, and is
// safe for concurrent use.
type Catalogue struct {
	activities []*Activity
	byName     map[string]*Activity
	jobs       []*Activity
	troubles   []*Trouble
}

// All lists the activities in the order they were written, a replacement in the
// place of what it replaced. Do not change it.
func (c *Catalogue) All() []*Activity { return c.activities }

// Jobs lists the activities that have occupations, a town's own last even where
// they replace another. Do not change it.
func (c *Catalogue) Jobs() []*Activity { return c.jobs }

// Get is the activity of that name, or nil.
func (c *Catalogue) Get(name string) *Activity { return c.byName[name] }

// Match is the activity, of those that pass, that best fits a free phrase such
// as "painting the harbour", or nil.
func (c *Catalogue) Match(phrase string, pass func(*Activity) bool) *Activity {
	terms := words.Of(phrase)
	var best *Activity
	most := 1 // one stray word in common is no fit
	for _, a := range c.activities {
		score := a.phrases.Shared(terms)
		if a.Suits(terms) {
			score += 2
		}
		if score > most && pass(a) {
			best, most = a, score
		}
	}
	return best
}

// Trouble is the most urgent trouble whose words are in state, or else the
// default. It is never nil.
func (c *Catalogue) Trouble(state string) *Trouble {
	text := " " + bareWords(state) + " "
	var best, other *Trouble
	for _, t := range c.troubles {
		if t.Name == anyOther {
			other = t
		}
		if (best == nil || t.Urgency > best.Urgency) && slices.ContainsFunc(t.Words, func(w string) bool { return affirms(text, w) }) {
			best = t
		}
	}
	if best == nil {
		return other
	}
	return best
}

// bareWords is text in lower case, with one space in place of any punctuation.
func bareWords(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) && r != '\''
	}), " ")
}

// affirms reports whether text has the phrase, other than just after a negation.
func affirms(text, phrase string) bool {
	before, _, found := strings.Cut(text, " "+phrase+" ")
	return found && !strings.HasSuffix(before, " not") && !strings.HasSuffix(before, " no longer")
}
