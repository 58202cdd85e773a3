package ui

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/game/console"
	"ville/game/sim"
	"ville/game/ui/internal/keys"
)

// readKeys acts on the keys that no widget has taken.
func (g *session) readKeys(a *App) {
	if a.k.In.Take(ebiten.KeyEscape) {
		g.back(a)
	}
	if g.dock != nil && !a.k.Typing() && (a.k.Focused() == "" || strings.TrimSpace(a.k.In.Typed) != "") {
		a.k.Focus(dockField)
	}
	if a.k.Focused() == "" && g.nearest != nil && a.k.In.TakeEnter() {
		g.act(a, keys.Talk)
	}
	if a.k.In.Typed == "/" && !a.k.Typing() && g.dock == nil { // wherever the layout has it
		a.k.In.Pressed = nil
		g.act(a, keys.Command)
	}
	for _, t := range tools() {
		if a.pressed(t.action) {
			g.toggle(a, t)
		}
	}
	for _, action := range [...]keys.Action{
		keys.Talk, keys.Use, keys.Inspect, keys.Possess, keys.Pause, keys.Slower, keys.Faster, keys.SkipNight,
		keys.Command, keys.Camera, keys.Roofs, keys.Web, keys.Help, keys.QuickSave, keys.QuickLoad,
	} {
		if a.pressed(action) {
			g.act(a, action)
		}
	}
}

// back closes the innermost thing that is open, or else pauses.
func (g *session) back(a *App) {
	switch {
	case g.dock != nil:
		g.closeDock(a)
	case g.side != nil:
		g.side = nil
	case g.pace.until != 0:
		g.pace.until = 0
	case a.k.Focused() == "":
		a.push(pauseMenu{})
	}
	a.k.Focus("")
}

func (g *session) act(a *App, action keys.Action) {
	switch action {
	case keys.Talk, keys.Inspect, keys.Possess:
		g.actOnSomeone(a, action)
	case keys.Use:
		if objects := g.world().WithinReach(); len(objects) > 0 {
			g.enter(a, &objectPanel{object: objects[0]})
		} else {
			a.tell(a.t("hud.nothing_near"))
		}
	case keys.Pause:
		g.pace.togglePause()
	case keys.Slower:
		g.pace = pace{speed: max(0, g.pace.speed-1)}
	case keys.Faster:
		g.pace = pace{speed: min(len(speeds())-1, g.pace.speed+1)}
	case keys.SkipNight:
		g.skipNight(a)
	case keys.Command:
		g.openDock(a, g.commands)
	case keys.Roster:
		g.enter(a, &rosterPanel{})
	case keys.Camera:
		g.toggleCamera()
	case keys.Roofs:
		g.seeAll = !g.seeAll
	case keys.Web:
		a.push(newWebMenu(a))
	case keys.Help:
		a.push(&helpMenu{})
	case keys.QuickSave:
		a.save(console.QuickSlot, nil)
	case keys.QuickLoad:
		a.load(console.QuickSlot)
	default:
	}
}

// actOnSomeone acts on whoever is nearest or, failing that, is in the inspector.
func (g *session) actOnSomeone(a *App, action keys.Action) {
	w, target := g.world(), g.nearest
	if chosen := w.Person(g.selected()); chosen != nil && chosen != w.Player() && (target == nil || action == keys.Possess) {
		target = chosen
	}
	switch {
	case action == keys.Possess && w.Possessing():
		g.possess(a, sim.Command{Verb: sim.Release})
	case action == keys.Inspect && g.selected() != "":
		g.side = nil
	case action == keys.Inspect && (w.Possessing() || target == nil):
		g.enter(a, &inspector{name: w.Controlled})
	case target == nil:
		a.tell(a.t("hud.nobody_near", a.keyNames[keys.Roster]))
	case action == keys.Inspect:
		g.enter(a, &inspector{name: target.Name()})
	case action == keys.Possess:
		g.possess(a, sim.Command{Verb: sim.Possess, Name: target.Name()})
	case target == g.nearest:
		g.talkTo(a, target)
	default:
		g.goTalk(a, target.Name())
	}
}

// possess takes a body or gives it up.
func (g *session) possess(a *App, c sim.Command) {
	g.closeDock(a)
	if g.do(a, c) {
		g.avatar.stop()
		g.camera = camera{}
		g.showSelf()
		a.k.Focus("")
	}
}

// findNearest is whom the talk key would address: whoever is speaking to the
// player, or else the nearest in earshot.
func findNearest(w *sim.World) *sim.Person {
	near := w.Earshot(w.Player())
	for _, p := range near {
		if p.Talk != 0 && p.Talk == w.Player().Talk {
			return p
		}
	}
	if len(near) == 0 {
		return nil
	}
	return near[0]
}
