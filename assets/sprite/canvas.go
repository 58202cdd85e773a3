package sprite

import (
	"image"
	"slices"
)

// canvas is a picture in inks.
type canvas struct {
	width, height int
	inks          []ink
}

func newCanvas(width, height int) *canvas {
	return &canvas{width: width, height: height, inks: make([]ink, width*height)}
}

func (c *canvas) holds(x, y int) bool { return x >= 0 && y >= 0 && x < c.width && y < c.height }

func (c *canvas) at(x, y int) ink {
	if !c.holds(x, y) {
		return ink{}
	}
	return c.inks[y*c.width+x]
}

func (c *canvas) set(x, y int, i ink) {
	if c.holds(x, y) {
		c.inks[y*c.width+x] = i
	}
}

// stamp draws rows centred, from row y down. Choose says what to put where an
// ink falls on another.
func (c *canvas) stamp(rows [][]ink, y int, choose func(over, under ink, y int) ink) {
	for dy, row := range rows {
		left := (c.width - len(row)) / 2
		for dx, i := range row {
			if i.material != empty {
				c.set(left+dx, y+dy, choose(i, c.at(left+dx, y+dy), y+dy))
			}
		}
	}
}

// castShadows shades the skin that lies up to reach pixels under hair or a hat.
func (c *canvas) castShadows(reach int) {
	for y := range c.height {
		for x := range c.width {
			here, above := c.at(x, y), c.at(x, y-reach).material
			if here.material == skin && here.tone < shade && (above == hair || above == straw) {
				c.set(x, y, ink{skin, shade})
			}
		}
	}
}

// outline rings the picture with the darkest tone of whatever it touches.
func (c *canvas) outline() {
	for y := range c.height {
		for x := range c.width {
			if c.at(x, y).material != empty {
				continue
			}
			for _, near := range [...]ink{c.at(x, y+1), c.at(x-1, y), c.at(x+1, y), c.at(x, y-1)} {
				if near.material != empty && near.tone != outline {
					c.set(x, y, ink{near.material, outline})
					break
				}
			}
		}
	}
}

func (c *canvas) mirror() {
	for row := range slices.Chunk(c.inks, c.width) {
		slices.Reverse(row)
	}
}

func (c *canvas) paint(p *palette) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, c.width, c.height))
	for n, i := range c.inks {
		img.SetRGBA(n%c.width, n/c.width, p[i.material][i.tone])
	}
	return img
}
