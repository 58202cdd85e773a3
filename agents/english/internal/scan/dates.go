package scan

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"ville/agents/clock"
	"ville/agents/english/internal/grammar"
)

// findTimes replaces each phrase of time, with its preposition, by one token.
func findTimes(ts Tokens, in Setting) Tokens {
	return ts.rewrite(func(done Tokens, i int) (Tokens, int) {
		r := timeReader{Tokens: ts, now: in.Now, expected: in.ExpectsTime, afterTime: done.At(len(done)-1).Tag == Time}
		start := i
		for ts.In(start, grammar.TimeLead) && (start != i || !ts.Is(i-1, "how", "what") && !ts.Is(i, "like", "say")) {
			start++
		}
		if start >= len(ts) || ts[start].Tag != "" || ts.Is(start-1, "every", "each") ||
			ts.Is(i, "on") && ts.Is(i+1, "for", "at", "now", "today", "tonight", "tomorrow", "this", "in") {
			return nil, 0
		}
		for _, read := range [...]func(timeReader, int) (When, int){timeReader.relative, timeReader.date, timeReader.namedDay, timeReader.hours} {
			if when, end := read(r, start); end > 0 {
				if start > i {
					when.Lead = ts[i].Word
				}
				return Tokens{{Tag: Time, When: when, Parts: slices.Clone(ts[i:end]), Tight: ts[i].Tight}}, end
			}
		}
		return nil, 0
	})
}

// timeReader's methods each read one kind of phrase from a token on. They
// return where it ends, or 0.
type timeReader struct {
	Tokens
	now                 clock.Time
	expected, afterTime bool
}

func number(word string) (int, bool) {
	if digit(word) {
		n, err := strconv.Atoi(word)
		return n, err == nil && len(word) <= 4
	}
	if grammar.Is(word, grammar.Number) {
		return slices.Index(grammar.Number.Words(), word) + 1, true
	}
	if grammar.Is(word, grammar.Tens) {
		return (slices.Index(grammar.Tens.Words(), word) + 2) * 10, true
	}
	return 0, false
}

func (r timeReader) count(i int) (n, end int) {
	n, ok := number(r.Word(i))
	if !ok {
		return 0, 0
	}
	if units, ok := number(r.Word(i + 1)); ok && units < 10 && r.In(i, grammar.Tens) {
		return n + units, i + 2
	}
	return n, i + 1
}

// relative reads "now", "in an hour" and "ten minutes ago".
func (r timeReader) relative(i int) (When, int) {
	if r.Is(i, "now") {
		return When{Now: true}, i + 1
	}
	ahead := r.Is(i, "in")
	if ahead {
		i++
	}
	for ahead && r.Is(i, "about", "like", "around", "say") {
		i++
	}
	span, end := r.duration(i)
	if n, after := r.count(i); end == 0 && ahead && after > 0 && n%5 == 0 && n <= 60 && r.Edge(after) {
		span, end = clock.Span(n)*clock.Minute, after
	}
	switch {
	case end == 0:
		return When{}, 0
	case r.Is(end, "ago"):
		span, end = -span, end+1
	case r.Is(end, "from") && r.Is(end+1, "now"):
		end += 2
	case !ahead:
		return When{}, 0
	case r.Is(end, "time"):
		end++
	}
	if span%clock.Day == 0 {
		return When{Day: r.now.Midnight().Add(span)}, end
	}
	return When{Exact: r.now.Add(span)}, end
}

func (r timeReader) duration(i int) (clock.Span, int) {
	n, end := r.count(i)
	switch {
	case r.Is(i, "half") && r.Is(i+2, "hour"), r.Is(i+1, "half") && r.Is(i+2, "hour"):
		return clock.Hour / 2, i + 3
	case r.Is(i, "a") && r.Is(i+1, "couple"):
		if n, end = 2, i+2; r.Is(end, "of") {
			end++
		}
	case r.Is(i, "a") && r.Is(i+1, "few") && r.Is(i+2, "minutes"):
		n, end = 5, i+2
	case r.Is(i, "a", "an"):
		n, end = 1, i+1
	case end == 0:
		return 0, 0
	}
	var unit clock.Span
	switch strings.TrimSuffix(r.Word(end), "s") {
	case "minute", "min", "m":
		unit = clock.Minute
	case "hour", "hr", "h":
		unit = clock.Hour
	case "day":
		unit = clock.Day
	case "week":
		unit = week
	default:
		return 0, 0
	}
	if r.Is(end+1, "and") && r.Is(end+3, "half") {
		return clock.Span(n)*unit + unit/2, end + 4
	}
	return clock.Span(n) * unit, end + 1
}

