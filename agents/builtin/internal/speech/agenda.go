package speech

import (
	"ville/agents/builtin/internal/gist"
	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/mind"
	"ville/agents/social"
)

// lead makes the speaker's own move, if the line has room for one: a point
// from the agenda, small talk, or a goodbye once the talk has run its course.
func (t *turn) lead() {
	if t.settled || t.has(social.Ask) || t.length() > roomy {
		return
	}
	answered := t.last.Has(social.Ask)
	if t.ToPlayer && answered && t.mine.Speaker != "" && t.chance(65) {
		return // the player is steering
	}
	if t.ToPlayer && t.mine.Has(social.Invite) && !t.last.Has(social.Accept) && !t.last.Has(social.Decline) && t.say(t.w.Point.Reminder) {
		return
	}
	if p, found := t.nextPoint(); found {
		if answered && p.Motive != mind.Introduce && t.chance(70) {
			t.say(t.w.Point.Aside)
		}
		if t.makePoint(p) {
			return
		}
	}
	switch {
	case t.ToPlayer:
		if !answered || t.last.Has(social.Greet) {
			t.engage()
		}
	case answered:
		if len(t.Lines) < t.course() {
			t.askBack()
		}
	case len(t.Lines) >= t.course() || !t.chat():
		t.leave()
	}
}

// course is the number of lines after which residents wind up. It follows from
// when the talk began, so that it holds from line to line.
func (t *turn) course() int {
	n := 3
	if len(t.Lines) > 0 {
		n += int(t.Lines[0].At.OfDay()/clock.Step)%3 + len(t.Others)
	}
	if !gist.Disliked(t.tie) && t.Persona.Temperament.Sociable >= 6 {
		n++
	}
	return n
}

// mayAsk reports whether there is time for a question about what was just heard.
func (t *turn) mayAsk() bool {
	return !t.Closing && !t.Interview && !t.last.Has(social.Ask) && !t.last.Has(social.Leave) && t.last.To == t.me &&
		(t.ToPlayer || len(t.Lines) < t.course() && len(t.Agenda) == 0)
}

// nextPoint is the most pressing point that suits this moment of the talk.
func (t *turn) nextPoint() (mind.Point, bool) {
	for _, p := range t.Agenda {
		idle := p.Motive == mind.Gossip || p.Motive == mind.Befriend
		switch {
		case p.Motive == mind.Introduce && t.introduced():
		case p.Motive == mind.Apologise && t.has(social.Praise):
		case p.Act.Claim != nil && t.unfit(p):
		case p.Motive == mind.Bring && t.aired(p.Act.Asserts(), t.To.Name):
		case idle && len(t.Lines) == 0 && !t.ToPlayer: // one says hello first
		case p.Motive != mind.Introduce && t.introduced() && len(t.Lines) == 0 && !t.ToPlayer:
		default:
			return p, true
		}
	}
	return mind.Point{}, false
}

// unfit reports whether a piece of news is better not brought up: it has been
// said already or is happening around them, it is a secret and there is
// company, or it is only a neighbour's job or hobby.
func (t *turn) unfit(p mind.Point) bool {
	c := p.Act.Claim
	if at := t.attending(); at != nil && at.Claim.SameMatter(*c) {
		return true
	}
	return p.Motive != mind.Message && (t.told(*c) || t.aired(c, t.me) || c.Secret && len(t.Others) > 0 || gist.Personal(*c) && c.Subject().Proper())
}

// makePoint words a point, and puts its act in the line unchanged.
func (t *turn) makePoint(p mind.Point) bool {
	w := &t.w.Point
	switch p.Motive {
	case mind.Introduce:
		if t.Persona.Voice != mind.Formal && t.me.Proper() && t.chance(70) {
			return t.do(p.Act, t.w.Greet.Introduce, t.me.First())
		}
		return t.do(p.Act, t.w.Greet.Introduce, string(t.me))
	case mind.Reproach:
		return t.do(p.Act, w.Reproach, t.retell(p.Detail))
	case mind.Remark:
		return t.do(p.Act, w.Oddity, p.Detail)
	case mind.Apologise:
		return t.do(p.Act, w.Apologise, t.retell(p.Detail))
	case mind.CallOff:
		return t.callOff(p.Act)
	case mind.Hosting, mind.Recruit, mind.Bring, mind.Befriend:
		return p.Act.Proposal != nil && t.propose(p.Motive, p.Act)
	case mind.Message, mind.Announce, mind.Gossip, mind.Correct:
		return t.bringNews(p.Motive, p.Act)
	}
	return false
}

func (t *turn) callOff(act social.Act) bool {
	var what string
	if act.Proposal != nil {
		what = t.retell(gist.Occasion(*act.Proposal))
	}
	if !t.do(act, t.w.Point.CallOff, what) && !t.do(act, t.w.Point.CallOffPlans) {
		return false
	}
	if act.Reason != nil {
		t.state(t.retell(act.Reason.Text))
	}
	return true
}

func (t *turn) propose(motive mind.Motive, act social.Act) bool {
	w, p := &t.w.Point, act.Proposal
	where := t.whereWhen(p.Place, p.Start)
	if p.Claim == nil || p.Claim.Title == "" {
		return t.do(act, w.Befriend, p.What, where) || t.do(act, w.Meet, where)
	}
	if motive != mind.Recruit && t.aired(p.Claim, t.me) { // the particulars have just been given
		return t.do(act, w.ComeThen)
	}
	title := p.Claim.Title
	switch motive {
	case mind.Recruit:
		if t.cameUp(where) {
			where = ""
		}
		return t.do(act, w.Recruit, title, where)
	case mind.Hosting:
		return t.do(act, w.Hosting, english.Indefinite(title), where)
	default:
		return t.do(act, w.Bring, t.host(*p.Claim), english.Indefinite(title), where) ||
			t.do(act, w.BringAlong, english.Indefinite(title), where)
	}
}

func (t *turn) bringNews(motive mind.Motive, act social.Act) bool {
	w := &t.w.Point
	source := t.acquaintance(act.Source)
	if act.Claim == nil {
		return motive == mind.Message && t.do(act, w.Wanted, t.name(act.Source))
	}
	c := *act.Claim
	clause := t.clause(c)
	switch {
	case motive == mind.Message:
		return t.do(act, w.Message, clause, source)
	case motive == mind.Correct && c.Negated:
		return t.do(act, w.Correct, clause)
	case motive == mind.Correct:
		return t.do(act, w.Refute, clause)
	case c.Secret:
		return t.do(act, w.Confide, clause)
	case motive == mind.Announce && c.Frame == social.Candidacy:
		return t.do(act, w.Campaign, clause)
	case motive == mind.Announce:
		return t.do(act, w.Announce, clause)
	case c.Subject() == t.To.Name:
		return t.do(act, w.AboutYou, clause, source)
	case act.Source == "":
		return t.do(act, w.Witness, clause)
	case act.Source == c.Subject() && source != "":
		return t.do(act, w.FirstHand, clause)
	}
	return t.do(act, w.Gossip, source, clause) || t.do(act, w.Hearsay, clause)
}
