package layout

import (
	"image"
	"slices"
	"strings"
)

// drawRooms lays floors, and tells walls from furniture: a blocked tile of a
// room is its north wall if the room goes on only to the south.
func (d *dresser) drawRooms() {
	floors, finishes := newGrid[*finish](d.bounds), map[Tile]*finish{}
	roofed := map[string]bool{}
	for _, t := range d.Tiles {
		roofed[t.Sector] = roofed[t.Sector] || t.Sector != "" && t.Arena != "" && !d.roomGuess(t).Outdoor
	}
	for p := range points(d.bounds) {
		t := d.tiles.at(p)
		arena, g := arenaOf(t), d.roomGuess(t)
		switch {
		case !roofed[t.Sector], g.Outdoor:
			d.furniture.set(p, t.Blocked && t.Sector != "")
			continue
		case finishes[arena] == nil:
			finishes[arena] = d.finish(d.kit.newRoom(Room{Place: Place{Kind: g.Kind}}))
		}
		floors.set(p, finishes[arena])
		d.land.set(p, built)
		north := arenaOf(d.tiles.at(shift(p, 0, -1))) != arena && d.tiles.at(shift(p, 0, -1)).Sector == ""
		d.wall.set(p, d.back.at(p) == nil && t.Arena == "" || t.Blocked && north)
		d.furniture.set(p, t.Blocked && !d.wall.at(p))
	}
	d.closeWalls(floors)
	d.drawFloors(floors, d.wall, d.bounds)
	d.drawWalls(floors, d.wall, d.bounds)
	blank := d.art("blank")
	for p := range points(d.bounds) {
		if d.tiles.at(p).Blocked {
			d.barriers.put(p, blank.gid)
		} else if d.walls.covers(p) { // it only looks like a wall, so it moves to a layer that blocks nothing
			d.floors.put(p, d.walls.layers[0].at(p))
			d.walls.layers[0].set(p, 0)
			d.wall.set(p, false)
		}
	}
}

// closeWalls walls in every floor. A geometry may leave free the tiles that
// nobody can reach, such as those behind furniture, and they would be holes.
func (d *dresser) closeWalls(floors grid[*finish]) {
	indoors := func(p image.Point) bool { return floors.at(p) != nil && !d.wall.at(p) }
	for p := range points(d.bounds) {
		if floors.at(p) != nil || d.back.at(p) != nil {
			continue
		}
		beside := neighbours(p)
		corner := slices.ContainsFunc([]image.Point{shift(p, -1, -1), shift(p, 1, -1), shift(p, -1, 1), shift(p, 1, 1)}, indoors)
		if slices.ContainsFunc(beside[:], indoors) || corner && d.tiles.at(p).Arena == "" {
			d.wall.set(p, true)
			d.furniture.set(p, false)
			d.land.set(p, built)
		}
	}
}

// show draws a sprite that blocks nothing.
func (d *dresser) show(pic *picture, at image.Point) {
	o := spriteObject(pic, at)
	o.set("footprint", "int", "0")
	d.props = append(d.props, o)
}

// drawObjects pictures each object, and makes the furniture near it suit it.
func (d *dresser) drawObjects() {
	var queue []image.Point
	suits, drawn := newGrid[[]string](d.bounds), map[Tile]image.Point{}
	for p := range points(d.bounds) {
		t := objectOf(d.tiles.at(p))
		if t == (Tile{}) {
			continue
		}
		g := match(d.kit.rules.Objects, t.Object)
		if last, again := drawn[t]; g.Once != "" && (!again || !p.In(cell(last).Inset(-3))) {
			pic := d.art(g.Once)
			drawn[t] = p
			d.show(pic, p)
			d.furniture.fill(pic.ground(p), false)
		}
		if g.Seat != "" {
			d.drawSeat(g.Seat, p)
		}
		suits.set(p, g.Beside)
		queue = append(queue, p)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, n := range neighbours(queue[0]) {
			if from := suits.at(queue[0]); from != nil && d.furniture.at(n) && suits.at(n) == nil {
				suits.set(n, from)
				queue = append(queue, n)
			}
		}
	}
	for p := range points(d.bounds) {
		if d.furniture.at(p) {
			d.drawFurniture(suits.at(p), p)
		}
	}
}

func (d *dresser) drawSeat(name string, p image.Point) {
	if name == "chair" {
		name = "stool"
		if d.furniture.at(shift(p, 1, 0)) {
			name = "chair-right"
		} else if d.furniture.at(shift(p, -1, 0)) {
			name = "chair-left"
		}
	}
	d.show(d.art(name), p)
}

func (d *dresser) drawFurniture(choices []string, p image.Point) {
	spare := d.pick("plant", "side-table", "side-table", "dresser", "books")
	if spares := d.roomGuess(d.tiles.at(p)).Spare; spares != nil {
		spare = d.pick(spares...)
	} else if d.land.at(p) != built {
		spare = "bush"
	}
	for _, name := range append(slices.Clip(choices), spare) {
		if pic := d.art(d.next(strings.Split(name, "|"))); d.furniture.all(pic.ground(p), func(free bool) bool { return free }) {
			d.draw(pic, p, "")
			d.furniture.fill(pic.ground(p), false)
			return
		}
	}
}

// drawOutdoors wears a path from the spawn to each building and garden, makes
// hedges of the blocked tiles, and grows woods on the ground that nobody can reach.
func (d *dresser) drawOutdoors() {
	type goal struct {
		sector  string
		indoors bool
	}
	served := map[goal]bool{}
	for _, p := range d.reached {
		if g := (goal{d.tiles.at(p).Sector, d.land.at(p) == built}); g.sector != "" && !served[g] && !served[goal{g.sector, true}] {
			served[g] = true
			for q := p; q != d.Spawn; q = *d.back.at(q) {
				d.earth.fill(corners(cell(q)), true)
			}
		}
	}
	for p := range points(d.bounds) {
		switch t := d.tiles.at(p); {
		case d.land.at(p) == built:
		case t.Blocked && t.Sector == "":
			d.draw(d.art(d.pick("bush/leaf", "bush/pine", "bush/leaf", "bush")), p, "")
			d.land.set(p, kept)
		case t.Blocked || d.back.at(p) != nil:
			d.land.set(p, kept)
		}
	}
	first := len(d.props)
	d.plantWild()
	for i := range d.props[first:] {
		d.props[first+i].set("footprint", "int", "0")
	}
}
