package memory

import (
	"math"
	"slices"

	"ville/agents/clock"
	"ville/agents/words"
)

// Query is the terms of one retrieval, apart from relevance.
type Query struct {
	Now     clock.Time
	Weights Weights
	Limit   int
	// Reserve is how many of the results go to the most relevant memories
	// whatever their score. This departs from the paper, where the one old
	// memory that answers a question loses to a dozen recent, weighty ones.
	Reserve int
	Hide    []Kind // kinds to leave out
}

// WordRelevance scores every memory against text by the stems that they
// share, each weighted by its rarity in this stream.
func (s Stream) WordRelevance(text string) []float32 {
	terms := words.Of(text)
	terms = terms[:min(len(terms), 64)]
	filter := filterOf(terms)
	type hit struct {
		entry int
		terms uint64
	}
	var hits []hit
	var counts [64]int
	for i := range s.entries {
		e := &s.entries[i]
		if e.filter&filter == 0 {
			continue
		}
		var found uint64
		for t, term := range terms {
			if e.filter&(1<<(term%64)) != 0 && slices.Contains(e.terms, term) {
				found |= 1 << t
				counts[t]++
			}
		}
		if found != 0 {
			hits = append(hits, hit{i, found})
		}
	}
	var rarity [64]float64
	for t := range terms {
		rarity[t] = math.Log(1 + float64(len(s.entries))/float64(1+counts[t]))
	}
	relevance := make([]float32, len(s.entries))
	for _, h := range hits {
		sum := 0.0
		for t := range terms {
			if h.terms&(1<<t) != 0 {
				sum += rarity[t]
			}
		}
		// Damped by length, so that a long plan does not match everything.
		relevance[h.entry] = float32(sum / math.Sqrt(float64(len(s.entries[h.entry].terms)+12)))
	}
	return relevance
}

// Retrieve ranks memories by the paper's score: recency, importance and
// relevance, each scaled to 0..1 by min-max, weighted and summed. relevance has
// one value for each memory. Retrieve changes nothing; see Touch.
func (s Stream) Retrieve(q Query, relevance []float32) []Recalled {
	var age, importance, match span
	for i := range s.entries {
		if s.shown(i, q.Hide) {
			age.cover(s.hoursIdle(i, q.Now))
			importance.cover(float64(s.marks[i].importance))
			match.cover(float64(relevance[i]))
		}
	}
	rate := math.Log(q.Weights.Decay)
	var recency span
	recency.cover(math.Exp(rate * age.low))
	recency.cover(math.Exp(rate * age.high))
	score := func(i int) Recalled {
		r := Recalled{
			Recency:   recency.scale(math.Exp(rate * s.hoursIdle(i, q.Now))),
			Weight:    importance.scale(float64(s.marks[i].importance)),
			Relevance: match.scale(float64(relevance[i])),
		}
		r.Score = q.Weights.Recency*r.Recency + q.Weights.Importance*r.Weight + q.Weights.Relevance*r.Relevance
		return r
	}

	best, closest := newPodium(q.Limit), newPodium(min(q.Reserve, q.Limit))
	for i := len(s.entries) - 1; i >= 0; i-- { // newest first, so that ties go to the newer
		if s.shown(i, q.Hide) {
			best.offer(i, score(i).Score)
			if float64(relevance[i]) > match.low && q.Weights.Relevance > 0 {
				closest.offer(i, float64(relevance[i]))
			}
		}
	}
	chosen := newPodium(q.Limit)
	for _, p := range slices.Concat(closest.places, best.places) {
		if len(chosen.places) < q.Limit && !chosen.has(p.index) {
			chosen.offer(p.index, score(p.index).Score)
		}
	}
	out := make([]Recalled, len(chosen.places))
	for i, p := range chosen.places {
		out[i] = score(p.index)
		out[i].Memory = s.Get(ID(p.index + 1))
	}
	return out
}

func (s Stream) shown(i int, hide []Kind) bool {
	return len(hide) == 0 || !slices.Contains(hide, s.entries[i].record.Kind)
}

func (s Stream) hoursIdle(i int, now clock.Time) float64 {
	return float64(max(0, now-s.entries[i].time-clock.Time(s.marks[i].accessed))) / float64(clock.Hour)
}

// span is the range of some values, for min-max scaling.
type span struct {
	low, high float64
	used      bool
}

func (s *span) cover(v float64) {
	if !s.used || v < s.low {
		s.low = v
	}
	if !s.used || v > s.high {
		s.high = v
	}
	s.used = true
}

// scale gives 0.5 where all values are equal, as the reference does.
func (s *span) scale(v float64) float64 {
	if s.high == s.low {
		return 0.5
	}
	return (v - s.low) / (s.high - s.low)
}

// podium keeps the few highest scores, best first.
type podium struct{ places []place }

type place struct {
	index int
	score int64 // in millionths, so that a last bit that differs between processors reorders nothing
}

func newPodium(size int) podium { return podium{make([]place, 0, size)} }

func (p *podium) offer(index int, score float64) {
	entrant, n := place{index, int64(score*1e6 + 0.5)}, len(p.places)
	if n == cap(p.places) {
		if n == 0 || entrant.score <= p.places[n-1].score {
			return
		}
		n--
	}
	p.places = p.places[:n+1]
	for ; n > 0 && p.places[n-1].score < entrant.score; n-- {
		p.places[n] = p.places[n-1]
	}
	p.places[n] = entrant
}

func (p *podium) has(index int) bool {
	return slices.ContainsFunc(p.places, func(at place) bool { return at.index == index })
}
