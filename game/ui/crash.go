package ui

import (
	"context"
	"errors"

	"ville/game/internal/crash"
)

// Fail records what ended the game, which may be nil, for Close to act on and return.
func (a *App) Fail(err error) { a.fail(err) }

// saveAtEnd writes the game's own slot or, after a crash, an emergency one.
func (a *App) saveAtEnd() error {
	if e, ok := errors.AsType[*crash.Error](a.err); ok {
		e.Rescue(a.game.run, a.store)
		return nil
	}
	return a.game.run.Autosave(a.snaps.thumbnail).Wait(context.Background())
}
