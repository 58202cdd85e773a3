package clock

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	timeOfDay = regexp.MustCompile(`^(\d{1,2})(?:[:.](\d\d)(?::(\d\d))?)? ?(?:([ap])\.?m\.?)?$`)
	dated     = regexp.MustCompile(`^(\d{4}-\d\d-\d\d)(?:[t ](.+))?$`)
	days      = regexp.MustCompile(`^(\d{1,5})d(.*)$`)
	dash      = regexp.MustCompile(`(?i)\s*(?:[-–—]|\bto\b|\buntil\b)\s*`)
)

// ParseOfDay reads "17:00", "5pm", "5.30 p.m.", "noon" or "midnight" as the
// span since midnight. A bare "5" is refused, since it could be either half of
// the day.
func ParseOfDay(text string) (Span, error) {
	clean := tidy(text)
	switch clean {
	case "noon", "midday":
		return 12 * Hour, nil
	case "midnight", "24:00":
		return 0, nil
	}
	bad := fmt.Errorf("%q is not a time of day; write it like 17:00 or 5pm", text)
	m := timeOfDay.FindStringSubmatch(clean)
	if m == nil || m[2] == "" && m[4] == "" {
		return 0, bad
	}
	hour, minute, second := number(m[1]), number(m[2]), number(m[3])
	if hour > 23 || minute > 59 || second > 59 || m[4] != "" && (hour < 1 || hour > 12) {
		return 0, bad
	}
	if m[4] != "" {
		hour %= 12
	}
	if m[4] == "p" {
		hour += 12
	}
	return hour*Hour + minute*Minute + second, nil
}

// Ends splits a range such as "Monday to Friday" or "9am-5pm".
func Ends(text string) []string { return dash.Split(text, -1) }

// ParseMinute is [ParseOfDay] without the seconds.
func ParseMinute(text string) (Span, error) {
	span, err := ParseOfDay(text)
	return span - span%Minute, err
}

// Stretch is a part of the day, as spans since midnight. To is the lesser if it
// runs past midnight.
type Stretch struct{ From, To Span }

// ParseStretch reads "09:00-17:00" or "9am to 5pm", to the minute.
func ParseStretch(text string) (Stretch, error) {
	ends := Ends(text)
	if len(ends) != 2 || ends[0] == "" || ends[1] == "" {
		return Stretch{}, fmt.Errorf(`%q is not a stretch of the day; write it like "09:00-17:00" or "9am to 5pm"`, text)
	}
	from, fromErr := ParseMinute(ends[0])
	to, toErr := ParseMinute(ends[1])
	return Stretch{from, to}, cmp.Or(fromErr, toErr)
}

// Parse reads a full time, or one relative to now: "17:00" and "5pm" are the
// next such moment, and "today" or "tomorrow" may stand before them.
func Parse(text string, now Time) (Time, error) {
	bad := fmt.Errorf("%q is not a time; write it like 2023-02-14T17:00:00, 17:00, 5pm or tomorrow 9am", text)
	rest, day, fixed := tidy(text), now.Midnight(), true
	if m := dated.FindStringSubmatch(rest); m != nil {
		date, err := time.Parse(time.DateOnly, m[1])
		if err != nil {
			return 0, bad
		}
		if day, rest = Time(date.Unix()), m[2]; rest == "" {
			return day, nil
		}
	} else if strings.Contains(rest, "tomorrow") {
		day, rest = day.Add(Day), strings.Replace(rest, "tomorrow", "", 1)
	} else {
		fixed, rest = strings.Contains(rest, "today"), strings.Replace(rest, "today", "", 1)
	}
	span, err := ParseOfDay(strings.TrimPrefix(strings.TrimSpace(rest), "at "))
	if err != nil {
		return 0, bad
	}
	t := day.Add(span)
	if !fixed && t < now {
		t = t.Add(Day)
	}
	return t, nil
}

// ParseSpan reads a duration such as "90m", "48h" or "2d6h", or a bare number
// of steps.
func ParseSpan(text string) (Span, error) {
	bad := fmt.Errorf("%q is not a length of time; write it like 90m, 48h, 2d or a number of steps", text)
	rest := strings.ReplaceAll(tidy(text), " ", "")
	if steps, err := strconv.ParseUint(rest, 10, 31); err == nil {
		return Span(steps) * Step, nil
	}
	var span Span
	if m := days.FindStringSubmatch(rest); m != nil {
		if span, rest = number(m[1])*Day, m[2]; rest == "" {
			return span, nil
		}
	}
	d, err := time.ParseDuration(rest)
	if err != nil || d < 0 {
		return 0, bad
	}
	return span + Span(d/time.Second), nil
}

func tidy(text string) string { return strings.Join(strings.Fields(strings.ToLower(text)), " ") }

// number reads digits that a pattern has already matched; none is zero.
func number(digits string) Span {
	n, _ := strconv.Atoi(digits)
	return Span(n)
}
