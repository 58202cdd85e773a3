package runner_test

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"ville/agents/clock"
	"ville/agents/llm/llmtest"
	"ville/game/internal/playtest"
	"ville/game/internal/towns"
	"ville/game/runner"
	"ville/game/scenario"
	"ville/game/sim"
)

// townOf is the Ville for 25 residents, and otherwise a generated town.
func townOf(b *testing.B, residents int) *scenario.Scenario {
	b.Helper()
	if residents == 25 {
		return playtest.Scenario(b, "ville")
	}
	folder, err := towns.Generate(residents, 1)
	succeed(b, err)
	sc, err := folder.Open("generated")
	succeed(b, err)
	return sc
}

func headless(b *testing.B, sc *scenario.Scenario) *runner.Runner {
	b.Helper()
	r, err := runner.New(sc, sim.Setup{Seed: 1}, runner.Options{Strict: true})
	succeed(b, err)
	b.Cleanup(func() { succeed(b, r.Close()) })
	return r
}

func timeOf(b *testing.B, r *runner.Runner, span clock.Span) time.Duration {
	b.Helper()
	began := time.Now()
	succeed(b, r.Advance(b.Context(), r.World().Now.Add(span)))
	return time.Since(began)
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func BenchmarkDay(b *testing.B) {
	for _, residents := range []int{25, 250, 1000} {
		b.Run(fmt.Sprint(residents), func(b *testing.B) {
			sc := townOf(b, residents)
			for b.Loop() {
				timeOf(b, headless(b, sc), clock.Day)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e3/float64(b.N*residents), "ms/resident")
		})
	}
}

// BenchmarkMonth compares the same weekday, the second day and the thirtieth.
func BenchmarkMonth(b *testing.B) {
	var second, thirtieth time.Duration
	var heap, memories [2]float64
	for b.Loop() {
		r := headless(b, townOf(b, 25))
		measure := func(i, skip int) time.Duration {
			timeOf(b, r, clock.Span(skip)*clock.Day)
			heap[i], memories[i] = liveHeap(), 0
			for _, p := range r.World().People {
				memories[i] += float64(p.Memory.Len())
			}
			return timeOf(b, r, clock.Day)
		}
		second += measure(0, 1)
		thirtieth += measure(1, 27)
	}
	b.ReportMetric(second.Seconds()/float64(b.N), "s/day-2")
	b.ReportMetric(thirtieth.Seconds()/float64(b.N), "s/day-30")
	b.ReportMetric((heap[1]-heap[0])/(memories[1]-memories[0]), "heap-B/memory")
}

func BenchmarkReply(b *testing.B) {
	g := playtest.New(b, townOf(b, 25), sim.Setup{Seed: 1}, runner.Options{})
	g.Type("run 7d")
	g.Type("goto Isabella")
	lines := []string{"what's new?", "who is running for mayor?", "meet me at the park tomorrow at 9pm", "what do you think of Sam?"}
	for i := 0; b.Loop(); i++ {
		if g.Type("say Isabella: %s", lines[i%len(lines)]); i%len(lines) == 0 {
			b.StopTimer()
			g.Type("leave")
			g.Type("run 30m")
			g.Type("goto Isabella")
			b.StartTimer()
		}
	}
}

// BenchmarkLockstep compares 16 slots with one, against a mock that takes 200 ms
// a call. It times a stretch from noon, since the burst of first plans at the
// start of a game would flatter it.
func BenchmarkLockstep(b *testing.B) {
	for _, c := range []struct {
		residents int
		span      clock.Span
	}{{25, 2 * clock.Hour}, {250, 30 * clock.Minute}, {1000, 10 * clock.Minute}} {
		b.Run(fmt.Sprint(c.residents), func(b *testing.B) {
			sc := townOf(b, c.residents)
			var took [2]time.Duration
			for b.Loop() {
				for i, slots := range []int{1, 16} {
					r := headless(b, sc)
					timeOf(b, r, 4*clock.Hour)
					server := llmtest.New(b, llmtest.Options{Latency: 200 * time.Millisecond})
					succeed(b, r.SetModel(withModel(server, runner.Options{Parallel: slots})))
					took[i] += timeOf(b, r, c.span)
				}
			}
			b.ReportMetric(took[0].Seconds()/took[1].Seconds(), "times-as-fast")
		})
	}
}

// BenchmarkRounds bounds what any number of slots could gain in a day of
// lockstep. A round is one call's wait, which all thoughts in flight share.
func BenchmarkRounds(b *testing.B) {
	sc, calls, rounds := townOf(b, 25), 0, 0
	for b.Loop() {
		r, readyAt := headless(b, sc), map[sim.JobID]int{}
		w := r.World()
		send := func() {
			for _, job := range w.Jobs {
				readyAt[job.ID] = cmp.Or(readyAt[job.ID], rounds+1)
			}
		}
		for end := w.Now.Add(clock.Day); w.Now < end; r.Step() {
			send()
			for _, job := range w.Jobs {
				if job.Due <= w.Now {
					rounds = max(rounds, readyAt[job.ID])
				}
			}
			succeed(b, r.Settle(b.Context()))
			send()
		}
		calls += int(w.LastJob)
	}
	b.ReportMetric(float64(rounds)/float64(b.N), "rounds")
	b.ReportMetric(float64(calls)/float64(rounds), "times-as-fast-at-most")
}

// BenchmarkTick is the world's share of a frame at four times normal speed,
// with a save every thousand frames.
func BenchmarkTick(b *testing.B) {
	for _, residents := range []int{25, 1000} {
		b.Run(fmt.Sprint(residents), func(b *testing.B) {
			g := playtest.New(b, townOf(b, residents), sim.Setup{Seed: 1}, runner.Options{Pace: runner.Live})
			g.Type("until 13:00")
			var frames []time.Duration
			for b.Loop() {
				for i := range 2000 {
					began := time.Now()
					if g.Tick(time.Second/60, 4); i%1000 == 500 {
						g.Save("bench", nil)
					}
					frames = append(frames, time.Since(began))
					time.Sleep(4 * time.Millisecond)
				}
			}
			slices.Sort(frames)
			b.ReportMetric(frames[len(frames)*99/100].Seconds()*1e3, "p99-ms")
		})
	}
}
