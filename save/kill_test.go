package save

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"
)

const saverVariable = "SAVE_TEST_SAVER"

// TestMain doubles as the child process that the kill tests kill.
func TestMain(m *testing.M) {
	if dir := os.Getenv(saverVariable); dir != "" {
		fmt.Fprintln(os.Stderr, saveUntilKilled(dir))
		os.Exit(2) // As a panic does; a killed process never has this status.
	}
	os.Exit(m.Run())
}

// saveUntilKilled prints the turn that it found and then each turn that it has saved.
func saveUntilKilled(dir string) error {
	slot, err := NewStore(dir).Open("a")
	if err != nil {
		return err
	}
	snap, err := slot.Read()
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	for n := turn(snap); ; n++ {
		fmt.Println(n)
		if err := slot.Write(Info{}, game(n+1)); err != nil {
			return err
		}
	}
}

func turn(snap Snapshot) int {
	n, _ := strconv.Atoi(string(snap.Records["turn"]))
	return n
}

// killSaver runs a saver, kills it when meanwhile returns, and gives the last turn that it acknowledged.
func killSaver(t *testing.T, dir string, meanwhile func()) int {
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env, cmd.Stderr = append(os.Environ(), saverVariable+"="+dir), os.Stderr
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	lines := bufio.NewScanner(out)
	if !lines.Scan() {
		t.Fatal("the saver did not start")
	}
	last := lines.Text()
	meanwhile()
	must(t, cmd.Process.Kill())
	for lines.Scan() {
		last = lines.Text()
	}
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() == 2 {
		t.Fatal("the saver failed before it was killed")
	}
	n, err := strconv.Atoi(last)
	must(t, err)
	return n
}

func TestTheLastAcknowledgedSaveSurvives100Kills(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(7, 7))
	s := NewStore(dir)
	// Kills spread over the length of about two saves, which is found by trial so as to suit any machine.
	window, last := 10*time.Millisecond, 0
	for kill := range 100 {
		acknowledged := killSaver(t, dir, func() { time.Sleep(time.Duration(random.Int64N(int64(window)))) })
		if acknowledged == last {
			window += window / 5
		} else {
			window -= window / 6
		}
		snap, err := get(s, "a")
		if acknowledged == 0 && errors.Is(err, ErrNotFound) {
			continue
		}
		must(t, err)
		if last = turn(snap); last < acknowledged || last > acknowledged+1 || !same(snap.Records, game(last)) || snap.Recovered != "" {
			t.Fatalf("kill %d: turn %d was acknowledged and %d loaded, saying %q", kill, acknowledged, last, snap.Recovered)
		}
	}
	must(t, put(s, "a", Info{}, game(last+1)))
	if size := folderSize(s.dir); last < 10 || size > 300_000 {
		t.Fatalf("%d saves got through, and left %d bytes", last, size)
	}
}

func TestASecondProcessIsRefused(t *testing.T) {
	dir := t.TempDir()
	s := NewStore(dir)
	killSaver(t, dir, func() {
		wantError(t, put(s, "a", Info{}, game(1)), ErrLocked)
		must(t, put(s, "b", Info{}, game(1)))
	})
	must(t, put(s, "a", Info{}, game(1)))
}
