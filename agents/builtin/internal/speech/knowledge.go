package speech

import (
	"cmp"
	"slices"

	"ville/agents/builtin/internal/gist"
	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/social"
)

// news answers "what's new?", in general or about someone or something.
func (t *turn) news(q social.Question) bool {
	w := &t.w.Know
	text := q.Words
	if text == "" && q.Place != "" {
		text = english.Place(q.Place, english.Viewpoint{})
	}
	if q.Person == t.To.Name && t.ToPlayer || text == t.pick.Words(t.w.Word.Me) {
		return t.whoYouAre()
	}
	if len(t.terms(text)) > 0 {
		found := t.matters(text)
		if !t.ToPlayer && !t.Interview && !slices.ContainsFunc(found, t.fresh) {
			t.say(w.NothingMore)
			return len(found) > 0 && found[0].Claim.Frame == "" && t.mayTell(found[0]) && t.opinionOfNews(found[0])
		}
		return t.tellAbout(text) || t.sayNo(w.NotHeard)
	}
	if fresh := t.freshNews(q.Person); len(fresh) > 0 {
		return t.yes() && t.tellEach(fresh, 2)
	}
	if !t.ofSelf(q) {
		// Gossip that is asked for bears repeating, so that its source can be asked next.
		for _, b := range slices.Backward(t.Beliefs) {
			if t.ToPlayer && b.Claim.Subject() == q.Person && b.Claim.Sentiment < 0 && b.Source().From != "" && t.mayTell(b) && t.tell(b) {
				return true
			}
		}
		return t.sighting(q.Person) || t.Relationships.Get(q.Person) != nil && t.sayNo(w.NoNewsOf, t.object(q.Person))
	}
	if _, shared := t.earlier(func(who social.Name, act social.Act) bool {
		return who == t.me && act.Asserts() != nil && !gist.Personal(*act.Asserts())
	}); shared {
		return t.say(w.NoMoreNews)
	}
	t.say(w.NoNews)
	return t.shareDay() || t.shareProject()
}

// fresh reports whether the belief would be news to the listener.
func (t *turn) fresh(b *social.Belief) bool {
	if p := t.attending(); p != nil && b.Claim.Frame == social.Gathering && p.Claim.SameMatter(b.Claim) {
		return false
	}
	return b.Held() && !b.Claim.Secret && !b.KnownTo(t.To.Name) && b.Claim.Subject() != t.To.Name
}

// freshNews is what the listener has yet to hear, the weightiest first. Old
// knowledge of one's own is not news, unless it is a plan.
func (t *turn) freshNews(about social.Name) []*social.Belief {
	var news []*social.Belief
	for _, b := range t.Beliefs {
		stale := b.Source().How == social.Own && b.Claim.Frame == "" || about == "" && (gist.Personal(b.Claim) || b.Importance < 4)
		if t.fresh(b) && !stale && (about == "" || b.Claim.Concerns(about)) {
			news = append(news, b)
		}
	}
	weight := func(b *social.Belief) int {
		if b.Claim.Over(t.Now) {
			return 0
		}
		if b.Claim.Frame != "" {
			return b.Importance + 2
		}
		return b.Importance - int(t.Now.Sub(b.Source().At)/clock.Day)
	}
	slices.SortStableFunc(news, func(a, b *social.Belief) int { return cmp.Compare(weight(b), weight(a)) })
	return news
}

// whether answers yes or no, where the speaker knows which.
func (t *turn) whether(q social.Question) bool {
	w := &t.w.Know
	if q.Claim == nil {
		return t.anything(q)
	}
	c := *q.Claim
	b := t.believed(c)
	switch {
	case b != nil && !t.mayTell(b):
		return t.say(w.Private)
	case b != nil && b.Held() && !b.Claim.Negated:
		return t.decide(true) && t.tell(b) && (t.promiseOf(b.Claim, social.Kept) == nil || t.howItWas(b))
	case b != nil && (b.Held() || !b.Claim.Negated):
		return t.decide(false) && t.tell(b)
	case c.Subject() == t.me && t.whetherOfSelf(c):
		return true
	}
	if t.inSight(c) {
		return true
	}
	terms := t.terms(c.Text)
	if m := t.recall(func(m *memory.Record) bool { return tellable(m) && terms.All(m.Text) && !t.w.Cue.Negation.In(m.Text) }); m != nil {
		return t.decide(true) && t.recount(m)
	}
	if c.Subject() == t.me {
		return t.confess(t.terms(t.predicate(c)).All) || t.say(t.w.Life.NotSo)
	}
	if t.w.Cue.Vague[firstWord(c.Text)] {
		return t.say(t.w.Life.CannotSay)
	}
	if rest := t.predicate(c); t.ToPlayer && c.Frame == "" && t.w.Idiom.Character.In(rest) && t.viewOf(c.Subject()) != "" {
		return t.say(t.w.Life.CannotSay) && t.state(t.viewOf(c.Subject()))
	}
	t.say(w.NotThatIKnow)
	near := slices.DeleteFunc(t.matters(t.predicate(c)), func(b *social.Belief) bool {
		return !b.Held() || b.Claim.Secret || b.Source().How == social.Own && b.Claim.Frame == "" && b.Claim.Subject() != c.Subject()
	})
	return t.tellEach(near, 1)
}

// believed is the belief that settles a claim: one on the same matter, or one that says all it says and more.
func (t *turn) believed(c social.Claim) *social.Belief {
	if b := t.Beliefs.About(c); b != nil {
		return b
	}
	terms := t.terms(t.predicate(c))
	for _, b := range t.Beliefs {
		if (c.Subject() == "" || b.Claim.Subject() == c.Subject()) && terms.All(b.Claim.Text) {
			return b
		}
	}
	return nil
}

// inSight confirms a claim about someone's relation to the speaker, or about what they are doing in view.
func (t *turn) inSight(c social.Claim) bool {
	who, rest := c.Subject(), t.predicate(c)
	if r := t.Relationships.Get(who); r != nil && c.Concerns(t.me) && gist.TermsOf(r.Relation).All(rest) {
		return t.decide(true) && t.relation(r)
	}
	if r := t.Relationships.Get(who); r != nil && c.Concerns(t.me) && t.w.Cue.Friend.In(rest) {
		return t.decide(r.Liking >= 30) && t.opinionOf(who)
	}
	for _, p := range t.InView {
		if p.Name == who && p.Known && t.terms(rest).All(p.Doing) {
			return t.decide(true) && t.here(who)
		}
	}
	return false
}

// anything answers an open question from whatever matches its words.
func (t *turn) anything(q social.Question) bool {
	text := cmp.Or(q.Words, t.last.Text)
	if t.ofSelf(q) && t.ToPlayer && t.terms(text).All(t.Persona.Project) && t.w.Idiom.WhatAbout.In(text) {
		return t.project("")
	}
	if !t.ofSelf(q) && t.w.Cue.Talking.In(text) && t.lastTalkWith(q.Person) || t.tellAbout(text) {
		return true
	}
	if t.ofSelf(q) && !q.Past && t.w.Cue.You.In(text) && t.habit(text) {
		return true
	}
	if interest := gist.Among(t.Interests, text); interest != "" {
		return t.interests(interest)
	}
	if t.terms(text).Most(t.Persona.Project) {
		return t.project("")
	}
	return !t.ofSelf(q) && t.Relationships.Get(q.Person) != nil && t.say(t.w.Know.Nothing) && t.room() && t.sighting(q.Person)
}
