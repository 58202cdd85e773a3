package sim

import (
	"errors"
	"fmt"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

func (w *World) move(d town.Direction) error {
	p := w.Player()
	to := p.At.Add(d.Step())
	seat, isSeat := w.Town.Seat(to)
	switch {
	case p.Away:
		return errors.New("the player is not in the town")
	case !isSeat && !w.Town.Walkable(to), isSeat && w.crowd.standing(to, p) != nil:
		return ErrBlocked
	case w.crowd.full(p.At, to):
		return fmt.Errorf("the %s is occupied", w.Town.At(to).Name)
	}
	if err := w.Locked(w.Town.At(to)); err != nil {
		return err
	}
	w.stopUsing(p)
	p.Doing, p.Face = plan.Entry{}, d
	w.place(p, to)
	if isSeat {
		p.Face, p.Pose = seat.Face, seat.Pose
	}
	if t := w.TalkOf(p); t != nil && !w.withinTalk(p, w.byName[w.Partner(t)]) {
		w.leave(p)
	}
	return nil
}

// Locked says why the player cannot enter a place, or is nil. The player goes
// where a resident would not, but a shop that is closed and empty is locked.
func (w *World) Locked(place *town.Place) error {
	player := w.Player()
	if place == nil || player.Room.Sector() == place.Address.Sector() || player.Persona.Barred(place, w.Now) != social.Closed {
		return nil
	}
	for _, p := range w.People {
		if !p.Away && p.Room.Sector() == place.Address.Sector() {
			return nil
		}
	}
	opens := clock.Time(0).Add(clock.Span(place.Hours.Open) * clock.Minute)
	return fmt.Errorf("%s is closed until %s", english.Place(place.Address.Sector(), english.Viewpoint{}), opens.Clock())
}

func (w *World) turnTo(p *Person, at town.Point) {
	if p.Pose == town.Stand && at != p.At {
		p.Face = town.Toward(p.At, at)
	}
}

// Route is the player's path to a tile, or as near to it as one can stand.
func (w *World) Route(to town.Point) ([]town.Point, bool) {
	from := w.Player().At
	if path, ok := w.paths.Path(from, to); ok {
		return path, true
	}
	var best []town.Point
	found := false
	for d := range town.Direction(4) {
		if path, ok := w.paths.Path(from, to.Add(d.Step())); ok && (!found || len(path) < len(best)) {
			best, found = path, true
		}
	}
	return best, found
}
