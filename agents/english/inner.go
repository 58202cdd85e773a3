package english

import (
	"slices"

	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/scan"
	"ville/agents/social"
)

// think reads a sentence of the inner voice or of a seed memory. Only a plain
// order that the town can carry out is a request; the rest is believed as it stands.
func (r *reading) think(c clause) {
	tokens := c.tokens
	if tokens.Is(0, "i", "you") && tokens.Is(1, "should", "must") {
		tokens = tokens[2:]
	}
	if grammar.Is(r.core(tokens).firstWord(), grammar.Summons) || c.question {
		before := slices.Clone(r.acts)
		r.readClause(clause{tokens: tokens, question: c.question})
		if act := &r.acts[len(r.acts)-1]; act.Kind == social.Ask || r.feasible(act, tokens) {
			return
		}
		r.acts = before
	}
	if word := tokens.Word(0); (grammar.Is(word, grammar.Verb) || word == "be") && !grammar.IsFinite(tokens.Word(1)) && !tokens.Is(1, "of") {
		c.tokens = slices.Concat(phrase("i mean to"), tokens)
	}
	if !r.tell(c.tokens, "") && !gibberish(c.tokens) {
		r.do(social.Act{Kind: social.Tell, Claim: r.claim(c.tokens)})
	}
}

// feasible reports whether an inner order can be carried out, and makes it a
// request: nobody can be invited to meet themselves.
func (r *reading) feasible(act *social.Act, tokens scan.Tokens) bool {
	p := act.Proposal
	if p == nil || act.Kind == social.Cancel || p.Task == social.Other || p.Task == social.Follow {
		return false
	}
	if act.Kind = social.Request; p.Task == social.Meet {
		p.Task = social.Go
	}
	return p.Missing() == "" && !tokens.Has("more", "every", "often")
}
