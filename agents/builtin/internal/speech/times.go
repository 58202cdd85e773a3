package speech

import (
	"strings"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/maps/town"
)

func (t *turn) when(moment clock.Time) string {
	if moment == 0 {
		return ""
	}
	return english.When(moment, t.Now)
}

// whereWhen is "at the bakery tomorrow at 5pm", with whichever half is known.
func (t *turn) whereWhen(place town.Address, moment clock.Time) string {
	if place == "" {
		return t.when(moment)
	}
	return strings.TrimSpace(english.At(place, t.view) + " " + t.when(moment))
}

// ago places a past moment as loosely as people do.
func (t *turn) ago(moment clock.Time) string {
	w := &t.w.Time
	days := t.Now.DayStart().Sub(moment.DayStart()) / clock.Day
	switch {
	case t.Now.Sub(moment) < 10*clock.Minute:
		return t.pick.Words(w.JustNow)
	case days == 0:
		return t.pick.Words(w.Today, t.daypart(moment))
	case days == 1:
		return t.pick.Words(w.Yesterday, t.daypart(moment))
	case days < 7:
		return t.pick.Words(w.Weekday, moment.Calendar().Weekday().String())
	}
	return t.pick.Words(w.LongAgo, moment.Calendar().Format("2 January"))
}

func (t *turn) daypart(moment clock.Time) string {
	switch since := moment.OfDay(); {
	case since >= clock.DayBreak && since < 12*clock.Hour:
		return t.pick.Words(t.w.Time.Morning)
	case since >= 12*clock.Hour && since < 18*clock.Hour:
		return t.pick.Words(t.w.Time.Afternoon)
	}
	return t.pick.Words(t.w.Time.Evening)
}

// hour is a time of day, as "5pm" or "8:30am".
func hour(sinceMidnight clock.Span) string {
	return strings.Replace(clock.Time(sinceMidnight).Calendar().Format("3:04pm"), ":00", "", 1)
}

// roughly is the quarter of an hour at or after a moment, as people put their own plans.
func roughly(moment clock.Time) clock.Time { return (moment - 1).Next(15 * clock.Minute) }
