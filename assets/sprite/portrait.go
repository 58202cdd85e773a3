package sprite

import (
	"hash/crc32"
	"image"
	"math"
	"strconv"
	"strings"

	"ville/maps/town"
)

// PortraitSize is a portrait's width and height, in pixels.
const PortraitSize = 48

const (
	portraitScale = 2.5
	portraitTop   = 1.6 // the figure's row at the portrait's top edge
)

// Portrait builds a head and shoulders on a clear ground. It rounds off the
// figure's own parts, so the two always match, and adds a finer face.
func Portrait(l Look) *image.RGBA {
	l = l.Filled("")
	eyewear := library()["portrait/"+l.Accessory]
	b := newBuilder(l, town.Down)
	if eyewear != nil {
		b.look.Accessory = none
	}
	b.add("top/"+l.Top, 0)
	b.add("body/arms_0", 0)
	b.addHead("portrait/head", "")

	c := enlarge(b.canvas)
	c.castShadows(1)
	c.crease()
	c.addFace(l)
	if eyewear != nil {
		c.stamp(eyewear.views[front], eyewear.row, func(over, _ ink, _ int) ink { return over })
	}
	c.outline()
	return c.paint(paletteOf(l))
}

// addFace picks the features by skin and hair, so a change of clothes keeps them.
func (c *canvas) addFace(l Look) {
	const variants = 3
	n := int(crc32.ChecksumIEEE([]byte(l.Skin+l.Hair+l.HairColor)) % (variants * variants))
	for _, name := range []string{"cheeks", "eyes_" + strconv.Itoa(n%variants), "mouth_" + strconv.Itoa(n/variants)} {
		feature := library()["portrait/"+name]
		c.stamp(feature.views[front], feature.row, func(over, under ink, _ int) ink {
			if under.material == skin || under.material == stubble || strings.HasPrefix(name, "mouth") {
				return over
			}
			return under
		})
	}
}

// enlarge lets the nearby pixels vote on each new one, first on its material
// and then on its tone. Steps become curves and no new colour appears.
func enlarge(small *canvas) *canvas {
	big := newCanvas(PortraitSize, PortraitSize)
	for y := range big.height {
		for x := range big.width {
			fx := (float64(x)+0.5-PortraitSize/2)/portraitScale + Width/2
			fy := (float64(y)+0.5)/portraitScale + portraitTop
			big.set(x, y, vote(small, fx, fy))
		}
	}
	return big
}

func vote(c *canvas, fx, fy float64) ink {
	var (
		total [materials]float64
		tones [materials][outline]float64
		best  ink
	)
	for y := int(fy) - 1; y <= int(fy)+1; y++ {
		for x := int(fx) - 1; x <= int(fx)+1; x++ {
			dx, dy := float64(x)+0.5-fx, float64(y)+0.5-fy
			i := c.at(x, y)
			total[i.material] += math.Exp(-1.5 * (dx*dx + dy*dy))
			// Tones run down the picture, as strands and folds do.
			tones[i.material][i.tone] += math.Exp(-3*dx*dx - 1.1*dy*dy)
		}
	}
	for m := range materials {
		if total[m] > total[best.material] {
			best.material = m
		}
	}
	for t := range outline {
		if tones[best.material][t] > tones[best.material][best.tone] {
			best.tone = t
		}
	}
	return best
}

// crease draws a dark line where hair, a hat or the chin overhangs something else.
func (c *canvas) crease() {
	for y := range c.height - 1 {
		for x := range c.width {
			here, below := c.at(x, y).material, c.at(x, y+1).material
			beside := c.at(x-1, y).material == skin || c.at(x+1, y).material == skin
			overhangs := below != here && below != empty && below != stubble
			if (here == hair || here == skin && below != hair) && overhangs || here == hair && beside {
				c.set(x, y, ink{here, deep})
			}
		}
	}
}
