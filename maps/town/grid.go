package town

import (
	"image"
	"iter"
)

// Point is a tile, counted from the top left.
type Point = image.Point

// Direction is one of the four ways to face.
type Direction uint8

// The directions, in the order of a sprite sheet's rows.
const (
	Down Direction = iota
	Left
	Right
	Up
)

// Step is the offset of one tile in direction d.
func (d Direction) Step() Point {
	return [...]Point{Down: {Y: 1}, Left: {X: -1}, Right: {X: 1}, Up: {Y: -1}}[d%4]
}

// Toward is the direction that best faces to from from.
func Toward(from, to Point) Direction {
	d := to.Sub(from)
	switch sideways := d.X*d.X > d.Y*d.Y; {
	case sideways && d.X < 0:
		return Left
	case sideways:
		return Right
	case d.Y < 0:
		return Up
	}
	return Down
}

// Steps is the length of the shortest four-way walk between two tiles, were
// nothing in the way.
func Steps(a, b Point) int { return abs(a.X-b.X) + abs(a.Y-b.Y) }

// tilesOf yields the tiles of r, row by row.
func tilesOf(r image.Rectangle) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func abs(n int) int { return max(n, -n) }
