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

const minimapWidth, minimapHeight = 180, 130

// layoutMinimap draws the whole town in a corner. A click looks there, and a
// right click walks there.
func (g *session) layoutMinimap(a *App, box kit.Box) {
	a.k.Float(box, kit.Plaque)
	room := box.Inset(6, 6)
	room.Bottom(2)
	g.cameraButtons(a, room.Bottom(26))
	room.Bottom(4)
	w := g.world()
	size := w.Town.Size()
	scale := min(float64(room.W)/float64(size.X), float64(room.H)/float64(size.Y))
	chart := room.Centre(int(float64(size.X)*scale), int(float64(size.Y)*scale))
	a.k.Picture(chart, g.view.Minimap())
	a.k.Fill(chart, 0x1c164224) // so that the people stand out
	spot := func(tile town.Point, side int) kit.Box {
		return kit.Box{X: chart.X + int(float64(tile.X)*scale) - side/2, Y: chart.Y + int(float64(tile.Y)*scale) - side/2, W: side, H: side}
	}
	a.k.Within(chart, func() {
		seen := g.view.Camera().Visible().Intersect(image.Rectangle{Max: size})
		near, far := spot(seen.Min, 0), spot(seen.Max, 0)
		a.k.Outline(kit.Box{X: near.X, Y: near.Y, W: far.X - near.X, H: far.Y - near.Y}, 1, kit.Cream)
		for _, p := range w.People {
			if !p.Away {
				a.k.Fill(spot(p.At, 5), kit.Night)
				a.k.Fill(spot(p.At, 3), kit.Cream)
			}
		}
		if p := w.Person(g.selected()); p != nil {
			a.k.Outline(spot(p.At, 11), 2, kit.Night)
		}
		you := spot(w.Player().At, 9)
		a.k.Fill(you, kit.Night)
		a.k.Fill(you.Inset(2, 2), kit.Gold)
	})
	at, held := a.k.Pad("minimap", chart)
	tile := image.Pt(max(0, min(size.X-1, int(float64(at.X)/scale))), max(0, min(size.Y-1, int(float64(at.Y)/scale))))
	if place := w.Town.At(tile); place != nil {
		a.k.Tip(chart, string(place.Address.Sector()))
	}
	if held {
		g.lookAt(tile)
	} else if a.k.In.RightClick && a.k.Over(chart) {
		g.walkTo(a, tile)
	}
}

func (g *session) cameraButtons(a *App, row kit.Box) {
	label := a.t("camera.you")
	switch {
	case g.camera.mode != followCamera:
		label = a.t("camera.free")
	case g.camera.subject != "":
		label = g.camera.subject.First()
	}
	follow := kit.Button{ID: "camera", Icon: "eye", Label: label, Size: kit.Small, Tip: a.hint(keys.Camera), On: g.camera.mode != followCamera}
	if a.k.Button(row.Left(row.W-60), follow) {
		g.toggleCamera()
	}
	if a.k.Button(row.Left(30).Inset(1, 0), kit.Button{ID: "zoom out", Icon: "minus", Tip: a.hint(keys.ZoomOut)}) {
		g.view.Camera().Zoom(-1)
	}
	if a.k.Button(row, kit.Button{ID: "zoom in", Icon: "plus", Tip: a.hint(keys.ZoomIn)}) {
		g.view.Camera().Zoom(1)
	}
}
