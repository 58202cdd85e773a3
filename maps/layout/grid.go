package layout

import (
	"image"
	"iter"
)

// grid holds a value for each tile. Outside it, reads give zero and writes are dropped.
type grid[T any] struct {
	bounds image.Rectangle
	cells  []T
}

func newGrid[T any](bounds image.Rectangle) grid[T] {
	return grid[T]{bounds, make([]T, bounds.Dx()*bounds.Dy())}
}

func (g grid[T]) index(p image.Point) int {
	return (p.Y-g.bounds.Min.Y)*g.bounds.Dx() + p.X - g.bounds.Min.X
}

func (g grid[T]) at(p image.Point) (v T) {
	if p.In(g.bounds) {
		v = g.cells[g.index(p)]
	}
	return v
}

func (g grid[T]) set(p image.Point, v T) {
	if p.In(g.bounds) {
		g.cells[g.index(p)] = v
	}
}

func (g grid[T]) fill(r image.Rectangle, v T) {
	for p := range points(r) {
		g.set(p, v)
	}
}

// all reports whether every tile of r passes the test.
func (g grid[T]) all(r image.Rectangle, test func(T) bool) bool {
	for p := range points(r) {
		if !test(g.at(p)) {
			return false
		}
	}
	return true
}

// points yields the tiles of r row by row.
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

func shift(p image.Point, dx, dy int) image.Point { return image.Pt(p.X+dx, p.Y+dy) }

func cell(p image.Point) image.Rectangle { return box(p.X, p.Y, 1, 1) }

// neighbours are the tiles north, east, south and west of p.
func neighbours(p image.Point) [4]image.Point {
	return [4]image.Point{shift(p, 0, -1), shift(p, 1, 0), shift(p, 0, 1), shift(p, -1, 0)}
}

func box(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

func point(p [2]int) image.Point { return image.Pt(p[0], p[1]) }

func area(a [4]int) image.Rectangle { return box(a[0], a[1], a[2], a[3]) }

// corners are the tile corners in and around r.
func corners(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: r.Min, Max: shift(r.Max, 1, 1)}
}

// flood clears every set tile that is joined to start.
func flood(open grid[bool], start image.Point) {
	open.set(start, false)
	for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
		for _, n := range neighbours(queue[0]) {
			if open.at(n) {
				open.set(n, false)
				queue = append(queue, n)
			}
		}
	}
}

// bits packs flags into a number, the first as its lowest bit.
func bits(flags ...bool) (n int) {
	for i, set := range flags {
		if set {
			n |= 1 << i
		}
	}
	return n
}
