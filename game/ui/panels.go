package ui

import (
	"time"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
)

// A panel is shown beside or below the running town. One is open at the side
// and one in the dock at the bottom, at most.
type panel interface {
	title(a *App) string
	// layout draws the content of a frame that is already there. It reports
	// whether the user asked to close it.
	layout(a *App, room kit.Box) (closed bool)
}

// A tool is a side panel with a key, and a button in the toolbar.
type tool struct {
	action keys.Action
	icon   kit.Skin
	open   func() panel
	is     func(panel) bool
}

func newTool[P any, Pointer interface {
	*P
	panel
}](action keys.Action, icon kit.Skin) tool {
	return tool{
		action: action, icon: icon,
		open: func() panel { return Pointer(new(P)) },
		is:   func(p panel) bool { _, ok := p.(Pointer); return ok },
	}
}

// tools lists the toolbar. To add one, write a panel whose zero value is ready,
// give it an action and a default key in package keys, name the action in each
// locale, and list it here with an icon from the kit's skin.txt.
func tools() []tool {
	return []tool{
		newTool[meterPanel](keys.Meter, "mind"),
		newTool[storyPanel](keys.Journal, "flag"),
		newTool[rosterPanel](keys.Roster, "people"),
		newTool[logPanel](keys.Log, "talk"),
	}
}

// entering is a side panel that has a place for the keyboard to start from.
type entering interface{ entry() string }

func (g *session) toggle(a *App, t tool) {
	if t.is(g.side) {
		g.side = nil
	} else {
		g.enter(a, t.open())
	}
}

// enter opens a side panel and moves the keyboard into it, unless it was opened
// with the mouse, whose user may want the arrows for walking.
func (g *session) enter(a *App, p panel) {
	g.side = p
	_, searches := p.(*rosterPanel)
	if e, ok := p.(entering); ok && (searches || !a.mouseInUse) {
		a.k.Focus(e.entry())
		a.k.In.Pressed = nil // the keys that followed were meant for the panel
	}
}

// inspect opens the inspector, on the same tab as before.
func (g *session) inspect(name social.Name) {
	g.side = &inspector{name: name}
}

// selected is whom the inspector shows, if it is open.
func (g *session) selected() social.Name {
	if i, ok := g.side.(*inspector); ok {
		return i.name
	}
	return ""
}

// openDock puts a panel in the dock, with the keyboard in its text field.
func (g *session) openDock(a *App, p panel) {
	g.dock = p
	g.avatar.stop()
	a.k.Focus(dockField)
	a.k.In.Pressed = nil // the keys that followed were meant as words
}

// closeDock closes the dock, and ends the conversation or the command that it showed.
func (g *session) closeDock(a *App) {
	if c, ok := g.dock.(*conversation); ok {
		c.end(a)
	}
	g.dock, g.commands.task = nil, nil
}

// dockField is the id of the text field of whichever panel is in the dock.
const dockField = "dock.field"

// freshness says when to read the world again, which is too much work for every frame.
type freshness struct {
	read   bool
	at     time.Duration
	now    clock.Time
	logged int
}

func (f *freshness) stale(a *App) bool {
	const often = 400 * time.Millisecond
	w := a.game.world()
	if f.read && (a.k.Now()-f.at < often || f.now == w.Now && f.logged == len(w.Log)) {
		return false
	}
	*f = freshness{read: true, at: a.k.Now(), now: w.Now, logged: len(w.Log)}
	return true
}
