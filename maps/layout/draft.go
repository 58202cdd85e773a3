package layout

import (
	"errors"
	"fmt"
	"image"
)

const (
	maxSide     = 1024 // tiles
	gardenWidth = 8
	gardenDepth = 8
)

// Draft builds the town as described and returns its .tmx file.
func (k *Kit) Draft(t Town) ([]byte, error) {
	if err := errors.Join(checkSize(point(t.Size)), checkNames(t.Buildings)); err != nil {
		return nil, err
	}
	c := k.newCanvas(point(t.Size), t.Seed)
	plans := make([]*plan, len(t.Buildings))
	for i, b := range t.Buildings {
		var err error
		if plans[i], err = c.plan(b); err != nil {
			return nil, err
		}
	}
	return c.compose(t, plans)
}

func checkSize(size image.Point) error {
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > maxSide {
		return fmt.Errorf("the town is %d by %d tiles; each side must be from 1 to %d", size.X, size.Y, maxSide)
	}
	return nil
}

func checkNames(buildings []Building) error {
	names := map[string]bool{"": true}
	for i, b := range buildings {
		if names[b.Name] {
			return fmt.Errorf("building %d (%q) needs a name of its own", i+1, b.Name)
		}
		names[b.Name] = true
	}
	return nil
}

// lot is the land that a building and its garden take up.
func (p *plan) lot() image.Rectangle {
	r := image.Rectangle{Max: p.size}
	if p.Garden != nil {
		r = r.Union(p.gardenPlot())
	}
	return r.Add(point(p.At))
}

// gardenPlot includes the fence, and counts from the building's corner.
func (p *plan) gardenPlot() image.Rectangle {
	return box(p.size.X, p.size.Y-gardenDepth, gardenWidth, gardenDepth)
}

// compose puts the planned buildings and the rest of the town on the canvas.
func (c *canvas) compose(t Town, plans []*plan) ([]byte, error) {
	c.layStreets(t)
	for _, p := range plans {
		if !p.lot().In(c.bounds) || !c.land.all(p.lot(), func(u use) bool { return u != built && u != flooded }) {
			return nil, fmt.Errorf("%s, on tiles %v, leaves the map or overlaps water or another building", p.Name, p.lot())
		}
		if err := c.build(p, point(p.At)); err != nil {
			return nil, fmt.Errorf("%s: %w", p.Name, err)
		}
		c.layPath(p.entrance.Add(point(p.At)))
		if err := c.layGarden(p); err != nil {
			return nil, fmt.Errorf("%s: garden: %w", p.Name, err)
		}
	}
	for _, park := range t.Parks {
		c.mark("sector", park.Place, area(park.Area), true)
		c.mark("arena", Place{Name: park.Arena, Kind: park.Kind}, area(park.Area), true)
		if err := c.layOutdoors(park.Items); err != nil {
			return nil, fmt.Errorf("%s: %w", park.Name, err)
		}
	}
	if err := c.layOutdoors(t.Props); err != nil {
		return nil, err
	}
	c.keep(cell(point(t.Spawn)))
	c.landscape(t, plans)
	c.drawGround()
	return c.encode(point(t.Spawn))
}

// layOutdoors places items that have map coordinates, and keeps the grass around them clear.
func (c *canvas) layOutdoors(texts []string) error {
	items, err := parseItems(texts)
	if err != nil {
		return err
	}
	for _, it := range items {
		if it.at == nil {
			return fmt.Errorf("outdoor item %q needs a position", it.piece)
		}
		for _, at := range it.at {
			for _, p := range c.piece(it).moved(at) {
				c.plant(p)
				c.keep(p.ground().Inset(-1))
			}
		}
	}
	return nil
}

// plant draws a part out of doors and records the land that it takes.
func (c *canvas) plant(p part) {
	c.draw(p.pic, p.at, p.name)
	if p.blocks() {
		c.land.fill(p.ground(), planted)
	} else {
		c.keep(p.ground())
	}
}

// keep stops anything from being planted on r.
func (c *canvas) keep(r image.Rectangle) {
	for p := range points(r) {
		if c.land.at(p) == wild {
			c.land.set(p, kept)
		}
	}
}

// layGarden fences a plot, with a gate to the south, and furnishes it like a room.
func (c *canvas) layGarden(p *plan) error {
	if p.Garden == nil {
		return nil
	}
	plot := p.gardenPlot().Add(point(p.At))
	gate := image.Pt(plot.Min.X+gardenWidth/2, plot.Max.Y-1)
	r := c.kit.newRoom(*p.Garden)
	r.floor, r.doorstep = plot.Inset(1), []image.Point{shift(gate, 0, -1)}
	if err := c.furnish(r); err != nil {
		return err
	}
	c.keep(plot)
	for _, part := range r.parts {
		c.plant(part)
	}
	c.fence(plot, func(q image.Point) bool { return q.In(plot) && !q.In(r.floor) && q != gate })
	c.layPath(cell(gate))
	c.mark("sector", p.Place, plot, false)
	c.mark("arena", r.Place, plot, true)
	return nil
}

// fence joins up the tiles of r that are posts.
func (c *canvas) fence(r image.Rectangle, post func(image.Point) bool) {
	pic := c.art("fence")
	for p := range points(r) {
		if n := neighbours(p); post(p) {
			c.barriers.put(p, pic.tile(bits(post(n[0]), post(n[1]), post(n[2]), post(n[3])), 0))
			c.land.set(p, planted)
		}
	}
}
