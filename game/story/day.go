package story

import (
	"sort"

	"ville/agents/clock"
	"ville/game/sim"
)

// day is the log of one day, from one clock.DayBreak to the next or to now.
type day struct {
	w        *sim.World
	from, to clock.Time
	events   []sim.Event
}

func dayOf(w *sim.World, t clock.Time, events []sim.Event) day {
	d := day{w: w, from: t.DayStart(), to: t.DayStart().Add(clock.Day)}
	index := func(t clock.Time) int {
		return sort.Search(len(events), func(i int) bool { return events[i].Time >= t })
	}
	d.events = events[index(d.from):index(d.to)]
	return d
}

func (d day) each(kind sim.EventKind) []sim.Event {
	var events []sim.Event
	for _, e := range d.events {
		if e.Kind == kind {
			events = append(events, e)
		}
	}
	return events
}
