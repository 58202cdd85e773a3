package main

import "fmt"

func housePictures() []*picture {
	var all []*picture
	for _, s := range sidings() {
		all = append(all, s.facade())
		for _, columns := range gableWidths() {
			all = append(all, s.peak(columns))
		}
	}
	for _, r := range roofings() {
		all = append(all, r.hipped(), r.skirt(), r.dormer())
		for _, columns := range gableWidths() {
			all = append(all, r.gable(columns))
		}
	}
	return all
}

func gableWidths() []int { return []int{4, 6, 8} }

// borders says how many tiles on each side of a block stay as they are when it is stretched.
func borders(left, top, right, bottom int) []property {
	return []property{newProperty("left", left), newProperty("top", top), newProperty("right", right), newProperty("bottom", bottom)}
}

// siding is what an outside wall is made of. Its texture repeats with every tile.
type siding struct {
	name    string
	surface texture
	corner  ink
}

func sidings() []siding {
	return []siding{
		{"plaster", plaster(cream.at(4)), wood.at(3)}, {"timber", halfTimber, dark.at(3)},
		{"brick", bricks, cream.at(3)}, {"stone", ashlar, stone.at(4)}, {"barn", upright(red.at(2)), cream.at(4)},
		{"butter", clapboard(gold.at(4)), cream.at(4)}, {"sky", clapboard(sky.at(3)), white.at(4)}, {"rose", clapboard(rose.at(4)), cream.at(4)},
	}
}

func plaster(base ink) texture {
	return func(x, y int) ink {
		if hash(x%tile/2, y%tile, 4)%23 == 0 {
			return base.plus(-1)
		}
		return base
	}
}

func halfTimber(x, y int) ink {
	switch x % tile {
	case 0:
		return dark.at(2)
	case tile - 1, tile - 2:
		return dark.at(4)
	case 1:
		return cream.at(3)
	}
	return plaster(cream.at(4))(x, y)
}

func clapboard(base ink) texture {
	return func(x, y int) ink {
		if y%4 == 3 || x%tile == y%tile/4*5 && y%8 < 4 {
			return base.plus(-1)
		}
		return base
	}
}

func bricks(x, y int) ink {
	u := (x + y/4%2*4) % tile
	if y%4 == 3 || u%8 == 7 {
		return clay.at(2)
	}
	if y%4 == 0 && u%8 < 4 && hash(u/8, y%tile/4)%2 == 0 {
		return clay.at(4)
	}
	return [...]ink{clay.at(3), clay.at(3), red.at(3)}[hash(u/8, y%tile/4, 2)%3]
}

func ashlar(x, y int) ink {
	left, top, w, h := cobble(x%tile, y%tile)
	switch u, v := x%tile-left, y%tile-top; {
	case u == w-1, v == h-1:
		return cream.at(2)
	case v == 0 && u < w-3:
		return cream.at(4)
	case w == 9 && top == 0:
		return stone.at(4)
	}
	return cream.at(3)
}

// facade stretches to any size. Its top row lies in the shade of the eaves, and its bottom row has the footing.
func (s siding) facade() *picture {
	const w, h = 3 * tile, 3 * tile
	c := newCanvas(w, h)
	c.paste(painted(w-2*eaves, h, func(x, y int) ink { return s.surface(x+eaves, y) }), eaves, 0)
	c.box(eaves, -2, 5, h, s.corner)
	c.box(w-eaves-5, -2, 5, h, s.corner)
	// A rail tops the bottom row, which is all that shows when the roof fades.
	c.box(eaves-1, h-tile, w-2*eaves+2, 5, s.corner)
	c.rect(eaves, h-tile+5, w-2*eaves, 1, shadow)
	c.rect(eaves-1, h-7, w-2*eaves+2, 7, stone.at(0))
	for x := -4; x < w; x += 8 {
		left, right := max(x, eaves), min(x+8, w-eaves)
		c.bevel(left, h-6, max(right-left, 0), 5, stone.at(2))
	}
	c.rect(0, 0, w, 5, shadow)
	c.rect(0, 0, w, 2, shadow)
	c.rect(0, 0, eaves, 5, none)
	c.rect(w-eaves, 0, eaves, h, none)
	c.rect(w-eaves, 0, eaves, h, haze)
	return still("outside", "facade/"+s.name, c, borders(1, 1, 1, 1)...)
}

// rake is how far below a gable's apex its slope is at x.
func rake(x, width int) int { return abs(2*x+1-width) / 3 }

// peak is the triangle of wall under a gable.
func (s siding) peak(columns int) *picture {
	w, h := columns*tile, 3*tile
	return still("outside", fmt.Sprintf("peak/%s-%d", s.name, columns), painted(w, h, func(x, y int) ink {
		if x < eaves || x >= w-eaves || y < h-rake(0, w)+rake(x, w)-2 {
			return none
		}
		return s.surface(x, y)
	}))
}

// roofing is what a roof is covered with.
type roofing struct {
	name string
	base ink
	// unit shades one shingle, 8 pixels wide: + is lighter, - darker and = darker still.
	unit []string
	edge ink // of the barge boards
}

