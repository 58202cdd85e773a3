package save

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"ville/save/internal/pack"
)

// write adds a generation to the slot in folder, whose lock the caller holds.
func (s *Store) write(folder string, info Info, records Records) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	found, err := inspect(filepath.Join(s.dir, folder))
	if errors.Is(err, ErrNotFound) {
		return s.create(folder, info, records)
	}
	if err != nil {
		return err
	}
	return s.addGeneration(found, info, records)
}

// create builds the first save out of sight, so that a slot never exists without one.
func (s *Store) create(folder string, info Info, records Records) error {
	stage := s.scratch(folder)
	if err := os.RemoveAll(stage); err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	if err := os.MkdirAll(stage, 0o700); err != nil {
		return err
	}
	if err := s.addGeneration(&survey{dir: stage}, info, records); err != nil {
		return err
	}
	if err := rename(stage, filepath.Join(s.dir, folder)); err != nil {
		return err
	}
	return errors.Join(pack.SyncFolder(s.dir), pack.SyncFolder(filepath.Dir(s.dir)))
}

// addGeneration touches nothing that the current index names until all that takes room has been written.
func (s *Store) addGeneration(found *survey, info Info, records Records) error {
	var base generation
	var before []entry
	if found.firstReadable(func(g generation) (err error) { before, err = g.contents(found.dir); return err }) {
		base = found.whole.Generations[0]
	}
	if len(found.faults) == 0 {
		sweep(found.dir, found.listed) // What a killed save left may be the room that this one needs.
	}
	p, err := planSave(records, base.Packs, before)
	if err != nil {
		return err
	}
	next, err := prepare(found, p, info)
	if err == nil && len(found.faults) > 0 {
		err = s.setAside(found, next)
	}
	if err != nil {
		_ = os.RemoveAll(filepath.Join(found.dir, p.fresh.Name)) // Failing that, a later sweep takes it.
		return err
	}
	if err := publishIndex(found.dir); err != nil {
		return err
	}
	sweep(found.dir, next)
	return nil
}

// prepare writes the new pack and drafts the index of the new generation and the newest whole one before it.
func prepare(found *survey, p plan, info Info) (next index, err error) {
	if p.fresh.Seal, err = pack.Create(filepath.Join(found.dir, p.fresh.Name), p.entries); err != nil {
		return index{}, err
	}
	g := generation{Number: 1, Info: info, Packs: slices.Concat(p.kept, []packRef{p.fresh})}
	if listed := found.listed.Generations; len(listed) > 0 {
		g.Number = listed[0].Number + 1
	}
	whole := found.whole.Generations
	next.Generations = append([]generation{g}, whole[:min(1, len(whole))]...)
	return next, next.draft(found.dir)
}

// setAside moves the damaged copies of the index, and every pack that next does not use, to a folder that the store
// never cleans. The sound index is copied along, since it holds the checksums that a repair would need.
func (s *Store) setAside(found *survey, next index) error {
	entries, err := os.ReadDir(found.dir)
	if err != nil {
		return err
	}
	root := filepath.Join(s.dir, "damaged")
	if err := os.MkdirAll(root, 0o700); err != nil {
		return err
	}
	aside, err := os.MkdirTemp(root, filepath.Base(found.dir)+time.Now().Format("-20060102-"))
	if err != nil {
		return err
	}
	for _, e := range entries {
		from, to := filepath.Join(found.dir, e.Name()), filepath.Join(aside, e.Name())
		switch {
		case slices.Contains(found.badCopies, e.Name()), unused(e.Name(), next):
			err = rename(from, to)
		case slices.Contains(indexFiles(), e.Name()):
			err = copyFile(from, to)
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(pack.SyncFolder(aside), pack.SyncFolder(root), pack.SyncFolder(s.dir))
}

func unused(name string, ix index) bool { return strings.HasPrefix(name, packPrefix) && !ix.uses(name) }

// sweep removes the packs that ix does not use. A failure costs only space until the next sweep, so it fails no save.
func sweep(dir string, ix index) {
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		if unused(e.Name(), ix) {
			_ = os.RemoveAll(filepath.Join(dir, e.Name()))
		}
	}
}
