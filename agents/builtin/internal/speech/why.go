package speech

import (
	"cmp"
	"slices"
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/builtin/internal/wording"
	"ville/agents/memory"
	"ville/agents/plan"
	"ville/agents/social"
)

// why gives the reason for a refusal, a feeling, a belief or the speaker's doings.
func (t *turn) why(q social.Question) bool {
	if !t.ofSelf(q) && t.w.Cue.Feeling.In(q.Words) {
		return t.Relationships.Get(q.Person) != nil && t.groundsFor(q.Person)
	}
	terms := t.terms(q.Words)
	if len(terms) == 0 || len(terms) == 1 && t.w.Cue.Feeling.In(q.Words) {
		if !t.ofSelf(q) && t.Relationships.Get(q.Person) != nil && len(strings.Fields(q.Words)) == 1 { // "why him?"
			return t.groundsFor(q.Person)
		}
		return t.whyLastSaid() || t.whyDoing(t.Doing)
	}
	for _, p := range slices.Backward(t.Promises) { // a reason on record comes before any motive
		if terms.Most(gist.Occasion(p.Proposal)) {
			if p.Status == social.Accepted || p.Status == social.Kept || !t.ofSelf(q) {
				break
			}
			return t.say(t.w.Why.Because, t.retell(p.Reason))
		}
	}
	if t.ofSelf(q) && t.whyPursue(q.Words) {
		return true
	}
	if t.ofSelf(q) && t.w.Cue.Feeling.In(q.Words) && t.taste(slices.Concat(t.Interests, t.Persona.Dislikes), q.Words) != "" {
		return t.whyTaste(q.Words)
	}
	for _, p := range slices.Backward(t.Promises) {
		if p.Reason != "" && (terms.Most(gist.Occasion(p.Proposal)) || p.With == t.To.Name && t.w.Cue.Coming.In(q.Words)) {
			return t.say(t.w.Why.Because, t.retell(p.Reason))
		}
	}
	if t.ofSelf(q) {
		for _, e := range slices.Concat(t.Plan.Between(t.Now, t.Plan.End()), t.Done) {
			if terms.Most(e.Doing+" "+string(e.Place)) && e.Why != "" {
				return t.whyDoing(e)
			}
		}
		if t.w.Cue.Present.In(q.Words) || terms.Most(t.Doing.Doing) {
			return t.whyDoing(t.Doing)
		}
	}
	spell := t.recall(func(m *memory.Record) bool {
		typed := m.Origin == memory.Quote && len(m.About) > 0 && m.About[0] == t.me
		return m.Origin == memory.Possessed || typed && slices.Contains(m.About, q.Person)
	})
	if t.w.Cue.Rude.In(q.Words) && t.sayFrom(spell, t.w.Why.NotMyself) {
		return true
	}
	m := t.recall(func(m *memory.Record) bool { return tellable(m) && terms.Most(m.Text) && t.w.Cue.Cause.In(m.Text) })
	return t.recount(m) || t.sayNo(t.w.Why.Unknown)
}

// whyLastSaid answers a bare "why?" by what the speaker last said, and what it answered.
func (t *turn) whyLastSaid() bool {
	for _, act := range t.mine.Acts {
		if act.Reason != nil && act.Proposal != nil {
			return act.Reason.Ground == social.Taste && t.whyTaste(act.Reason.Detail) || t.say(t.w.Why.Because, t.retell(act.Reason.Text))
		}
	}
	if t.mine.Has(social.Invite) || t.mine.Has(social.Request) {
		return t.say(t.w.Why.Invited)
	}
	switch q, b := t.subject(), t.standing(); {
	case q.Topic == social.AskOpinion && !t.ofSelf(q) && t.Relationships.Get(q.Person) != nil:
		return t.groundsFor(q.Person)
	case (q.Topic == social.AskVote || q.Topic == social.AskCompany) && t.namedIn(t.mine.Text) != nil:
		return t.groundsFor(t.namedIn(t.mine.Text).Name)
	case q.Topic == social.AskInterests && q.Person == t.me, q.Topic == social.AskOpinion && t.ofSelf(q) && b == nil:
		return t.whyTaste(q.Words)
	case q.Topic == social.AskPromises && t.occasion() != nil:
		return t.whyGoing(t.occasion().Claim)
	case q.Topic == social.AskDoing || q.Topic == social.AskHowAreYou:
		entry, planned := t.Plan.At(cmp.Or(q.Time, t.Now))
		return planned && t.whyDoing(entry)
	case b != nil && t.whyBelieve(b):
		return true
	case t.Persona.Project != "" && t.cameUp(t.Persona.Project) && q.Person == t.me:
		return t.whyPursue(t.Persona.Project)
	case q.Topic == social.AskWork && q.Person == t.me && t.whyPursue(t.Persona.Occupation):
		return true
	case q.Topic != "" && !t.mine.Has(social.Tell):
		return t.say(t.w.Ground.Untold)
	}
	return t.mine.Speaker != "" && t.say(t.w.Thread.OwnView)
}

// whyTaste gives the reason for the tastes that the speaker has just named.
func (t *turn) whyTaste(thing string) bool {
	taste := t.taste(t.Interests, thing)
	if thing == "" {
		taste = gist.Among(t.Interests, t.mine.Text)
	}
	if taste != "" && t.motive(taste) {
		return true
	}
	t.say(t.w.Ground.Taste)
	t.sayingOn(taste + " " + thing)
	return true
}

// whyPursue gives the reason for the speaker's plan, project or job, if the words name one.
func (t *turn) whyPursue(words string) bool {
	terms := t.terms(words)
	for _, b := range t.ownPlans() {
		if terms.Most(b.Claim.Text) {
			return t.motive(b.Claim.Title) || t.say(t.stockMotive(b.Claim.Frame))
		}
	}
	for _, pursuit := range []string{t.Persona.Project, t.Persona.Occupation} {
		if terms.Most(pursuit) {
			return t.motive(pursuit) || t.say(t.w.Ground.Matters)
		}
	}
	return t.motive(words)
}

// stockMotive is what anyone might say for a plan of that kind.
func (t *turn) stockMotive(frame social.Frame) wording.Phrase {
	switch w := &t.w.Ground; frame {
	case social.Gathering:
		return w.Hosting
	case social.Candidacy:
		return w.Standing
	default:
		return w.Matters
	}
}

// whyBelieve gives the reason for what the speaker has just stated.
func (t *turn) whyBelieve(b *social.Belief) bool {
	switch from := b.Source().From; {
	case b.Claim.Subject() == t.me && from == "":
		return t.whyPursue(t.predicate(b.Claim))
	case from != t.To.Name && t.acquaintance(from) != "":
		return t.say(t.w.Ground.Told, t.name(from))
	}
	return false
}

// whyGoing gives the reason for going to a gathering, or for not.
func (t *turn) whyGoing(c social.Claim) bool {
	if p := cmp.Or(t.promiseOf(c, social.Accepted), t.promiseOf(c, social.Cancelled), t.promiseOf(c, social.Declined)); p != nil {
		return t.say(t.w.Why.Because, t.retell(p.Reason))
	}
	return t.say(t.w.Ground.Unasked)
}

func (t *turn) whyDoing(e plan.Entry) bool {
	if e.Why == "" {
		block, _ := t.Plan.At(e.Start)
		e.Why = block.Why
	}
	for _, m := range t.Memories {
		if slices.Contains(e.Because, m.ID) {
			t.cite(m.Record)
		}
	}
	return t.say(t.w.Why.Because, t.retell(e.Why)) || t.say(t.w.Why.NoReason)
}
