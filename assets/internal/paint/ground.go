package main

import "math/bits"

func groundPictures() []*picture {
	pond := terrain("water", 4, 4, waterInk)
	pond.solid = func(mask int) bool { return bits.OnesCount(uint(mask)) >= 2 }
	return []*picture{
		pond, terrain("meadow", 3, 1, meadowInk), terrain("earth", 4, 1, earthInk), terrain("paving", 6, 1, pavingInk),
		terrain("terrace", 3, 1, terraceInk), terrain("depths", 4, 1, depthsInk),
		still("ground", "grass", painted(4*tile, 2*tile, func(x, y int) ink {
			return grass.at(3 + blades(x%tile, y%tile, x/tile+4*(y/tile)))
		})),
		fence(),
	}
}

// patch is one tile of a terrain. Its mask says which corners the terrain
// covers: top left, top right, bottom left and bottom right, from the lowest bit.
type patch struct{ mask, variant, frame int }

func terrain(name string, variants, frames int, shade func(p patch, x, y int) ink) *picture {
	pic := &picture{name: name, sheet: "ground", terrain: true}
	for frame := range frames {
		pic.frames = append(pic.frames, painted(16*tile, variants*tile, func(x, y int) ink {
			if x < tile {
				return none
			}
			return shade(patch{x / tile, y / tile, frame}, x%tile, y%tile)
		}))
	}
	return pic
}

// cover is from 0, at a corner outside the terrain, to 100 at one inside. Neighbouring tiles agree along their edge.
func (p patch) cover(x, y int) int {
	u, v := min(max(2*x+1, 0), 32), min(max(2*y+1, 0), 32)
	sum := (p.mask&1)*(32-u)*(32-v) + (p.mask>>1&1)*u*(32-v) + (p.mask>>2&1)*(32-u)*v + (p.mask>>3&1)*u*v
	// Each variant bulges differently in the middle of the tile, and not at all at its edges.
	bulge := u * (32 - u) * v * (32 - v) * [...]int{0, 10, -11, 5}[p.variant%4] >> 16
	if p.mask == 15 {
		bulge = 0
	}
	return sum*100>>10 + bulge
}

// ragged is cover with blades of grass biting into the edge.
func (p patch) ragged(x, y int) int {
	teeth := [tile]int{0, 2, 0, 1, 3, 1, 0, 2, 3, 0, 1, 0, 3, 1, 0, 2}
	return p.cover(x, y+teeth[wrap(x, tile)]-1) + 3*teeth[wrap(y+x/2, tile)] - 4
}

// blades is -1, 0 or 1: the shading of a few small tufts in a tile.
func blades(x, y, seed int) int {
	for n := range 2 + seed%3 {
		switch dx, dy := x-1-hash(seed, n)%13, y-1-hash(n, seed, 1)%13; {
		case abs(dx) == 1 && dy == 0, dx == 0 && dy == 1:
			return n%2*2 - 1
		case dx == 1 && dy == -1 && n < 2:
			return n%2*2 - 1
		}
	}
	return 0
}

func meadowInk(p patch, x, y int) ink {
	if p.ragged(x, y)+hash(x, y/2)%24 < 60 {
		return none
	}
	if b := blades(x, y, p.variant+p.mask); b < 0 || b > 0 && p.variant == 0 {
		return grass.at(4 + b)
	}
	return grass.at(4)
}

// verge is the rim of grass around a hollow, or none away from it.
func verge(inside func(x, y int) bool, x, y int) ink {
	switch {
	case inside(x, y+1), inside(x+1, y):
		return grass.at(1)
	case inside(x, y-1):
		return grass.at(5)
	case inside(x-1, y), inside(x, y+2):
		return grass.at(2)
	}
	return none
}

func earthInk(p patch, x, y int) ink {
	inside := func(x, y int) bool { return p.ragged(x, y) > 56 }
	switch {
	case !inside(x, y):
		return verge(inside, x, y)
	case !inside(x, y-1), !inside(x-1, y), !inside(x, y+1):
		return earth.at(2)
	case p.ragged(x, y-1)+hash(x, y)%10 < 80:
		return earth.at(3)
	}
	for n := range p.variant + 1 {
		switch dx, dy := x-2-hash(p.variant, n, p.mask)%11, y-2-hash(n, p.variant)%12; {
		case n == 2 && dy == -1 && dx >= 0 && dx < 2:
			return earth.at(5)
		case dy == 0 && dx >= 0 && dx < 2+n%2:
			return earth.at(3)
		}
	}
	return earth.at(4)
}

