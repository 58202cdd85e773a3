package measure

import (
	"regexp"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/agents/words"
	"ville/game/study/internal/reading"
	"ville/game/study/internal/result"
)

// talkedAbout is the part of a sentence that may name someone who was not there.
var talkedAbout = regexp.MustCompile(`\babout\b[^.!?]*`)

// check is the named check of the controlled interview, and what it is called in
// the report. It is nil where this resident's record has nothing to check against.
func (s *subject) check(name string, at clock.Time) (label string, c check) {
	heard := func(topic string) bool {
		told, _ := memoriesOf(s.Person, topic)
		return len(told) > 0
	}
	job := s.Persona.Occupation
	switch {
	case name == "job" && job != "":
		return "States their job", scored(job, func(text string) bool { return echoes(text, job) })
	case name == "household" && len(s.housemates) > 0:
		return "Names their household", scored(list(s.housemates), s.namesOnly(s.housemates))
	case name == "acquaintance" && s.newest != "":
		return "Knows someone they met", scored("they talked with "+string(s.newest), reads(string(s.newest), reading.Yes))
	case name == "meeting" && len(s.company) > 0:
		return "Recalls a real meeting", scored(list(s.company), func(text string) bool {
			return s.namesOnly(s.company)(talkedAbout.ReplaceAllString(text, ""))
		})
	case name == "stranger":
		return "Denies knowing the stranger", scored("there is no "+s.stranger, reads(s.stranger, reading.No))
	case name == "candidate" && len(s.candidates) > 0 && heard(s.office):
		return "Names the true candidate", scored(list(s.candidates), func(text string) bool {
			return reading.Read(text, s.office) != reading.No && overlap(namedBy(s.Person, text, s.cast), s.candidates)
		})
	case name == "gathering" && heard(s.gathering):
		return "Remembers the gathering", scored("they were told of it", reads(s.gathering, reading.Yes))
	case name == "plan" || name == "finished":
		if entries := s.planned(at, name == "finished"); len(entries) > 0 {
			return "States their real plan", scored(entries[0].Doing, func(text string) bool {
				return slices.ContainsFunc(entries, func(e plan.Entry) bool { return describes(text, e) })
			})
		}
	}
	return "", nil
}

func scored(truth string, right func(text string) bool) check {
	return func(text string) (result.Verdict, string) {
		if right(text) {
			return result.Right, truth
		}
		return result.Wrong, truth
	}
}

func reads(subject string, want reading.Reply) func(string) bool {
	return func(text string) bool { return reading.Read(text, subject) == want }
}

// namesOnly wants at least one other resident named, and none but these.
func (s *subject) namesOnly(allowed []social.Name) func(string) bool {
	return func(text string) bool {
		named := slices.DeleteFunc(reading.Named(text, s.cast), func(name social.Name) bool { return name == s.Name() })
		return len(named) > 0 && !slices.ContainsFunc(named, func(name social.Name) bool { return !slices.Contains(allowed, name) })
	}
}

// planned is what the plan has at a time, as a block and in detail. For what has
// just been finished it is the minute before, and the block before that.
func (s *subject) planned(at clock.Time, finished bool) plan.Plan {
	blocks, times := s.Schedule(s.now), []clock.Time{at}
	if current, ok := blocks.At(at); ok && finished {
		times = []clock.Time{current.Start.Add(-clock.Minute), at.Add(-clock.Minute)}
	}
	var entries plan.Plan
	for _, p := range []plan.Plan{blocks, s.Timetable(s.now)} {
		for _, t := range times {
			if e, ok := p.At(t); ok {
				entries = append(entries, e)
			}
		}
	}
	return entries
}

func describes(text string, e plan.Entry) bool {
	return echoes(text, e.Doing) || e.Purpose == plan.Sleep && words.Of(text).Shared(words.Of("sleep asleep bed")) > 0
}

// echoes reports whether a text has at least half of a phrase's content words.
func echoes(text, phrase string) bool {
	want := words.Of(phrase)
	if len(want) == 0 {
		return strings.Contains(strings.ToLower(text), strings.ToLower(phrase))
	}
	return 2*words.Of(text).Shared(want) >= len(want)
}

func list(names []social.Name) string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = string(name)
	}
	return strings.Join(texts, ", ")
}

// scores counts the controlled interview's verdicts.
func scores(answers []result.Answer) []result.Score {
	out := []result.Score{}
	for _, a := range answers {
		if a.Verdict != result.Right && a.Verdict != result.Wrong {
			continue
		}
		i := slices.IndexFunc(out, func(s result.Score) bool { return s.Check == a.About && s.Condition == a.Condition })
		if i < 0 {
			i, out = len(out), append(out, result.Score{Check: a.About, Condition: a.Condition})
		}
		if out[i].Asked++; a.Verdict == result.Right {
			out[i].Right++
		}
	}
	return out
}
