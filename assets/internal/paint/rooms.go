package main

func roomPictures() []*picture {
	floor := func(name string, f func(x, y int) ink) *picture {
		return still("inside", "floor/"+name, painted(4*tile, 2*tile, f))
	}
	return []*picture{
		wallTops(), still("inside", "shade", painted(3*tile, tile, floorShade)),
		floor("oak", boards(wood.at(3))), floor("pine", boards(earth.at(4))), floor("walnut", boards(dark.at(4))),
		floor("parquet", parquet), floor("tile", squares(sky.at(4), sky.at(3))), floor("checker", squares(cream.at(4), sage.at(3))),
		floor("terracotta", squares(clay.at(4), earth.at(3))), floor("flagstone", squares(stone.at(4), stone.at(3))),
		floor("carpet-blue", carpet(sky.at(2))), floor("carpet-rose", carpet(rose.at(3))), floor("carpet-green", carpet(sage.at(2))),
		wall("cream", stripes(cream.at(4)), wood), wall("sage", stripes(sage.at(3)), dark), wall("sky", sprigs(sky.at(3)), cream),
		wall("rose", sprigs(rose.at(4)), cream), wall("ochre", sprigs(earth.at(4)), dark), wall("plum", stripes(plum.at(4)), wood),
		wall("panel", upright(wood.at(3)), dark), wall("tile", glazed(white.at(4)), teal), wall("kitchen", glazed(cream.at(4)), sage),
	}
}

// texture gives the ink of a surface at a pixel. Wall textures repeat with every tile.
type texture = func(x, y int) ink

func boards(base ink) texture {
	return func(x, y int) ink {
		row, v := y/8*2+y%8/4, y%4
		u := wrap(x+hash(row)%32, 32)
		switch {
		case v == 3 && hash(x/3, row)%7 > 0, u == 0:
			return base.plus(-1)
		case v == 0 && u < 3+hash(row, 1)%9:
			return base.plus(1)
		}
		return base
	}
}

func parquet(x, y int) ink {
	across, along := y, x
	if (x/tile+y/tile)%2 == 0 {
		across, along = x, y
	}
	if across%4 == 3 || along%tile == tile-1 {
		return wood.at(3)
	}
	return wood.at(4)
}

func squares(a, b ink) texture {
	return func(x, y int) ink {
		tone := [...]ink{a, b}[(x/8+y/8)%2]
		switch u, v := x%8, y%8; {
		case u == 7 || v == 7:
			return a.plus(-1)
		case u+v < 2:
			return tone.plus(1)
		}
		return tone
	}
}

func carpet(base ink) texture {
	return func(x, y int) ink {
		if (x+y/4%2*4)%8 == 0 && y%4 == 0 {
			return base.plus(1)
		}
		return base
	}
}

func stripes(base ink) texture {
	return func(x, _ int) ink { return base.plus([...]int{0, 0, 0, 0, 0, 1, 1, 0}[x%8]) }
}

func sprigs(base ink) texture {
	return func(x, y int) ink {
		if abs((x+y/6%2*4)%8-2)+abs(y%6-2) == 1 {
			return base.plus(1)
		}
		return base
	}
}

func upright(base ink) texture {
	return func(x, y int) ink {
		switch u := x % 16 % 5; {
		case u == 0 && x%16 < 15:
			return base.plus(-1)
		case u == 1 && hash(x, y/5)%3 > 0:
			return base.plus(1)
		}
		return base
	}
}

func glazed(base ink) texture {
	return func(x, y int) ink {
		if y%4 == 0 || (x+y/4%2*4)%8 == 0 {
			return base.plus(-1)
		}
		return base
	}
}

// wall is three tiles: the top and bottom of a tall wall, and a wall that has room for only one.
func wall(name string, paper texture, skirting ramp) *picture {
	face := func(height, dado int) *canvas {
		return painted(tile, height, func(x, y int) ink {
			switch up := height - 1 - y; {
			case y < 5:
				return [...]ink{dark.at(0), wood.at(4), wood.at(3), wood.at(2), dark.at(0)}[y]
			case y < 7:
				return paper(x, y).plus(-1)
			case up > dado:
				return paper(x, y)
			case up == dado:
				return skirting.at(4)
			case up == 0:
				return skirting.at(0)
			case up == dado-1, up == 1, x%8 == 0:
				return skirting.at(2)
			}
			return skirting.at(3)
		})
	}
	c := newCanvas(tile, 3*tile)
	c.paste(face(2*tile, 8), 0, 0)
	c.paste(face(tile, 2), 0, 2*tile)
	return still("inside", "wall/"+name, c)
}

// eaves is how far a building's wall stands back from its outermost tiles' edge, in pixels.
const eaves = 4

// wallTops has a column for each way of joining its neighbours (north, east,
// south, west), and rows for inner, west and east walls.
func wallTops() *picture {
	return still("inside", "cap", painted(16*tile, 3*tile, func(x, y int) ink {
		mask, u, v := x/tile, x%tile, y%tile
		distances := [4]int{v, tile - 1 - u - y/tile/2*eaves, tile - 1 - v, u - y/tile%2*eaves}
		nearest := tile
		for side, d := range distances {
			if mask>>side&1 == 0 || d < 0 {
				nearest = min(nearest, d)
			}
		}
		if nearest < 0 {
			return none
		}
		return [...]ink{dark.at(0), wood.at(4), wood.at(3), wood.at(2), dark.at(1), dark.at(2)}[min(nearest, 5)]
	}))
}

// floorShade is the shadow of a wall to the north, to the west, and to both.
func floorShade(x, y int) ink {
	sides, distance := x/tile+1, tile
	if sides&1 != 0 {
		distance = y
	}
	if sides&2 != 0 {
		distance = min(distance, x%tile)
	}
	return [...]ink{shadow, haze, none}[min(distance/2, 2)]
}
