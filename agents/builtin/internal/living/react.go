package living

import (
	"fmt"
	"slices"
	"strings"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/maps/town"
)

// React mends an object if that is urgent or up to them, or picks someone to
// talk to.
func (p *Planner) React(q *mind.ReactQuestion) mind.Reaction {
	r := p.resident(&q.Self)
	if q.Object != nil {
		return r.reactTo(*q.Object)
	}
	return r.approach(q.People)
}

func (r resident) reactTo(seen mind.Sighting) mind.Reaction {
	thing, trouble := r.Places.Place(seen.Object), r.catalogue.Trouble(seen.State)
	if thing == nil || r.Persona.Barred(thing, r.Now) != "" {
		return mind.Reaction{}
	}
	remedy := plan.Entry{
		Doing: clip(strings.ReplaceAll(trouble.Remedy, "{object}", nameOf(thing))), Place: thing.Address,
		Purpose: plan.Chore, Emoji: trouble.Emoji, Mends: trouble.Urgency > 0,
		Why: clip(fmt.Sprintf("the %s is %s", nameOf(thing), seen.State)),
	}
	free := r.Doing.Promise == 0 && r.Doing.Purpose != plan.Wash && r.Doing.Purpose != plan.Sleep && !r.Doing.Mends
	switch {
	case trouble.Urgency >= activity.Urgent:
	case !free:
		return mind.Reaction{}
	case trouble.Urgency == 0:
		if r.Doing.Purpose == plan.Work || slices.ContainsFunc(r.Done, func(e plan.Entry) bool { return e.Doing == remedy.Doing }) {
			return mind.Reaction{}
		}
		remedy.Purpose = plan.Leisure
	case !r.looksAfter(thing):
		return mind.Reaction{}
	}
	reach := roundUp(clock.Span(r.Places.Town.Distance(r.placeOr(thing), thing))*clock.Step, clock.Minute)
	actions := plan.Plan{during(remedy, r.Now, r.Now.Add(min(reach, longAction)+trouble.Length))}
	if trouble.Spoils {
		actions = r.redo(thing, actions)
	}
	return mind.Reaction{Actions: actions.Between(r.Now, r.Now.Add(2*clock.Hour)), Why: remedy.Why}
}

// nameOf names an object in a sentence. A spot such as "behind the counter" is
// called by its kind.
func nameOf(thing *town.Place) string {
	if strings.Contains(thing.Name, " the ") && thing.Kind != "" {
		return string(thing.Kind)
	}
	return strings.TrimPrefix(thing.Name, "the ")
}

// placeOr is where they are, or otherwise if that is the street.
func (r resident) placeOr(otherwise *town.Place) *town.Place {
	if here := r.Places.Town.Place(r.At); here != nil {
		return here
	}
	return otherwise
}

// looksAfter reports whether the object is in their home or workplace, or theirs.
func (r resident) looksAfter(thing *town.Place) bool {
	for at := thing; at != nil; at = at.Parent {
		if slices.Contains(at.Owners, string(r.Persona.Name)) {
			return true
		}
	}
	return thing.Address.Sector() == r.Persona.Home.Sector() || r.Persona.Work != "" && thing.Address.Within(r.Persona.Work)
}

// redo adds again the step that used the object, and the meal that it was for.
func (r resident) redo(thing *town.Place, actions plan.Plan) plan.Plan {
	block, _ := r.Plan.At(r.Now)
	a := r.activityOf(block)
	place := r.known(block.Place)
	if a == nil || place == nil || sectorOf(place) != sectorOf(thing) {
		return actions
	}
	s := script{resident: r, block: block, place: place, now: actions.End(), actions: actions}
	steps := a.First
	if r.Doing.Place == thing.Address {
		steps = slices.Concat(a.First, a.Steps)
	}
	i := slices.IndexFunc(steps, func(step activity.Step) bool { return slices.Contains(step.Objects, thing.Kind) })
	if i < 0 {
		return actions
	}
	again := steps[i]
	again.Doing = []string{again.Doing[0] + " again"}
	s.add(act{&again, thing}, max(again.Length, 2*shortAction))
	if eating := s.bind(a.Steps, place); block.Purpose == plan.Meal && len(eating) > 0 {
		s.add(eating[0], longAction)
	}
	return s.actions
}
