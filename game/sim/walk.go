package sim

import (
	"ville/agents/social"
	"ville/maps/town"
)

// place puts a person on a tile, from anywhere or from being away.
func (w *World) place(p *Person, at town.Point) {
	if !p.Away {
		w.crowd.remove(p)
	}
	p.At, p.Away, p.Pose = at, false, town.Stand
	w.crowd.add(p)
	if place := w.Town.At(at); place == nil && p.Room != "" || place != nil && place.Address != p.Room {
		p.Enter(place)
	}
}

func (w *World) setGoal(p *Person, goal *town.Spot) {
	w.crowd.reserve(p.Goal, -1)
	p.Goal, p.Path = goal, nil
	w.crowd.reserve(goal, 1)
}

// advance takes the next step of a path. Walkers pass through one another, so
// no doorway jams; only a full room stops them, and it reports false.
func (w *World) advance(p *Person) bool {
	next := p.Path[0]
	if w.crowd.full(p.At, next) {
		return false
	}
	p.Face, p.Path = town.Toward(p.At, next), p.Path[1:]
	w.place(p, next)
	return true
}

// approach sets a path that ends near another person, if there is one of at
// most limit steps.
func (w *World) approach(p, other *Person, limit int) {
	path, ok := w.paths.Path(p.At, other.At)
	if p.Path = nil; ok && len(path) > 1 && len(path) <= limit {
		p.Path = path[:len(path)-1]
	}
}

// stepAside moves someone who has stopped on a tile that another has a better
// right to.
func (w *World) stepAside(p *Person) {
	other := w.crowd.standing(p.At, p)
	if other == nil || p.Walking() {
		return
	}
	settled := func(q *Person) bool { return q.Goal != nil && q.Goal.At == q.At }
	if settled(p) && !w.played(other) && (!settled(other) || p.index < other.index) {
		return
	}
	for _, d := range []town.Direction{town.Left, town.Right, town.Down, town.Up} {
		to := p.At.Add(d.Step())
		if w.Town.Walkable(to) && w.Town.At(to) == w.Town.At(p.At) && w.crowd.standing(to, p) == nil {
			if settled(p) {
				w.setGoal(p, &town.Spot{At: to, Face: p.Face})
			}
			p.Path = []town.Point{to}
			return
		}
	}
}

// chooseSpot picks where p will do something at place. It is nil while every
// room that would serve is full.
func (w *World) chooseSpot(p *Person, place *town.Place) *town.Spot {
	if room := w.Town.Place(place.Address.Arena()); !w.hasSpace(p, room) {
		if place = w.alternative(p, place, room); place == nil {
			return nil
		}
	}
	free := func(spot town.Spot) bool {
		other := w.crowd.standing(spot.At, p)
		return w.crowd.reserved[spot.At] == 0 && (other == nil || !w.played(other))
	}
	if place.Level != town.Object && w.Town.Walkable(p.At) && p.Room.Within(place.Address) && free(town.Spot{At: p.At}) &&
		p.Doing.Promise == 0 && p.Arrived {
		return &town.Spot{At: p.At, Face: p.Face} // staying put is preferred
	}
	for ; place != nil; place = place.Parent {
		spots := place.Spots
		for _, spot := range spots {
			if spot.At == p.At && place.Level == town.Object && free(spot) {
				return &spot
			}
		}
		// Start at a spot of their own among the central ones, so that a crowd spreads.
		first := w.env.Roll(min(len(spots), 40), "spot", string(p.Name()), p.Doing.Start.String())
		if p.Doing.Promise != 0 && p.Promises.Get(p.Doing.Promise).Claim == nil {
			first = 0 // two who are to meet must find each other
		}
		for i := range spots {
			if spot := spots[(first+i)%len(spots)]; free(spot) {
				return &spot
			}
		}
	}
	return nil
}

func (w *World) hasSpace(p *Person, room *town.Place) bool {
	return room.Capacity == 0 || p.Room == room.Address || max(w.crowd.bound[room.ID], w.crowd.inside[room.ID]) < room.Capacity
}

// alternative is the same thing in another room of the same kind and building.
func (w *World) alternative(p *Person, place, room *town.Place) *town.Place {
	if room.Parent == nil {
		return nil
	}
	for _, other := range room.Parent.Children {
		if other.Kind != room.Kind || !w.hasSpace(p, other) || p.Persona.Barred(other, w.Now) != "" {
			continue
		}
		for _, object := range other.Children {
			if object.Kind == place.Kind {
				return object
			}
		}
		return other
	}
	return nil
}

// roommates lists the others who are in the same room or park as p.
func (w *World) roommates(p *Person) []social.Name {
	var names []social.Name
	for _, other := range w.People {
		if other != p && !other.Away && other.Room.Sector() == p.Room.Sector() {
			names = append(names, other.Name())
		}
	}
	return names
}
