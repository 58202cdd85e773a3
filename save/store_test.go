package save

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
	"pgregory.net/rapid"
)

func TestAnUnusedStoreIsEmptyAndTouchesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	s := NewStore(dir)
	if infos, err := s.List(); err != nil || len(infos) > 0 || s.Exists("a") {
		t.Fatalf("List = %v, %v", infos, err)
	}
	_, err := os.Stat(dir)
	wantError(t, err, fs.ErrNotExist)
	_, err = get(s, "a")
	wantError(t, err, ErrNotFound)
	wantError(t, s.Delete("a"), ErrNotFound)
	if s.Exists("a") {
		t.Fatal("reading created the slot")
	}
}

func TestEverySaveReadsBackAndLeavesNothingRunning(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	s := NewStore(t.TempDir())
	names := rapid.SampledFrom([]string{"", "a", "b", "contents", "!badger!head", "\xff", "記憶"})
	values := rapid.SampledFrom([][]byte{nil, {0}, noise(1, 255), noise(2, 5000), make([]byte, 70_000)})
	rapid.Check(t, func(rt *rapid.T) {
		records := rapid.MapOf(names, values).Draw(rt, "records")
		must(t, put(s, "a", Info{}, records))
		if snap, err := get(s, "a"); err != nil || !same(snap.Records, records) || snap.Recovered != "" {
			rt.Fatalf("read %d records, %q, %v", len(snap.Records), snap.Recovered, err)
		}
	})
}

func TestLargeAndManyRecordsReadBack(t *testing.T) {
	s := NewStore(t.TempDir())
	records := Records{"large": noise(0, 9<<20)}
	for i := range 20_000 {
		records[fmt.Sprint(i)] = noise(i, 200)
	}
	must(t, put(s, "a", Info{}, records))
	wantSound(t, s, "a", records)
}

func TestListIsNewestFirstAndSeesOpenSlots(t *testing.T) {
	s := NewStore(t.TempDir())
	old := Info{Scenario: "trio", GameTime: "Monday 08:00", PlayTime: time.Hour, SavedAt: time.Unix(1e9, 0), Thumbnail: []byte{1}}
	must(t, put(s, "Early", old, game(1)))
	must(t, put(s, "late", Info{}, game(2)))
	slot, err := s.Open("early")
	must(t, err)
	defer slot.Close()
	infos, err := s.List()
	must(t, err)
	if len(infos) != 2 || infos[0].Name != "late" {
		t.Fatalf("List = %+v", infos)
	}
	got := infos[1]
	if got.Name != "Early" || got.Scenario != old.Scenario || got.GameTime != old.GameTime || got.PlayTime != old.PlayTime ||
		!got.SavedAt.Equal(old.SavedAt) || !bytes.Equal(got.Thumbnail, old.Thumbnail) || got.Size < 40_000 || got.Problem != "" || !got.Loadable {
		t.Fatalf("got %+v", got)
	}
}

func TestListSeesNoDamageInASlotBeingSaved(t *testing.T) {
	s := NewStore(t.TempDir())
	done := make(chan error)
	go func() {
		var err error
		for n := 0; n < 20 && err == nil; n++ {
			err = put(s, "a", Info{}, game(n))
		}
		done <- err
	}()
	for {
		select {
		case err := <-done:
			must(t, err)
			return
		case <-time.After(time.Millisecond):
			if infos, err := s.List(); err != nil || len(infos) > 0 && infos[0].Problem != "" {
				t.Errorf("List = %+v, %v", infos, err)
			}
		}
	}
}

func TestAnOpenSlotIsLockedUntilClosed(t *testing.T) {
	s := NewStore(t.TempDir())
	slot, err := s.Open("Town")
	must(t, err)
	must(t, slot.Write(Info{}, game(1)))
	_, err = s.Open("TOWN")
	wantError(t, err, ErrLocked)
	wantError(t, s.Delete("town"), ErrLocked)
	wantError(t, s.Export("town", new(bytes.Buffer)), ErrLocked)
	must(t, slot.Close())
	wantError(t, slot.Write(Info{}, game(2)), fs.ErrClosed)
	must(t, s.Delete("town"))
	if left := folderSize(s.dir); s.Exists("Town") || left > 0 {
		t.Fatalf("%d bytes are left", left)
	}
}

func TestASaveWritesOnlyNewContent(t *testing.T) {
	s := NewStore(t.TempDir())
	big := noise(1, 500_000)
	must(t, put(s, "a", Info{}, Records{"big": big, "twin": big, "zeros": make([]byte, 1<<20)}))
	before := files(t, s.dir)
	must(t, put(s, "a", Info{}, Records{"renamed": big, "small": noise(2, 1000)}))
	written := 0
	for path, data := range files(t, s.dir) {
		if !bytes.Equal(before[path], data) {
			written += len(data)
		}
	}
	if size := folderSize(s.dir); written > 8000 || size > 520_000 {
		t.Fatalf("wrote %d bytes, and the store takes %d", written, size)
	}
}

