package save

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func flip(data []byte, at int) []byte {
	data = slices.Clone(data)
	data[at] ^= 0x10
	return data
}

func TestEachDamagedFileIsReportedAndKept(t *testing.T) {
	origin := NewStore(t.TempDir())
	for n := 1; n <= 3; n++ {
		must(t, put(origin, "a", Info{}, game(n)))
	}
	must(t, put(origin, "other", Info{}, game(9)))
	ix, err := readIndex(filepath.Join(origin.dir, "slot-a", "index"))
	must(t, err)
	for path, data := range files(t, filepath.Join(origin.dir, "slot-a")) {
		folder, _, _ := strings.Cut(path, "/")
		survivor := slices.IndexFunc(ix.Generations, func(g generation) bool { return !(index{[]generation{g}}).uses(folder) })
		for harm, damaged := range map[string][]byte{
			"missing": nil, "emptied": {}, "truncated": data[:len(data)/2], "flipped": flip(data, len(data)/2),
		} {
			t.Run(path+"/"+harm, func(t *testing.T) {
				s := NewStore(t.TempDir())
				must(t, os.CopyFS(s.dir, os.DirFS(origin.dir)))
				target := filepath.Join(s.dir, "slot-a", path)
				if must(t, os.Remove(target)); damaged != nil {
					must(t, os.WriteFile(target, damaged, 0o600))
				}
				checkDamagedRead(t, s, path, survivor)
				checkDamagedWrite(t, s, path, damaged)
				wantSound(t, s, "other", game(9))
			})
		}
	}
}

// checkDamagedRead expects the generation that is survivor saves older than the third, or none if it is negative.
func checkDamagedRead(t *testing.T, s *Store, path string, survivor int) {
	before := files(t, s.dir)
	snap, err := get(s, "a")
	message := snap.Recovered
	if survivor < 0 {
		wantError(t, err, ErrDamaged)
		message = err.Error()
	} else if must(t, err); !same(snap.Records, game(3-survivor)) || strings.Contains(message, "previous") != (survivor == 1) {
		t.Errorf("read turn %s, saying %q", snap.Records["turn"], message)
	}
	if !strings.Contains(message, path) {
		t.Errorf("%q does not name the file", message)
	}
	infos, err := s.List()
	must(t, err)
	if len(infos) != 2 || infos[0].Problem != "" || !strings.Contains(infos[1].Problem, path) || infos[1].Loadable != (survivor >= 0) {
		t.Errorf("List = %+v", infos)
	}
	if err := s.Export("a", new(bytes.Buffer)); (err == nil) != (survivor >= 0) {
		t.Errorf("Export = %v", err)
	}
	if !same(before, files(t, s.dir)) {
		t.Error("reading changed the store")
	}
}

func checkDamagedWrite(t *testing.T, s *Store, path string, damaged []byte) {
	must(t, put(s, "a", Info{}, game(4)))
	wantSound(t, s, "a", game(4))
	if damaged == nil {
		return
	}
	for name, data := range files(t, filepath.Join(s.dir, "damaged")) {
		if strings.HasSuffix(name, "/"+path) && bytes.Equal(data, damaged) {
			return
		}
	}
	t.Error("the damaged file was not set aside")
}

func TestASlotWithNoIndexIsDamagedAndItsPacksAreKept(t *testing.T) {
	s := NewStore(t.TempDir())
	must(t, put(s, "a", Info{}, game(1)))
	for _, name := range indexFiles() {
		must(t, os.Remove(filepath.Join(s.dir, "slot-a", name)))
	}
	before := files(t, filepath.Join(s.dir, "slot-a"))
	_, err := get(s, "a")
	wantError(t, err, ErrDamaged)
	must(t, put(s, "a", Info{}, game(2)))
	aside, _ := filepath.Glob(filepath.Join(s.dir, "damaged", "*"))
	if len(aside) != 1 || !same(files(t, aside[0]), before) {
		t.Fatalf("set aside %v, want %v in one folder", aside, slices.Collect(maps.Keys(before)))
	}
}

func TestOnlyFilesThatBadgerWouldLoadCountAsForeign(t *testing.T) {
	s := NewStore(t.TempDir())
	must(t, put(s, "a", Info{}, game(1)))
	packs, _ := filepath.Glob(filepath.Join(s.dir, "slot-a", "pack-*"))
	must(t, os.WriteFile(filepath.Join(packs[0], ".DS_Store"), []byte("x"), 0o600))
	wantSound(t, s, "a", game(1))
	must(t, os.WriteFile(filepath.Join(packs[0], "000009.sst"), []byte("x"), 0o600))
	_, err := get(s, "a")
	wantError(t, err, ErrDamaged)
}

func TestANewerSlotIsRefusedAndLeftAlone(t *testing.T) {
	s := NewStore(t.TempDir())
	must(t, put(s, "a", Info{}, game(1)))
	must(t, os.WriteFile(filepath.Join(s.dir, "slot-a", "index"), wrap(indexMagic, formatVersion+1, []byte("?")), 0o600))
	before := files(t, s.dir)
	_, err := get(s, "a")
	wantError(t, err, ErrNewer)
	wantError(t, put(s, "a", Info{}, game(2)), ErrNewer)
	infos, _ := s.List()
	if len(infos) != 1 || infos[0].Loadable || !strings.Contains(infos[0].Problem, "newer") || !same(before, files(t, s.dir)) {
		t.Fatalf("List = %+v, or the files changed", infos)
	}
}

func TestVersion1StillOpens(t *testing.T) {
	want := Records{"greeting": []byte("Good morning"), "noise": noise(1, 600)}
	s := NewStore(t.TempDir())
	must(t, os.CopyFS(filepath.Join(s.dir, "slot-old"), os.DirFS("testdata/v1/slot-old")))
	wantSound(t, s, "old", want)
	must(t, put(s, "old", Info{}, game(1)))
	wantSound(t, s, "old", game(1))
	must(t, s.Import(bytes.NewReader(files(t, "testdata/v1")["old.villesave"]), "imported"))
	wantSound(t, s, "imported", want)
}
