package agents

import (
	"cmp"
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/agents/words"
	"ville/maps/town"
)

// How long things last when nobody said.
const (
	meetingLength   = 45 * clock.Minute
	gatheringLength = 2 * clock.Hour
	preparation     = clock.Hour
	favourLength    = clock.Hour
)

func gatheringProposal(task social.Task, c social.Claim) social.Proposal {
	return social.Proposal{Task: task, What: "the " + cmp.Or(c.Title, "gathering"), Place: c.Place, Start: c.Start, End: c.End, Claim: &c}
}

// arrange lets a host settle the place and time that their intention left open.
func (r *Resident) arrange(env *Env, c social.Claim) social.Claim {
	if c.Place == "" {
		if c.Place = cmp.Or(r.Persona.Work, r.Persona.Home).Sector(); c.Place != "" {
			c.Text += " " + english.At(c.Place, english.Viewpoint{})
		}
	}
	if c.Start == 0 {
		c.Start = env.Now.DayStart().Midnight().Add(clock.Day + 18*clock.Hour)
		c.Text += " " + english.When(c.Start, 0)
	}
	return c
}

// complete fills in what goes without saying, so that every promise has a
// name, a start and an end.
func (r *Resident) complete(env *Env, p social.Proposal) social.Proposal {
	length := favourLength
	switch p.Task {
	case social.Meet:
		p.What, length = cmp.Or(p.What, "a chat"), meetingLength
	case social.Attend, social.Host, social.Help:
		p.What, length = cmp.Or(p.What, "the gathering"), gatheringLength
	case social.Follow:
		p.What, p.Place = "walking along", ""
	case social.Wait:
		p.What, p.Place = "waiting", cmp.Or(p.Place, r.Room)
	case social.Go:
		p.What = cmp.Or(p.What, "going to "+english.Place(p.Place, english.Viewpoint{}))
		length = meetingLength/2 + r.travel(env, p.Place)
	case social.Relay:
		p.What = "a word with " + string(p.Person)
		p = r.scheduleErrand(env, p, env.Now)
	case social.Other:
		p.What = cmp.Or(p.What, "a favour")
	}
	if p.Start == 0 || p.Task == social.Meet && p.Start < env.Now && env.Now.Sub(p.Start) < meetingLength {
		p.Start = env.Now
	}
	if p.End <= p.Start {
		p.End = p.Start.Add(length)
		if p.Task == social.Meet && p.Start >= env.Now {
			p.End = max(p.End, env.Now.Add(r.travel(env, p.Place)+length))
		}
	}
	return p
}

// scheduleErrand picks the next free hour to look for p.Person, where their
// habits would put them then.
func (r *Resident) scheduleErrand(env *Env, p social.Proposal, from clock.Time) social.Proposal {
	target := env.Persona(p.Person)
	if target == nil {
		return p
	}
	p.Start = from
	for ; p.Start < from.Add(clock.Day); p.Start = p.Start.Add(30 * clock.Minute) {
		if !r.Persona.Routine.Asleep(p.Start) && !target.Routine.Asleep(p.Start) && r.duty(p.Start) == "" {
			break
		}
	}
	p.End, p.Place = p.Start.Add(favourLength), target.Home.Sector()
	if habit, ok := target.Routine.HabitAt(p.Start.Add(20 * clock.Minute)); ok && habit.Place != "" {
		p.Place = habit.Place.Arena()
	}
	if slices.ContainsFunc(r.InView, personNamed(p.Person)) && from == env.Now {
		p.Start, p.End, p.Place = from, from.Add(favourLength), r.Room
	}
	return p
}

// sameOccasion is the binding promise that p repeats, or nil.
func (r *Resident) sameOccasion(now clock.Time, p social.Proposal, with social.Name) *social.Promise {
	for _, old := range r.Promises {
		if !old.Binds(now) || !old.Appointment() || !p.Appointment() {
			continue
		}
		together := old.Place.Sector() == p.Place.Sector() && old.Start < p.End && p.Start < old.End
		if together && (p.Task != social.Meet && old.Task != social.Meet || old.With == with && old.Start == p.Start) {
			return old
		}
	}
	return nil
}

