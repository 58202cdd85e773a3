package ui

import (
	"image"

	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
	"ville/maps/town"
)

// crowded is how many people it takes for full-sized dots to hide the minimap.
const crowded = 150

// minimapBox is the minimap's frame, at the bottom left of room.
func minimapBox(room kit.Box) kit.Box {
	const width, height = 192, 174
	column := room.Left(width)
	return column.Bottom(height)
}

// layoutMinimap draws the whole town in a corner. A click looks there, and a
// right click walks there, except in a replay.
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
			switch {
			case p.Away:
			case len(w.People) > crowded:
				a.k.Fill(spot(p.At, 2), kit.Cream)
			default:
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
	} else if a.k.In.RightClick && a.k.Over(chart) && g.past == nil {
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