func partOfDay(word string) clock.Span {
	switch word {
	case "morning":
		return Morning
	case "afternoon":
		return Afternoon
	case "evening":
		return Evening
	case "night":
		return Night
	}
	return 0
}

// namedDay reads "tomorrow", "next Friday" and "this evening".
func (r timeReader) namedDay(i int) (When, int) {
	today := r.now.Midnight()
	switch word := r.Word(i); {
	case word == "today":
		return When{Day: today}, i + 1
	case word == "tonight":
		return When{Day: today, Part: Night}, i + 1
	case word == "tomorrow":
		return When{Day: today.Add(clock.Day)}, i + 1
	case word == "after" && r.Is(i+1, "work"):
		return When{Part: Evening}, i + 2
	case word == "work" && r.Is(i-1, "after"):
		return When{Part: Evening}, i + 1
	case word == "yesterday":
		return When{Day: today.Add(-clock.Day)}, i + 1
	case word == "the" && r.Is(i+1, "day") && r.Is(i+2, "after") && r.Is(i+3, "tomorrow"):
		return When{Day: today.Add(2 * clock.Day)}, i + 4
	case word == "last" && r.Is(i+1, "night"):
		return When{Day: today.Add(-clock.Day), Part: Night}, i + 2
	case word == "this" && partOfDay(r.Word(i+1)) != 0:
		return When{Day: today, Part: partOfDay(r.Word(i + 1))}, i + 2
	case (word == "in" || word == "of" && r.afterTime) && r.Is(i+1, "the") && partOfDay(r.Word(i+2)) != 0:
		return When{Part: partOfDay(r.Word(i + 2))}, i + 3
	case partOfDay(word) != 0 && (r.afterTime || r.Is(i-1, "at")):
		return When{Part: partOfDay(word)}, i + 1
	case word == "this" && r.Is(i+1, "weekend"):
		return When{Day: r.next(time.Saturday)}, i + 2
	case r.Is(i, "this", "next", "last"):
		return r.weekday(i+1, word)
	}
	return r.weekday(i, "")
}

func (r timeReader) next(day time.Weekday) clock.Time {
	return r.now.Midnight().Add(clock.Span((day-r.now.Calendar().Weekday()+7)%7) * clock.Day)
}

func (r timeReader) weekday(i int, which string) (When, int) {
	// "Sat" and "sun" are days only where nothing else would do.
	short := r.Is(i-1, "on", "next") || digit(r.Word(i+1)) ||
		r.Is(i+1, "at", "night", "morning", "afternoon", "evening") && !r.Is(i-1, "i", "the", "we")
	n := slices.IndexFunc(grammar.Weekday.Words(), func(name string) bool { return r.Is(i, name) || short && r.Is(i, name[:3]) })
	if n < 0 || r.Is(i-1, "a") {
		return When{}, 0
	}
	day := r.next(time.Weekday(n))
	if date, end := r.date(i + 1); end > 0 {
		return date, end
	}
	switch {
	case which == "last":
		return When{Day: day.Add(-week)}, i + 1
	case which == "next" && day == r.now.Midnight():
		return When{Day: day.Add(week)}, i + 1
	}
	return When{Day: day, weekday: true}, i + 1
}

func (r timeReader) month(i int) time.Month {
	word := r.Word(i)
	return time.Month(1 + slices.IndexFunc(grammar.Month.Words(), func(name string) bool {
		return word == name || word == name[:3]
	}))
}

