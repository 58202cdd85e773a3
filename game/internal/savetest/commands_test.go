package savetest

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"ville/agents/llm/llmtest"
	"ville/game/internal/replay"
	"ville/save"
)

func TestAForkIsThePastAndLeavesTheOriginalAlone(t *testing.T) {
	slow(t)
	v := newVille(t)
	then := v.play("a", "until 12:00", "hash").Hash
	end := v.play("a", "whisper Klaus: The pond is haunted.", "until 2023-02-14T18:00:00", "hash").Hash
	original := v.slotA()

	v.run("saves", "fork", "a", "b", "--at", "12:00")
	v.run("saves", "fork", "a", "copy")
	for slot, want := range map[string]string{"a": end, "b": then, "copy": end} {
		if got := v.result("replay", slot, "--verify").Hash; got != want {
			t.Errorf("%s replays to %s, not %s", slot, got, want)
		}
	}
	v.refuses("already exists", "saves", "fork", "b", "a")
	v.refuses("outside the game", "saves", "fork", "a", "c", "--at", "2023-03-01")
	v.refuses("no such save", "saves", "compare", "a", "c")
	if o := v.try("saves", "fork", "a", "c", "--at", "teatime"); o.status != 2 {
		t.Errorf("a time that is none gives status %d", o.status)
	}

	v.play("b", "until 2023-02-14T18:00:00")
	v.run("replay", "b", "--verify")
	var c replay.Comparison
	must(t, json.Unmarshal([]byte(v.run("saves", "compare", "a", "b", "--json")), &c))
	i := slices.IndexFunc(c.Beliefs, func(k replay.Knowledge) bool { return strings.Contains(k.What, "haunted") })
	if c.Parted.Clock() != "12:00" || i < 0 || !slices.Contains(c.Beliefs[i].OnlyA, "Klaus Mueller") || len(c.Beliefs[i].OnlyB) > 0 {
		t.Errorf("the comparison is %+v", c)
	}
	if text := v.run("saves", "compare", "a", "copy"); strings.Count(text, "No difference.") != 2 {
		t.Errorf("a copy compares as:\n%s", text)
	}
	if o := v.try("replay", "a"); o.status != 0 || !strings.Contains(o.stdout, "12:00  Klaus Mueller's inner voice says: “The pond is haunted.”") ||
		runtime.GOOS == "linux" && !strings.Contains(o.stderr, "DISPLAY") {
		t.Errorf("with no display, a replay gives %+v", o)
	}
	if !maps.Equal(original, v.slotA()) {
		t.Error("the original has changed")
	}
}

func TestASaveOpensAfterItsScenarioIsGone(t *testing.T) {
	slow(t)
	v, folder := newVille(t), filepath.Join(t.TempDir(), "town")
	must(t, os.MkdirAll(folder, 0o700))
	must(t, os.WriteFile(filepath.Join(folder, "scenario.toml"), []byte(`version = 1
title = "Two"
start = "2023-03-01 09:00"
base = "ville"
cast = ["Tom Moreno", "Jane Moreno"]
`), 0o600))
	s := v.console("--scenario", folder, "--slot", "a")
	want := s.do("run 1h", "hash").Hash
	s.end()
	must(t, os.RemoveAll(folder))

	file, elsewhere := filepath.Join(t.TempDir(), "a.ville"), newVille(t)
	v.run("saves", "export", "a", file)
	elsewhere.run("saves", "import", file, "b")
	if got := elsewhere.result("replay", "b", "--verify").Hash; got != want {
		t.Errorf("the import replays to %s, not %s", got, want)
	}
	if people := v.play("a", "run 1h", "where").People; len(people) != 2 {
		t.Errorf("the town has %v", people)
	}
}

func TestNeitherTheKeyNorTheServerIsInASave(t *testing.T) {
	slow(t)
	const key = "sk-not-for-saves-0123456789"
	// Some servers quote the key in a refusal, and a fallback's reason is saved.
	server := llmtest.New(t, llmtest.Options{Rule: func(r llmtest.Request) *llmtest.Reply {
		if r.N%4 == 0 {
			return llmtest.Fail(400, "bad_request", "The key "+key+" may not do that")
		}
		return nil
	}})
	v := newVille(t)
	v.env = []string{"OPENAI_API_KEY=" + key}
	r := v.result("run", "--for", "2h", "--scenario", "trio", "--slot", "a", "--base-url", server.URL, "--model", llmtest.Model)
	if r.Fallbacks == 0 || server.Requests()[0].Key != key {
		t.Fatalf("the key was not used, or nothing failed: %+v", r)
	}
	all := readTree(t, v.dir)
	edit(t, save.NewStore(v.dir), "a", func(records save.Records) {
		for name, data := range records {
			all[name] = string(data)
		}
	})
	for name, data := range all {
		if strings.Contains(data, key) {
			t.Errorf("%s holds the key", name)
		}
	}
	calls := len(server.Requests())
	v.run("replay", "a", "--verify")
	if v.play("a", "run 1h"); len(server.Requests()) != calls {
		t.Error("the save called the server that it was played with")
	}
}

