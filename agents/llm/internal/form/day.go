package form

import (
	"cmp"
	"errors"
	"slices"

	"ville/agents/clock"
	"ville/agents/llm/internal/prompt"
	"ville/agents/llm/internal/schema"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/maps/town"
)

const halfHour = 30 * clock.Minute

type dayPage struct {
	page
	Day, Cause, Wake, Bedtime   string
	Routine, Yesterday, Earlier []stretch
	Promises                    []stretch
	Notes                       []note
	Places                      []venue
	Parts                       []dayPart
	Purposes                    []string
}

// dayPart is the morning, the afternoon or the evening. Asking for each by name
// keeps a small model from stopping at noon.
type dayPart struct {
	Name, From, To string
	start, end     clock.Time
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
		midnight := q.To.Add(-clock.Day - clock.DayBreak)
		f := &dayFrame{teller: t, from: q.From, to: q.To, wake: max(q.From, midnight.Add(routine.Wake))}
		bedtime := min(q.To, max(f.wake, midnight.Add(routine.Sleep)))
		data := t.dayPage(q)
		data.Wake, data.Bedtime = f.wake.Clock(), bedtime.Clock()
		f.places, data.Places = t.venues(t.arenas(16))

		shape, start := schema.Object(), f.wake
		for i, end := range []clock.Time{midnight.Add(12 * clock.Hour), midnight.Add(18 * clock.Hour), bedtime} {
			if end = min(end, bedtime); end > start {
				part := dayPart{[]string{"morning", "afternoon", "evening"}[i], start.Clock(), end.Clock(), start, end}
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
	data := dayPage{
		page: t.page(), Day: dawn.Calendar().Format("Monday 2 January"), Cause: t.text(q.Cause, sentenceLength),
		Promises: t.promises(q.To, 5), Notes: t.notes(6), Purposes: wakingPurposes(),
		Yesterday: t.highlights(q.Done.Between(dawn.Add(-clock.Day), dawn)), Earlier: t.highlights(q.Done.Between(dawn, q.From)),
	}
	for _, h := range q.Persona.Routine.Habits {
		from, to := dawn.Midnight().Add(h.From), dawn.Midnight().Add(h.To)
		if h.Days.Includes(dawn) && to > q.From && len(data.Routine) < t.count(10) {
			data.Routine = append(data.Routine, stretch{From: from.Clock(), To: to.Clock(), Doing: t.text(h.Doing, phraseLength), Place: t.sector(h.Place)})
		}
	}
	return data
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
	stroke := schema.Object().With("at", schema.OneOf(starts...)).With("doing", schema.Text(doingLength)).
		With("place", schema.OneOf(open...)).With("kind", schema.OneOf(wakingPurposes()...))
	return schema.List(stroke, min(2, 1+len(starts)/6), min(4, len(starts)))
}

func (f *dayFrame) day(w writtenDay, english bool) (mind.Day, error) {
	strokes, err := f.order(slices.Concat(w.Morning, w.Afternoon, w.Evening), f.bedtimes.get(w.Bedtime), english)
	if err != nil {
		return mind.Day{}, err
	}
	sleep := plan.Entry{
		Start: f.from, End: f.to, Doing: cmp.Or(phrase(w.Asleep), "sleeping"),
		Place: f.bed().Address, Purpose: plan.Sleep, Emoji: emoji("", plan.Sleep), State: inUse,
	}
	day := mind.Day{Outline: outline(strokes), Blocks: plan.Plan{sleep}}
	if len(strokes) == 0 {
		day.Outline = []string{sleep.Doing}
	}
	for i := range strokes {
		day.Blocks = day.Blocks.Splice(f.hours(strokes, i)...)
	}
	return day, nil
}

// order sorts the strokes so that they run from waking to bedtime with no gap.
func (f *dayFrame) order(written []writtenStroke, bedtime clock.Time, english bool) (plan.Plan, error) {
	var strokes plan.Plan
	for _, w := range written {
		e := plan.Entry{Start: f.starts.get(w.At), Doing: doing(w.Doing, english), Place: f.places.get(w.Place).Address, Purpose: plan.Purpose(w.Kind)}
		if e.Emoji = emoji("", e.Purpose); e.Doing == "" {
			return nil, errors.New(`a "doing" is empty`)
		}
		strokes = append(strokes, e)
	}
	slices.SortStableFunc(strokes, func(a, b plan.Entry) int { return cmp.Compare(a.Start, b.Start) })
	strokes = slices.CompactFunc(strokes, func(a, b plan.Entry) bool { return a.Start == b.Start })
	if len(strokes) > 0 {
		strokes[0].Start = f.wake
	}
	strokes = slices.DeleteFunc(strokes, func(e plan.Entry) bool { return e.Start >= bedtime })
	for i := len(strokes) - 1; i >= 0; i-- {
		strokes[i].End, bedtime = bedtime, strokes[i].Start
	}
	return strokes, nil
}

// hours cuts a stroke into blocks at each hour, and where its place opens or
// closes. While that is shut they do what comes before or after, or stay home.
func (f *dayFrame) hours(strokes plan.Plan, i int) (blocks plan.Plan) {
	stroke := strokes[i]
	allowed := func(e plan.Entry, at clock.Time) bool {
		return f.Persona.Barred(f.Places.Town.Place(e.Place), at) == ""
	}
	for start := stroke.Start; start < stroke.End; {
		block := stroke
		block.Place = f.home().Address
		for _, other := range []int{i, i + 1, i - 1} {
			if other >= 0 && other < len(strokes) && allowed(strokes[other], start) {
				block = strokes[other]
				break
			}
		}
		end := start.Add(clock.Minute)
		for end < stroke.End && end.OfDay()%clock.Hour >= clock.Minute && allowed(block, end) == allowed(block, start) {
			end = end.Add(clock.Minute)
		}
		end = min(stroke.End, end.Add(-end.OfDay()%clock.Minute))
		block.Start, block.End = start, end
		blocks, start = append(blocks, block), end
	}
	return blocks
}

// outline is the longest strokes, in the order of the day.
func outline(strokes plan.Plan) []string {
	strokes = merged(strokes)
	slices.SortStableFunc(strokes, func(a, b plan.Entry) int { return cmp.Compare(b.End.Sub(b.Start), a.End.Sub(a.Start)) })
	strokes = first(strokes, mind.MaxStrokes)
	slices.SortFunc(strokes, func(a, b plan.Entry) int { return cmp.Compare(a.Start, b.Start) })
	var phrases []string
	for _, e := range strokes {
		phrases = append(phrases, e.Doing)
	}
	return phrases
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
