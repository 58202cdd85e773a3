package speech

import (
	"slices"
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
)

// hear reacts to a claim that has just been told, and is already among the beliefs.
func (t *turn) hear(c social.Claim, source social.Name) {
	w := &t.w.News
	if t.Offer != nil && (c.Frame == social.Gathering || !t.ToPlayer) {
		return // the answer to the invitation says it all
	}
	b := t.Beliefs.About(c)
	before, known := t.priorEvidence(b)
	answering := gist.Personal(c) && t.pending() != nil // then it does no harm to say it again
	switch {
	case !answering && t.repeated(c, b):
		t.hearRepeat(b)
	case !known && t.hearPersonally(c):
	case c.Subject() == t.me:
		t.hearOfSelf(c, b)
	case b != nil && b.Held() && b.Claim.Negated != c.Negated && t.mayTell(b):
		t.settled = t.say(w.Contradicted) && t.tell(b)
	case b != nil && !b.Held() && b.Claim.Negated == c.Negated:
		t.settled = t.say(w.Doubt)
		t.probe(c, source)
	case c.Secret:
		if t.dramatic(c) && !known {
			t.startle(c, "")
		}
		t.settled = t.say(w.Secret)
	case known && t.mayTell(b) && !answering:
		t.hearAgain(before)
	case t.ToPlayer && t.w.Idiom.Bringing.In(t.last.Text) && t.engaged():
		t.settled = t.say(t.w.Guest.Generous)
	case c.Frame != "" && !c.Negated:
		t.hearPlans(c)
	case gist.Personal(c) && c.Subject() == t.last.Speaker:
		t.hearFact(c)
	case isA(t.predicate(c)) && c.Subject() == t.last.Speaker && (t.w.Idiom.Occupation.In(c.Text) || t.awaits(social.AskWork)):
		t.say(w.Job, strings.TrimPrefix(t.predicate(c), " is "))
	default:
		t.hearRumour(c, source)
		t.probe(c, source)
	}
}

// priorEvidence is how the speaker knew of the matter before the last line.
func (t *turn) priorEvidence(b *social.Belief) (social.Evidence, bool) {
	if b == nil || b.Source().Denies {
		return social.Evidence{}, false
	}
	e := b.Source()
	return e, len(b.Evidence) > 1 || e.From != t.last.Speaker || e.At < t.last.At
}

// repeated reports whether the last speaker has told the same before. A repeat
// adds no evidence, and the clock may stand still in a talk, so it can take the
// order of lines or of memories to tell.
func (t *turn) repeated(c social.Claim, b *social.Belief) bool {
	teller := t.last.Speaker
	if b == nil || b.Claim.Negated != c.Negated {
		return false
	}
	if _, inTalk := t.earlier(func(who social.Name, act social.Act) bool {
		return who == teller && act.Claim != nil && act.Claim.Negated == c.Negated && act.Claim.SameMatter(c)
	}); inTalk {
		return true
	}
	heard := t.latest(func(m *memory.Record) bool { return about(teller, memory.Heard)(m) && m.Claim == b.ID })
	quote := t.latest(about(teller, memory.Quote))
	return heard != nil && quote != nil && heard.ID < quote.ID ||
		slices.ContainsFunc(b.Evidence, func(e social.Evidence) bool { return e.From == teller && !e.Denies && e.At < t.last.At })
}

// hearRepeat responds to what the last speaker has told before.
func (t *turn) hearRepeat(b *social.Belief) {
	w := &t.w.News
	first := social.Evidence{At: t.Now}
	if i := slices.IndexFunc(b.Evidence, func(e social.Evidence) bool { return e.From == t.last.Speaker }); i >= 0 {
		first = b.Evidence[i]
	}
	if b.Held() {
		t.say(either(first.How == social.Overheard, w.OverheardYou, w.YouSaid), t.ago(first.At))
	} else {
		t.settled = t.say(w.StillDoubt)
	}
}

