package savetest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ville/agents/clock"
	"ville/game/internal/replay"
	"ville/game/runner"
	"ville/game/sim"
	"ville/save"
)

func hash(t interface{ Fatal(...any) }, w *sim.World) string {
	h, err := w.Snapshot().Hash()
	if err != nil {
		t.Fatal(err)
	}
	return h
}

// recorded saves ten hours as "a", and gives the hash of each half hour.
func recorded(t *testing.T) (*save.Store, map[clock.Time]string) {
	store, past := save.NewStore(t.TempDir()), map[clock.Time]string{}
	g := trio(t, runner.Options{Store: store})
	for i := range 21 {
		r := g.Type("hash")
		past[r.Time] = r.Hash
		if i == 8 {
			g.Type("whisper Klaus: I love rowing")
			g.Tell("Isabella", "Hello!")
		}
		if i < 20 {
			g.Type("until %s", g.World().Now.Add(-g.World().Now.OfDay()%(30*clock.Minute)+30*clock.Minute))
		}
	}
	g.Type("save a")
	return store, past
}

func history(t *testing.T, store *save.Store) *runner.History {
	h, err := runner.ReadHistory(store, "a")
	must(t, err)
	return h
}

func TestSeekingGivesThePastAndAForkOfItVerifies(t *testing.T) {
	t.Parallel()
	store, past := recorded(t)
	h := history(t, store)
	for at, want := range past {
		cursor, err := h.Seek(t.Context(), at)
		if must(t, err); hash(t, cursor.World()) != want || cursor.Diverged() != nil {
			t.Errorf("%s is not as it was: %v", at, cursor.Diverged())
		}
	}
	if testing.Short() {
		return
	}
	rapid.Check(t, func(rt *rapid.T) {
		cursor, err := h.Seek(t.Context(), h.Start().Add(clock.Span(rapid.Int64Range(0, int64(5*clock.Hour)).Draw(rt, "at"))))
		must(t, err)
		for range rapid.IntRange(0, 20).Draw(rt, "moves") {
			cursor.Next()
		}
		fork, want := cursor.Fork(), hash(rt, cursor.World())
		cursor.Next()
		if got, err := fork.Verify(t.Context()); got != want {
			rt.Fatalf("the fork replays to %s, not %s: %v", got, want, err)
		}
	})
}

// Each edit makes the record differ from what today's rules give between 11:00
// and 14:00, as another release's would.
func TestAStretchThatDoesNotReplayShowsOnlyItsCheckpoints(t *testing.T) {
	slow(t)
	for name, change := range map[string]func(save.Records){
		"other words": replace(t, "journal", "love rowing", "love sailing"),
		// No event differs here: only the closing checkpoint gives it away.
		"other stamps": func(records save.Records) {
			var journal []runner.Entry
			must(t, json.Unmarshal(records["journal/0"], &journal))
			for i, e := range journal {
				if e.Job != 0 && e.At.Clock() > "12:30" && e.At.Clock() < "14:00" {
					must(t, json.Unmarshal([]byte(`{"by":"covered"}`), &journal[i].Stamp))
				}
			}
			records["journal/0"], _ = json.Marshal(journal)
		},
	} {
		store, past := recorded(t)
		edit(t, store, "a", change)
		h := history(t, store)
		for at := range past {
			cursor, err := h.Seek(t.Context(), at)
			must(t, err)
			w, spoilt := cursor.World(), at.Clock() > "11:00" && at.Clock() <= "14:00"
			if hash(t, w) != past[w.Now] || (cursor.Diverged() != nil) != spoilt || !spoilt && w.Now != at {
				t.Errorf("%s: a seek to %s shows %s: %v", name, at, w.Now, cursor.Diverged())
			}
		}
		p, err := replay.Open(t.Context(), h, h.Start())
		must(t, err)
		for watch(t, p, 50); !p.Ended(); watch(t, p, 50) {
			if now := p.World().Now.Clock(); now > "11:00" && now < "14:00" {
				t.Fatalf("%s: %s was shown", name, now)
			}
		}
		p.Close()
	}
}

// watch plays a frame, and more if that is what it takes to end a seek.
func watch(t *testing.T, p *replay.Player, speed float64) {
	for p.Tick(time.Second/4, speed); p.Seeking(); p.Tick(0, 0) {
		time.Sleep(time.Millisecond)
	}
	time.Sleep(100 * time.Microsecond)
	must(t, p.Err())
}

func TestAPlayerScrubsPlaysAtItsSpeedAndLingersOnThePlayersWords(t *testing.T) {
	t.Parallel()
	store, past := recorded(t)
	h := history(t, store)
	p, err := replay.Open(t.Context(), h, h.Start())
	must(t, err)
	defer p.Close()
	noon := h.Start().Add(4 * clock.Hour)
	for _, at := range []clock.Time{h.End() + 1000, 0, noon} {
		p.Seek(at)
	}
	if watch(t, p, 0); p.Time() != noon || hash(t, p.World()) != past[noon] {
		t.Fatalf("a drag that ends at noon shows %s", p.World().Now)
	}
	shown := 0 // frames of a quarter of a second
	for p.World().Now < noon.Add(clock.Hour) {
		if watch(t, p, 1); p.World().Player().Speech == "Hello!" && p.World().Player().Talk != 0 {
			shown++
		}
	}
	before := p.World().Now
	if watch(t, p, 1); shown < 8 || p.World().Now != before.Add(clock.Step) {
		t.Errorf("the player's line was up for %d frames, and a frame took %d s", shown, p.World().Now.Sub(before))
	}
	for !p.Ended() {
		watch(t, p, 200)
	}
	if moments := p.Moments(); hash(t, p.World()) != past[h.End()] || len(moments) < 2 {
		t.Errorf("it ends at %s, with the moments %v", p.World().Now, moments)
	}
}

func TestAResidentWhoJoinsLaterReplaysWithoutTheirFile(t *testing.T) {
	slow(t)
	g, file := trio(t, runner.Options{}), filepath.Join(t.TempDir(), "noor.toml")
	must(t, os.WriteFile(file, []byte(`name = "Noor Haddad"
age = 31
occupation = "painter"
home = "Dorm for Oak Hill College: Ayesha Khan's room"
about = "Noor paints shop signs."
memories = ["I own a blue bicycle."]
`), 0o600))
	g.Type("until 12:00")
	g.Type("cast %s", file)
	must(t, os.Remove(file))
	for _, line := range []string{"until 16:00", "save", "load quick"} {
		g.Type("%s", line)
	}
	h := g.History()
	_, err := h.Verify(t.Context())
	must(t, err)
	for hours, want := range map[clock.Span]bool{3: false, 5: true, 7: true} {
		cursor, err := h.Seek(t.Context(), h.Start().Add(hours*clock.Hour))
		if must(t, err); cursor.Diverged() != nil || (cursor.World().Person("Noor Haddad") != nil) != want {
			t.Errorf("after %d hours, her being there should be %v: %v", hours, want, cursor.Diverged())
		}
	}
}
