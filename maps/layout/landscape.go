package layout

import "image"

const (
	forestDepth = 4  // tiles of close-set trees around the map
	lampSpacing = 10 // tiles
)

// landscape fills whatever land is still wild, so that no lawn is wide and empty.
func (c *canvas) landscape(t Town, plans []*plan) {
	for _, p := range plans {
		c.plantFrontage(p)
	}
	lit, lamp := newGrid[bool](c.bounds), c.art("lamp")
	for _, o := range c.props {
		if o.GID == lamp.gid {
			lit.fill(cell(image.Pt(o.X, o.Y).Div(tileSize)).Inset(-lampSpacing/2), true)
		}
	}
	for _, streets := range [][][4]int{t.Paving, t.Lanes} {
		for _, a := range streets {
			c.lightStreet(area(a), lit)
		}
	}
	c.plantWild()
}

// outline is the tiles that a sprite's picture covers when it stands at a point.
func (p *picture) outline(at image.Point) image.Rectangle {
	rows := (p.pixels.Y + tileSize/2) / tileSize
	return box(at.X, at.Y+p.size.Y-rows, p.size.X, rows)
}

// grow plants a sprite if its land is wild and its picture would hide no building.
func (c *canvas) grow(name string, at image.Point) bool {
	pic := c.art(name)
	if !pic.ground(at).In(c.bounds) || !c.land.all(pic.ground(at), func(u use) bool { return u == wild }) {
		return false
	}
	for p := range points(pic.outline(at)) {
		if c.land.at(p) == built && c.roofs.covers(p) {
			return false
		}
	}
	c.plant(part{pic: pic, at: at})
	return true
}

// nudge moves the latest prop off the grid, by too little to change the tiles that it blocks.
func (c *canvas) nudge() {
	o := &c.props[len(c.props)-1]
	o.X += c.random.IntN(9) - 4
	o.Y -= c.random.IntN(5)
}

// plantFrontage lines a building's walls with flowers and everyday things.
func (c *canvas) plantFrontage(p *plan) {
	site, door := image.Rectangle{Max: p.size}.Add(point(p.At)), p.entrance.Add(point(p.At))
	pot := c.art("flower-pot").name
	c.grow(pot, shift(door.Min, -1, 1))
	c.grow(pot, door.Max)
	if p.Kind == "home" {
		c.grow("mailbox", shift(door.Max, 1, 1))
	}
	c.grow(c.pick("bicycle", "woodpile", "barrel", "planter"), image.Pt(site.Max.X-3, site.Max.Y))
	flowering := c.art("bush").name
	for x := site.Min.X; x < site.Max.X; x++ {
		if c.random.IntN(6) > 0 {
			c.grow(c.pick(flowering, flowering, "bush/leaf", "shrub", "lupins", "tulips"), image.Pt(x, site.Max.Y))
		}
	}
}

// lightStreet stands lamps along the north or west side of a street.
func (c *canvas) lightStreet(r image.Rectangle, lit grid[bool]) {
	start, step, length := shift(r.Min, 0, -1), image.Pt(1, 0), r.Dx()
	if r.Dy() > r.Dx() {
		start, step, length = shift(r.Min, -1, 0), image.Pt(0, 1), r.Dy()
	}
	for n := 3; n < length; n++ {
		at := start.Add(step.Mul(n))
		awayFromPaths := c.land.all(image.Rectangle{Min: at.Sub(step.Mul(2)), Max: shift(at.Add(step.Mul(2)), 1, 1)}, func(u use) bool { return u != street })
		if awayFromPaths && !lit.at(at) && c.grow("lamp", at) {
			c.keep(box(at.X, at.Y-1, 1, 3))
			lit.fill(cell(at).Inset(-lampSpacing), true)
		}
	}
}

// plantWild grows trees in groves, then undergrowth between them.
func (c *canvas) plantWild() {
	order := c.random.Perm(len(c.land.cells))
	tileOf := func(n int) image.Point { return image.Pt(n%c.bounds.Dx(), n/c.bounds.Dx()) }
	shaded := newGrid[bool](c.bounds)
	for _, o := range c.props {
		if o.Height > 3*tileSize {
			shaded.fill(box(o.X/tileSize-1, o.Y/tileSize-3, 5, 5), true)
		}
	}
	for _, n := range order {
		if p := tileOf(n); !shaded.at(p) && c.land.at(p) == wild {
			c.plantTree(p, shaded)
		}
	}
	for _, n := range order {
		p := tileOf(n)
		if c.land.at(p) == flooded && cornerMask(c.water, p) != 15 && noise(p, 3, 6) > 150 && !c.trim.covers(p) {
			c.draw(c.art("reeds"), p, "")
			c.nudge()
		}
		if name := c.undergrowth(p); name != "" && cornerMask(c.earth, p)+cornerMask(c.stone, p) == 0 && c.grow(name, p) {
			c.nudge()
		}
	}
}

func (c *canvas) plantTree(p image.Point, shaded grid[bool]) {
	forest := !p.In(c.bounds.Inset(forestDepth + noise(p, 6, 7)/64))
	// A crown may not hide a street or anything that stands near one.
	open := c.land.all(box(p.X-1, p.Y-2, 3, 4), func(u use) bool { return u == wild || forest && u == planted })
	if !open || !forest && noise(p, 7, 4) < 60 {
		return
	}
	species := c.pick("tree", "tree", "tree", "tree", "fruit-tree", "blossom-tree", "blossom-tree/cherry", "conifer/young")
	if stand := noise(p, 9, 5); forest && stand > 110 || stand > 185 {
		species = "conifer"
	} else if forest {
		species = c.pick("tree", "tree", "tree", "tree", "conifer", "conifer", species)
	}
	roomy := c.land.all(box(p.X-2, p.Y-4, 5, 6), func(u use) bool { return u == wild })
	if roomy && species == "tree" && c.random.IntN(3) > 0 {
		species = "great-tree"
	}
	if !c.grow(species, shift(p, -c.art(species).size.X/2, 0)) {
		return
	}
	c.nudge()
	if forest {
		shaded.fill(box(p.X-1, p.Y-1, 3, 3), true)
	} else {
		shaded.fill(box(p.X-3, p.Y-2, 7, 5), true)
	}
}

// undergrowth names what grows on a tile, which is mostly nothing.
func (c *canvas) undergrowth(p image.Point) string {
	switch chance := c.random.IntN(100); {
	case noise(p, 3, 8) > 175 && chance < 45:
		return c.pick("bush/leaf", "bush/leaf", "bush/pine", "bush", "shrub", "shrub")
	case chance < 1:
		return "mushrooms"
	case chance < 3:
		return c.pick("rock", "rock", "stump", "log", "bush", "lupins", "lupins")
	}
	return ""
}
