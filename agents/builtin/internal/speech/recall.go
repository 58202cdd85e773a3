package speech

import (
	"slices"
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/builtin/internal/wording"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/social"
)

// Closeness and trust from which a secret is shared when it is asked about.
const (
	confidantClose = 60
	confidantTrust = 30
)

// mayTell keeps a secret from all but a confidant, alone, and those who know it already.
func (t *turn) mayTell(b *social.Belief) bool {
	if !b.Claim.Secret {
		return true
	}
	return len(t.Others) == 0 && (b.KnownTo(t.To.Name) || t.tie.Close >= confidantClose && t.tie.Trust >= confidantTrust)
}

// tell states a belief with its source. A doubted one is not passed on as a claim.
func (t *turn) tell(b *social.Belief) bool {
	w, claim, e := &t.w.Tell, b.Claim, b.Source()
	if !t.mayTell(b) || t.told(claim) {
		return false
	}
	clause, who, ago := t.clause(claim), t.acquaintance(e.From), t.ago(e.At)
	act := social.Act{Kind: social.Tell, Claim: &claim}
	if who != "" {
		act.Source = e.From
	}
	var said bool
	switch {
	case !b.Held():
		said = t.say(w.Doubted, clause)
	case claim.Secret && e.From != t.To.Name:
		act.Source = ""
		said = t.do(act, t.w.Point.Confide, clause)
	case e.How == social.Own || e.From == "" && gist.Personal(claim) || claim.Subject() == t.me && e.From == "":
		// Their own first words are better than those words turned round twice.
		if m := t.recall(func(m *memory.Record) bool { return m.Claim == b.ID && m.Origin == memory.Seed }); m != nil && claim.Frame == "" {
			clause = t.retell(m.Text)
		}
		said = t.do(act, t.w.Word.Statement, clause)
	case e.How == social.Seen:
		said = t.do(act, w.Seen, clause, ago)
	case e.How == social.Read:
		said = t.do(act, w.Read, clause, ago)
	case e.From == t.To.Name:
		said = t.do(act, w.FromYou, clause, ago)
	case who == "":
		said = t.do(act, w.FromSomeone, clause, ago)
	case gist.Personal(claim) && e.From == claim.Subject():
		act.Source = ""
		said = t.do(act, w.Gathered, clause)
	case e.How == social.Overheard && e.From == claim.Subject():
		said = t.do(act, w.OverheardSubject, clause, who, ago)
	case e.How == social.Overheard:
		said = t.do(act, w.Overheard, clause, who, ago)
	case e.From == claim.Subject():
		said = t.do(act, w.FromSubject, clause, who, ago)
	default:
		said = t.do(act, w.From, clause, who, ago)
	}
	if said {
		t.citeBelief(b)
	}
	return said
}

func (t *turn) citeBelief(b *social.Belief) {
	for _, m := range t.Memories {
		if m.Claim == b.ID && m.Claim != "" {
			t.cite(m.Record)
		}
	}
}

// recall is the best of the retrieved memories that fits and may be spoken of, or nil.
func (t *turn) recall(fits func(*memory.Record) bool) *memory.Record {
	for _, m := range t.Memories {
		if fits(m.Record) && t.speakable(m.Record) {
			return m.Record
		}
	}
	return nil
}

// latest is like recall, but prefers the newest.
func (t *turn) latest(fits func(*memory.Record) bool) *memory.Record {
	var newest *memory.Record
	for _, m := range t.Memories {
		if (newest == nil || m.ID > newest.ID) && fits(m.Record) && t.speakable(m.Record) {
			newest = m.Record
		}
	}
	return newest
}

func (t *turn) speakable(m *memory.Record) bool {
	if slices.Contains(t.line.Evidence, m.ID) {
		return false
	}
	if m.Claim != "" {
		if b := t.Beliefs.Get(m.Claim); b != nil {
			return t.mayTell(b)
		}
	}
	return !slices.Contains(t.Persona.Secrets, m.Text)
}

// sayFrom says something that rests on a memory, if there is one.
func (t *turn) sayFrom(m *memory.Record, phrase wording.Phrase, args ...string) bool {
	if m == nil || !t.say(phrase, args...) {
		return false
	}
	t.cite(m)
	return true
}

