package speech

import (
	"cmp"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/social"
)

// source answers "who told you?".
func (t *turn) source(q social.Question) bool {
	w, b := &t.w.Source, t.matter(q)
	if q.Claim == nil && len(t.terms(q.Words)) == 0 && t.mine.Speaker != "" && t.standing() == nil && t.subject().Topic != "" {
		return t.say(either(t.mine.Has(social.Tell), t.w.Thread.OwnView, t.w.Thread.NoSource))
	}
	if b == nil {
		return q.Words != "" && t.sayNo(w.Nobody)
	}
	if !t.mayTell(b) {
		return t.say(t.w.Know.Private)
	}
	if !t.cameUp(t.clause(b.Claim)) && t.lastClaim() == nil && b.Source().From != "" {
		return t.tell(b)
	}
	t.citeBelief(b)
	e := b.Source()
	switch who, ago := t.acquaintance(e.From), t.ago(e.At); {
	case e.How == social.Own:
		return t.say(w.Own)
	case e.How == social.Seen:
		return t.say(w.Seen, ago)
	case e.How == social.Read:
		return t.say(w.Read, ago)
	case e.From == t.To.Name:
		return t.say(w.You, ago)
	case who == "":
		return t.say(w.Someone, ago)
	case e.How == social.Overheard:
		t.say(w.Overheard, who, ago, t.elsewhere(e.Place))
	default:
		t.say(w.Told, who, ago, t.elsewhere(e.Place))
	}
	for _, other := range b.Evidence[1:] {
		if other.From != e.From && other.From != t.To.Name && !other.Denies && t.say(w.Also, t.acquaintance(other.From)) {
			break
		}
	}
	return true
}

// quote answers "what did I say?". Only their own words are given back to
// someone word for word; those of others may hold a secret.
func (t *turn) quote(q social.Question) bool {
	who, terms := cmp.Or(q.Person, t.To.Name), t.terms(q.Words)
	fits := func(text string) bool { return len(terms) == 0 || 2*terms.Hits(text) > len(terms) }
	if who == t.me {
		b := t.matter(q)
		return b != nil && t.tell(b) || t.mine.Text != "" && len(terms) == 0 && t.say(t.w.Source.Myself, t.mine.Text)
	}
	newest, at := t.lastHeardFrom(who, fits)
	m := t.latest(func(m *memory.Record) bool {
		return m.Origin == memory.Quote && who == t.To.Name && slices.Contains(m.About, who) && m.Detail != t.last.Text &&
			!t.isQuestion(m.Detail) && fits(m.Detail)
	})
	switch {
	case newest != nil && (m == nil || at >= m.Time || len(terms) == 0 && !strings.Contains(m.Detail, " ")):
		retold := *newest
		retold.Evidence = []social.Evidence{{How: social.Told, From: who, At: at}}
		return t.yes() && t.tell(&retold)
	case m != nil && len(t.Others) == 0:
		return t.yes() && t.sayFrom(m, t.w.Source.Quote, m.Detail, t.ago(m.Time))
	case len(terms) == 0 && t.lastTalkWith(who):
		return true
	}
	return t.sayNo(t.w.Source.Forgotten, t.object(who))
}

// lastHeardFrom is the latest belief that someone told and that fits, and when they told it.
func (t *turn) lastHeardFrom(who social.Name, fits func(string) bool) (newest *social.Belief, at clock.Time) {
	// The clock may stand still during a talk, so its lines give the order.
	if act, found := t.earlier(func(speaker social.Name, act social.Act) bool {
		return speaker == who && act.Kind == social.Tell && act.Claim != nil && fits(act.Claim.Text)
	}); found {
		if b := t.Beliefs.About(*act.Claim); b != nil && t.mayTell(b) {
			return b, t.Now
		}
	}
	for _, b := range t.Beliefs {
		for _, e := range b.Evidence {
			if e.From == who && e.At > at && !e.Denies && t.mayTell(b) && fits(b.Claim.Text) {
				newest, at = b, e.At
			}
		}
	}
	return newest, at
}

func (t *turn) lastTalkWith(who social.Name) bool {
	r := t.Relationships.Toward(who)
	return t.recount(t.latest(about(who, memory.Talked))) || r.LastTalk != 0 && t.say(t.w.People.WeTalked, t.retell(r.Subject), t.ago(r.LastTalk))
}

func (t *turn) isQuestion(text string) bool {
	first := strings.ToLower(firstWord(text))
	return strings.HasSuffix(text, "?") || t.w.Cue.Open[first] || t.w.Cue.Polar[first]
}

// about matches the memories of those origins that are about the person.
func about(who social.Name, origins ...memory.Origin) func(*memory.Record) bool {
	return func(m *memory.Record) bool {
		return slices.Contains(origins, m.Origin) && slices.Contains(m.About, who)
	}
}
