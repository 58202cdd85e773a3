package study

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"

	"ville/agents/clock"
	"ville/agents/llm"
	"ville/agents/llm/llmtest"
	"ville/agents/stamp"
)

func withModel(t *testing.T, config *Config, rule func(llmtest.Request) *llmtest.Reply) *llmtest.Server {
	t.Helper()
	server := llmtest.New(t, llmtest.Options{Rule: rule})
	config.Options.Model, config.Options.Strict = llm.Config{BaseURL: server.URL, Model: llmtest.Model}, false
	return server
}

// sayEverything gives the study a model that has one answer for every interview.
func sayEverything(t *testing.T, config *Config, text string) {
	t.Helper()
	answer, _ := json.Marshal(map[string]string{"say": text, "memory": "none"})
	withModel(t, config, func(r llmtest.Request) *llmtest.Reply {
		if strings.Contains(r.Prompt, "interviewing you") {
			return llmtest.Say(string(answer))
		}
		return nil
	})
}

func TestAModelThatClaimsToKnowEveryoneIsCaught(t *testing.T) {
	config := newConfig(t, "ville", clock.Step)
	config.Pairs = 20
	honest := finish(t, config).Runs[0]
	config.Dir = t.TempDir()
	sayEverything(t, &config, "Oh, of course I do! We go back years.")
	run := finish(t, config).Runs[0]
	if run.Claimed != 40 || run.Invented != 40-honest.Claimed || run.Invented < 20 || run.FalseClaims < 2*(run.Invented+25+24) || honest.FalseClaims != 0 {
		t.Errorf("%d claimed, %d invented, %d false; an honest mind claimed %d", run.Claimed, run.Invented, run.FalseClaims, honest.Claimed)
	}
	if run.DensityEnd != honest.DensityEnd || run.Knew["party"] != 1 {
		t.Errorf("boasting moved the density from %v to %v, or the party's count to %d", honest.DensityEnd, run.DensityEnd, run.Knew["party"])
	}
}

func TestTheCapOnCallsHoldsAcrossSeedsAndSittings(t *testing.T) {
	config := newConfig(t, "trio", clock.Hour)
	server := withModel(t, &config, nil)
	config.Seeds, config.Options.Parallel = 2, 2
	for _, limit := range []int{50, 50, 120} {
		config.Options.Model.MaxCalls = limit
		if _, err := attempt(t.Context(), config); !errors.Is(err, llm.ErrCap) || len(server.Requests()) > limit || len(server.Requests()) < limit-6 {
			t.Fatalf("%d requests under a cap of %d: %v", len(server.Requests()), limit, err)
		}
	}
	config.Options.Model.MaxCalls = 0
	calls, answers := 0, 0
	for _, run := range finish(t, config).Runs {
		if calls, answers = calls+run.Calls, answers+run.Stamps[stamp.Model]; len(run.Stamps) != 1 {
			t.Errorf("seed %d has answers that are not the model's: %v", run.Seed, run.Stamps)
		}
	}
	// A call that a stop cuts short is counted, and may never have arrived.
	if sent := len(server.Requests()); calls < sent || calls > sent+6 || sent > answers+20 {
		t.Errorf("%d calls reported and %d received, for %d answers", calls, sent, answers)
	}
}

func TestTheCapOnSpendingHoldsAcrossSeeds(t *testing.T) {
	config := newConfig(t, "trio", clock.Hour)
	sent := 0
	withModel(t, &config, func(r llmtest.Request) *llmtest.Reply { sent += len(r.Prompt) / llmtest.BytesPerToken; return nil })
	m := &config.Options.Model
	config.Seeds, m.InputPrice, m.OutputPrice, m.MaxSpend = 4, 10, 0.01, 0.3
	for range 2 {
		_, err := attempt(t.Context(), config)
		if !errors.Is(err, llm.ErrCap) || !strings.Contains(err.Error(), "--max-spend") {
			t.Fatal(err)
		}
	}
	if spent := float64(sent) * m.InputPrice / 1e6; spent > m.MaxSpend || spent < m.MaxSpend/3 {
		t.Errorf("spent $%v of $%v", spent, m.MaxSpend)
	}
}

func TestTheEstimateComesFirstAndIsNearTheMark(t *testing.T) {
	config := newConfig(t, "ville", 4*clock.Hour)
	config.Pairs = 1
	server := withModel(t, &config, nil)
	s, err := Open(config)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	estimate := s.Estimate()
	if len(server.Requests()) > 0 || s.Progress().Done != 0 {
		t.Fatal("the study began before it was run")
	}
	if _, err := s.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	const cutShort = 4 // calls in flight when the game closes are counted, and may never arrive
	p := s.Progress()
	t.Logf("estimated %d calls and made %d", estimate.Calls, p.Calls)
	if calls := len(server.Requests()); p.Calls < calls || p.Calls > calls+cutShort || p.Done != 1 || 2*estimate.Calls > 3*calls || 2*calls > 3*estimate.Calls {
		t.Errorf("the server had %d calls; progress is %+v", calls, p)
	}
}

func TestARefusedKeyStopsTheStudyAndIsNotMeasured(t *testing.T) {
	config := newConfig(t, "trio", clock.Hour)
	withModel(t, &config, func(llmtest.Request) *llmtest.Reply {
		return llmtest.Fail(http.StatusUnauthorized, "invalid_api_key", "no")
	})
	if _, err := attempt(t.Context(), config); !errors.Is(err, llm.ErrKey) || strings.Contains(err.Error(), "goes on") {
		t.Errorf("got %v", err)
	}
}

func TestAModelJudgesBlindAndIsLabelled(t *testing.T) {
	config := newConfig(t, "trio", clock.Hour)
	server := withModel(t, &config, nil)
	config.Options.Model.Model, config.Judge = "", "the-judge"
	finish(t, config)
	panels := finish(t, config).Panels
	if len(panels) != 1 || panels[0].Rankings != 25 || len(server.Requests()) != 25 || !strings.Contains(contents(t, config, "report.html"), "model-judged by the-judge") {
		t.Fatalf("%d requests gave %+v", len(server.Requests()), panels)
	}
	for _, r := range server.Requests() {
		if r.Model != config.Judge || strings.Contains(r.Prompt, "no reflection") {
			t.Errorf("%s was asked %s", r.Model, r.Prompt)
		}
	}
}
