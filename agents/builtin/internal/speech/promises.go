package speech

import (
	"cmp"
	"slices"

	"ville/agents/builtin/internal/gist"
	"ville/agents/plan"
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
	terms, ours := t.terms(q.Words), t.ToPlayer && !t.Interview && t.w.Cue.We.In(t.last.Text)
	meant := slices.DeleteFunc(slices.Clone(t.Promises), func(p *social.Promise) bool {
		shared := p.With == t.To.Name && p.Appointment() || slices.Contains(p.Expects, t.To.Name)
		named := len(terms) == 0 || terms.Most(gist.Occasion(p.Proposal)+" "+string(p.Place)) || t.w.Cue.Coming.In(q.Words) && p.With == t.To.Name
		return p.Status != social.Accepted || !named || ours && !shared
	})
	if len(meant) == 0 {
		return t.sayNo(either(ours, t.w.Suggest.Unsettled, either(len(terms) == 0, t.w.Doings.NoPromises, t.w.Know.NotHeard)))
	}
	slices.SortStableFunc(meant, func(a, b *social.Promise) int { return cmp.Compare(a.Start, b.Start) })
	if q.Day != 0 {
		thatDay := slices.DeleteFunc(slices.Clone(meant), func(p *social.Promise) bool { return p.Start.Midnight() != q.Day })
		if len(thatDay) == 0 {
			return t.answerNo(t.w.Doings.NothingThen) && t.tellPromise(meant[0])
		}
		meant = thatDay
	}
	told := 0
	for _, p := range meant {
		if (told == 0 || len(terms) == 0 && t.room() && told < 3) && t.yes() && t.tellPromise(p) {
			told++
		}
	}
	return told > 0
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

// together reports whether the entry is a meeting with the listener that the
// two are keeping now. They need not be told of it.
func (t *turn) together(e plan.Entry) bool {
	p := t.Promises.Get(e.Promise)
	return p != nil && p.Task == social.Meet && p.With == t.To.Name && p.Place.Sector() == t.At.Sector() &&
		p.Start.Sub(t.Now) < halfHour && t.Now < p.End
}
