package speech

import (
	"slices"
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/memory"
	"ville/agents/social"
)

// whatIf says what the speaker would do, by the kind of situation.
func (t *turn) whatIf(text string) bool {
	w, cue := &t.w.WhatIf, &t.w.Cue
	switch {
	case cue.Fire.In(text) && cue.Food.In(text):
		t.say(w.Burnt)
		t.say(w.EatOut, t.placeName(t.nearestOf(cue.Eatery)))
	case cue.Fire.In(text):
		t.say(w.Fire)
		t.say(w.CheckOn, t.dearest())
	case cue.Bathroom.In(text):
		t.say(w.Occupied)
	case cue.Food.In(text) && cue.Lack.In(text):
		if !t.say(w.Shop, t.placeName(t.nearestOf(cue.Shop))) {
			t.say(w.MakeDo)
		}
		t.say(w.EatOut, t.placeName(t.nearestOf(cue.Eatery)))
	case cue.Grave.In(text) || cue.Unwell.In(text):
		t.say(w.Trouble)
	case cue.Broken.In(text):
		t.say(w.Broken)
	case cue.Rude.In(text):
		t.say(either(t.Persona.Temperament.Agreeable >= 5, w.RudeMild, w.RudeSharp))
	case cue.Friend.In(text):
		t.say(either(t.Persona.Temperament.Sociable >= 5, w.FriendChat, w.FriendNod))
		if news := t.freshNews(""); len(news) > 0 && t.room() {
			claim := news[0].Claim
			t.do(social.Act{Kind: social.Tell, Claim: &claim}, w.Mention, t.clause(claim))
		}
	case cue.Windfall.In(text):
		t.say(w.Windfall, t.one(t.Interests))
	default:
		t.say(either(t.Persona.Temperament.Diligent >= 6, w.Careful, w.Easy))
		t.say(w.Consult, t.dearest())
	}
	return true
}

// dearest names whom the speaker cares for most, or is "".
func (t *turn) dearest() string {
	people := t.closest(func(r *social.Relationship) int { return r.Liking + r.Close })
	if len(people) == 0 || people[0].Liking < 30 {
		return ""
	}
	return t.withRelation(people[0])
}

// inspiration draws on reflections first, then on plans and interests.
func (t *turn) inspiration() bool {
	w := &t.w.Muse
	if !t.say(w.Project, t.Persona.Project) && !t.say(w.Interest, t.one(t.Interests)) {
		t.say(w.Everyday)
	}
	ofSelf := t.recall(func(m *memory.Record) bool {
		return m.Origin == memory.Insight && len(m.About) == 0 && !t.w.Cue.Troubled.In(m.Text)
	})
	ofFriend := t.recall(func(m *memory.Record) bool {
		return m.Origin == memory.Insight && len(m.About) > 0 && t.Relationships.Toward(m.About[0]).Liking >= 20 && !t.w.Cue.Troubled.In(m.Text)
	})
	for _, m := range []*memory.Record{ofSelf, ofFriend} {
		if m != nil && t.room() {
			t.sayFrom(m, w.Realised, t.retell(m.Text))
		}
	}
	if t.room() {
		t.tellEach(t.ownPlans(), 1)
	}
	return true
}

// gift chooses a book, a present or a compliment from what the speaker knows of someone.
func (t *turn) gift(q social.Question) bool {
	w, who := &t.w.Muse, q.Person
	if t.ofSelf(q) {
		return t.say(w.GiftForMe, t.one(t.Interests))
	}
	name := t.object(who)
	theme, grounds := t.passion(who)
	switch {
	case q.Words == "compliment":
		return t.compliment(who, theme)
	case theme == "" && t.Relationships.Get(who) == nil:
		return false
	case theme == "":
		t.say(w.NoIdea, name)
		return t.state(t.retell(t.Relationships.Toward(who).View))
	}
	t.say(either(q.Words == "book", w.Book, w.Present), theme)
	grounds()
	if t.room() {
		t.recount(t.recall(func(m *memory.Record) bool {
			return about(who, memory.Insight)(m) && gist.TermsOf(m.Detail).Most(theme)
		}))
	}
	return true
}

// passion is what someone is known to care about, and a way to say how it is known.
func (t *turn) passion(who social.Name) (string, func() bool) {
	for _, fact := range []gist.Fact{gist.Taste, gist.Project} {
		if b, particulars := fact.Of(who, t.Beliefs); b != nil {
			if fact == gist.Taste {
				particulars, _, _ = strings.Cut(particulars, ", ")
			}
			return particulars, func() bool {
				t.citeBelief(b)
				return t.say(t.w.Muse.Dear, t.object(who))
			}
		}
	}
	for _, b := range t.beliefsOf(who) {
		switch b.Claim.Frame {
		case social.Gathering:
			return t.pick.Words(t.w.Muse.Hosting), func() bool { return t.tell(b) }
		case social.Candidacy:
			return t.pick.Words(t.w.Muse.Politics), func() bool { return t.tell(b) }
		case social.Intention:
			return b.Claim.Title, func() bool { return t.tell(b) }
		}
	}
	m := t.recall(func(m *memory.Record) bool {
		return about(who, memory.Talked)(m) && gist.Among(t.Interests, m.Detail) != "" || about(who, memory.Saw)(m) && t.w.Cue.Pastime.In(m.Detail)
	})
	if m == nil {
		return "", nil
	}
	return m.Detail, func() bool { return t.recount(m) }
}

func (t *turn) compliment(who social.Name, theme string) bool {
	w, r := &t.w.Muse, t.Relationships.Get(who)
	name := t.object(who)
	switch {
	case r == nil:
		return false
	case gist.Disliked(*r):
		return t.say(w.NoCompliment, name)
	case t.sayFrom(t.recall(about(who, memory.Honoured)), w.Dependable, name):
	case t.say(w.Admire, name, theme):
	case r.Liking >= 20:
		t.say(w.GoodCompany, name)
	default:
		return t.sayNo(w.NoIdea, name)
	}
	t.feelingsFor(who)
	return true
}

// company chooses whom to spend time with. Asked about someone met lately, it passes over old ties.
func (t *turn) company() bool {
	w, lately := &t.w.Muse, t.w.Cue.Lately.In(t.last.Text)
	people := t.closest(func(r *social.Relationship) int {
		score := r.Liking + 3*min(r.Talks, 5)
		if r.Seeks {
			score += 40
		}
		if lately && r.Liking >= 0 && r.Talks > 0 && r.Relation == "" {
			score += 200
		}
		return score
	})
	if len(people) == 0 || people[0].Liking < 0 {
		return t.sayNo(w.OwnCompany)
	}
	r := people[0]
	t.say(w.Company, t.withRelation(r))
	known := t.feelingsFor(r.Name)
	b, taste := gist.Taste.Of(r.Name, t.Beliefs)
	switch shared := gist.Among(t.Interests, taste); {
	case shared != "" && t.room():
		t.citeBelief(b)
		t.say(w.InCommon, shared)
	case r.Subject != "" && !slices.Contains([]social.Name{t.me, r.Name}, social.Name(r.Subject)) && t.room():
		t.say(w.CarryOn, t.retell(r.Subject))
	case !known:
		t.say(w.GetOn)
	}
	return true
}
