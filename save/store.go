package save

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"ville/save/internal/pack"
)

// Store is the folder of all slots. It is safe for concurrent use, also by several processes.
// Slot names are compared without regard to case.
type Store struct {
	dir string
	// writing keeps two slots from counting on the same free space.
	writing sync.Mutex
}

// NewStore returns the store in the "saves" folder of dataDir. It touches nothing on disk.
func NewStore(dataDir string) *Store { return &Store{dir: filepath.Join(dataDir, "saves")} }

// scratch is where a slot is while it is being created or deleted.
func (s *Store) scratch(folder string) string { return filepath.Join(s.dir, "scratch", folder) }

// Open takes the named slot, which need not exist yet, until Close. It fails with ErrName or ErrLocked.
// Where no lock can be made, as in a read-only folder, the slot can still be read and Write reports the cause.
func (s *Store) Open(name string) (*Slot, error) {
	slot, err := s.open(name)
	return slot, failure("open", name, err)
}

func (s *Store) open(name string) (*Slot, error) {
	folder, err := folderFor(name)
	if err != nil {
		return nil, err
	}
	slot := &Slot{store: s, name: name, folder: folder, lock: flock.New(filepath.Join(s.dir, "locks", folder))}
	if err := slot.acquire(); errors.Is(err, ErrLocked) {
		return nil, err
	}
	return slot, nil
}

// with holds the named slot for the length of one action.
func (s *Store) with(verb, name string, action func(*Slot) error) error {
	slot, err := s.open(name)
	if err != nil {
		return failure(verb, name, err)
	}
	return errors.Join(failure(verb, name, action(slot)), slot.Close())
}

// Exists reports whether the named slot has been saved to, even if it is damaged now.
func (s *Store) Exists(name string) bool {
	folder, err := folderFor(name)
	if err != nil {
		return false
	}
	_, err = os.Lstat(filepath.Join(s.dir, folder))
	return err == nil
}

// Delete removes the named slot for good, damaged or not. It fails with ErrNotFound or ErrLocked.
func (s *Store) Delete(name string) error {
	return s.with("delete", name, func(slot *Slot) error {
		if !s.Exists(name) {
			return ErrNotFound
		}
		if err := slot.acquire(); err != nil {
			return writeFault(s.dir, err)
		}
		return writeFault(s.dir, s.remove(slot.folder))
	})
}

// remove renames first, so that a kill cannot leave half a slot.
func (s *Store) remove(folder string) error {
	doomed := s.scratch(folder)
	if err := errors.Join(os.RemoveAll(doomed), os.MkdirAll(filepath.Dir(doomed), 0o700)); err != nil {
		return err
	}
	if err := rename(filepath.Join(s.dir, folder), doomed); err != nil {
		return err
	}
	return errors.Join(pack.SyncFolder(s.dir), os.RemoveAll(doomed), s.removeNotes(folder))
}

// List describes every slot, newest first, damaged ones included. It checks each file's checksum but opens no
// database and takes no lock, so it works while games are running.
func (s *Store) List() ([]Info, error) {
	entries, err := os.ReadDir(s.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot list the saves: %w", err)
	}
	var infos []Info
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), slotPrefix) || e.Type().IsRegular() {
			continue
		}
		if info, ok := s.describe(e.Name()); ok {
			infos = append(infos, info)
		}
	}
	slices.SortFunc(infos, func(a, b Info) int {
		return cmp.Or(b.SavedAt.Compare(a.SavedAt), cmp.Compare(a.Name, b.Name))
	})
	return infos, nil
}

// describe reports false for a slot that has just been deleted. A save in another process can sweep a pack between
// the reading of the index and of the pack, so damage counts only when it is found twice alike.
func (s *Store) describe(folder string) (Info, bool) {
	var faults []string
	for {
		found, err := inspect(filepath.Join(s.dir, folder))
		if err != nil {
			info := Info{Name: nameFor(folder, ""), Size: folderSize(filepath.Join(s.dir, folder)), Problem: err.Error()}
			return info, !errors.Is(err, ErrNotFound)
		}
		if len(found.faults) > 0 && !slices.Equal(found.faults, faults) {
			faults = found.faults
			continue
		}
		info := found.info()
		if !s.Exists(info.Name) {
			info.Loadable, info.Problem = false, fmt.Sprintf("the folder %q needs a plain lower-case name", folder)
		}
		return info, true
	}
}
