package form

import (
	"cmp"
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/maps/town"
)

// venue is a place as a prompt lists it.
type venue struct{ Label, Hours string }

// home is where they sleep, or failing that wherever they may be.
func (t teller) home() *town.Place {
	if place := cmp.Or(t.Places.Place(t.Persona.Home), t.Places.Place(t.At.Arena())); place != nil {
		return place
	}
	for place := range t.Places.All(town.Sector) {
		return place
	}
	return nil
}

// arenas are the rooms that they know and are not shut out of: their own first,
// then those of their habits, then the nearest. Bathrooms are left to the detail.
func (t teller) arenas(usual int) []*town.Place {
	p, home := t.Persona, t.home()
	own := []town.Address{p.Home, p.Work}
	for _, habit := range p.Routine.Habits {
		own = append(own, habit.Place.Arena())
	}
	var places []*town.Place
	rank := map[*town.Place]int{}
	for place := range t.Places.All(town.Arena) {
		if place.Kind == town.Bathroom || p.Barred(place, t.Now) == social.Private {
			continue
		}
		i := slices.IndexFunc(own, place.Address.Within)
		if rank[place] = i - len(own); i < 0 {
			rank[place] = t.Places.Town.Distance(home, place)
		}
		places = append(places, place)
	}
	slices.SortStableFunc(places, func(a, b *town.Place) int { return cmp.Compare(rank[a], rank[b]) })
	if len(places) == 0 && home != nil {
		return []*town.Place{home}
	}
	return first(places, t.count(usual))
}

// venues labels rooms by their building, and by the room too where that has
// several on offer.
func (t teller) venues(places []*town.Place) (m menu[*town.Place], listed []venue) {
	for _, place := range places {
		sector := place.Address.Sector()
		label := t.sector(sector)
		if sector == t.Persona.Home.Sector() {
			label = "home"
		}
		if slices.ContainsFunc(places, func(other *town.Place) bool { return other != place && other.Address.Sector() == sector }) {
			label += ": " + t.text(place.Name, nameLength)
		}
		v := venue{Label: m.add(label, place)}
		if h := place.Hours; h.Open != h.Close && t.Persona.Barred(place, t.Now.Midnight().Add(clock.Span(h.Close)*clock.Minute)) != "" {
			v.Hours = fmt.Sprintf("%02d:%02d-%02d:%02d", h.Open/60, h.Open%60, h.Close/60, h.Close%60)
		}
		listed = append(listed, v)
	}
	return m, listed
}

// meetingPlaces are the buildings and parks that they know and anyone may enter.
func (t teller) meetingPlaces(usual int) (m menu[*town.Place]) {
	for _, place := range t.arenas(4 * usual) {
		if label := t.sector(place.Address); place.Parent != nil && place.Parent.Kind != town.Home && !m.has(label) && len(m.labels) < t.count(usual) {
			m.add(label, place)
		}
	}
	return m
}

// meetingTimes are the hours at which they could arrange to meet, today and tomorrow.
func (t teller) meetingTimes() (m menu[clock.Time]) {
	for at := t.Now.Midnight(); at < t.Now.Midnight().Add(2*clock.Day); at = at.Add(clock.Hour) {
		if at > t.Now && !t.Persona.Routine.Asleep(at) {
			m.add(t.when(at), at)
		}
	}
	return m
}

// objects are the things that they could use during a stretch at place, as far
// as they know: those in the room and, at home, in the other rooms as well.
func (t teller) objects(address town.Address, at clock.Time, usual int) (m menu[*town.Place]) {
	var near, far []*town.Place
	for object := range t.Places.All(town.Object) {
		switch {
		case t.Persona.Barred(object, at) != "" || t.Places.Trouble(object.Address) != "":
		case object.Address.Within(address.Arena()):
			near = append(near, object)
		case address.Sector() == t.Persona.Home.Sector() && object.Address.Within(address.Sector()):
			far = append(far, object)
		}
	}
	for _, object := range first(append(near, far...), t.count(usual)) {
		if label := t.text(object.Name, nameLength); !m.has(label) {
			m.add(label, object)
		}
	}
	return m
}

// bed is what they lie on at home, preferring their own, or else the room.
func (t teller) bed() *town.Place {
	home := t.home()
	bed := home
	for _, object := range home.Children {
		own := slices.Contains(object.Owners, string(t.Persona.Name))
		if t.Places.Knows(object) && (object.Kind == "bed" || object.Spots[0].Pose == town.Lie) && (own || bed == home) {
			bed = object
		}
	}
	return bed
}
