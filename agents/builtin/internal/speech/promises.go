package speech

import (
	"cmp"
	"slices"

	"ville/agents/builtin/internal/gist"
	"ville/agents/social"
)

// promised says what the speaker has agreed to, or whether they are going to something.
func (t *turn) promised(q social.Question) bool {
	if b := t.matter(q); b != nil && b.Claim.Frame == social.Gathering && (q.Words != "" || q.Claim != nil) && t.mayTell(b) {
		if !t.ofSelf(q) {
			return t.guests(q)
		}
		return t.going(b)
	}
	terms, told := t.terms(q.Words), 0
	soonest := slices.SortedStableFunc(slices.Values(t.Promises), func(a, b *social.Promise) int { return cmp.Compare(a.Start, b.Start) })
	for _, p := range soonest {
		if p.Status == social.Accepted && (told == 0 || len(terms) == 0 && t.room() && told < 3) &&
			(len(terms) == 0 || terms.Most(gist.Occasion(p.Proposal)+" "+string(p.Place)) || t.w.Cue.Coming.In(q.Words) && p.With == t.To.Name) {
			if t.yes() && t.tellPromise(p) {
				told++
			}
		}
	}
	return told > 0 || t.sayNo(either(len(terms) == 0, t.w.Doings.NoPromises, t.w.Know.NotHeard))
}

func (t *turn) tellPromise(p *social.Promise) bool {
	w, where := &t.w.Doings, t.whereWhen(p.Place, p.Start)
	act := social.Act{Kind: social.Tell}
	if p.Claim != nil && p.Claim.Frame == social.Gathering && !p.Claim.Secret && p.Task != social.Help {
		claim := *p.Claim
		act.Claim = &claim
	}
	switch what := gist.Occasion(p.Proposal); p.Task {
	case social.Meet:
		return t.say(w.Meeting, t.object(p.With), where)
	case social.Attend:
		return t.do(act, w.Attending, what, where, t.host(*cmp.Or(p.Claim, &social.Claim{})))
	case social.Host:
		return t.do(act, w.Hosting, what, where)
	case social.Help:
		return t.say(w.Helping, t.object(p.With), where)
	case social.Relay:
		return t.say(w.Relaying, t.object(p.Person))
	default:
		return t.say(w.Favour, t.object(p.With))
	}
}
