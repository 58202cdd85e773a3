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
	corner := kit.Box{X: free.X, Y: free.Y + free.H - minimapHeight - 44, W: minimapWidth + 12, H: minimapHeight + 44}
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

// prompt is something that the player could do here with one key.
type prompt struct {
	key, text string
	do        func()
}

func (g *session) prompts(a *App) []prompt {
	w := g.world()
	var prompts []prompt
	add := func(action keys.Action, text string) {
		prompts = append(prompts, prompt{a.keyNames[action], text, func() { g.act(a, action) }})
	}
	if p := g.nearest; p != nil && p.Talk != 0 && p.Talk == w.Player().Talk {
		add(keys.Talk, a.t("hud.answer", p.Name().First()))
	} else if p != nil {
		add(keys.Talk, a.t("hud.talk", p.Name().First()))
	}
	if w.Possessing() {
		add(keys.Inspect, a.t("hud.own_mind"))
		add(keys.Possess, a.t("inspector.release"))
	} else if g.nearest != nil {
		add(keys.Inspect, a.t("hud.inspect"))
		add(keys.Possess, a.t("inspector.possess"))
	}
	if objects := w.WithinReach(); len(objects) > 0 {
		add(keys.Use, a.t("hud.use", objects[0].Name))
	}
	if len(prompts) == 0 && g.side == nil {
		if !g.walked {
			walk := a.keyNames[keys.Up] + a.keyNames[keys.Left] + a.keyNames[keys.Down] + a.keyNames[keys.Right]
			prompts = append(prompts, prompt{walk, a.t("hud.walk"), func() {}})
		}
		add(keys.Roster, a.t("hud.find"))
		add(keys.Help, a.t("action.help"))
	}
	return prompts
}

// layoutPrompts draws as many prompts as fit in row, about the given middle.
func (g *session) layoutPrompts(a *App, row kit.Box, middle int) {
	const pad = 6
	style, prompts := kit.Style{Bold: true}, g.prompts(a)
	if len(prompts) == 0 {
		return
	}
	width := func(p prompt) int { return a.keyCapWidth(p.key) + kit.Gap + a.k.Width(p.text, style) + 2*pad }
	total := 2 * pad
	for i, p := range prompts {
		if total+width(p) > row.W && i > 0 {
			prompts = prompts[:i]
			break
		}
		total += width(p)
	}
	total = min(total, row.W)
	box := kit.Box{X: max(row.X, min(middle-total/2, row.X+row.W-total)), Y: row.Y + 4, W: total, H: row.H - 4}
	a.k.Float(box, kit.Plaque)
	room := box.Inset(pad, pad)
	room.Bottom(2)
	for _, p := range prompts {
		cell := room.Left(min(width(p), room.W))
		if a.k.Item("prompt."+p.key, cell, false) {
			p.do()
		}
		cell = cell.Inset(pad, 0)
		a.keyCap(&cell, p.key)
		a.k.Label(cell, p.text, style)
	}
}
