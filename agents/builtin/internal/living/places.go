package living

import (
	"cmp"
	"slices"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/maps/town"
)

// haunts is how many public sectors of one kind a resident considers, so that
// planning costs the same in a town of any size.
const haunts = 3

// known is the place at an address, or else the nearest known one around it.
func (r resident) known(address town.Address) *town.Place {
	place := r.Places.Town.Place(address)
	for place != nil && !r.Places.Knows(place) {
		place = place.Parent
	}
	return place
}

// base is their own room or, for someone with none, somewhere always open.
func (r resident) base() *town.Place {
	if home := r.known(r.Persona.Home); home != nil {
		return home
	}
	var first *town.Place
	for sector := range r.Places.All(town.Sector) {
		if sector.Kind != town.Home && sector.Hours == (town.Hours{}) {
			return sector
		}
		first = cmp.Or(first, sector)
	}
	return first
}

func sectorOf(place *town.Place) *town.Place {
	for place.Parent != nil {
		place = place.Parent
	}
	return place
}

func roomOf(place *town.Place) *town.Place {
	if place.Level == town.Object {
		return place.Parent
	}
	return place
}

// apart is the straight count of tiles between two places, which ranks them
// without a search.
func apart(a, b *town.Place) int { return town.Steps(a.Spots[0].At, b.Spots[0].At) }

// walk is how long it takes to get from one building to another, in whole
// minutes. Moving about within one is not worth planning for.
func (r resident) walk(from, to *town.Place) clock.Span {
	if from == nil || to == nil || sectorOf(from) == sectorOf(to) {
		return 0
	}
	return roundUp(clock.Span(r.Places.Town.Distance(from, to))*clock.Step, clock.Minute)
}

func roundUp(span, unit clock.Span) clock.Span { return (span + unit - 1) / unit * unit }

// allowedUntil is how long after from, up to to, they may stay in a place.
func (r resident) allowedUntil(place *town.Place, from, to clock.Time) clock.Time {
	if r.Persona.Barred(place, from) != "" {
		return from
	}
	closes := from.Midnight().Add(clock.Span(place.Hours.Close) * clock.Minute)
	if closes <= from {
		closes = closes.Add(clock.Day)
	}
	if closes < to && r.Persona.Barred(place, closes) != "" {
		return closes
	}
	return to
}

func (r resident) allowed(place *town.Place, from, to clock.Time) bool {
	return r.allowedUntil(place, from, to) == to
}

// rooms lists the known arenas of a sector, or the sector if none is known.
func (r resident) rooms(sector *town.Place) []*town.Place {
	var rooms []*town.Place
	for _, arena := range sector.Children {
		if r.Places.Knows(arena) {
			rooms = append(rooms, arena)
		}
	}
	if rooms == nil && r.Places.Knows(sector) {
		return []*town.Place{sector}
	}
	return rooms
}

// surroundings lists the rooms of home and of the nearest public places.
func (r resident) surroundings(base *town.Place) []*town.Place {
	var public []*town.Place
	for sector := range r.Places.All(town.Sector) {
		if sector.Kind != town.Home && sector != sectorOf(base) {
			public = append(public, sector)
		}
	}
	slices.SortStableFunc(public, func(a, b *town.Place) int { return apart(a, base) - apart(b, base) })
	rooms := r.rooms(sectorOf(base))
	seen := map[town.Kind]int{}
	for _, sector := range public {
		if seen[sector.Kind]++; seen[sector.Kind] <= haunts {
			rooms = append(rooms, r.rooms(sector)...)
		}
	}
	return rooms
}

// object is the nearest usable object in a room, of the first kind it has.
func (r resident) object(room *town.Place, kinds []town.Kind, near *town.Place) *town.Place {
	for _, kind := range kinds {
		var best *town.Place
		for _, thing := range room.Children {
			if thing.Kind == kind && thing.Level == town.Object && r.usable(thing) &&
				(best == nil || apart(thing, near) < apart(best, near)) {
				best = thing
			}
		}
		if best != nil {
			return best
		}
	}
	return nil
}

// usable reports whether they know of the object, and of nothing that would
// stop it working.
func (r resident) usable(thing *town.Place) bool {
	state := r.Places.Trouble(thing.Address)
	return r.Places.Knows(thing) && (state == "" || !r.catalogue.Trouble(state).Spoils)
}

// venues lists the rooms and objects, among rooms, that offer an activity.
func (r resident) venues(a *activity.Activity, base *town.Place, rooms []*town.Place) []*town.Place {
	var venues []*town.Place
	for _, room := range rooms {
		sector := sectorOf(room)
		atHome := sector == sectorOf(base) && slices.Contains(a.Places, town.Home)
		byKind := slices.Contains(a.Places, room.Kind) || sector.Kind != town.Home && slices.Contains(a.Places, sector.Kind)
		switch {
		case len(a.Objects) == 0:
			if byKind || room == roomOf(base) && (atHome || len(a.Places) == 0) {
				venues = append(venues, room)
			}
		case byKind || atHome || len(a.Places) == 0:
			if thing := r.object(room, a.Objects, room); thing != nil {
				venues = append(venues, thing)
			}
		}
	}
	// What their own room offers, they do not look for elsewhere in the house.
	if slices.ContainsFunc(venues, func(v *town.Place) bool { return roomOf(v) == base }) {
		venues = slices.DeleteFunc(venues, func(v *town.Place) bool { return roomOf(v) != base && sectorOf(v) == sectorOf(base) })
	}
	return venues
}