func (t *turn) hearAgain(e social.Evidence) {
	w := &t.w.News
	switch who := t.acquaintance(e.From); {
	case e.From == t.last.Speaker:
		t.say(w.YouSaid, t.ago(e.At))
	case e.How == social.Own || e.How == social.Seen:
		t.say(w.Knew)
	case who != "" && slices.ContainsFunc(t.last.Acts, func(act social.Act) bool { return act.Source == e.From }):
		t.say(w.HeardSame, who)
	case who != "":
		t.say(w.HeardToo, who, t.ago(e.At))
	default:
		t.say(w.HeardAround)
	}
}

// hearOfSelf confirms what the speaker knows to be so, and denies a slur.
func (t *turn) hearOfSelf(c social.Claim, b *social.Belief) {
	w := &t.w.News
	own := b != nil && b.Source().How == social.Own
	correction := slices.IndexFunc(t.Agenda, func(p mind.Point) bool {
		return p.Motive == mind.Correct && p.Act.Claim != nil && p.Act.Claim.SameMatter(c)
	})
	before, known := t.priorEvidence(b)
	t.settled = true
	switch {
	case own && !t.mayTell(b):
		t.say(t.w.Know.Private)
	case own && b.Claim.Negated == c.Negated, !c.Negated && t.trueOfSelf(t.predicate(c)):
		t.say(w.TrueOfMe)
	case c.Sentiment > 0:
		t.say(w.Flattered)
	case correction >= 0:
		t.do(t.Agenda[correction].Act, w.FalseOfMe)
	case own || t.blames(c) || c.Frame != "":
		denial := c.Denial()
		t.do(social.Act{Kind: social.Deny, Claim: &denial}, w.FalseOfMe)
	case known:
		t.hearAgain(before)
	default:
		t.say(w.NewsToMe)
	}
}

func (t *turn) hearPlans(c social.Claim) {
	w := &t.w.News
	theirs := c.Subject() == t.last.Speaker
	tie := t.Relationships.Toward(c.Subject())
	switch {
	case c.Over(t.Now):
		t.say(w.MissedIt)
	case c.Frame == social.Gathering && (gist.Disliked(tie) || t.Persona.Temperament.Sociable <= 3):
		t.say(w.GatheringCool)
	case c.Frame == social.Gathering:
		t.say(w.Gathering, c.Title)
	case c.Frame == social.Intention && theirs:
		t.say(w.YourIntention)
	case c.Frame == social.Intention:
		t.say(w.Intention, t.host(c))
	case theirs:
		t.say(w.YourCandidacy, c.Title)
	case gist.Disliked(tie):
		t.say(w.CandidateDisliked, t.host(c))
	case tie.Liking >= 30:
		t.say(w.CandidateLiked, t.host(c))
	default:
		t.say(w.Candidate, t.host(c))
		if t.mayAsk() && t.chance(50) {
			t.ask(social.Question{Topic: social.AskVote, Person: t.To.Name}, t.w.Ask.Vote)
		}
	}
}

// hearFact responds to what someone tells of their own work and tastes.
func (t *turn) hearFact(c social.Claim) {
	w := &t.w.News
	rest := t.predicate(c)
	liked, disliked := gist.Among(t.Interests, rest), gist.Among(t.Persona.Dislikes, rest)
	switch {
	case liked != "" && gist.Taste.In(c) != "":
		t.say(w.SharedTaste, liked)
	case liked != "":
		t.say(t.w.Ack.Interest, liked)
	case disliked != "":
		t.say(w.OtherTaste, disliked)
	case gist.Taste.In(c) != "":
		t.say(w.Taste)
	case gist.Job.In(c) != "":
		t.say(w.Job, gist.Job.In(c))
	case !t.mayAsk() || t.chance(40):
		t.say(w.Project)
	default:
		t.ask(social.Question{Topic: social.AskProject, Person: t.To.Name}, t.w.Ask.Progress)
	}
}

