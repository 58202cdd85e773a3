package living

import (
	"cmp"
	"slices"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/plan"
)

// leaveInTime starts each fixed block early by the walk to it, so that a shop
// opens on the hour and nobody falls asleep in the street. Work is not cut short.
func (d *day) leaveInTime(fixed plan.Plan) {
	for i := 1; i < len(d.blocks); i++ {
		before, e := &d.blocks[i-1], &d.blocks[i]
		if !slices.ContainsFunc(fixed, func(f plan.Entry) bool { return f.Start == e.Start }) ||
			before.Purpose == plan.Sleep || before.Purpose == plan.Work && e.Purpose != plan.Work {
			continue
		}
		place := d.known(e.Place)
		spare := length(*before) - 20*clock.Minute - d.walk(d.whereAt(before.Start-1), d.known(before.Place))
		start := e.Start.Add(-min(roundUp(d.walk(d.known(before.Place), place), grain), spare/grain*grain))
		if start < e.Start && d.allowed(place, start, e.Start) && !d.clashes(start, e.Start) {
			before.End, e.Start = start, start
		}
	}
}

// outline picks the blocks that say most about the day, in order.
func (d *day) outline() []string {
	var strokes plan.Plan
	weights := map[string]clock.Span{}
	for _, e := range d.blocks {
		if _, seen := weights[e.Doing]; !seen {
			strokes = append(strokes, e)
		}
		weights[e.Doing] += d.prominence(e)
	}
	slices.SortStableFunc(strokes, func(a, b plan.Entry) int { return cmp.Compare(weights[b.Doing], weights[a.Doing]) })
	if strokes = strokes[:min(len(strokes), mind.MaxStrokes)]; len(strokes) > 1 {
		strokes = slices.DeleteFunc(strokes, func(e plan.Entry) bool { return e.Purpose == plan.Sleep })
	}
	slices.SortFunc(strokes, func(a, b plan.Entry) int { return cmp.Compare(a.Start, b.Start) })
	outline := make([]string, len(strokes))
	for i, e := range strokes {
		outline[i] = e.Doing
	}
	return outline
}

func (d *day) prominence(e plan.Entry) clock.Span {
	switch need := d.needOf(e); {
	case e.Purpose == plan.Sleep:
		return 0
	case need == activity.Candidacy || need == activity.Gathering || need == activity.Intention:
		return 4 * length(e)
	case e.Place.Sector() != d.home.Address.Sector():
		return 2 * length(e)
	}
	return length(e)
}

// inHours cuts long waking blocks into the paper's hour-long ones. Every other
// hour of a job takes another of its activity's wordings.
func (d *day) inHours() plan.Plan {
	var out plan.Plan
	for _, e := range d.blocks {
		a, t := d.catalogue.Get(e.Activity), e.Start
		for n := 0; t < e.End; n++ {
			part := during(e, t, e.End)
			if e.Purpose != plan.Sleep && e.Purpose != plan.Meal && length(part) > 100*clock.Minute {
				half := t.Add(clock.Hour + 30*clock.Minute)
				part.End = half.Add(-half.OfDay() % clock.Hour)
			}
			if n%2 == 1 && e.Purpose == plan.Work && a != nil && len(a.Doing) > 1 {
				part.Doing = d.phrase(d.pick(a.Doing[1:]), e.Doing, "")
			}
			out, t = append(out, part), part.End
		}
	}
	return out
}
