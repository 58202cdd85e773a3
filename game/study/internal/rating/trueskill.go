package rating

import (
	"cmp"
	"math"
	"slices"
)

// TrueSkill's usual constants (Herbrich, Minka and Graepel, 2006).
const (
	startMean      = 25.0
	startDeviation = startMean / 3
	beta           = startDeviation / 2   // the spread of one performance about a skill
	drift          = startDeviation / 100 // added before each match
	drawChance     = 0.1
	sweeps         = 20 // of message passing; four players settle in far fewer
)

// gaussian is held as precision and precision × mean, so that products are sums
// and the zero value knows nothing.
type gaussian struct{ pi, tau float64 }

func normal(mean, variance float64) gaussian { return gaussian{1 / variance, mean / variance} }

func (g gaussian) mean() float64             { return g.tau / g.pi }
func (g gaussian) variance() float64         { return 1 / g.pi }
func (g gaussian) times(h gaussian) gaussian { return gaussian{g.pi + h.pi, g.tau + h.tau} }
func (g gaussian) negated() gaussian         { return gaussian{g.pi, -g.tau} }

// plus is the distribution of g's variable added to an independent one.
func (g gaussian) plus(mean, variance float64) gaussian {
	scale := 1 / (1 + g.pi*variance)
	return gaussian{g.pi * scale, (g.tau + g.pi*mean) * scale}
}

// match updates skills from one ranking, in which a lower rank is better and
// equal ranks draw.
func match(skills []gaussian, ranks []int) {
	order := make([]int, len(skills))
	for i := range order {
		order[i], skills[i] = i, skills[i].plus(0, drift*drift)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(ranks[a], ranks[b]) })
	// What each performance has learned from its neighbours in the ranking.
	above, below := make([]gaussian, len(skills)), make([]gaussian, len(skills))
	for range sweeps {
		for i := range len(order) - 1 {
			a, b := order[i], order[i+1]
			winner, loser := skills[a].plus(0, beta*beta).times(above[a]), skills[b].plus(0, beta*beta).times(below[b])
			lead := outcome(winner.plus(-loser.mean(), loser.variance()), ranks[a] == ranks[b])
			below[a], above[b] = lead.plus(loser.mean(), loser.variance()), lead.negated().plus(winner.mean(), winner.variance())
		}
	}
	for i := range skills {
		skills[i] = skills[i].times(above[i].times(below[i]).plus(0, beta*beta))
	}
}

// outcome is what a win or a draw says of the difference between two
// performances, given what was expected of it.
func outcome(expected gaussian, draw bool) gaussian {
	deviation := math.Sqrt(expected.variance())
	margin := 2 * beta * math.Erfinv(drawChance) / deviation
	t := expected.mean() / deviation
	v := density(t-margin) / cumulative(t-margin)
	w := v * (v + t - margin)
	if draw {
		high, low := margin-math.Abs(t), -margin-math.Abs(t)
		mass := cumulative(high) - cumulative(low)
		v = math.Copysign((density(low)-density(high))/mass, -t)
		w = v*v + (high*density(high)-low*density(low))/mass
	}
	seen := normal(expected.mean()+deviation*v, expected.variance()*(1-w))
	return gaussian{seen.pi - expected.pi, seen.tau - expected.tau}
}

func density(x float64) float64    { return math.Exp(-x*x/2) / math.Sqrt(2*math.Pi) }
func cumulative(x float64) float64 { return math.Erfc(-x/math.Sqrt2) / 2 }
