package reference_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"ville/game/internal/reference"
)

const (
	talk      = `[["Ann Lee", "Hello."], ["Bo Reed", "Hello!"]]`
	movements = `{
		"0": {"Ann Lee": {"movement": [1, 1], "description": "sleeping @ World:hut:main room:bed", "chat": null},
		      "Bo Reed": {"movement": [5, 1], "description": "sleeping @ World:barn:<random>"}},
		"1": {},
		"10": {"Ann Lee": {"movement": [2, 1], "description": "chatting @ <persona> Bo Reed", "chat": ` + talk + `}},
		"11": {"Bo Reed": {"movement": [4, 1], "description": "chatting @ <persona> Ann Lee", "chat": ` + talk + `}},
		"20": {"Ann Lee": {"movement": [2, 1], "description": "waiting @ <waiting> 2 1"}, "Bo Reed": {"movement": [4, 1], "description": "idle"}},
		"29": {}}`
)

func recorded(data []byte) (*reference.Recording, error) {
	return reference.ReadRecording(reference.Folder{FS: fstest.MapFS{
		"master_movement.json": {Data: data},
		"meta.json": {Data: []byte(`{"start_date": "February 13, 2023", "curr_time": "February 13, 2023, 00:05:00",
			"sec_per_step": 10, "persona_names": ["Ann Lee", "Bo Reed"]}`)},
	}})
}

func TestARecordingHoldsEachStateUntilItChanges(t *testing.T) {
	r, err := recorded([]byte(movements))
	if err != nil {
		t.Fatal(err)
	}
	ann, bo := r.Tracks[0], r.Tracks[1]
	if f := ann.At(9); f.At != image.Pt(1, 1) || f.Place != "hut: main room: bed" || ann.At(10).Place != "" || bo.At(0).Place != "barn" {
		t.Errorf("got %+v", r.Tracks)
	}
	if r.Steps != 30 || r.Waking() != 10 || r.Time(12).Clock() != "00:02" || len(r.Talks) != 1 {
		t.Fatalf("got %+v", r)
	}
	for step, want := range map[float64]string{9.9: "", 10: "Ann Lee", 14.9: "Ann Lee", 15.1: "Bo Reed", 20: ""} {
		if line, _, _ := r.Talks[0].LineAt(step); line.Speaker != want {
			t.Errorf("at step %v, %q speaks", step, line.Speaker)
		}
	}
	var told string
	for _, h := range r.Happenings(10) {
		told += fmt.Sprintf("%.1s:%s%s ", h.Name, h.Doing, h.Said)
	}
	if told != "A:chatting A:Hello. B:Hello! B:chatting A:waiting B:idle " {
		t.Error(told)
	}
}

func TestTheAuthorsRecordedDayIsReadWhole(t *testing.T) {
	shared := os.Getenv("VILLE_SHARED")
	if shared == "" {
		t.Skip("set VILLE_SHARED to the folder that holds reference/")
	}
	dir := filepath.Join(shared, "reference", "compressed_storage", "July1_the_ville_isabella_maria_klaus-step-3-20")
	r, err := reference.ReadRecording(reference.Folder{FS: os.DirFS(dir)})
	if err != nil {
		t.Fatal(err)
	}
	if r.Steps != 8655 || len(r.Tracks) != 3 || len(r.Talks) != 8 {
		t.Errorf("%d steps, %d agents, %d talks", r.Steps, len(r.Tracks), len(r.Talks))
	}
}

func TestAssetsAreFoundInsideACheckout(t *testing.T) {
	server := t.TempDir()
	want := filepath.Join(server, "static_dirs", "assets", "maze")
	if err := os.MkdirAll(filepath.Join(want, "matrix"), 0o755); err != nil {
		t.Fatal(err)
	}
	for maze, want := range map[string]string{"maze": want, "other": "", "../assets/maze": ""} {
		if got, _ := reference.FindAssets(filepath.Join(server, "storage", "run"), maze); got != want {
			t.Errorf("%s: got %q", maze, got)
		}
	}
}

func FuzzReadRecording(f *testing.F) {
	f.Add([]byte(movements))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := recorded(data)
		if err != nil {
			return
		}
		r.Happenings(r.Waking())
		for _, talk := range r.Talks {
			if _, _, ok := talk.LineAt(float64(talk.From)); !ok || talk.To > r.Steps {
				t.Errorf("%+v cannot be shown in %d steps", talk, r.Steps)
			}
		}
	})
}
