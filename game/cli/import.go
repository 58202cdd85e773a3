package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"ville/game/internal/reference"
	"ville/game/internal/towns"
)

type importCommand struct {
	Sim        string `arg:"" help:"A folder of the reference implementation's storage."`
	Assets     string `placeholder:"THE_VILLE" help:"The folder that holds matrix/. Inside a checkout it is found by itself."`
	Out        string `required:"" placeholder:"DIR" help:"A new or empty folder."`
	EmbedModel string `placeholder:"NAME" help:"The model that made its vectors (text-embedding-ada-002)."`
}

func (c *importCommand) Run(a *app) error {
	return a.writeTown(c.Out, func() (folder towns.Folder, err error) {
		var s *reference.Simulation
		if err := within(c.Sim, func(f reference.Folder) (err error) { s, err = reference.ReadSimulation(f); return err }); err != nil {
			return nil, err
		}
		name, err := filepath.Abs(c.Sim)
		if err != nil {
			return nil, err
		}
		looks, err := towns.Looks()
		if err != nil {
			return nil, err
		}
		err = withMaze(c.Assets, c.Sim, s.Maze, func(maze reference.Folder) (err error) {
			folder, err = towns.Import{
				Simulation: s, Name: filepath.Base(name), Assets: maze, EmbedModel: c.EmbedModel, Looks: looks, Note: a.warn,
			}.Folder()
			return err
		})
		return folder, err
	})
}

// within lends a folder that no link can lead out of.
func within(dir string, use func(reference.Folder) error) error {
	root, err := os.OpenRoot(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no folder %s", dir)
	} else if err != nil {
		return err
	}
	defer root.Close()
	return use(reference.Folder{FS: root.FS(), Name: dir})
}

// withMaze lends the folder that --assets names, or else the one near a simulation.
func withMaze(flag, simulation, maze string, use func(reference.Folder) error) error {
	if filepath.Base(flag) == "matrix" {
		flag = filepath.Dir(filepath.Clean(flag))
	}
	if flag != "" {
		return within(flag, use)
	}
	found, ok := reference.FindAssets(simulation, maze)
	if !ok {
		return fmt.Errorf("the map %q is not near %s; give --assets the folder that holds its matrix/, such as static_dirs/assets/the_ville", maze, simulation)
	}
	return within(found, use)
}
