// Package clock is game time: whole seconds, with no zone and no wall clock.
package clock

import (
	"fmt"
	"time"
)

// Time is a moment, in seconds since 1970. The zero value means "not set".
type Time int64

// Span is a length of game time, in seconds.
type Span int64

// Common spans. Step is the tick of the simulation.
const (
	Second Span = 1
	Step        = 10 * Second
	Minute      = 60 * Second
	Hour        = 60 * Minute
	Day         = 24 * Hour
)

// DayBreak is when one day's plan hands over to the next. It is not midnight,
// because some people are still up then.
const DayBreak = 4 * Hour

const layout = "2006-01-02T15:04:05"

// Date is the given minute of the given day.
func Date(year int, month time.Month, day, hour, minute int) Time {
	return Time(time.Date(year, month, day, hour, minute, 0, 0, time.UTC).Unix())
}

// Add is the moment s after t.
func (t Time) Add(s Span) Time { return t + Time(s) }

// Sub is the span from u to t.
func (t Time) Sub(u Time) Span { return Span(t - u) }

// OfDay is the span since midnight.
func (t Time) OfDay() Span { return (Span(t)%Day + Day) % Day }

// MinuteOfDay is the number of whole minutes since midnight.
func (t Time) MinuteOfDay() int { return int(t.OfDay() / Minute) }

// Midnight is the start of t's calendar day.
func (t Time) Midnight() Time { return t.Add(-t.OfDay()) }

// DayStart is the last DayBreak at or before t.
func (t Time) DayStart() Time { return t.Add(-DayBreak).Midnight().Add(DayBreak) }

// Next is the first multiple of beat after t.
func (t Time) Next(beat Span) Time { return t.Add(beat - t.OfDay()%beat) }

// Calendar gives t to the standard library, for weekdays and formatting.
func (t Time) Calendar() time.Time { return time.Unix(int64(t), 0).UTC() }

// Clock is the time of day, as "17:00".
func (t Time) Clock() string { return t.Calendar().Format("15:04") }

// Clock is the time of day that long after midnight, as "17:00".
func (s Span) Clock() string { return Time(s).Clock() }

// String is the public form, "2023-02-14T17:00:00", or "" when t is not set.
func (t Time) String() string {
	if t == 0 {
		return ""
	}
	return t.Calendar().Format(layout)
}

// MarshalText writes the form of String.
func (t Time) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the form of String.
func (t *Time) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*t = 0
		return nil
	}
	parsed, err := time.Parse(layout, string(text))
	if err != nil {
		return fmt.Errorf("%q is not a time like 2023-02-14T17:00:00", text)
	}
	*t = Time(parsed.Unix())
	return nil
}
