package speech

import (
	"slices"
	"strings"
	"unicode"

	"ville/agents/builtin/internal/gist"
	"ville/agents/english"
	"ville/agents/social"
	"ville/maps/town"
)

// firm is the confidence from which a belief is stated without a hedge.
const firm = 70

// subject is the listener's latest question that had a subject of its own,
// unlike "why?" or "really?". It is zero if they have since told or proposed something.
func (t *turn) subject() social.Question {
	for _, line := range slices.Backward(t.Lines[:max(0, len(t.Lines)-1)]) {
		if i := &t.w.Idiom; line.Speaker != t.To.Name || i.Sure.In(line.Text) || i.More.In(line.Text) || i.Believe.In(line.Text) {
			continue
		}
		for _, act := range slices.Backward(line.Acts) {
			switch q := act.Question; {
			case act.Claim != nil || act.Proposal != nil:
				return social.Question{}
			case q != nil && q.Topic != social.AskWhy && q.Topic != social.AskSource:
				return *q
			}
		}
	}
	return social.Question{}
}

// standing is the belief under discussion: the latest claim, unless a question
// on another matter has come since. It may be nil.
func (t *turn) standing() *social.Belief {
	subject := t.subject()
	act, _ := t.earlier(func(who social.Name, act social.Act) bool {
		return claimOf(act) != nil || who != t.me && act.Question != nil && *act.Question == subject && t.opensMatter(subject)
	})
	if c := claimOf(act); c != nil {
		if b := t.Beliefs.About(*c); b != nil && t.mayTell(b) {
			return b
		}
	}
	return nil
}

// opensMatter tells a new question from a bare "where?" or "when?".
func (t *turn) opensMatter(q social.Question) bool {
	return q.Person != "" || q.Claim != nil || len(t.terms(q.Words)) > 0
}

// believesThat answers "do you believe me?" by the confidence in what the listener last told.
func (t *turn) believesThat() bool {
	w := &t.w.Thread
	if b := t.standing(); b != nil && b.Source().From != t.To.Name {
		t.citeBelief(b)
		return t.decide(b.Held()) && t.say(either(!b.Held(), t.w.Opinion.Nonsense, either(b.Confidence >= firm, t.w.Opinion.Convinced, t.w.Opinion.Unsure)))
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
	case t.Persona.Project != "" && strings.Contains(t.mine.Text, t.Persona.Project):
		return t.motive(t.Persona.Project) || t.progress()
	case !t.ofSelf(q) && t.Relationships.Get(q.Person) != nil && t.groundsFor(q.Person):
		return true
	case b != nil && b.Source().From != "" && b.Source().From != t.To.Name:
		return t.say(t.w.Thread.AllIKnow) && (t.cameUp(t.name(b.Source().From)) || t.source(social.Question{}))
	case b != nil && b.Claim.Frame != "" && b.Claim.Subject() == t.me:
		return t.motive(b.Claim.Title) || t.prospects(b)
	}
	return t.sayingOn(t.mine.Text) || q.Person == t.me && t.shareProject() || t.say(t.w.Thread.AllIKnow)
}

// howItGoes answers "is it going well?" of the project or plan that has come up.
func (t *turn) howItGoes() bool {
	if b := t.standing(); b != nil && b.Claim.Frame != "" && b.Claim.Subject() == t.me {
		return t.prospects(b)
	}
	return t.Persona.Project != "" && t.cameUp(t.Persona.Project) && t.progress()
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

// whetherOpen gives the hours of the place that the speaker has just named.
func (t *turn) whetherOpen() bool {
	var first *town.Place
	earliest := len(t.mine.Text)
	for place := range t.Places.All(town.Sector) {
		if at := strings.Index(t.mine.Text, place.Name); at >= 0 && at < earliest {
			first, earliest = place, at
		}
	}
	return first != nil && t.whenIs(social.Question{Place: first.Address})
}

// occasion is the gathering to come that the last line names, or else the one in the talk. It may be nil.
func (t *turn) occasion() *social.Belief {
	for _, line := range slices.Backward(t.Lines) {
		for _, b := range t.Beliefs {
			c := b.Claim
			if c.Frame == social.Gathering && c.Title != "" && b.Held() && !c.Negated && !t.over(c) && t.mayTell(b) &&
				gist.TermsOf(c.Title[strings.LastIndexByte(c.Title, ' ')+1:]).All(line.Text) {
				return b
			}
		}
	}
	return nil
}

func (t *turn) whoIsComing() bool {
	b := t.occasion()
	if b != nil && b.Claim.Subject() == t.me {
		return t.prospects(b)
	}
	return b != nil && t.guestsOf(b)
}

// mayCome invites the listener to the speaker's own gathering, or sends them to its host.
func (t *turn) mayCome() bool {
	b := t.occasion()
	if b == nil || b.Claim.Subject() == t.To.Name {
		return false
	}
	p := t.promiseOf(b.Claim, social.Accepted)
	if p == nil || p.Task != social.Host || p.Missing() != "" {
		return t.say(t.w.Thread.AskHost, t.host(b.Claim))
	}
	if t.tie.Liking <= -20 {
		return t.say(t.w.Offer.No)
	}
	invitation := p.Proposal
	invitation.Task, t.settled = social.Attend, true
	return t.do(social.Act{Kind: social.Invite, Proposal: &invitation}, t.w.Thread.Welcome)
}

func (t *turn) whatToBring() bool {
	b := t.occasion()
	return b != nil && (t.say(t.w.Thread.AskHost, t.host(b.Claim)) || t.say(t.w.Thread.JustYou))
}

func (t *turn) shouldGo() bool { return t.occasion() != nil && t.say(t.w.Thread.ShouldGo) }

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

// hearSaying responds to a resident's remark with something of the speaker's own, if anything bears on it.
func (t *turn) hearSaying() {
	w := &t.w.Thread
	saying := t.last.Text[strings.LastIndexAny(strings.TrimRight(t.last.Text, ".!? "), ".!?:")+1:]
	_, job := gist.Job.Of(t.To.Name, t.Beliefs)
	switch {
	case t.say(t.w.News.OtherTaste, gist.Among(t.Persona.Dislikes, saying)):
	case !slices.ContainsFunc(t.Persona.Remarks, t.cameUp) && t.say(w.Reminded, t.remarkOn(saying)):
		t.settled = t.smallTalk()
	case t.w.Idiom.Anecdote.In(saying):
		t.say(w.Anecdote)
	case t.chance(70 - 9*t.Persona.Temperament.Agreeable):
		t.say(w.Quibble)
	case job != "" && t.chance(35):
		t.say(w.Trade, english.Indefinite(job))
	default:
		t.say(t.w.Ack.Remark)
	}
}

// remarkOn is an unused saying of the persona's that touches on the text, or "".
func (t *turn) remarkOn(text string) string {
	terms := slices.DeleteFunc(t.terms(text), func(term string) bool { return len(term) < 4 || t.w.Cue.Bland[term] }) // these match by chance
	for _, remark := range t.Persona.Remarks {
		if terms.Hits(remark) > 0 && !t.saidToday(remark) && !t.cameUp(remark) {
			return remark
		}
	}
	return ""
}

func (t *turn) sayingOn(text string) bool { return t.say(t.w.Chat.Saying, t.remarkOn(text)) }
