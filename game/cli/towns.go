package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ville/game/internal/towns"
	"ville/game/scenario"
)

type newTownCommand struct {
	Out       string  `required:"" placeholder:"DIR" help:"A new or empty folder."`
	Residents *int    `placeholder:"N" help:"Generate a town of this many, up to 1000."`
	Seed      *uint64 `placeholder:"N" help:"The same seed generates the same town."`
}

// Validate is called by kong.
func (c *newTownCommand) Validate() error {
	switch {
	case c.Residents == nil && c.Seed != nil:
		return errors.New("--seed chooses among generated towns, so it needs --residents")
	case c.Residents != nil && (*c.Residents < 1 || *c.Residents > towns.MaxResidents):
		return fmt.Errorf("--residents must be from 1 to %d", towns.MaxResidents)
	}
	return nil
}

func (c *newTownCommand) Run(a *app) error {
	return a.writeTown(c.Out, func() (towns.Folder, error) {
		if c.Residents == nil {
			return towns.Copy()
		}
		seed := uint64(defaultSeed)
		override(&seed, c.Seed)
		return towns.Generate(*c.Residents, seed)
	})
}

// writeTown saves a folder only once it is known to play.
func (a *app) writeTown(dir string, build func() (towns.Folder, error)) error {
	if err := towns.Vacant(dir); err != nil {
		return err
	}
	folder, err := build()
	if err != nil {
		return err
	}
	sc, err := folder.Open(dir)
	if err != nil {
		return fmt.Errorf("the town would not play, so nothing was written:\n%w", err)
	}
	if err := folder.Write(dir); err != nil {
		return err
	}
	return a.print(map[string]any{"ok": true, "out": dir, "residents": len(sc.Cast)},
		fmt.Sprintf("Wrote %s: %s.\nPlay it with: ville --scenario %s", dir, towns.Describe(sc), scenarioArgument(dir)))
}

// scenarioArgument is a folder as --scenario needs it typed: quoted if need be,
// and not to be taken for a built-in name.
func scenarioArgument(dir string) string {
	if slices.Contains(scenario.Builtin(), strings.ToLower(dir)) {
		return "./" + dir
	} else if strings.ContainsAny(dir, " '&()") {
		return `"` + dir + `"`
	}
	return dir
}
