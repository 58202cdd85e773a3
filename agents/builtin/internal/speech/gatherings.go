package speech

import (
	"cmp"
	"slices"
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/social"
)

// upcoming reports whether the belief is of a gathering that is yet to end, and may be spoken of.
func (t *turn) upcoming(b *social.Belief) bool {
	c := b.Claim
	return c.Frame == social.Gathering && c.Title != "" && b.Held() && !c.Negated && !c.Over(t.Now) && t.mayTell(b)
}

// occasion is the gathering to come that the last line names, or else the one in the talk. It may be nil.
func (t *turn) occasion() *social.Belief {
	for _, line := range slices.Backward(t.Lines) {
		for _, b := range t.Beliefs {
			if title := b.Claim.Title; t.upcoming(b) && gist.TermsOf(title[strings.LastIndexByte(title, ' ')+1:]).All(line.Text) {
				return b
			}
		}
	}
	return nil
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
	if c.Over(t.Now) {
		return t.howItWas(b)
	}
	if p := t.attending(); p != nil && p.Claim.SameMatter(c) {
		return t.yes() && t.say(either(p.Task == social.Host, w.HostingNow, w.Enjoying))
	}
	if c.Start != 0 && c.Start <= t.Now && c.Place != "" && c.Place.Sector() == t.At.Sector() {
		return t.say(w.DroppedIn)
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
		t.state(t.retell(p.Reason))
		return true
	}
	return t.answerNo(w.NotAsked)
}

// howItWas tells of a gathering that is over, as far as the speaker saw it.
func (t *turn) howItWas(b *social.Belief) bool {
	w, p := &t.w.Doings, t.promiseOf(b.Claim, social.Kept)
	if p == nil {
		return t.answerNo(w.WasNotThere)
	}
	t.yes()
	if p.Task == social.Host && t.say(w.Hosted, t.names(p.Met, 3)) {
		return true
	}
	return t.say(w.WasThere, t.names(p.Met, 3)) || t.say(w.WasThereAlone)
}

// aboutGathering answers "who is coming?" and "did you go?".
func (t *turn) aboutGathering(q social.Question) bool {
	found := t.matters(t.last.Text)
	if c := t.lastClaim(); len(found) == 0 && c != nil && t.Beliefs.About(*c) != nil {
		found = append(found, t.Beliefs.About(*c))
	}
	switch {
	case len(found) == 0 || found[0].Claim.Frame != social.Gathering || !t.mayTell(found[0]):
		return false
	case q.Claim != nil:
		return q.Claim.Subject() == t.me && t.going(found[0])
	}
	return t.guestsOf(found[0])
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
	if b.Claim.Over(t.Now) {
		return t.howItWas(b)
	}
	p := t.promiseOf(b.Claim, social.Accepted)
	return p != nil && t.say(t.w.Me.Guests, t.names(p.Expects, 6)) || t.say(t.w.Doings.GuestsUnknown)
}

func (t *turn) whoIsComing() bool {
	b := t.occasion()
	if b != nil && b.Claim.Subject() == t.me {
		return t.prospects(b)
	}
	return b != nil && t.guestsOf(b)
}

// mayCome invites the listener to the speaker's own gathering, or sends them to its host.
func (t *turn) mayCome() bool {
	b := t.occasion()
	if b == nil {
		return !t.Interview && t.tie.Liking >= 0 && len(t.terms(t.last.Text)) <= 1 && t.say(t.w.Guest.Anytime)
	}
	if b.Claim.Subject() == t.To.Name {
		return false
	}
	p := t.promiseOf(b.Claim, social.Accepted)
	if p == nil || p.Task != social.Host || p.Missing() != "" {
		return t.say(t.w.Guest.AskHost, t.host(b.Claim))
	}
	if gist.Disliked(t.tie) {
		return t.say(t.w.Offer.No)
	}
	invitation := p.Proposal
	invitation.Task, t.settled = social.Attend, true
	return t.do(social.Act{Kind: social.Invite, Proposal: &invitation}, t.w.Guest.Welcome)
}

// engagement is what the two are next to be at together: a gathering, or else
// a meeting. What has come up in the talk comes first. Both may be nil.
func (t *turn) engagement() (gathering *social.Belief, meeting *social.Proposal) {
	if p, _ := t.looseEnd(); p != nil && p.Task == social.Meet {
		return nil, p
	}
	if b := t.occasion(); b != nil {
		return b, nil
	}
	for _, b := range t.Beliefs {
		if t.upcoming(b) && b.KnownTo(t.To.Name) {
			return b, nil
		}
	}
	for _, p := range t.Promises {
		if p.Status == social.Accepted && p.Task == social.Meet && p.With == t.To.Name {
			return nil, &p.Proposal
		}
	}
	return nil, nil
}

func (t *turn) engaged() bool {
	gathering, meeting := t.engagement()
	return gathering != nil || meeting != nil
}

// whatToBring answers "can I bring anything?" and "can I bring a friend?".
func (t *turn) whatToBring() bool {
	w, company := &t.w.Guest, t.w.Cue.Companion.In(t.last.Text)
	switch b, meeting := t.engagement(); {
	case b == nil && meeting == nil:
		return (company || len(t.terms(t.last.Text)) <= 1) && t.say(w.Unarranged)
	case b == nil || b.Claim.Subject() == "":
		return t.say(either(company, w.Merrier, w.JustYou))
	case b.Claim.Subject() == t.me:
		return t.say(either(company, w.Merrier, w.HostWants))
	case b.Claim.Subject() == t.To.Name:
		return t.say(w.YourDo)
	default:
		return t.say(either(company, w.AskHost, w.Share), t.host(b.Claim))
	}
}

func (t *turn) whatToWear() bool { return t.engaged() && t.say(t.w.Guest.AsYouAre) }

// volunteered answers an offer of help. A host or a candidate wants the word spread.
func (t *turn) volunteered() bool {
	public := slices.ContainsFunc(t.ownPlans(), func(b *social.Belief) bool {
		return b.Claim.Frame != social.Intention && b.KnownTo(t.To.Name)
	})
	return t.say(either(public, t.w.Guest.SpreadWord, t.w.Guest.Managing))
}

func (t *turn) shouldGo() bool { return t.occasion() != nil && t.say(t.w.Guest.ShouldGo) }
