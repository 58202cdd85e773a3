package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/stamp"
	"ville/game/sim"
)

// stretchesKept bounds the memory that a long viewing takes.
const stretchesKept = 16

// stretch is the part of a game between two checkpoints. Once it has been
// checked, every answer is filled in, so playing it again takes no thought.
type stretch struct {
	index    int
	first    int // the place of entries[0] in the journal
	entries  []Entry
	end      clock.Time
	diverged *Divergence
}

func (h *History) stretch(i int) *stretch {
	s := &stretch{index: i, end: h.ends[i].At}
	if i > 0 {
		s.first = h.ends[i-1].Entries
	}
	s.entries = slices.Clone(h.saved.journal[s.first:h.ends[i].Entries])
	return s
}

// prove finds out whether stretch i replays. It fails only if ctx ends or the
// stretch has no readable start.
func (h *History) prove(ctx context.Context, i int) (*stretch, error) {
	h.mu.Lock()
	s := h.proven[i]
	h.mu.Unlock()
	if s != nil {
		return s, nil
	}
	s = h.stretch(i)
	c, err := h.enter(s)
	if err == nil {
		err = c.check(ctx, s)
	}
	if err != nil && !errors.As(err, &s.diverged) {
		return nil, err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.proven)%stretchesKept == 0 {
		h.proven = map[int]*stretch{}
	}
	h.proven[i] = s
	return s, nil
}

// Cursor is a point in a History, which can be moved on as far as the next
// checkpoint. One goroutine at a time may use it.
type Cursor struct {
	history  *History
	world    *sim.World
	entries  int // how many of the journal's have been applied
	stretch  *stretch
	diverged *Divergence
}

// enter puts a cursor at the start of a stretch.
func (h *History) enter(s *stretch) (c *Cursor, err error) {
	c = &Cursor{history: h, entries: s.first, stretch: s}
	if s.index == 0 {
		c.world, err = sim.New(h.saved.scenario, h.saved.header.Setup)
	} else {
		c.world, err = h.restore(s.index - 1)
	}
	return c, err
}

// still puts a cursor on ends[i], with nowhere to go.
func (h *History) still(i int, why *Divergence) (*Cursor, error) {
	world, err := h.restore(i)
	if err != nil {
		return nil, err
	}
	end := h.ends[i]
	return &Cursor{history: h, world: world, entries: end.Entries, diverged: why, stretch: &stretch{index: i, first: end.Entries, end: end.At}}, nil
}

// World is the game at the cursor, for reading.
func (c *Cursor) World() *sim.World { return c.world }

// Diverged is nil unless the cursor stands on a checkpoint in place of a
// moment that this release cannot reproduce.
func (c *Cursor) Diverged() *Divergence { return c.diverged }

// Ended reports whether the cursor is at the game's end.
func (c *Cursor) Ended() bool {
	return c.world.Now == c.history.End() && c.entries == len(c.history.saved.journal)
}

// Onward gives the cursor that takes over where this one stops, or nil at the
// game's end. It leaves c alone, so it may run while c moves.
func (c *Cursor) Onward(ctx context.Context) (*Cursor, error) {
	h, i := c.history, c.stretch.index+1
	if i == len(h.ends) {
		return nil, nil
	}
	s, err := h.prove(ctx, i)
	if err != nil {
		return nil, err
	} else if s.diverged != nil {
		return h.still(i, s.diverged)
	}
	return h.enter(s)
}

// Beat is what a cursor has moved on by.
type Beat int

// The beats.
const (
	Stopped Beat = iota // nothing: it is at the next checkpoint
	Stepped             // a step of the clock
	Strode              // a tile of the player's walk
	Spoke               // a line of the player's, or the reply to one
	Acted               // any other command
)

// Next plays one beat, and the answers that followed it. It takes no longer
// than a step of the game itself.
func (c *Cursor) Next() Beat {
	beat := Stepped
	if e := c.pending(); e != nil {
		beat = c.beat(e)
		_ = c.apply(e) // the stretch has been checked
	} else if c.world.Now < c.stretch.end {
		c.world.Step()
	} else {
		return Stopped
	}
	c.settle()
	return beat
}

// beat is Stopped for an entry that is no beat of its own. Arriving and
// departing come with opening a game, and are not the player's choice.
func (c *Cursor) beat(e *Entry) Beat {
	switch {
	case e.Command == nil && !c.world.Job(e.Job).Reply, e.Command != nil && (e.Command.Verb == sim.Arrive || e.Command.Verb == sim.Depart):
		return Stopped
	case e.Command == nil || e.Command.Verb == sim.Say:
		return Spoke
	case e.Command.Verb == sim.Move:
		return Strode
	}
	return Acted
}

// pending is the next entry, if it belongs to the present step.
func (c *Cursor) pending() *Entry {
	if i := c.entries - c.stretch.first; i < len(c.stretch.entries) && c.stretch.entries[i].At <= c.world.Now {
		return &c.stretch.entries[i]
	}
	return nil
}

// settle plays up to the next beat.
func (c *Cursor) settle() {
	for e := c.pending(); e != nil && c.beat(e) == Stopped; e = c.pending() {
		_ = c.apply(e) // the stretch has been checked
	}
	c.world.Drain()
}

// apply carries out an entry, and fills in its answer if it has none.
func (c *Cursor) apply(e *Entry) error {
	c.entries++
	if e.Command != nil {
		if err := c.world.Do(*e.Command); err != nil {
			return fmt.Errorf("the player's %s fails: %w", e.Command.Verb, err)
		}
		return nil
	}
	job := c.world.Job(e.Job)
	if job == nil {
		return fmt.Errorf("the journal answers thought %d, which nobody is having", e.Job)
	}
	if e.Answer == nil {
		// A failure gave an empty answer in the game too; see thinkLocally.
		answer, _ := think(context.Background(), agents.Thinker{Mind: c.history.builtin, Settings: c.world.Settings}, &job.Thought)
		if answer.Stamp = (stamp.Stamp{By: stamp.Builtin}); e.Stamp != nil {
			answer.Stamp = *e.Stamp
		}
		e.Answer = &answer
	}
	c.world.Apply(e.Job, *e.Answer)
	return nil
}

// check plays a stretch that starts at the cursor, and compares all that comes
// of it with the record.
func (c *Cursor) check(ctx context.Context, s *stretch) (err error) {
	w, past := c.world, c.history.saved.snapshot.Past
	defer func() {
		if v := recover(); v != nil { // an answer that was given under other rules may not fit
			err = &Divergence{w.Now, fmt.Sprint("it cannot be played on: ", v)}
		}
	}()
	c.stretch = s
	before := w.Snapshot().State
	for e := c.pending(); e != nil || w.Now < s.end; e = c.pending() {
		logged := len(w.Log)
		if e == nil {
			w.Step()
		} else {
			err = c.apply(e)
		}
		if err == nil {
			err = compareEvents(past.Log, w.Log, logged)
		}
		if err == nil && e != nil && e.Trail != w.Trail {
			err = errors.New("someone does what they did not do in the game")
		}
		if w.Drain(); err != nil {
			return &Divergence{w.Now, err.Error()}
		} else if ctx.Err() != nil {
			return context.Cause(ctx)
		}
	}
	state, err := c.history.ends[s.index].state()
	if err == nil {
		err = compareWorld(w, before, state, past)
	}
	if err != nil {
		return &Divergence{w.Now, err.Error()}
	}
	return nil
}
