package living

import (
	"cmp"
	"fmt"
	"slices"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

// The paper's bounds on an action.
const (
	shortAction = 5 * clock.Minute
	longAction  = 15 * clock.Minute
)

// Detail turns each block into the walk there, its activity's opening steps,
// a varied run of its other steps, and its closing ones.
func (p *Planner) Detail(q *mind.DetailQuestion) (plan.Plan, error) {
	if len(q.Blocks) == 0 {
		return nil, fmt.Errorf("there is nothing in %s's plan to detail", q.Persona.Name)
	}
	r := p.resident(&q.Self)
	here := q.Places.Town.Place(q.At)
	if e, ok := q.Plan.At(q.Blocks[0].Start - 1); ok && q.Blocks[0].Start > q.Now.Add(clock.Minute) {
		here = q.Places.Town.Place(e.Place)
	}
	whole := q.Plan.Splice(q.Blocks...)
	s := script{resident: r}
	for _, block := range q.Blocks {
		s.block, s.now = block, block.Start
		if s.place = cmp.Or(r.known(block.Place), r.known(q.At)); s.place == nil {
			if s.place = r.base(); s.place == nil {
				return nil, fmt.Errorf("%s knows no place for %s", q.Persona.Name, block.Doing)
			}
		}
		s.write(here, whole)
		here = s.place
	}
	return s.actions, nil
}

// script writes one block's actions after another's.
type script struct {
	resident
	block   plan.Entry
	place   *town.Place
	now     clock.Time
	actions plan.Plan
}

// act is a step, bound to where it happens.
type act struct {
	*activity.Step
	place *town.Place
}

func (s *script) write(from *town.Place, whole plan.Plan) {
	a := s.activityOf(s.block)
	var first, steps, last []act
	if a != nil {
		s.block.Emoji = cmp.Or(s.block.Emoji, a.Emoji)
		steps = s.bind(a.Steps, s.place)
		near := s.place // so that they pay at the counter by the shelves
		if len(steps) > 0 {
			near = steps[0].place
		}
		if !s.adjoins(whole.Between(s.block.Start.DayStart(), s.block.Start), s.block.Start-1) {
			first = s.bind(a.First, s.place)
		}
		if !s.adjoins(whole.Between(s.block.End, whole.End()), s.block.End) {
			last = s.bind(a.Last, near)
		}
	}
	if len(steps) == 0 {
		steps = []act{{&activity.Step{Doing: []string{"{doing}"}, State: s.block.State, Length: longAction}, s.place}}
	}
	s.walkTo(from, slices.Concat(first, steps)[0].place)
	// The heart of the block comes before its preparations, and those before tidying up.
	room := s.block.End.Sub(s.now) - shortAction
	first, room = fit(first, room)
	last, _ = fit(last, room-shortAction)
	for _, step := range first {
		s.add(step, step.usual())
	}
	end := s.block.End
	for _, step := range last {
		end = end.Add(-step.usual())
	}
	s.vary(steps, end)
	for _, step := range last {
		s.add(step, step.usual())
	}
}

// activityOf finds steps for a block, even one that another mind wrote.
// It is nil where the block is best left as it is.
func (r resident) activityOf(block plan.Entry) *activity.Activity {
	if a := r.catalogue.Get(block.Activity); a != nil || block.Purpose == plan.Sleep || block.Promise != 0 {
		return a
	}
	return r.catalogue.Match(block.Doing, func(a *activity.Activity) bool { return a.Purpose == block.Purpose })
}

// adjoins reports whether the block carries on from, or into, the entry at t.
// A job counts as one stretch all day, so that a shop is opened and shut once.
func (s *script) adjoins(others plan.Plan, t clock.Time) bool {
	same := func(e plan.Entry) bool {
		return e.Activity == s.block.Activity && e.Purpose == s.block.Purpose &&
			e.Place.Sector() == s.block.Place.Sector()
	}
	if s.block.Purpose == plan.Work {
		return slices.ContainsFunc(others, same)
	}
	e, ok := others.At(t)
	return ok && same(e)
}

// bind finds each step its object, and leaves out those that have none here.
func (s *script) bind(steps []activity.Step, near *town.Place) []act {
	var acts []act
	for i := range steps {
		if place := s.objectFor(steps[i].Objects, near); place != nil {
			acts = append(acts, act{&steps[i], place})
		}
	}
	return acts
}

func (s *script) objectFor(kinds []town.Kind, near *town.Place) *town.Place {
	if len(kinds) == 0 || kinds[0] == s.place.Kind {
		return s.place
	}
	rooms := []*town.Place{roomOf(s.place)}
	sector := sectorOf(s.place)
	if s.place == sector || sector.Address == s.Persona.Home.Sector() {
		rooms = s.rooms(sector)
		distance := func(room *town.Place) int {
			if room == roomOf(s.place) || room.Address == s.Persona.Home || slices.Contains(room.Owners, string(s.Persona.Name)) {
				return 0
			}
			return apart(room, s.place)
		}
		slices.SortStableFunc(rooms, func(a, b *town.Place) int { return distance(a) - distance(b) })
	}
	for i := range kinds {
		for _, room := range rooms {
			if thing := s.object(room, kinds[i:i+1], near); thing != nil && s.Persona.Barred(thing, s.block.Start) != social.Private {
				return thing
			}
		}
	}
	return nil
}

func (a act) usual() clock.Span { return cmp.Or(a.Length, shortAction) }

// fit keeps the leading steps for which there is room, and gives what is left.
func fit(steps []act, room clock.Span) ([]act, clock.Span) {
	for i, step := range steps {
		if step.usual() > room {
			return steps[:i], room
		}
		room -= step.usual()
	}
	return steps, room
}

// walkTo gives a long walk actions of its own, or it would swallow the first step.
func (s *script) walkTo(from, to *town.Place) {
	walk := s.walk(from, to)
	if walk < shortAction || s.block.Purpose == plan.Sleep {
		return
	}
	e := s.block
	e.Doing, e.Place = clip("walking to "+string(to.Address.Sector())), cmp.Or(s.known(roomOf(to).Address), to).Address
	e.Emoji, e.State, e.Mends = "🚶", "", false
	if to.Address.Sector() == s.Persona.Home.Sector() {
		e.Doing = "walking home"
	}
	if e.Purpose == plan.Meal || e.Purpose == plan.Wash { // being on the way is not having eaten
		e.Purpose, e.Activity = plan.Leisure, ""
	}
	for end := min(s.now.Add(walk), s.block.End.Add(-shortAction)); s.now < end; {
		s.append(e, cut(longAction, end.Sub(s.now)))
	}
}

// cut is span, or all that is left if the rest would be too short for an action.
func cut(span, left clock.Span) clock.Span {
	if left-span < shortAction {
		return left
	}
	return span
}

// vary fills the time until end with steps, using all before repeating any.
func (s *script) vary(steps []act, end clock.Time) {
	for s.now < end {
		last := steps[len(steps)-1]
		s.random.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
		if steps[0] == last {
			steps[0], steps[len(steps)-1] = steps[len(steps)-1], steps[0]
		}
		for _, step := range steps {
			if s.now < end {
				s.add(step, cut(cmp.Or(step.Length, 8*clock.Minute+clock.Span(s.random.IntN(8))*clock.Minute), end.Sub(s.now)))
			}
		}
	}
}

func (s *script) add(step act, span clock.Span) {
	e := s.block
	e.Doing = s.phrase(s.pick(step.Doing), s.block.Doing, "")
	e.Place, e.Emoji, e.State = step.place.Address, cmp.Or(step.Emoji, s.block.Emoji, "🙂"), ""
	if step.place.Level == town.Object {
		e.State = cmp.Or(step.State, "in use")
	}
	s.append(e, span)
}

func (s *script) append(e plan.Entry, span clock.Span) {
	s.actions = append(s.actions, during(e, s.now, s.now.Add(span)))
	s.now = s.now.Add(span)
}
