package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing/fstest"

	"ville/maps"
	"ville/maps/userfile"
	"ville/maps/userfile/form"
)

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
	if head := form.Parse(HeadFile, r.files[HeadFile], new(userfile.Problems)); head != nil {
		mapName = head.Get("map").Text(maxSentence)
		if base, ok := builtinFolder(head.Get("base").Text(form.MaxWord)); ok {
			r.takeResidents(base, baseDir)
		}
	}
	r.takeResidents(folder, ResidentsDir)
	r.takePasts(folder)
	if name := find(folder, ActivitiesFile); exists(folder, name) {
		r.take(folder, name, ActivitiesFile, form.MaxSize)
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
	if len(name) > maxPath {
		r.fail(r.shown(name), fmt.Sprintf("the path is longer than the limit of %d bytes", maxPath), "shorten it")
		return false
	}
	data, err := userfile.Read(folder, name, limit)
	switch {
	case errors.Is(err, fs.ErrNotExist) && key == HeadFile:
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
	dir := find(folder, ResidentsDir)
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
			r.fail(r.shown(HeadFile), fmt.Sprintf("the map %q is outside the scenario's folder", name), "copy it in, with its tilesets")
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
	r.fail(r.shown(HeadFile), "the folder has several maps", fmt.Sprintf("say which, as in map = %q", found[0]))
	return ""
}

// takeMap copies a map with all that it needs. A map from disk is then loaded
// again from the copies, so that the game plays exactly what its saves will carry.
func (r *reader) takeMap(folder fs.FS, name, shownDir string) string {
	if r.loadMap(folder, name, shownDir); r.world == nil {
		return name
	}
	whole := true
	for _, source := range r.world.Sources {
		whole = r.take(folder, source, path.Join(mapDir, source), maxFile) && whole
	}
	if whole && shownDir != "" {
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
		r.report(err, shownDir)
	}
}

func (r *reader) takePasts(folder fs.FS) {
	entries, _ := fs.ReadDir(folder, PastsDir) // most scenarios have none
	for _, entry := range entries[:min(len(entries), 2*maxCast)] {
		if name := path.Join(PastsDir, entry.Name()); path.Ext(name) == ".json" && !strings.HasPrefix(entry.Name(), ".") {
			r.take(folder, name, name, maxFile)
		}
	}
	if exists(folder, VectorsFile) {
		r.take(folder, VectorsFile, VectorsFile, maxFile)
	}
}
