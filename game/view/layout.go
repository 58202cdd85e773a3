package view

import (
	"image"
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

// memory is where a speaker's bubble was, so that it does not hop about.
type memory struct {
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

// speech finds the free place nearest to just above a speaker's head. The
// places tried touch the edges of what is in the way, so bubbles pack closely.
func (l *layout) speech(head, size image.Point, last *memory) (image.Rectangle, bool) {
	ideal := above(head, size)
	xs, ys := []int{ideal.Min.X}, []int{ideal.Min.Y}
	near := ideal.Inset(-size.Y)
	for _, others := range [...][]image.Rectangle{l.taken, l.faces} {
		for _, other := range others {
			if other.Overlaps(near) {
				xs = append(xs, other.Min.X-size.X-l.gap, other.Max.X+l.gap)
				ys = append(ys, other.Min.Y-size.Y-l.gap, other.Max.Y+l.gap)
			}
		}
	}
	var best image.Rectangle
	least := float64(size.X + reach*size.Y)
	try := func(corner image.Point, bias float64) {
		box := l.onScreen(image.Rectangle{Min: corner, Max: corner.Add(size)})
		shift := vecOf(box.Min.Sub(ideal.Min))
		// Sliding sideways keeps the bubble over its speaker, so it costs less.
		cost := vec{shift.x / 2, shift.y}.length() + bias
		if cost >= least || !box.In(l.screen) || !l.free(box) {
			return
		}
		if slices.ContainsFunc(l.faces, box.Overlaps) {
			cost += float64(2 * size.Y)
		}
		if cost < least {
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
	*last = memory{offset: best.Min.Sub(ideal.Min), valid: !best.Empty()}
	return best, last.valid && l.claim(best)
}
