package agents

import (
	"cmp"
	"slices"

	"ville/agents/social"
	"ville/maps/town"
)

const (
	// nearbyPlaces is how many public places a resident has heard of at the
	// start, besides those of their routine.
	nearbyPlaces = 8
	// settledTies is how many ties it takes to have been inside them all. A
	// newcomer knows them only from the street.
	settledTies = 3
)

func (r *Resident) learnNeighbourhood(env *Env) {
	p := r.Persona
	own := []town.Address{p.Home, p.Work}
	for _, habit := range p.Routine.Habits {
		own = append(own, habit.Place)
	}
	for _, address := range own {
		if sector := env.Town.Place(address.Sector()); sector != nil {
			r.learnSector(env, sector, true)
			r.learnPlace(env.Town.Place(address), true)
		}
	}
	from := env.Town.Spawn()
	if home := env.Town.Place(p.Home); home != nil {
		from = home.Spots[0].At
	}
	public := slices.DeleteFunc(slices.Clone(env.Town.Sectors()), func(s *town.Place) bool { return s.Kind == town.Home })
	slices.SortStableFunc(public, func(a, b *town.Place) int {
		return cmp.Compare(town.Steps(from, a.Spots[0].At), town.Steps(from, b.Spots[0].At))
	})
	for _, sector := range public[:min(len(public), nearbyPlaces)] {
		r.learnSector(env, sector, len(p.Ties) >= settledTies)
	}
}

func (r *Resident) learnSector(env *Env, sector *town.Place, objects bool) {
	r.learnPlace(sector, false)
	for _, arena := range sector.Children {
		r.learnPlace(arena, objects && r.Persona.Barred(arena, env.Now) != social.Private)
	}
}

// learnPlace puts a place and those that hold it on the private map, and with
// objects set, the things in it.
func (r *Resident) learnPlace(place *town.Place, objects bool) {
	var fresh []int
	for at := place; at != nil; at = at.Parent {
		if !r.Places.Knows(at) {
			fresh = append(fresh, at.ID)
		}
	}
	if objects && place != nil && place.Level == town.Arena {
		for _, object := range place.Children {
			if !r.Places.Knows(object) {
				fresh = append(fresh, object.ID)
			}
		}
	}
	if len(fresh) > 0 {
		r.Places.IDs = slices.Concat(r.Places.IDs, fresh)
		slices.Sort(r.Places.IDs)
	}
}

// Enter notes that the resident is now in place, or in the street if it is
// nil, and learns what is there.
func (r *Resident) Enter(place *town.Place) {
	r.Room = ""
	if place != nil {
		r.Room = place.Address
		r.learnPlace(place, true)
	}
}
