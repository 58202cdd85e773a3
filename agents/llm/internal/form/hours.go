package form

import (
	"cmp"
	"errors"
	"slices"

	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/plan"
)

// day is the written strokes as blocks, between two nights' sleep.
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
	strokes = f.backToWork(strokes)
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

// backToWork ends a break in working hours after an hour. A stroke lasts until
// the next, and models that list a lunch often forget to list the return. Those
// who planned no work at all, or have cause to change their day, are left to it.
func (f *dayFrame) backToWork(strokes plan.Plan) plan.Plan {
	out := strokes
	for _, duty := range f.habits() {
		there := func(e plan.Entry) bool { return e.Place.Sector() == duty.Place.Sector() && e.Purpose == plan.Work }
		i := slices.IndexFunc(strokes, there)
		if duty.Purpose != plan.Work || i < 0 || f.upset {
			continue
		}
		for _, e := range strokes {
			if work := strokes[i]; !there(e) {
				work.Start, work.End = max(e.Start.Add(clock.Hour), duty.Start), min(e.End, duty.End)
				out = out.Splice(work)
			}
		}
	}
	return out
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
