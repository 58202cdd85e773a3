package sim

import (
	"ville/agents/clock"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

const (
	chasePatience = 3 * clock.Minute
	followGap     = 2 // tiles
)

// act is one step of a body that its own mind controls.
func (w *World) act(p *Person) {
	if p.Talk != 0 {
		if p.Walking() && !w.advance(p) {
			p.Path = nil
		}
		return
	}
	if p.Chasing != "" {
		w.chase(p)
		return
	}
	if w.Now >= p.Recheck || !p.Arrived && w.Now >= p.Doing.End { // nobody starts on what is over
		w.reconsider(p)
	}
	if leader := w.leader(p); leader != nil {
		w.follow(p, leader)
		return
	}
	if p.Walking() {
		if p.Waiting = w.early(p) || !w.advance(p); p.Waiting {
			return
		}
	}
	if !p.Walking() && p.Goal != nil && p.At == p.Goal.At {
		w.arrive(p)
	}
}

// early reports whether p's next step would be into a place that has yet to
// open. A promise there means that someone with a key is letting them in.
func (w *World) early(p *Person) bool {
	next := w.Town.At(p.Path[0])
	return next != nil && p.Doing.Promise == 0 && next.Address.Sector() != p.Room.Sector() &&
		next.Address.Sector() == p.Doing.Place.Sector() && p.Persona.Barred(next, w.Now) == social.Closed
}

// reconsider starts on whatever the resident now intends, or finds the way
// back to it after an interruption.
func (w *World) reconsider(p *Person) {
	e := p.Intend(&w.env)
	// Plans change on round minutes. Each person has their own moment in the minute
	// to notice, or the whole town would get up, and look for a path, in one step.
	own := clock.Span(p.index) * clock.Step % clock.Minute
	p.Recheck = w.Now.Add(clock.Minute - (w.Now.OfDay()+clock.Minute-own)%clock.Minute)
	switch {
	case e.Start != p.Doing.Start || e.Doing != p.Doing.Doing || e.Place != p.Doing.Place && w.leader(p) == nil:
		w.stopUsing(p)
		p.Doing = e
		w.head(p)
		p.Arrived = false
		w.emit(Event{Kind: Acted, Who: p.Name(), Place: e.Place, Text: e.Doing, By: e.By})
	case p.Goal == nil:
		w.head(p)
	case !p.Walking() && p.At != p.Goal.At:
		p.Path, _ = w.paths.Path(p.At, p.Goal.At)
	}
}

// head reserves a spot for what p is doing, and sets off.
func (w *World) head(p *Person) {
	w.setGoal(p, nil)
	p.Waiting = false
	place := w.Town.Place(p.Doing.Place)
	goal := &town.Spot{At: p.At, Face: p.Face}
	switch promise := p.Promises.Get(p.Doing.Promise); {
	case w.leader(p) != nil:
		return
	case place == nil || promise != nil && promise.Task == social.Wait && p.Room == promise.Place:
	default:
		if goal = w.chooseSpot(p, place); goal == nil {
			p.Waiting = true
			w.queue(p, place)
			return
		}
	}
	w.setGoal(p, goal)
	if !p.Away {
		p.Path, _ = w.paths.Path(p.At, goal.At)
	}
}

// queue walks towards a full room, and stops short of its door.
func (w *World) queue(p *Person, place *town.Place) {
	if p.Away {
		return
	}
	path, _ := w.paths.Path(p.At, place.Spots[0].At)
	for i, at := range path {
		if room := w.Town.At(at); room != nil && place.Address.Within(room.Address) && room.Capacity > 0 {
			p.Path = path[:max(0, i-2)]
			return
		}
	}
}

func (w *World) arrive(p *Person) {
	p.Face, p.Pose = p.Goal.Face, p.Goal.Pose
	if p.Arrived {
		return
	}
	p.Arrived = true
	p.Begin(&w.env, p.Doing)
	if place := w.Town.Place(p.Doing.Place); place != nil && place.Level == town.Object && place.Address.Within(p.Room) {
		w.startUsing(p, place.Address, p.Doing.State)
	}
	if p.Doing.Purpose == plan.Sleep {
		p.InView = nil
	}
}

// appear puts a resident who has just made their first plan where it has them,
// or on the last stretch of the way there, so that a game opens on a town that
// is already busy.
func (w *World) appear(p *Person) {
	p.Doing = p.Intend(&w.env)
	w.head(p)
	at := w.Town.Spawn()
	if home := w.Town.Place(p.Persona.Home); home != nil {
		at = home.Spots[0].At
	}
	var rest []town.Point
	if p.Goal != nil {
		path, _ := w.paths.Path(at, p.Goal.At)
		sector := p.Doing.Place.Sector()
		left := 8 + w.env.Roll(50, "head start", string(p.Name()))
		if at = p.Goal.At; sector != p.Persona.Home.Sector() && !p.OnDuty(w.Now) && left < min(len(path), 40) {
			at, rest = path[len(path)-left-1], path[len(path)-left:]
		}
	}
	w.place(p, at)
	if p.From, p.Path = at, rest; p.Goal != nil && rest == nil {
		w.arrive(p)
	}
}

// leader is whom p has promised to walk with, if that is what they are doing.
func (w *World) leader(p *Person) *Person {
	if p.Doing.Promise == 0 {
		return nil
	}
	if promise := p.Promises.Get(p.Doing.Promise); promise != nil && promise.Task == social.Follow {
		return w.byName[promise.With]
	}
	return nil
}

func (w *World) follow(p, leader *Person) {
	if !p.Arrived {
		p.Arrived = true
		p.Begin(&w.env, p.Doing)
	}
	// A follower hurries, since the player walks faster than residents do.
	for pace := 0; pace < 2 && !leader.Away && !w.crowd.reaches(p.At, leader.At, followGap); pace++ {
		w.approach(p, leader, 1<<20)
		if !p.Walking() {
			break
		}
		if w.balks(p, leader) || !w.advance(p) {
			break
		}
	}
	p.Path = nil
}

// balks reports whether a follower's next step would be into a building that
// their leader has no more right to enter than they have.
func (w *World) balks(p, leader *Person) bool {
	room := w.Town.At(p.Path[0])
	if room == nil || room.Level != town.Arena || room.Address.Sector() == p.Room.Sector() {
		return false
	}
	ground := p.Persona.Barred(room, w.Now)
	return ground != "" && ground == leader.Persona.Barred(room, w.Now)
}

// chase goes over to someone, and calls to them once they are within earshot.
func (w *World) chase(p *Person) {
	other := w.byName[p.Chasing]
	switch {
	case w.Now >= p.ChaseUntil || !w.approachable(other) || !w.crowd.reaches(p.At, other.At, 2*w.Settings.Sight):
		w.resume(p)
	case w.InEarshot(p, other):
		w.open(p, other)
	default:
		if w.approach(p, other, 3*w.Settings.Sight); !p.Walking() || !w.advance(p) {
			w.resume(p)
		}
	}
}

// resume sends someone back to their plan.
func (w *World) resume(p *Person) {
	p.Chasing, p.ChaseUntil, p.Path, p.Recheck = "", 0, nil, 0
}
