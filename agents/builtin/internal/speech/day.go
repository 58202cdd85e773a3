package speech

import (
	"cmp"
	"slices"

	"ville/agents/clock"
	"ville/agents/plan"
	"ville/agents/social"
)

// day outlines what is done, or what is left, of the day that begins at that midnight.
func (t *turn) day(midnight clock.Time, past bool) bool {
	w := &t.w.Doings
	from, to := midnight.Add(clock.DayBreak), midnight.Add(clock.Day+clock.DayBreak)
	most := 2
	if t.Interview {
		most = 4
	}
	if past || to <= t.Now {
		var doings []string
		for _, e := range t.highlights(t.lived(from, min(to, t.Now)), most) {
			doings = append(doings, e.Doing)
		}
		return t.say(either(to <= t.Now, w.DayWas, w.DaySoFar), list(doings)) || t.sayNo(w.Forgot)
	}
	if t.say(w.DayAhead, t.outline(t.highlights(t.habitual(t.Plan.Between(max(from, t.Now), to)), most))) {
		return true
	}
	for _, p := range t.Promises {
		if p.Status == social.Accepted && p.Start >= from && p.Start < to {
			return t.tellPromise(p)
		}
	}
	t.say(w.NoPlan)
	for _, h := range t.Persona.Routine.Habits {
		if h.Duty && h.Days.Includes(from) {
			return t.say(t.w.Me.Habit, h.Doing, hour(h.From), hour(h.To))
		}
	}
	return false
}

// endOf is when the run of like blocks that e begins is over.
func (t *turn) endOf(e plan.Entry) clock.Time {
	if h, _ := t.Persona.Routine.HabitAt(e.Start); h.Duty && h.Doing == e.Doing { // a meal does not end a shift
		return e.Start.DayStart().Midnight().Add(h.To)
	}
	for {
		next, found := t.Plan.At(e.End)
		if !found || next.Doing != e.Doing && (e.Activity == "" || next.Activity != e.Activity) {
			return e.End
		}
		e = next
	}
}

func notable(e plan.Entry) bool {
	return e.Promise != 0 || e.Purpose == plan.Work || e.Purpose == plan.Leisure || e.Purpose == plan.Company
}

// highlights is the n entries most worth telling, in order: promises, then the longest work and pastimes.
func (t *turn) highlights(entries plan.Plan, n int) plan.Plan {
	var distinct plan.Plan
	worth := map[string]clock.Span{}
	for _, e := range entries {
		if e.Purpose == plan.Sleep || t.together(e) || t.w.Cue.Talking.In(e.Doing) && e.Promise == 0 {
			continue
		}
		if worth[e.Doing] == 0 {
			// Of getting ready for a gathering and holding it, only the second is worth telling.
			distinct = slices.DeleteFunc(distinct, func(old plan.Entry) bool { return e.Promise != 0 && old.Promise == e.Promise })
			distinct = append(distinct, e)
		}
		worth[e.Doing] += e.End.Sub(e.Start) + 1
		if notable(e) {
			worth[e.Doing] += 4 * e.End.Sub(e.Start)
		}
		if e.Promise != 0 {
			worth[e.Doing] += 2 * clock.Day
		}
	}
	slices.SortStableFunc(distinct, func(a, b plan.Entry) int { return cmp.Compare(worth[b.Doing], worth[a.Doing]) })
	distinct = distinct[:min(n, len(distinct))]
	slices.SortFunc(distinct, func(a, b plan.Entry) int { return cmp.Compare(a.Start, b.Start) })
	return distinct
}

// lived is what the speaker did between two moments, with each action under the name of its block.
func (t *turn) lived(from, to clock.Time) plan.Plan {
	done := slices.Clone(t.Done.Between(from, to))
	for i, e := range done {
		if block, planned := t.Plan.At(e.Start); planned && e.Activity != "" && block.Activity == e.Activity {
			done[i].Doing = block.Doing
		}
	}
	return t.habitual(done)
}

// habitual gives the entries of a habit its name, so that a shift is told as one thing.
func (t *turn) habitual(entries plan.Plan) plan.Plan {
	entries = slices.Clone(entries)
	for i, e := range entries {
		if h, _ := t.Persona.Routine.HabitAt(e.Start); h.Doing != "" && e.Activity != "" && h.Activity == e.Activity {
			entries[i].Doing = h.Doing
		}
	}
	return entries
}

// outline words up to two things to come as people do, by the part of the day. A promise has its hour.
func (t *turn) outline(entries plan.Plan) string {
	w := &t.w.Doings
	var doings []string
	for i, e := range entries {
		part := t.pick.Words(either(e.Start.DayStart() == t.Now.DayStart(), t.w.Time.Today, t.w.Time.Tomorrow), t.daypart(e.Start))
		switch {
		case e.Start <= t.Now:
			doings = append(doings, t.pick.Words(w.Until, e.Doing, hour(roughly(t.endOf(e)).OfDay())))
		case t.Interview || e.Promise != 0:
			doings = append(doings, t.pick.Words(w.From, e.Doing, hour(e.Start.OfDay())))
		case i == 0 && !t.w.Cue.Dated.In(e.Doing):
			doings = append(doings, t.pick.Words(w.Loosely, e.Doing, part))
		default:
			doings = append(doings, e.Doing)
		}
	}
	if len(doings) == 2 {
		return t.pick.Words(w.AndLater, doings...)
	}
	return list(doings)
}

// partOfDay sums up the hours around a moment, for "this morning" or "tonight".
func (t *turn) partOfDay(moment clock.Time, past bool) bool {
	entries, phrase, most := t.lived(moment.Add(-3*clock.Hour), moment.Add(3*clock.Hour)), t.w.Doings.Spent, 2
	if !past {
		entries, phrase, most = t.habitual(t.Plan.Between(max(t.Now, moment.Add(-2*clock.Hour)), moment.Add(2*clock.Hour))), t.w.Doings.DayAhead, 1
	}
	var doings []string
	for _, e := range t.highlights(entries, most) {
		doings = append(doings, e.Doing)
	}
	return t.say(phrase, list(doings))
}
