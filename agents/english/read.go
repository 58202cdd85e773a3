package english

import (
	"slices"
	"strings"

	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/scan"
	"ville/agents/social"
)

// read is what a line of English does.
func (r *reading) read(tokens scan.Tokens) []social.Act {
	r.divide(tokens)
	if r.Inner {
		for _, c := range r.clauses {
			if !r.canvass(c) {
				r.think(c)
			}
		}
		return r.acts
	}
	if tokens.Is(0, "*", "[") || tokens.At(0).Text == "(" {
		if last := tokens.At(len(tokens) - 1).Text; last == "*" || last == "]" || last == ")" {
			return r.stageDirection(tokens.Trimmed())
		}
	}
	r.secret = r.sworn() || slices.ContainsFunc(r.clauses, clause.asksDiscretion)
	for _, c := range r.clauses {
		if c.formula != nil {
			r.readFormula(c)
		} else if !r.canvass(c) {
			r.readClause(c)
		}
	}
	return r.settled()
}

// stageDirection keeps "(everyone cheers)" as no more than something that was said.
func (r *reading) stageDirection(tokens scan.Tokens) []social.Act {
	if len(tokens) == 0 {
		return nil
	}
	if len(tokens) < 3 {
		return []social.Act{{Kind: social.Tell}}
	}
	return []social.Act{{Kind: social.Tell, Claim: r.quotation(r.Speaker.Name, tokens)}}
}

func (r *reading) do(act social.Act) bool {
	r.acts = append(r.acts, act)
	return true
}

func (r *reading) did(kind social.ActKind) bool { return social.Line{Acts: r.acts}.Has(kind) }

func (r *reading) readFormula(c clause) {
	if k := c.formula.kind; k != kindFiller && k != kindSecret {
		r.apply(*c.formula, c, nil)
	}
}

func (r *reading) readClause(c clause) {
	if len(c.tokens) == 0 {
		r.do(social.Act{Kind: social.Unclear})
		return
	}
	core := r.core(c.tokens)
	if len(core.items) == 0 && !c.has(scan.Time) {
		core = r.outlineOf(c.tokens, nil)
	}
	for _, rule := range r.book.rules {
		if !r.allows(rule, c) {
			continue
		}
		if m, ok := core.match(rule.pattern); ok && r.apply(rule, c, m) {
			return
		}
	}
	switch {
	case gibberish(c.tokens):
		r.do(social.Act{Kind: social.Unclear})
	case c.question:
		r.ask(social.AskOpen, c, match{"about": c.tokens})
	case !r.tell(c.tokens, ""):
		r.do(social.Act{Kind: social.Unclear})
	}
}

// apply does what a rule that fits a clause says. It reports false if the
// captures turn out not to suit it.
func (r *reading) apply(rule rule, c clause, m match) bool {
	if rule.kind.proposes() {
		return r.propose(social.ActKind(rule.kind), social.Task(rule.detail), c, m)
	}
	switch rule.kind {
	case kindAsk:
		return r.ask(social.Topic(rule.detail), c, m)
	case kindSlots:
		return r.supply(c)
	case kindYes:
		return r.answer(social.Accept, c)
	case kindNo:
		return r.answer(social.Decline, c)
	case kindName:
		return r.introduce(m["name"], rule.detail == "certain")
	case kindNews:
		return r.breakNews(m["claim"])
	case kindReport:
		return r.report(m)
	case kindRefute:
		return r.refute(m["claim"])
	case kindTell:
		return !c.question && r.tell(slices.Concat(phrase(rule.detail), c.tokens), "")
	case kindChat, kindFiller:
		return r.do(social.Act{Kind: social.Tell})
	case kindSorry:
		return r.do(social.Act{Kind: social.Praise, Sorry: true})
	}
	return r.do(social.Act{Kind: social.ActKind(rule.kind)})
}

func phrase(text string) scan.Tokens {
	var ts scan.Tokens
	for word := range strings.FieldsSeq(text) {
		ts = append(ts, scan.Plain(word))
	}
	return ts
}

