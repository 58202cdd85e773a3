package sim

import (
	"cmp"
	"fmt"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/assets/sprite"
	"ville/maps/town"
)

// Person is a mind in a body.
type Person struct {
	*agents.Resident `json:"mind"`
	Body             `json:"body"`

	index int
	name  social.Name // the persona's, which is two cache misses away in a crowd
	jobs  []*Job      // theirs that are pending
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

// Name is their full name.
func (p *Person) Name() social.Name {
	if p.name == "" { // in a snapshot
		return p.Persona.Name
	}
	return p.name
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
