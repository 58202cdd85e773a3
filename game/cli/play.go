package cli

import (
	"errors"

	"ville/game"
	"ville/game/runner"
	"ville/game/sim"
)

type playCommand struct {
	Game  gameFlags  `embed:""`
	Model modelFlags `embed:""`
}

func (c *playCommand) Run(a *app) error {
	l, err := a.prepare(c.Game, c.Model)
	if err != nil {
		return err
	}
	defer l.close()
	config := l.windowConfig()
	if c.Game != (gameFlags{}) {
		config.Begin = func() (*runner.Runner, error) { return l.begin(config.Options(l.settings), sim.Arrive) }
	}
	if err = checkDisplay(); err == nil {
		if err = game.Play(a.ctx, config); !errors.Is(err, game.ErrNoDisplay) {
			return err
		}
	}
	a.warn("playing in text: %v", err)
	l.alwaysSave = true
	return l.headless(l.options(l.settings, runner.Lockstep), sim.Arrive, a.converse)
}
