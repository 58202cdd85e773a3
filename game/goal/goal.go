// Package goal defines what a player plays for, and the votes that a scenario
// schedules. It is plain data: package sim decides when a condition holds.
package goal

import (
	"ville/agents/clock"
	"ville/agents/social"
	"ville/maps/town"
)

// Goal is won at the first moment when all of Needs hold. It is lost when any
// of Fails holds first, or when By passes. It never changes once made.
type Goal struct {
	Title string      `json:"title"`
	Hint  string      `json:"hint,omitempty"`
	From  clock.Time  `json:"from,omitempty"` // when it enters the journal; zero is the start
	By    clock.Time  `json:"by,omitempty"`   // zero is no deadline
	Needs []Condition `json:"needs"`
	Fails []Condition `json:"fails,omitempty"`
}

// Kind is what a condition looks at.
type Kind string

// The kinds, and the fields that each reads. Where a kind counts residents, it
// counts among People if any are named, and needs Count of them.
const (
	Present  Kind = "present"  // residents at Place, or with the player; only those who said yes to the player, if Invited
	Hosts    Kind = "hosts"    // guests who are with the visitor at a gathering of the visitor's own
	Believes Kind = "believes" // residents who believe something that has all of Words
	Spoken   Kind = "spoken"   // residents whom the player has spoken to since the goal opened
	Fond     Kind = "fond"     // residents who like the visitor at least as much as Liking
	Likes    Kind = "likes"    // People[0] likes People[1] at least as much as Liking
	Talking  Kind = "talking"  // all of People are in one conversation
	Echo     Kind = "echo"     // the visitor hears their own invention from someone they never told
	Source   Kind = "source"   // the player names whoever started the rumour with Words, within Tries
	Elected  Kind = "elected"  // a vote is won by one of People, or by anyone but Except
	Object   Kind = "object"   // the object at Place is in State
)

// Condition is one fact about the world.
type Condition struct {
	Kind Kind       `json:"kind"`
	Text string     `json:"text,omitempty"` // what the journal calls it
	Not  bool       `json:"not,omitempty"`  // it holds while the fact does not
	From clock.Time `json:"from,omitempty"` // it can hold only in [From, To)
	To   clock.Time `json:"to,omitempty"`

	People  []social.Name `json:"people,omitempty"`
	Except  []social.Name `json:"except,omitempty"`
	Count   int           `json:"count,omitempty"`
	Place   town.Address  `json:"place,omitempty"`
	Invited bool          `json:"invited,omitempty"`
	Words   string        `json:"words,omitempty"`
	Liking  int           `json:"liking,omitempty"`
	Tries   int           `json:"tries,omitempty"`
	State   string        `json:"state,omitempty"`
}

// Target is the measure at which the fact is so: a liking, a number of
// residents, or 1 for a plain yes.
func (c Condition) Target() int {
	switch c.Kind {
	case Likes:
		return c.Liking
	case Present, Hosts, Believes, Spoken, Fond:
		if c.Count == 0 {
			return max(1, len(c.People))
		}
		return c.Count
	default:
		return 1
	}
}

// Holds reports whether the condition is met by that measure at that time.
func (c Condition) Holds(measure int, now clock.Time) bool {
	return c.InForce(now) && measure >= c.Target() != c.Not
}

// InForce reports whether now is within the condition's hours.
func (c Condition) InForce(now clock.Time) bool { return now >= c.From && (c.To == 0 || now < c.To) }

// Vote is an election.
type Vote struct {
	Office string // a noun with no article: "mayor"
	At     clock.Time
}
