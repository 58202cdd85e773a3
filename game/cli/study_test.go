package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ville/agents/llm/llmtest"
)

func TestAStudyWritesTheFieldsThatScriptsRead(t *testing.T) {
	out := filepath.Join(t.TempDir(), "results")
	status, stdout, stderr := invoke(t, t.TempDir(), "", "study", "--out", out, "--scenario", "trio", "--for", "1h", "--seed", "7", "--seeds", "2",
		"--off", "reflection,planning", "--recency-weight", "0.5")
	data, err := os.ReadFile(filepath.Join(out, "report.json"))
	if status != 0 || err != nil || !strings.Contains(stdout, "| Knew of the party at the end |") || !strings.Contains(stderr, "100%") {
		t.Fatalf("status %d, %v: %s%s", status, err, stdout, stderr)
	}
	var report struct {
		Runs     []map[string]any
		Settings struct {
			Off       map[string]bool
			Retrieval map[string]float64
		}
	}
	if err := json.Unmarshal(data, &report); err != nil || len(report.Runs) != 2 || report.Runs[1]["seed"] != 8.0 {
		t.Fatalf("%v: %v", err, report)
	}
	for _, field := range strings.Fields("residents knew density_start density_end accepted attended false_claims calls") {
		if report.Runs[0][field] == nil {
			t.Errorf("a run has no %s", field)
		}
	}
	if s := report.Settings; len(s.Off) != 2 || !s.Off["planning"] || s.Retrieval["recency"] != 0.5 || s.Retrieval["relevance"] != 1 {
		t.Errorf("the settings are %v", s)
	}
}

func TestAStudyRefusesWrongUsageBeforeItWritesAnything(t *testing.T) {
	out := filepath.Join(t.TempDir(), "results")
	for _, flags := range []string{"--seeds 0", "--for soon", "--off gravity", "--decay 2", "--recency-weight NaN", "--slot mine", "--pace live", "--parallel 0"} {
		args := append([]string{"study", "--out", out}, strings.Fields(flags)...)
		status, _, stderr := invoke(t, t.TempDir(), "", args...)
		if _, err := os.Stat(out); status != 2 || err == nil || !strings.Contains(stderr, args[3]) {
			t.Errorf("%s: status %d: %s", flags, status, stderr)
		}
	}
}

func TestAnEstimateContactsNoServer(t *testing.T) {
	server := llmtest.New(t, llmtest.Options{})
	status, stdout, stderr := invoke(t, t.TempDir(), "", "study", "--out", t.TempDir(), "--estimate",
		"--base-url", server.URL, "--model", llmtest.Model, "--input-price", "1", "--output-price", "2")
	if status != 0 || !strings.Contains(stdout, "costing about $") || len(server.Requests()) > 0 {
		t.Errorf("status %d after %d requests: %s%s", status, len(server.Requests()), stdout, stderr)
	}
}
