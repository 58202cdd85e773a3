package measure

import (
	"slices"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/game/sim"
	"ville/game/study/internal/result"
	"ville/maps/town"
)

// Watch follows bodies from room to room. It goes by the tile that each stands
// on, and never by what they meant to do.
type Watch struct {
	Moves []result.Move // oldest first; a person's first is where they began
	rooms map[social.Name]town.Address
}

// NewWatch carries on from earlier moves. Those from now on are dropped, since
// the game will make them again.
func NewWatch(earlier []result.Move, now clock.Time) *Watch {
	v := &Watch{rooms: map[social.Name]town.Address{}}
	v.Moves = slices.DeleteFunc(slices.Clone(earlier), func(m result.Move) bool { return m.Time >= now })
	for _, m := range v.Moves {
		v.rooms[m.Who] = m.Room
	}
	return v
}

// Look is called after each step. Looking twice does no harm.
func (v *Watch) Look(w *sim.World) {
	for _, p := range w.People {
		if p.Away || p.Visitor {
			continue
		}
		move, room := result.Move{Time: w.Now, Who: p.Name()}, w.Town.At(p.At)
		if room != nil {
			move.Room = room.Address
		}
		from, seen := v.rooms[move.Who]
		if seen && from == move.Room {
			continue
		} else if seen && room != nil {
			move.Fault = fault(w, p, from, room)
		}
		v.rooms[move.Who], v.Moves = move.Room, append(v.Moves, move)
	}
}

func fault(w *sim.World, p *sim.Person, from town.Address, room *town.Place) result.Fault {
	inside := 0
	for _, other := range w.People {
		if !other.Away && w.Town.At(other.At) == room {
			inside++
		}
	}
	switch ground := p.Persona.Barred(room, w.Now); {
	case room.Capacity > 0 && inside > room.Capacity:
		return result.Occupied
	case ground == social.Closed && from.Sector() != room.Address.Sector(): // one may walk out after closing time
		return result.Closed
	case ground == social.Private:
		return result.Private
	}
	return ""
}

// stays is how long someone spent in each room between two times.
func stays(moves []result.Move, who social.Name, from, to clock.Time) map[town.Address]clock.Span {
	spans := map[town.Address]clock.Span{}
	for _, m := range slices.Backward(moves) {
		if since := max(m.Time, from); m.Who == who && since < to {
			spans[m.Room] += to.Sub(since)
			to = since
		}
	}
	return spans
}
