package speech

import (
	"cmp"
	"slices"
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/maps/town"
)

// who says who someone is, or who is meant by the words.
func (t *turn) who(q social.Question) bool {
	switch {
	case q.Person == t.me:
		return t.introduceSelf()
	case q.Person == t.To.Name && q.Person != "":
		return t.whoYouAre()
	case q.Person != "":
		return t.describe(q.Person)
	case t.w.Cue.Coming.In(q.Words) && t.guests(q):
		return true
	case len(t.terms(q.Words)) > 0:
		return t.whoByRelation(q.Words) || t.tellAbout(q.Words) || t.whoOwns(q.Place)
	}
	if c := t.lastClaim(); c != nil && c.Subject() != "" {
		return c.Subject() == t.me && t.say(t.w.People.Myself) || t.describe(c.Subject())
	}
	return t.whoOwns(q.Place)
}

func (t *turn) whoYouAre() bool {
	if !t.To.Known && t.tie.Called == "" {
		return t.sayNo(t.w.People.NotIntroduced)
	}
	t.yes()
	if you := cmp.Or(t.tie.Called, t.vocative()); you != "" {
		t.pick.You = ""
		t.say(t.w.People.YouAre, you)
	} else {
		t.say(t.w.People.Nameless)
	}
	if !t.tellEach(t.beliefsOf(t.To.Name), 1) && t.tie.Subject != "" {
		t.say(t.w.People.WeTalked, t.retell(t.tie.Subject), t.ago(t.tie.LastTalk))
	}
	return true
}

func (t *turn) whoByRelation(text string) bool {
	for _, r := range t.Relationships {
		if gist.TermsOf(r.Relation).All(text) && len(t.terms(text)) <= 2 {
			return t.relation(r)
		}
	}
	return t.w.Cue.Friend.In(text) && t.company()
}

func (t *turn) whoOwns(address town.Address) bool {
	place := t.Places.Place(address.Sector())
	if place == nil {
		return false
	}
	var known []social.Name
	for _, owner := range owners(place) {
		if who := social.Name(owner); who == t.me || t.Relationships.Get(who) != nil {
			known = append(known, who)
		}
	}
	return len(known) > 0 && t.say(t.w.People.Owners, t.names(known, 4))
}

// describe says how the speaker knows someone, and the best of what they know.
func (t *turn) describe(who social.Name) bool {
	r, beliefs := t.Relationships.Get(who), t.beliefsOf(who)
	if r == nil {
		return len(beliefs) > 0 && !t.sayNo(t.w.People.NotMet, t.name(who)) && t.tellEach(beliefs, 1)
	}
	t.yes()
	t.relation(r)
	if t.room() {
		t.state(t.viewOf(who))
	}
	if t.room() {
		t.tellEach(beliefs, 2)
	}
	if t.length() < roomy || t.Interview && len(beliefs) == 0 {
		if !t.here(who) && !t.recount(t.recall(about(who, memory.Insight, memory.Talked))) {
			t.sighting(who)
		}
	}
	return true
}

func (t *turn) relation(r *social.Relationship) bool {
	w, name := &t.w.People, t.name(r.Name)
	switch {
	case r.Relation != "" && r.Name == t.To.Name:
		return t.say(w.YourRelation, r.Relation)
	case r.Relation != "":
		return t.say(w.Relation, name, r.Relation)
	case r.LastTalk != 0:
		return t.say(w.Acquaintance, name, t.ago(r.LastTalk))
	}
	return t.say(w.Slightly, name)
}

// withRelation is "my wife Ann", or just the name.
func (t *turn) withRelation(r *social.Relationship) string {
	if r.Name == t.To.Name || !t.w.Cue.Kin.In(r.Relation) {
		return t.object(r.Name)
	}
	return t.pick.Words(t.w.Word.MyRelation, r.Relation, r.Name.First())
}

// names lists the last few of the people, leaving out strangers.
func (t *turn) names(people []social.Name, most int) string {
	var names []string
	for _, who := range people {
		if who == t.me {
			names = append(names, t.pick.Words(t.w.Word.Me))
		} else if t.acquaintance(who) != "" {
			names = append(names, t.object(who))
		}
	}
	return list(names[max(0, len(names)-most):])
}

// beliefsOf is what the speaker believes of someone and may say, the weightiest first.
func (t *turn) beliefsOf(who social.Name) []*social.Belief {
	var found []*social.Belief
	for _, b := range t.Beliefs {
		if b.Claim.Subject() == who && b.Held() && !b.Claim.Secret && !t.restates(b.Claim.Text, t.Relationships.Toward(who)) {
			found = append(found, b)
		}
	}
	slices.SortStableFunc(found, func(a, b *social.Belief) int { return cmp.Compare(b.Importance, a.Importance) })
	return found
}

