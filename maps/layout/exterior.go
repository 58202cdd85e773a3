package layout

import (
	"cmp"
	"fmt"
	"image"
	"slices"
)

// Heights in tiles.
const (
	groundStorey = 3
	upperStorey  = 2
	roofRows     = 6
	peakRows     = 3
)

// exterior draws one building's outside, which covers its whole floor plan:
// the deeper the building, the more storeys show.
type exterior struct {
	*canvas
	Look
	site, door image.Rectangle
	// taken marks what windows and dormers must keep clear of.
	taken grid[bool]
}

func (c *canvas) drawExterior(p *plan, site image.Rectangle) error {
	e := exterior{canvas: c, Look: p.Look, site: site, door: p.entrance.Add(site.Min), taken: newGrid[bool](site.Inset(-2))}
	e.Roof = cmp.Or(e.Roof, c.art("roof").variant())
	e.Facade = cmp.Or(e.Facade, c.art("facade").variant())
	e.Trim = cmp.Or(e.Trim, c.art("window").variant())
	if usual := c.kit.rules.Looks[p.Kind]; e.Sign == "" {
		e.Sign, e.Awning = usual.Sign, cmp.Or(e.Awning, usual.Awning)
	}
	if e.Gables == nil {
		const width = 6
		e.Gables = [][2]int{{min(max(0, p.entrance.Min.X+1-width/2), site.Dx()-width), width}}
	}
	c.details.stamp(c.art("east-shadow"), box(site.Max.X-1, site.Min.Y, 2, site.Dy()))
	c.trim.stamp(c.art("foot-shadow"), box(site.Min.X, site.Max.Y, site.Dx(), 1))
	walls, roof := e.drawBody()
	wings, err := e.wings(walls[0].Dy())
	if err != nil {
		return err
	}
	for _, wing := range wings {
		rise := min(peakRows+1, wing.Dx()/2+1) // of its gable
		e.taken.fill(image.Rectangle{Min: shift(wing.Min, 0, -rise), Max: wing.Max}, true)
	}
	e.drawRoofFittings(roof)
	for _, wall := range walls[1:] {
		e.drawWindows(wall)
	}
	for i, wing := range wings {
		e.drawWing(wing, slices.Concat(e.Wings, slices.Repeat([]string{e.Facade}, len(wings)))[i])
	}
	e.drawDoor()
	e.drawWindows(walls[0])
	for _, wing := range wings {
		e.taken.fill(wing, false)
		e.reserveDoor()
		e.drawWindows(wing)
	}
	return e.drawExtras()
}

// lay puts part of a stretched block on the building. The bottom row goes below
// people, so that it never hides the head of someone who stands in front, and
// it stays as a low wall when the roof fades.
func (e *exterior) lay(pic *picture, r, clip image.Rectangle) {
	for p := range points(r.Intersect(clip)) {
		switch gid := pic.stretched(p.Sub(r.Min), r.Size()); {
		case p.Y < e.door.Min.Y:
			e.roofs.put(p, gid)
		case p.In(e.door):
		case e.walls.covers(p):
			e.trim.put(p, gid)
		default:
			e.walls.put(p, gid)
		}
	}
}

// fix lays a picture at its own size, centred over r and standing on its bottom edge.
func (e *exterior) fix(pic *picture, r image.Rectangle) {
	at := above(r, pic.size)
	e.lay(pic, at, e.site.Inset(-roofRows))
}

func above(r image.Rectangle, size image.Point) image.Rectangle {
	return box(r.Min.X+(r.Dx()-size.X)/2, r.Max.Y-size.Y, size.X, size.Y)
}

// drawBody stacks walls and roofs from the ground up. It returns the walls, lowest first, and the main roof.
func (e *exterior) drawBody() (walls []image.Rectangle, roof image.Rectangle) {
	facade, y := e.art("facade/"+e.Facade), e.site.Max.Y
	rise := func(rows int) image.Rectangle {
		y -= rows
		return box(e.site.Min.X, y, e.site.Dx(), rows)
	}
	left := func() int { return y - e.site.Min.Y + 1 - roofRows }
	rows := groundStorey
	if left() <= groundStorey+upperStorey {
		rows = max(rows, left())
	}
	walls = append(walls, rise(rows))
	e.lay(facade, walls[0], walls[0])
	for left() > 0 {
		rows := left() - upperStorey
		if rows > 5 {
			rows = 3
		}
		skirt, wall := rise(max(1, rows)), rise(upperStorey)
		e.lay(e.art("skirt/"+e.Roof), skirt, skirt)
		e.lay(facade, wall.Union(skirt), wall)
		e.lay(e.art("flashing"), skirt, box(skirt.Min.X, skirt.Min.Y, skirt.Dx(), 1))
		walls = append(walls, wall)
	}
	roof = rise(roofRows)
	e.lay(e.art("roof/"+e.Roof), roof, roof)
	return walls, roof
}

