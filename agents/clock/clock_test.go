package clock_test

import (
	"testing"

	"pgregory.net/rapid"

	"ville/agents/clock"
)

func TestTimesAreReadAsPeopleTypeThem(t *testing.T) {
	now := clock.Date(2023, 2, 13, 10, 0)
	for text, want := range map[string]string{
		"2023-02-14T17:00:00": "2023-02-14T17:00:00",
		"2023-02-14 5pm":      "2023-02-14T17:00:00",
		"17:00":               "2023-02-13T17:00:00",
		" 5.30 P.M. ":         "2023-02-13T17:30:00",
		"9am":                 "2023-02-14T09:00:00",
		"today 9am":           "2023-02-13T09:00:00",
		"Tomorrow at noon":    "2023-02-14T12:00:00",
		"11am tomorrow":       "2023-02-14T11:00:00",
		"12am":                "2023-02-14T00:00:00",
	} {
		if got, err := clock.Parse(text, now); err != nil || got.String() != want {
			t.Errorf("%q is %v (%v), want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "5", "25:00", "13pm", "17:60", "2023-02-30T10:00:00", "soon"} {
		if got, err := clock.Parse(text, now); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestAStretchHasTwoClearEnds(t *testing.T) {
	for _, text := range []string{"22:00-06:30", "10pm to 6.30am", "22:00:15 – 06:30", "10 PM until 6:30"} {
		want := clock.Stretch{From: 22 * clock.Hour, To: 6*clock.Hour + 30*clock.Minute}
		if got, err := clock.ParseStretch(text); err != nil || got != want {
			t.Errorf("%q is %v (%v), want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"9-5", "9am-5", "9am", "9am-", "9am-1pm-5pm"} {
		if got, err := clock.ParseStretch(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestABareNumberIsSteps(t *testing.T) {
	for text, want := range map[string]clock.Span{"360": clock.Hour, "90m": 90 * clock.Minute, "2d6h": 54 * clock.Hour, "1h 30m": 90 * clock.Minute} {
		if got, err := clock.ParseSpan(text); err != nil || got != want {
			t.Errorf("%q is %d (%v), want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "-5", "-1h", "a while", "99999999999999999999"} {
		if _, err := clock.ParseSpan(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestEveryTimeSurvivesItsTextAndLiesInItsDay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		at := clock.Time(rapid.Int64Range(-5e9, 5e9).Filter(func(n int64) bool { return n != 0 }).Draw(t, "time"))
		var back clock.Time
		if err := back.UnmarshalText([]byte(at.String())); err != nil || back != at {
			t.Fatalf("%v came back as %v (%v)", at, back, err)
		}
		if start := at.DayStart(); start > at || at.Sub(start) >= clock.Day || start.OfDay() != clock.DayBreak {
			t.Fatalf("the day of %v starts at %v", at, start)
		}
	})
}
