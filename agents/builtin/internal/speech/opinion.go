package speech

import (
	"slices"
	"strings"

	"ville/agents/builtin/internal/wording"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
)

// opinion gives a view of a person, an event, a place or a thing.
func (t *turn) opinion(q social.Question) bool {
	switch {
	case !t.ofSelf(q):
		return t.opinionOf(q.Person)
	case q.Place != "" && len(t.matters(q.Words)) == 0:
		return t.opinionOfPlace(q.Place)
	case q.Person == t.me && q.Words == "":
		return t.say(t.w.Me.Traits, list(t.some(t.Persona.Traits, 3)))
	case t.w.Cue.Town.In(q.Words):
		return t.say(t.w.Opinion.Town)
	case t.taste(t.Interests, q.Words) != "" || t.taste(t.Persona.Dislikes, q.Words) != "":
		return t.interests(q.Words)
	}
	if b := t.matter(q); b != nil && t.mayTell(b) {
		return t.opinionOfNews(b)
	}
	return t.say(t.w.Me.NoView)
}

func (t *turn) opinionOf(who social.Name) bool {
	w, r := &t.w.Opinion, t.Relationships.Get(who)
	if r == nil && who == t.To.Name {
		return t.say(w.TooSoon)
	} else if r == nil {
		return t.describe(who)
	}
	if who == t.To.Name && r.Close < 15 && max(r.Liking, -r.Liking) < 10 {
		return t.say(w.TooSoon)
	}
	if t.polar() && (r.Liking >= 20 || r.Liking < 0 || r.Trust <= -10) {
		t.decide(r.Liking > -10 && (r.Trust > -10 || !t.w.Cue.Believe.In(t.last.Text)))
	}
	name := t.object(who)
	switch {
	case t.viewOf(who) != "" && !t.ToPlayer && !t.polar() && t.chance(40): // the view says it
	case r.Liking >= 60:
		t.say(w.Adore, name)
	case r.Liking >= 20:
		t.say(w.Like, name)
	case r.Liking <= -20:
		t.say(w.Dislike, name)
	case r.Liking < 0:
		t.say(w.Wary, name)
	default:
		t.say(w.Neutral, name)
	}
	if r.Trust <= -15 {
		t.say(w.Distrust, name)
	}
	t.feelingsFor(who)
	return true
}

// viewOf is the speaker's standing view of someone, or "" if they have none,
// their feelings have turned since, or it cannot be put to the person's face.
func (t *turn) viewOf(who social.Name) string {
	r := t.Relationships.Toward(who)
	if slices.ContainsFunc(t.Persona.Ties, func(tie mind.Tie) bool { return tie.View == r.View && tie.Liking*r.Liking < 0 }) {
		return ""
	}
	if who != t.To.Name || strings.HasPrefix(r.View, string(who)) {
		return t.retell(r.View)
	}
	if first, rest, _ := strings.Cut(r.View, " "); first == "She" || first == "He" {
		if view := t.retell(string(who) + " " + rest); !t.w.Cue.Third.In(view) {
			return view
		}
	}
	return ""
}

// feelingsFor gives the grounds of the speaker's view of someone.
func (t *turn) feelingsFor(who social.Name) bool {
	before := t.length()
	deed := t.latest(about(who, memory.Insulted, memory.LetDown, memory.Honoured, memory.Praised))
	if view := t.viewOf(who); view != "" && !t.cameUp(view[1:]) {
		t.say(t.w.Word.Statement, view)
	}
	for _, m := range []*memory.Record{deed, t.recall(about(who, memory.Insight))} {
		if m != nil && t.room() && !t.cameUp(wording.Capital(t.retell(m.Text))) {
			t.recount(m)
		}
	}
	for _, b := range t.beliefsOf(who) {
		if b.Claim.Sentiment != 0 && t.room() && !t.aired(&b.Claim, t.me) && t.tell(b) {
			break
		}
	}
	return t.length() > before
}

func (t *turn) opinionOfNews(b *social.Belief) bool {
	w, c := &t.w.Opinion, b.Claim
	t.citeBelief(b)
	switch {
	case !b.Held():
		return t.say(w.Nonsense)
	case t.over(c):
		return t.howItWas(b)
	case c.Frame == social.Candidacy:
		return t.vote(social.Question{})
	case c.Frame == social.Gathering:
		return t.going(b)
	case b.Confidence >= 75:
		return t.say(w.Convinced)
	}
	return t.say(w.Unsure)
}
