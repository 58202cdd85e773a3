// Package towns makes scenario folders for people to edit: a copy of the
// Ville, a generated town, or a simulation of the paper's reference
// implementation. It also checks the files that they then write.
package towns

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing/fstest"
	"unicode"

	"ville/assets"
	"ville/game/scenario"
	"ville/maps"
)

// The names that the map and its Tiled project are given.
const (
	mapFile     = "town.tmx"
	projectFile = "town.tiled-project"
)

// Folder is the files of a scenario folder, by slash path.
type Folder map[string][]byte

// Copy is the Ville as a folder of its own.
func Copy() (Folder, error) {
	f := Folder{}
	ville, err := fs.Sub(assets.Scenarios(), scenario.Builtin()[0])
	if err != nil {
		return nil, err
	}
	tmx, err := fs.ReadFile(maps.Files(), maps.Ville)
	if err != nil {
		return nil, err
	}
	return f, errors.Join(f.include(ville, "."), f.includeMap(tmx))
}

// includeMap adds a map that is drawn with the game's art, and what Tiled needs
// to edit it.
func (f Folder) includeMap(tmx []byte) error {
	f[mapFile] = tmx
	return errors.Join(f.include(maps.Files(), "tilesets"), f.include(assets.Townsfolk(), projectFile))
}

// include adds a file, or a folder with all that is in it.
func (f Folder) include(from fs.FS, root string) error {
	return fs.WalkDir(from, root, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			f[name], err = fs.ReadFile(from, name)
		}
		return err
	})
}

// fileFor is an unused path in dir for a person's file, safe on any system.
func (f Folder) fileFor(dir, person, extension string) string {
	words := strings.FieldsFunc(strings.ToLower(person), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := strings.Join(words, "-")
	if len(words) < 2 { // alone, "Con" would name a device on Windows
		stem = strings.Join(append(words, "resident"), "-")
	}
	name := path.Join(dir, stem+extension)
	for n := 2; f[name] != nil; n++ {
		name = path.Join(dir, fmt.Sprint(stem, "-", n, extension))
	}
	return name
}

func (f Folder) fs() fs.FS {
	fsys := make(fstest.MapFS, len(f))
	for name, data := range f {
		fsys[name] = &fstest.MapFile{Data: data}
	}
	return fsys
}

// Open reads the folder as the scenario of that name, touching no disk.
func (f Folder) Open(name string) (*scenario.Scenario, error) { return scenario.OpenFS(f.fs(), name) }

// Vacant reports why a folder could not be written to dir, if it could not.
func Vacant(dir string) error {
	entries, err := os.ReadDir(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fmt.Errorf("%s cannot hold a town: %w", dir, err)
	case len(entries) > 0:
		return fmt.Errorf("%s is not empty, and nothing is ever overwritten; name a new folder", dir)
	}
	return nil
}

// Write saves the folder in dir, which must be new or empty. A failure leaves
// no half of a town behind.
func (f Folder) Write(dir string) error {
	if err := Vacant(dir); err != nil {
		return err
	}
	err := os.CopyFS(dir, f.fs())
	if err == nil {
		return nil
	}
	if !errors.Is(err, fs.ErrExist) { // else somebody else is writing there too
		for name := range f {
			top, _, _ := strings.Cut(name, "/")
			_ = os.RemoveAll(filepath.Join(dir, top)) // the first error is the one to report
		}
	}
	return fmt.Errorf("the town could not be written to %s: %w", dir, err)
}
