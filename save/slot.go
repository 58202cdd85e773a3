package save

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// Slot is one named save, held against other users until Close. It is safe for concurrent use, and keeps no records
// in memory and no database open between calls.
type Slot struct {
	store        *Store
	name, folder string

	mu     sync.Mutex
	lock   *flock.Flock
	closed bool
}

// Name returns the name that the slot was opened with.
func (s *Slot) Name() string { return s.name }

// acquire takes the lock if it is not held yet. The system releases it when the process dies.
// Lock files are never removed, because two processes could then lock different files of one name.
func (s *Slot) acquire() error {
	if err := os.MkdirAll(filepath.Dir(s.lock.Path()), 0o700); err != nil {
		return err
	}
	held, err := s.lock.TryLock()
	if err == nil && !held {
		return ErrLocked
	}
	return err
}

// Read returns the newest whole generation and changes nothing on disk.
// It fails with ErrNotFound before the first Write, with ErrNewer, or with ErrDamaged if no generation is whole.
func (s *Slot) Read() (Snapshot, error) {
	snap, err := s.read()
	return snap, failure("load", s.name, err)
}

func (s *Slot) read() (Snapshot, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return Snapshot{}, fs.ErrClosed
	}
	found, err := inspect(filepath.Join(s.store.dir, s.folder))
	if err != nil {
		return Snapshot{}, err
	}
	var records Records
	if !found.firstReadable(func(g generation) (err error) { records, err = g.records(found.dir); return err }) {
		return Snapshot{}, found.damage()
	}
	info := found.info()
	return Snapshot{Info: info, Records: records, Recovered: info.Problem}, nil
}

// Write makes records the slot's newest generation and keeps the one before. When it returns nil the save is on
// disk; when it fails, what was saved before still loads and Write may be tried again. It stores only content that
// the slot lacks, and sets damaged files aside first. It neither changes nor keeps its arguments.
func (s *Slot) Write(info Info, records Records) error {
	return failure("save", s.name, s.write(info, records))
}

func (s *Slot) write(info Info, records Records) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return fs.ErrClosed
	}
	if err := checkLimits(info, records); err != nil {
		return err
	}
	if err := s.acquire(); err != nil {
		return writeFault(s.store.dir, err)
	}
	info.Name = s.name
	if info.SavedAt.IsZero() {
		info.SavedAt = time.Now()
	}
	return writeFault(s.store.dir, s.store.write(s.folder, info, records))
}

// Close waits for a Write in progress and releases the slot. Closing twice is harmless.
func (s *Slot) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	return failure("close", s.name, s.lock.Close())
}
