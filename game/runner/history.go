package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sort"
	"sync"

	"ville/agents/builtin"
	"ville/agents/clock"
	"ville/game/sim"
	"ville/save"
)

// History is a game from its start to some moment, for looking back on. It
// never changes and uses no network. Any goroutine may use it; Seek, Verify,
// Final and SaveAs take long enough to belong off the frame.
type History struct {
	saved     *contents
	builtin   *builtin.Mind
	recovered string
	// ends are the checkpoints and then the game's end. Stretch i of the game
	// leads up to ends[i], from the one before or from the setup.
	ends []checkpoint

	mu     sync.Mutex
	proven map[int]*stretch
}

// History is the running game up to now. It costs what a Save costs the frame.
func (r *Runner) History() *History { return newHistory(r.capture(nil), r.builtin) }

// ReadHistory reads the game in a slot, and leaves the slot free and unchanged.
func ReadHistory(store *save.Store, name string) (*History, error) {
	slot, err := store.Open(name)
	if err != nil {
		return nil, err
	}
	l, err := readSlot(slot)
	if err = errors.Join(err, slot.Close()); err != nil {
		return nil, err
	}
	c := l.freeze()
	c.header.Answers, c.info.Thumbnail = l.answers, l.thumbnail
	h := newHistory(c, l.builtin)
	h.recovered = l.recovered
	return h, nil
}

func newHistory(c *contents, mind *builtin.Mind) *History {
	end := newCheckpoint(c.snapshot, len(c.journal))
	return &History{saved: c, builtin: mind, ends: append(slices.Clip(c.checkpoints), end)}
}

// Start is when the game began.
func (h *History) Start() clock.Time { return h.saved.scenario.Start }

// End is when it was saved.
func (h *History) End() clock.Time { return h.saved.snapshot.State.Now }

// Covers is nil if t is from the Start to the End, and otherwise says so.
func (h *History) Covers(t clock.Time) error {
	if t < h.Start() || t > h.End() {
		return fmt.Errorf("%s is outside the game, which runs from %s to %s", t, h.Start(), h.End())
	}
	return nil
}

// Recovered says what damage was worked around in reading it, if any.
func (h *History) Recovered() string { return h.recovered }

// Final is the world at the End, with the whole log. It is the caller's own.
func (h *History) Final() (*sim.World, error) { return h.restore(len(h.ends) - 1) }

func (h *History) restore(i int) (*sim.World, error) {
	state, err := h.ends[i].state()
	if err != nil {
		return nil, fmt.Errorf("the checkpoint of %s cannot be read: %w", h.ends[i].At, err)
	}
	return sim.Restore(h.saved.scenario, state, h.saved.snapshot.Past)
}

// Seek gives the world as the clock reached t, before the player did anything
// then; at the End, it gives the world as it was saved.
//
// What it gives always happened. The stretch around t is first played through
// and checked against the checkpoint that closes it. If that fails, as it can
// under another release's rules, the cursor is at the nearest checkpoint, and
// its Diverged says why.
func (h *History) Seek(ctx context.Context, t clock.Time) (*Cursor, error) {
	if err := h.Covers(t); err != nil {
		return nil, err
	} else if t == h.End() {
		return h.still(len(h.ends)-1, nil)
	}
	t -= clock.Time(t.Sub(h.Start()) % clock.Step)
	i := sort.Search(len(h.ends), func(i int) bool { return h.ends[i].At >= t })
	s, err := h.prove(ctx, i)
	switch {
	case err != nil:
		return nil, err
	case s.diverged != nil && i > 0 && t.Sub(h.ends[i-1].At) < h.ends[i].At.Sub(t):
		return h.still(i-1, s.diverged)
	case s.diverged != nil:
		return h.still(i, s.diverged)
	}
	c, err := h.enter(s)
	if err != nil {
		return nil, err
	}
	for c.settle(); c.world.Now < t && ctx.Err() == nil; {
		c.Next()
	}
	return c, context.Cause(ctx)
}

// Verify plays the whole game from its setup and journal, and returns the hash
// that both it and the save end with. It stops at the first *Divergence.
func (h *History) Verify(ctx context.Context) (string, error) {
	world, err := sim.New(h.saved.scenario, h.saved.header.Setup)
	if err != nil {
		return "", err
	}
	c := &Cursor{history: h, world: world}
	for i := range h.ends {
		if err := c.check(ctx, h.stretch(i)); err != nil {
			return "", err
		}
	}
	got, gotErr := world.Snapshot().Hash()
	want, wantErr := h.saved.snapshot.Hash()
	if err := errors.Join(gotErr, wantErr); err != nil {
		return "", err
	} else if got != want {
		return "", &Divergence{world.Now, fmt.Sprintf("the save's hash is %s and the replay's %s", want, got)}
	}
	return got, nil
}

// Fork is the game up to the cursor, as a game of its own. It is as cheap as
// Runner.History, and the cursor may move on.
func (c *Cursor) Fork() *History {
	old := c.history.saved
	fork := *old
	if !c.Ended() {
		fork.snapshot, fork.journal = c.world.Snapshot(), slices.Clip(old.journal[:c.entries])
		kept := sort.Search(len(old.checkpoints), func(i int) bool { return old.checkpoints[i].At >= c.world.Now })
		fork.checkpoints = slices.Clip(old.checkpoints[:kept])
		fork.header.Answers, fork.header.Course, fork.header.Spent = nil, Course{}, Stats{}
		fork.info = save.Info{Scenario: old.info.Scenario, GameTime: c.world.Now.String()}
	}
	return newHistory(&fork, c.history.builtin)
}

// SaveAs makes a new slot of the game. It fails with save.ErrExists rather
// than overwrite one. thumbnail is a PNG, or nil.
func (h *History) SaveAs(store *save.Store, name string, thumbnail []byte) error {
	records, err := h.saved.encode()
	if err != nil {
		return err
	}
	info := h.saved.info
	if thumbnail != nil {
		info.Thumbnail = thumbnail
	}
	slot, err := store.Open(name)
	if err != nil {
		return err
	}
	if store.Exists(name) {
		return errors.Join(fmt.Errorf("cannot fork to %q: %w", name, save.ErrExists), slot.Close())
	}
	return errors.Join(slot.Write(info, records), slot.Close())
}
