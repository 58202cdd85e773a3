package ui

import (
	"errors"
	"math"
	"time"

	"ville/agents/social"
	"ville/game/runner"
	"ville/game/sim"
	"ville/game/ui/internal/kit"
	"ville/game/view"
	"ville/maps/town"
)

// session is one world on screen. A load makes a new one.
type session struct {
	run      *runner.Runner
	past     *viewing // set in a replay, which has no run
	view     *view.View
	backdrop bool // behind the title screen, with no player

	scene   view.Scene
	drawn   []*sim.Person // whom the scene's figures show
	pace    pace
	avatar  avatar
	camera  camera
	seeAll  bool // through roofs, with names
	nearest *sim.Person
	hearsay hearsay
	tale    tale

	side, dock   panel
	commands     *commandPanel
	inspectorTab int
	interviews   map[social.Name][]social.Line // which the world keeps no trace of

	walked, quickSaved bool
	unsaved            time.Duration // of play since the last autosave
}

// newSession shows a world. The caller gives it its run or its past.
func newSession(a *App, w *sim.World) (*session, error) {
	v, err := view.New(w.Scenario.Map, a.fonts)
	if err != nil {
		return nil, err
	}
	g := &session{
		view: v, scene: view.Scene{Objects: map[town.Address]view.State{}},
		commands: newCommandPanel(), interviews: map[social.Name][]social.Line{},
	}
	g.avatar.pos = view.At(w.Player().At)
	g.hearsay.catchUp(w)
	return g, nil
}

func (g *session) world() *sim.World {
	if g.past != nil {
		return g.past.shown
	}
	return g.run.World()
}

// do gives the world a command, and tells the player if it is refused.
func (g *session) do(a *App, c sim.Command) bool {
	err := g.run.Do(c)
	if err != nil {
		a.warn(err)
	}
	return err == nil
}

// play runs one frame of the game, and returns the room that is left for toasts.
func (g *session) play(a *App) kit.Box {
	g.view.Resize(a.size, a.scale)
	g.tick(a)
	w := g.world()
	for _, i := range g.hearsay.catchUp(w) {
		if e := &w.Log[i]; g.pace.until == 0 {
			a.sound.Speak(string(e.Who), e.Text)
		}
	}
	a.sound.SetScene(w.Now.MinuteOfDay(), g.indoors())
	g.nearest = findNearest(w)

	toasts, open := g.layoutHUD(a)
	g.avatar.steer(a)
	g.readKeys(a)
	g.walk(a)
	g.walked = g.walked || g.avatar.walking
	g.aim(a, open)
	return toasts
}

func (g *session) tick(a *App) {
	elapsed := a.k.In.Elapsed
	if g.commands.running() {
		g.commands.poll(a)
	} else {
		g.run.Watch(g.view.Camera().Visible())
		g.run.Tick(elapsed, g.pace.rate(g.world().Now))
	}
	g.report(a)
	if !g.pace.paused || a.k.In.Active() {
		g.unsaved += elapsed
	}
	if g.unsaved > autosaveEvery {
		g.unsaved = 0
		a.autosave()
	}
}

// report passes on what the runner has to tell.
func (g *session) report(a *App) {
	for _, notice := range g.run.Notices() {
		if notice.Level == runner.Warning {
			a.warn(errors.New(notice.Text))
		} else {
			a.tell(notice.Text)
		}
	}
	if err := g.run.Err(); err != nil && !a.quit {
		a.fail(err)
	}
}

// show hands the town to the view, once all that covers it is known.
func (g *session) show(a *App) {
	g.compose()
	g.mark(a)
	g.scene.Covered = a.k.Covered()
	g.view.Update(&g.scene, a.k.In.Elapsed)
}

// standStill keeps the town on screen behind a menu.
func (g *session) standStill(a *App) {
	g.view.Resize(a.size, a.scale)
	g.run.Tick(0, 0)
	g.report(a)
	g.avatar.held, g.avatar.walking = nil, false
	g.showQuietly(a)
}

// drift runs the town behind the title screen, under a slowly wandering camera.
func (g *session) drift(a *App) {
	g.view.Resize(a.size, a.scale)
	g.run.Tick(a.k.In.Elapsed, 1)
	t, middle := a.k.Now().Seconds(), view.At(g.world().Town.Spawn())
	g.view.Camera().Follow(view.Pos{X: middle.X - 8 - 14*math.Sin(t/31), Y: middle.Y - 4 + 8*math.Sin(t/43)})
	g.showQuietly(a)
}

// showQuietly shows the town with no words on it, which would fight with a menu's.
func (g *session) showQuietly(a *App) {
	g.compose()
	for i := range g.scene.Figures {
		g.scene.Figures[i].Speech = ""
	}
	if g.scene.Covered, g.scene.AllNames = nil, false; !g.backdrop {
		g.scene.Focus = append(g.scene.Focus, g.world().Player().At, g.followed().Tile())
		g.scene.OpenRoofs = g.seeAll
	} else {
		for _, p := range g.drawn { // show the life indoors, where there is company
			if p.Talk != 0 || len(p.InView) > 2 {
				g.scene.Focus = append(g.scene.Focus, p.At)
			}
		}
	}
	g.view.Update(&g.scene, a.k.In.Elapsed)
}

// fraction is how far the present step has gone.
func (g *session) fraction() float64 {
	if g.past != nil {
		return g.past.Fraction()
	}
	return g.run.Fraction()
}

// conversing reports whether the clock has all but stopped for the player's talk.
func (g *session) conversing() bool { return g.past == nil && g.run.Conversing() }
