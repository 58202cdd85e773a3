package speech

import (
	"slices"

	"ville/agents/builtin/internal/gist"
	"ville/agents/memory"
	"ville/agents/social"
)

// why gives the reason for a refusal, a feeling, a belief or the speaker's doings.
func (t *turn) why(q social.Question) bool {
	if !t.ofSelf(q) && t.w.Cue.Feeling.In(q.Words) {
		return t.whyFeeling(q.Person)
	}
	if len(t.terms(q.Words)) == 0 {
		return t.whyLastSaid() || t.whyDoing(t.Doing)
	}
	terms := t.terms(q.Words)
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

func (t *turn) whyFeeling(who social.Name) bool {
	return t.Relationships.Get(who) != nil && (t.feelingsFor(who) || t.say(t.w.Why.Feeling))
}

func (t *turn) whyLastSaid() bool {
	for _, act := range t.mine.Acts {
		if act.Reason != nil && act.Proposal != nil {
			return t.say(t.w.Why.Because, t.retell(act.Reason.Text))
		}
	}
	if act, found := t.earlier(func(who social.Name, act social.Act) bool { return who != t.me && act.Question != nil }); found {
		if q := act.Question; q.Topic == social.AskOpinion && !t.ofSelf(*q) {
			return t.whyFeeling(q.Person)
		} else if q.Topic == social.AskDoing || q.Topic == social.AskHowAreYou {
			entry, planned := t.Plan.At(q.Time)
			return planned && t.whyDoing(entry)
		}
	}
	if t.mine.Has(social.Invite) || t.mine.Has(social.Request) {
		return t.say(t.w.Why.Invited)
	}
	return t.mine.Has(social.Tell) && t.say(t.w.Why.Unknown)
}
