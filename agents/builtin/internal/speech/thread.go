package speech

import (
	"strings"
	"unicode"

	"ville/agents/builtin/internal/gist"
	"ville/agents/social"
	"ville/maps/town"
)

// believesThat answers "do you believe me?" by the confidence in what the listener last told.
func (t *turn) believesThat() bool {
	w := &t.w.Thread
	if b := t.standing(); b != nil && b.Source().From != t.To.Name {
		t.citeBelief(b)
		return t.decide(b.Held()) && t.conviction(b)
	}
	b, _ := t.lastHeardFrom(t.To.Name, func(text string) bool { return !t.w.Idiom.Firsthand.In(text) })
	if b == nil {
		return t.say(either(t.tie.Trust >= 15, w.Trusted, w.Untested))
	}
	t.citeBelief(b)
	switch {
	case b.Confidence >= firm:
		return t.say(w.Believed)
	case b.Held():
		return t.say(w.HalfBelieved)
	}
	return t.say(w.Disbelieved)
}

// sure answers "are you sure?".
func (t *turn) sure() bool {
	w, b := &t.w.Thread, t.standing()
	switch {
	case t.mine.Speaker == "":
		return false
	case b == nil || b.Source().From == t.To.Name:
		return t.say(w.Quite)
	case b.Source().From == "":
		return t.say(w.Certain)
	}
	t.say(either(b.Confidence >= firm, w.Quite, w.Fairly))
	return t.source(social.Question{})
}

// more goes on with whatever the speaker last told of.
func (t *turn) more() bool {
	q, b := t.subject(), t.standing()
	switch {
	case t.mine.Speaker == "":
		return false
	case q.Topic == social.AskNews && q.Words == "" && t.w.Cue.Else.In(t.last.Text):
		return t.news(q) || t.line.Text != ""
	case t.Persona.Project != "" && strings.Contains(t.mine.Text, t.Persona.Project):
		return t.motive(t.Persona.Project) || t.progress()
	case !t.ofSelf(q) && q.Topic != social.AskSaid && t.Relationships.Get(q.Person) != nil && t.groundsFor(q.Person):
		return true
	case b != nil && b.Source().From != "" && b.Source().From != t.To.Name:
		return t.say(t.w.Thread.AllIKnow) && (t.cameUp(t.name(b.Source().From)) || t.source(social.Question{}))
	case b != nil && b.Claim.Frame != "" && b.Claim.Subject() == t.me:
		return t.motive(b.Claim.Title) || t.prospects(b)
	}
	return t.sayingOn(t.mine.Text) || q.Person == t.me && t.shareProject() || t.say(t.w.Thread.AllIKnow)
}

// doYou answers "do you?" after the listener has told of a taste.
func (t *turn) doYou() bool {
	c := t.lastClaim()
	return c != nil && c.Subject() == t.To.Name && gist.Taste.In(*c) != "" && t.interests(gist.Taste.In(*c))
}

func (t *turn) whoWith() bool { return t.subject().Topic == social.AskHome && t.home() }

func (t *turn) discretion() bool {
	t.settled = true
	return t.say(either(t.Persona.Temperament.Gossipy <= 6, t.w.Thread.Discreet, t.w.Thread.Leaky))
}

// whetherOpen gives the hours of the speaker's business, or of the place that they have just named.
func (t *turn) whetherOpen() bool {
	if own := t.business(); own != nil && t.w.Cue.You.In(t.last.Text) {
		return t.whenIs(social.Question{Place: own.Address})
	}
	var first *town.Place
	earliest := len(t.mine.Text)
	for place := range t.Places.All(town.Sector) {
		if at := strings.Index(t.mine.Text, place.Name); at >= 0 && at < earliest {
			first, earliest = place, at
		}
	}
	return first != nil && t.whenIs(social.Question{Place: first.Address})
}

// counsel answers "what should I do?" after the listener has told of themselves.
func (t *turn) counsel() bool {
	c := t.lastClaim()
	switch {
	case c == nil || c.Subject() != t.To.Name || t.subject().Topic != "":
		return false
	case t.w.Cue.Scandal.In(c.Text) || t.dramatic(*c):
		return t.say(t.w.Thread.AskAround)
	}
	return t.say(either(t.Persona.Temperament.Sociable >= 7, t.w.Thread.BeBold, t.w.Thread.BeCareful))
}

// namedIn is the first acquaintance, other than the listener, whom the text names. It may be nil.
func (t *turn) namedIn(text string) *social.Relationship {
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return !unicode.IsLetter(c) }) {
		for _, r := range t.Relationships {
			if r.Name != t.To.Name && r.Name.Proper() && strings.EqualFold(r.Name.First(), word) {
				return r
			}
		}
	}
	return nil
}
