package scenario

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"ville/assets"
	"ville/maps"
	"ville/maps/userfile"
	"ville/maps/userfile/form"
)

// Limits, well above real use. One TOML file may have [form.MaxSize] bytes.
const (
	maxCast    = 2000
	maxHistory = 16 << 20  // bytes
	maxTotal   = 512 << 20 // bytes of all files, the map's included
)

// Where things are in Scenario.Files. The first three are also their names in
// a folder.
const (
	headFile       = "scenario.toml"
	residentsDir   = "residents"
	activitiesFile = "activities.toml"
	manifestFile   = "manifest.json"
	historyFile    = "history.csv"
	baseDir        = "base"
	mapDir         = "map"
)

const version = 1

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
		if strings.EqualFold(filepath.Base(name), headFile) {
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
	if !r.take(folder, find(folder, headFile), headFile, form.MaxSize) {
		return nil, r.problems.Err()
	}
	mapName := r.gather(folder, source)
	r.files[manifestFile], _ = json.Marshal(manifest{version, name, mapName}) // plain strings cannot fail
	return r.read(name)
}

// FromFiles reads a scenario again from its Files, touching no disk.
func FromFiles(files map[string][]byte) (*Scenario, error) {
	var m manifest
	if err := json.Unmarshal(files[manifestFile], &m); err != nil {
		return nil, fmt.Errorf("the stored scenario is damaged: %w", err)
	}
	if m.Version > version {
		return nil, fmt.Errorf("the stored scenario is version %d, and this Ville reads up to version %d; use a newer Ville", m.Version, version)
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

// find is the name of a top-level file in whatever letter case it has.
func find(folder fs.FS, name string) string {
	entries, _ := fs.ReadDir(folder, ".") // reading the file reports the cause
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			return entry.Name()
		}
	}
	return name
}

// gather copies in all that the head file calls for, and names the map.
func (r *reader) gather(folder fs.FS, source Source) string {
	var mapName string
	// Mistakes in the head are reported when it is read in full.
	if head := form.Parse(headFile, r.files[headFile], new(userfile.Problems)); head != nil {
		mapName = head.Get("map").Text(maxSentence)
		if base, ok := builtinFolder(head.Get("base").Text(form.MaxWord)); ok {
			r.takeResidents(base, baseDir)
		}
	}
	r.takeResidents(folder, residentsDir)
	r.takePasts(folder)
	if name := find(folder, activitiesFile); exists(folder, name) {
		r.take(folder, name, activitiesFile, form.MaxSize)
	}
	if source.History != "" {
		if data, err := readHistoryFile(source.History); err != nil {
			r.report(err, "")
		} else {
			r.files[historyFile] = data
		}
	}
	if source.Map == "" {
		return r.takeOwnMap(folder, mapName)
	}
	root, err := os.OpenRoot(filepath.Dir(source.Map))
	if err != nil {
		r.fail(source.Map, userfile.Cause(err).Error(), "")
		return ""
	}
	defer root.Close()
	return r.takeMap(root.FS(), filepath.Base(source.Map), filepath.Dir(source.Map))
}

func exists(folder fs.FS, name string) bool {
	_, err := fs.Lstat(folder, name)
	return !errors.Is(err, fs.ErrNotExist)
}

// take copies one of the folder's files to key.
func (r *reader) take(folder fs.FS, name, key string, limit int64) bool {
	if r.size > maxTotal {
		return false
	}
	data, err := userfile.Read(folder, name, limit)
	switch {
	case errors.Is(err, fs.ErrNotExist) && key == headFile:
		r.fail(r.shown(name), "the file is missing", `create it; version = 1 and base = "ville" are enough to start from`)
	case err != nil:
		r.fail(r.shown(name), err.Error(), "")
	default:
		r.files[key] = data
		if r.size += len(data); r.size > maxTotal {
			r.fail(r.folder, fmt.Sprintf("the scenario is larger than the limit of %d MiB", maxTotal>>20), "")
		}
	}
	return err == nil
}

func (r *reader) takeResidents(folder fs.FS, under string) {
	dir := find(folder, residentsDir)
	entries, err := fs.ReadDir(folder, dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		r.fail(r.shown(dir), userfile.Cause(err).Error(), "")
	}
	if len(entries) > maxCast {
		r.fail(r.shown(dir), fmt.Sprintf("there are %d files, and a cast has %d residents at most", len(entries), maxCast), "")
		return
	}
	for _, entry := range entries {
		switch name, lower := path.Join(dir, entry.Name()), strings.ToLower(entry.Name()); {
		case strings.HasPrefix(lower, "."):
		case strings.HasSuffix(lower, ".toml"):
			r.take(folder, name, path.Join(under, entry.Name()), form.MaxSize)
		case strings.HasSuffix(lower, ".toml.txt"):
			r.fail(r.shown(name), "the name ends in .txt, so it would not be read", "rename it to end in .toml")
		}
	}
}

// takeOwnMap takes the map that the head names, else the folder's only one,
// else the built-in one.
func (r *reader) takeOwnMap(folder fs.FS, name string) string {
	if name = strings.ReplaceAll(name, `\`, "/"); name != "" {
		if name = path.Clean(name); !fs.ValidPath(name) || strings.Contains(name, ":") {
			r.fail(r.shown(headFile), fmt.Sprintf("the map %q is outside the scenario's folder", name), "copy it in, with its tilesets")
			return ""
		}
		return r.takeMap(folder, find(folder, name), r.folder)
	}
	found, _ := fs.Glob(folder, "*.[tT][mM][xXjJ]") // the pattern is well formed
	switch len(found) {
	case 0:
		return r.takeMap(maps.Files(), maps.Ville, "")
	case 1:
		return r.takeMap(folder, found[0], r.folder)
	}
	r.fail(r.shown(headFile), "the folder has several maps", fmt.Sprintf("say which, as in map = %q", found[0]))
	return ""
}

// takeMap copies a map with all that it needs. The map that is kept reads its
// pictures from those copies, since the folder may be gone when they are drawn.
func (r *reader) takeMap(folder fs.FS, name, shownDir string) string {
	if r.loadMap(folder, name, shownDir); r.world == nil {
		return name
	}
	for _, source := range r.world.Sources {
		r.take(folder, source, path.Join(mapDir, source), maxTotal)
	}
	if shownDir != "" {
		r.loadMap(r.storedMap(), name, shownDir)
	}
	return name
}

func (r *reader) storedMap() fs.FS {
	stored := fstest.MapFS{}
	for key, data := range r.files {
		if name, ok := strings.CutPrefix(key, mapDir+"/"); ok {
			stored[name] = &fstest.MapFile{Data: data}
		}
	}
	return stored
}

func (r *reader) loadMap(folder fs.FS, name, shownDir string) {
	var err error
	if r.world, err = maps.Load(folder, name); err != nil {
		r.world = nil
		r.report(err, shownDir)
	}
}
