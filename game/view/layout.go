package view

import (
	"image"
	"math"
	"slices"
)

// reach is how far a bubble may stray from its speaker, in its own heights.
const reach = 4

// layout hands out parts of the screen, first come first served.
type layout struct {
	screen image.Rectangle
	gap    int
	taken  []image.Rectangle // nothing may overlap these
	faces  []image.Rectangle // speech should not, if it can be helped
}

// perch is where a speaker's bubble was, so that it does not hop about.
type perch struct {
	offset image.Point // from its ideal place
	valid  bool
}

func (l *layout) reset(screen image.Rectangle, gap int, covered []image.Rectangle) {
	*l = layout{screen: screen.Inset(gap), gap: gap, taken: append(l.taken[:0], covered...), faces: l.faces[:0]}
}

func (l *layout) free(box image.Rectangle) bool { return !slices.ContainsFunc(l.taken, box.Overlaps) }

// claim takes a box if it is free.
func (l *layout) claim(box image.Rectangle) bool {
	if !l.free(box) {
		return false
	}
	l.taken = append(l.taken, box)
	return true
}

// above is a box of that size whose bottom edge is centred on a point.
func above(at, size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(at.Sub(image.Pt(size.X/2, size.Y)))
}

// onScreen slides a box until it is wholly on screen, if it can be.
func (l *layout) onScreen(box image.Rectangle) image.Rectangle {
	box = box.Sub(image.Pt(max(box.Max.X-l.screen.Max.X, 0), max(box.Max.Y-l.screen.Max.Y, 0)))
	return box.Add(image.Pt(max(l.screen.Min.X-box.Min.X, 0), max(l.screen.Min.Y-box.Min.Y, 0)))
}

// speech finds the free place nearest to just above a speaker's head, hanging
// to the left if lean is -1 and to the right if it is 1. The places tried touch
// the edges of what is in the way, so bubbles pack closely.
func (l *layout) speech(head, size image.Point, lean int, last *perch) (image.Rectangle, bool) {
	slack := max(size.X/2-4*l.gap, 0) // how far it can slide and stay over the head
	ideal := above(head.Add(image.Pt(lean*slack, 0)), size)
	xs, ys := []int{ideal.Min.X}, []int{ideal.Min.Y}
	near := ideal.Inset(-2 * size.Y)
	for _, others := range [...][]image.Rectangle{l.taken, l.faces} {
		for _, other := range others {
			if other.Overlaps(near) {
				xs = append(xs, other.Min.X-size.X-l.gap, other.Max.X+l.gap)
				ys = append(ys, other.Min.Y-size.Y-l.gap, other.Max.Y+l.gap)
			}
		}
	}
	var best image.Rectangle
	least := float64(2*size.X + reach*size.Y)
	try := func(corner image.Point, bias float64) {
		box := l.onScreen(image.Rectangle{Min: corner, Max: corner.Add(size)})
		shift := vecOf(box.Min.Sub(ideal.Min))
		adrift := max(math.Abs(centre(box).x-float64(head.X))-float64(slack), 0)
		cost := math.Abs(shift.x)/4 + math.Abs(shift.y) + 1.5*adrift + bias
		if cost >= least || !box.In(l.screen) || !l.free(box) {
			return
		}
		if cost += l.awkwardness(box, head); cost < least {
			best, least = box, cost
		}
	}
	if last.valid && last.offset != (image.Point{}) {
		try(ideal.Min.Add(last.offset), -float64(size.Y)/3)
	}
	for _, y := range ys {
		for _, x := range xs {
			try(image.Pt(x, y), 0)
		}
	}
	*last = perch{offset: best.Min.Sub(ideal.Min), valid: !best.Empty()}
	return best, last.valid && l.claim(best)
}

// awkwardness is how many pixels of detour it is worth to avoid a place's faults.
func (l *layout) awkwardness(box image.Rectangle, head image.Point) float64 {
	var cost int
	if box.Max.Y > head.Y { // A tail from the side or top is harder to follow.
		cost += box.Dy()
	}
	if slices.ContainsFunc(l.faces, box.Overlaps) {
		cost += box.Dx() + 2*box.Dy()
	}
	root := image.Pt(min(max(head.X, box.Min.X), box.Max.X), min(max(head.Y, box.Min.Y), box.Max.Y))
	if middle := root.Add(head).Div(2); slices.ContainsFunc(l.taken, middle.In) { // The tail would be hidden.
		cost += box.Dx()
	}
	return float64(cost)
}
