package layout

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
)

// offTheWall is the cost of standing a wall piece anywhere but against the north wall.
const offTheWall = 1000

var errNoSpace = errors.New("no space is left")

// part is one picture of a piece of furniture.
type part struct {
	pic  *picture
	at   image.Point
	name string // of the object that it belongs to; empty for a prop
}

func (p part) ground() image.Rectangle { return p.pic.ground(p.at) }

func (p part) blocks() bool { return !p.pic.isBlock() && !p.pic.flat }

// piece is a single picture or a group, such as a table and its chairs.
type piece []part

// piece looks an item up. In a group, the parts written "it = ..." take the item's name.
func (c *canvas) piece(it item) piece {
	group, ok := c.kit.rules.Groups[it.piece]
	if !ok {
		return piece{{pic: c.art(it.piece), name: it.name}}
	}
	members, err := parseItems(group)
	if err != nil {
		c.err = err
	}
	var parts piece
	for _, m := range members {
		pic := c.art(m.piece)
		if m.name != "" {
			m.name = it.name
		}
		for _, at := range m.at {
			parts = append(parts, part{pic, at, m.name})
		}
	}
	return parts
}

func (p piece) moved(by image.Point) piece {
	moved := slices.Clone(p)
	for i := range moved {
		moved[i].at = moved[i].at.Add(by)
	}
	return moved
}

func (p piece) bounds() (r image.Rectangle) {
	for _, part := range p {
		r = r.Union(part.ground())
	}
	return r
}

// furnish places a room's items: first those with positions, then the rest,
// then as much clutter as leaves everything within reach.
func (c *canvas) furnish(r *room) error {
	items, err := parseItems(r.Items)
	if err != nil {
		return err
	}
	r.parts = nil
	var loose []item
	for i, it := range items {
		if it.at == nil {
			loose = append(loose, it)
		}
		for _, at := range it.at {
			switch parts := append(slices.Clip(r.parts), c.piece(it).moved(r.floor.Min.Add(at))...); {
			case r.usable(parts):
				r.parts = parts
			case i < r.usual:
				loose = append(loose, it)
			default:
				return fmt.Errorf("%q at %d,%d is off the floor, or in the way of a door or an object", it.piece, at.X, at.Y)
			}
		}
	}
	for _, it := range loose {
		if !c.fit(r, c.piece(it), math.MaxInt) {
			return fmt.Errorf("%w for %q", errNoSpace, it.piece)
		}
	}
	if len(loose) == 0 && r.usual == 0 && len(items) > 1 {
		return c.err // arranged by hand
	}
	for _, name := range r.style.Clutter {
		if r.freeTiles()*2 > r.floor.Dx()*r.floor.Dy() {
			c.fit(r, c.piece(item{piece: name}), offTheWall)
		}
	}
	return c.err
}

func (r *room) freeTiles() int {
	free := r.floor.Dx() * r.floor.Dy()
	for _, p := range r.parts {
		if p.blocks() {
			free -= p.ground().Dx() * p.ground().Dy()
		}
	}
	return free
}

// fit adds a piece at the best place that keeps the room usable and costs less than limit.
func (c *canvas) fit(r *room, p piece, limit int) bool {
	type option struct {
		at   image.Point
		cost int
	}
	var options []option
	for at := range points(r.floor) {
		if spot := p.bounds().Add(at); spot.In(r.floor) {
			options = append(options, option{at, r.cost(p[0].pic, spot) + c.random.IntN(3)})
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return a.cost - b.cost })
	for _, o := range options {
		if parts := append(slices.Clip(r.parts), p.moved(o.at)...); o.cost < limit && r.usable(parts) {
			r.parts = parts
			return true
		}
	}
	return false
}

// cost says how badly a spot suits a picture. Wall pieces line up from the
// west, so that a kitchen's units stand side by side in the order given.
func (r *room) cost(pic *picture, spot image.Rectangle) int {
	west, east := spot.Min.X-r.floor.Min.X, r.floor.Max.X-spot.Max.X
	north, south := spot.Min.Y-r.floor.Min.Y, r.floor.Max.Y-spot.Max.Y
	crowding := 0
	for _, p := range r.parts {
		// Only tables look right on a rug.
		if p.ground().Overlaps(spot) && (p.pic.placement != "centre" || pic.placement != "centre" || p.pic.isBlock() == pic.isBlock()) {
			crowding += 8
		}
		if p.name != "" && pic.pixels.Y > 2*tileSize-8 && p.ground().Overlaps(spot.Sub(image.Pt(0, 1))) {
			crowding += 40 // it would hide the object
		}
		if p.blocks() && p.ground().Overlaps(spot.Inset(-1)) {
			crowding += 2
		}
	}
	for _, step := range r.doorstep {
		if step.In(spot.Inset(-1)) {
			crowding += 4
		}
	}
	switch pic.placement {
	case "wall":
		if north == 0 {
			return 3 * west
		}
		return offTheWall + 8*min(west, east) + crowding
	case "centre":
		return max(west-east, east-west)/2 + max(north-south-1, south-north+1) + 2*crowding
	}
	return 6*min(west, east, north, south) + min(west, east, 3) + min(north, south) + crowding
}

// usable reports whether, with these parts in the room, nothing overlaps and
// all doors, all free floor and every object can be reached.
func (r *room) usable(parts []part) bool {
	open := newGrid[bool](r.floor)
	open.fill(r.floor, true)
	for _, p := range parts {
		if !p.blocks() {
			continue
		}
		if !open.all(p.ground(), func(free bool) bool { return free }) {
			return false
		}
		open.fill(p.ground(), false)
	}
	for _, p := range parts {
		if p.name != "" && !p.approachable(open.at) {
			return false
		}
	}
	if slices.ContainsFunc(r.doorstep, func(p image.Point) bool { return !open.at(p) }) {
		return false
	}
	flood(open, r.doorstep[0])
	return !slices.Contains(open.cells, true)
}

// approachable reports whether each seat has open floor beside it or, for a
// thing that is used standing, there is open floor all along its front.
func (p part) approachable(open func(image.Point) bool) bool {
	spots := p.ground()
	if p.pic.pose == "lie" {
		spots.Max.Y = spots.Min.Y + 1
	}
	for at := range points(spots) {
		around := neighbours(at)
		if p.pic.pose != "" && !slices.ContainsFunc(around[:], open) || p.pic.pose == "" && !open(image.Pt(at.X, spots.Max.Y)) {
			return false
		}
	}
	return true
}
