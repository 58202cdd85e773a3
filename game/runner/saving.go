package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"ville/agents"
	"ville/agents/memory"
	"ville/game/sim"
	"ville/save"
)

// autosaves is how many rotating slots a game with no slot of its own uses.
const autosaves = 3

// Task is a save or a load in the background.
type Task struct {
	// Slot is the slot concerned. For an autosave it is set once the task is done.
	Slot   string
	done   chan struct{}
	err    error
	finish func() // run once, on the writer's goroutine
}

// Poll reports whether the task has ended, and how. It never blocks. A load
// takes effect in the call that first reports it done.
func (t *Task) Poll() (done bool, err error) {
	select {
	case <-t.done:
	default:
		return false, nil
	}
	if finish := t.finish; finish != nil {
		t.finish = nil
		finish()
	}
	return true, t.err
}

// Wait blocks until the task has ended.
func (t *Task) Wait(ctx context.Context) error {
	select {
	case <-t.done:
		_, err := t.Poll()
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// inTurn runs work after every earlier save and load.
func (r *Runner) inTurn(slot string, work func(*Task) error) *Task {
	t, previous := &Task{Slot: slot, done: make(chan struct{})}, r.lastSave
	r.lastSave = t.done
	r.workers.Go(func() {
		defer r.signal()
		defer close(t.done)
		if previous != nil {
			<-previous
		}
		if r.options.Store == nil {
			t.err = errors.New("this game has no folder to save in")
			return
		}
		defer contain(&t.err, "saving or loading went wrong inside")
		t.err = work(t)
	})
	return t
}

// Slot is the game's own slot, or empty.
func (r *Runner) Slot() string { return r.options.Slot }

// Save writes the game as it is at this call, thoughts in progress included.
// It waits for no model and no disk. thumbnail is a PNG, or nil.
func (r *Runner) Save(slot string, thumbnail []byte) *Task {
	c := r.capture(thumbnail)
	return r.inTurn(slot, func(*Task) error { return r.write(slot, c) })
}

// Autosave writes the game's own slot or, if it has none, the oldest of the
// rotating ones.
func (r *Runner) Autosave(thumbnail []byte) *Task {
	if r.options.Slot != "" {
		return r.Save(r.options.Slot, thumbnail)
	}
	c := r.capture(thumbnail)
	return r.inTurn("", func(t *Task) error {
		var err error
		for _, slot := range autosaveOrder(r.options.Store) {
			if err = r.write(slot, c); !errors.Is(err, save.ErrLocked) {
				t.finish = func() { t.Slot = slot }
				break
			}
		}
		return err
	})
}

// autosaveOrder lists the rotating slots, unused and oldest first.
func autosaveOrder(store *save.Store) []string {
	infos, _ := store.List() // if the folder cannot be read, the write will say why
	var names []string
	for i := range autosaves {
		names = append(names, fmt.Sprintf("autosave-%d", i+1))
	}
	for _, info := range slices.Backward(infos) {
		if i := slices.Index(names, info.Name); i >= 0 {
			names = append(slices.Delete(names, i, i+1), info.Name)
		}
	}
	return names
}

// freeze copies a game's record of itself.
func (g *game) freeze() *contents {
	return &contents{
		header:   header{Setup: g.setup, Course: g.course, Spent: g.spent},
		info:     save.Info{Scenario: g.world.Scenario.Name, GameTime: g.world.Now.String(), PlayTime: g.playTime},
		scenario: g.world.Scenario, snapshot: g.world.Snapshot(),
		journal: slices.Clip(g.journal), checkpoints: slices.Clip(g.checkpoints), embeddings: g.embeddings,
	}
}

// capture freezes all that a save holds.
func (r *Runner) capture(thumbnail []byte) *contents {
	c := r.freeze()
	c.header.Spent, c.header.Answers = r.Stats(), map[sim.JobID]agents.Answer{}
	c.info.PlayTime, c.info.Thumbnail = r.playTime+time.Since(r.opened), thumbnail
	for id, f := range r.flights {
		if f.model && f.ready() && f.remote {
			c.header.Answers[id] = f.answer // paid for, so not to be asked again
		}
	}
	c.embeddings = r.cache()
	return c
}

// withSlot lends the named slot, which may be the one that the game holds.
func (r *Runner) withSlot(name string, use func(*save.Slot) error) error {
	if r.slot != nil && strings.EqualFold(strings.TrimSpace(name), strings.TrimSpace(r.slot.Name())) {
		return use(r.slot)
	}
	slot, err := r.options.Store.Open(name)
	if err != nil {
		return err
	}
	return errors.Join(use(slot), slot.Close())
}

func (r *Runner) write(name string, c *contents) error {
	records, err := c.encode()
	if err != nil {
		return err
	}
	return r.withSlot(name, func(slot *save.Slot) error {
		err := slot.Write(c.info, records)
		if err == nil && slot == r.slot {
			r.receipts.settle(c)
		}
		return err
	})
}

func (r *Runner) read(name string) (l *loaded, err error) {
	err = r.withSlot(name, func(slot *save.Slot) error {
		l, err = readSlot(slot)
		return err
	})
	return l, err
}

func readSlot(slot *save.Slot) (*loaded, error) {
	snapshot, err := slot.Read()
	if err != nil {
		return nil, err
	}
	l, err := decode(snapshot)
	if err != nil {
		return nil, fmt.Errorf("the save %q cannot be loaded: %w", slot.Name(), err)
	}
	return l, nil
}

// Load replaces the game with a saved one, which may have another scenario. If
// it fails, the running game is as it was.
func (r *Runner) Load(slot string) *Task {
	return r.inTurn(slot, func(t *Task) error {
		l, err := r.read(slot)
		if err == nil {
			t.finish = func() { r.adopt(l) }
		}
		return err
	})
}

// adopt makes l the running game. Every thought of the old one is abandoned,
// so no late answer can reach the new.
func (r *Runner) adopt(l *loaded) {
	for id := range r.flights {
		r.abandon(id)
	}
	r.game, r.flights, r.opened, r.pacer.owed = l.game, map[sim.JobID]*flight{}, time.Now(), 0
	r.spent = r.spent.plus(r.Usage(), -1)
	for id, answer := range l.answers {
		if job := r.world.Job(id); job != nil {
			r.flights[id] = &flight{job: job, model: true, answer: answer, remote: true}
			r.flights[id].done.Store(true)
		}
	}
	if r.minds.vectors != nil && l.embeddings.model == r.minds.embedModel {
		r.minds.vectors = memory.NewVectors(r.minds.client.Embed, l.embeddings.vectors)
	}
	if l.recovered != "" {
		r.notices.post(Warning, l.recovered)
	}
	r.collect()
}