// commit binds the resident to a completed proposal, and returns the promise.
func (r *Resident) commit(env *Env, with social.Name, p social.Proposal, reason string) *social.Promise {
	if old := r.sameOccasion(env.Now, p, with); old != nil {
		if p.Task == social.Help && old.Task == social.Attend {
			return r.amend(old, func(q *social.Promise) { q.Task, q.With = social.Help, with })
		}
		return old
	}
	for _, old := range r.Promises {
		if old.Binds(env.Now) && immediate(old.Task) && immediate(p.Task) && old.Start < p.End && p.Start < old.End {
			r.release(env, old, "I was asked to do something else")
		}
	}
	r.learnPlace(env.Town.Place(p.Place), false)
	promise := r.file(env, social.Promise{Proposal: p, With: with, Status: social.Accepted, Reason: reason})
	if p.Appointment() && slices.ContainsFunc(r.Blocks.Between(entries(promise)[0].Start, p.End), func(e plan.Entry) bool { return e.Purpose == plan.Meal }) {
		r.Replan = "I have agreed to " + r.describe(p) + ", which takes a mealtime"
	}
	if with != "" {
		r.remember(env, 6, memory.Record{
			Kind: memory.Plan, Origin: memory.Promised, About: []social.Name{with}, Place: p.Place, Detail: p.What,
			Text: fmt.Sprintf("I agreed with %s on %s", with, r.describe(p)),
		})
	}
	return promise
}

// immediate tasks replace one another: "wait here" ends "follow me".
func immediate(t social.Task) bool { return t == social.Follow || t == social.Wait || t == social.Go }

func (r *Resident) file(env *Env, p social.Promise) *social.Promise {
	p.Made = env.Now
	r.Promises = r.Promises.With(p)
	filed := r.Promises[len(r.Promises)-1]
	env.Resolved(r.Name(), filed)
	return filed
}

func (r *Resident) amend(old *social.Promise, edit func(*social.Promise)) *social.Promise {
	p := *old
	edit(&p)
	r.Promises = r.Promises.With(p)
	return r.Promises.Get(p.ID)
}

func (r *Resident) resolve(env *Env, p *social.Promise, status social.Status, reason string) *social.Promise {
	p = r.amend(p, func(p *social.Promise) { p.Status, p.Reason = status, reason })
	env.Resolved(r.Name(), p)
	return p
}

// release ends a promise early. One that was being kept stays kept.
func (r *Resident) release(env *Env, p *social.Promise, reason string) *social.Promise {
	if p.Status == social.Kept {
		return r.amend(p, func(p *social.Promise) { p.End, p.Expects = env.Now, nil })
	}
	return r.resolve(env, p, social.Cancelled, reason)
}

// calling says how a promise came to be called off.
type calling int

const (
	openly   calling = iota // by the resident, with nobody left to tell
	inwardly                // by the resident, and the other party has yet to be told
	byOther
)

// callOff cancels the promise that a Cancel act means: the soonest that was
// made with that person, if one is named, and fits whatever slots were given.
func (r *Resident) callOff(env *Env, with social.Name, hint *social.Proposal, reason string, how calling) {
	var match *social.Promise
	for _, p := range r.Promises {
		involved := with == "" || p.With == with || slices.Contains(p.Expects, with) || hostOf(p.Proposal) == with
		if p.Binds(env.Now) && involved && fits(hint, p.Proposal) && (match == nil || p.Start < match.Start) {
			match = p
		}
	}
	if match == nil {
		return
	}
	// One guest dropping out does not end a gathering.
	if with != "" && match.Claim != nil && match.Appointment() && hostOf(match.Proposal) != with && slices.Contains(match.Expects, with) {
		r.amend(match, func(p *social.Promise) {
			p.Expects = slices.DeleteFunc(slices.Clone(p.Expects), func(n social.Name) bool { return n == with })
		})
		return
	}
	r.amend(r.release(env, match, reason), func(p *social.Promise) { p.Owed = how == inwardly && p.Status == social.Cancelled })
	record := memory.Record{
		Kind: memory.Plan, Origin: memory.Failed, About: including(nil, match.With), Detail: match.What,
		Text: fmt.Sprintf("%s is off for me, because %s", r.describe(match.Proposal), reason),
	}
	if how == byOther {
		record.Origin, record.About = memory.Refused, []social.Name{with}
	}
	r.remember(env, 5, record)
}

