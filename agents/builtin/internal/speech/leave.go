package speech

import (
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/social"
)

// leavingTime is how far ahead in the plan a speaker looks for where they are off to.
const leavingTime = 15 * clock.Minute

// leave ends the talk, looking ahead to a meeting if there is one.
func (t *turn) leave() {
	w, act := &t.w.Leave, social.Act{Kind: social.Leave}
	if t.has(social.Leave) {
		return
	}
	t.limit = mind.MaxSpeech - 40
	if soon, _ := t.Plan.At(t.Now.Add(leavingTime)); !t.ToPlayer && t.together(soon) { // the talk ends, but nobody goes
		t.do(act, w.Together)
		return
	}
	if !t.last.Has(social.Leave) && t.length() < roomy {
		t.excuse()
	}
	if t.attending() != nil {
		t.do(act, w.Enjoy)
		return
	}
	for _, p := range t.Promises {
		if p.Status == social.Accepted && p.With == t.To.Name && p.Start > t.Now && !t.has(social.Accept) &&
			t.do(act, w.Until, t.retell(gist.Occasion(p.Proposal))) {
			return
		}
	}
	t.do(act, either(t.last.Has(social.Leave) && t.last.Speaker == t.To.Name, w.Reply, w.Bye))
}

// excuse says why the speaker must go: to resume something here, or to start something elsewhere.
func (t *turn) excuse() {
	w := &t.w.Leave
	next, _ := t.Plan.At(t.Now.Add(leavingTime))
	begun, here := next.Start <= t.Now, next.Place.Sector() == t.At.Sector()
	switch {
	case t.attending() != nil:
		t.say(w.Mingle)
	case !strings.HasSuffix(firstWord(next.Doing), "ing") || t.saidToday(next.Doing) || t.chance(35):
		t.say(w.Excuse)
	case begun && here:
		t.say(w.BackTo, next.Doing)
	case !here && t.say(w.OffTo, t.destination(next.Place)):
	default:
		t.say(w.Excuse)
	}
}