func TestSpaceIsReclaimed(t *testing.T) {
	s := NewStore(t.TempDir())
	must(t, put(s, "a", Info{}, Records{"gone": noise(1, 1<<20), "map": game(0)["map"]}))
	for n := range 60 {
		records := game(n)
		records["state"] = noise(n, 100) // Too little to retire a pack, so only merging bounds their number.
		must(t, put(s, "a", Info{}, records))
		wantSound(t, s, "a", records)
		packs, _ := filepath.Glob(filepath.Join(s.dir, "slot-a", "pack-*"))
		if size := folderSize(s.dir); n > 0 && (size > 200_000 || len(packs) > maxPacks+1) {
			t.Fatalf("save %d: %d bytes in %d packs", n, size, len(packs))
		}
	}
}

func TestOversizedSavesAreRefused(t *testing.T) {
	s := NewStore(t.TempDir())
	wantError(t, put(s, "a", Info{}, Records{"r": make([]byte, maxRecordSize+1)}), ErrTooLarge)
	wantError(t, put(s, "a", Info{Thumbnail: make([]byte, maxThumbnail+1)}, nil), ErrTooLarge)
}

func TestNamesWorkOrAreRefused(t *testing.T) {
	root := t.TempDir()
	s := NewStore(filepath.Join(root, "data"))
	good := []string{"my town", "町の一日", "Ville d'été", "мир 🙂", "CON", "nul.txt", "day 1: 14:30?", "a.", "a%2e", "..a", "locks", strings.Repeat("町", maxName)}
	for i, name := range good {
		must(t, put(s, name, Info{SavedAt: time.Unix(int64(1e9-i), 0)}, game(i)))
	}
	infos, err := s.List()
	must(t, err)
	for i, name := range good {
		if wantSound(t, s, name, game(i)); infos[i].Name != name {
			t.Errorf("%q is listed as %q", name, infos[i].Name)
		}
	}
	wantSound(t, s, "VILLE D'E\u0301TE\u0301", game(2))
	for _, name := range []string{"", " ", ".", "..", "../x", `..\x`, "/x", "a/b", " a", "a ", "a\x00", "a\n", "\x1b[2J", "\xff", strings.Repeat("a", maxName+1)} {
		wantError(t, put(s, name, Info{}, game(1)), ErrName)
		wantError(t, s.Delete(name), ErrName)
	}
	for path := range files(t, root) {
		if !strings.HasPrefix(path, "data/saves/") {
			t.Errorf("wrote %s", path)
		}
	}
}

func TestAcceptedNamesMakePortableFoldersThatListAsThemselves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		folder, err := folderFor(rapid.OneOf(rapid.String(), rapid.StringMatching(`[aA./\\:% ]{1,5}`)).Draw(t, "name"))
		if err != nil {
			return
		}
		if again, _ := folderFor(nameFor(folder, "")); again != folder || strings.ContainsAny(folder, `/\<>:"|?*.`) || strings.HasSuffix(folder, " ") {
			t.Fatalf("folder %q, then %q", folder, again)
		}
	})
}

func TestACopiedFolderIsASlotOfItsOwn(t *testing.T) {
	s := NewStore(t.TempDir())
	must(t, put(s, "a", Info{}, game(1)))
	must(t, os.CopyFS(filepath.Join(s.dir, "slot-a 2"), os.DirFS(filepath.Join(s.dir, "slot-a"))))
	if infos, _ := s.List(); len(infos) != 2 || infos[1].Name != "a 2" {
		t.Fatalf("List = %+v", infos)
	}
	wantSound(t, s, "a 2", game(1))
}

func BenchmarkSlot(b *testing.B) {
	s := NewStore(b.TempDir())
	records := Records{}
	for i := range 2000 {
		records[fmt.Sprint("memory/", i)] = bytes.Repeat(noise(i, 1000), 5)
	}
	must(b, put(s, "a", Info{}, records))
	n := 0
	for _, step := range []struct {
		name string
		do   func() error
	}{
		{"write", func() error { n++; records["state"] = noise(n, 100_000); return put(s, "a", Info{}, records) }},
		{"read", func() error { _, err := get(s, "a"); return err }},
		{"list", func() error { _, err := s.List(); return err }},
	} {
		b.Run(step.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(b, step.do())
			}
			b.ReportMetric(float64(folderSize(s.dir)), "disk-B")
		})
	}
}
