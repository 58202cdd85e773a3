package study

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gofrs/flock"

	"ville/game/study/internal/report"
	"ville/game/study/internal/result"
	"ville/save"
)

// The files that a study keeps for itself.
const (
	stateFolder  = "state"
	manifestFile = stateFolder + "/study.json"
	lockFile     = stateFolder + "/lock"
	peopleFile   = stateFolder + "/ranked.json"
	judgeFile    = stateFolder + "/judged.json"
)

func seedName(seed uint64) string   { return fmt.Sprintf("seed-%d", seed) }
func recordFile(seed uint64) string { return stateFolder + "/" + seedName(seed) + ".json" }
func notesFile(seed uint64) string  { return stateFolder + "/" + seedName(seed) + "-notes.json" }

// manifest says which study a folder holds.
type manifest struct {
	Format int           `json:"format"`
	Design result.Design `json:"design"`
	Seeds  int           `json:"seeds"`
	Spent  spending      `json:"spent"`
}

// folder is a study on disk, locked against other processes.
type folder struct {
	dir   string
	lock  *flock.Flock
	store *save.Store

	mu       sync.Mutex
	manifest manifest
}

// openFolder takes a folder that may hold a study. With none, Format is 0.
func openFolder(dir string) (*folder, error) {
	f := &folder{dir: dir, store: save.NewStore(dir)}
	if err := os.MkdirAll(f.path(stateFolder), 0o755); err != nil {
		return nil, fmt.Errorf("the study's folder cannot be made: %w", err)
	}
	f.lock = flock.New(f.path(lockFile))
	if locked, err := f.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("the study's folder cannot be written: %w", err)
	} else if !locked {
		return nil, fmt.Errorf("another study is running in %s", dir)
	}
	if err := f.read(manifestFile, &f.manifest); err != nil {
		return nil, errors.Join(err, f.close())
	}
	return f, nil
}

// claimFolder takes a folder for a design, unless that would mix two studies or
// write over someone's files.
func claimFolder(dir string, design result.Design) (*folder, error) {
	if !exists(filepath.Join(dir, manifestFile)) {
		for _, name := range append(report.Names(), "saves") {
			if exists(filepath.Join(dir, name)) {
				return nil, fmt.Errorf("%s holds a %s that no study made; choose another folder", dir, name)
			}
		}
	}
	f, err := openFolder(dir)
	if err != nil {
		return nil, err
	}
	// A study that never got as far as a note has nothing to be mixed with.
	if begun, _ := fs.Glob(os.DirFS(dir), stateFolder+"/seed-*.json"); len(begun) == 0 {
		f.manifest.Design = design
	}
	if difference := differ("", f.manifest.Design, design); difference != "" {
		return nil, errors.Join(fmt.Errorf("%s holds a study whose %s; choose another folder, or repeat that study's flags", dir, difference), f.close())
	}
	return f, nil
}

// differ names the first field in which two values' JSON differs.
func differ(field string, was, is any) string {
	if was, is := fields(was), fields(is); len(was)+len(is) > 0 {
		for _, key := range slices.Concat(slices.Sorted(maps.Keys(was)), slices.Sorted(maps.Keys(is))) {
			if d := differ(field+key+" ", was[key], is[key]); d != "" {
				return d
			}
		}
		return ""
	}
	if a, b := shown(was), shown(is); a != b {
		return fmt.Sprintf("%sis %s, not %s", field, a, b)
	}
	return ""
}

// fields is empty for what is not an object.
func fields(value any) (out map[string]json.RawMessage) {
	_ = json.Unmarshal([]byte(shown(value)), &out)
	return out
}

func shown(value any) string {
	if data, _ := json.Marshal(value); string(data) != "null" { // a design can always be written
		return string(data)
	}
	return "false" // only switches are ever left out
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func (f *folder) close() error { return f.lock.Close() }

func (f *folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// read leaves into alone if there is no such file.
func (f *folder) read(name string, into any) error {
	data, err := os.ReadFile(f.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	var head struct{ Format int }
	if err = json.Unmarshal(data, &head); err == nil && head.Format > result.Format {
		return fmt.Errorf("%s was written by a newer version of Ville", f.path(name))
	} else if err != nil || head.Format < 1 || json.Unmarshal(data, into) != nil {
		return fmt.Errorf("%s is damaged; restore it, or delete it to do that part again", f.path(name))
	}
	return nil
}

func (f *folder) keep(name string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return f.write(name, data)
}

// write replaces a file whole, or not at all.
func (f *folder) write(name string, data []byte) error {
	draft := f.path(stateFolder + "/" + filepath.Base(name) + ".new")
	file, err := os.Create(draft)
	if err == nil {
		_, err = file.Write(data)
		if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
			err = os.Rename(draft, f.path(name))
		}
	}
	if err != nil {
		_ = os.Remove(draft) // the first failure is the one to tell of
		return fmt.Errorf("%s cannot be written: %w", f.path(name), err)
	}
	return nil
}

// keepManifest asks what has been spent while it holds the lock, so that an older
// sum never replaces a newer.
func (f *folder) keepManifest(seeds int, spent func() spending) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.manifest.Format, f.manifest.Seeds, f.manifest.Spent = result.Format, seeds, spent()
	return f.keep(manifestFile, f.manifest)
}

func (f *folder) notes(seed uint64) (n notes, err error) {
	err = f.read(notesFile(seed), &n)
	return n, err
}

// record is nil for a seed that is not finished.
func (f *folder) record(seed uint64) (rec *result.Record, err error) {
	err = f.read(recordFile(seed), &rec)
	return rec, err
}

func (f *folder) keepRecord(rec *result.Record) error {
	if err := f.keep(recordFile(rec.Run.Seed), rec); err != nil {
		return err
	}
	return os.Remove(f.path(notesFile(rec.Run.Seed)))
}
