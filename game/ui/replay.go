package ui

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/agents/clock"
	"ville/game/internal/replay"
	"ville/game/runner"
	"ville/game/sim"
	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
)

// viewing makes a session show a recorded game. Such a session has no runner.
type viewing struct {
	*replay.Player
	shown   *sim.World // the player's, as of this frame
	speed   int        // index into replaySpeeds
	held    bool       // the timeline's handle is being dragged
	dragged clock.Time // to where
	told    error      // the failure that has been shown

	// What was on screen before. A game there stands still meanwhile.
	from  *session
	menus []openMenu
}

func replaySpeeds() []float64 { return []float64{1, 4, 20, 100} }

// historyOf reads a slot off the frame. The running game holds its own slot,
// and stands in for it.
func (a *App) historyOf(slot string) func() (*runner.History, error) {
	if a.playing() && strings.EqualFold(slot, a.game.run.Slot()) {
		h := a.game.run.History()
		return func() (*runner.History, error) { return h, nil }
	}
	return func() (*runner.History, error) { return runner.ReadHistory(a.store, slot) }
}

// rewind shows the running game's past, starting from the present.
func (a *App) rewind() {
	h := a.game.run.History()
	a.watch(func() (*runner.History, error) { return h, nil }, h.End(), a.warn)
}

// watch opens a replay at a time, or with none at its start.
func (a *App) watch(read func() (*runner.History, error), at clock.Time, failed func(error)) {
	a.busy = a.t("notice.loading")
	a.background(func() func() {
		var player *replay.Player
		h, err := read()
		if err == nil {
			player, err = replay.Open(a.ctx, h, max(at, h.Start()))
		}
		return func() {
			if a.busy = ""; a.closed {
				return
			}
			if err == nil {
				err = a.startViewing(player)
			}
			if err != nil {
				failed(err)
			} else if damage := h.Recovered(); damage != "" {
				a.alert(damage)
			}
		}
	})
}

func (a *App) startViewing(player *replay.Player) error {
	g, err := newSession(a, player.World())
	if err != nil {
		player.Close()
		return err
	}
	g.past, g.pace.paused = &viewing{Player: player, shown: player.World(), from: a.game, menus: a.menus}, player.Ended()
	a.game, a.menus = g, nil
	a.k.Focus("")
	return nil
}

// stopViewing puts back what a replay was shown in place of, if one is shown.
func (a *App) stopViewing() {
	if a.game != nil && a.game.past != nil {
		a.game.past.Close()
		a.game, a.menus = a.game.past.from, a.game.past.menus
	}
}

func (a *App) leaveReplay() {
	a.k.Focus("")
	if a.stopViewing(); a.game == nil {
		a.showTitle()
	}
}

// playFromHere saves the moment shown as a town of its own, and plays that.
func (a *App) playFromHere() {
	past, options := a.game.past, a.options("")
	fork := past.Fork()
	open := func() {
		a.begin(func() (*runner.Runner, error) {
			options.Slot = a.freeTownSlot()
			if err := fork.SaveAs(a.store, options.Slot, nil); err != nil {
				return nil, err
			}
			run, err := runner.Open(options.Slot, options)
			if err == nil {
				a.background(func() func() { // a toast belongs to the frame
					return func() { a.tell(a.t("replay.forked", options.Slot)) }
				})
			}
			return run, err
		}, a.warn)
	}
	if past.from == nil || past.from.backdrop {
		open()
		return
	}
	a.busy = a.t("notice.saving")
	a.await(past.from.run.Autosave(a.snaps.thumbnail), open)
}

// playBack is play for a recorded game.
func (g *session) playBack(a *App) kit.Box {
	g.view.Resize(a.size, a.scale)
	g.advance(a)
	w := g.world()
	g.hearsay.catchUp(w)
	a.sound.SetScene(w.Now.MinuteOfDay(), false)

	toasts, open := g.layoutReplay(a)
	if a.game == g {
		g.readReplayKeys(a)
	}
	if a.game != g { // the viewer has left
		return toasts
	}
	if g.avatar.steer(a); len(g.avatar.held) > 0 {
		g.camera = camera{mode: freeCamera}
	}
	g.aim(a, open)
	g.compose()
	g.markReplay(a)
	g.scene.Covered = a.k.Covered()
	g.view.Update(&g.scene, a.k.In.Elapsed)
	return toasts
}

