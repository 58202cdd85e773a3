package cli

import (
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
	return l.headless(l.options(l.settings, runner.Lockstep), true, true, a.converse)
}
