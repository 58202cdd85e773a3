package english

import (
	"cmp"

	"ville/agents/social"
)

// open is the proposal that is waiting for a detail or an answer, or nil.
func (r *reading) open() *social.Proposal { return cmp.Or(r.Draft, r.Offer) }

// lastAnswer is the yes or no to an invitation, if the talk has not moved on
// from it since. Otherwise it is zero.
func (r *reading) lastAnswer() social.Act {
	for act := range r.earlierActs {
		switch p := act.Proposal; {
		case p != nil && (act.Kind == social.Decline && p.Appointment() || act.Kind == social.Accept && p.Task == social.Meet):
			return act
		case p != nil, act.Question != nil && act.Question.Topic != social.AskWhy && act.Question.Topic != social.AskWhen:
			return social.Act{}
		}
	}
	return social.Act{}
}

// supply takes a bare place, time or name as completing the speaker's own
// proposal, or as a change to the one on offer.
func (r *reading) supply(c clause) bool {
	open := r.open()
	if open == nil {
		return r.reopen(c)
	}
	said := social.Proposal{What: activity(c.tokens)}
	r.fillSlots(&said, c.tokens, open)
	p := merged(*open, said)
	if people := r.peopleNamed(c.tokens, false); open.Missing() == social.AskWho && len(people) > 0 {
		p.Person = people[0]
	} else if !c.hasSlot() {
		return false
	}
	switch {
	case r.Draft == nil && agrees(p, *open) && c.question && !c.tokens.Has("about"):
		return false
	case r.Draft == nil && agrees(p, *open):
		return r.answer(social.Accept, c)
	case r.Draft == nil:
		p = asMeeting(p)
	case p.Task != social.Meet && p.Task != social.Attend:
		return r.do(social.Act{Kind: social.Request, Proposal: &p})
	}
	return r.do(social.Act{Kind: social.Invite, Proposal: &p})
}

// reopen takes "how about six, then?" as an invitation that has been answered,
// with that change. If the answer was yes, the old arrangement is called off.
func (r *reading) reopen(c clause) bool {
	answer := r.lastAnswer()
	old, agreed := answer.Proposal, answer.Kind == social.Accept
	if old == nil || !c.hasSlot() {
		return false
	}
	said := social.Proposal{What: activity(c.tokens)}
	r.fillSlots(&said, c.tokens, old)
	p := asMeeting(merged(*old, said))
	if agreed {
		onlyHour := c.question && said.What == "" && said.Place == "" && timeIn(c.tokens).Day == 0
		switch {
		case agrees(p, *old):
			return r.do(social.Act{Kind: social.Tell}) // only saying it over
		case !onlyHour && !c.tokens.Has("instead", "make", "move", "push", "change", "better", "rather"):
			return false // it may be a second meeting
		}
		r.do(social.Act{Kind: social.Cancel, Proposal: new(*old)})
	}
	return r.do(social.Act{Kind: social.Invite, Proposal: &p})
}

// asMeeting is a counter-proposal. A guest cannot move a gathering, so it is a meeting of its own.
func asMeeting(p social.Proposal) social.Proposal {
	if p.Claim != nil {
		p.What = ""
	}
	p.Task, p.Claim = social.Meet, nil
	return p
}

// merged is open with the slots that p supplies.
func merged(open, p social.Proposal) social.Proposal {
	open.Place = cmp.Or(p.Place, open.Place)
	if open.Task == social.Meet {
		open.What = cmp.Or(p.What, open.What)
	}
	switch {
	case p.Start != 0:
		open.Start, open.End, open.Day = p.Start, p.End, 0
	case p.Day != 0 && open.Start != 0:
		open.Start, open.End = p.Day.Add(open.Start.OfDay()), 0
	case p.Day != 0:
		open.Day = p.Day
	}
	if open.Claim != nil && open.Claim.Frame == social.Gathering && (open.Claim.Place == "" || open.Claim.Start == 0) {
		gathering := *open.Claim
		gathering.Place, gathering.Start, gathering.End = open.Place, open.Start, open.End
		gathering.Text = gatheringText(gathering, open.Day)
		open.Claim = &gathering
	}
	return open
}

// agrees reports whether a proposal only repeats an offer.
func agrees(p, offer social.Proposal) bool {
	return (p.Task == offer.Task || p.Task == social.Meet) && (p.Place == "" || p.Place.Sector() == offer.Place.Sector()) &&
		(p.Start == offer.Start || p.Start == 0 && (p.Day == 0 || p.Day == offer.Start.Midnight()))
}
