package report

import (
	"fmt"
	"math"
	"slices"

	"ville/agents/clock"
	"ville/game/study/internal/result"
)

// strip shows each seed's value beside the paper's, on the whole of its scale.
// It is nil for a figure that has no natural one.
func (r *Report) strip(f Figure) *drawing {
	x := scale{0, 1, 24, 226}
	switch {
	case f.unit == people:
		x.high = float64(r.Runs[0].Residents)
	case f.unit != density && f.unit != share || len(f.Values) == 0:
		return nil
	}
	if f.Paper != nil {
		x.high = max(x.high, *f.Paper)
	}
	d := &drawing{Title: f.Label, Width: 270, Height: 22}
	d.path("grid", "M%g 11H%g M%[1]g 7v8 M%[2]g 7v8", x.from, x.to)
	d.label("tick end", x.from-10, 11, "0")
	if top := d.label("tick", x.to+10, 11, count.format(x.high)); f.unit == share {
		top.Text = percent(x.high)
	}
	if f.Paper != nil {
		d.diamond(x.at(*f.Paper), 11)
	}
	for i, v := range f.Values {
		d.dot("seed", x.at(v), 11, 4.5, fmt.Sprintf("seed %d: %s", f.seeds[i], f.unit.format(v)))
	}
	return d
}

// diffusion draws how many had heard of a topic as time passed: a line for each
// seed, and their mean.
func (r *Report) diffusion(topic int) *drawing {
	name, residents := r.Runs[0].Topics[topic].Name, float64(r.Runs[0].Residents)
	d := &drawing{Title: "How news of the " + name + " spread", Width: 500, Height: 280}
	published, compared := r.paper.Figures["knew_"+name]
	compared = compared && r.Runs[0].Residents == r.paper.Residents && r.hours() == float64(r.paper.Hours)
	x, y := scale{float64(r.Start), float64(r.End), 36, 440}, scale{0, residents, 252, 12}
	r.timeAxis(d, x, y)
	for n, step := 0.0, roundStep(residents); n <= residents; n += step {
		d.path("grid", "M%g %gH%g", x.from, y.at(n), x.to)
		d.label("tick end", x.from-8, y.at(n), count.format(n))
	}
	var all []clock.Time
	for _, run := range r.Runs {
		var times []clock.Time
		for _, k := range run.Topics[topic].Trail {
			times = append(times, max(k.Time, r.Start))
		}
		d.join("faint", stairs(times, 1, x, y))
		all = append(all, times...)
	}
	slices.Sort(all)
	d.join("mean", stairs(all, 1/float64(len(r.Runs)), x, y))
	mean := float64(len(all)) / float64(len(r.Runs))
	d.label("ours", x.to+10, y.at(mean), count.format(mean))
	if compared {
		if d.diamond(x.to, y.at(published)); math.Abs(y.at(published)-y.at(mean)) > 14 {
			d.label("theirs", x.to+10, y.at(published), count.format(published))
		}
	}
	return d
}

func stairs(times []clock.Time, rise float64, x, y scale) []string {
	parts := []string{pathData("M%g %g", x.from, y.from)}
	for i, t := range times {
		parts = append(parts, pathData("H%gV%g", x.at(float64(t)), y.at(rise*float64(i+1))))
	}
	return append(parts, pathData("H%g", x.to))
}

// timeAxis shades the nights, and marks round hours.
func (r *Report) timeAxis(d *drawing, x, y scale) {
	for day := r.Start.Midnight(); day < r.End.Add(clock.Day); day = day.Add(clock.Day) {
		if dusk, dawn := max(r.Start, day.Add(-2*clock.Hour)), min(r.End, day.Add(6*clock.Hour)); dusk < dawn {
			d.path("night", "M%g %gV%gH%gV%[2]gz", x.at(float64(dusk)), y.from, y.to, x.at(float64(dawn)))
		}
	}
	step, layout := clock.Day*clock.Span(roundStep(r.hours()/24)), "2 Jan"
	for _, hours := range []clock.Span{12, 6, 3, 1} {
		if r.End.Sub(r.Start) <= 5*hours*clock.Hour {
			step, layout = hours*clock.Hour, "Mon 15:04"
		}
	}
	for t := r.Start.Midnight(); t <= r.End; t = t.Add(step) {
		if t >= r.Start {
			d.path("grid", "M%g %gv5", x.at(float64(t)), y.from)
			d.label("tick middle", x.at(float64(t)), y.from+16, t.Calendar().Format(layout))
		}
	}
}

