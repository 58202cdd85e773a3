package agents

import (
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/agents/stamp"
)

// knowsWell is the closeness from which someone can tell what is unlike another.
const knowsWell = 25

// ComeRound ends a possession that began at since, in which the resident
// spoke lines. They remember it, reflect on it, mean to make amends for any
// insult, and plan the day again.
func (r *Resident) ComeRound(env *Env, since clock.Time, lines []social.Line) {
	var spokeTo, wronged []social.Name
	for _, line := range lines {
		if line.Speaker == r.Name() && line.Stamp.By == stamp.Player {
			spokeTo = including(spokeTo, line.To)
			if line.Has(social.Insult) {
				wronged = including(wronged, line.To)
			}
		}
	}
	var deeds []string
	if len(spokeTo) > 0 {
		deeds = append(deeds, "spoke with "+listNames(spokeTo))
	}
	if len(wronged) > 0 {
		deeds = append(deeds, "was rude to "+listNames(wronged))
	}
	for _, name := range wronged {
		r.relate(name, func(rel *social.Relationship) { rel.Amends = "being so rude" })
	}
	for t := since.Add(20 * clock.Minute); t < env.Now; t = t.Add(20 * clock.Minute) {
		if duty := r.duty(t); duty != "" {
			deeds = append(deeds, "should have been "+duty)
			break
		}
	}
	text := fmt.Sprintf("From %s to %s I was not quite myself", since.Clock(), env.Now.Clock())
	if len(deeds) > 0 {
		text += ": I " + english.List(deeds)
	}
	r.remember(env, 7, memory.Record{Origin: memory.Possessed, About: spokeTo, Text: text, Detail: english.List(deeds)})
	r.Unweighed = max(r.Unweighed, env.Settings.Reflect)
	r.Detour, r.Replan = nil, text
}

// NoticeOddity marks conduct, an -ing phrase, as unlike someone whom the
// resident knows well. They think a little less of them, and may bring it up.
func (r *Resident) NoticeOddity(env *Env, name social.Name, conduct string) {
	key := "odd:" + string(name) + ":" + conduct
	if r.Relationships.Toward(name).Close < knowsWell || slices.ContainsFunc(r.Passed, func(n note) bool { return n.Key == key }) {
		return
	}
	r.pass(env, key)
	r.feel(name, 0, -4, 0)
	r.relate(name, func(rel *social.Relationship) {
		if rel.Close >= 2*knowsWell || rel.Liking < 0 { // the rest are too polite
			rel.Oddity = conduct
		}
	})
	claim := social.Claim{Text: fmt.Sprintf("%s was %s %s", name, conduct, english.When(env.Now, 0)), People: []social.Name{name}, Sentiment: -1}
	r.remember(env, 5, memory.Record{
		Origin: memory.Saw, About: claim.People, Detail: conduct, Claim: r.witness(env, claim, social.Seen, 5).ID,
		Text: fmt.Sprintf("%s was %s, which is out of character", name, conduct),
	})
}

// OnDuty reports whether the resident's routine has them at their workplace at t.
func (r *Resident) OnDuty(t clock.Time) bool {
	habit, ok := r.Persona.Routine.HabitAt(t)
	return ok && habit.Duty && r.Persona.Work != "" && habit.Place.Sector() == r.Persona.Work.Sector()
}
