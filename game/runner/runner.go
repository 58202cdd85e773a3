// Package runner drives a world. It hands the world's jobs to workers, chooses
// the mind for each, paces the clock, journals what enters the world, and
// saves and loads. The window, the console and headless runs all use it.
//
// One goroutine, the writer, calls a Runner's methods. Only Wait, Advance,
// Settle and Close block; a window uses Tick and polls.
package runner

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"

	"ville/agents/builtin"
	"ville/agents/clock"
	"ville/agents/llm"
	"ville/game/scenario"
	"ville/game/sim"
	"ville/save"
)

// Pace says whether the clock waits for a model.
type Pace string

// The paces.
const (
	Lockstep Pace = "lockstep" // it does, so latency cannot change history
	Live     Pace = "live"     // it does not: the built-in mind covers what is late
)

// Options are how a game is run. None of them is stored in a save, so no save
// can choose a server.
type Options struct {
	Pace     Pace
	Model    llm.Config // with no Model named, the built-in mind thinks
	Thinkers string     // who thinks with the model: "everyone" (or empty), "player", or names with commas
	Parallel int        // model calls at once; 0 is DefaultParallel
	Workers  int        // built-in thoughts at once; 0 is one for each processor
	Strict   bool       // any fallback is fatal
	// Fatal, if set, picks the failures that stop a game that is not Strict. Any
	// goroutine may call it.
	Fatal func(error) bool

	Store *save.Store
	// Slot is the game's own slot. It is held until Close, and Autosave writes it.
	Slot string
	// NoCheckpoints suits a game that is not meant to be saved. If it is saved
	// after all, it still replays, but every seek starts from the beginning.
	NoCheckpoints bool

	// OnEvent, if set, is told on the writer's goroutine of all that happens.
	OnEvent func(sim.Event)
}

// DefaultParallel suits a hosted model, and does no harm to a local one.
const DefaultParallel = 4

// Runner is a game in progress.
type Runner struct {
	game
	options Options
	minds   minds
	slot    *save.Slot

	receipts *receipts // nil without a slot, or in live pace

	ctx     context.Context // ends at Close, and every worker with it
	cancel  context.CancelFunc
	workers sync.WaitGroup
	local   chan struct{} // a token for each built-in thought in progress
	wake    chan struct{} // signalled when a worker has finished something

	flights map[sim.JobID]*flight
	queue   []*flight // waiting for the model
	calling []*flight // with the model
	pacer   pacer
	notices noticeboard

	lastSave <-chan struct{} // closed when the latest save has ended
	opened   time.Time       // since when play time has been counted
}

// game is what a load replaces.
type game struct {
	world    *sim.World
	setup    sim.Setup
	builtin  *builtin.Mind
	journal  []Entry
	course   Course
	playTime time.Duration // before Runner.opened
	spent    Stats         // by clients other than the present one

	checkpoints []checkpoint
	embeddings  embeddings // from before the present embedding model, if any, was chosen
}

// New starts a new game. The player is not in the town until a sim.Arrive.
func New(sc *scenario.Scenario, setup sim.Setup, options Options) (*Runner, error) {
	g, err := newGame(sc, setup)
	if err != nil {
		return nil, err
	}
	return start(options, func(*Runner) (*loaded, error) { return &loaded{game: g}, nil })
}

func newGame(sc *scenario.Scenario, setup sim.Setup) (game, error) {
	world, err := sim.New(sc, setup)
	if err != nil {
		return game{}, err
	}
	mind, err := builtin.New(sc.Activities)
	return game{world: world, setup: setup, builtin: mind, embeddings: embeddings{sc.Vectors.Model, sc.Vectors.List}}, err
}

// Open continues the game saved in a slot.
func Open(slot string, options Options) (*Runner, error) {
	return start(options, func(r *Runner) (*loaded, error) { return r.read(slot) })
}

func start(options Options, begin func(*Runner) (*loaded, error)) (*Runner, error) {
	if options.Workers <= 0 {
		options.Workers = runtime.GOMAXPROCS(0)
	}
	r := &Runner{options: options, local: make(chan struct{}, options.Workers), wake: make(chan struct{}, 1)}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	var err error
	if options.Slot != "" {
		r.slot, err = options.Store.Open(options.Slot)
		r.receipts = openReceipts(r.slot, options.Pace)
	}
	var l *loaded
	if err == nil {
		l, err = begin(r)
	}
	if err == nil {
		r.minds, err = r.newMinds(options, l.world)
	}
	if err != nil {
		return nil, errors.Join(err, r.Close())
	}
	r.adopt(l)
	return r, nil
}

// World is the game's state, for reading. A load replaces it.
func (r *Runner) World() *sim.World { return r.world }

// Course is the stretch of game time that a headless run set out to cover. It
// is saved, so that an interrupted run can be finished.
type Course struct {
	From clock.Time `json:"from"`
	To   clock.Time `json:"to"`
}

// Course is the game's latest, if it has had one.
func (r *Runner) Course() Course { return r.course }

// SetCourse records a new one.
func (r *Runner) SetCourse(c Course) { r.course = c }

// Do carries out a player's command at once, and journals it.
func (r *Runner) Do(c sim.Command) error {
	if err := r.world.Do(c); err != nil {
		return err
	}
	r.note(Entry{Command: &c})
	return nil
}

// collect passes on what the world has just done, and starts on its new jobs.
func (r *Runner) collect() {
	changes := r.world.Drain()
	for _, id := range changes.Dropped {
		r.abandon(id)
	}
	for _, job := range changes.Asked {
		if r.world.Job(job.ID) != nil && r.flights[job.ID] == nil {
			r.flights[job.ID] = r.launch(job)
		}
	}
	for _, e := range changes.Events {
		if e.Kind == sim.Misfired {
			r.notices.post(Warning, "The scenario's event “"+e.Text+"” failed: "+e.Reason)
		}
		if r.options.OnEvent != nil {
			r.options.OnEvent(e)
		}
	}
}

// Close stops the workers, waits for any save in progress, and frees the slot.
// It does not save.
func (r *Runner) Close() error {
	r.cancel()
	r.workers.Wait()
	r.minds.close()
	if r.slot != nil {
		return r.slot.Close()
	}
	return nil
}

func (r *Runner) signal() {
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

// Wait blocks until some worker has finished something.
func (r *Runner) Wait(ctx context.Context) error {
	select {
	case <-r.wake:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
