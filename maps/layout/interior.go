package layout

import (
	"cmp"
	"image"
)

// finish is how a room's floor and walls are covered.
type finish struct{ floor, wall *picture }

// Rows of a "wall" block, and of the "cap" block that tops a wall.
const (
	upperFace, lowerFace, shortFace = 0, 1, 2
	innerCap, westCap, eastCap      = 0, 1, 2
)

func (c *canvas) finish(r *room) *finish {
	return &finish{
		floor: c.art("floor/" + cmp.Or(r.Floor, c.next(r.style.Floors))),
		wall:  c.art("wall/" + cmp.Or(r.Wall, c.next(r.style.Walls))),
	}
}

// build puts a planned building on the map with its top left corner at a point.
func (c *canvas) build(p *plan, at image.Point) error {
	site := image.Rectangle{Max: p.size}.Add(at)
	c.land.fill(site, built)
	c.mark("sector", p.Place, site, false)
	floors, solid := newGrid[*finish](site), newGrid[bool](site)
	solid.fill(site, true)
	for _, r := range p.rooms {
		f := c.finish(r)
		for _, part := range []image.Rectangle{r.floor.Add(at), r.doorway.Add(at)} {
			floors.fill(part, f)
			solid.fill(part, false)
			c.mark("arena", r.Place, part, false)
		}
	}
	// The south wall is the foot of the facade.
	inside := box(at.X, at.Y, p.size.X, p.size.Y-1)
	c.drawFloors(floors, solid, site)
	c.drawWalls(floors, solid, inside)
	for _, r := range p.rooms {
		for _, part := range r.parts {
			c.draw(part.pic, part.at.Add(at), part.name)
		}
		c.hang(r, at, solid)
		if r.doorway.Dy() == wallRows {
			c.trim.stamp(c.art("doorframe"), r.doorway.Add(at))
		}
	}
	return c.drawExterior(p, site)
}

// drawFloors covers the floors, shaded below walls to the north and west.
func (c *canvas) drawFloors(floors grid[*finish], solid grid[bool], r image.Rectangle) {
	shade := c.art("shade")
	for p := range points(r) {
		f := floors.at(p)
		if f == nil || solid.at(p) {
			continue
		}
		c.floors.put(p, f.floor.tile(p.X%f.floor.size.X, p.Y%f.floor.size.Y))
		if n := bits(solid.at(shift(p, 0, -1)), solid.at(shift(p, -1, 0))); n > 0 {
			c.trim.put(p, shade.tile(n-1, 0))
		}
	}
}

// drawWalls shows a wall's face where floor lies south of it, and its top elsewhere.
func (c *canvas) drawWalls(floors grid[*finish], solid grid[bool], r image.Rectangle) {
	caps := c.art("cap")
	// The end of a north-south wall shows only a low face, or the doorway below it would look shut.
	jamb := func(p image.Point) bool {
		n := neighbours(p)
		return solid.at(n[0]) && !solid.at(n[1]) && !solid.at(n[2]) && !solid.at(n[3]) && floors.at(n[2]) != nil
	}
	facing := func(p image.Point) *finish {
		if below := shift(p, 0, 1); solid.at(p) && !solid.at(below) && !jamb(p) {
			return floors.at(below)
		}
		return nil
	}
	top := func(p image.Point) bool {
		return p.In(r) && solid.at(p) && facing(p) == nil && facing(shift(p, 0, 1)) == nil
	}
	for p := range points(r) {
		if !solid.at(p) {
			continue
		}
		near := neighbours(p)
		switch f, below := facing(p), facing(near[2]); {
		case jamb(p):
			c.walls.put(p, c.art("jamb").gid)
		case f != nil && solid.at(near[0]):
			c.walls.put(p, f.wall.tile(p.X%f.wall.size.X, lowerFace))
		case f != nil:
			c.walls.put(p, f.wall.tile(p.X%f.wall.size.X, shortFace))
		case below != nil:
			c.walls.put(p, below.wall.tile(p.X%below.wall.size.X, upperFace))
		default:
			row := innerCap
			switch p.X {
			case r.Min.X:
				row = westCap
			case r.Max.X - 1:
				row = eastCap
			}
			c.walls.put(p, caps.tile(bits(top(near[0]), top(near[1]), solid.at(near[2]) && facing(near[2]) == nil, top(near[3])), row))
		}
	}
}

// hang puts windows and pictures on the north wall wherever nothing tall stands before it.
func (c *canvas) hang(r *room, at image.Point, solid grid[bool]) {
	const tall = 11 // pixels of wall that furniture may hide
	wall := box(r.floor.Min.X, r.floor.Min.Y-wallRows, r.floor.Dx(), wallRows)
	bare := newGrid[bool](wall)
	for p := range points(wall) {
		bare.set(p, solid.at(p.Add(at)))
	}
	for _, p := range r.parts {
		if g := p.ground(); g.Min.Y < wall.Max.Y || g.Max.Y*tileSize-p.pic.pixels.Y < wall.Max.Y*tileSize-tall {
			bare.fill(box(g.Min.X, wall.Min.Y, g.Dx(), wallRows), false)
		}
	}
	windowAt := wall.Min.X
	for x := wall.Min.X; x < wall.Max.X; x++ {
		name := c.next(r.style.Hung)
		window := wall.Min.Y == 0 && x >= windowAt
		if window {
			name = "pane"
		}
		pic := c.art(name)
		if spot := pic.ground(image.Pt(x, wall.Min.Y)); bare.all(spot, func(b bool) bool { return b }) {
			c.trim.stamp(pic, spot.Add(at))
			if window {
				windowAt = x + 4
			}
			x += pic.size.X - c.random.IntN(3)/2
		}
	}
}
