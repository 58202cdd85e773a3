package llm_test

import (
	"maps"
	"slices"
	"testing"

	"ville/agents/clock"
	"ville/agents/llm"
	"ville/agents/llm/llmtest"
	"ville/agents/mind"
	"ville/game/runner"
	"ville/game/scenario"
	"ville/game/sim"
)

// Bytes of text for each token that SmolLM2 reported in a day of the trio, with
// its chat template's own tokens counted in.
const realBytesIn, realBytesOut = 3.5, 3.2

// The mock chooses at random and writes nonsense of a likely length, so this
// holds the pipeline's calls and the prompts' size, not what a model would do.
func TestADayOfTheWholeTownKeepsToItsBudget(t *testing.T) {
	if testing.Short() {
		t.Skip("runs 25 residents for a day")
	}
	town, err := scenario.Open(scenario.Source{Scenario: "ville"})
	if err != nil {
		t.Fatal(err)
	}
	server := llmtest.New(t, llmtest.Options{})
	game, err := runner.New(town, sim.Setup{Seed: 1}, runner.Options{
		Model: llm.Config{BaseURL: server.URL, Model: llmtest.Model}, Pace: runner.Lockstep, Strict: true, NoCheckpoints: true,
	})
	if err != nil {
		t.Fatal(err)
	}
	defer game.Close()
	if err := game.Advance(t.Context(), game.World().Now.Add(clock.Day)); err != nil {
		t.Fatal(err)
	}
	tokens := func(tally llm.Tally) (in, out int) {
		return int(float64(tally.InputTokens*llmtest.BytesPerToken) / realBytesIn), int(float64(tally.OutputTokens*llmtest.BytesPerToken) / realBytesOut)
	}
	usage := game.Usage()
	for _, kind := range slices.Sorted(maps.Keys(usage.ByQuestion)) {
		in, out := tokens(usage.ByQuestion[kind])
		t.Logf("%-8s %4d calls %7d in %6d out", kind, usage.ByQuestion[kind].Calls, in, out)
	}
	in, out := tokens(usage.Tally)
	t.Logf("%-8s %4d calls %7d in %6d out", "all", usage.Calls, in, out)
	if usage.Calls > 2500 || in+out > 2_000_000 || usage.ByQuestion[mind.KindConclude].Calls == 0 || len(usage.ByResident) != 25 {
		t.Error("want all 25 to think and some to reflect, in at most 2,500 calls and 2M tokens")
	}
}
