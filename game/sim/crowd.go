package sim

import (
	"cmp"
	"slices"

	"ville/maps/town"
)

// cellSize is the side, in tiles, of a square in the index of who is where.
const cellSize = 8

// crowd indexes who is where and who is bound where, so that the cost of
// looking around does not grow with the town.
type crowd struct {
	town     *town.Town
	columns  int
	cells    [][]*Person
	inside   []int // by place ID: people in that room
	bound    []int // by place ID: people with a goal in it
	reserved map[town.Point]int
	scratch  []*Person
}

func newCrowd(t *town.Town, people []*Person) crowd {
	columns, rows := t.Size().X/cellSize+1, t.Size().Y/cellSize+1
	c := crowd{
		town: t, columns: columns, cells: make([][]*Person, columns*rows),
		inside: make([]int, len(t.Places())), bound: make([]int, len(t.Places())), reserved: map[town.Point]int{},
	}
	for _, p := range people {
		if !p.Away {
			c.add(p)
		}
		c.reserve(p.Goal, 1)
	}
	return c
}

func (c *crowd) cell(at town.Point) *[]*Person {
	return &c.cells[at.Y/cellSize*c.columns+at.X/cellSize]
}

func (c *crowd) add(p *Person) {
	cell := c.cell(p.At)
	*cell = append(*cell, p)
	if place := c.town.At(p.At); place != nil {
		c.inside[place.ID]++
	}
}

func (c *crowd) remove(p *Person) {
	cell := c.cell(p.At)
	*cell = slices.DeleteFunc(*cell, func(other *Person) bool { return other == p })
	if place := c.town.At(p.At); place != nil {
		c.inside[place.ID]--
	}
}

func (c *crowd) reserve(spot *town.Spot, change int) {
	if spot == nil {
		return
	}
	if c.reserved[spot.At] += change; c.reserved[spot.At] == 0 {
		delete(c.reserved, spot.At)
	}
	if place := c.town.At(spot.At); place != nil {
		c.bound[place.ID] += change
	}
}

// full reports whether stepping from one tile to another would enter a room
// that has no space left.
func (c *crowd) full(from, to town.Point) bool {
	place := c.town.At(to)
	return place != nil && place.Capacity > 0 && place != c.town.At(from) && c.inside[place.ID] >= place.Capacity
}

// standing is someone other than p who has stopped on that tile, or nil.
func (c *crowd) standing(at town.Point, p *Person) *Person {
	var first *Person
	for _, other := range *c.cell(at) {
		if other != p && other.At == at && !other.Walking() && (first == nil || other.index < first.index) {
			first = other
		}
	}
	return first
}

// around lists those whom p can see within radius tiles, nearest first. The
// result is good until the next call.
func (c *crowd) around(p *Person, radius int) []*Person {
	at, size := p.At, c.town.Size()
	out := c.scratch[:0]
	for y := max(0, at.Y-radius) / cellSize; y <= min(size.Y-1, at.Y+radius)/cellSize; y++ {
		for x := max(0, at.X-radius) / cellSize; x <= min(size.X-1, at.X+radius)/cellSize; x++ {
			for _, other := range c.cells[y*c.columns+x] {
				if other != p && c.reaches(at, other.At, radius) {
					out = append(out, other)
				}
			}
		}
	}
	slices.SortFunc(out, func(a, b *Person) int {
		return cmp.Or(cmp.Compare(town.Steps(at, a.At), town.Steps(at, b.At)), cmp.Compare(a.index, b.index))
	})
	c.scratch = out
	return out
}

// reaches reports whether sight or sound carries between two tiles.
func (c *crowd) reaches(a, b town.Point, radius int) bool {
	return within(a, b, radius) && c.town.Sees(a, b)
}

func within(a, b town.Point, radius int) bool {
	d := a.Sub(b)
	return max(d.X, -d.X, d.Y, -d.Y) <= radius
}
