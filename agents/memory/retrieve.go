package memory

import (
	"math"
	"slices"

	"ville/agents/clock"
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

// Retrieve ranks memories by the paper's score: recency, importance and
// relevance, each scaled to 0..1 by min-max, weighted and summed. relevance has
// one value for each memory. Retrieve changes nothing; see Touch.
func (s Stream) Retrieve(q Query, relevance []float32) []Recalled {
	if s.Len() == 0 {
		return nil
	}
	ranking := s.newRanking(q, relevance)
	best, closest := newPodium(q.Limit), newPodium(min(q.Reserve, q.Limit))
	// Most memories could not make the podium even were they brand new, and are
	// passed over without working out their recency.
	for i := s.Len() - 1; i >= 0; i-- { // newest first, so that ties go to the newer
		m, match := s.marks[i], float64(relevance[i])
		if ceiling := ranking.ceiling(m, match); best.admits(ceiling) && s.shown(i, q.Hide) {
			best.offer(i, ranking.score(m, match).Score)
		}
		if match > ranking.relevance.low && q.Weights.Relevance > 0 && closest.admits(match) && s.shown(i, q.Hide) {
			closest.offer(i, match)
		}
	}
	score := func(i int) Recalled { return ranking.score(s.marks[i], float64(relevance[i])) }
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

func (s *Stream) shown(i int, hide []Kind) bool {
	return len(hide) == 0 || !slices.Contains(hide, s.records[i].Kind)
}

// ranking holds what one retrieval scales its three scores by.
type ranking struct {
	weights                        Weights
	now                            int32
	rate                           float64 // of decay, per second
	recency, importance, relevance scale
}

func (s *Stream) newRanking(q Query, relevance []float32) *ranking {
	low, high := mark{math.MaxInt32, math.MaxInt32}, mark{math.MinInt32, math.MinInt32}
	least, most := float32(math.MaxFloat32), float32(-math.MaxFloat32)
	for i, m := range s.marks {
		if !s.shown(i, q.Hide) {
			continue
		}
		low, high = mark{min(low.accessed, m.accessed), min(low.importance, m.importance)}, mark{max(high.accessed, m.accessed), max(high.importance, m.importance)}
		if match := relevance[i]; match < least || match > most {
			least, most = min(least, match), max(most, match)
		}
	}
	r := &ranking{weights: q.Weights, now: s.seconds(q.Now), rate: math.Log(q.Weights.Decay) / float64(clock.Hour)}
	r.recency = newScale(r.decayed(low), r.decayed(high))
	r.importance = newScale(float64(low.importance), float64(high.importance))
	r.relevance = newScale(float64(least), float64(most))
	return r
}

func (r *ranking) decayed(m mark) float64 {
	return math.Exp(r.rate * max(0, float64(r.now)-float64(m.accessed)))
}

// ceiling is the score that a memory would have if it had just been accessed.
func (r *ranking) ceiling(m mark, match float64) float64 {
	return r.weights.Recency + r.weights.Importance*r.importance.of(float64(m.importance)) + r.weights.Relevance*r.relevance.of(match)
}

func (r *ranking) score(m mark, match float64) Recalled {
	s := Recalled{Recency: r.recency.of(r.decayed(m)), Weight: r.importance.of(float64(m.importance)), Relevance: r.relevance.of(match)}
	s.Score = r.weights.Recency*s.Recency + r.weights.Importance*s.Weight + r.weights.Relevance*s.Relevance
	return s
}

// scale is min-max scaling to 0..1.
type scale struct{ low, factor, offset float64 }

// newScale gives 0.5 where all values are equal, as the reference does.
func newScale(low, high float64) scale {
	if high <= low {
		return scale{low: low, offset: 0.5}
	}
	return scale{low: low, factor: 1 / (high - low)}
}

func (s *scale) of(v float64) float64 { return (v-s.low)*s.factor + s.offset }

// podium keeps the few highest scores, best first.
type podium struct{ places []place }

type place struct {
	index int
	score int64 // in millionths, so that a last bit that differs between processors reorders nothing
}

func newPodium(size int) podium { return podium{make([]place, 0, size)} }

// admits reports whether that score might earn a place.
func (p *podium) admits(score float64) bool {
	n := len(p.places)
	return n < cap(p.places) || n > 0 && score*1e6 >= float64(p.places[n-1].score)
}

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
