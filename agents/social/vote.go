package social

import (
	"cmp"
	"slices"
)

// Thresholds of a Leaning's score.
const (
	Won  = 10  // from here up, the candidate has the vote
	Lost = -20 // from here down, the voter says that they never will
)

// Leaning is how a voter stands towards one candidate.
type Leaning struct {
	Candidate Name
	Score     int
	Candidacy *Belief // how they know that the candidate stands
	// For and Against are the weightiest things that they believe of the
	// candidate, good and bad. Either may be nil.
	For, Against *Belief
}

// Leanings ranks the candidates that a voter has heard of, the favourite first.
// It reads only what the voter knows and feels, so what they say beforehand and
// the ballot that they cast agree.
func Leanings(voter Name, beliefs Beliefs, ties Relationships) []Leaning {
	var out []Leaning
	for _, b := range beliefs {
		name := b.Claim.Subject()
		if b.Claim.Frame != Candidacy || name == "" || b.Claim.Negated || !b.Held() {
			continue
		}
		tie := ties.Toward(name)
		l := Leaning{Candidate: name, Candidacy: b, Score: tie.Liking + tie.Trust/4 + min(tie.Close, 40)/4}
		if name == voter {
			l.Score = 1000
		}
		l.weighRepute(beliefs)
		out = append(out, l)
	}
	slices.SortStableFunc(out, func(a, b Leaning) int { return cmp.Compare(b.Score, a.Score) })
	return out
}

// weighRepute counts what is said of a candidate, which sways even those who
// have never met them. What candidates say of themselves does not count.
func (l *Leaning) weighRepute(beliefs Beliefs) {
	const weight, most = 12, 48
	repute := 0
	for _, b := range beliefs {
		s := b.Claim.Sentiment
		if s == 0 || b.Claim.Subject() != l.Candidate || !b.Held() || b.Source().From == l.Candidate {
			continue
		}
		repute += weight * s
		if s > 0 && (l.For == nil || s > l.For.Claim.Sentiment) {
			l.For = b
		} else if s < 0 && (l.Against == nil || s < l.Against.Claim.Sentiment) {
			l.Against = b
		}
	}
	l.Score += max(-most, min(most, repute))
}