// dayOfMonth reads "14", "14th" or "the fourteenth".
func (r timeReader) dayOfMonth(i int) (day, end int, ordinal bool) {
	if r.Is(i, "the") {
		i++
	}
	if r.In(i, grammar.Ordinal) {
		return slices.Index(grammar.Ordinal.Words(), r.Word(i)) + 1, i + 1, true
	}
	day, ok := number(r.Word(i))
	switch {
	case !ok || !digit(r.Word(i)) || day < 1 || day > 31 || r.Is(i+1, "am", "pm"):
		return 0, 0, false
	case r.Is(i+1, "st", "nd", "rd", "th"):
		return day, i + 2, true
	}
	return day, i + 1, false
}

func (r timeReader) date(i int) (When, int) {
	if strings.ContainsAny(r.Word(i), "/-") && digit(r.Word(i)) {
		return r.numericDate(i)
	}
	if holiday := strings.Fields(holidayAt(r.Tokens, i)); len(holiday) > 0 {
		when, _ := timeReader{Tokens: spelt(holiday), now: r.now}.date(0)
		return when, i + slices.IndexFunc(r.Tokens[i:], func(t Token) bool { return t.Word == "day" }) + 1
	}
	if month := r.month(i); month > 0 {
		if day, end, _ := r.dayOfMonth(i + 1); end > 0 {
			return r.dated(month, day, end)
		}
	}
	day, end, ordinal := r.dayOfMonth(i)
	switch {
	case end == 0:
	case r.month(end) > 0 && (!r.Is(end, "may") || ordinal || r.Is(i-1, "on")):
		return r.dated(r.month(end), day, end+1)
	case r.Is(end, "of") && r.month(end+1) > 0:
		return r.dated(r.month(end+1), day, end+2)
	case ordinal && r.Is(i, "the") && (r.Edge(end) || r.Is(end, "at", "from", "around", "in")) && (digit(r.Word(i+1)) || r.Is(i-1, "on")):
		year, month, today := r.now.Calendar().Date()
		if day < today {
			month++
		}
		return When{Day: clock.Date(year, month, day, 0, 0)}, end
	}
	return When{}, 0
}

// holidayAt is the date of the feast in "on Christmas Day".
func holidayAt(ts Tokens, i int) string {
	if !ts.Is(i-1, "on") || !ts.Is(i+1, "day") && (!ts.Is(i+1, "'s") || !ts.Is(i+2, "day")) {
		return ""
	}
	feasts := grammar.Holiday.Words()
	if n := slices.Index(feasts, ts.Word(i)); n >= 0 && n%3 == 0 {
		return feasts[n+1] + " " + feasts[n+2]
	}
	return ""
}

// dated finishes a date. Without a year, it is the nearest such day.
func (r timeReader) dated(month time.Month, day, end int) (When, int) {
	at := end
	if r.Is(at, ",") {
		at++
	}
	date := clock.Date(r.now.Calendar().Year(), month, day, 0, 0)
	if year, _ := number(r.Word(at)); year > 1970 && year < 2200 {
		date, end = clock.Date(year, month, day, 0, 0), at+1
	} else if r.now.Sub(date) > 26*week {
		date = clock.Date(r.now.Calendar().Year()+1, month, day, 0, 0)
	} else if year > 1000 {
		return When{}, 0
	}
	if date.Calendar().Day() != day {
		return When{}, 0
	}
	return When{Day: date}, end
}

// numericDate reads "2023-02-14", "14/2" or "2/14"; of two readings, the nearer.
func (r timeReader) numericDate(i int) (When, int) {
	var best clock.Time
	distance := func(t clock.Time) clock.Span { return max(t.Sub(r.now), r.now.Sub(t)) }
	for _, layout := range [...]string{time.DateOnly, "2/1/2006", "1/2/2006", "2/1/06", "1/2/06", "2/1", "1/2"} {
		parsed, err := time.Parse(layout, r.Word(i))
		if err != nil || r.Is(i, "24/7", "10/10") {
			continue
		}
		if parsed.Year() == 0 {
			parsed = parsed.AddDate(r.now.Calendar().Year(), 0, 0)
		}
		if t := clock.Time(parsed.Unix()); best == 0 || distance(t) < distance(best) {
			best = t
		}
	}
	if best <= 0 {
		return When{}, 0
	}
	return When{Day: best}, i + 1
}
