package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"ville/game"
	"ville/game/internal/settings"
	"ville/game/runner"
	"ville/game/sim"
)

// launch is what the flags and settings make of a game that is about to start.
type launch struct {
	*app
	gameFlags
	model    modelFlags
	settings settings.Settings
	log      io.WriteCloser // nil unless --model-log was given
	// alwaysSave has a game in text autosave with no slot, as one in the window does.
	alwaysSave bool
}

func (a *app) prepare(g gameFlags, m modelFlags) (*launch, error) {
	s, err := m.settings(a, g.Language)
	if err != nil {
		return nil, err
	}
	l := &launch{app: a, gameFlags: g, model: m, settings: s}
	if m.ModelLog != "" {
		file, err := os.OpenFile(m.ModelLog, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
		if err != nil {
			return nil, fmt.Errorf("the model log cannot be written: %w", err)
		}
		l.log = file
	}
	return l, nil
}

func (l *launch) close() {
	if l.log != nil {
		_ = l.log.Close() // it is unbuffered, so any failure has shown already
	}
}

// options are those of a game with these settings and, unless a flag says
// otherwise, this pace.
func (l *launch) options(s settings.Settings, pace runner.Pace) runner.Options {
	override(&pace, l.Pace)
	return runner.Options{
		Pace: pace, Model: l.model.config(s, l.log), Thinkers: s.Thinkers,
		Parallel: s.Parallel, Strict: l.model.Strict, Store: l.store,
	}
}

// windowConfig is that of a window which opens on the title screen.
func (l *launch) windowConfig() game.Config {
	return game.Config{
		DataDir: l.dataDir, Settings: l.settings,
		Options: func(s settings.Settings) runner.Options { return l.options(s, runner.Live) },
	}
}

// begin continues the slot's game if there is one, and otherwise starts one.
// presence is sim.Arrive for a town with the player in it, or sim.Depart.
func (l *launch) begin(options runner.Options, presence sim.Verb) (r *runner.Runner, err error) {
	if options.Slot = l.Slot; l.Slot != "" && l.store.Exists(l.Slot) {
		if l.describesGame() {
			l.warn("continuing %q, which has its own scenario, map, history and seed", l.Slot)
		}
		r, err = runner.Open(l.Slot, options)
	} else {
		r, err = l.create(options)
	}
	if err != nil {
		return nil, err
	}
	l.game = r
	if w := r.World(); (presence == sim.Arrive) != (!w.Visitor().Away || w.Possessing()) {
		if err := r.Do(sim.Command{Verb: presence}); err != nil {
			return nil, errors.Join(err, r.Close())
		}
	}
	return r, nil
}

func (l *launch) create(options runner.Options) (*runner.Runner, error) {
	sc, err := l.open()
	if err != nil {
		return nil, err
	}
	setup := sim.Setup{Seed: defaultSeed}
	override(&setup.Seed, l.Seed)
	return runner.New(sc, setup, options)
}

// headless runs use with a game that has no window. It relays notices as they
// come, and afterwards saves the game if it has a slot or l.alwaysSave is set.
func (l *launch) headless(options runner.Options, presence sim.Verb, use func(*runner.Runner) error) error {
	r, err := l.begin(options, presence)
	if err != nil {
		return err
	}
	stop := l.relayNotices(r)
	err = use(r)
	if r.Slot() != "" || l.alwaysSave {
		task := r.Autosave(nil)
		saveErr := task.Wait(context.Background()) // not l.ctx: Ctrl-C is a reason to save
		if err = errors.Join(err, saveErr); saveErr == nil && r.Slot() == "" {
			l.warn("saved; continue with ville --slot %s", task.Slot)
		}
	}
	err = errors.Join(err, r.Close())
	stop()
	return err
}

// relayNotices copies a game's notices to standard error until stop is called.
func (a *app) relayNotices(r *runner.Runner) (stop func()) {
	quit, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		ticker := time.NewTicker(100 * time.Millisecond)
		defer ticker.Stop()
		for last := false; !last; {
			select {
			case <-ticker.C:
			case <-quit:
				last = true
			}
			for _, n := range r.Notices() {
				a.warn("%s", n.Text)
			}
		}
	}()
	return func() { close(quit); <-done }
}
