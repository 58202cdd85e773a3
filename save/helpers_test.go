package save

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
)

// noise returns size bytes that depend only on seed and do not compress.
func noise(seed, size int) []byte {
	data := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{byte(seed), byte(seed >> 8), byte(seed >> 16)}).Read(data)
	return data
}

// game returns the records of a game's nth save: a settled map, a state that always changes and a growing journal.
func game(n int) Records {
	records := Records{"map": noise(0, 40_000), "state": noise(n, 3000), "turn": fmt.Append(nil, n), "empty": {}}
	for i := max(0, n-30); i < n; i++ {
		records[fmt.Sprint("journal/", i)] = noise(1<<20+i, 1000)
	}
	return records
}

func same(a, b Records) bool { return maps.EqualFunc(a, b, bytes.Equal) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

func put(s *Store, name string, info Info, records Records) error {
	slot, err := s.Open(name)
	if err != nil {
		return err
	}
	return errors.Join(slot.Write(info, records), slot.Close())
}

func get(s *Store, name string) (Snapshot, error) {
	slot, err := s.Open(name)
	if err != nil {
		return Snapshot{}, err
	}
	defer slot.Close()
	return slot.Read()
}

func wantSound(t testing.TB, s *Store, name string, want Records) {
	t.Helper()
	snap, err := get(s, name)
	must(t, err)
	if !same(snap.Records, want) || snap.Recovered != "" {
		t.Fatalf("%q: records match: %v, recovered: %q", name, same(snap.Records, want), snap.Recovered)
	}
}

// files reads everything under dir, by relative path.
func files(t testing.TB, dir string) Records {
	t.Helper()
	all := Records{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			all[path], err = os.ReadFile(filepath.Join(dir, path))
		}
		return err
	}))
	return all
}
