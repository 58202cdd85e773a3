package ui

import (
	"image"

	"ville/agents/social"
	"ville/game/sim"
	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
	"ville/game/view"
	"ville/maps/town"
)

type cameraMode int

const (
	followCamera cameraMode = iota
	looseCamera             // moved by the mouse; walking brings it back
	freeCamera              // the walking keys move it
)

// camera is what the view is kept on. The zero value follows the player.
type camera struct {
	mode    cameraMode
	subject social.Name // whom it follows, if not the player
	wheel   float64     // turned, but not yet by a whole step
}

func (g *session) toggleCamera() {
	if g.camera.mode == followCamera && g.camera.subject == "" {
		g.camera = camera{mode: freeCamera}
	} else {
		g.camera = camera{}
	}
}

// aim steers the camera. Whoever is followed is kept in the middle of open,
// the part of the window that no panel hides.
func (g *session) aim(a *App, open kit.Box) {
	const panPace = 700 // interface pixels a second
	c, lens, in := &g.camera, g.view.Camera(), &a.k.In
	switch {
	case a.pressed(keys.ZoomIn):
		lens.Zoom(1)
	case a.pressed(keys.ZoomOut):
		lens.Zoom(-1)
	case !a.k.PointerTaken():
		c.wheel += in.Wheel
		if steps := int(c.wheel); steps != 0 && c.mode == followCamera {
			lens.Zoom(steps)
		} else if steps != 0 {
			lens.ZoomAt(steps, in.Pointer)
		}
		c.wheel -= float64(int(c.wheel))
	}
	if in.Dragging && in.Moved != (image.Point{}) && !a.k.PointerTaken() {
		*c = camera{mode: max(c.mode, looseCamera)}
		lens.Pan(float64(-in.Moved.X), float64(-in.Moved.Y))
	}
	switch c.mode {
	case freeCamera:
		reach := panPace * a.scale * in.Elapsed.Seconds()
		for _, d := range g.avatar.held {
			lens.Pan(float64(d.Step().X)*reach, float64(d.Step().Y)*reach)
		}
	case followCamera:
		screen, at := a.k.Screen(), g.followed()
		if partner := g.partner(); partner != nil && g.camera.subject == "" {
			there := g.position(partner)
			at = view.Pos{X: (at.X + there.X) / 2, Y: (at.Y + there.Y) / 2}
		}
		tile := g.world().Scenario.Map.TileSize
		perPixel := a.scale / lens.Scale() / 2
		at.X += float64(screen.W-open.W-2*open.X) * perPixel / float64(tile.X)
		at.Y += float64(screen.H-open.H-2*open.Y) * perPixel / float64(tile.Y)
		lens.Follow(at)
	case looseCamera:
	}
}

func (g *session) followed() view.Pos {
	if p := g.world().Person(g.camera.subject); p != nil {
		return g.position(p)
	}
	return g.avatar.pos
}

// partner is whom the player is talking to in the dock, or nil.
func (g *session) partner() *sim.Person {
	w := g.world()
	if t := w.TalkOf(w.Player()); t != nil && g.dock != nil {
		return w.Person(t.Partner)
	}
	return nil
}

// lookAt leaves the camera on a tile.
func (g *session) lookAt(tile town.Point) {
	g.camera = camera{mode: max(g.camera.mode, looseCamera)}
	g.view.Camera().Jump(view.At(tile))
}