// recount tells of a memory, if there is one.
func (t *turn) recount(m *memory.Record) bool {
	if m == nil {
		return false
	}
	if b := t.Beliefs.Get(m.Claim); b != nil && m.Claim != "" {
		return t.tell(b)
	}
	w := &t.w.Tell
	switch m.Origin {
	case memory.Did:
		return t.sayFrom(m, w.Did, m.Detail, t.ago(m.Time), t.elsewhere(m.Place))
	case memory.Saw:
		who := t.pick.Words(t.w.Word.Someone)
		if len(m.About) > 0 {
			who = t.object(m.About[0])
		}
		return t.sayFrom(m, w.Saw, who, m.Detail, t.ago(m.Time), t.elsewhere(m.Place))
	case memory.Noticed:
		return t.sayFrom(m, w.Noticed, english.Place(m.Place, t.view), m.Detail, t.ago(m.Time))
	case memory.Seed, memory.Insight, memory.Voice:
		return t.sayFrom(m, t.w.Word.Statement, t.retell(m.Text))
	default:
		ago := t.ago(m.Time)
		if strings.Contains(t.line.Text, ago) {
			return t.sayFrom(m, t.w.Word.Statement, t.retell(m.Text))
		}
		return t.sayFrom(m, w.Dated, t.retell(m.Text), ago)
	}
}

// tellable reports whether a memory can be recounted as it stands. A quote may
// hold a question or a secret, a plan is a list, and a meeting tells nothing.
func tellable(m *memory.Record) bool {
	return m.Origin != memory.Quote && m.Origin != memory.Planned && m.Origin != memory.Met
}

// terms is what a question is about, without the words of asking.
func (t *turn) terms(text string) gist.Terms {
	kept := slices.DeleteFunc(strings.Fields(text), func(word string) bool {
		return t.w.Cue.Asking[strings.ToLower(strings.Trim(word, ".,!?'\""))]
	})
	return gist.TermsOf(strings.Join(kept, " "))
}

// predicate is a claim's text without its subject's name.
func (t *turn) predicate(c social.Claim) string {
	return strings.TrimPrefix(c.Text, string(c.Subject()))
}

// matters is the beliefs that match the words best.
func (t *turn) matters(text string) []*social.Belief {
	terms, best := t.terms(text), 1
	election, occasion := t.w.Cue.Election.In(text), t.w.Cue.Occasion.In(text)
	var found []*social.Belief
	for _, b := range t.Beliefs {
		score := 2 * terms.Hits(b.Claim.Text)
		if score < len(terms) || score == len(terms) && b.Claim.Frame == "" {
			score = 0 // half of the words may be chance
		}
		if election && b.Claim.Frame == social.Candidacy || occasion && b.Claim.Frame == social.Gathering {
			score += len(terms) + 1
		}
		if score > 0 && b.Claim.Frame != "" && !b.Claim.Over(t.Now) {
			score++
		}
		if score > best {
			best, found = score, nil
		}
		if score == best {
			found = append(found, b)
		}
	}
	return found
}

// matter is the belief that a question is about: the one in its words, or else
// the one last spoken of. It may be nil.
func (t *turn) matter(q social.Question) *social.Belief {
	if q.Claim != nil {
		if b := t.Beliefs.About(*q.Claim); b != nil {
			return b
		}
	}
	if len(t.terms(q.Words)) > 0 {
		if found := t.matters(q.Words); len(found) > 0 {
			return found[0]
		}
		return nil
	}
	if c := t.lastClaim(); c != nil {
		return t.Beliefs.About(*c)
	}
	return nil
}

// tellAbout says what the speaker believes or remembers of the words.
func (t *turn) tellAbout(text string) bool {
	found := t.matters(text)
	if len(found) > 0 && !slices.ContainsFunc(found, t.mayTell) {
		return t.say(t.w.Know.Private)
	}
	if len(found) > 0 {
		return t.yes() && t.tellEach(found, 2)
	}
	terms := t.terms(text)
	m := t.recall(func(m *memory.Record) bool {
		return tellable(m) && 2*terms.Hits(m.Text) > len(terms)
	})
	return m != nil && t.yes() && t.recount(m)
}

// tellEach tells up to n of the beliefs, as far as there is room.
func (t *turn) tellEach(beliefs []*social.Belief, n int) bool {
	told := 0
	for _, b := range beliefs {
		if told < n && (told == 0 || t.Interview || t.length() < 70) && t.tell(b) {
			told++
		}
	}
	return told > 0
}
