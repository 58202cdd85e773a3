package sim

import (
	"cmp"
	"slices"
	"strings"

	"ville/agents/social"
	"ville/maps/town"
)

// Object is the state of a thing that is not as the map has it.
type Object struct {
	State string      `json:"state"`
	User  social.Name `json:"user,omitempty"`  // whose use causes the state
	Amiss bool        `json:"amiss,omitempty"` // it stays so until someone mends it
}

// StateOf is an object's state now.
func (w *World) StateOf(object *town.Place) string {
	return cmp.Or(w.Objects[object.Address].State, object.State, town.Idle)
}

// Troubled lists the objects that are amiss. It is good until the world next changes.
func (w *World) Troubled() []*town.Place { return w.troubled }

func (w *World) setObject(object *town.Place, state string, by social.Name) {
	calm := slices.Contains([]string{town.Idle, "off", "out", "fine", "normal", "fixed", "mended", strings.ToLower(object.State)}, strings.ToLower(state))
	w.Objects[object.Address] = Object{State: state, Amiss: !calm}
	if state == object.State {
		delete(w.Objects, object.Address)
	}
	w.indexTrouble()
	w.record(Event{Kind: Changed, Who: by, Place: object.Address, Text: state})
}

func (w *World) indexTrouble() {
	w.troubled = w.troubled[:0]
	for address, object := range w.Objects {
		if object.Amiss {
			w.troubled = append(w.troubled, w.Town.Place(address))
		}
	}
	slices.SortFunc(w.troubled, func(a, b *town.Place) int { return cmp.Compare(a.ID, b.ID) })
}

func (w *World) startUsing(p *Person, object town.Address, state string) {
	p.Using = object
	if !w.Objects[object].Amiss {
		w.Objects[object] = Object{State: cmp.Or(state, "in use"), User: p.Name()}
	}
}

// stopUsing leaves an object as it was found or, after mending, as it should be.
func (w *World) stopUsing(p *Person) {
	if p.Using == "" {
		return
	}
	switch object := w.Objects[p.Using]; {
	case object.Amiss && p.Doing.Mends:
		place := w.Town.Place(p.Using)
		w.setObject(place, place.State, p.Name())
	case object.User == p.Name():
		delete(w.Objects, p.Using)
	}
	p.Using = ""
}
