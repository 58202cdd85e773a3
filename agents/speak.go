package agents

import (
	"fmt"

	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/agents/stamp"
)

// Speak commits the resident to a line of theirs, whether their mind or the
// player chose it. hearers are the other members of the conversation.
func (r *Resident) Speak(env *Env, line social.Line, hearers []social.Name) {
	r.Said = noted(r.Said, note{Key: string(line.To), Text: line.Text, At: env.Now}, clock.Day)
	if line.Stamp.By == stamp.Player {
		r.quote(env, line, fmt.Sprintf("I said to %s: “%s”", line.To, line.Text))
	}
	if !line.To.Proper() { // there is no name to wait for
		r.meet(env, line.To)
	}
	r.deliver(env, line.To, nil)
	for _, act := range line.Acts {
		if claim := act.Asserts(); claim != nil {
			r.share(env, *claim, hearers, line.Stamp.By == stamp.Player)
		}
		r.perform(env, line.To, act)
	}
}

// deliver completes the errands that were to tell name the claim, or only to find them.
func (r *Resident) deliver(env *Env, name social.Name, claim *social.Claim) {
	for _, p := range r.Promises {
		same := p.Claim == nil || claim != nil && p.Claim.Text == claim.Text
		if p.Status == social.Accepted && p.Task == social.Relay && p.Person == name && same {
			r.resolve(env, r.amend(p, func(p *social.Promise) { p.Arrived, p.End = env.Now, env.Now }), social.Kept, "I passed it on")
		}
	}
}

// share notes who has now heard a claim. What the player makes someone say,
// that person stands by.
func (r *Resident) share(env *Env, claim social.Claim, hearers []social.Name, typed bool) {
	old := r.Beliefs.About(claim)
	if old == nil && typed {
		old = r.conclude(env, claim, r.newsValue(claim, r.Name()))
	}
	for _, name := range hearers {
		r.deliver(env, name, &claim)
	}
	if old == nil {
		return
	}
	b := *old
	for _, name := range hearers {
		b.SharedWith = including(b.SharedWith, name)
	}
	r.Beliefs = r.Beliefs.With(b)
}

func (r *Resident) perform(env *Env, to social.Name, act social.Act) {
	reason := ""
	if act.Reason != nil {
		reason = act.Reason.Text
	}
	switch act.Kind {
	case social.Invite, social.Request:
		r.relate(to, func(rel *social.Relationship) { rel.Seeks = false })
		if act.Proposal.Task == social.Help {
			r.pass(env, recruitKey(to))
		}
		if act.Proposal.Missing() == "" {
			if p := r.sameOccasion(env.Now, r.complete(env, *act.Proposal), to); p != nil {
				r.amend(p, func(p *social.Promise) { p.Asked = including(p.Asked, to) })
			}
		}
	case social.Accept:
		if act.Proposal != nil {
			p := r.commit(env, to, r.complete(env, *act.Proposal), reason)
			if p.Task == social.Meet {
				r.amend(p, func(p *social.Promise) { p.Expects = including(p.Expects, to) })
			}
		}
	case social.Decline:
		if act.Proposal != nil && act.Proposal.Missing() == "" && act.Proposal.Task != social.Other {
			r.file(env, social.Promise{Proposal: r.complete(env, *act.Proposal), With: to, Status: social.Declined, Reason: reason})
		}
	case social.Cancel:
		if act.Reason == nil {
			r.callOff(env, to, act.Proposal, "I called it off", openly)
		}
		r.clearDebts(to)
	case social.Praise:
		if act.Sorry {
			r.relate(to, func(rel *social.Relationship) { rel.Amends = "" })
			r.clearDebts(to)
		}
	case social.Tell:
		r.relate(to, func(rel *social.Relationship) {
			if reason == string(mind.Reproach) {
				rel.StoodUp = ""
			} else if reason == string(mind.Remark) {
				rel.Oddity = ""
			}
		})
	case social.Greet, social.Ask, social.Deny, social.Thank, social.Insult, social.Leave, social.Unclear:
	}
}

func (r *Resident) clearDebts(to social.Name) {
	for _, p := range r.Promises {
		if p.Owed && p.With == to {
			r.amend(p, func(p *social.Promise) { p.Owed = false })
		}
	}
}