func roofings() []roofing {
	slab := []string{"++++...-", ".......-", ".......-", "------=="}
	pantile := []string{"-...-...", "-+..-+..", "-+..-+..", "-+..-+..", "-+..-+..", "-...-...", "=-.-=-.-", "-==--==-"}
	straw := []string{"-.--.-.-", "..-...-.", ".+..+...", ".+..+..+", "+..+..++", "+.++.+.+", ".-.+-..-", "-=--=--="}
	scallop := []string{"..----..", "........", ".++.....", ".+.....-", ".......-", "-.....--", "=-...--=", "-==--==-"}
	return []roofing{
		{"clay", clay.at(3), pantile, cream.at(4)}, {"slate", slate.at(3), slab, cream.at(4)}, {"moss", sage.at(2), scallop, cream.at(4)},
		{"shake", wood.at(2), slab, wood.at(4)}, {"blue", blue.at(3), scallop, white.at(4)}, {"plum", plum.at(3), scallop, cream.at(4)},
		{"teal", teal.at(3), slab, cream.at(4)}, {"thatch", earth.at(3), straw, dark.at(4)},
	}
}

// shingles repeats every four tiles across.
func (r roofing) shingles(x, y int) ink {
	course := y / len(r.unit)
	u := wrap(x+course%2*4, 4*tile)
	step := map[byte]int{'+': 1, '-': -1, '=': -2}[r.unit[y%len(r.unit)][u%8]]
	// Shingles bleach near the ridge and darken toward the gutter, each in its own time.
	switch age := y + hash(u/8, course, int(r.base))%64; {
	case age < 44:
		step++
	case age > 132 && step >= 0:
		step--
	}
	return max(r.base.plus(step), r.base.ramp().at(1))
}

// fascia draws the gutter board along the bottom of a roof.
func (r roofing) fascia(c *canvas) {
	c.rect(0, c.h-5, c.w, 5, r.base.ramp().at(0))
	c.rect(1, c.h-4, c.w-2, 2, r.edge)
	c.rect(1, c.h-2, c.w-2, 1, r.edge.plus(-2))
}

// hipped is a main roof, which stretches sideways. Its west end catches the light and its east end is in shade.
func (r roofing) hipped() *picture {
	const w, h, hip = 8 * tile, 6 * tile, 2*tile - 3
	c := painted(w, h, func(x, y int) ink {
		in, side := x, 1
		if x >= w/2 {
			in, side = w-1-x, -1
		}
		crest := 2 + max(0, hip-in)*13/hip
		seam := hip - (y-2)*(hip-2)/(h-7)
		switch {
		case in < 1 || y < crest:
			return none
		case y < crest+3 && in >= hip-2, abs(in-seam) < 2:
			return r.base.plus(2 - (y+in)%6/5*2 - (1-side)/2*min(1, y/6))
		case y < crest+5 && in >= hip, in == seam+2:
			return r.base.plus(-2)
		case in < seam:
			return max(r.shingles(y+in/2, in+40).plus(side), r.base.ramp().at(1))
		}
		return r.shingles(x, y+5)
	})
	c.outline()
	r.fascia(c)
	return still("outside", "roof/"+r.name, c, borders(2, 0, 2, 0)...)
}

// skirt is the lean-to roof below an upper storey, which stretches both ways.
func (r roofing) skirt() *picture {
	const w, h = 6 * tile, 3 * tile
	c := painted(w, h, func(x, y int) ink { return r.shingles(x, y+37) })
	c.box(0, -2, 4, h+2, r.edge)
	c.box(w-4, -2, 4, h+2, r.edge.plus(-1))
	r.fascia(c)
	return still("outside", "skirt/"+r.name, c, borders(1, 0, 1, 1)...)
}

// slopes is a roof seen from its gable end, running back by depth pixels, with its eaves on the bottom edge.
func (r roofing) slopes(w, h, depth int) *canvas {
	c := painted(w, h, func(x, y int) ink {
		up := h - 7 - rake(0, w) + rake(x, w) - y // above the barge board
		off := abs(2*x+1-w) / 2
		switch {
		case x < 1 || x > w-2 || up < -3 || up > depth-off/4:
			return none
		case up < 0:
			return r.edge.plus(min(0, up+2) - x*2/w)
		case up == 0:
			return r.base.ramp().at(0)
		case off < 2:
			return r.base.plus(2 - x*2/w - up%6/5)
		case x < w/2:
			return r.shingles(up, off+40).plus(1)
		}
		return max(r.shingles(up, off+40).plus(-1), r.base.ramp().at(1))
	})
	c.outline()
	shaded := painted(w, h, func(x, y int) ink {
		if x >= eaves && (c.at(x, y-4).opaque() || c.at(x-3, y-2).opaque()) {
			return shadow
		}
		return none
	})
	shaded.paste(c, 0, 0)
	return shaded
}

func (r roofing) gable(columns int) *picture {
	return still("outside", fmt.Sprintf("gable/%s-%d", r.name, columns), r.slopes(columns*tile, 5*tile, 14+2*columns))
}

// dormer is a small window with a roof of its own.
func (r roofing) dormer() *picture {
	glazed := func(glass ink) *canvas {
		c := newCanvas(2*tile, 3*tile)
		c.rect(8, 24, 23, 21, shadow)
		c.box(4, 17, 24, 26, cream.at(4))
		c.box(9, 26, 14, 14, wood.at(2))
		c.rect(11, 28, 10, 10, glass)
		c.rect(11, 34, 10, 4, glass.plus(1))
		c.rect(15, 28, 2, 10, wood.at(2))
		c.paste(r.slopes(2*tile, 2*tile, 12), 0, 0)
		return c
	}
	p := still("outside", "dormer/"+r.name, glazed(blue.at(3)))
	p.lit = []*canvas{glazed(fire.at(4))}
	return p
}
