package living

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

// React mends an object if that is urgent or up to them, or picks someone to
// talk to.
func (p *Planner) React(_ context.Context, q *mind.ReactQuestion) (mind.Reaction, error) {
	r := p.resident(&q.Self)
	if q.Object != nil {
		return r.reactTo(*q.Object), nil
	}
	return r.approach(q.People), nil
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

// approach gives the most inviting opening one throw of the dice, so that a
// crowd does not make a shy person talkative.
func (r resident) approach(people []mind.Opening) mind.Reaction {
	if r.Doing.Purpose == plan.Sleep || r.Doing.Purpose == plan.Wash || r.Doing.Mends {
		return mind.Reaction{}
	}
	var best mind.Reaction
	most, mostRank := 0, 0
	for _, o := range people {
		percent, why := r.urge(o)
		if rank := percent + r.random.IntN(10); percent > 0 && rank > mostRank {
			best, most, mostRank = mind.Reaction{TalkTo: o.Name, Why: why}, percent, rank
		}
	}
	if !r.chance(most) {
		return mind.Reaction{}
	}
	return best
}

// pressing is the chance from which a point overrides work, shyness and company.
const pressing = 85

// urge is the chance in a hundred that they speak to someone, and why.
func (r resident) urge(o mind.Opening) (int, string) {
	toward := r.Relationships.Toward(o.Name)
	percent, why := r.smallTalk(o, toward)
	for _, point := range o.Agenda {
		weight, reason := r.weightOf(point.Motive)
		switch {
		case point.Motive == mind.Introduce:
			weight += percent
		case toward.Liking < -20 && point.Motive != mind.Message && point.Motive != mind.Reproach:
			weight /= 3
		case weight < pressing && r.absorbed():
			weight = weight * 2 / 3
		}
		if weight > percent {
			percent, why = weight, reason
		}
	}
	if o.Group && percent < pressing {
		percent = percent * (3 + r.Persona.Temperament.Sociable) / 16
	}
	return percent, why
}

// absorbed reports whether they are at work of a kind that has no customers.
func (r resident) absorbed() bool {
	a := r.catalogue.Get(r.Doing.Activity)
	return r.Doing.Purpose == plan.Work && (a == nil || !a.Post)
}

func (r resident) smallTalk(o mind.Opening, toward social.Relationship) (int, string) {
	percent, why := 2*r.Persona.Temperament.Sociable+toward.Liking/5+toward.Close/8+r.Mood, "I feel like a chat"
	switch {
	case r.Doing.Purpose == plan.Company:
		percent, why = percent+25, "I came for the company"
	case r.absorbed():
		percent /= 3
	}
	switch {
	case toward.Seeks:
		percent, why = percent+35, "I have been wanting to spend time with "+o.Name.First()
	case toward.Liking >= 50 && o.Known:
		why = "I am always glad to see " + o.Name.First()
	case !o.Name.Proper() && toward.Talks == 0:
		percent, why = percent+12, "there is a new face in town"
	case !o.Known:
		percent /= 2
	}
	if toward.LastTalk != 0 && r.Now.Sub(toward.LastTalk) < 3*clock.Hour {
		percent /= 4
	}
	return percent, why
}

func (r resident) weightOf(motive mind.Motive) (int, string) {
	t := r.Persona.Temperament
	switch motive {
	case mind.Message:
		return 98, "I have a message to pass on"
	case mind.Hosting:
		return 96, "I want them to come to what I am hosting"
	case mind.CallOff:
		return 95, "I have to call something off"
	case mind.Recruit:
		return 92, "I could do with their help"
	case mind.Announce:
		return 80 + t.Sociable, "I have news of my own"
	case mind.Bring:
		return 75 + t.Sociable, "I would like them to come along"
	case mind.Correct:
		return 75, "I want to set the record straight"
	case mind.Apologise:
		return 55 + 4*t.Agreeable, "I owe them an apology"
	case mind.Reproach:
		return 90 - 3*t.Agreeable, "they let me down"
	case mind.Befriend:
		return 50 + 4*t.Sociable, "I would like to know them better"
	case mind.Gossip:
		return 30 + 4*t.Gossipy + t.Sociable, "I have heard something that they may not have"
	case mind.Remark:
		return 35 + 3*t.Gossipy, "they have not been themselves"
	}
	return 2 + t.Sociable, "we have not met"
}
