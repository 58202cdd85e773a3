//go:build unix

package game_test

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"ville/game"
	"ville/game/internal/settings"
	"ville/game/internal/towns"
	"ville/game/runner"
	"ville/game/scenario"
	"ville/game/sim"
	"ville/save"
)

// timedResidents names the variable that has the test program play a town of
// that many residents, and print what its frames cost.
const timedResidents = "VILLE_TEST_TIMED_RESIDENTS"

// timed measures the processor time of each frame after the first few seconds.
// Wall time would mostly measure software OpenGL, on other threads.
type timed struct {
	ebiten.Game
	from           time.Time
	updates, draws []time.Duration
}

func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // it fails only for a clock that does not exist
	return time.Duration(now.Nano())
}

func (t *timed) measure(into *[]time.Duration, work func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	began := threadTime()
	if work(); time.Now().After(t.from) {
		*into = append(*into, threadTime()-began)
	}
}

func (t *timed) Update() (err error) {
	t.measure(&t.updates, func() { err = t.Game.Update() })
	return err
}

func (t *timed) Draw(screen *ebiten.Image) { t.measure(&t.draws, func() { t.Game.Draw(screen) }) }

func playTimed(residents string) {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	sc, err := scenario.Open(scenario.Source{})
	if n, _ := strconv.Atoi(residents); n != len(sc.Cast) {
		folder, _ := towns.Generate(n, 1)
		sc, err = folder.Open("generated")
	}
	dir := os.Args[len(os.Args)-1]
	options := runner.Options{Pace: runner.Live, Store: save.NewStore(dir)}
	frames := &timed{from: time.Now().Add(12 * time.Second)}
	if err == nil {
		err = game.PlayWrapped(ctx, game.Config{
			DataDir: dir, Settings: settings.Default(),
			Options: func(settings.Settings) runner.Options { return options },
			Begin:   func() (*runner.Runner, error) { return runner.New(sc, sim.Setup{Seed: 1}, options) },
		}, func(g ebiten.Game) ebiten.Game { frames.Game = g; return frames })
	}
	if err != nil {
		fmt.Println(err)
		return
	}
	slices.Sort(frames.updates)
	slices.Sort(frames.draws)
	fmt.Println(int64(frames.updates[len(frames.updates)*99/100]), int64(frames.draws[len(frames.draws)/2]))
}

// BenchmarkWindowFrames plays for a minute at four times normal speed, zoomed
// right out, with a quick save every ten seconds.
func BenchmarkWindowFrames(b *testing.B) {
	for _, residents := range []string{"25", "1000"} {
		b.Run(residents, func(b *testing.B) {
			d := newDesktop(b, "1280x720").with(b)
			d.program, d.env = os.Args[0], append(d.env, timedResidents+"="+residents)
			for b.Loop() {
				d.launch()
				d.await("The street")
				d.xdotool("key", "--delay", "300", "minus", "minus", "minus", "minus", "minus", "minus", "period")
				for range 6 {
					d.xdotool("sleep", "10", "key", "F5")
				}
				d.stop()
			}
			var update, draw float64
			if _, err := fmt.Sscan(d.output.String(), &update, &draw); err != nil {
				b.Fatal(d.output)
			}
			b.ReportMetric(update/1e6, "update-p99-ms")
			b.ReportMetric(draw/1e6, "draw-median-ms")
		})
	}
}

// BenchmarkWindowLaunch times the real program from its start to a living town,
// and then sees how much of a core it takes while paused.
func BenchmarkWindowLaunch(b *testing.B) {
	d := newDesktop(b, "1280x720").with(b)
	var launching, paused time.Duration
	for b.Loop() {
		began := time.Now()
		d.launch("--seed", "1")
		d.await("The street")
		launching += time.Since(began)
		d.xdotool("key", "space", "sleep", "10")
		before := processTime(b, d.game.Process.Pid)
		time.Sleep(5 * time.Second)
		paused += processTime(b, d.game.Process.Pid) - before
		d.stop()
	}
	b.ReportMetric(launching.Seconds()/float64(b.N), "launch-s")
	b.ReportMetric(100*paused.Seconds()/5/float64(b.N), "paused-%core")
}

func processTime(b *testing.B, pid int) time.Duration {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		b.Fatal(err)
	}
	fields := strings.Fields(string(stat))
	user, _ := strconv.Atoi(fields[13])
	system, _ := strconv.Atoi(fields[14])
	return time.Duration(user+system) * 10 * time.Millisecond
}