// answer takes a yes or a no. With nothing on offer, or with a hedge, it binds nobody.
func (r *reading) answer(kind social.ActKind, c clause) bool {
	hedged := slices.ContainsFunc(r.clauses, func(c clause) bool {
		return !c.question && !c.tokens.Has("late", "bring") &&
			c.tokens.Any(grammar.Hedge)
	})
	switch {
	case r.Offer == nil && r.Draft != nil && kind == social.Decline && len(r.clauses) == 1:
		return r.do(social.Act{Kind: social.Cancel, Proposal: new(*r.Draft)})
	case r.Offer == nil, kind == social.Accept && hedged:
		return r.do(social.Act{Kind: social.Tell})
	case kind == social.Decline:
		return r.do(social.Act{Kind: kind, Reason: excuse(c.tokens)})
	}
	return r.do(social.Act{Kind: kind})
}

// excuse is the reason in "I am busy" or "... because I have work".
func excuse(ts scan.Tokens) *social.Reason {
	if i := slices.IndexFunc(ts, func(t scan.Token) bool { return t.Word == "because" }); i >= 0 {
		ts = ts[i+1:]
	} else if !ts.Is(1, "am", "have") || ts.Has("not", "pass", "decline", "cancel", "cancelling") {
		return nil
	}
	if !ts.Is(0, "i") {
		return nil
	}
	return &social.Reason{Ground: social.Busy, Text: ts.String()}
}

// introduce takes "I am Kit". Unless it is certain that a name follows, the
// word must look like one.
func (r *reading) introduce(name scan.Tokens, certain bool) bool {
	var parts []string
	for _, t := range name {
		switch {
		case incidental(t):
		case t.Tag == scan.Person && t.Typed != "":
			parts = append(parts, Capital(t.Typed))
		case t.Word != "" && (certain || looksLikeName(t)):
			parts = append(parts, Capital(t.Text))
		default:
			return false
		}
	}
	return len(parts) > 0 && r.do(social.Act{Kind: social.Greet, Name: strings.Join(parts, " ")})
}

// looksLikeName tells "I am Kit" from "I am English" and "I am ravenous".
func looksLikeName(t scan.Token) bool {
	return grammar.Capitalised(t.Text) && !strings.HasSuffix(t.Word, "ish") || t.Tag == scan.Unknown && !grammar.IsAdjective(t.Word)
}

// settled drops the acts that the rest of the line overrides or repeats.
func (r *reading) settled() []social.Act {
	named := slices.ContainsFunc(r.acts, func(a social.Act) bool { return a.Name != "" })
	detailed := slices.ContainsFunc(r.acts, func(a social.Act) bool { return a.Kind == social.Deny && a.Claim != nil })
	var kept []social.Act
	for _, act := range r.acts {
		switch {
		case act.Kind == social.Unclear, act.Kind == social.Greet && act.Name == "" && named,
			act.Kind == social.Deny && act.Claim == nil && detailed,
			act.Kind == social.Accept && act.Proposal == nil && (r.did(social.Decline) || r.did(social.Invite)),
			act.Kind == social.Tell && act.Claim == nil && r.did(social.Deny):
			continue
		}
		if i := slices.IndexFunc(kept, func(a social.Act) bool { return repeats(a, act) }); i < 0 {
			kept = append(kept, act)
		} else if act.Reason != nil || act.Proposal != nil {
			kept[i] = act
		}
	}
	if len(kept) == 0 && !r.did(social.Unclear) && len(r.clauses) > 0 {
		return r.onlyFillers()
	}
	return kept
}

func (r *reading) onlyFillers() []social.Act {
	if ts := r.clauses[0].tokens; ts[0].Tag == scan.Person {
		return []social.Act{{Kind: social.Greet}}
	}
	return []social.Act{{Kind: social.Tell}}
}

func repeats(a, b social.Act) bool {
	if a.Kind != b.Kind || a.Claim != nil || b.Claim != nil || a.Sorry != b.Sorry {
		return false
	}
	if a.Proposal != nil && b.Proposal != nil {
		p, q := a.Proposal, b.Proposal
		return p.Task == q.Task && p.Person == q.Person && (p.Place == q.Place || p.Place == "") && (p.Start == q.Start || p.Start == 0) &&
			p.Task != social.Relay
	}
	return a.Question == nil || *a.Question == *b.Question
}
