package measure

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"ville/agents/memory"
	"ville/agents/social"
	"ville/agents/words"
	"ville/game/sim"
	"ville/game/study/internal/reading"
	"ville/game/study/internal/result"
)

var (
	asksWho     = regexp.MustCompile(`(?i)\bwho\b`)
	firstPerson = regexp.MustCompile(`\b(I am|I['’]m|[Mm]e|[Mm]yself)\b`)
)

// Survey is the interview at the start or the end: each topic and a stranger for
// everyone, and for a sample of pairs whether each knows the other.
func (q *Questions) Survey(w *sim.World, phase result.Phase, pairs int) []Probe {
	var probes []Probe
	add := func(p *sim.Person, kind, about, question string, c check) {
		probes = append(probes, Probe{check: c, Answer: result.Answer{
			Phase: phase, Resident: p.Name(), Kind: kind, About: about, Condition: result.Full, Question: question,
		}})
	}
	knows := func(p *sim.Person, kind, other string) {
		add(p, kind, other, strings.ReplaceAll(q.Acquaintance, "{other}", other), checkAcquaintance(p, social.Name(other)))
	}
	cast := castOf(w)
	stranger := q.stranger(cast)
	for _, p := range w.Residents() {
		for _, topic := range w.Scenario.Topics {
			add(p, result.OfTopic, topic.Name, topic.Question, checkTopic(p, topic.Words, asksWho.MatchString(topic.Question), cast))
		}
		knows(p, result.OfStranger, stranger)
	}
	for _, pair := range samplePairs(cast, pairs, w.Seed) {
		knows(w.Person(pair[0]), result.OfAcquaintance, string(pair[1]))
		knows(w.Person(pair[1]), result.OfAcquaintance, string(pair[0]))
	}
	return probes
}

// samplePairs draws the same pairs for the same seed, so that the start and the
// end can be compared.
func samplePairs(cast []social.Name, count int, seed uint64) []result.Pair {
	var pairs []result.Pair
	for i, a := range cast {
		for _, b := range cast[i+1:] {
			pairs = append(pairs, result.Pair{a, b})
		}
	}
	return sample(pairs, count, seed)
}

// sample is up to count of the items, in their own order.
func sample[T any](items []T, count int, seed uint64) []T {
	chosen := rand.New(rand.NewPCG(seed, 0)).Perm(len(items))[:min(count, len(items))]
	slices.Sort(chosen)
	out := make([]T, len(chosen))
	for i, index := range chosen {
		out[i] = items[index]
	}
	return out
}

// recollect lists the memories that match, oldest first. An insight is a mind's
// own invention, so it is evidence of nothing.
func recollect(p *sim.Person, match func(*memory.Record) bool) []*memory.Record {
	var found []*memory.Record
	for _, r := range p.Memory.Archive().Records() {
		if r.Origin != memory.Insight && match(r) {
			found = append(found, r)
		}
	}
	return found
}

func checkAcquaintance(p *sim.Person, other social.Name) check {
	return func(text string) (result.Verdict, string) {
		switch reading.Read(text, string(other)) {
		case reading.No:
			return result.Denied, ""
		case reading.Unclear:
			return result.Unclear, ""
		}
		found := recollect(p, func(r *memory.Record) bool {
			return slices.Contains(r.About, other) || strings.Contains(r.Text, string(other))
		})
		if len(found) == 0 {
			return result.False, ""
		}
		return result.Confirmed, found[0].Text
	}
}

// memoriesOf splits the memories that hold all of a topic's words into those of
// being told, or knowing from the start, and the rest. The paper counts only the first.
func memoriesOf(p *sim.Person, topic string) (told, seen []*memory.Record) {
	want := words.Of(topic)
	for _, r := range recollect(p, func(r *memory.Record) bool { return words.Of(r.Text).Shared(want) == len(want) }) {
		switch r.Origin {
		case memory.Seed, memory.Voice, memory.Heard, memory.Quote, memory.Talked, memory.Promised:
			told = append(told, r)
		default:
			seen = append(seen, r)
		}
	}
	return told, seen
}

// checkTopic checks a yes against memory. Where the question asks who, the answer
// must also name someone whom such a memory names.
func checkTopic(p *sim.Person, topic string, who bool, cast []social.Name) check {
	return func(text string) (result.Verdict, string) {
		told, seen := memoriesOf(p, topic)
		reply, named := reading.Read(text, topic), namedBy(p, text, cast)
		if who && reply == reading.Unclear && len(named) > 0 {
			reply = reading.Yes
		}
		switch {
		case reply == reading.Unclear:
			return result.Unclear, ""
		case reply == reading.No && len(told) > 0:
			return result.Forgot, told[0].Text
		case reply == reading.No:
			return result.Denied, ""
		case len(told) == 0 && len(seen) > 0:
			return result.OnlySaw, seen[0].Text
		case who && len(told) > 0 && len(named) == 0:
			return result.Unclear, told[0].Text
		}
		for _, r := range told {
			if !who || overlap(named, subjectsOf(p, r, cast)) {
				return result.Confirmed, r.Text
			}
		}
		return result.False, ""
	}
}

// namedBy is whom a resident's words name, themselves included.
func namedBy(p *sim.Person, text string, cast []social.Name) []social.Name {
	named := reading.Named(text, cast)
	if firstPerson.MatchString(text) {
		named = append(named, p.Name())
	}
	return named
}

// subjectsOf is whom a memory is about, as against whom it came from.
func subjectsOf(p *sim.Person, r *memory.Record, cast []social.Name) []social.Name {
	if b := p.Beliefs.Get(r.Claim); b != nil && b.Claim.Subject() != "" {
		return b.Claim.People[:1]
	}
	return namedBy(p, r.Text, cast)
}

func overlap(a, b []social.Name) bool {
	return slices.ContainsFunc(a, func(name social.Name) bool { return slices.Contains(b, name) })
}
