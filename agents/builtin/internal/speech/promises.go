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

// promiseOf is the speaker's latest promise about a gathering with that status, or nil.
func (t *turn) promiseOf(c social.Claim, status social.Status) *social.Promise {
	for _, p := range slices.Backward(t.Promises) {
		if p.Status == status && p.Task != social.Help && p.Claim != nil && p.Claim.SameMatter(c) {
			return p
		}
	}
	return nil
}

// attending is the promise that has brought the speaker to a gathering now under way, or nil.
func (t *turn) attending() *social.Promise {
	for _, p := range t.Promises {
		if p.Claim != nil && p.Claim.Frame == social.Gathering && p.Task != social.Help && (p.Status == social.Accepted || p.Status == social.Kept) &&
			p.Start <= t.Now && t.Now < p.End && p.Place.Sector() == t.At.Sector() {
			return p
		}
	}
	return nil
}

// going says whether the speaker will be at a gathering.
func (t *turn) going(b *social.Belief) bool {
	w, c := &t.w.Doings, b.Claim
	t.citeBelief(b)
	if t.over(c) {
		return t.howItWas(b)
	}
	if p := t.attending(); p != nil && p.Claim.SameMatter(c) {
		return t.yes() && t.say(either(p.Task == social.Host, w.HostingNow, w.Enjoying))
	}
	if p := t.promiseOf(c, social.Accepted); p != nil {
		t.yes()
		if b.KnownTo(t.To.Name) && !t.Interview || c.Subject() == t.To.Name {
			return t.say(either(p.Task == social.Host, w.MyOwn, w.Going))
		}
		return t.tellPromise(p)
	}
	if p := cmp.Or(t.promiseOf(c, social.Cancelled), t.promiseOf(c, social.Declined)); p != nil {
		t.sayNo(w.NotGoing)
		t.say(t.w.Word.Statement, t.retell(p.Reason))
		return true
	}
	return t.decline(w.NotAsked)
}

// howItWas tells of a gathering that is over, as far as the speaker saw it.
func (t *turn) howItWas(b *social.Belief) bool {
	w, p := &t.w.Doings, t.promiseOf(b.Claim, social.Kept)
	if p == nil {
		return t.decline(w.WasNotThere)
	}
	t.yes()
	if p.Task == social.Host && t.say(w.Hosted, t.names(p.Met, 3)) {
		return true
	}
	return t.say(w.WasThere, t.names(p.Met, 3)) || t.say(w.WasThereAlone)
}

// guests says who has promised to come to a gathering, or who came.
func (t *turn) guests(q social.Question) bool {
	b := t.matter(q)
	if b == nil || b.Claim.Frame != social.Gathering || !t.mayTell(b) {
		return false
	}
	return t.guestsOf(b)
}

func (t *turn) guestsOf(b *social.Belief) bool {
	if t.over(b.Claim) {
		return t.howItWas(b)
	}
	p := t.promiseOf(b.Claim, social.Accepted)
	return p != nil && t.say(t.w.Me.Guests, t.names(p.Expects, 6)) || t.say(t.w.Doings.GuestsUnknown)
}
