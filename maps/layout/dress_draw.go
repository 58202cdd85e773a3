package layout

import (
	"image"
	"slices"
)

// drawRooms lays floors, and tells walls from furniture: a blocked tile of a
// room is its north wall if the room goes on only to the south.
func (d *dresser) drawRooms() {
	floors, finishes := newGrid[*finish](d.bounds), map[Tile]*finish{}
	for p := range points(d.bounds) {
		t := d.tiles.at(p)
		arena, g := arenaOf(t), d.roomGuess(t)
		switch {
		case t.Sector == "", g.Outdoor:
			d.furniture.set(p, t.Blocked && t.Sector != "")
			continue
		case finishes[arena] == nil:
			finishes[arena] = d.finish(d.kit.newRoom(Room{Place: Place{Kind: g.Kind}}))
		}
		floors.set(p, finishes[arena])
		d.land.set(p, built)
		north := arenaOf(d.tiles.at(shift(p, 0, -1))) != arena && d.tiles.at(shift(p, 0, -1)).Sector == ""
		d.wall.set(p, t.Blocked && (t.Arena == "" || north))
		d.furniture.set(p, t.Blocked && !d.wall.at(p))
	}
	blank := d.art("blank")
	for p := range points(d.bounds) {
		if !d.tiles.at(p).Blocked {
			continue
		}
		d.barriers.put(p, blank.gid)
		beside := neighbours(p)
		if floors.at(p) == nil && slices.ContainsFunc(beside[:], func(n image.Point) bool { return floors.at(n) != nil && !d.tiles.at(n).Blocked }) {
			d.wall.set(p, true)
			d.furniture.set(p, false)
			d.land.set(p, built)
		}
	}
	d.drawFloors(floors, d.wall, d.bounds)
	d.drawWalls(floors, d.wall, d.bounds)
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
	spare := d.pick("plant", "plant", "side-table", "dresser", "books")
	if d.land.at(p) != built {
		spare = "bush"
	}
	for _, name := range append(slices.Clip(choices), spare) {
		if pic := d.art(name); d.furniture.all(pic.ground(p), func(free bool) bool { return free }) {
			d.draw(pic, p, "")
			d.furniture.fill(pic.ground(p), false)
			return
		}
	}
}

// drawOutdoors wears a path from the spawn to each sector, makes hedges of the
// blocked tiles, and grows woods on the ground that nobody can reach.
func (d *dresser) drawOutdoors() {
	back, reached := newGrid[*image.Point](d.bounds), map[string]bool{"": true}
	back.set(d.Spawn, &d.Spawn)
	for queue := []image.Point{d.Spawn}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if sector := d.tiles.at(p).Sector; !reached[sector] {
			reached[sector] = true
			for q := p; q != d.Spawn; q = *back.at(q) {
				d.earth.fill(corners(cell(q)), true)
			}
		}
		for _, n := range neighbours(p) {
			if n.In(d.bounds) && back.at(n) == nil && !d.tiles.at(n).Blocked {
				back.set(n, &p)
				queue = append(queue, n)
			}
		}
	}
	for p := range points(d.bounds) {
		switch t := d.tiles.at(p); {
		case d.land.at(p) == built:
		case t.Blocked && t.Sector == "":
			d.draw(d.art(d.pick("bush/leaf", "bush/pine", "bush/leaf", "bush")), p, "")
			d.land.set(p, kept)
		case t.Blocked || back.at(p) != nil:
			d.land.set(p, kept)
		}
	}
	first := len(d.props)
	d.plantWild()
	for i := range d.props[first:] {
		d.props[first+i].set("footprint", "int", "0")
	}
}
