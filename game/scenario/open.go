package scenario

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ville/assets"
	"ville/maps/userfile"
	"ville/maps/userfile/form"
)

// Limits, well above real use. One TOML file may have [form.MaxSize] bytes. A
// save keeps each file as a record, so none may be larger or longer named than
// that, and together they have to leave room for the game.
const (
	maxCast    = 2000
	maxHistory = 16 << 20  // bytes
	maxFile    = 64 << 20  // bytes of a past, the vectors or a part of the map
	maxTotal   = 256 << 20 // bytes of all files, the map's included
	maxPath    = 240       // bytes, within the folder
)

// The names in a scenario's folder, and in Scenario.Files.
const (
	HeadFile       = "scenario.toml"
	ResidentsDir   = "residents"
	ActivitiesFile = "activities.toml"
	PastsDir       = "pasts"
	VectorsFile    = "vectors.json"
)

// The names that only Scenario.Files has.
const (
	manifestFile = "manifest.json"
	historyFile  = "history.csv"
	baseDir      = "base"
	mapDir       = "map"
)

// Version is the newest format of a scenario's files.
const Version = 1

// manifest records what the other files cannot say of themselves.
type manifest struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	Map     string `json:"map"` // under mapDir
}

// Open reads a scenario. It reads nothing outside the scenario's folder, the
// map's folder and the history file. The error is a [userfile.Problems] with
// everything that is wrong.
func Open(source Source) (*Scenario, error) {
	name := cmp.Or(source.Scenario, Builtin()[0])
	r := &reader{files: map[string][]byte{}, historyName: source.History}
	folder, builtin := builtinFolder(name)
	if builtin {
		name = userfile.Fold(name)
		r.folder = name
	} else {
		if strings.EqualFold(filepath.Base(name), HeadFile) {
			name = filepath.Dir(name)
		}
		root, err := os.OpenRoot(name)
		if err != nil {
			return nil, noFolder(name, err)
		}
		defer root.Close()
		r.folder, folder = name, root.FS()
		if whole, err := filepath.Abs(name); err == nil {
			name = filepath.Base(whole)
		}
	}
	return r.open(folder, name, source)
}

// OpenFS is Open for a folder that need not be on disk.
func OpenFS(folder fs.FS, name string) (*Scenario, error) {
	r := &reader{files: map[string][]byte{}, folder: name}
	return r.open(folder, name, Source{})
}

func (r *reader) open(folder fs.FS, name string, source Source) (*Scenario, error) {
	if !r.take(folder, find(folder, HeadFile), HeadFile, form.MaxSize) {
		return nil, r.problems.Err()
	}
	mapName := r.gather(folder, source)
	r.files[manifestFile], _ = json.Marshal(manifest{Version, name, mapName}) // plain strings cannot fail
	return r.read(name)
}

// FromFiles reads a scenario again from its Files, touching no disk. Saves
// load through it, so files that one release accepts, every later one must.
func FromFiles(files map[string][]byte) (*Scenario, error) {
	var m manifest
	if err := json.Unmarshal(files[manifestFile], &m); err != nil {
		return nil, fmt.Errorf("the stored scenario is damaged: %w", err)
	}
	if m.Version > Version {
		return nil, fmt.Errorf("the stored scenario is version %d, and this Ville reads up to version %d; use a newer Ville", m.Version, Version)
	}
	r := &reader{files: files, folder: m.Name, historyName: historyFile}
	r.loadMap(r.storedMap(), m.Map, mapDir)
	return r.read(m.Name)
}

func builtinFolder(name string) (fs.FS, bool) {
	if name = userfile.Fold(name); !slices.Contains(Builtin(), name) {
		return nil, false
	}
	folder, err := fs.Sub(assets.Scenarios(), name)
	return folder, err == nil
}

func noFolder(name string, err error) error {
	message := "this is not a scenario's folder: " + userfile.Cause(err).Error()
	if errors.Is(err, fs.ErrNotExist) {
		message = "there is no such scenario or folder"
	}
	fix := cmp.Or(userfile.DidYouMean(name, Builtin()), "name a folder, or one of "+strings.Join(Builtin(), ", "))
	return userfile.Problems{{File: name, Message: message, Fix: fix}}
}
