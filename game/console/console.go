// Package console is the game's text commands, as typed in `ville console` and
// behind "/" in the window.
package console

import (
	"context"
	"strings"
	"time"

	"ville/game/runner"
	"ville/game/sim"
)

// progress does the next small part of a command, which the world is settled
// for. It returns nil until the command is done, and sets waiting when only a
// worker can move it on.
type progress func() (result *Result, waiting bool)

// Task is a command in progress.
type Task struct {
	runner  *runner.Runner
	next    progress
	result  *Result // held until the world has settled after it
	urgent  bool    // it does not wait for the world to settle
	stalled bool
	world   *sim.World // as the command found it, with a log of length logged
	logged  int
}

// Start begins a command. Nothing happens until the task is polled.
func Start(r *runner.Runner, line string) *Task {
	t := &Task{runner: r, world: r.World(), logged: len(r.World().Log)}
	word, rest, _ := strings.Cut(sim.Clean(line), " ")
	c, err := lookUp(word)
	t.urgent = err != nil || c.urgent
	t.next = func() (*Result, bool) {
		if err == nil {
			err = c.admits(r.World(), rest)
		}
		if err == nil {
			t.next, err = c.start(session{r}, rest)
		}
		if err != nil {
			return &Result{Err: err}, false
		}
		return nil, false
	}
	return t
}

// Poll works on the task for about budget at most, and never blocks.
func (t *Task) Poll(budget time.Duration) (Result, bool) {
	for began := time.Now(); time.Since(began) < budget; {
		settled := t.urgent || t.runner.Poll()
		if err := t.runner.Err(); err != nil && !t.urgent {
			t.result, settled = &Result{Err: err, Quit: true}, true
		}
		if t.stalled = !settled; t.stalled {
			break
		}
		if t.result != nil {
			if t.world == t.runner.World() {
				announce(t.world, t.logged, t.result)
				t.world = nil
			}
			t.result.time = t.runner.World().Now.String()
			return *t.result, true
		}
		if t.result, t.stalled = t.next(); t.stalled {
			break
		}
	}
	return Result{}, false
}

// Run carries out a command to its end.
func Run(ctx context.Context, r *runner.Runner, line string) Result {
	t := Start(r, line)
	for {
		result, done := t.Poll(50 * time.Millisecond)
		if done {
			return result
		}
		err := context.Cause(ctx)
		if t.stalled {
			err = r.Wait(ctx)
		}
		if err != nil {
			return Result{Err: err, Quit: true, time: r.World().Now.String()}
		}
	}
}
