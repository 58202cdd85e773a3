package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// survey is the state of a slot's files, found by checksums alone, without Badger.
type survey struct {
	dir string
	// listed is the first sound copy of the index, or empty.
	listed index
	// whole holds those of its generations whose every file is sound.
	whole index
	// badCopies names the copies of the index that are not sound.
	badCopies []string
	// faults says in words what is damaged.
	faults []string
}

// inspect fails with ErrNotFound or ErrNewer; damage is a finding and not an error.
// A slot's folder appears only with its first save complete, so a folder with nothing usable in it is damage.
func inspect(dir string) (*survey, error) {
	if _, err := os.Lstat(dir); errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNotFound
	} else if err != nil {
		return nil, err
	}
	s := &survey{dir: dir}
	for _, name := range indexFiles() {
		switch ix, err := readIndex(filepath.Join(dir, name)); {
		case errors.Is(err, ErrNewer):
			return nil, err
		case err != nil:
			s.badCopies = append(s.badCopies, name)
			s.faults = append(s.faults, name+" "+err.Error())
		case len(s.listed.Generations) == 0:
			s.listed = ix
		}
	}
	s.verifyPacks()
	return s, nil
}

func (s *survey) verifyPacks() {
	sound := map[string]bool{}
	for _, g := range s.listed.Generations {
		whole := true
		for _, p := range g.Packs {
			if _, seen := sound[p.Name]; !seen {
				err := p.Seal.Verify(filepath.Join(s.dir, p.Name))
				if sound[p.Name] = err == nil; err != nil {
					s.faults = append(s.faults, err.Error())
				}
			}
			whole = whole && sound[p.Name]
		}
		if whole {
			s.whole.Generations = append(s.whole.Generations, g)
		}
	}
}

// firstReadable calls read on the whole generations, newest first, until it succeeds, and counts each failure as
// damage. Afterwards the generation that was read, if any, is the first whole one.
func (s *survey) firstReadable(read func(generation) error) bool {
	for len(s.whole.Generations) > 0 {
		err := read(s.whole.Generations[0])
		if err == nil {
			return true
		}
		s.faults = append(s.faults, err.Error())
		s.whole.Generations = slices.Delete(s.whole.Generations, 0, 1)
	}
	return false
}

func (s *survey) damage() error {
	return fmt.Errorf("%w: %s (in %s)", ErrDamaged, printable(strings.Join(s.faults, "; ")), s.dir)
}

// info describes the generation that would be loaded, or as much as is known of a slot that cannot be.
func (s *survey) info() Info {
	var info Info
	if known := slices.Concat(s.whole.Generations, s.listed.Generations); len(known) > 0 {
		info = known[0].Info
	}
	info.Name = nameFor(filepath.Base(s.dir), info.Name)
	info.Scenario, info.GameTime = printable(info.Scenario), printable(info.GameTime)
	info.Size = folderSize(s.dir)
	info.Loadable = len(s.whole.Generations) > 0
	info.Problem = s.problem()
	return info
}

func (s *survey) problem() string {
	if len(s.faults) == 0 {
		return ""
	}
	if len(s.whole.Generations) == 0 {
		return s.damage().Error()
	}
	g, outcome := s.whole.Generations[0], "the newest save is whole"
	if g.Number != s.listed.Generations[0].Number {
		outcome = "recovered the previous save"
	}
	return printable(fmt.Sprintf("part of the save is damaged (%s); %s: generation %d, saved %s",
		strings.Join(s.faults, "; "), outcome, g.Number, g.Info.SavedAt.Local().Format("2006-01-02 15:04:05")))
}
