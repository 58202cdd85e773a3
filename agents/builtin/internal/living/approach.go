package living

import (
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
)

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
