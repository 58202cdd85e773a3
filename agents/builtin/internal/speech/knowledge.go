package speech

import (
	"cmp"
	"slices"
	"strings"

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
	if len(t.terms(text)) > 0 {
		found := t.matters(text, "")
		if !t.ToPlayer && !t.Interview && !slices.ContainsFunc(found, t.fresh) {
			t.say(w.NothingMore)
			return len(found) > 0 && found[0].Claim.Frame == "" && t.mayTell(found[0]) && t.opinionOfNews(found[0])
		}
		return t.tellAbout(text, "") || t.sayNo(w.NotHeard)
	}
	if fresh := t.freshNews(q.Person); len(fresh) > 0 {
		return t.yes() && t.tellEach(fresh, 2)
	}
	if !t.ofSelf(q) {
		return t.sighting(q.Person) || t.Relationships.Get(q.Person) != nil && t.sayNo(w.NoNewsOf, t.object(q.Person))
	}
	if _, shared := t.earlier(func(who social.Name, act social.Act) bool { return who == t.me && claimOf(act) != nil }); shared {
		return t.say(w.NoMoreNews)
	}
	t.say(w.NoNews)
	return t.shareDay() || t.shareProject()
}

// fresh reports whether the belief would be news to the listener.
func (t *turn) fresh(b *social.Belief) bool {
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
		if t.over(b.Claim) {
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

// source answers "who told you?".
func (t *turn) source(q social.Question) bool {
	w, b := &t.w.Source, t.matter(q)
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
	fits := func(text string) bool { return len(terms) == 0 || terms.Most(text) }
	if who == t.me {
		b := t.matter(q)
		return b != nil && t.tell(b) || t.mine.Text != "" && len(terms) == 0 && t.say(t.w.Source.Myself, t.mine.Text)
	}
	var newest *social.Belief
	var at clock.Time
	for _, b := range t.Beliefs {
		for _, e := range b.Evidence {
			if e.From == who && e.At >= at && !e.Denies && t.mayTell(b) && fits(b.Claim.Text) {
				newest, at = b, e.At
			}
		}
	}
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

func (t *turn) lastTalkWith(who social.Name) bool {
	r := t.Relationships.Toward(who)
	return t.recount(t.latest(about(who, memory.Talked))) || r.LastTalk != 0 && t.say(t.w.People.WeTalked, t.retell(r.Subject), t.ago(r.LastTalk))
}

func (t *turn) isQuestion(text string) bool {
	first, _, _ := strings.Cut(strings.ToLower(text), " ")
	return strings.HasSuffix(text, "?") || t.w.Cue.Open[first] || t.w.Cue.Polar[first]
}

// about matches the memories of those origins that are about the person.
func about(who social.Name, origins ...memory.Origin) func(*memory.Record) bool {
	return func(m *memory.Record) bool {
		return slices.Contains(origins, m.Origin) && slices.Contains(m.About, who)
	}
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
	terms := t.terms(c.Text)
	if m := t.recall(func(m *memory.Record) bool { return tellable(m) && terms.All(m.Text) && !t.w.Cue.Negation.In(m.Text) }); m != nil {
		return t.decide(true) && t.recount(m)
	}
	if t.inSight(c) {
		return true
	}
	t.say(w.NotThatIKnow)
	near := slices.DeleteFunc(t.matters(t.predicate(c), ""), func(b *social.Belief) bool { return !b.Held() || b.Claim.Secret })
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
	for _, p := range t.InView {
		if p.Name == who && p.Known && t.terms(rest).All(p.Doing) {
			return t.decide(true) && t.here(who)
		}
	}
	return false
}

// why gives the reason for a refusal, a feeling, a belief or the speaker's doings.
func (t *turn) why(q social.Question) bool {
	if !t.ofSelf(q) && t.w.Cue.Feeling.In(q.Words) {
		return t.whyFeeling(q.Person)
	}
	if len(t.terms(q.Words)) == 0 {
		return t.whyLastSaid() || t.whyDoing(t.Doing)
	}
	terms := t.terms(q.Words)
	for _, p := range slices.Backward(t.Promises) {
		if p.Reason != "" && (terms.Most(gist.Occasion(p.Proposal)) || p.With == t.To.Name && t.w.Cue.Coming.In(q.Words)) {
			return t.say(t.w.Why.Because, t.retell(p.Reason))
		}
	}
	if t.ofSelf(q) {
		for _, e := range slices.Concat(t.Plan.Between(t.Now, t.Plan.End()), t.Done) {
			if terms.Most(e.Doing+" "+string(e.Place)) && e.Why != "" {
				return t.whyDoing(e)
			}
		}
		if t.w.Cue.Present.In(q.Words) || terms.Most(t.Doing.Doing) {
			return t.whyDoing(t.Doing)
		}
	}
	m := t.recall(func(m *memory.Record) bool { return tellable(m) && terms.Most(m.Text) && t.w.Cue.Cause.In(m.Text) })
	return t.recount(m) || t.sayNo(t.w.Why.Unknown)
}

func (t *turn) whyFeeling(who social.Name) bool {
	return t.Relationships.Get(who) != nil && (t.feelingsFor(who) || t.say(t.w.Why.Feeling))
}

func (t *turn) whyLastSaid() bool {
	for _, act := range t.mine.Acts {
		if act.Reason != nil && act.Proposal != nil {
			return t.say(t.w.Why.Because, t.retell(act.Reason.Text))
		}
	}
	if act, found := t.earlier(func(who social.Name, act social.Act) bool { return who != t.me && act.Question != nil }); found {
		if q := act.Question; q.Topic == social.AskOpinion && !t.ofSelf(*q) {
			return t.whyFeeling(q.Person)
		} else if q.Topic == social.AskDoing || q.Topic == social.AskHowAreYou {
			entry, planned := t.Plan.At(q.Time)
			return planned && t.whyDoing(entry)
		}
	}
	if t.mine.Has(social.Invite) || t.mine.Has(social.Request) {
		return t.say(t.w.Why.Invited)
	}
	return t.mine.Has(social.Tell) && t.say(t.w.Why.Unknown)
}

// anything answers an open question from whatever matches its words.
func (t *turn) anything(q social.Question) bool {
	text := cmp.Or(q.Words, t.last.Text)
	if !t.ofSelf(q) && t.w.Cue.Talking.In(text) && t.lastTalkWith(q.Person) || t.tellAbout(text, "") {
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
