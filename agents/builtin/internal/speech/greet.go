package speech

import (
	"slices"

	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/social"
)

// open greets and makes introductions, in the speaker's first line only.
func (t *turn) open() {
	w := &t.w.Greet
	if t.mine.Speaker != "" || t.last.Has(social.Insult) || t.last.Has(social.Leave) {
		return
	}
	if t.ToPlayer && t.last.Speaker != "" && !t.last.Has(social.Greet) {
		return // they came straight to the point
	}
	greet := social.Act{Kind: social.Greet}
	introduction := slices.IndexFunc(t.Agenda, func(p mind.Point) bool { return p.Motive == mind.Introduce })
	switch since := t.Now.Sub(t.tie.LastTalk); {
	case t.givenName() != "":
		t.do(greet, w.Pleased, t.givenName())
	case len(t.Lines) > 1 && len(t.Others) > 0 && !t.ToPlayer:
		t.do(greet, w.Join)
	case !t.To.Known || introduction >= 0:
		t.do(greet, w.Stranger, t.daypart(t.Now))
	case t.tie.LastTalk != 0 && since < 5*clock.Hour:
		t.do(greet, w.Again)
	default:
		t.do(greet, w.Hello, t.daypart(t.Now))
	}
	if introduction >= 0 && !t.askedWho() {
		t.makePoint(t.Agenda[introduction])
	}
}

// askedWho reports whether the answer to the last line will be an introduction anyway.
func (t *turn) askedWho() bool {
	return slices.ContainsFunc(t.last.Acts, func(act social.Act) bool {
		return act.Question != nil && act.Question.Topic == social.AskWho && act.Question.Person == t.me
	})
}

// givenName is the name that the last speaker has just introduced themselves by.
func (t *turn) givenName() string {
	if !t.ToPlayer && (t.tie.Talks > 0 || t.tie.Relation != "") {
		return "" // it was for someone else
	}
	for _, act := range t.last.Acts {
		if act.Kind == social.Greet && social.Name(act.Name).Proper() {
			t.pick.You = ""
			return social.Name(act.Name).First()
		}
	}
	return ""
}

// greeted answers a greeting that open has not.
func (t *turn) greeted() {
	switch {
	case t.has(social.Greet):
	case t.Interview:
		t.say(t.w.Greet.Stranger, t.daypart(t.Now))
	case t.givenName() != "":
		if t.line.Text == "" && (t.ToPlayer || len(t.last.Acts) <= 2) {
			t.say(t.w.Greet.Pleased, t.givenName())
		}
	case t.ToPlayer && len(t.last.Acts) == 1 && len(t.Lines) > 2:
		t.say(t.w.Greet.StillHere)
	}
}
