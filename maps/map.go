// Package maps loads a Tiled map into a town to live in and pictures to draw.
package maps

import (
	"image"
	"image/color"
	"time"

	"ville/maps/town"
)

// Map is a loaded map. It never changes, and is safe for concurrent use.
// Pixels are the map's own, with 0,0 at the top left of tile 0,0.
type Map struct {
	Town       *town.Town  // nil from LoadScenery
	Size       image.Point // in tiles
	TileSize   image.Point // in pixels
	Background color.NRGBA // transparent unless the map sets one
	Layers     []*Layer    // the visible ones, bottom first, groups flattened
	Sprites    []*Sprite   // the visible ones: flat ones first, then by Depth
	Sources    []string    // every file the map needs, sorted, as paths in its fs.FS
}

// Layer is a grid of tiles, or one picture.
type Layer struct {
	Name    string
	Offset  image.Point // in pixels
	Opacity float64     // 0 to 1
	Tint    color.NRGBA // multiplies every pixel; opaque white for none
	Above   bool        // drawn over people; true of every roof
	Roof    bool        // fades when the player is inside

	// Picture is set for an image layer, which has no cells. Its top left is at
	// Offset, and it repeats across the whole map in the directions given.
	Picture          *Tile
	RepeatX, RepeatY bool

	size  image.Point
	cells []uint32 // an index into tiles, shifted left by flipBits, plus a Flip
	tiles []*Tile  // shared between layers; the first is nil
	order int      // among layers and sprites, as Tiled draws them
}

const flipBits = 3

// At is the tile in a cell, or nil. Draw it with its bottom left corner on the
// cell's, moved by the tile's and the layer's Offset: it may overhang the cell.
func (l *Layer) At(x, y int) (*Tile, Flip) {
	if x < 0 || y < 0 || x >= l.size.X || y >= l.size.Y {
		return nil, 0
	}
	cell := l.cells[y*l.size.X+x]
	return l.tiles[cell>>flipBits], Flip(cell & (1<<flipBits - 1))
}

// Flip says how a tile is mirrored.
type Flip uint8

// The flips. FlipDiagonal swaps x and y, and is applied before the other two.
const (
	FlipDiagonal Flip = 1 << iota
	FlipVertical
	FlipHorizontal
)

// Tile is a picture from a tileset. Each exists once, so its address is a key.
type Tile struct {
	Image  *Image
	Rect   image.Rectangle // the part of Image to draw
	Offset image.Point     // in pixels; already counted in a Sprite's Bounds
	Frames []Frame         // empty unless animated
	On     *Tile           // the look while its object is in use, or nil
	Lit    *Tile           // the look at night, or nil
	Light  Light
}

// Frame is one picture of an animation.
type Frame struct {
	Tile     *Tile
	Duration time.Duration
}

// Frame is the picture to show once an animation has run for elapsed: t itself
// if it is not animated.
func (t *Tile) Frame(elapsed time.Duration) *Tile {
	var loop time.Duration
	for _, f := range t.Frames {
		loop += f.Duration
	}
	if loop == 0 {
		return t
	}
	elapsed %= loop
	for _, f := range t.Frames {
		if elapsed -= f.Duration; elapsed < 0 {
			return f.Tile
		}
	}
	return t
}

// Light is a glow at night. The zero value is none.
type Light struct {
	Radius int // in pixels
	Color  color.NRGBA
}

// Sprite is a tile object: a piece of furniture, a tree, a rug.
type Sprite struct {
	Tile *Tile
	Flip Flip
	// Bounds is where the tile is stretched to, in pixels, before it is turned
	// clockwise by Rotation degrees about Pivot.
	Bounds   image.Rectangle
	Rotation float64
	Pivot    image.Point
	Opacity  float64
	Tint     color.NRGBA
	// Depth is the y of its bottom edge, in pixels: whoever stands lower on the
	// map is drawn over it.
	Depth     int
	Flat      bool            // drawn under people, whatever its Depth
	Above     bool            // drawn over people, whatever its Depth
	Footprint image.Rectangle // the tiles it stands on; empty if flat
	Place     *town.Place     // the object it is part of; nil for a prop

	order int
}
