package runner_test

import (
	"testing"

	"ville/agents/clock"
	"ville/game/internal/playtest"
	"ville/game/runner"
	"ville/game/sim"
)

func BenchmarkDay(b *testing.B) {
	sc := playtest.Scenario(b, "ville")
	for b.Loop() {
		g := playtest.New(b, sc, sim.Setup{Seed: 1}, runner.Options{NoCheckpoints: true})
		if err := g.Advance(b.Context(), sc.Start.Add(3*clock.Day)); err != nil {
			b.Fatal(err)
		}
	}
}