// believability draws each condition's rating, one deviation either way, beside
// the paper's.
func (r *Report) believability(p Panel) *drawing {
	const top, row = 22, 34
	bottom := float64(top + row*len(p.Ratings) - row/2)
	d := &drawing{Title: "Believability, " + p.Label, Width: 1030, Height: int(bottom) + 26}
	x := scale{15, 35, 190, 900}
	for _, rating := range p.Ratings {
		x.low, x.high = min(x.low, 5*math.Floor((rating.Mu-rating.Sigma)/5)), max(x.high, 5*math.Ceil((rating.Mu+rating.Sigma)/5))
	}
	for v := x.low; v <= x.high; v += 5 {
		d.path("grid", "M%g 6V%g", x.at(v), bottom)
		d.label("tick middle", x.at(v), bottom+14, fmt.Sprint(v))
	}
	for i, rating := range p.Ratings {
		y := float64(top + row*i)
		d.label("name end", x.from-16, y, string(rating.Condition))
		d.diamond(x.at(r.paper.Ratings[rating.Condition]), y)
		d.path("mean", "M%g %gH%g", x.at(rating.Mu-rating.Sigma), y, x.at(rating.Mu+rating.Sigma))
		d.dot("node", x.at(rating.Mu), y, 5.5, string(rating.Condition))
		d.label("ours", x.to+16, y, fmt.Sprintf("%.2f", rating.Mu)).Note = fmt.Sprintf("± %.2f", rating.Sigma)
	}
	return d
}

// network sets the residents on a circle, and joins those who know each other.
// Ties that are not among the earlier ones stand out.
func network(title string, cast []result.Member, ties, earlier []result.Pair) *drawing {
	const size, radius, mostNamed = 500, 175, 80
	d := &drawing{Title: title, Width: size, Height: size}
	angles, degrees, old := map[string]float64{}, map[string]int{}, map[result.Pair]bool{}
	for i, m := range cast {
		angles[string(m.Name)] = 2*math.Pi*(float64(i)+0.5)/float64(len(cast)) - math.Pi/2
	}
	at := func(name string, r float64) (x, y float64) {
		return size/2 + r*math.Cos(angles[name]), size/2 + r*math.Sin(angles[name])
	}
	for _, tie := range earlier {
		old[tie] = true
	}
	chords := map[bool][]string{}
	for _, tie := range ties {
		a, b := string(tie[0]), string(tie[1])
		degrees[a]++
		degrees[b]++
		ax, ay := at(a, radius)
		bx, by := at(b, radius)
		chords[old[tie]] = append(chords[old[tie]], pathData("M%g %gQ%g %g %g %g", ax, ay, (ax+bx+size)/4, (ay+by+size)/4, bx, by))
	}
	d.join("tie old", chords[true])
	d.join("tie new", chords[false])
	for _, m := range cast {
		name := string(m.Name)
		x, y := at(name, radius)
		size := min(1, 40/float64(len(cast))) * (3 + 6*float64(degrees[name])/float64(len(cast)))
		if d.dot("person", x, y, max(1, size), fmt.Sprintf("%s: %d", name, degrees[name])); len(cast) > mostNamed {
			continue
		}
		x, y = at(name, radius+14)
		l := d.label("name", x, y, shorten(m.Name.First(), 10))
		if l.Angle = tenth(angles[name] * 180 / math.Pi); l.Angle > 90 {
			l.Class, l.Angle = "name end", tenth(l.Angle-180)
		}
	}
	return d
}
