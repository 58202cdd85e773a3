package english

import "ville/agents/social"

// canvass reads "Vote for Ann!" as praise of Ann, and its opposite as blame.
// A ballot cannot be promised, but what is said of a candidate sways it.
func (r *reading) canvass(c clause) bool {
	core, verdict, sentiment := r.core(c.tokens), " deserves to be elected", 1
	m, ok := core.match(r.book.voteFor)
	if !ok {
		m, ok = core.match(r.book.voteAgainst)
		verdict, sentiment = " is unfit for office", -1
	}
	who, _ := r.personOf(m["who"])
	if !ok || c.question || who == "" {
		return false
	}
	return r.do(social.Act{Kind: social.Tell, Claim: &social.Claim{Text: string(who) + verdict, People: []social.Name{who}, Sentiment: sentiment}})
}
