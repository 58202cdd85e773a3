package cli_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ville/agents/llm/llmtest"
	"ville/game/cli"
	"ville/game/internal/settings"
)

// invoke runs the program with no display and no model in the environment.
func invoke(t *testing.T, dataDir, input string, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	t.Setenv("DISPLAY", "")
	t.Setenv("OPENAI_BASE_URL", os.Getenv("TEST_BASE_URL"))
	t.Setenv("OPENAI_API_KEY", os.Getenv("TEST_API_KEY"))
	var out, errs bytes.Buffer
	status = cli.Main(append([]string{"--data-dir", dataDir}, args...), strings.NewReader(input), &out, &errs)
	return status, out.String(), errs.String()
}

func TestExitStatusesAndTheirMessages(t *testing.T) {
	for args, want := range map[string]struct {
		status int
		says   string
	}{
		"--help": {0, ""}, "--version": {0, ""}, "run --for 1m --scenario trio": {0, "100%"},
		"--wat": {2, "--wat"}, "run --for soon": {2, "soon"}, "console --pace slow": {2, "lockstep"}, "run --parallel 0": {2, "--parallel"},
		"run --parallel 5000": {2, "1024"}, "run --input-price=-1": {2, "--input-price"}, "run --timeout=-1s": {2, "--timeout"},
		"run --for 1m --scenario trio --pace live": {0, "100%"},
		"console --scenario nowhere":               {1, "nowhere"}, "saves delete nothing": {1, "nothing"},
	} {
		status, _, stderr := invoke(t, t.TempDir(), "", strings.Fields(args)...)
		if status != want.status || !strings.Contains(stderr, want.says) || strings.Contains(stderr, "goroutine") {
			t.Errorf("%s: status %d, %q", args, status, stderr)
		}
	}
}

func TestTheJSONConsoleGivesOneLineForEachCommandAndSavesNothing(t *testing.T) {
	dir := t.TempDir()
	input := "\uFEFFlook\r\nnonsense\n\nwhisper Klaus: " + strings.Repeat("x", 200_000) + "\nrun 10m"
	status, stdout, _ := invoke(t, dir, input, "console", "--json", "--scenario", "trio")
	var oks []bool
	for line := range strings.Lines(stdout) {
		var result struct{ OK bool }
		if err := json.Unmarshal([]byte(line), &result); err != nil {
			t.Fatal(err)
		}
		oks = append(oks, result.OK)
	}
	if entries, _ := os.ReadDir(dir); status != 0 || len(oks) != 4 || !oks[0] || oks[1] || oks[2] || !oks[3] || len(entries) > 0 {
		t.Errorf("status %d, results %v, files %v", status, oks, entries)
	}
}

func TestWithNoDisplayTheGameSaysWhyAndPlaysInText(t *testing.T) {
	dir := t.TempDir()
	status, stdout, stderr := invoke(t, dir, "goto Isabella\nsay Isabella: my cat is called Quince\nquit\n")
	if status != 0 || !strings.Contains(stderr, "no display") || !strings.Contains(stdout, "[builtin]") || !strings.Contains(stderr, "--slot autosave-1") {
		t.Fatalf("status %d, %q, %q", status, stdout, stderr)
	}
	if _, stdout, _ = invoke(t, dir, "memories Isabella\n", "--slot", "autosave-1"); !strings.Contains(stdout, "Quince") {
		t.Error("the game was not continued")
	}
}

func TestRunWritesItsEvents(t *testing.T) {
	file := filepath.Join(t.TempDir(), "events.jsonl")
	_, stdout, _ := invoke(t, t.TempDir(), "", "run", "--for", "2h", "--json", "--events", file)
	var summary struct{ Lines int }
	data, err := os.ReadFile(file)
	if err != nil || json.Unmarshal([]byte(stdout), &summary) != nil || summary.Lines == 0 || bytes.Count(data, []byte(`"kind":"line"`)) != summary.Lines {
		t.Errorf("the summary %s does not match the file (%v)", stdout, err)
	}
}

func TestFlagsBeatTheEnvironmentWhichBeatsSettings(t *testing.T) {
	dir := t.TempDir()
	saved, env, flag := llmtest.New(t, llmtest.Options{}), llmtest.New(t, llmtest.Options{}), llmtest.New(t, llmtest.Options{})
	s := settings.Default()
	s.BaseURL, s.Key = saved.URL, "saved-key"
	if err := s.Save(dir); err != nil {
		t.Fatal(err)
	}
	run := []string{"run", "--for", "1", "--scenario", "trio"}
	if invoke(t, dir, "", run...); len(saved.Requests()) > 0 {
		t.Fatal("a server was contacted though no model was named")
	}
	run = append(run, "--model", llmtest.Model)
	invoke(t, dir, "", run...)
	t.Setenv("TEST_BASE_URL", env.URL)
	invoke(t, dir, "", run...)
	t.Setenv("TEST_API_KEY", "env-key")
	invoke(t, dir, "", append(run, "--base-url", flag.URL)...)
	for server, key := range map[*llmtest.Server]string{saved: "saved-key", env: "", flag: "env-key"} {
		if requests := server.Requests(); len(requests) == 0 || requests[len(requests)-1].Key != key {
			t.Errorf("a server that should have seen the key %q got %d requests", key, len(requests))
		}
	}
}

func TestDoctorAndStrictFindARetiredModel(t *testing.T) {
	t.Setenv("TEST_API_KEY", "sk-very-secret")
	server := llmtest.New(t, llmtest.Options{Rule: func(r llmtest.Request) *llmtest.Reply {
		if r.Model == "retired" {
			return llmtest.Fail(http.StatusNotFound, "model_not_found", "no such model for sk-very-secret")
		}
		return nil
	}})
	for _, command := range []string{"doctor", "run --strict --for 1h --scenario trio"} {
		args := append(strings.Fields(command), "--base-url", server.URL, "--model")
		if status, stdout, stderr := invoke(t, t.TempDir(), "", append(args, llmtest.Model)...); status != 0 {
			t.Errorf("%s with a sound model: %s%s", command, stdout, stderr)
		}
		status, stdout, stderr := invoke(t, t.TempDir(), "", append(args, "retired")...)
		if said := stdout + stderr; status != 1 || !strings.Contains(said, "retired") || strings.Contains(said, "very-secret") {
			t.Errorf("%s: status %d, %s", command, status, said)
		}
	}
}
