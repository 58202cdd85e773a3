package runner_test

import (
	"testing"
	"time"

	"ville/agents/clock"
	"ville/game/runner"
	"ville/game/scenario"
	"ville/game/sim"
	"ville/save"
)

// lived saves the 25 residents as "town" at the end of each of some days.
func lived(tb testing.TB, days int) (*runner.Runner, *save.Store) {
	tb.Helper()
	sc, err := scenario.Open(scenario.Source{})
	succeed(tb, err)
	store := save.NewStore(tb.TempDir())
	r, err := runner.New(sc, sim.Setup{Seed: 1}, runner.Options{Store: store})
	succeed(tb, err)
	tb.Cleanup(func() { succeed(tb, r.Close()) })
	for range days {
		succeed(tb, r.Advance(tb.Context(), r.World().Now.Add(clock.Day)))
		succeed(tb, r.Save("town", nil).Wait(tb.Context()))
	}
	return r, store
}

func succeed(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func megabytes(tb testing.TB, store *save.Store) float64 {
	tb.Helper()
	infos, err := store.List()
	succeed(tb, err)
	return float64(infos[0].Size) / 1e6
}

func TestADayOf25ResidentsTakesUnder5MBHoweverOftenItIsSaved(t *testing.T) {
	if testing.Short() {
		t.Skip("runs a day of the whole town")
	}
	r, store := lived(t, 0)
	for range 12 {
		succeed(t, r.Advance(t.Context(), r.World().Now.Add(2*clock.Hour)))
		succeed(t, r.Save("town", nil).Wait(t.Context()))
		if size := megabytes(t, store); size >= 5 {
			t.Fatalf("the slot takes %.1f MB at %s", size, r.World().Now)
		}
	}
}

// BenchmarkWeek measures a built-in game of 25 residents after seven days.
func BenchmarkWeek(b *testing.B) {
	r, store := lived(b, 7)
	b.Run("save", func(b *testing.B) {
		var frame time.Duration // what it costs the goroutine that asks for it
		for b.Loop() {
			r.Step()
			succeed(b, r.Settle(b.Context()))
			began := time.Now()
			task := r.Save("town", nil)
			frame += time.Since(began)
			succeed(b, task.Wait(b.Context()))
		}
		b.ReportMetric(float64(frame.Microseconds())/float64(b.N), "frame-µs/op")
		b.ReportMetric(megabytes(b, store), "MB")
	})
	b.Run("load", func(b *testing.B) {
		for b.Loop() {
			loaded, err := runner.Open("town", runner.Options{Store: store})
			succeed(b, err)
			succeed(b, loaded.Close())
		}
	})
	b.Run("seek", func(b *testing.B) { // the worst: the end of a busy stretch of the last day, not yet checked
		for b.Loop() {
			h := r.History()
			cursor, err := h.Seek(b.Context(), h.Start().Add(6*clock.Day+12*clock.Hour))
			succeed(b, err)
			if cursor.Diverged() != nil {
				b.Fatal(cursor.Diverged())
			}
		}
	})
}
