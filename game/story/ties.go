package story

import (
	"cmp"
	"slices"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/game/sim"
)

// Tie is how two people stood with each other. A comes before B in the alphabet.
type Tie struct {
	A     social.Name `json:"a"`
	B     social.Name `json:"b"`
	AForB int         `json:"a_for_b"` // liking, -100 to 100
	BForA int         `json:"b_for_a"`
	New   bool        `json:"new"`    // they were strangers at the start
	Shift int         `json:"change"` // of Liking since the start
}

// Liking is the mean of the two sides.
func (t Tie) Liking() int { return (t.AForB + t.BForA) / 2 }

// Ties is the town's relationships as they were at a time, in order of names.
// Under the limit it has only the pairs whom the player had seen talk by then,
// and how they feel only on the player's own side.
func Ties(w *sim.World, at clock.Time) []Tie {
	first, then := pairUp(w.TiesAt(0)), likings(w, at)
	var seen map[[2]social.Name]bool
	if w.Story.Limited {
		seen = map[[2]social.Name]bool{}
		for _, e := range visibleLog(w, 0) {
			if e.Kind == sim.Said && e.Time <= at {
				seen[ordered(e.Who, e.To)] = true
			}
		}
		for pair := range then {
			if pair[0] == w.Controlled {
				seen[ordered(pair[0], pair[1])] = true
			} else {
				then[pair] = 0
			}
		}
	}
	var ties []Tie
	for pair, t := range pairUp(then) {
		if old, knew := first[pair]; seen == nil {
			t.New, t.Shift = !knew, t.Liking()-old.Liking()
		} else if !seen[pair] {
			continue
		}
		ties = append(ties, t)
	}
	slices.SortFunc(ties, func(a, b Tie) int { return cmp.Or(cmp.Compare(a.A, b.A), cmp.Compare(a.B, b.B)) })
	return ties
}

// likings is exact for the present, and as recorded for the past.
func likings(w *sim.World, at clock.Time) map[[2]social.Name]int {
	if at < w.Now {
		return w.TiesAt(at)
	}
	now := map[[2]social.Name]int{}
	for _, p := range w.People {
		for _, rel := range p.Relationships {
			now[[2]social.Name{p.Name(), rel.Name}] = rel.Liking
		}
	}
	return now
}

func ordered(a, b social.Name) [2]social.Name { return [2]social.Name{min(a, b), max(a, b)} }

func pairUp(likings map[[2]social.Name]int) map[[2]social.Name]Tie {
	ties := map[[2]social.Name]Tie{}
	for sides := range likings {
		pair := ordered(sides[0], sides[1])
		ties[pair] = Tie{A: pair[0], B: pair[1], AForB: likings[pair], BForA: likings[[2]social.Name{pair[1], pair[0]}]}
	}
	return ties
}
