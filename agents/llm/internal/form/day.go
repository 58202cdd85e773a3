package form

import (
	"errors"
	"slices"

	"ville/agents/clock"
	"ville/agents/llm/internal/prompt"
	"ville/agents/llm/internal/schema"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/maps/town"
)

const (
	halfHour       = 30 * clock.Minute
	strokesPerPart = 4
)

type dayPage struct {
	page
	Day, Cause, Wake, Bedtime string
	Yesterday, Earlier        []stretch
	Promises                  []stretch
	Notes                     []note
	Places                    []venue
	Parts                     []dayPart
	Purposes                  []string
}

// dayPart is the morning, the afternoon or the evening. Asking for each by name
// keeps a small model from stopping at noon.
type dayPart struct {
	Name       string
	Usual      []writtenStroke
	start, end clock.Time
}

type writtenStroke struct{ At, Doing, Place, Kind string }

type writtenDay struct {
	Morning, Afternoon, Evening []writtenStroke
	Bedtime, Asleep             string
}

// dayFrame is what is settled before the model is asked.
type dayFrame struct {
	teller
	from, wake, to   clock.Time
	upset            bool // something has made them plan again
	starts, bedtimes menu[clock.Time]
	places           menu[*town.Place]
}

// Day asks for the broad strokes of a day, and cuts them into hours.
func Day(lib *prompt.Library, q *mind.DayQuestion) Form[mind.Day] {
	if (teller{Self: &q.Self}).home() == nil {
		return Form[mind.Day]{Kind: mind.KindDay, Err: errors.New("they know no place to spend the day in")}
	}
	return compose(lib, style{mind.KindDay, "day", 800, 0.5}, q.Check, func(r room) sheet[writtenDay, mind.Day] {
		t, routine := teller{&q.Self, r}, q.Persona.Routine
		f := &dayFrame{teller: t, from: q.From, to: q.To, upset: q.Cause != ""}
		midnight := f.midnight()
		f.wake = max(q.From, midnight.Add(routine.Wake))
		bedtime := min(q.To, max(f.wake, midnight.Add(routine.Sleep)))
		data := t.dayPage(q)
		data.Wake, data.Bedtime = f.wake.Clock(), bedtime.Clock()
		f.places, data.Places = t.venues(t.arenas(16))

		shape, start := schema.Object(), f.wake
		for i, end := range []clock.Time{midnight.Add(12 * clock.Hour), midnight.Add(18 * clock.Hour), bedtime} {
			if end = min(end, bedtime); end > start {
				part := dayPart{[]string{"morning", "afternoon", "evening"}[i], f.usual(start, end), start, end}
				data.Parts, start = append(data.Parts, part), end
				shape.With(part.Name, f.strokes(part))
			}
		}
		for _, shift := range []clock.Span{0, -clock.Hour, clock.Hour} {
			if at := bedtime.Add(shift); shift == 0 || at > f.wake && at <= q.To && len(data.Parts) > 0 {
				f.bedtimes.add(at.Clock(), at)
			}
		}
		shape.With("bedtime", f.bedtimes.schema())
		if !lib.English() {
			shape.With("asleep", schema.Text(30))
		}
		return sheet[writtenDay, mind.Day]{data, shape, func(w writtenDay) (mind.Day, error) { return f.day(w, lib.English()) }}
	})
}

func (t teller) dayPage(q *mind.DayQuestion) dayPage {
	dawn := q.To.Add(-clock.Day)
	return dayPage{
		page: t.page(), Day: dawn.Calendar().Format("Monday 2 January"), Cause: t.text(q.Cause, sentenceLength),
		Promises: t.promises(q.To, 5), Notes: t.notes(6), Purposes: wakingPurposes(),
		Yesterday: t.highlights(q.Done.Between(dawn.Add(-clock.Day), dawn)), Earlier: t.highlights(q.Done.Between(dawn, q.From)),
	}
}

// highlights are a few waking stretches, spread evenly over what was done.
func (t teller) highlights(done plan.Plan) []stretch {
	all := t.stretches(done)
	picked := make([]stretch, min(len(all), t.count(6)))
	for i := range picked {
		picked[i] = all[(2*i+1)*len(all)/(2*len(picked))]
	}
	return picked
}

// strokes is the schema of one part of the day.
func (f *dayFrame) strokes(part dayPart) *schema.Schema {
	var starts, open []string
	for at := part.start; at < part.end; at = at.Add(halfHour - at.OfDay()%halfHour) {
		starts = append(starts, f.starts.add(at.Clock(), at))
	}
	for i, place := range f.places.values {
		if i == 0 || slices.ContainsFunc(starts, func(s string) bool { return f.Persona.Barred(place, f.starts.get(s)) == "" }) {
			open = append(open, f.places.labels[i])
		}
	}
	stroke := schema.Object().With("at", schema.OneOf(starts...)).With("doing", schema.Text(doingLength).AtLeast(2)).
		With("place", schema.OneOf(open...)).With("kind", schema.OneOf(wakingPurposes()...))
	return schema.List(stroke, 1, min(strokesPerPart, len(starts)))
}

func wakingPurposes() []string {
	var names []string
	for _, p := range plan.Purposes() {
		if p != plan.Sleep {
			names = append(names, string(p))
		}
	}
	return names
}
