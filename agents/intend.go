package agents

import (
	"cmp"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/plan"
	"ville/agents/social"
)

// punctuality is how early people aim to arrive.
const punctuality = 4 * clock.Minute

// Intend is what the resident means to do now: a reaction first, then a
// promise that it is time to leave for, then the plan.
func (r *Resident) Intend(env *Env) plan.Entry {
	if e, ok := r.Detour.At(env.Now); ok {
		return e
	}
	if e, ok := r.promised(env); ok {
		return e
	}
	e, ok := r.Actions.At(env.Now)
	if !ok {
		e, ok = r.Blocks.At(env.Now)
	}
	rest := plan.Entry{Start: e.Start, End: e.End, Doing: "taking it easy", Emoji: "🏠", Place: r.Persona.Home, Purpose: plan.Leisure}
	if !ok {
		rest.End = env.Now.DayStart().Add(clock.Day)
		return rest
	}
	// A mind may plan anything; the doors decide.
	if place := env.Town.Place(e.Place); place != nil && r.Persona.Barred(place, env.Now) != "" {
		if ground := r.Persona.Barred(place, env.Now.Add(r.travel(env, e.Place))); ground != "" {
			rest.Why = english.Place(e.Place.Arena(), r.own()) + " is " + string(ground)
			return rest
		}
	}
	return e
}

// promised is the entry of the promise in force, the walk to it included. An
// appointment comes before an errand, and a later one before an earlier.
func (r *Resident) promised(env *Env) (plan.Entry, bool) {
	var best plan.Entry
	var chosen *social.Promise
	for _, p := range r.Promises {
		if env.Settings.Off.Planning || !p.Binds(env.Now) || p.Start > env.Now.Add(preparation+3*clock.Hour) {
			continue
		}
		steps := entries(p)
		e, ok := steps.At(env.Now)
		if !ok && env.Now < steps[0].Start {
			// Someone already on their way does not turn back as the walk shortens.
			e, ok = steps[0], r.Doing.Promise == p.ID || env.Now.Add(r.travel(env, p.Place)+punctuality) >= steps[0].Start
		}
		if ok && (chosen == nil || p.Appointment() && (!chosen.Appointment() || p.Start >= chosen.Start) || immediate(p.Task) && !chosen.Appointment()) {
			best, chosen = e, p
		}
	}
	best.Place = cmp.Or(best.Place, r.Room)
	return best, chosen != nil
}

// Schedule is the plan in blocks from the start of today, with promises and
// reactions laid over it.
func (r *Resident) Schedule(now clock.Time) plan.Plan { return r.overlay(r.Blocks, now) }

// Timetable is today's Schedule, in actions as far as it has been detailed.
func (r *Resident) Timetable(now clock.Time) plan.Plan {
	return r.overlay(r.Blocks.Splice(r.Actions...), now).Between(now.DayStart(), now.DayStart().Add(clock.Day))
}

func (r *Resident) overlay(base plan.Plan, now clock.Time) plan.Plan {
	for _, p := range r.Promises {
		if (p.Status == social.Accepted || p.Status == social.Kept) && p.End > now.DayStart() {
			base = base.Splice(entries(p)...)
		}
	}
	base = base.Splice(r.Detour...)
	return base.Between(now.DayStart(), base.End())
}