// advance passes a frame's time, and has the panels follow the world.
func (g *session) advance(a *App) {
	past, speed := g.past, replaySpeeds()[g.past.speed]
	if g.pace.paused = g.pace.paused || past.Ended(); g.pace.paused || past.held {
		speed = 0
	}
	before := past.shown.Now
	past.Tick(a.k.In.Elapsed, speed)
	if err := past.Err(); err != nil && past.told == nil {
		a.warn(err)
	}
	past.told = past.Err()
	w := past.World()
	if w != past.shown {
		g.showInstead(w, w.Now <= before)
	}
	stood := g.avatar.pos
	g.avatar.approach(w.Player().At, walkPace*max(1, speed)*a.k.In.Elapsed.Seconds())
	g.avatar.walking = g.avatar.pos != stood
}

// showInstead drops what the panels hold of the world before, which after a
// seek backwards includes things that have not happened yet.
func (g *session) showInstead(w *sim.World, earlier bool) {
	if g.past.shown = w; earlier {
		g.hearsay = hearsay{}
	}
	switch side := g.side.(type) {
	case *inspector:
		if w.Person(side.name) == nil {
			g.side = nil
		} else if earlier {
			g.side = &inspector{name: side.name, memories: memoryTab{field: side.memories.field, newest: side.memories.newest}}
		}
	case *logPanel:
		if earlier {
			g.side = &logPanel{whole: side.whole}
		}
	case *rosterPanel:
		side.matches = searchResidents(w, side.query)
	case *momentsPanel:
	default:
		if earlier {
			g.side = nil
		}
	}
}

func (g *session) readReplayKeys(a *App) {
	const nudge = 10 * clock.Minute
	past, in := g.past, &a.k.In
	for _, t := range replayTools() {
		if a.pressed(t.action) {
			g.toggle(a, t)
		}
	}
	free := a.k.Focused() == ""
	switch {
	case a.pressed(keys.Pause):
		g.playOrPause()
	case a.pressed(keys.Slower):
		past.speed = max(0, past.speed-1)
	case a.pressed(keys.Faster):
		past.speed = min(len(replaySpeeds())-1, past.speed+1)
	case a.pressed(keys.Camera):
		g.toggleCamera()
	case a.pressed(keys.Roofs):
		g.seeAll = !g.seeAll
	case free && in.TakeRepeat(ebiten.KeyArrowLeft):
		past.Seek(past.Time().Add(-nudge))
	case free && in.TakeRepeat(ebiten.KeyArrowRight):
		past.Seek(past.Time().Add(nudge))
	case free && in.Take(ebiten.KeyPageUp):
		g.skipMoment(-1)
	case free && in.Take(ebiten.KeyPageDown):
		g.skipMoment(1)
	case free && in.Take(ebiten.KeyHome):
		past.Seek(past.Start())
	case free && in.Take(ebiten.KeyEnd):
		past.Seek(past.End())
	case !in.Take(ebiten.KeyEscape):
	case g.side == nil && free:
		a.leaveReplay()
	default:
		g.side = nil
		a.k.Focus("")
	}
}

func (g *session) playOrPause() {
	if g.pace.togglePause(); g.past.Ended() {
		g.past.Seek(g.past.Start())
	}
}

// markReplay is mark for a town that can only be looked at.
func (g *session) markReplay(a *App) {
	s, lens := &g.scene, g.view.Camera()
	s.OpenRoofs, s.AllNames = g.seeAll, g.seeAll
	if g.camera.mode == followCamera {
		s.Focus = append(s.Focus, g.followed().Tile())
	} else {
		s.Focus = append(s.Focus, lens.TileAt(a.size.Div(2)))
	}
	pointed := -1
	if a.mouseInUse && !a.k.PointerTaken() {
		s.Focus = append(s.Focus, lens.TileAt(a.k.In.Pointer))
		if i, ok := g.view.FigureAt(a.k.In.Pointer); ok && i < len(g.drawn) {
			a.tipAtPointer(g.world().Activity(g.drawn[i]))
			if pointed = i; a.k.In.Click {
				g.inspect(g.drawn[i].Name())
			}
		}
	}
	for i, p := range g.drawn {
		s.Figures[i].Selected, s.Figures[i].Named = p.Name() == g.selected(), i == pointed || p.Name() == g.camera.subject
	}
}
