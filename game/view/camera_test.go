package view

import (
	"image"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func point(t *rapid.T, name string, r image.Rectangle) image.Point {
	return image.Pt(rapid.IntRange(r.Min.X, r.Max.X-1).Draw(t, name+" x"), rapid.IntRange(r.Min.Y, r.Max.Y-1).Draw(t, name+" y"))
}

func anyCamera(t *rapid.T) *Camera {
	c := newCamera(point(t, "tiles", image.Rect(1, 1, 400, 400)), point(t, "tile", image.Rect(8, 8, 65, 65)))
	c.resize(point(t, "screen", image.Rect(320, 200, 3841, 2161)))
	c.Zoom(rapid.IntRange(-9, 9).Draw(t, "zoom"))
	c.Pan(rapid.Float64Range(-1e4, 1e4).Draw(t, "dx"), rapid.Float64Range(-1e4, 1e4).Draw(t, "dy"))
	return c
}

func TestTheOutermostZoomShowsTheWholeMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCamera(t)
		c.Zoom(-99)
		c.resize(point(t, "resized", image.Rect(320, 200, 3841, 2161)))
		if got := c.Visible(); got != (image.Rectangle{Max: c.tiles}) {
			t.Fatalf("%v of %v is in view", got, c.tiles)
		}
	})
}

func TestEnlargedPixelsAreWholeAndTheEdgeStaysOffScreen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCamera(t)
		l := c.lens()
		if l.scale > 1 && l.scale != math.Floor(l.scale) || l.shift != vecOf(l.shift.point()) {
			t.Fatalf("the lens is %+v", l)
		}
		shown := l.box(image.Rectangle{Max: c.extent().point()}).Inset(-1)
		if shown.Dx() > c.screen.X+2 && (shown.Min.X > 0 || shown.Max.X < c.screen.X) {
			t.Fatalf("the map at %v leaves a gap on a screen of %v", shown, c.screen)
		}
	})
}

func TestATileIsFoundWhereItIsDrawn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCamera(t)
		tile := point(t, "at", image.Rectangle{Max: c.tiles})
		if c.Scale()*float64(min(c.tile.X, c.tile.Y)) < 3 {
			return // Several tiles share a pixel.
		}
		if got := c.TileAt(c.ToScreen(At(tile))); got != tile {
			t.Fatalf("%v came back as %v", tile, got)
		}
	})
}

func townCamera() *Camera { return newCamera(image.Pt(140, 100), image.Pt(16, 16)) }

func TestZoomingKeepsTheTileUnderThePointer(t *testing.T) {
	c, pointer := townCamera(), image.Pt(1010, 130)
	before, scale := c.TileAt(pointer), c.Scale()
	c.ZoomAt(2, pointer)
	if after := c.TileAt(pointer); after != before || c.Scale() <= scale {
		t.Errorf("%v at %vx became %v at %vx", before, scale, after, c.Scale())
	}
}

func TestFollowingJumpsOnceAndThenGlides(t *testing.T) {
	c, middle := townCamera(), image.Pt(640, 360)
	c.Follow(Pos{30, 30})
	if got := c.ToScreen(Pos{30, 30}); got != middle {
		t.Fatalf("the first target is at %v", got)
	}
	next := Pos{40, 30}
	c.Follow(next)
	c.update(time.Second / 60)
	if c.ToScreen(next) == middle || c.ToScreen(Pos{30, 30}) == middle {
		t.Error("after one frame the camera should be on its way")
	}
	for range 120 {
		c.update(time.Second / 60)
	}
	if got := c.ToScreen(next); got != middle {
		t.Errorf("the camera settled with its target at %v", got)
	}
}
