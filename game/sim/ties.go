package sim

import (
	"ville/agents/clock"
	"ville/agents/social"
)

// logTies records how relationships have moved. Each person's turn comes once
// an hour, and small moves wait until they add up.
func (w *World) logTies() {
	const worthNoting = 5
	if w.memo.ties == nil {
		w.memo.ties = w.TiesAt(w.Now)
	}
	for i := w.Now.MinuteOfDay() % 60; i < len(w.People); i += 60 {
		p := w.People[i]
		for _, rel := range p.Relationships {
			pair := [2]social.Name{p.Name(), rel.Name}
			if was, known := w.memo.ties[pair]; !known || max(was-rel.Liking, rel.Liking-was) >= worthNoting {
				w.memo.ties[pair] = rel.Liking
				w.record(Event{Kind: Tied, Who: p.Name(), To: rel.Name, Liking: rel.Liking})
			}
		}
	}
}

// TiesAt gives, for each person and someone they knew, their liking as it was
// recorded by t. A record is at most an hour late and 4 points out.
func (w *World) TiesAt(t clock.Time) map[[2]social.Name]int {
	ties := map[[2]social.Name]int{}
	for _, m := range w.Scenario.Cast {
		for _, tie := range m.Persona.Ties {
			ties[[2]social.Name{m.Persona.Name, tie.Name}] = tie.Liking
		}
	}
	for i := 0; i < len(w.Log) && w.Log[i].Time <= t; i++ {
		if e := &w.Log[i]; e.Kind == Tied {
			ties[[2]social.Name{e.Who, e.To}] = e.Liking
		}
	}
	return ties
}