// cobble finds the stone that a pixel belongs to, and where in it the pixel is.
func cobble(x, y int) (left, top, w, h int) {
	courses := [...]struct{ top, h, shift, split int }{{0, 5, 0, 7}, {5, 6, 4, 9}, {11, 5, 10, 8}}
	course := courses[0]
	for _, c := range courses {
		if y >= c.top {
			course = c
		}
	}
	u := wrap(x-course.shift, tile)
	if u < course.split {
		return x - u, course.top, course.split, course.h
	}
	return x - u + course.split, course.top, tile - course.split, course.h
}

func pavingInk(p patch, x, y int) ink {
	variant := p.variant
	p.variant = 0 // a laid edge does not bulge
	left, top, w, h := cobble(x, y)
	u, v := x-left, y-top
	if p.cover(left+w/2, top+h/2) < 55 {
		if p.ragged(x, y) > 52 {
			return haze
		}
		return none
	}
	tone := stone.at(4)
	// A stone that crosses into the next tile must look the same in every variant.
	if left >= 0 && left+w <= tile {
		tone = [...]ink{tone, tone, tone, tone, stone.at(3), stone.at(3), cream.at(3), tone, tone}[hash(left, top, variant)%9]
	}
	switch edgeX, edgeY := u == 0 || u == w-2, v == 0 || v == h-2; {
	case v == h-1 && p.cover(left+w/2, top+h+2) < 55:
		return stone.at(1)
	case (u == w-1 || v == h-1) && variant == 5 && hash(x/2, y)%5 == 0:
		return sage.at(2)
	case v == h-1 && u > 0 && u < w-2:
		return stone.at(2)
	case u == w-1, v == h-1, edgeX && edgeY:
		return stone.at(3)
	case v == 0 && u < w-4:
		return tone.plus(1)
	}
	return tone
}

// terraceInk is basket-weave brick inside a stone kerb.
func terraceInk(p patch, x, y int) ink {
	variant := p.variant
	p.variant = 0
	across, along := y, x
	if (x/8+y/8)%2 == 0 {
		across, along = x, y
	}
	switch cover := p.cover(x, y); {
	case cover < 45:
		return none
	case cover < 52:
		return stone.at(2)
	case cover < 70:
		return stone.at(5)
	case across%4 == 3 || along%8 == 7:
		return earth.at(2)
	}
	return [...]ink{clay.at(4), clay.at(4), earth.at(3), wood.at(4)}[hash(across/4, along/8, variant)%4]
}

func waterInk(p patch, x, y int) ink {
	bank := func(x, y int) bool { return p.ragged(x, y) > 30 }
	wet := func(x, y int) bool { return p.cover(x, y) > 38 && p.cover(x, y-4) > 34 }
	swell := [...]int{0, 1, 2, 1}[p.frame]
	switch depth := p.cover(x, y); {
	case !bank(x, y):
		return verge(bank, x, y)
	case !wet(x, y) && wet(x, y+1):
		return earth.at(0)
	case !wet(x, y):
		return earth.at(1 + hash(x, y/3)%3/2)
	case !wet(x, y-2):
		return water.at(1)
	case abs(min(depth, p.cover(x, y-5))-48-4*swell) < 3 && hash(x/3, y/3)%4 > 0:
		return water.at(5 - swell/2)
	case depth < 62:
		return water.at(4)
	case depth < 88+(x+y)%2*6:
		return water.at(3)
	}
	// One ripple to a tile, which swells, drifts and dies away.
	age := (p.frame + p.variant) % 4
	dx := abs(x - 4 - hash(p.variant, 5)%7 - age/2)
	if y == 2+p.variant*3+dx/3 && dx < [...]int{2, 5, 3, 0}[age] {
		return water.at(3 + age%2*(1-min(1, dx/2)))
	}
	return water.at(2)
}

// depthsInk darkens the water under it, so that the ripples still show.
func depthsInk(p patch, x, y int) ink {
	if p.cover(x, y)+y%2*14 < 58 {
		return none
	}
	return haze
}

// fence has a column for each way of joining its neighbours: north, east, south and west, from the lowest bit.
func fence() *picture {
	all := newCanvas(16*tile, tile)
	for mask := range 16 {
		c := newCanvas(tile, tile)
		if mask&1 != 0 {
			c.box(6, -2, 4, 8, wood.at(3))
		}
		for _, rail := range [][2]int{{2, 8}, {8, -2}} {
			if mask&rail[0] != 0 {
				c.rect(rail[1], 13, 10, 2, haze)
				c.rect(rail[1], 4, 10, 8, wood.at(0))
				c.rect(rail[1], 5, 10, 2, wood.at(4))
				c.rect(rail[1], 9, 10, 2, wood.at(3))
			}
		}
		c.oval(4, 12, 10, 4, shadow)
		c.box(5, 1, 6, 14, wood.at(3))
		c.rect(6, 2, 4, 2, wood.at(5))
		if mask&4 != 0 {
			c.box(6, 6, 4, 12, wood.at(3))
		}
		all.paste(c, mask*tile, 0)
	}
	return still("ground", "fence", all)
}
