package layout

import (
	"image"
)

// cornerMask numbers a terrain tile by its corners: top left, top right, bottom left, bottom right.
func cornerMask(g grid[bool], p image.Point) int {
	return bits(g.at(p), g.at(shift(p, 1, 0)), g.at(shift(p, 0, 1)), g.at(shift(p, 1, 1)))
}

func (c *canvas) layStreets(t Town) {
	for _, a := range t.Paving {
		c.tread(c.stone, area(a))
	}
	for _, a := range t.Terraces {
		c.tread(c.brick, area(a))
	}
	for _, a := range t.Lanes {
		c.tread(c.earth, area(a))
	}
	for _, trail := range t.Trails {
		for i := 0; i+3 < len(trail); i += 2 {
			c.layTrail(image.Pt(trail[i], trail[i+1]), image.Pt(trail[i+2], trail[i+3]))
		}
	}
	for _, a := range t.Ponds {
		c.layPond(area(a))
	}
}

// tread makes r a street of the given surface.
func (c *canvas) tread(surface grid[bool], r image.Rectangle) {
	r = r.Intersect(c.bounds)
	surface.fill(corners(r), true)
	c.land.fill(r, street)
}

// layTrail treads a four-way line of tiles.
func (c *canvas) layTrail(from, to image.Point) {
	d := to.Sub(from)
	steps := max(d.X, -d.X, d.Y, -d.Y, 1)
	last := from
	for i := range steps + 1 {
		p := from.Add(d.Mul(i).Div(steps))
		c.tread(c.earth, cell(image.Pt(p.X, last.Y)))
		c.tread(c.earth, cell(p))
		last = p
	}
}

func (c *canvas) layPond(r image.Rectangle) {
	w, h := r.Dx(), r.Dy()
	for p := range points(corners(r).Intersect(c.water.bounds)) {
		dx, dy := (2*p.X-r.Min.X-r.Max.X)*h, (2*p.Y-r.Min.Y-r.Max.Y)*w
		if dx*dx+dy*dy < w*w*h*h {
			c.water.set(p, true)
			c.land.fill(box(p.X-1, p.Y-1, 2, 2), flooded)
		}
	}
}

// layPath runs a path south from a door to the street, in the street's own surface.
func (c *canvas) layPath(door image.Rectangle) {
	const longest = 8
	path := door.Add(image.Pt(0, 1))
	end := func() image.Point { return image.Pt(path.Min.X, path.Max.Y) }
	for path.Dy() < longest && c.land.at(end()) <= kept {
		path.Max.Y++
	}
	if c.stone.at(end()) || c.brick.at(end()) {
		c.tread(c.stone, path)
	} else {
		c.tread(c.earth, path)
	}
}

// drawGround turns the marked corners into terrain tiles and strews the grass with small plants.
func (c *canvas) drawGround() {
	grass, meadow, water := c.art("grass"), c.art("meadow"), c.art("water")
	earth, stone, brick := c.art("earth"), c.art("paving"), c.art("terrace")
	lush, deep, depths := newGrid[bool](c.earth.bounds), newGrid[bool](c.earth.bounds), c.art("depths")
	for p := range points(lush.bounds) {
		lush.set(p, noise(p, 5, 1) > 140)
		deep.set(p, c.water.at(p) && c.water.all(cell(p).Inset(-1-noise(p, 3, 9)/170), func(wet bool) bool { return wet }))
	}
	terrain := func(s *stack, pic *picture, g grid[bool], p image.Point) bool {
		mask := cornerMask(g, p)
		if mask != 0 {
			s.put(p, pic.tile(mask, c.random.IntN(pic.size.Y)))
		}
		return mask != 0
	}
	for p := range points(c.bounds) {
		c.grass.put(p, grass.tile(c.random.IntN(grass.size.X), c.random.IntN(grass.size.Y)))
		if c.land.at(p) == built && c.land.at(shift(p, -1, 0)) == built && c.land.at(shift(p, 1, 0)) == built {
			continue
		}
		terrain(&c.grass, meadow, lush, p)
		covered := bits(terrain(&c.lanes, earth, c.earth, p), terrain(&c.paving, stone, c.stone, p),
			terrain(&c.paving, brick, c.brick, p), terrain(&c.ponds, water, c.water, p))
		terrain(&c.details, depths, deep, p)
		switch chance := c.random.IntN(100); {
		case cornerMask(c.water, p) == 15 && chance < noise(p, 3, 10)-150:
			c.details.put(p, c.art("lily").gid)
		case covered != 0, c.details.covers(p):
		case noise(p, 4, 2) > 165 && chance < 55:
			// A drift of flowers is mostly of one sort.
			sorts := c.kit.pictures["blossom"]
			c.details.put(p, sorts[noise(p.Div(7), 1, 3)%len(sorts)].tile(chance%4, 0))
		case chance < 22:
			c.details.put(p, c.art("tuft").gid)
		}
	}
}

// noise is from 0 to 255 and varies smoothly over about scale tiles.
func noise(p image.Point, scale, salt int) int {
	at := func(x, y int) int {
		h := uint32(x*73856093 ^ y*19349663 ^ salt*83492791)
		h = (h ^ h>>13) * 0x5bd1e995
		return int((h ^ h>>15) & 255)
	}
	x, y, fx, fy := p.X/scale, p.Y/scale, p.X%scale, p.Y%scale
	upper := at(x, y)*(scale-fx) + at(x+1, y)*fx
	lower := at(x, y+1)*(scale-fx) + at(x+1, y+1)*fx
	return (upper*(scale-fy) + lower*fy) / (scale * scale)
}
