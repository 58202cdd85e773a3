package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/plan"
	"ville/maps/town"
)

const (
	reach      = 2 // tiles from an object's spot
	noticeLife = 3 * clock.Day

	// The kinds of object that the player's hands have a use of their own for.
	counterKind town.Kind = "counter"
	boardKind   town.Kind = "notice board"
)

// WithinReach lists the objects that the player could use from here, nearest first.
func (w *World) WithinReach() []*town.Place {
	p := w.Player()
	room := w.Town.At(p.At)
	if room == nil || room.Level != town.Arena || p.Away {
		return nil
	}
	distance := func(object *town.Place) int { return town.Steps(p.At, nearestSpot(object, p.At).At) }
	objects := slices.DeleteFunc(slices.Clone(room.Children), func(object *town.Place) bool { return distance(object) > reach })
	slices.SortStableFunc(objects, func(a, b *town.Place) int { return cmp.Compare(distance(a), distance(b)) })
	return objects
}

func nearestSpot(object *town.Place, from town.Point) town.Spot {
	return slices.MinFunc(object.Spots, func(a, b town.Spot) int { return cmp.Compare(town.Steps(from, a.At), town.Steps(from, b.At)) })
}

func (w *World) nearby(kind town.Kind) (*town.Place, error) {
	for _, object := range w.WithinReach() {
		if object.Kind == kind {
			return object, nil
		}
	}
	return nil, fmt.Errorf("there is no %s within reach", kind)
}

// use has the player sit on, lie in or work an object, or put it right.
func (w *World) use(object *town.Place) error {
	p := w.Player()
	if !slices.Contains(w.WithinReach(), object) {
		return fmt.Errorf("the %s is out of reach; go to it first", object.Name)
	}
	spot := nearestSpot(object, p.At)
	if other := w.crowd.standing(spot.At, p); other != nil {
		return fmt.Errorf("%s is there", other.Name())
	}
	w.stopUsing(p)
	w.place(p, spot.At)
	p.Face, p.Pose = spot.Face, spot.Pose
	doing := [...]string{town.Stand: "using the ", town.Sit: "sitting at the ", town.Lie: "lying on the "}[spot.Pose]
	if w.Objects[object.Address].Amiss {
		doing = "seeing to the "
		w.setObject(object, object.State, p.Name())
	}
	w.busy(p, doing+object.Name, object.Address, plan.Leisure)
	w.startUsing(p, object.Address, "")
	w.readNotices(p)
	return nil
}

func (w *World) busy(p *Person, doing string, place town.Address, purpose plan.Purpose) {
	p.Doing = plan.Entry{Start: w.Now, End: w.Now.Add(15 * clock.Minute), Doing: doing, Place: place, Purpose: purpose}
	p.Begin(&w.env, p.Doing)
}

// order has whoever works the counter serve the player.
func (w *World) order(item string) error {
	counter, err := w.nearby(counterKind)
	if err != nil {
		return err
	}
	if len([]rune(item)) > maxState {
		return fmt.Errorf("an order can be %d characters long at most", maxState)
	}
	p := w.Player()
	for _, staff := range w.crowd.around(p, 2*w.Settings.Sight) {
		if staff.Persona.Work.Sector() == counter.Address.Sector() && !staff.Asleep() {
			w.busy(p, "having "+item, counter.Address, plan.Meal)
			staff.Serve(&w.env, p.Name(), item)
			w.record(Event{Kind: Served, Who: staff.Name(), To: p.Name(), Place: counter.Address, Text: item})
			return nil
		}
	}
	return errors.New("nobody is serving at the moment")
}