// edit rewrites a slot's records, with sound checksums.
func edit(t testing.TB, store *save.Store, name string, change func(save.Records)) {
	t.Helper()
	slot, err := store.Open(name)
	must(t, err)
	snapshot, err := slot.Read()
	must(t, err)
	change(snapshot.Records)
	must(t, errors.Join(slot.Write(snapshot.Info, snapshot.Records), slot.Close()))
}

// replace changes the first old in the records whose names have a prefix.
func replace(t testing.TB, prefix, old, with string) func(save.Records) {
	return func(records save.Records) {
		t.Helper()
		for _, name := range slices.Sorted(maps.Keys(records)) {
			if text := string(records[name]); strings.HasPrefix(name, prefix) && strings.Contains(text, old) {
				records[name] = []byte(strings.Replace(text, old, with, 1))
				return
			}
		}
		t.Fatalf("no record %s holds %s", prefix, old)
	}
}

func TestANewerFormatIsRefusedAndLeftAlone(t *testing.T) {
	slow(t)
	v := newVille(t)
	v.play("a", "run 10m")
	edit(t, save.NewStore(v.dir), "a", replace(t, "game", `"version":1`, `"version":2`))
	before := v.slotA()
	for _, args := range [][]string{{"console", "--slot", "a"}, {"replay", "a", "--verify"}, {"saves", "fork", "a", "b"}} {
		v.refuses("newer version", args...)
	}
	if !maps.Equal(before, v.slotA()) {
		t.Error("the slot has changed")
	}
}

func TestVerifyFailsAtTheFirstDifference(t *testing.T) {
	slow(t)
	v := newVille(t)
	v.play("a", "until 12:00", "whisper Klaus: I love rowing", "until 19:00")
	edit(t, save.NewStore(v.dir), "a", replace(t, "journal", "love rowing", "love sailing"))
	v.refuses("leaves the recorded game at 2023-02-13T12:00:00", "replay", "a", "--verify")
	v.refuses("use --at 2023-02-13T14:00:00", "saves", "fork", "a", "b", "--at", "13:00")
	v.run("saves", "fork", "a", "b", "--at", "14:00")
	if memories := fmt.Sprint(v.play("b", "run 1h", "memories Klaus").Memories); !strings.Contains(memories, "rowing") || strings.Contains(memories, "sailing") {
		t.Errorf("the fork is not the past: %s", memories)
	}
}

func TestAnInterruptedRunPaysForNoAnswerTwice(t *testing.T) {
	if slow(t); runtime.GOOS == "windows" {
		t.Skip("signals cannot be sent there")
	}
	run := func(s *llmtest.Server) []string {
		return []string{"run", "--for", "8h", "--scenario", "trio", "--slot", "a", "--base-url", s.URL, "--model", llmtest.Model, "--parallel", "1"}
	}
	steady := llmtest.New(t, llmtest.Options{})
	want := newVille(t).result(run(steady)...).Hash
	calls := len(steady.Requests())

	for _, signal := range []os.Signal{os.Interrupt, os.Kill} {
		v, stopped, halfway := newVille(t), make(chan struct{}), make(chan struct{})
		server := llmtest.New(t, llmtest.Options{Rule: func(r llmtest.Request) *llmtest.Reply {
			if r.N == calls/2 {
				close(halfway)
				<-stopped
			}
			return nil
		}})
		cmd := v.command(run(server)...)
		must(t, cmd.Start())
		<-halfway
		must(t, cmd.Process.Signal(signal))
		_ = cmd.Wait()
		close(stopped)
		r := v.result(run(server)...)
		// The call that was under way is made again, as may be one whose job is dropped before it is sent.
		if paid := len(server.Requests()); r.Hash != want || paid > calls+2 {
			t.Errorf("%v: %d calls and the hash %s; uninterrupted, %d and %s", signal, paid, r.Hash, calls, want)
		}
	}
}
