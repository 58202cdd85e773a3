// Package crash carries a panic, with its stack, to where it can be reported,
// and saves the game that it interrupted.
package crash

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"ville/game/runner"
	"ville/save"
)

// patience bounds an emergency save, which may wait on something that the panic left stuck.
const patience = 20 * time.Second

// Error is a panic that was caught.
type Error struct {
	Cause any
	Stack []byte
	// Slot is where Rescue saved the game, and Unsaved why it could not. Both
	// are zero if no game was being played.
	Slot    string
	Unsaved error
}

// New must be called from the deferred function that recovered cause, while
// the stack still shows where it came from.
func New(cause any) *Error { return &Error{Cause: cause, Stack: debug.Stack()} }

func (e *Error) Error() string { return fmt.Sprintf("the game has crashed: %v", e.Cause) }

// Contain turns a panic into an *Error. It must be deferred directly.
func Contain(err *error) {
	if v := recover(); v != nil {
		*err = New(v)
	}
}

// Rescue tries to save a game. Its state may be half changed, so it goes to a
// new slot and replaces nothing, not even an earlier emergency save.
func (e *Error) Rescue(game *runner.Runner, store *save.Store) {
	defer Contain(&e.Unsaved)
	slot := ""
	for n := 1; slot == "" || store.Exists(slot); n++ {
		slot = fmt.Sprint("emergency-", n)
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if e.Unsaved = game.Save(slot, nil).Wait(ctx); e.Unsaved == nil {
		e.Slot = slot
	}
}
