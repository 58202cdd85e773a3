package speech

import (
	"slices"
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/maps/town"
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
	case gist.Disliked(*r):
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
		t.state(view)
	}
	for _, m := range []*memory.Record{deed, t.recall(about(who, memory.Insight))} {
		if m != nil && t.room() && !t.cameUp(english.Capital(t.retell(m.Text))) {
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
	t.citeBelief(b)
	switch c := b.Claim; {
	case !b.Held():
	case c.Over(t.Now):
		return t.howItWas(b)
	case c.Frame == social.Candidacy:
		return t.vote(social.Question{})
	case c.Frame == social.Gathering:
		return t.going(b)
	}
	return t.conviction(b)
}

// firm is the confidence from which a belief is stated without a hedge.
const firm = 70

// conviction says how far the speaker believes something.
func (t *turn) conviction(b *social.Belief) bool {
	w := &t.w.Opinion
	if !b.Held() {
		return t.say(w.Nonsense)
	}
	return t.say(either(b.Confidence >= firm, w.Convinced, w.Unsure))
}

// opinionOfPlace goes by the speaker's own use of it.
func (t *turn) opinionOfPlace(address town.Address) bool {
	w, sector := &t.w.Opinion, address.Sector()
	name := english.Place(address, t.view)
	switch {
	case t.Places.Place(sector) == nil:
		return t.sayNo(t.w.Places.Unknown)
	case sector == t.Persona.Home.Sector():
		return t.yes() && t.say(w.MyHome)
	case sector == t.Persona.Work.Sector():
		return t.yes() && t.say(w.MyWork, name)
	case gist.Among(t.Persona.Dislikes, name) != "":
		return t.answerNo(t.w.Me.Dislikes, name)
	}
	for _, h := range t.Persona.Routine.Habits {
		if h.Place.Sector() == sector {
			return t.yes() && t.say(w.Haunt, h.Doing)
		}
	}
	for _, e := range slices.Backward(t.Done) {
		if e.Place.Sector() == sector {
			return t.yes() && t.say(w.Visited, e.Doing, t.ago(e.Start))
		}
	}
	return t.say(w.Seldom, name)
}

// groundsFor says what a feeling for someone rests on, beyond what has been
// said: deeds, what is known of them, what they share, and how close they are.
func (t *turn) groundsFor(who social.Name) bool {
	w, r, before := &t.w.Ground, t.Relationships.Toward(who), t.length()
	if t.feelingsFor(who) {
		return true
	}
	t.confess(func(text string) bool {
		clause := t.retell(text)
		return strings.Contains(text, string(who)) && len(clause) > 1 && !t.cameUp(clause[1:]) && !t.restates(text, r) &&
			!t.w.Cue.Feeling.In(text) && !gist.Personal(social.Claim{Text: text, People: []social.Name{who}}) &&
			!strings.HasPrefix(text, string(who)+" is a")
	})
	if b, taste := gist.Taste.Of(who, t.Beliefs); b != nil && r.Liking >= 20 && t.say(t.w.Muse.InCommon, gist.Among(t.Interests, taste)) {
		t.citeBelief(b)
	}
	name := t.object(who)
	switch {
	case t.length() > before+30:
	case gist.Disliked(r):
		t.say(w.Rubs, name)
	case who != t.To.Name && t.w.Cue.Kin.In(r.Relation):
		t.say(w.Kin, name, r.Relation)
	case r.Close >= 35:
		t.say(w.Known, name)
	case t.recount(t.latest(about(who, memory.Talked))):
	case r.Talks > 1:
		t.say(w.Talks, name)
	default:
		t.say(w.Early, name)
	}
	return t.length() > before
}

// restates reports whether a claim only says what the relation does: "Ann is Bo's good friend".
func (t *turn) restates(text string, r social.Relationship) bool {
	return r.Relation != "" && strings.HasSuffix(text, r.Relation) && strings.Contains(text, string(t.me))
}

// friendship answers "shall we be friends?".
func (t *turn) friendship() bool {
	w := &t.w.Thread
	if t.tie.Liking < 0 {
		return t.say(w.NotFriends)
	}
	return t.say(either(t.tie.Liking >= 30 && t.tie.Close >= 25, w.Friends, w.FriendsSoon))
}