// wings are the walls under the cross gables. On a deep building the wide ones have two storeys.
func (e *exterior) wings(rows int) ([]image.Rectangle, error) {
	var wings []image.Rectangle
	for _, g := range e.Gables {
		wing := box(e.site.Min.X+g[0], e.site.Max.Y-rows, g[1], rows)
		if !slices.Contains([]int{4, 6, 8}, g[1]) || !wing.In(e.site) {
			return nil, fmt.Errorf("the gable %v must be 4, 6 or 8 wide and lie within the building's %d columns", g, e.site.Dx())
		}
		if e.site.Dy() > groundStorey+upperStorey+roofRows-1 && g[1] > 4 {
			wing.Min.Y -= upperStorey
		}
		wings = append(wings, wing)
	}
	return wings, nil
}

func (e *exterior) drawWing(wing image.Rectangle, facade string) {
	// The facade's top row, in the shade of eaves, is left out.
	e.lay(e.art("facade/"+facade), image.Rectangle{Min: shift(wing.Min, 0, -1), Max: wing.Max}, wing)
	top := box(wing.Min.X, wing.Min.Y-peakRows, wing.Dx(), peakRows)
	e.fix(e.art(fmt.Sprintf("peak/%s-%d", facade, wing.Dx())), top)
	if wing.Dx() > 4 {
		e.fix(e.art("attic"), top)
	}
	e.fix(e.art(fmt.Sprintf("gable/%s-%d", e.Roof, wing.Dx())), top)
}

func (e *exterior) drawDoor() {
	family := "door/"
	if e.door.Dx() > 1 {
		family = "double-door/"
	}
	pic := e.art(family + e.Trim)
	e.fix(pic, e.door)
	for p := range points(e.door) {
		e.trim.put(p, pic.tile(p.X-e.door.Min.X+1, pic.size.Y-1))
	}
	if e.Sign != "" {
		e.fix(e.art("sign/"+e.Sign), e.door.Sub(image.Pt(0, groundStorey)))
	}
	e.reserveDoor()
}

func (e *exterior) reserveDoor() {
	size := image.Pt(e.door.Dx()+2, groundStorey)
	if e.Sign != "" {
		size.Y += upperStorey
	}
	e.taken.fill(above(e.door, size), true)
}

// drawWindows glazes each storey of a wall.
func (e *exterior) drawWindows(wall image.Rectangle) {
	if wall.Max.Y == e.site.Max.Y {
		name := "window/" + e.Trim
		if e.Awning != "" {
			name = "awning/" + e.Awning
		}
		e.spread(e.art(name), box(wall.Min.X, wall.Max.Y-groundStorey, wall.Dx(), upperStorey), 1)
		wall.Max.Y -= groundStorey
	}
	if wall.Dy() >= upperStorey {
		e.spread(e.art("upper-window/"+e.Trim), box(wall.Min.X, wall.Max.Y-upperStorey, wall.Dx(), upperStorey), 1)
	}
}

// spread centres as many copies of a picture as fit, gap tiles apart, in each free stretch of a strip.
func (e *exterior) spread(pic *picture, strip image.Rectangle, gap int) {
	strip.Min.X, strip.Max.X = strip.Min.X+1, strip.Max.X-1 // clear of the corner posts
	free := func(x int) bool {
		return x < strip.Max.X && e.taken.all(box(x, strip.Min.Y, 1, strip.Dy()), func(taken bool) bool { return !taken })
	}
	for from := strip.Min.X; from < strip.Max.X; from++ {
		to := from
		for free(to) {
			to++
		}
		width := to - from
		count := (width + gap) / (pic.size.X + gap)
		x := from + (width+gap-count*(pic.size.X+gap))/2
		for n := range count {
			e.fix(pic, box(x+n*(pic.size.X+gap), strip.Min.Y, pic.size.X, strip.Dy()))
		}
		from = to
	}
}

func (e *exterior) drawRoofFittings(roof image.Rectangle) {
	e.spread(e.art("dormer/"+e.Roof), box(roof.Min.X, roof.Min.Y+2, roof.Dx(), 3), 4)
	for x := roof.Max.X - 4 - e.random.IntN(2); x > roof.Min.X+1; x -= 17 {
		e.fix(e.art("chimney"), box(x, roof.Min.Y, 2, 2))
	}
}

func (e *exterior) drawExtras() error {
	items, err := parseItems(e.Extras)
	for _, it := range items {
		for _, at := range it.at {
			pic := e.art(it.piece)
			if !pic.isBlock() {
				return fmt.Errorf("%q cannot be fixed to a building", it.piece)
			}
			e.fix(pic, pic.ground(e.site.Min.Add(at)))
		}
	}
	return err
}
