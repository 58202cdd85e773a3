package english

import (
	"slices"
	"strings"

	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/scan"
	"ville/agents/social"
)

func (r *reading) isStatement(ts scan.Tokens) bool {
	o := r.outlineOf(ts, func(i int) bool { return incidental(ts[i]) && (i > 0 || !ts.Is(1, "is", "was", "will")) })
	return r.book.statement.Starts(o.items) && !gibberish(ts)
}

// tell adds a statement, as a denial if it contradicts something. It reports
// false if the tokens are not a statement.
func (r *reading) tell(ts scan.Tokens, source social.Name) bool {
	if o := r.core(ts); !r.Inner {
		n := r.book.hearsay.Longest(o.items, func(n int) bool { return r.isStatement(ts[o.after(n):]) })
		ts = ts[o.after(n):].Trimmed()
		for len(ts) > 0 && ts.In(0, grammar.Softener) {
			ts = ts[1:].Trimmed()
		}
	}
	if !r.isStatement(ts) {
		return false
	}
	act := social.Act{Kind: social.Tell, Claim: r.claim(ts), Source: source}
	if act.Claim.Negated && r.contradicts(*act.Claim, ts) {
		act.Kind = social.Deny
	}
	return r.do(act)
}

// breakNews takes the statement in "did you know that...?". "There is a party",
// with no host, place or time, is no news, so it stays a question.
func (r *reading) breakNews(ts scan.Tokens) bool {
	if r.Interview || r.Inner || !r.isStatement(ts) {
		return false
	}
	c := r.claim(ts)
	vague := c.Frame == social.Gathering && c.Subject() == "" && c.Place == "" && ts.Find(scan.Time) < 0
	return !vague && r.tell(ts, "")
}

// contradicts tells a denial, "she did not take it", from the speaker's own
// "I do not like tea". Nobody denies anything to themselves but a frame.
func (r *reading) contradicts(claim social.Claim, ts scan.Tokens) bool {
	if claim.Frame != "" || r.Inner {
		return claim.Frame != ""
	}
	if !ts.Is(0, "i", "we", "my", "you", "your", "nobody", "it", "that", "this") && !ts.Has("never", "nobody") || r.did(social.Deny) ||
		ts.Is(1, "am", "was") && ts.Is(3, "a", "an", "the") || ts.Is(1, "was") && claim.Place != "" ||
		ts.Has("never") && ts.At(0).Tag == scan.Person && r.isPast(ts) {
		return true
	}
	for act := range r.earlierActs {
		if act.Claim != nil && !act.Claim.Negated && act.Claim.SameMatter(claim) {
			return true
		}
	}
	return slices.ContainsFunc(ts, func(t scan.Token) bool {
		return grammar.Is(t.Word, grammar.Crime) || t.Word == "said" || t.Word == "say"
	})
}

// refute takes "it is not true that ...".
func (r *reading) refute(ts scan.Tokens) bool {
	if !r.isStatement(ts) || negated(ts) {
		return false
	}
	if i := slices.IndexFunc(ts, func(t scan.Token) bool { return grammar.Is(t.Word, grammar.Auxiliary) }); i >= 0 && !ts.Is(i, "has", "have", "had") {
		return r.do(social.Act{Kind: social.Deny, Claim: r.claim(slices.Concat(ts[:i+1], phrase("not"), ts[i+1:]))})
	}
	claim := r.claim(ts)
	claim.Text, claim.Negated, claim.Sentiment = claim.Denial().Text, true, -claim.Sentiment
	return r.do(social.Act{Kind: social.Deny, Claim: claim})
}

// report takes "Ann says that ...". What she said is a claim with her as its
// source; an order or an invitation of hers is only quoted.
func (r *reading) report(m match) bool {
	source, _ := r.personOf(m["who"])
	said := m["claim"]
	if !r.isThirdParty(source) || len(said) == 0 {
		return false
	}
	if said[0].Tag == scan.Quote || grammar.Is(said[0].Word, grammar.Summons) {
		return r.do(social.Act{Kind: social.Tell, Claim: r.quotation(source, said)})
	}
	return !said.Is(0, "we") && r.tell(said, source)
}

