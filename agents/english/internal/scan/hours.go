package scan

import (
	"strings"

	"ville/agents/clock"
	"ville/agents/english/internal/grammar"
)

// hours reads "5pm", "half past six" and "from 5 to 7".
func (r timeReader) hours(i int) (When, int) {
	start, end, plain := r.dial(i)
	if end == 0 {
		return When{}, 0
	}
	when := When{start: start}
	if r.Is(end, "to", "until") || r.Is(end, "and") && r.Is(i-1, "between") {
		if finish, after, bare := r.dial(end + 1); after > 0 {
			when.end, end, plain = finish, after, plain && bare
			if !start.sure && finish.sure {
				when.start = dial{true, true, (finish.ofDay - (finish.ofDay-start.ofDay+clock.Day)%halfDay + clock.Day) % clock.Day}
			}
		}
	}
	if plain && !r.isHour(i, end) {
		return When{}, 0
	}
	if r.Is(i-1, "until") {
		when = When{end: start}
	}
	return when, end
}

// isHour tells "at five" from "five apples".
func (r timeReader) isHour(i, end int) bool {
	next := r.Word(end)
	free := r.Edge(end) || r.At(end).Tag != "" || grammar.Is(next, grammar.AfterHour, grammar.Weekday)
	free = free || next == "of" && partOfDay(r.Word(end+2)) != 0
	free = free || next != "of" && grammar.Is(next, grammar.Preposition, grammar.Opener, grammar.Pronoun, grammar.Softener, grammar.Auxiliary)
	switch {
	case r.Is(i-1, "at"):
		return free || grammar.Is(next, grammar.Verb) && next != "point" || grammar.Is(next, grammar.Determiner, grammar.Wh)
	case !free, r.Is(i-1, "us"):
		return false
	case r.Is(i-1, "for"):
		return r.expected || r.Is(i-2, "aim", "go", "it", "on")
	case r.Is(i, "one") && r.Is(i-1, "no", "the", "that", "this", "which", "good", "nice", "on", "a", "like"):
		return false
	}
	return r.expected || r.afterTime || r.At(i-1).Tag == Place || r.Is(i-1, "around", "by", "from", "between", "until", "after", "before", "say") ||
		r.Is(i-1, "maybe", "like", "perhaps") && r.Edge(end) && !r.Is(i-2, "am", "is", "are", "was", "have", "i") ||
		r.Is(i-1, "about") && r.Is(i-2, "how", "what", "at") || r.Is(i-1, "it") && r.Is(i-2, "make") ||
		r.Is(end, "tomorrow", "tonight", "today") || r.Is(i-1, ",") && r.At(i-2).Tag == Place || r.Is(i-1, "like") && r.Is(i-2, "at", "around")
}

// dial reads one time of day. It is plain if it is a mere number.
func (r timeReader) dial(i int) (d dial, end int, plain bool) {
	switch r.Word(i) {
	case "noon", "midday", "lunchtime":
		return dial{true, true, halfDay}, i + 1, false
	case "midnight":
		return dial{true, true, clock.Day}, i + 1, false
	}
	offset, at := r.offset(i)
	hour, minute, end, plain := r.figures(at)
	if r.Is(at, "noon") {
		return dial{true, true, halfDay + offset}, at + 1, false
	}
	if end == 0 || hour > 24 || minute > 59 {
		return dial{}, 0, false
	}
	padded := strings.HasPrefix(r.Word(at), "0")
	d = dial{true, hour > 12 || padded, clock.Span(hour)*clock.Hour + clock.Span(minute)*clock.Minute}
	for ; ; end++ {
		switch {
		case r.Is(end, "am") && !r.Is(end+1, "i"), r.Is(end, "a") && r.At(end).Tight:
			d.sure, d.ofDay = true, d.ofDay%halfDay
		case r.Is(end, "pm", "p"):
			d.sure, d.ofDay = true, d.ofDay%halfDay+halfDay
		case !r.Is(end, "o'clock", "ish", "sharp", "h"):
			d.ofDay = (d.ofDay + offset + clock.Day) % clock.Day
			return d, end, plain && at == i
		}
		plain = false
	}
}

// offset reads the "half past" or "ten to" before an hour.
func (r timeReader) offset(i int) (clock.Span, int) {
	at := i
	if r.Is(i, "a") {
		at++
	}
	minutes, end := r.count(at)
	switch {
	case r.Is(at, "half") && r.Is(at+1, "past"):
		return 30 * clock.Minute, at + 2
	case r.Is(at, "half"):
		return 30 * clock.Minute, at + 1
	case r.Is(at, "quarter"):
		minutes, end = 15, at+1
	case end == 0 || minutes%5 != 0 || minutes > 25:
		return 0, i
	case r.Is(end, "minutes"):
		end++
	case r.Is(end, "to") && (r.Is(i-1, "from") || digit(r.Word(i)) && minutes < 20):
		return 0, i
	}
	switch {
	case r.Is(end, "past", "after"):
		return clock.Span(minutes) * clock.Minute, end + 1
	case r.Is(end, "to", "before", "until") && (digit(r.Word(end+1)) || r.In(end+1, grammar.Number) || r.Is(end+1, "noon")):
		return -clock.Span(minutes) * clock.Minute, end + 1
	}
	return 0, i
}

// figures reads "5", "5:30", "530" or "five thirty".
func (r timeReader) figures(i int) (hour, minute, end int, plain bool) {
	word := r.Word(i)
	if h, m, ok := strings.Cut(strings.Replace(word, ".", ":", 1), ":"); ok && len(m) >= 2 {
		hour, hourOK := number(h)
		minute, minuteOK := number(m[:2])
		if !hourOK || !minuteOK || r.Is(i-1, "$", "£", "€") {
			return 0, 0, 0, false
		}
		return hour, minute, i + 1, !strings.Contains(word, ":")
	}
	hour, ok := number(word)
	switch {
	case !ok:
		return 0, 0, 0, false
	case len(word) > 2 && digit(word):
		if hour%5 != 0 {
			return 0, 0, 0, false
		}
		return hour / 100, hour % 100, i + 1, true
	}
	if minute, end := r.count(i + 1); end > 0 && minute >= 10 && minute%5 == 0 && hour <= 12 {
		return hour, minute, end, false
	}
	return hour, 0, i + 1, true
}