func (t *turn) knows(q social.Question) bool {
	w := &t.w.People
	switch r := t.Relationships.Get(q.Person); {
	case q.Person == t.To.Name && q.Person != "":
		return t.whoYouAre()
	case r != nil:
		if t.w.Cue.How.In(t.last.Text) {
			return t.relation(r)
		}
		return t.decide(true) && t.describe(q.Person)
	case !t.ofSelf(q):
		t.decide(false)
		return t.describe(q.Person) || t.unheardOf(t.name(q.Person))
	}
	var known []string
	for _, r := range t.closest(func(r *social.Relationship) int { return r.Close }) {
		if len(known) < 3 || t.Interview && len(known) < 12 {
			known = append(known, t.withRelation(r))
		}
	}
	return t.say(w.Circle, list(known)) || t.sayNo(w.Nobody)
}

// met recounts the latest talks, each with someone else: one in passing, three in an interview.
func (t *turn) met(q social.Question) bool {
	talks := slices.DeleteFunc(slices.Clone(t.Memories), func(m memory.Recalled) bool {
		return m.Origin != memory.Talked || q.Day != 0 && (m.Time < q.Day || m.Time >= q.Day.Add(clock.Day))
	})
	slices.SortFunc(talks, func(a, b memory.Recalled) int { return cmp.Compare(b.ID, a.ID) })
	named := []social.Name{t.To.Name}
	for _, m := range talks {
		if len(m.About) == 0 || slices.Contains(named, m.About[0]) || !t.recount(m.Record) {
			continue
		}
		if named = append(named, m.About...); !t.Interview || len(named) > 3 {
			break
		}
	}
	return len(named) > 1 || t.sayNo(t.w.People.NoTalks)
}

// closest is everyone known but the listener, the highest score first.
func (t *turn) closest(score func(*social.Relationship) int) []*social.Relationship {
	people := slices.DeleteFunc(slices.Clone(t.Relationships), func(r *social.Relationship) bool { return r.Name == t.To.Name })
	slices.SortStableFunc(people, func(a, b *social.Relationship) int { return cmp.Compare(score(b), score(a)) })
	return people
}

// aboutOther answers for a third person's work, home, tastes and so on.
func (t *turn) aboutOther(q social.Question) bool {
	who := q.Person
	var fact gist.Fact
	cues := t.w.Cue.Age
	switch q.Topic {
	case social.AskWork:
		fact, cues = gist.Job, t.w.Cue.Work
	case social.AskInterests:
		fact, cues = gist.Taste, t.w.Cue.Feeling
	case social.AskProject:
		fact, cues = gist.Project, t.w.Cue.Work
	case social.AskHome:
		cues = t.w.Cue.Home
	case social.AskRoutine:
		return t.recount(t.recall(about(who, memory.Insight))) || t.sighting(who)
	default:
	}
	if b, _ := fact.Of(who, t.Beliefs); b != nil && fact != "" {
		return t.tell(b)
	}
	for _, b := range t.beliefsOf(who) {
		if cues.In(b.Claim.Text) || q.Topic == social.AskProject && b.Claim.Frame != "" || q.Topic == social.AskWork && isA(t.predicate(b.Claim)) {
			return t.tell(b)
		}
	}
	if t.premises(who, q.Topic) || t.recount(t.recall(func(m *memory.Record) bool {
		return m.Origin == memory.Seed && strings.Contains(m.Text, who.First()) && cues.In(m.Text)
	})) {
		return true
	}
	return t.Relationships.Get(who) != nil && who != t.To.Name && t.sayNo(t.w.People.NeverAsked, t.name(who))
}

func isA(predicate string) bool {
	return strings.HasPrefix(predicate, " is a ") || strings.HasPrefix(predicate, " is an ")
}

// premises names the home or the business of an acquaintance, if it is on the speaker's map.
func (t *turn) premises(who social.Name, topic social.Topic) bool {
	if t.Relationships.Get(who) == nil || who == t.To.Name || topic != social.AskHome && topic != social.AskWork {
		return false
	}
	for place := range t.Places.All(town.Sector) {
		switch home := place.Kind == town.Home; {
		case home != (topic == social.AskHome) || !ownedBy(place, who):
		case !home:
			return t.say(t.w.People.Runs, t.name(who), t.placeName(place))
		case place.Address == t.Persona.Home.Sector():
			return t.say(t.w.People.LivesWithMe, t.name(who))
		default:
			return t.say(t.w.People.Lives, t.name(who), t.pick.Words(t.w.Places.Near, t.landmark(place)))
		}
	}
	return false
}

// whoIsInView answers "who's that over there?".
func (t *turn) whoIsInView() bool {
	var known []social.Name
	for _, p := range t.InView {
		if p.Known && p.Name != t.To.Name {
			known = append(known, p.Name)
		}
	}
	return t.say(t.w.People.InView, t.names(known, 4)) || t.say(t.w.People.NoneInView)
}
