package form

import (
	"cmp"
	"slices"

	"ville/agents/clock"
	"ville/agents/plan"
	"ville/maps/town"
)

func (f *dayFrame) midnight() clock.Time { return f.to.Add(-clock.Day - clock.DayBreak) }

// habits are the routine of the day that is being planned.
func (f *dayFrame) habits() (day []plan.Entry) {
	for _, h := range f.Persona.Routine.Habits {
		e := plan.Entry{Start: f.midnight().Add(h.From), End: f.midnight().Add(h.To), Doing: h.Doing, Place: h.Place, Purpose: plan.Leisure}
		if h.Duty {
			e.Purpose = plan.Work
		}
		if h.Days.Includes(f.to.Add(-clock.Day)) {
			day = append(day, e)
		}
	}
	return day
}

// usual is a part of an ordinary day, written as the model is to write its plan.
// It is both the routine and the example: what a small model copies is sound.
// Around the habits are meals and spare time, whose Doing the template supplies.
func (f *dayFrame) usual(from, to clock.Time) (strokes []writtenStroke) {
	day := plan.Plan{{Start: from, End: to, Purpose: plan.Leisure}}
	for _, meal := range []clock.Span{f.Persona.Routine.Wake, 12 * clock.Hour, 19 * clock.Hour} {
		day = day.Splice(plan.Entry{Start: f.midnight().Add(meal), End: f.midnight().Add(meal + clock.Hour), Purpose: plan.Meal})
	}
	day = day.Splice(f.habits()...).Between(from, to)
	weight := func(e plan.Entry) clock.Span { // spare time is the first to be left out
		if e.Doing == "" && e.Purpose == plan.Leisure {
			return e.End.Sub(e.Start) / 2
		}
		return e.End.Sub(e.Start)
	}
	slices.SortStableFunc(day, func(a, b plan.Entry) int { return cmp.Compare(weight(b), weight(a)) })
	day = slices.Concat(day[:1], slices.DeleteFunc(first(day, f.count(strokesPerPart))[1:], func(e plan.Entry) bool { return weight(e) < halfHour }))
	slices.SortFunc(day, func(a, b plan.Entry) int { return cmp.Compare(a.Start, b.Start) })
	day[0].Start = from
	for _, e := range day {
		start := max(from, e.Start.Add(-e.Start.OfDay()%halfHour))
		strokes = append(strokes, writtenStroke{At: start.Clock(), Doing: f.text(e.Doing, phraseLength), Place: f.label(e), Kind: string(e.Purpose)})
	}
	return strokes
}

// label is the place on offer that best suits an entry.
func (f *dayFrame) label(e plan.Entry) string {
	i := slices.IndexFunc(f.places.values, func(place *town.Place) bool {
		if e.Place == "" {
			return e.Purpose == plan.Meal && place.Kind == "kitchen" && place.Address.Within(f.Persona.Home.Sector())
		}
		return place.Address.Within(e.Place.Arena())
	})
	return f.places.labels[max(0, i)]
}
