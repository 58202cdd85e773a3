package cli_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ville/game/cli"
)

// faultyOutput stands in for a bug that strikes in the middle of a game.
type faultyOutput struct{}

func (faultyOutput) Write([]byte) (int, error) { panic("a made-up fault") }

func crashIn(t *testing.T, dataDir string, args ...string) (stderr string) {
	t.Helper()
	var errs bytes.Buffer
	args = append([]string{"console", "--data-dir", dataDir}, args...)
	if status := cli.Main(args, strings.NewReader("run 10m\n"), faultyOutput{}, &errs); status != 1 || strings.Contains(errs.String(), "goroutine") {
		t.Fatalf("status %d, %q", status, &errs)
	}
	return errs.String()
}

func TestACrashIsReportedAndSavedWithoutReplacingAnySave(t *testing.T) {
	dir := t.TempDir()
	state := func(slot string) string {
		copied := t.TempDir() // a crashed game keeps its slot locked until the process ends
		if err := os.CopyFS(copied, os.DirFS(dir)); err != nil {
			t.Fatal(err)
		}
		_, stdout, _ := invoke(t, copied, "hash\n", "console", "--slot", slot, "--json")
		return stdout
	}
	invoke(t, dir, "", "console", "--scenario", "trio", "--slot", "mine")
	slot := "mine"
	for i, rescued := range []string{"emergency-1", "emergency-2"} {
		before := state(slot)
		if stderr := crashIn(t, dir, "--slot", slot); !strings.Contains(stderr, "--slot "+rescued) {
			t.Fatal(stderr)
		}
		if after, saved := state(slot), state(rescued); after != before || !strings.Contains(saved, fmt.Sprintf("T08:%d0", i+1)) {
			t.Errorf("%s was %s and is %s; %s is %s", slot, before, after, rescued, saved)
		}
		slot = rescued
	}
	reports, _ := filepath.Glob(filepath.Join(dir, "crash-*.txt"))
	if len(reports) != 2 {
		t.Fatalf("two crashes left %v", reports)
	}
	if report, _ := os.ReadFile(reports[0]); !bytes.Contains(report, []byte("a made-up fault")) || !bytes.Contains(report, []byte("faultyOutput.Write")) {
		t.Errorf("the report does not say what failed and where:\n%s", report)
	}
}

func TestACrashThatCannotBeSavedSaysSo(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "saves"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if stderr := crashIn(t, dir, "--scenario", "trio"); !strings.Contains(stderr, "could not be saved") || !strings.Contains(stderr, "a report is in") {
		t.Error(stderr)
	}
}
