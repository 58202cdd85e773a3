package mind

import (
	"iter"
	"slices"

	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

// Self is all that a mind is told: one resident's knowledge at one moment. It
// shares memory with the game, so a mind must change nothing in it.
type Self struct {
	Persona   *Persona
	Now       clock.Time
	Seed      uint64   // the only source of randomness for this answer
	Summary   string   // the cached self-summary; empty until the first is made
	Mood      int      // -10 to 10
	Interests []string // the persona's, then those that reflection has added
	At        town.Address
	Doing     plan.Entry
	InView    []Person
	Memories  []memory.Recalled // what retrieval found for this question, best first
	// Beliefs has those that bear on the retrieved memories first.
	Beliefs       social.Beliefs
	Promises      social.Promises
	Relationships social.Relationships
	Plan          plan.Plan // in blocks, from the start of today, with promises laid over it
	Done          plan.Plan // what they really did, yesterday and today
	Places        Atlas
}

// Person is someone in view.
type Person struct {
	Name  social.Name `json:"name"`
	Known bool        `json:"known,omitempty"` // otherwise a stranger, whose name must not be used
	Doing string      `json:"doing,omitempty"`
}

// Atlas is a resident's private map: the places they know, and the state in
// which they last saw each object. It may be out of date.
type Atlas struct {
	Town   *town.Town `json:"-"`
	IDs    []int      `json:"ids"`              // of known places, ascending
	States []Sighting `json:"states,omitempty"` // of objects last seen in an unusual state
}

// Sighting is an object's state at a time.
type Sighting struct {
	Object town.Address `json:"object"`
	State  string       `json:"state"`
	At     clock.Time   `json:"at"`
}

// Knows reports whether the place is on their map.
func (a Atlas) Knows(place *town.Place) bool {
	_, found := slices.BinarySearch(a.IDs, place.ID)
	return found
}

// Place is the known place at that address, or nil.
func (a Atlas) Place(address town.Address) *town.Place {
	if place := a.Town.Place(address); place != nil && a.Knows(place) {
		return place
	}
	return nil
}

// All yields the known places at one level of the tree.
func (a Atlas) All(level town.Level) iter.Seq[*town.Place] {
	return func(yield func(*town.Place) bool) {
		places := a.Town.Places()
		for _, id := range a.IDs {
			if places[id].Level == level && !yield(places[id]) {
				return
			}
		}
	}
}

// Trouble is the unusual state that they last saw the object in, or "".
func (a Atlas) Trouble(object town.Address) string {
	for _, s := range a.States {
		if s.Object == object {
			return s.State
		}
	}
	return ""
}
