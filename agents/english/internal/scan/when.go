package scan

import (
	"cmp"

	"ville/agents/clock"
	"ville/maps/town"
)

// Typical hours of the parts of the day.
const (
	Morning   = 9 * clock.Hour
	Afternoon = 15 * clock.Hour
	Evening   = 19 * clock.Hour
	Night     = 21 * clock.Hour
)

const (
	halfDay = 12 * clock.Hour
	week    = 7 * clock.Day
	// Unless something says otherwise, an hour before this is after noon.
	earliestMorning = 7*clock.Hour + 30*clock.Minute
)

// When is as much of a time as was said.
type When struct {
	Day        clock.Time // midnight
	Part       clock.Span // the typical hour of the part of the day that was named
	Exact      clock.Time // "in an hour"
	Now        bool
	Lead       string // the preposition before it
	weekday    bool   // Day is the next day of that name, and could be the last
	start, end dial
}

// dial is a reading of the clock. Unless it is sure, it may be twelve hours later.
type dial struct {
	set, sure bool
	ofDay     clock.Span
}

// Timed reports whether an hour was said.
func (w When) Timed() bool { return w.start.set || w.Exact != 0 }

// Or is w with its gaps filled from other.
func (w When) Or(other When) When {
	if w.Day == 0 {
		w.Day, w.weekday = other.Day, other.weekday
	}
	if !w.Timed() {
		w.start, w.Exact = other.start, other.Exact
	}
	w.end, w.Part, w.Now = cmp.Or(w.end, other.end), cmp.Or(w.Part, other.Part), w.Now || other.Now
	return w
}

// Lean is what the rest of the talk suggests about a time.
type Lean struct {
	Past bool
	Day  clock.Time // the day under discussion
	Part clock.Span // as When.Part: dinner is in the evening
	Open town.Hours // of the place
}

// Resolve is the moment meant and its end, if they were said; otherwise the
// day, if that was.
func (w When) Resolve(now clock.Time, lean Lean) (start, end, day clock.Time) {
	day = w.Day
	if w.weekday && lean.Past && day > now {
		day = day.Add(-week)
	}
	switch {
	case w.Exact != 0:
		start = w.Exact
	case w.start.set:
		start = w.moment(cmp.Or(day, lean.Day), now, lean)
	case w.Now && day == 0:
		start = now
	default:
		return 0, 0, day
	}
	if w.end.set {
		step := halfDay
		if w.end.sure {
			step = clock.Day
		}
		for end = start.Midnight().Add(w.end.ofDay); end <= start; {
			end = end.Add(step)
		}
	}
	return start, end, 0
}

func (w When) moment(day, now clock.Time, lean Lean) clock.Time {
	base := cmp.Or(day, now.Midnight())
	t := base.Add(w.start.ofDay)
	if !w.start.sure {
		t = base.Add(w.hourOn(base, now, lean))
	}
	switch {
	case w.weekday && t < now && !lean.Past:
		return t.Add(week)
	case day == 0 && t < now && !lean.Past:
		return t.Add(clock.Day)
	case day == 0 && t > now && lean.Past:
		return t.Add(-clock.Day)
	}
	return t
}

// hourOn chooses between the two moments that a bare hour could be.
func (w When) hourOn(day, now clock.Time, lean Lean) clock.Span {
	early := w.start.ofDay % halfDay
	late := early + halfDay
	open := func(ofDay clock.Span) bool { return lean.Open.Includes(int(ofDay / clock.Minute)) }
	switch part := cmp.Or(w.Part, lean.Part); {
	case w.Part == Night && early < clock.DayBreak:
		return early + clock.Day
	case part != 0 && max(part-early, early-part) < max(part-late, late-part):
		return early
	case part != 0:
		return late
	case lean.Past && day.Add(late) > now && day.Add(early) <= now && early > clock.DayBreak:
		return early
	case early < earliestMorning, !open(early) && open(late):
		return late
	case !lean.Past && day.Add(early) <= now && day.Add(late) > now:
		return late
	}
	return early
}