// hearRumour reacts to a claim that the speaker need not understand.
func (t *turn) hearRumour(c social.Claim, source social.Name) {
	w := &t.w.News
	theirs := c.Subject() == t.last.Speaker
	who, tie := t.host(c), t.Relationships.Toward(c.Subject())
	echo := t.retell(c.Text)
	if len(echo) > 60 || slices.ContainsFunc(c.People, func(n social.Name) bool { return strings.Contains(echo, string(n)) }) {
		echo = ""
	}
	t.settled = t.ToPlayer
	switch liked := gist.Among(t.Interests, t.predicate(c)); {
	case theirs && t.w.Cue.Ailment.In(c.Text) && !c.Negated:
		t.say(t.w.Ack.Sympathy)
		t.recommend(c.Text)
	case t.victim(c):
		t.say(t.w.Probe.Wronged)
	case theirs && t.w.Idiom.Craving.In(t.last.Text) && t.recommend(c.Text):
	case theirs && t.w.Idiom.Seeking.In(t.last.Text) && (t.recommend(c.Text) || t.say(t.w.Probe.Lookout)):
	case theirs && t.w.Idiom.Hate.In(t.last.Text):
		t.say(t.w.Thread.Hates)
	case theirs && (t.w.Cue.Unwell.In(c.Text) || t.w.Cue.Grave.In(c.Text) && !t.w.Cue.Witness.In(c.Text)) && !c.Negated:
		t.say(t.w.Ack.Sympathy)
	case t.dramatic(c):
		t.startle(c, echo)
	case t.joyful(c) && c.Sentiment >= 0:
		t.say(w.Joyful)
	case theirs && t.awaits(social.AskHowAreYou):
		t.settled = !t.say(t.w.Ack.Well)
	case theirs && t.w.Idiom.Introductions.In(t.last.Text) && t.introductions():
	case theirs && t.w.Cue.Newcomer.In(c.Text) && t.w.Cue.Town.In(c.Text):
		t.settled = !t.say(w.Newcomer)
	case theirs && t.w.Cue.Witness.In(c.Text) && t.lastClaim() != nil && len(t.terms(t.predicate(c))) <= 2:
		t.say(w.Vouched)
	case theirs && liked != "" && !c.Negated:
		t.say(t.w.Ack.Interest, liked)
	case theirs:
		t.say(w.AboutYou, echo)
	case t.nearHome(c) && !t.blames(c) && c.Sentiment <= 0:
		t.say(t.w.Probe.Kin, who)
	case t.blames(c) && tie.Liking >= 30:
		t.say(w.FriendBlamed, who)
	case t.blames(c) && gist.Disliked(tie):
		t.say(w.FoeBlamed, who)
	case t.blames(c) && c.Subject() != "" && t.Relationships.Get(c.Subject()) == nil:
		t.say(w.StrangerBlamed, who)
	case t.blames(c):
		t.say(w.Scandal, who)
	case c.Sentiment > 0 && t.w.Cue.Election.In(c.Text):
		t.say(either(t.candidacy() != nil, w.Rival, w.Canvassed))
	case c.Sentiment > 0:
		t.say(w.Credit, who)
	case gist.Personal(c):
		t.say(w.Mild, who)
	default:
		t.say(w.Surprise, echo)
		if !t.ToPlayer && source == "" && t.pending() == nil && t.mayAsk() && t.chance(5*t.Persona.Temperament.Gossipy) {
			t.ask(social.Question{Topic: social.AskSource}, t.w.Ask.Source)
		}
	}
}

// blames reports whether a claim reflects badly on its subject.
func (t *turn) blames(c social.Claim) bool {
	return c.Sentiment < 0 || c.Subject() != "" && !c.Negated && t.w.Cue.Scandal.In(c.Text)
}

// hearDenial weighs a denial, which has already had its effect on the belief.
func (t *turn) hearDenial(c *social.Claim) {
	w := &t.w.News
	if c == nil {
		c = t.lastClaim()
	}
	if c == nil {
		t.say(t.w.Ack.No)
		return
	}
	b := t.Beliefs.About(*c)
	t.settled = true
	switch {
	case b == nil || b.Claim.Negated || !t.mayTell(b):
		t.say(w.DenialNoted)
	case b.Claim.Frame == social.Gathering && b.Claim.Subject() == t.last.Speaker:
		t.say(t.w.Reply.Cancelled)
	case !b.Held():
		t.say(w.Corrected)
	case b.Source().From == "":
		t.say(w.StandFirm)
	case b.Source().From == t.last.Speaker:
		t.say(w.ChangedStory)
	default:
		t.say(w.Torn, t.acquaintance(b.Source().From))
	}
}
