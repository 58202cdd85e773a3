package ui

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"ville/game/console"
	"ville/game/internal/crash"
	"ville/game/runner"
	"ville/game/scenario"
	"ville/game/sim"
)

const (
	// townPrefix starts the slot that each new game gets to itself, so that
	// starting a town never rotates another out of the autosaves.
	townPrefix    = "town-"
	autosaveEvery = 2 * time.Minute
)

func (a *App) playing() bool { return a.game != nil && !a.game.backdrop && a.game.past == nil }

func (a *App) start() {
	a.started = true
	a.applySettings()
	if h := a.config.Replay; h != nil {
		a.watch(func() (*runner.History, error) { return h, nil }, a.config.ReplayAt, a.fail)
	} else if a.config.Begin == nil {
		a.showTitle()
	} else {
		a.begin(a.config.Begin, a.fail)
	}
}

func (a *App) fail(err error) { a.quit, a.err = true, errors.Join(a.err, err) }

// showTitle opens the title screen, over a town that is never saved and has no model.
func (a *App) showTitle() {
	a.replace(nil)
	a.menus = nil
	a.push(newTitleMenu(a))
	a.background(func() func() {
		sc, err := scenario.Open(scenario.Source{})
		var run *runner.Runner
		if err == nil {
			run, err = runner.New(sc, sim.Setup{Seed: 1}, runner.Options{Pace: runner.Live, Workers: 1})
		}
		if err != nil {
			return func() { a.warn(err) }
		}
		return func() {
			if a.game != nil || a.closed {
				a.dismiss(run)
			} else if g, err := newSession(a, run.World()); err != nil {
				a.dismiss(run)
				a.warn(err)
			} else {
				g.run, g.backdrop, a.game = run, true, g
				g.view.Resize(a.size, a.scale)
				g.view.Camera().Zoom(-1)
			}
		}
	})
}

// begin makes a game off the frame and then plays it. If that fails, whatever
// was running goes on.
func (a *App) begin(open func() (*runner.Runner, error), failed func(error)) {
	a.busy = a.t("notice.loading")
	a.background(func() func() {
		run, err := open()
		return func() {
			if a.busy = ""; err == nil {
				err = a.adopt(run)
			}
			if err != nil {
				failed(err)
			}
		}
	})
}

// adopt starts playing a runner's present world.
func (a *App) adopt(run *runner.Runner) error {
	if a.closed {
		return run.Close()
	}
	w := run.World()
	if p := w.Player(); p.Visitor && p.Away {
		if err := run.Do(sim.Command{Verb: sim.Arrive}); err != nil {
			return err
		}
	}
	g, err := newSession(a, w)
	if err != nil {
		if a.game == nil || a.game.run != run {
			a.dismiss(run)
		}
		return err
	}
	g.run = run
	if t := w.TalkOf(w.Player()); t != nil && t.Partner != "" {
		g.dock = newConversation(g, t.Partner, speaking)
	}
	if a.playing() {
		g.commands, g.walked = a.game.commands, true
		g.quickSaved = a.game.quickSaved && a.game.run == run
	}
	a.replace(g)
	a.menus, a.snaps.thumbnail, a.snaps.due = nil, nil, a.k.Now()+time.Second/2
	a.k.Focus("")
	return nil
}

func (a *App) replace(g *session) {
	a.stopViewing()
	if old := a.game; old != nil && (g == nil || old.run != g.run) {
		a.dismiss(old.run)
	}
	a.game = g
}

// dismiss closes a runner, which waits for its workers and so is done off the frame.
func (a *App) dismiss(run *runner.Runner) {
	a.background(func() func() {
		if err := run.Close(); err != nil {
			return func() { a.warn(err) }
		}
		return nil
	})
}

func (a *App) options(slot string) runner.Options {
	options := a.config.Options(a.settings.Clone())
	options.Store, options.Slot = a.store, slot
	return options
}

// freeTownSlot reads the disk, so it is called off the frame.
func (a *App) freeTownSlot() string {
	for n := 1; ; n++ {
		if slot := fmt.Sprint(townPrefix, n); !a.store.Exists(slot) {
			return slot
		}
	}
}

// newGame starts a town in a slot of its own.
func (a *App) newGame(source scenario.Source, setup func(*scenario.Scenario) sim.Setup, failed func(error)) {
	options := a.options("")
	a.begin(func() (*runner.Runner, error) {
		sc, err := scenario.Open(source)
		if err != nil {
			return nil, err
		}
		options.Slot = a.freeTownSlot()
		return runner.New(sc, setup(sc), options)
	}, failed)
}

// load continues a save. A town's own slot must go on holding that town, so
// only its own saves are loaded into the running game; any other gets a new one.
func (a *App) load(slot string) {
	own := ""
	if strings.HasPrefix(strings.ToLower(slot), townPrefix) {
		own = slot
	}
	options := a.options(own)
	open := func() {
		a.begin(func() (*runner.Runner, error) { return runner.Open(slot, options) }, a.warn)
	}
	if !a.playing() {
		open()
		return
	}
	run := a.game.run
	a.busy = a.t("notice.loading")
	if strings.EqualFold(slot, run.Slot()) || run.Slot() == "" && own == "" || slot == console.QuickSlot && a.game.quickSaved {
		a.await(run.Load(slot), func() {
			if err := a.adopt(run); err != nil {
				a.fail(err)
			}
			a.tell(a.t("notice.loaded", slot))
		})
		return
	}
	a.await(run.Autosave(a.snaps.thumbnail), open)
}

// save writes the game to a slot in the background. saved may be nil.
func (a *App) save(slot string, saved func()) {
	a.game.quickSaved = a.game.quickSaved || slot == console.QuickSlot
	a.tasks = append(a.tasks, task{a.game.run.Save(slot, a.snaps.thumbnail), func(err error) {
		if err != nil {
			a.warn(err)
			return
		}
		if a.tell(a.t("notice.saved", slot)); saved != nil {
			saved()
		}
	}})
}

func (a *App) autosave() {
	a.tasks = append(a.tasks, task{a.game.run.Autosave(a.snaps.thumbnail), func(err error) {
		if err != nil {
			a.warn(err)
		}
	}})
}

// leave saves the game and then shows the title screen. If the save fails, the game goes on.
func (a *App) leave() {
	a.busy = a.t("notice.saving")
	a.await(a.game.run.Autosave(a.snaps.thumbnail), a.showTitle)
}

// saveAndQuit is like leave, and ends the program.
func (a *App) saveAndQuit() {
	a.busy = a.t("notice.saving")
	a.await(a.game.run.Autosave(a.snaps.thumbnail), func() {
		a.replace(nil)
		a.quit = true
	})
}

// Close saves the game, if one is being played, and stops everything. cause is
// what ended the window, or nil; it is returned with any failure of the game's
// own. Close needs no window.
func (a *App) Close(cause error) error {
	a.fail(cause)
	a.closed = true
	a.cancel()
	a.sound.Close()
	a.workers.Wait()
	a.tasks = nil
	a.finishWork()
	if a.stopViewing(); a.playing() {
		a.fail(a.saveAtEnd())
	}
	a.replace(nil)
	a.workers.Wait()
	return a.err
}

// saveAtEnd writes the game's own slot or, after a crash, an emergency one.
func (a *App) saveAtEnd() error {
	if e, ok := errors.AsType[*crash.Error](a.err); ok {
		e.Rescue(a.game.run, a.store)
		return nil
	}
	return a.game.run.Autosave(a.snaps.thumbnail).Wait(context.Background())
}
