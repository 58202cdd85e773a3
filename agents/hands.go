package agents

import (
	"fmt"

	"ville/agents/memory"
	"ville/agents/social"
)

// Serve has the resident take a customer's order.
func (r *Resident) Serve(env *Env, customer social.Name, item string) {
	r.meet(env, customer)
	if key := "served:" + string(customer); lastNote(r.Passed, key).At == 0 {
		r.pass(env, key)
		r.feel(customer, 3, 1, 0)
	}
	r.remember(env, 2, memory.Record{
		Origin: memory.Saw, About: []social.Name{customer}, Detail: "ordering " + item,
		Text: fmt.Sprintf("%s ordered %s from me", customer, item),
	})
}

// Publish has the resident stand by a notice of theirs, and returns its claims.
func (r *Resident) Publish(env *Env, text string, acts []social.Act) []social.Claim {
	var claims []social.Claim
	for _, act := range acts {
		if claim := act.Asserts(); claim != nil {
			claims = append(claims, *claim)
			r.share(env, *claim, nil, true)
		}
	}
	r.remember(env, 4, memory.Record{Origin: memory.Did, Detail: "putting up a notice", Text: fmt.Sprintf("I put up a notice: “%s”", text)})
	return claims
}

// Read takes in a notice. One that tells of a gathering is an open invitation.
func (r *Resident) Read(env *Env, author social.Name, text string, claims []social.Claim) {
	for _, claim := range claims {
		r.learn(env, claim, social.Read, author, "")
		if b := r.Beliefs.About(claim); claim.Frame == social.Gathering && !claim.Negated && b.Held() {
			if offer := r.weigh(env, author, gatheringProposal(social.Attend, claim), text); offer.Inclined {
				r.commit(env, "", offer.Proposal, offer.Reason.Text)
			}
		}
	}
	if len(claims) == 0 {
		r.remember(env, 2, memory.Record{Origin: memory.Did, Detail: "reading a notice", Text: fmt.Sprintf("I read a notice by %s: “%s”", author, text)})
	}
}
