package english

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"ville/agents/clock"
)

const (
	dateLayout    = "2 January 2006"
	dayLayout     = "2 January"
	daysInWeek    = 7
	noon          = 12 * clock.Hour
	eveningStarts = 17 * clock.Hour
	nightStarts   = 20 * clock.Hour
)

// When is a moment as it would be said at now: "tomorrow at 5pm", "this
// morning at 8:30". With no now it is "on 14 February at 17:00". It is empty
// if t is not set.
func When(t, now clock.Time) string {
	switch {
	case t == 0:
		return ""
	case now == 0:
		return "on " + t.Calendar().Format(dayLayout) + " at " + t.Clock()
	case t.OfDay() == 0 && daysFrom(now, t) == 1:
		return "tonight at midnight"
	case t.OfDay() == 0:
		return day(t.Add(-clock.Day), now) + " at midnight"
	case daysFrom(now, t) == 0 && t.OfDay() != noon:
		return partOfDay(partName(t.OfDay()), t, now) + " at " + strings.TrimRight(hour(t), "apm")
	}
	return day(t, now) + " at " + hour(t)
}

func daysFrom(now, t clock.Time) int { return int(t.Midnight().Sub(now.Midnight()) / clock.Day) }

func day(t, now clock.Time) string {
	switch n := daysFrom(now, t); {
	case n == 0:
		return "today"
	case n == 1:
		return "tomorrow"
	case n == -1:
		return "yesterday"
	case n > 0 && n < daysInWeek:
		return "on " + t.Calendar().Weekday().String()
	case n < 0 && n > -daysInWeek:
		return "last " + t.Calendar().Weekday().String()
	case t.Calendar().Year() != now.Calendar().Year():
		return "on " + t.Calendar().Format(dateLayout)
	}
	return "on " + t.Calendar().Format(dayLayout)
}

func partName(ofDay clock.Span) string {
	switch {
	case ofDay < noon:
		return "morning"
	case ofDay < eveningStarts:
		return "afternoon"
	case ofDay < nightStarts:
		return "evening"
	}
	return "night"
}

func partOfDay(part string, t, now clock.Time) string {
	switch n := daysFrom(now, t); {
	case n == 0 && part == "night":
		return "tonight"
	case n == 0:
		return "this " + part
	case n == -1 && part == "night":
		return "last night"
	case n > -daysInWeek && n < daysInWeek:
		return day(t, now) + " " + part
	}
	return "on the " + part + " of " + strings.TrimPrefix(day(t, now), "on ")
}

func hour(t clock.Time) string {
	switch {
	case t.OfDay() == 0:
		return "midnight"
	case t.OfDay() == noon:
		return "noon"
	case t.Calendar().Minute() == 0:
		return t.Calendar().Format("3pm")
	}
	return t.Calendar().Format("3:04pm")
}

// writtenDate is a date as claims hold it.
var writtenDate = regexp.MustCompile(`\b(on )?(?:the (morning|afternoon|evening|night) of )?` +
	`(\d{1,2} (?:January|February|March|April|May|June|July|August|September|October|November|December))( \d{4})?` +
	`(?:,? (at|from) (\d\d?:\d\d)(?: (?:to|until) (\d\d?:\d\d))?)?\b`)

// SpokenDates rewrites the absolute dates in text as they would be said at now.
func SpokenDates(text string, now clock.Time) string {
	return writtenDate.ReplaceAllStringFunc(text, func(written string) string {
		m := writtenDate.FindStringSubmatch(written)
		on, part, date, year, link, from, to := m[1], m[2], m[3], m[4], m[5], m[6], m[7]
		if year == "" {
			year = " " + strconv.Itoa(now.Calendar().Year())
		}
		parsed, err := time.Parse(dateLayout, date+year)
		if err != nil {
			return written
		}
		midnight := clock.Time(parsed.Unix())
		start, startErr := clock.ParseOfDay(from)
		end, endErr := clock.ParseOfDay(to)
		spoken := day(midnight, now)
		switch {
		case startErr == nil && endErr == nil:
			spoken += " from " + hour(midnight.Add(start)) + " to " + hour(midnight.Add(end))
		case startErr == nil && link == "from":
			spoken += " from " + hour(midnight.Add(start))
		case startErr == nil:
			spoken = When(midnight.Add(start), now)
		case part != "":
			spoken = partOfDay(part, midnight, now)
		}
		if on == "" {
			return strings.TrimPrefix(spoken, "on ")
		}
		return spoken
	})
}
