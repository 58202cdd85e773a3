//go:build unix

package game_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"ville/game"
	"ville/game/internal/crash"
	"ville/game/internal/settings"
	"ville/game/runner"
	"ville/game/scenario"
	"ville/game/sim"
	"ville/save"
)

// crashFolder names the variable that has the test program open a window, which needs the main goroutine.
const crashFolder = "VILLE_TEST_CRASH_FOLDER"

func TestMain(m *testing.M) {
	if dir := os.Getenv(crashFolder); dir != "" {
		playUntilCrash(dir)
		return
	}
	if residents := os.Getenv(timedResidents); residents != "" {
		playTimed(residents)
		return
	}
	m.Run()
}

// fuse is a context that panics inside a frame, a few frames after it is lit.
type fuse struct {
	context.Context
	lit    atomic.Bool
	frames int
}

func (f *fuse) Err() error {
	if f.lit.Load() {
		if f.frames++; f.frames > 10 {
			panic("a made-up fault")
		}
	}
	return nil
}

func playUntilCrash(dir string) {
	f := &fuse{Context: context.Background()}
	options := runner.Options{Pace: runner.Live, Store: save.NewStore(dir), Slot: "mine"}
	err := game.Play(f, game.Config{
		DataDir: dir, Settings: settings.Default(),
		Options: func(settings.Settings) runner.Options { return options },
		Begin: func() (*runner.Runner, error) {
			defer f.lit.Store(true)
			sc, err := scenario.Open(scenario.Source{Scenario: "trio"})
			if err != nil {
				return nil, err
			}
			return runner.New(sc, sim.Setup{Seed: 1}, options)
		},
	})
	fmt.Println(err)
	if e, ok := errors.AsType[*crash.Error](err); ok {
		fmt.Printf("saved as %s\n%s", e.Slot, e.Stack)
	}
}

func TestACrashInTheWindowKeepsItsStackAndSparesThePlayersSlot(t *testing.T) {
	if _, err := exec.LookPath("xvfb-run"); err != nil {
		t.Skip("this needs xvfb-run")
	}
	dir := t.TempDir()
	window := exec.Command("xvfb-run", "--auto-servernum", os.Args[0])
	window.Env = append(os.Environ(), crashFolder+"="+dir)
	output, err := window.CombinedOutput()
	if err != nil || !bytes.Contains(output, []byte("saved as emergency-1")) || !bytes.Contains(output, []byte("(*fuse).Err")) {
		t.Fatalf("%v\n%s", err, output)
	}
	store := save.NewStore(dir)
	if store.Exists("mine") {
		t.Error("the crashed game was written to the player's slot")
	}
	r, err := runner.Open("emergency-1", runner.Options{Store: store})
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	if name := r.World().Scenario.Name; !strings.EqualFold(name, "trio") {
		t.Errorf("the emergency save holds %q", name)
	}
}
