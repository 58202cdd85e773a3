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
	lineHold   = 2500 * time.Millisecond
	strideHold = time.Second / 8
	// freeStrides is how many tiles the player covers in a step with the clock running.
	freeStrides = 3
	// stillHold is how long a checkpoint is shown where the game does not replay.
	stillHold = 3 * time.Second
)

// Player shows a game's history in real time. It belongs to one goroutine, and
// none of its methods blocks.
type Player struct {
	history *runner.History
	moments []Moment
	ctx     context.Context
	cancel  context.CancelFunc
	err     error

	cursor  *runner.Cursor
	seeking *search
	sought  clock.Time // where seeking is going
	target  clock.Time // where the viewer last asked to go
	onward  *search

	owed    float64       // steps that are due but not yet taken
	hold    time.Duration // to wait before the next
	strides int           // the player's, in this step
}

// Open makes a player that stands at a time within the history. It takes as
// long as a seek, so a window calls it off the frame. ctx bounds the player's
// whole life.
func Open(ctx context.Context, h *runner.History, at clock.Time) (*Player, error) {
	final, err := h.Final()
	if err != nil {
		return nil, err
	}
	cursor, err := h.Seek(ctx, at)
	if err != nil {
		return nil, err
	}
	p := &Player{history: h, moments: Moments(final)}
	p.ctx, p.cancel = context.WithCancel(ctx)
	p.show(cursor)
	return p, nil
}

// Close ends the work in the background, which touches nothing but memory.
func (p *Player) Close() { p.cancel() }

// Start is when the game began.
func (p *Player) Start() clock.Time { return p.history.Start() }

// End is when its record ends.
func (p *Player) End() clock.Time { return p.history.End() }

// World is the game at the moment shown, for reading. Any Tick may replace it.
func (p *Player) World() *sim.World { return p.cursor.World() }

// Fraction is how far the present step has gone, from 0 to 1.
func (p *Player) Fraction() float64 { return min(p.owed, 1) }

// Moments are the game's notable ones.
func (p *Player) Moments() []Moment { return p.moments }

// Err is why the last seek failed. The moment before it is still shown.
func (p *Player) Err() error { return p.err }

// Diverged says why a checkpoint is shown in place of the moment asked for, or is nil.
func (p *Player) Diverged() *runner.Divergence { return p.cursor.Diverged() }

// Seeking reports whether a seek is under way.
func (p *Player) Seeking() bool { return p.seeking != nil }

// Time is where a timeline's handle belongs: the moment shown, or being sought.
func (p *Player) Time() clock.Time {
	if p.Seeking() {
		return p.target
	}
	return p.World().Now
}

// Ended reports whether there is nothing more to play.
func (p *Player) Ended() bool { return !p.Seeking() && p.cursor.Ended() }

// Fork is the game up to the moment shown.
func (p *Player) Fork() *runner.History { return p.cursor.Fork() }

// Seek moves to t, or to the nearer end of the game. It may be called in every
// frame of a drag: one seek runs at a time, and then only the latest is made.
func (p *Player) Seek(t clock.Time) {
	p.target = max(p.history.Start(), min(t, p.history.End()))
	if target := p.target; p.seeking == nil {
		p.sought = target
		p.seeking = inBackground(func() (*runner.Cursor, error) { return p.history.Seek(p.ctx, target) })
	}
}

// Tick passes dt of real time at a multiple of normal speed, 0 for a pause.
func (p *Player) Tick(dt time.Duration, speed float64) {
	if p.seeking != nil {
		p.finishSeek()
		return
	} else if p.err != nil || speed <= 0 {
		return
	}
	if cursor := p.cursor; p.onward == nil {
		p.onward = inBackground(func() (*runner.Cursor, error) { return cursor.Onward(p.ctx) })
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
	cursor, done, err := p.seeking.poll()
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
	switch p.cursor.Next() {
	case runner.Stopped:
		cursor, _, err := p.onward.poll()
		if p.err = err; cursor != nil {
			p.show(cursor)
		}
		return false
	case runner.Stepped:
		p.owed, p.strides = p.owed-1, 0
	case runner.Spoke:
		p.pause(lineHold)
	case runner.Strode:
		if p.strides++; p.strides > freeStrides {
			p.pause(strideHold)
		}
	case runner.Acted:
	}
	return true
}

// pause holds the clock for d, less whatever time is owed already.
func (p *Player) pause(d time.Duration) {
	p.owed -= d.Seconds() * stepsPerSecond
	if p.owed < 1 {
		p.hold, p.owed = time.Duration((1-p.owed)/stepsPerSecond*float64(time.Second)), 1
	}
}
