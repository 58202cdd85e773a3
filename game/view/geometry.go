package view

import (
	"image"
	"iter"
	"math"
)

type vec struct{ x, y float64 }

func vecOf(p image.Point) vec    { return vec{float64(p.X), float64(p.Y)} }
func (v vec) add(w vec) vec      { return vec{v.x + w.x, v.y + w.y} }
func (v vec) sub(w vec) vec      { return vec{v.x - w.x, v.y - w.y} }
func (v vec) mul(k float64) vec  { return vec{v.x * k, v.y * k} }
func (v vec) length() float64    { return math.Hypot(v.x, v.y) }
func (v vec) point() image.Point { return image.Pt(round(v.x), round(v.y)) }

func round(x float64) int { return int(math.Floor(x + 0.5)) }

// lens takes the map's pixels to those of an image.
type lens struct {
	scale float64
	shift vec
}

func (l lens) apply(v vec) vec  { return v.mul(l.scale).add(l.shift) }
func (l lens) invert(v vec) vec { return v.sub(l.shift).mul(1 / l.scale) }

func (l lens) box(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: l.apply(vecOf(r.Min)).point(), Max: l.apply(vecOf(r.Max)).point()}
}

// sees is the part of the map that falls on an image of that size.
func (l lens) sees(size image.Point) image.Rectangle {
	return image.Rectangle{Min: l.invert(vec{}).point(), Max: l.invert(vecOf(size)).point()}.Inset(-1)
}

func centre(r image.Rectangle) vec { return vecOf(r.Min.Add(r.Max)).mul(0.5) }

// points yields a rectangle's points in reading order.
func points(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
