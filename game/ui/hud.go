package ui

import (
	"fmt"

	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
)

// The measures of the playing screen, in interface pixels.
const (
	margin      = 10
	clockWidth  = 236
	clockHeight = 104
	sideWidth   = 400
	dockWidth   = 780
	toolbarRoom = kit.Control + 18
)

// layoutHUD lays out everything over the town. It returns the room for toasts,
// and the part of the window that the side panel and the dock leave open.
func (g *session) layoutHUD(a *App) (toasts, open kit.Box) {
	open = a.k.Screen()
	free := open.Inset(margin, margin)
	top := free
	var dock, side kit.Box
	if g.side != nil {
		side = free.Tail(sideWidth)
		side.Row(toolbarRoom)
		open.W -= sideWidth
	}
	corner := minimapBox(free)
	besideMap := free
	besideMap.Lead(corner.W)
	bottom := besideMap
	if g.dock != nil {
		height := min(340, max(286, free.H*9/20))
		if dock = free.Foot(height); besideMap.W >= dockWidth {
			dock = dock.Centre(dockWidth, height)
			dock.X = max(dock.X, besideMap.X)
		}
		open.H -= height
	}

	// The order of layout is that of the Tab key: the open panels come first.
	if g.dock != nil && g.dock.layout(a, a.k.Panel(dock)) {
		g.closeDock(a)
	}
	if g.side != nil && side.W > 0 && g.side.layout(a, a.k.Panel(side)) {
		g.side = nil
	}
	if dock.W == 0 {
		g.layoutPrompts(a, bottom.Bottom(kit.Control+18), free.X+free.W/2)
	}
	left := top.Lead(clockWidth)
	g.layoutClock(a, left)
	left.Row(clockHeight)
	left.H = min(corner.Y, open.H-margin) - kit.Gap - left.Y
	g.layoutCards(a, left)
	toolbar := g.layoutToolbar(a, top)
	if dock.W == 0 || dock.X >= besideMap.X {
		g.layoutMinimap(a, corner)
	}
	top.W, top.H = min(toolbar.X-kit.Gap, free.X+free.W)-top.X, free.H
	g.layoutPossession(a, &top)
	if open.W < 3*(margin+clockWidth) { // The middle of so little would be right by the clock and the cards.
		open.Left(margin + clockWidth)
	}
	return top, open
}

func (g *session) layoutClock(a *App, column kit.Box) {
	w := g.world()
	box := column.Top(clockHeight)
	a.k.Float(box, kit.Plaque)
	room := box.Inset(10, 8)
	row := room.Top(28)
	if g.night() {
		a.k.Icon(row.Lead(22), "moon", kit.Blue)
	} else {
		a.k.Icon(row.Lead(22), "sun", 0xc48c38ff)
	}
	a.k.Run(&row, w.Now.Clock(), headingStyle())
	a.k.Label(row, a.date(w.Now), kit.Style{Align: kit.End})

	row = room.Top(26)
	here, sign := w.Player(), kit.Skin("pin")
	if followed := w.Person(g.camera.subject); followed != nil {
		here, sign = followed, "eye"
	}
	a.k.Icon(row.Lead(22), sign, kit.Accent)
	a.k.Label(row, a.place(here.Room.Sector()), kit.Style{Size: kit.Small, Bold: true})

	room.Top(3)
	buttons := []kit.Button{{ID: "pause", Icon: "pause", On: g.pace.paused, Tip: a.hint(keys.Pause)}}
	for i, speed := range speeds() {
		buttons = append(buttons, kit.Button{Label: fmt.Sprintf("%g×", speed), Size: kit.Small, On: g.pace.runsAt(i)})
	}
	buttons = append(buttons, kit.Button{ID: "skip", Icon: "moon", On: g.pace.until != 0, Tip: a.hint(keys.SkipNight)})
	switch i := a.k.Buttons(room.Top(28), buttons...); {
	case i == 0:
		g.pace.togglePause()
	case i == len(buttons)-1:
		g.skipNight(a)
	case i > 0:
		g.pace = pace{speed: i - 1}
	}
}

// layoutToolbar draws the buttons at the top right, and returns their frame.
func (g *session) layoutToolbar(a *App, top kit.Box) kit.Box {
	var buttons []kit.Button
	all := tools()
	for _, t := range all {
		b := kit.Button{ID: "tool." + string(t.action), Icon: t.icon, Tip: a.hint(t.action), On: t.is(g.side), Size: kit.Small}
		if t.action == keys.Meter {
			b.Label, b.Icon = g.mindState(a)
		}
		buttons = append(buttons, b)
	}
	buttons = append(buttons,
		kit.Button{ID: "tool.help", Icon: "help", Tip: a.hint(keys.Help)},
		kit.Button{ID: "tool.menu", Icon: "menu", Tip: a.t("pause.title") + " (Esc)"})
	width := 12
	for _, b := range buttons {
		width += a.k.ButtonWidth(b) + 4
	}
	box := top.Right(min(width, sideWidth))
	box = box.Top(toolbarRoom)
	a.k.Float(box, kit.Plaque)
	row := box.Inset(8, 8)
	row = row.Top(kit.Control)
	spare := box.W - width
	for i, b := range buttons {
		pressed := a.k.Button(row.Left(a.k.ButtonWidth(b)+spare), b)
		row.Left(4)
		switch spare = 0; {
		case !pressed:
		case i < len(all):
			g.toggle(a, all[i])
		case i == len(all):
			a.push(&helpMenu{})
		default:
			a.push(pauseMenu{})
		}
	}
	return box
}

// layoutPossession says whose body the player has, or that time is out of the ordinary.
func (g *session) layoutPossession(a *App, column *kit.Box) {
	var states []string
	if w := g.world(); w.Possessing() {
		states = append(states, a.t("hud.you_are", w.Controlled))
	}
	switch {
	case g.pace.paused:
		states = append(states, a.t("hud.paused"))
	case g.pace.until != 0:
		states = append(states, a.t("hud.skipping"))
	}
	if len(states) == 0 {
		return
	}
	text, style := caption(states...), kit.Style{Bold: true, Ink: kit.Gold, Align: kit.Middle}
	box := column.Row(kit.Control).Centre(a.k.Width(text, style)+24, kit.Control)
	a.k.Float(box, kit.Dark)
	a.k.Label(box.Inset(6, 0), text, style)
}
