package save

import (
	"bytes"
	"os"
	"slices"
	"testing"
)

func TestNotesSurviveUpToTheFirstThatIsCutOrFlipped(t *testing.T) {
	s := NewStore(t.TempDir())
	slot, err := s.Open("a")
	must(t, err)
	want := [][]byte{[]byte("first"), []byte("second")}
	for _, note := range want {
		must(t, slot.AddNote(note))
	}
	path := s.notes(slot.folder)
	whole, err := os.ReadFile(path)
	must(t, err)
	for i := range whole {
		flipped := slices.Clone(whole)
		flipped[i] ^= 0x80
		for _, damaged := range [][]byte{whole[:i], flipped} {
			must(t, os.WriteFile(path, damaged, 0o600))
			if got := slot.Notes(); !slices.EqualFunc(got, want[:min(1, i/(noteHeader+len(want[0])))], bytes.Equal) {
				t.Fatalf("damage at byte %d left %q", i, got)
			}
		}
	}
	must(t, slot.SetNotes(want))
	if got := slot.Notes(); !slices.EqualFunc(got, want, bytes.Equal) {
		t.Fatalf("got %q", got)
	}
	must(t, slot.Write(Info{}, game(1)))
	must(t, slot.Close())
	must(t, s.Delete("a"))
	_, err = os.Stat(path)
	wantError(t, err, os.ErrNotExist)
}
