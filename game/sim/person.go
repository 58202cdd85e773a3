package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/assets/sprite"
	"ville/maps/town"
	"ville/maps/userfile"
)

// Person is a mind in a body.
type Person struct {
	*agents.Resident `json:"mind"`
	Body             `json:"body"`

	index int
	jobs  []*Job // theirs that are pending
}

// Body is a person as the world has them.
type Body struct {
	Look    sprite.Look    `json:"look"`
	Visitor bool           `json:"visitor,omitempty"`
	Away    bool           `json:"away,omitempty"` // not in the town, and not to be drawn
	At      town.Point     `json:"at"`
	From    town.Point     `json:"from"` // where they were a step ago
	Face    town.Direction `json:"face"`
	Pose    town.Pose      `json:"pose"`

	Goal    *town.Spot   `json:"goal,omitempty"` // reserved for them
	Path    []town.Point `json:"path,omitempty"`
	Arrived bool         `json:"arrived,omitempty"` // they have begun what they are Doing
	Waiting bool         `json:"waiting,omitempty"` // for a room to come free
	Using   town.Address `json:"using,omitempty"`
	Recheck clock.Time   `json:"recheck,omitempty"` // when to ask again what they intend

	Talk       TalkID      `json:"talk,omitempty"`
	Chasing    social.Name `json:"chasing,omitempty"` // whom they are going over to talk to
	ChaseUntil clock.Time  `json:"chase_until,omitempty"`
	Speech     string      `json:"speech,omitempty"` // their last line, while it is worth showing
}

// Asleep reports whether they are in bed and not awake to anything.
func (p *Person) Asleep() bool { return p.Doing.Purpose == plan.Sleep && p.Arrived && p.Talk == 0 }

// Walking reports whether they are on their way somewhere.
func (p *Person) Walking() bool { return len(p.Path) > 0 }

// Seen is what an onlooker would say that they are doing, which gives away
// nothing of where they are going.
func (p *Person) Seen() string {
	switch {
	case p.Talk != 0:
		return "chatting"
	case p.Waiting:
		return "waiting to go in"
	case p.Walking():
		return "walking by"
	}
	return cmp.Or(p.Doing.Doing, "looking around")
}

// Activity is what they are doing, as they would put it themselves.
func (w *World) Activity(p *Person) string {
	if talk := w.TalkOf(p); talk != nil {
		var names []string
		for _, name := range talk.others(p.Name()) {
			names = append(names, name.First())
		}
		return "talking with " + english.List(names)
	}
	if doing := p.Doing.Doing; doing != "" && p.Walking() && !p.Arrived && p.Room.Sector() != p.Doing.Place.Sector() {
		return fmt.Sprintf("%s (on the way)", doing)
	}
	if p.Walking() {
		return cmp.Or(p.Doing.Doing, p.Seen())
	}
	return p.Seen()
}

// Address is where they are: the object in use, or else the room.
func (p *Person) Address() town.Address {
	if p.Using != "" && p.Using.Within(p.Room) && !p.Walking() {
		return p.Using
	}
	return p.Room
}

// Find resolves a resident's name as people type it: in any letter case, and
// shortened while it stays unambiguous.
func (w *World) Find(text string) (*Person, error) {
	want := userfile.Fold(text)
	if want == "" {
		return nil, fmt.Errorf("name a resident")
	}
	residents := w.Residents()
	for _, matches := range []func(name string) bool{
		func(name string) bool { return name == want },
		func(name string) bool { return strings.HasPrefix(name, want+" ") },
		func(name string) bool { return slices.Contains(strings.Fields(name), want) },
		func(name string) bool { return abbreviates(strings.Fields(want), strings.Fields(name)) },
	} {
		var found []*Person
		var names []string
		for _, p := range residents {
			if matches(userfile.Fold(string(p.Name()))) {
				found, names = append(found, p), append(names, string(p.Name()))
			}
		}
		if len(found) == 1 {
			return found[0], nil
		} else if len(found) > 1 {
			return nil, &AmbiguousError{Text: text, Names: names}
		}
	}
	var names []string
	for _, p := range residents {
		names = append(names, string(p.Name()), p.Name().First())
	}
	if closest, ok := userfile.Closest(text, names); ok {
		return nil, fmt.Errorf("nobody is called %q; did you mean %s?", text, closest)
	}
	return nil, fmt.Errorf("nobody is called %q", text)
}

// AmbiguousError is a shortened name that fits several residents.
type AmbiguousError struct {
	Text  string
	Names []string
}

func (e *AmbiguousError) Error() string {
	return fmt.Sprintf("%q could be %s", e.Text, strings.Join(e.Names[:min(len(e.Names), 6)], " or "))
}

// abbreviates reports whether each short word begins a word of the name, in order.
func abbreviates(short, name []string) bool {
	for _, word := range name {
		if len(short) > 0 && strings.HasPrefix(word, short[0]) {
			short = short[1:]
		}
	}
	return len(short) == 0
}
