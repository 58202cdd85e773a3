package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"ville/save/internal/pack"
)

const (
	packPrefix   = "pack-"
	draftSuffix  = ".new"
	maxIndexSize = 8 << 20 // bytes
)

// indexFiles names the two copies of the index. Replacing the first commits a save.
func indexFiles() []string { return []string{"index", "index.copy"} }

// index lists a slot's generations, newest first.
type index struct {
	Generations []generation `json:"generations"`
}

// generation is one save. Its last pack was written with it and holds its table of contents.
type generation struct {
	Number int       `json:"number"`
	Info   Info      `json:"info"`
	Packs  []packRef `json:"packs"`
}

type packRef struct {
	Name string `json:"name"`
	// Stored is the bytes of compressed records in the pack, in use or not.
	Stored int       `json:"stored"`
	Seal   pack.Seal `json:"files"`
}

// readIndex reads one copy. Any error but ErrNewer reads as the rest of a sentence about the file.
func readIndex(path string) (index, error) {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return index{}, errors.New("is missing")
	}
	var data []byte
	if err == nil {
		defer f.Close()
		data, err = io.ReadAll(io.LimitReader(f, maxIndexSize))
	}
	if err != nil {
		return index{}, fmt.Errorf("cannot be read: %w", err)
	}
	body, err := unwrap(indexMagic, data)
	if err != nil {
		return index{}, err
	}
	var ix index
	if json.Unmarshal(body, &ix) != nil || !ix.wellFormed() {
		return index{}, errors.New("is malformed")
	}
	return ix, nil
}

// wellFormed also makes sure that the index names nothing outside its slot.
func (ix index) wellFormed() bool {
	plain := func(name string) bool { return filepath.IsLocal(name) && filepath.Base(name) == name }
	for _, g := range ix.Generations {
		if len(g.Packs) == 0 {
			return false
		}
		for _, p := range g.Packs {
			if !plain(p.Name) || !strings.HasPrefix(p.Name, packPrefix) || len(p.Seal) == 0 {
				return false
			}
			for _, f := range p.Seal {
				if !plain(f.Name) {
					return false
				}
			}
		}
	}
	return len(ix.Generations) > 0
}

// uses reports whether a generation needs the named pack.
func (ix index) uses(name string) bool {
	for _, g := range ix.Generations {
		for _, p := range g.Packs {
			if p.Name == name {
				return true
			}
		}
	}
	return false
}

// draft writes both copies beside the current ones, so that publishing them needs no more room.
func (ix index) draft(dir string) error {
	body, err := json.Marshal(ix)
	if err != nil {
		return err
	}
	data := wrap(indexMagic, formatVersion, body)
	for _, name := range indexFiles() {
		if err := writeSynced(filepath.Join(dir, name+draftSuffix), data); err != nil {
			return err
		}
	}
	return pack.SyncFolder(dir)
}

func publishIndex(dir string) error {
	for _, name := range indexFiles() {
		if err := rename(filepath.Join(dir, name+draftSuffix), filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return pack.SyncFolder(dir)
}
