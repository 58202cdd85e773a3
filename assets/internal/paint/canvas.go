package main

import (
	"image"
	"slices"
)

const tile = 16

// canvas is a picture in the palette. Drawing outside it is dropped.
type canvas struct {
	w, h int
	pix  []ink
}

func newCanvas(w, h int) *canvas { return &canvas{w, h, make([]ink, w*h)} }

// painted is a canvas whose every pixel comes from f.
func painted(w, h int, f func(x, y int) ink) *canvas {
	c := newCanvas(w, h)
	c.each(0, 0, w, h, func(x, y int) { c.set(x, y, f(x, y)) })
	return c
}

func (c *canvas) clone() *canvas { return &canvas{c.w, c.h, slices.Clone(c.pix)} }

func (c *canvas) holds(x, y int) bool { return x >= 0 && y >= 0 && x < c.w && y < c.h }

func (c *canvas) at(x, y int) ink {
	if !c.holds(x, y) {
		return none
	}
	return c.pix[y*c.w+x]
}

// set paints a pixel. A shadow over paint darkens the paint, so that the result stays in the palette.
func (c *canvas) set(x, y int, i ink) {
	if !c.holds(x, y) {
		return
	}
	switch old := c.at(x, y); {
	case old.opaque() && (i == shadow || i == haze):
		i = old.plus(-1)
	case old.opaque() && i == glint:
		i = old.plus(1)
	}
	c.pix[y*c.w+x] = i
}

func (c *canvas) each(x, y, w, h int, f func(x, y int)) {
	for j := y; j < y+h; j++ {
		for i := x; i < x+w; i++ {
			f(i, j)
		}
	}
}

func (c *canvas) rect(x, y, w, h int, i ink) { c.each(x, y, w, h, func(x, y int) { c.set(x, y, i) }) }

// bevel is a rectangle lit from the top left.
func (c *canvas) bevel(x, y, w, h int, i ink) {
	c.rect(x, y, w, h, i.plus(-1))
	c.rect(x, y, w-1, h-1, i.plus(1))
	c.rect(x+1, y+1, w-2, h-2, i)
}

// box is an outlined bevel with its corners nipped.
func (c *canvas) box(x, y, w, h int, i ink) {
	c.rect(x+1, y, w-2, h, i.ramp().at(0))
	c.rect(x, y+1, w, h-2, i.ramp().at(0))
	c.bevel(x+1, y+1, w-2, h-2, i)
}

// panel is a rectangle sunk into the surface.
func (c *canvas) panel(x, y, w, h int, i ink) {
	c.rect(x, y, w, h, i.plus(1))
	c.rect(x, y, w-1, h-1, i.plus(-1))
	c.rect(x+1, y+1, w-2, h-2, i)
}

// inOval reports whether a pixel lies in the oval that fills a w by h box at the origin.
func inOval(x, y, w, h int) bool {
	dx, dy := (2*x+1-w)*h, (2*y+1-h)*w
	return dx*dx+dy*dy <= w*w*h*h
}

func (c *canvas) oval(x, y, w, h int, i ink) {
	c.each(0, 0, w, h, func(u, v int) {
		if inOval(u, v, w, h) {
			c.set(x+u, y+v, i)
		}
	})
}

// disc is an outlined oval lit from the top left.
func (c *canvas) disc(x, y, w, h int, i ink) {
	c.oval(x, y, w, h, i.ramp().at(0))
	c.ball(x+1, y+1, w-2, h-2, i)
}

// ball is an oval lit from the top left.
func (c *canvas) ball(x, y, w, h int, i ink) {
	c.each(0, 0, w, h, func(u, v int) {
		switch {
		case !inOval(u, v, w, h):
		case !inOval(u+1, v+1, w, h):
			c.set(x+u, y+v, i.plus(-1))
		case !inOval(u-1, v-1, w, h):
			c.set(x+u, y+v, i.plus(1))
		default:
			c.set(x+u, y+v, i)
		}
	})
}

func (c *canvas) line(x0, y0, x1, y1 int, i ink) {
	steps := max(abs(x1-x0), abs(y1-y0), 1)
	for n := range steps + 1 {
		c.set((2*(x0*(steps-n)+x1*n)+steps)/(2*steps), (2*(y0*(steps-n)+y1*n)+steps)/(2*steps), i)
	}
}

// outline rings everything painted so far in the darkest ink of its own ramp.
func (c *canvas) outline() {
	before := c.clone()
	c.each(0, 0, c.w, c.h, func(x, y int) {
		for _, n := range []ink{before.at(x, y+1), before.at(x+1, y), before.at(x-1, y), before.at(x, y-1)} {
			if n.opaque() && !before.at(x, y).opaque() {
				c.set(x, y, n.ramp().at(0))
			}
		}
	})
}

// paste draws another canvas with its top left at x, y.
func (c *canvas) paste(from *canvas, x, y int) {
	from.each(0, 0, from.w, from.h, func(u, v int) {
		if i := from.at(u, v); i != none {
			c.set(x+u, y+v, i)
		}
	})
}

func (c *canvas) flipped() *canvas {
	return painted(c.w, c.h, func(x, y int) ink { return c.at(c.w-1-x, y) })
}

func (c *canvas) image() image.Image {
	img := image.NewPaletted(image.Rect(0, 0, c.w, c.h), palette())
	for n, i := range c.pix {
		img.Pix[n] = uint8(i)
	}
	return img
}

// hash stands in for chance: it scrambles numbers the same way on every machine.
func hash(values ...int) int {
	h := uint32(2166136261)
	for _, v := range values {
		h = (h ^ uint32(v)) * 0x9e3779b1
		h ^= h >> 15
		h *= 0x85ebca6b
		h ^= h >> 13
	}
	return int(h >> 8)
}

func abs(n int) int { return max(n, -n) }

// wrap is n modulo period, never negative.
func wrap(n, period int) int { return (n%period + period) % period }

// under draws another canvas behind what is painted, on a pool of shade as wide as this canvas.
func (c *canvas) under(from *canvas, x, y int) {
	top := c.clone()
	clear(c.pix)
	c.oval(5, c.h-15, c.w-6, 15, shadow)
	c.paste(from, x, y)
	c.paste(top, 0, 0)
}
