package agents

import (
	"cmp"
	"fmt"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
)

// motive is one reason and its pull, for (positive) or against.
type motive struct {
	pull int
	social.Reason
}

func because(pull int, ground social.Ground, detail, text string) motive {
	return motive{pull, social.Reason{Ground: ground, Detail: detail, Text: text}}
}

// weigh decides how the resident leans on a proposal. Reasons are summed, and
// the strongest on the winning side is the one to give. wording is how it was
// put, which may hold more to like or dislike than its slots do.
func (r *Resident) weigh(env *Env, from social.Name, proposal social.Proposal, wording string) *mind.Offer {
	offer := &mind.Offer{From: from, Proposal: proposal}
	if proposal.Missing() != "" {
		return offer
	}
	p := r.complete(env, proposal)
	if p.Appointment() {
		offer.Proposal = p
	}
	if old := r.sameOccasion(env.Now, p, from); old != nil && (p.Task != social.Help || old.Task != social.Attend) {
		offer.Inclined, offer.Reason = true, because(0, social.Already, old.What, "I am going to be there anyway").Reason
		return offer
	}
	if bar := r.obstacle(env, from, p); bar.Ground != "" {
		offer.Firm, offer.Reason = true, bar.Reason
		return offer
	}
	// The whim holds for the day, so asking again, or sending another to ask, does not wear anyone down.
	total := env.Roll(25, "whim", string(r.Name()), string(cmp.Or(hostOf(p), from)), p.What, env.Now.DayStart().String()) - 12
	var pro, con motive
	for _, m := range r.motives(env, from, p, wording) {
		total += m.pull
		if m.pull > pro.pull {
			pro = m
		}
		if m.pull < con.pull {
			con = m
		}
	}
	offer.Inclined, offer.Reason = true, pro.Reason
	if total < 0 && con.pull < 0 {
		offer.Inclined, offer.Reason = false, con.Reason
	}
	return offer
}

// obstacle is what makes a proposal impossible, if anything.
func (r *Resident) obstacle(env *Env, from social.Name, p social.Proposal) motive {
	arrival := max(p.Start, env.Now.Add(r.travel(env, p.Place)))
	switch {
	case p.Task == social.Other:
		return because(0, social.Unable, p.What, "that is not something I can do")
	case p.Task == social.Relay && (r.Relationships.Get(p.Person) == nil || env.Persona(p.Person) == nil):
		return because(0, social.Unknown, string(p.Person), fmt.Sprintf("I do not know %s", p.Person))
	case p.Task == social.Relay:
		return motive{}
	case arrival.Add(5*clock.Minute) > p.End:
		return because(0, social.TooLate, "", "I could not get there in time")
	case r.Persona.Routine.Asleep(arrival) || p.Appointment() && r.Persona.Routine.Asleep(arrival.Add(15*clock.Minute)):
		return because(0, social.BadHour, "", "I will be asleep then")
	}
	if place := env.Town.Place(p.Place); place != nil {
		ground := r.Persona.Barred(place, arrival)
		for _, name := range []social.Name{from, hostOf(p)} { // whoever has the key may let others in
			if other := env.Persona(name); other != nil && other.Barred(place, arrival) == "" {
				ground = ""
			}
		}
		name := english.Place(p.Place.Arena(), r.own())
		if ground == social.Closed {
			return because(0, ground, name, name+" is closed then")
		} else if ground != "" {
			return because(0, ground, name, "I cannot just walk into "+name)
		}
	}
	for _, old := range r.Promises {
		if !old.Binds(env.Now) || !old.Appointment() || old == r.sameOccasion(env.Now, p, from) {
			continue
		}
		elsewhere := old.Place.Sector() != p.Place.Sector()
		if elsewhere && entries(old)[0].Start < p.End && p.Start < old.End {
			return because(0, social.Clash, old.What, fmt.Sprintf("I have %s then", old.What))
		}
	}
	return motive{}
}

func (r *Resident) motives(env *Env, from social.Name, p social.Proposal, wording string) []motive {
	temper, rel := r.Persona.Temperament, r.Relationships.Toward(from)
	out := []motive{because(max(1, 14+3*(temper.Agreeable-5)+r.Mood), social.Free, "", "I have nothing else on then")}
	out = append(out, r.regard(from, 2))
	if host := hostOf(p); host != "" && host != from {
		out = append(out, r.regard(host, 3))
	}
	if env.Now.Sub(lastNote(r.Passed, insultKey(from)).At) < 6*clock.Hour {
		out = append(out, because(-70, social.Dislike, string(from), "you have been rude to me"))
	}
	if rel.Trust < -15 {
		out = append(out, because(rel.Trust*3/2, social.Distrust, string(from), "I cannot rely on your word"))
	}
	if rel.Close < 15 {
		out = append(out, because(-6+temper.Trusting-5, social.Stranger, string(from), "we hardly know each other"))
	}
	if p.Task == social.Relay {
		return out
	}
	subject := p.What + " " + string(p.Place) + " " + wording
	if dislike := mentioned(r.Persona.Dislikes, subject); dislike != "" {
		out = append(out, because(-90, social.Taste, dislike, "I do not care for "+dislike))
	}
	if interest := mentioned(r.Interests(), subject); interest != "" {
		out = append(out, because(25, social.Keen, interest, "I am fond of "+interest))
	}
	if host := hostOf(p); host != "" && host != r.Name() && r.Relationships.Toward(host).Close < 25 && from.Proper() {
		out = append(out, because(-18, social.Stranger, string(host), fmt.Sprintf("I hardly know %s", host)))
	}
	if p.Task == social.Attend && temper.Sociable < 5 {
		out = append(out, because(10*(temper.Sociable-5), social.Shy, "", "I am not one for crowds"))
	}
	// Work counts if it takes the middle of the time, unless it is right there.
	middle := p.Start.Add(p.End.Sub(p.Start) / 2)
	if duty := r.duty(middle); duty != "" && (p.Place == "" || p.Place.Sector() != r.Persona.Work.Sector()) {
		pull := -25 - 5*temper.Diligent
		if r.Persona.Work == "" || p.Task == social.Follow {
			pull /= 2 // their hours are their own, or it will not take long
		}
		out = append(out, because(pull, social.Busy, duty, "I will be busy "+duty))
	}
	return out
}

// regard is the pull of liking or disliking someone, divided by share.
func (r *Resident) regard(name social.Name, share int) motive {
	liking := r.Relationships.Toward(name).Liking
	if liking < 0 {
		return because(3*liking/share, social.Dislike, string(name), fmt.Sprintf("I do not get on with %s", name))
	}
	return because(liking/share, social.Fond, string(name), fmt.Sprintf("I like spending time with %s", name))
}

// duty is the work that the plan, or beyond it the routine, has at t.
func (r *Resident) duty(t clock.Time) string {
	if e, planned := r.Blocks.At(t); planned {
		if e.Purpose == plan.Work {
			return e.Doing
		}
	} else if habit, ok := r.Persona.Routine.HabitAt(t); ok && habit.Duty {
		return habit.Doing
	}
	return ""
}

func insultKey(from social.Name) string { return "insult:" + string(from) }
