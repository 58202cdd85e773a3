package speech

import (
	"cmp"
	"slices"
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/plan"
	"ville/agents/social"
)

// doings answers what someone did, does or will do.
func (t *turn) doings(q social.Question) bool {
	switch {
	case !t.ofSelf(q):
		return t.othersDoings(q)
	case q.Topic == social.AskFinished:
		return t.finished(cmp.Or(q.Time, t.Now))
	case q.Time != 0 && !t.w.Idiom.Hour.In(t.last.Text) && t.partOfDay(q.Time, q.Past):
		return true
	case q.Time != 0 && max(q.Time.Sub(t.Now), t.Now.Sub(q.Time)) > 5*clock.Minute:
		return t.doingAt(q.Time)
	case q.Time == 0 && len(t.terms(q.Words)) > 0 && (t.didLately(q.Words) || t.polar()):
		return t.line.Text != "" && t.has(social.Tell) || t.sayNo(t.w.Doings.NotLately)
	case q.Time == 0 && (q.Day != 0 || q.Past):
		return t.day(cmp.Or(q.Day, t.Now.DayStart().Midnight()), q.Past)
	}
	if t.Doing.Place.Sector() != t.At.Sector() && t.say(t.w.Doings.OnMyWay, t.destination(t.Doing.Place)) {
		return true
	}
	if !t.say(t.w.Doings.Now, t.busy()) {
		return t.say(t.w.Doings.Talking)
	}
	if t.Interview || t.chance(30) {
		why := t.retell(t.Doing.Why) // it was thought of somewhere else
		if rest, elsewhere := strings.CutSuffix(why, " "+t.pick.Words(t.w.Word.There)); elsewhere {
			why = rest + " " + t.pick.Words(t.w.Word.Here)
		}
		t.state(why)
	}
	return true
}

// busy is what the speaker was doing when the talk began, or "" if that was nothing but talk.
func (t *turn) busy() string {
	if t.together(t.Doing) {
		return ""
	}
	if !t.w.Cue.Talking.In(t.Doing.Doing) {
		return t.Doing.Doing
	}
	if e, planned := t.Plan.At(t.Now); planned && !t.w.Cue.Talking.In(e.Doing) && !t.together(e) {
		return e.Doing
	}
	return ""
}

func (t *turn) didLately(text string) bool {
	terms := t.terms(text)
	for _, e := range slices.Backward(t.Done) {
		if terms.Most(e.Doing) && !t.w.Cue.Talking.In(e.Doing) {
			return t.yes() && t.do(social.Act{Kind: social.Tell}, t.w.Tell.Did, e.Doing, t.ago(e.Start), t.elsewhere(e.Place))
		}
	}
	return false
}

func (t *turn) doingAt(moment clock.Time) bool {
	w, when := &t.w.Doings, t.when(moment)
	if e, found := t.Done.At(moment); found {
		return t.say(w.Was, when, e.Doing, t.away(e))
	}
	e, planned := t.Plan.At(moment)
	switch {
	case planned && moment < t.Now:
		return t.say(w.WasToBe, when, e.Doing)
	case planned:
		t.say(w.WillBe, when, e.Doing, t.away(e))
		if t.Interview {
			t.state(t.retell(e.Why))
		}
		return true
	}
	for _, p := range t.Promises {
		if p.Status == social.Accepted && p.Start <= moment && moment < max(p.End, p.Start.Add(clock.Hour)) {
			return t.tellPromise(p)
		}
	}
	if m := t.recall(func(m *memory.Record) bool {
		return m.Origin == memory.Did && m.Time <= moment && moment.Sub(m.Time) < 30*clock.Minute
	}); m != nil {
		return t.recount(m)
	}
	t.say(either(moment < t.Now, w.Forgot, w.NoPlan))
	return t.usually(moment)
}

// away says where an entry takes place, unless that is home or its wording says so.
func (t *turn) away(e plan.Entry) string {
	if e.Place.Sector() == t.Persona.Home.Sector() || gist.TermsOf(string(e.Place.Sector())).Hits(e.Doing) > 0 {
		return ""
	}
	return t.elsewhere(e.Place)
}

// usually falls back on routine.
func (t *turn) usually(moment clock.Time) bool {
	r := t.Persona.Routine
	if r.Asleep(moment) {
		return t.say(t.w.Doings.UsuallyAsleep)
	}
	h, found := r.HabitAt(moment)
	return found && t.say(t.w.Doings.Usually, h.Doing)
}

// finished names the last thing to end by that moment, and what is under way then.
func (t *turn) finished(moment clock.Time) bool {
	w, entries := &t.w.Doings, t.Plan
	if moment <= t.Now && len(t.Done) > 0 {
		entries = t.Done
	}
	during, _ := entries.At(moment)
	for _, e := range slices.Backward(entries) {
		if e.End > moment || e.Doing == during.Doing || moment > entries.End().Add(clock.Hour) {
			continue
		}
		when := t.when(moment)
		if moment.Sub(e.End) > 45*clock.Minute && during.Doing != "" {
			return t.say(either(moment > t.Now, w.WillStillBe, w.WasStill), when, during.Doing)
		}
		if e.Purpose == plan.Work { // the work itself goes on another day
			e.Doing = t.pick.Words(t.w.Word.Spell, e.Doing)
		}
		return t.say(either(moment > t.Now, w.WillHaveFinished, w.HadFinished), when, e.Doing, during.Doing)
	}
	return t.doingAt(moment)
}

func (t *turn) othersDoings(q social.Question) bool {
	who := q.Person
	if q.Time > t.Now || q.Day > t.Now {
		for _, p := range t.Promises {
			if p.Status == social.Accepted && p.With == who && p.Start > t.Now {
				return t.say(t.w.Doings.NotTheirKeeper) && t.tellPromise(p)
			}
		}
		for _, b := range t.beliefsOf(who) {
			if b.Claim.Start > t.Now {
				return t.tell(b)
			}
		}
		return false
	}
	return !q.Past && t.here(who) || t.sighting(who)
}
