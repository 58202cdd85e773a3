package main

import (
	"fmt"
	"slices"
)

// sheet packs blocks of tiles into one image. Blocks stay whole, so that they can be picked up in Tiled as stamps.
type sheet struct {
	tileset
	heights [sheetColumns]int // rows used in each column
	blocks  map[int]*canvas   // by the id of the top left tile
}

func (f folder) addSheet(name string, pictures []*picture) error {
	s := sheet{tileset: tileset{Name: name, TileWidth: tile, TileHeight: tile, Columns: sheetColumns}, blocks: map[int]*canvas{}}
	for _, p := range pictures {
		if c := p.frames[0]; c.w%tile != 0 || c.h%tile != 0 || c.w > sheetColumns*tile {
			return fmt.Errorf("%s must be a whole number of tiles, and at most %d wide", p.name, sheetColumns)
		}
		for _, l := range p.looks() {
			s.add(p, l)
		}
	}
	rows := slices.Max(s.heights[:])
	whole := newCanvas(sheetColumns*tile, rows*tile)
	for id, c := range s.blocks {
		whole.paste(c, id%sheetColumns*tile, id/sheetColumns*tile)
	}
	slices.SortFunc(s.Tiles, func(a, b tileInfo) int { return a.ID - b.ID })
	s.Count = rows * sheetColumns
	var err error
	if s.Image, err = f.addImage(name+".png", whole); err != nil {
		return err
	}
	return f.addTileset(s.tileset)
}

// place finds the highest free spot for a block and returns its first tile's id.
func (s *sheet) place(c *canvas) int {
	columns := c.w / tile
	top := func(x int) int { return slices.Max(s.heights[x : x+columns]) }
	best := 0
	for x := range sheetColumns - columns + 1 {
		if top(x) < top(best) {
			best = x
		}
	}
	row := top(best)
	for x := range columns {
		s.heights[best+x] = row + c.h/tile
	}
	s.blocks[row*sheetColumns+best] = c
	return row*sheetColumns + best
}

func (s *sheet) add(p *picture, l look) {
	var firsts []int
	for _, c := range l.frames {
		firsts = append(firsts, s.place(c))
	}
	c := l.frames[0]
	c.each(0, 0, c.w/tile, c.h/tile, func(x, y int) {
		ids := slices.Clone(firsts)
		for n := range ids {
			ids[n] += y*sheetColumns + x
		}
		info := tileInfo{ID: ids[0], Animation: animate(ids)}
		if list := p.tileProperties(l, x, y); list != nil {
			info.Properties = &properties{list}
		}
		if info.Properties != nil || info.Animation != nil {
			s.Tiles = append(s.Tiles, info)
		}
	})
	if p.terrain {
		s.addTerrain(p, firsts[0])
	}
}

// tileProperties describes one tile of a block. The top left tile names the
// block, and the middle of its bottom row carries its light.
func (p *picture) tileProperties(l look, x, y int) (list []property) {
	columns, rows := l.frames[0].w/tile, l.frames[0].h/tile
	first := x == 0 && y == 0 && l.name == ""
	if first {
		list = append(list, newProperty("art", p.name), newProperty("columns", columns), newProperty("rows", rows))
	}
	for _, prop := range p.properties {
		if light := prop.Name == "light"; light && x == columns/2 && y == rows-1 || !light && first {
			list = append(list, prop)
		}
	}
	if p.lit != nil {
		list = append(list, newProperty("kind", fmt.Sprint(p.name, " ", x, ",", y)))
	}
	if l.name != "" {
		list = append(list, newProperty("look", l.name))
	}
	if p.solid != nil && p.solid(x) {
		list = append(list, newProperty("solid", true))
	}
	return list
}

// addTerrain lets Tiled's terrain brush paint with a block.
func (s *sheet) addTerrain(p *picture, first int) {
	set := terrainSet{Name: p.name, Type: "corner", Icon: first + 15}
	set.Color.Name, set.Color.Color, set.Color.Icon, set.Color.Probability = p.name, "#ff7700", set.Icon, 1
	for row := range p.frames[0].h / tile {
		for mask := 1; mask < 16; mask++ {
			// Tiled counts clockwise from the top edge.
			corners := fmt.Sprintf("0,%d,0,%d,0,%d,0,%d", mask>>1&1, mask>>3&1, mask>>2&1, mask&1)
			set.Tiles = append(set.Tiles, terrainTile{first + row*sheetColumns + mask, corners})
		}
	}
	if s.Terrains == nil {
		s.Terrains = &terrains{}
	}
	s.Terrains.Sets = append(s.Terrains.Sets, set)
}
