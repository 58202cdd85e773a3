// Package replay looks back on recorded games: it plays one in real time, picks
// out what was notable in it, tells its story, and compares two.
package replay

import (
	"context"
	"time"

	"ville/agents/clock"
	"ville/game/runner"
	"ville/game/sim"
)

const (
	stepsPerSecond = 4                    // at normal speed, as in the game
	tickBudget     = 6 * time.Millisecond // of a frame, at high speed

	// The clock all but stood still while the player talked, or walked in a
	// pause. These are the real times that a replay allows, at normal speed.
	lineHold   = 3 * time.Second
	strideHold = time.Second / 8
	// freeStrides is how many tiles the player covers in a step with the clock running.
	freeStrides = 3
	// stillHold is how long a checkpoint is shown where the game does not replay.
	stillHold = 3 * time.Second
)

// Player shows a game's history in real time. It belongs to one goroutine, and
// only Close blocks.
type Player struct {
	history *runner.History
	ctx     context.Context
	cancel  context.CancelFunc
	err     error

	cursor  *runner.Cursor
	seeking *Pending[*runner.Cursor]
	sought  clock.Time // where seeking is going
	target  clock.Time // where the viewer last asked to go
	onward  *Pending[*runner.Cursor]
	moments *Pending[[]Moment]

	owed    float64       // steps that are due but not yet taken
	hold    time.Duration // to wait before the next
	strides int           // the player's, in this step
}

// NewPlayer starts at a time within the history.
func NewPlayer(h *runner.History, at clock.Time) *Player {
	p := &Player{history: h}
	p.ctx, p.cancel = context.WithCancel(context.Background())
	p.Seek(at)
	p.moments = Go(func() ([]Moment, error) {
		final, err := h.Final()
		if err != nil {
			return nil, err
		}
		return Moments(final), nil
	})
	return p
}

// Close ends the work in the background, and waits for what it can cancel.
func (p *Player) Close() {
	p.cancel()
	p.seeking.wait()
	p.onward.wait()
}

// World is the game at the moment shown, for reading. It is nil until the first
// seek has ended, and any Tick may replace it.
func (p *Player) World() *sim.World {
	if p.cursor == nil {
		return nil
	}
	return p.cursor.World()
}

// Fraction is how far the present step has gone, from 0 to 1.
func (p *Player) Fraction() float64 { return min(p.owed, 1) }

// Moments are the game's notable ones, once they have been found.
func (p *Player) Moments() []Moment {
	moments, _, _ := p.moments.Poll() // a seek to the end reports the same failure
	return moments
}

// Err is why the last seek failed. The moment before it is still shown.
func (p *Player) Err() error { return p.err }

// Diverged says why a checkpoint is shown in place of the moment asked for, or is nil.
func (p *Player) Diverged() *runner.Divergence {
	if p.cursor == nil {
		return nil
	}
	return p.cursor.Diverged()
}

// Seeking reports whether a seek is under way.
func (p *Player) Seeking() bool { return p.seeking != nil }

// Time is where a timeline's handle belongs: the moment shown, or being sought.
func (p *Player) Time() clock.Time {
	if p.Seeking() || p.cursor == nil {
		return p.target
	}
	return p.World().Now
}

// Ended reports whether there is nothing more to play.
func (p *Player) Ended() bool { return !p.Seeking() && p.cursor != nil && p.cursor.Ended() }

// Fork is the game up to the moment shown. There must be one.
func (p *Player) Fork() *runner.History { return p.cursor.Fork() }

// Seek moves to t, or to the nearer end of the game. It may be called in every
// frame of a drag: one seek runs at a time, and then only the latest is made.
func (p *Player) Seek(t clock.Time) {
	p.target = max(p.history.Start(), min(t, p.history.End()))
	if target := p.target; p.seeking == nil {
		p.sought = target
		p.seeking = Go(func() (*runner.Cursor, error) { return p.history.Seek(p.ctx, target) })
	}
}

// Tick passes dt of real time at a multiple of normal speed, 0 for a pause.
func (p *Player) Tick(dt time.Duration, speed float64) {
	if p.seeking != nil {
		p.finishSeek()
		return
	} else if p.cursor == nil || p.err != nil || speed <= 0 {
		return
	}
	if cursor := p.cursor; p.onward == nil {
		p.onward = Go(func() (*runner.Cursor, error) { return cursor.Onward(p.ctx) })
	}
	dt = min(dt, time.Second/4)
	if p.Diverged() != nil {
		speed = min(speed, 4) // any faster, and the pictures could not be taken in
	}
	passed := time.Duration(float64(dt) * speed)
	held := min(passed, p.hold)
	p.hold -= held
	p.owed += (passed - held).Seconds() * stepsPerSecond
	for began := time.Now(); p.owed >= 1 && p.hold == 0 && time.Since(began) < tickBudget; {
		if !p.next() {
			break
		}
	}
	p.owed = min(p.owed, 1)
}

func (p *Player) finishSeek() {
	cursor, done, err := p.seeking.Poll()
	if !done {
		return
	}
	if p.seeking, p.err = nil, err; err == nil {
		p.show(cursor)
	}
	if p.target != p.sought {
		p.Seek(p.target)
	}
}

func (p *Player) show(c *runner.Cursor) {
	p.cursor, p.onward, p.owed, p.hold = c, nil, 1, 0
	if c.Diverged() != nil {
		p.hold = stillHold
	}
}

// next moves on by a step or a command, and reports whether it could.
func (p *Player) next() bool {
	command, moved := p.cursor.Next()
	switch {
	case !moved:
		cursor, _, err := p.onward.Poll()
		if p.err = err; cursor != nil {
			p.show(cursor)
		}
	case command == nil:
		p.owed, p.strides = p.owed-1, 0
	case command.Verb == sim.Say:
		p.pause(lineHold)
	case command.Verb == sim.Move:
		if p.strides++; p.strides > freeStrides {
			p.pause(strideHold)
		}
	}
	return moved
}

// pause holds the clock for d, less whatever time is owed already.
func (p *Player) pause(d time.Duration) {
	p.owed -= d.Seconds() * stepsPerSecond
	if p.owed < 1 {
		p.hold, p.owed = time.Duration((1-p.owed)/stepsPerSecond*float64(time.Second)), 1
	}
}