func (r *reading) quotation(speaker social.Name, said scan.Tokens) *social.Claim {
	text := strings.ReplaceAll(said.String(), `"`, "")
	return &social.Claim{Text: string(speaker) + ` said "` + text + `"`, People: []social.Name{speaker}, Secret: r.secret}
}

// claim is a statement in the third person, with what can be made out of it.
func (r *reading) claim(ts scan.Tokens) *social.Claim {
	claim := &social.Claim{
		Text: r.thirdPerson(ts), People: r.peopleNamed(ts, true), Place: r.placeIn(ts),
		Negated: negated(ts), Secret: r.secret || ts.Has("secretly") || ts.Has("secret") && ts.Has("crush", "my"),
	}
	if r.datable(timeIn(ts), ts) {
		claim.Start, claim.End, _ = r.timesIn(ts)
	}
	if !r.frame(claim, ts) && (r.isThirdParty(claim.Subject()) || ts.Is(0, "you") && !r.Inner) {
		claim.Sentiment = sentiment(ts, claim.Negated)
	}
	return claim
}

// negated reports whether the main clause says that something is not so.
func negated(ts scan.Tokens) bool {
	for i, t := range ts {
		if ts.Is(i-1, "can", "could") && ts.Is(i+1, "stand", "bear", "wait", "stop") {
			continue // "cannot stand" asserts a feeling
		}
		if ts.Is(i, "not", "never", "no", "nobody", "cancelled") || ts.Is(i, "off") && ts.Is(i-1, "is", "called") && ts.Edge(i+1) {
			return true
		}
		if i > 1 && (t.Word == "," || grammar.Is(t.Word, grammar.Opener) && !grammar.IsFinite(t.Word)) {
			break
		}
	}
	return false
}

// frame gives claim the first frame that fits it.
func (r *reading) frame(claim *social.Claim, ts scan.Tokens) bool {
	o := r.outlineOf(ts, func(i int) bool {
		return incidental(ts[i]) || ts.Is(i, "not", "longer") || ts.Is(i, "no") && ts.Is(i+1, "longer") || ts.In(i, grammar.Adverb)
	})
	for _, rule := range r.book.frames {
		m, ok := o.match(rule.pattern)
		if !ok || !r.allows(rule, clause{tokens: ts}) {
			continue
		}
		switch frame := social.Frame(rule.kind); {
		case frame == social.Gathering && r.gathering(claim, ts, m):
			return true
		case frame == social.Candidacy:
			claim.Frame, claim.Title = frame, strings.ToLower(titleIn(m["office"]))
			return true
		case frame == social.Intention && !claim.Negated:
			claim.Frame, claim.Title = frame, r.doing(m["what"])
			return true
		}
	}
	return false
}

// sentiment is how a clause that begins with a person reflects on them.
func sentiment(ts scan.Tokens, negated bool) int {
	subject := ts.Find(scan.Person)
	if ts.Is(0, "you") {
		subject = 0
	}
	if subject < 0 || ts.Is(subject-1, "to", "with", "of") {
		return 0
	}
	score, predicate := 0, ts[subject+1:]
	feels := slices.ContainsFunc(predicate[:min(3, len(predicate))], func(t scan.Token) bool {
		return grammar.Is(grammar.Plain(t.Word, "they"), grammar.Attitude)
	})
	for _, t := range predicate {
		switch {
		case grammar.Is(t.Word, grammar.Crime):
			score -= 2
		case feels || t.Word == "pretty":
		case grammar.Is(t.Word, grammar.Bad, grammar.Slur):
			score--
		case grammar.Is(t.Word, grammar.Good, grammar.Kindness):
			score++
		}
	}
	if negated {
		return max(-1, min(1, -score))
	}
	return max(-2, min(2, score))
}
