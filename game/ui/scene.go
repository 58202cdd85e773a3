package ui

import (
	"image"
	"strings"

	"ville/agents/clock"
	"ville/game/sim"
	"ville/game/view"
	"ville/maps/town"
)

// position is where a body is drawn: between its last tile and this one.
func (g *session) position(p *sim.Person) view.Pos {
	if p == g.world().Player() {
		return g.avatar.pos
	}
	return midStride(p, g.fraction())
}

func midStride(p *sim.Person, fraction float64) view.Pos {
	if town.Steps(p.From, p.At) > 2 {
		return view.At(p.At)
	}
	from, to := view.At(p.From), view.At(p.At)
	return view.Pos{X: from.X + (to.X-from.X)*fraction, Y: from.Y + (to.Y-from.Y)*fraction}
}

func (g *session) indoors() bool {
	w := g.world()
	place := w.Town.At(w.Player().At)
	return place != nil && !place.Outdoor
}

// compose describes the town to the view, with nothing of the player's marked.
func (g *session) compose() {
	w, s := g.world(), &g.scene
	now := instant{player: w.Player(), fraction: g.fraction(), conversing: g.conversing()}
	s.Minute = (float64(w.Now.OfDay()) + now.fraction*float64(clock.Step)) / float64(clock.Minute)
	s.Figures, s.Focus, s.Marks, s.Highlight = s.Figures[:0], s.Focus[:0], s.Marks[:0], nil
	g.drawn = g.drawn[:0]
	clear(s.Objects)
	// The camera has yet to move for this frame, and a screen or a stove throws light a little way.
	near := g.view.Camera().Visible().Inset(-16)
	for _, p := range w.People {
		if p.Away {
			continue
		}
		s.Figures, g.drawn = append(s.Figures, g.figure(p, now)), append(g.drawn, p)
		if p.Using != "" && p.At.In(near) && w.Objects[p.Using].User != "" {
			s.Objects[p.Using] = view.On
		}
	}
	for _, object := range w.Troubled() {
		switch state := w.StateOf(object); {
		case w.Scenario.Activities.Trouble(state).Name == "fire":
			s.Objects[object.Address] = view.Burning
		case looksOn(state):
			s.Objects[object.Address] = view.On
		}
	}
}

// looksOn reports whether a typed state is one that an object's "on" picture shows.
func looksOn(state string) bool {
	for word := range strings.FieldsSeq(strings.ToLower(state)) {
		switch word {
		case "not", "off":
			return false
		case "on", "open", "lit", "running", "playing", "leaking", "overflowing", "flooding", "use":
			return true
		}
	}
	return false
}

// instant is what all the figures of one frame share.
type instant struct {
	player     *sim.Person
	fraction   float64
	conversing bool
}

func (g *session) figure(p *sim.Person, now instant) view.Figure {
	f := view.Figure{
		Name: string(p.Name()), Look: p.Look, Pos: midStride(p, now.fraction), Face: p.Face, Pose: p.Pose,
		Walking: p.From != p.At, Asleep: p.Asleep(), Speech: p.Speech, Emoji: p.Doing.Emoji,
		Thinking: p.Thinking() && g.awaitsLine(p),
	}
	if p.Talk != 0 {
		f.Emoji = ""
	}
	// With the clock all but stopped, other talks would hang in the air and walkers tread on the spot.
	if now.conversing && p.Talk != now.player.Talk {
		f.Speech, f.Thinking = "", false
	}
	f.Walking = f.Walking && !g.pace.paused && !now.conversing
	if p == now.player {
		f.Pos, f.Walking, f.Emoji = g.avatar.pos, g.avatar.walking, ""
		f.Player, f.Possessed = p.Visitor, !p.Visitor
	}
	if f.Walking {
		f.Pose = town.Stand
	}
	return f
}

// awaitsLine reports whether p's next line is overdue, rather than being thought of ahead.
func (g *session) awaitsLine(p *sim.Person) bool {
	t := g.world().TalkOf(p)
	return t != nil && (len(t.Lines) == 0 || t.Partner == p.Name())
}

// mark adds to the scene what the player has chosen, and answers the mouse.
func (g *session) mark(a *App) {
	w, s := g.world(), &g.scene
	s.OpenRoofs, s.AllNames = g.seeAll, g.seeAll
	s.Focus = append(s.Focus, w.Player().At, g.followed().Tile())
	if n := len(g.avatar.route); n > 0 && g.avatar.seeking == "" {
		s.Marks = append(s.Marks, view.At(g.avatar.route[n-1]))
	}
	if panel, ok := g.side.(*objectPanel); ok {
		s.Highlight, s.Focus = panel.object, append(s.Focus, panel.object.Spots[0].At)
	}
	if g.camera.mode != followCamera {
		s.Focus = append(s.Focus, g.view.Camera().TileAt(a.size.Div(2)))
	}
	pointed, selected := g.point(a), g.selected()
	for i, p := range g.drawn {
		s.Figures[i].Selected = p.Name() == selected
		s.Figures[i].Named = p == pointed || p == g.nearest && g.dock == nil
	}
}

// point handles the mouse over the town, and returns whom it is on.
func (g *session) point(a *App) *sim.Person {
	in, w := &a.k.In, g.world()
	if !a.mouseInUse || a.k.PointerTaken() {
		return nil
	}
	tile := g.view.Camera().TileAt(in.Pointer)
	g.scene.Focus = append(g.scene.Focus, tile)
	if i, ok := g.view.FigureAt(in.Pointer); ok && i < len(g.drawn) {
		p := g.drawn[i]
		if p != w.Player() {
			a.tipAtPointer(w.Activity(p))
		}
		if in.Click {
			g.inspect(p.Name())
		} else if in.RightClick && p != w.Player() {
			g.goTalk(a, p.Name())
		}
		return p
	}
	object := g.view.ObjectAt(in.Pointer)
	switch {
	case object != nil:
		g.scene.Highlight = object
		if a.tipAtPointer(caption(object.Name, w.StateOf(object))); in.Click {
			g.side = &objectPanel{object: object}
		}
	case in.Click && tile.In(image.Rectangle{Max: w.Town.Size()}) && g.walkTo(a, tile):
		g.closeDock(a)
		a.k.Focus("")
	}
	return nil
}
