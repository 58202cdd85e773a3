package speech

import (
	"slices"

	"ville/agents/builtin/internal/gist"
	"ville/agents/clock"
	"ville/agents/social"
)

// ownPlans is what the speaker means to do: gatherings, a candidacy, intentions.
func (t *turn) ownPlans() []*social.Belief {
	return slices.DeleteFunc(slices.Clone(t.Beliefs), func(b *social.Belief) bool {
		return b.Claim.Subject() != t.me || b.Claim.Frame == "" || b.Claim.Secret || !b.Held() || b.Claim.Over(t.Now)
	})
}

// project tells what the speaker is working on, or how it goes if the listener knows of it.
func (t *turn) project(named string) bool {
	w, project := &t.w.Me, t.Persona.Project
	for _, b := range t.matters(named) {
		if b.Claim.Frame != "" && b.Claim.Subject() == t.me && b.Held() && t.mayTell(b) {
			return t.prospects(b)
		}
	}
	if project == "" {
		return t.tellEach(t.ownPlans(), 1) || t.say(w.NoProject)
	}
	if !t.cameUp(project) || t.ToPlayer && !t.w.Cue.Progress.In(t.last.Text) {
		t.yes()
		t.do(t.fact(gist.Project, project), w.Project, project)
		if !t.Interview && !t.terms(named).Most(project) {
			return true
		}
	}
	return t.progress()
}

// progress says how the project goes, from the time given to it.
func (t *turn) progress() bool {
	w, terms := &t.w.Me, gist.TermsOf(t.Persona.Project)
	onIt := func(doing string) bool { return terms.Most(doing) || terms.Hits(doing) >= 2 }
	if onIt(t.Doing.Doing) {
		return t.say(w.ProgressNow)
	}
	for _, e := range slices.Backward(t.Done) {
		if onIt(e.Doing) && t.Now.Sub(e.End) < clock.Day {
			return t.say(w.ProgressMade, t.ago(e.Start))
		}
	}
	for _, e := range t.Plan.Between(t.Now, t.Plan.End()) {
		if onIt(e.Doing) && e.Start > t.Now {
			return t.say(w.ProgressPlanned, t.when(roughly(e.Start)))
		}
	}
	return t.say(w.Progress)
}

// prospects says how the speaker's own gathering or campaign stands.
func (t *turn) prospects(b *social.Belief) bool {
	w := &t.w.Me
	t.citeBelief(b)
	if b.Claim.Over(t.Now) {
		return t.howItWas(b)
	}
	if p := t.promiseOf(b.Claim, social.Accepted); p != nil && len(p.Expects) > 0 {
		return t.say(w.Guests, t.names(p.Expects, 3))
	}
	if told := slices.DeleteFunc(slices.Clone(b.SharedWith), func(n social.Name) bool { return n == t.To.Name }); len(told) > 0 {
		return t.say(w.Spreading, t.names(told, 3))
	}
	return t.say(w.EarlyDays)
}

// howItGoes answers "is it going well?" of the project or plan that has come up.
func (t *turn) howItGoes() bool {
	if b := t.standing(); b != nil && b.Claim.Frame != "" && b.Claim.Subject() == t.me {
		return t.prospects(b)
	}
	return t.Persona.Project != "" && t.cameUp(t.Persona.Project) && t.progress()
}
