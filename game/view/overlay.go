package view

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// ringDrop is from a tile's middle to the bottom of a ring around the feet of
// whoever stands there, in the ring's pixels.
const ringDrop = 10

func (v *View) drawOverlay(screen *ebiten.Image) {
	o, b := &v.overlay, &v.batch
	b.begin(screen, lens{scale: 1})
	for _, mark := range o.marks {
		scale := float64(v.ringScale())
		pulse := float32(0.8 + 0.2*math.Sin(v.elapsed.Seconds()*7))
		b.stand(v.art.ring, vecOf(v.camera.ToScreen(mark)).add(vec{y: ringDrop * scale}), scale, tintOf(paperColor()).fade(pulse))
	}
	for _, box := range o.brackets {
		v.drawBrackets(box)
	}
	for _, plate := range o.plates {
		b.plate(v.art.solid, plate, o.cards.line(), tintOf(inkColor()))
		b.plate(v.art.solid, plate.Inset(o.cards.line()), o.cards.line()/2, tintOf(paperColor()))
	}
	// Every tail's border goes under the bubbles, and its paper over its own.
	for _, l := range o.labels {
		if l.speech {
			v.drawTail(l, false)
		}
	}
	for _, l := range o.labels {
		b.add(l.picture, quadOf(l.box), plain())
		if l.speech {
			v.drawTail(l, true)
		}
	}
}

// ringScale makes a mark's ring about a tile wide.
func (v *View) ringScale() int { return max(v.overlay.cards.px(1), round(v.camera.Scale()*v.unit)) }

// drawTail joins a speech bubble to its speaker. With root set, it only opens
// the bubble's border where the tail leaves it.
func (v *View) drawTail(l label, root bool) {
	u := float64(v.overlay.cards.line())
	inner := l.box.Inset(round(u * 6))
	tip := vecOf(l.head)
	base := vecOf(image.Pt(min(max(l.head.X, inner.Min.X), inner.Max.X), min(max(l.head.Y, inner.Min.Y), inner.Max.Y)))
	along, out := vec{x: 1}, vec{y: 1}
	switch {
	case l.head.Y >= l.box.Max.Y:
		base.y = float64(l.box.Max.Y)
	case l.head.Y < l.box.Min.Y:
		base.y, out = float64(l.box.Min.Y), vec{y: -1}
	case l.head.X >= l.box.Max.X:
		base.x, along, out = float64(l.box.Max.X), vec{y: 1}, vec{x: 1}
	case l.head.X < l.box.Min.X:
		base.x, along, out = float64(l.box.Min.X), vec{y: 1}, vec{x: -1}
	default:
		return
	}
	half := along.mul(2.5 * u)
	left, right := base.sub(half), base.add(half)
	if root {
		v.batch.add(v.art.solid, quad{left, right, left.sub(out.mul(1.5 * u)), right.sub(out.mul(1.5 * u))}, tintOf(paperColor()))
		return
	}
	v.drawLine(left.sub(along.mul(u/2)), tip, u, tintOf(inkColor()))
	v.drawLine(right.add(along.mul(u/2)), tip, u, tintOf(inkColor()))
	tip = tip.add(base.sub(tip).mul(u / max(base.sub(tip).length(), u)))
	v.batch.add(v.art.solid, quad{left, right, tip, tip}, tintOf(paperColor()))
}

func (v *View) drawLine(from, to vec, width float64, t tint) {
	d := to.sub(from)
	side := vec{-d.y, d.x}.mul(width / 2 / max(d.length(), 1))
	v.batch.add(v.art.solid, quad{from.sub(side), from.add(side), to.sub(side), to.add(side)}, t)
}

func (v *View) drawBrackets(box image.Rectangle) {
	u := v.overlay.cards.line()
	box = box.Inset(-u * (2 + v.beat(2)%2))
	arm := min(5*u, box.Dx()/3, box.Dy()/3)
	for pass, t := range [...]tint{tintOf(inkColor()), tintOf(goldColor())} {
		border := (pass - 1) * max(1, u/2)
		for i, corner := range quadOf(box) {
			at, inward := corner.point(), image.Pt(1-2*(i&1), 1-(i&2))
			for _, size := range [...]image.Point{{arm, u}, {u, arm}} {
				bar := image.Rect(at.X, at.Y, at.X+size.X*inward.X, at.Y+size.Y*inward.Y)
				v.batch.add(v.art.solid, quadOf(bar.Inset(border)), t)
			}
		}
	}
}
