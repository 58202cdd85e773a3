package cli

import (
	"errors"
	"fmt"

	"ville/game/internal/towns"
	"ville/maps/userfile"
)

type checkCommand struct {
	Path     string `arg:"" help:"A scenario's folder, a map, a resident's file or a history file."`
	Scenario string `placeholder:"NAME|DIR" help:"The scenario that a single file is meant for."`
}

type checkedProblem struct {
	File    string  `json:"file"`
	Line    int     `json:"line,omitempty"`
	Tile    *[2]int `json:"tile,omitempty"`
	Message string  `json:"message"`
	Fix     string  `json:"fix,omitempty"`
}

func (c *checkCommand) Run(a *app) error {
	summary, err := towns.Check(c.Path, c.Scenario)
	problems, _ := errors.AsType[userfile.Problems](err)
	rows := []checkedProblem{}
	for _, p := range problems {
		row := checkedProblem{File: p.File, Line: p.Line, Message: p.Message, Fix: p.Fix}
		if p.Tile != nil {
			row.Tile = &[2]int{p.Tile.X, p.Tile.Y}
		}
		rows = append(rows, row)
	}
	if err == nil {
		return a.print(map[string]any{"ok": true, "summary": summary, "problems": rows}, fmt.Sprintf("%s is fine: %s", c.Path, summary))
	}
	failure := fmt.Errorf("%s has %d problems", c.Path, len(rows))
	if len(rows) == 1 {
		failure = fmt.Errorf("%s has a problem", c.Path)
	}
	return errors.Join(a.print(map[string]any{"ok": false, "error": failure.Error(), "problems": rows}, problems.Error()), failure)
}