func fits(hint *social.Proposal, p social.Proposal) bool {
	if hint == nil {
		return true
	}
	switch {
	case immediate(hint.Task) && hint.Task != p.Task,
		hint.Place != "" && hint.Place.Sector() != p.Place.Sector(),
		hint.Start != 0 && (hint.Start < p.Start.Add(-clock.Hour) || hint.Start >= p.End),
		hint.Day != 0 && hint.Day != p.Start.Midnight():
		return false
	case hint.Claim != nil && hint.Place == "":
		return words.Of(hint.Claim.Title).Shared(words.Of(p.What)) > 0
	}
	return true
}

// dropDoubtedPlans gives up going to a gathering that is no longer believed in.
func (r *Resident) dropDoubtedPlans(env *Env, b *social.Belief) {
	if b.Claim.Frame == social.Gathering && !b.Held() && !b.Claim.Negated {
		proposal := gatheringProposal(social.Attend, b.Claim)
		r.callOff(env, "", &proposal, "I no longer believe that it is on", openly)
	}
}

func hostOf(p social.Proposal) social.Name {
	if p.Claim == nil || !p.Appointment() {
		return ""
	}
	return p.Claim.Subject()
}

// describe words a proposal for a memory.
func (r *Resident) describe(p social.Proposal) string {
	text := p.What
	switch {
	case p.Task == social.Help:
		text = "helping with " + text
	case p.Task == social.Relay && p.Claim != nil:
		return fmt.Sprintf("telling %s that %s", p.Person, english.Retell(p.Claim.Text, r.own()))
	case !p.Appointment():
		return text
	}
	return fmt.Sprintf("%s %s %s", text, english.At(p.Place.Arena(), r.own()), english.When(p.Start, 0))
}

// travel is how long the walk to a place takes from where the resident is.
func (r *Resident) travel(env *Env, to town.Address) clock.Span {
	from, place := env.Town.Place(cmp.Or(r.Room, r.Doing.Place, r.Persona.Home)), env.Town.Place(to)
	if from == nil || place == nil {
		return 0
	}
	return clock.Span(env.Town.Distance(from, place)) * clock.Step
}

// entries is what a promise puts in the plan.
func entries(p *social.Promise) plan.Plan {
	e := plan.Entry{Start: p.Start, End: p.End, Place: p.Place, Purpose: plan.Company, Promise: p.ID, Why: "I promised " + string(p.With)}
	if p.With == "" {
		e.Why = "I made up my mind to"
	}
	switch p.Task {
	case social.Meet:
		e.Doing, e.Emoji = fmt.Sprintf("meeting %s for %s", cmp.Or(p.With.First(), "someone"), p.What), "🤝"
	case social.Attend:
		e.Doing, e.Emoji = "enjoying "+p.What, "🎉"
	case social.Host, social.Help:
		before := e
		before.Start, before.End, before.Doing, before.Emoji = p.Start.Add(-preparation), p.Start, "getting ready for "+p.What, "🎈"
		e.Doing, e.Emoji = "hosting "+p.What, "🎉"
		if p.Task == social.Help {
			e.Doing = "helping at " + p.What
		}
		return plan.Plan{before, e}
	case social.Follow:
		e.Doing, e.Emoji, e.Purpose = "walking with "+p.With.First(), "👣", plan.Leisure
	case social.Wait:
		e.Doing, e.Emoji, e.Purpose = "waiting", "⏳", plan.Leisure
	case social.Relay:
		e.Doing, e.Emoji = "looking for "+p.Person.First(), "🔎"
	case social.Go, social.Other:
		e.Doing, e.Emoji, e.Purpose = "having a look around", "👀", plan.Leisure
	}
	return plan.Plan{e}
}
