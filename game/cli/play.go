package cli

import (
	"errors"

	"ville/game"
	"ville/game/internal/settings"
	"ville/game/runner"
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
	config := game.Config{
		DataDir: a.dataDir, Settings: l.settings,
		Options: func(s settings.Settings) runner.Options { return l.options(s, runner.Live) },
	}
	if c.Game != (gameFlags{}) {
		config.Begin = func() (*runner.Runner, error) { return l.begin(config.Options(l.settings), true) }
	}
	if err = checkDisplay(); err == nil {
		if err = game.Play(a.ctx, config); !errors.Is(err, game.ErrNoDisplay) {
			return err
		}
	}
	a.warn("playing in text: %v", err)
	return l.headless(l.options(l.settings, runner.Lockstep), true, true, a.converse)
}
