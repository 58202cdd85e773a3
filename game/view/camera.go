package view

import (
	"image"
	"math"
	"slices"
	"time"

	"ville/maps/town"
)

const (
	// glideRate is how fast the camera closes on its target, per second.
	glideRate = 9
	// usualRows is about how many rows of tiles the opening zoom shows.
	usualRows = 17
	// fewestRows limits zooming in.
	fewestRows = 7
)

// Camera chooses what part of the map is on screen. It glides to a target and
// never shows more of the outside than it must. Screen points are device pixels.
type Camera struct {
	tiles, tile, screen image.Point
	centre, target      vec // in the map's pixels
	zooms               []float64
	step                int  // index into zooms
	chosen              bool // the player has zoomed
	placed              bool // it has had a target
}

func newCamera(tiles, tile image.Point) *Camera {
	c := &Camera{tiles: tiles, tile: tile}
	c.centre = c.extent().mul(0.5)
	c.target = c.centre
	c.resize(image.Pt(1280, 720))
	return c
}

func (c *Camera) extent() vec {
	return vec{float64(c.tiles.X * c.tile.X), float64(c.tiles.Y * c.tile.Y)}
}

// middle is a position in the map's pixels.
func (c *Camera) middle(p Pos) vec {
	return vec{(p.X + 0.5) * float64(c.tile.X), (p.Y + 0.5) * float64(c.tile.Y)}
}

// resize keeps about as much of the map in view as before.
func (c *Camera) resize(screen image.Point) {
	screen = image.Pt(max(screen.X, 1), max(screen.Y, 1))
	if screen == c.screen {
		return
	}
	want := float64(screen.Y) / float64(usualRows*c.tile.Y)
	if c.chosen {
		want = c.Scale() * float64(screen.Y) / float64(c.screen.Y)
	}
	whole := c.chosen && c.step == 0
	c.screen, c.step = screen, 0
	c.zooms = c.zoomSteps()
	for i, zoom := range c.zooms {
		if !whole && math.Abs(math.Log(zoom/want)) < math.Abs(math.Log(c.Scale()/want)) {
			c.step = i
		}
	}
	c.centre = c.clamp(c.centre)
}

// zoomSteps starts with the whole map in view. Above one the steps are whole
// numbers, so that every pixel of the art is a square of equal size.
func (c *Camera) zoomSteps() []float64 {
	fit := min(float64(c.screen.X)/c.extent().x, float64(c.screen.Y)/c.extent().y)
	if fit > 1 {
		fit = math.Floor(fit)
	}
	steps := []float64{fit}
	for zoom := 0.5; zoom > fit*1.3; zoom /= 2 {
		steps = slices.Insert(steps, 1, zoom)
	}
	most := max(2, c.screen.Y/(fewestRows*c.tile.Y))
	for zoom := 1; zoom <= most; zoom += max(1, zoom/4) {
		if float64(zoom) > fit {
			steps = append(steps, float64(zoom))
		}
	}
	return steps
}

func (c *Camera) clamp(centre vec) vec {
	half, extent := vecOf(c.screen).mul(0.5/c.Scale()), c.extent()
	axis := func(at, half, extent float64) float64 {
		if 2*half >= extent || math.IsNaN(at) {
			return extent / 2
		}
		return min(max(at, half), extent-half)
	}
	return vec{axis(centre.x, half.x, extent.x), axis(centre.y, half.y, extent.y)}
}

func (c *Camera) update(dt time.Duration) {
	gap := c.clamp(c.target).sub(c.centre)
	if gap.length()*c.Scale() > 0.25 {
		gap = gap.mul(1 - math.Exp(-glideRate*dt.Seconds()))
	}
	c.centre = c.centre.add(gap)
}

// lens is shifted by whole pixels, or the art would shimmer as the camera moves.
func (c *Camera) lens() lens {
	return lens{c.Scale(), vecOf(vecOf(c.screen).mul(0.5).sub(c.centre.mul(c.Scale())).point())}
}

// Follow glides to p; call it on every frame to follow someone. The very first
// call jumps there.
func (c *Camera) Follow(p Pos) {
	c.target = c.middle(p)
	if !c.placed {
		c.Jump(p)
	}
}

// Jump centres on p at once.
func (c *Camera) Jump(p Pos) { c.moveTo(c.middle(p)) }

func (c *Camera) moveTo(centre vec) {
	c.centre, c.placed = c.clamp(centre), true
	c.target = c.centre
}

// Pan moves the camera at once, right and down by so many screen pixels.
func (c *Camera) Pan(dx, dy float64) { c.moveTo(c.centre.add(vec{dx, dy}.mul(1 / c.Scale()))) }

// Zoom goes in by so many steps, or out if negative, about the screen's middle.
// The outermost step shows the whole map.
func (c *Camera) Zoom(steps int) {
	c.step, c.chosen = min(max(c.step+steps, 0), len(c.zooms)-1), true
	c.centre = c.clamp(c.target)
}

// ZoomAt is like Zoom, but what is at a screen point stays there.
func (c *Camera) ZoomAt(steps int, at image.Point) {
	fixed := c.lens().invert(vecOf(at))
	c.Zoom(steps)
	c.moveTo(fixed.sub(vecOf(at).sub(vecOf(c.screen).mul(0.5)).mul(1 / c.Scale())))
}

// Scale is how many screen pixels one pixel of the map covers.
func (c *Camera) Scale() float64 { return c.zooms[c.step] }

// ToScreen is where a position is on screen.
func (c *Camera) ToScreen(p Pos) image.Point { return c.lens().apply(c.middle(p)).point() }

// TileAt is the tile under a screen point. It may lie outside the map.
func (c *Camera) TileAt(at image.Point) town.Point {
	return c.tileOf(c.lens().invert(vecOf(at).add(vec{0.5, 0.5})))
}

func (c *Camera) tileOf(v vec) town.Point {
	return image.Pt(int(math.Floor(v.x/float64(c.tile.X))), int(math.Floor(v.y/float64(c.tile.Y))))
}

// Visible is the tiles that are at least partly on screen.
func (c *Camera) Visible() image.Rectangle {
	one := image.Pt(1, 1)
	all := image.Rectangle{Min: c.TileAt(image.Point{}), Max: c.TileAt(c.screen.Sub(one)).Add(one)}
	return all.Intersect(image.Rectangle{Max: c.tiles})
}

// pixels is a rectangle of tiles in the map's pixels.
func (c *Camera) pixels(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.X*c.tile.X, r.Min.Y*c.tile.Y, r.Max.X*c.tile.X, r.Max.Y*c.tile.Y)
}

// cells is the tiles of the map that a rectangle of its pixels touches.
func (c *Camera) cells(r image.Rectangle) image.Rectangle {
	one := image.Pt(1, 1)
	all := image.Rectangle{Min: c.tileOf(vecOf(r.Min)), Max: c.tileOf(vecOf(r.Max.Sub(one))).Add(one)}
	return all.Intersect(image.Rectangle{Max: c.tiles})
}
