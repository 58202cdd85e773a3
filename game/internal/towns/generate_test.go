package towns_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/game/internal/towns"
	"ville/game/runner"
	"ville/game/scenario"
	"ville/game/sim"
	"ville/game/story"
)

func generate(t testing.TB, residents int, seed uint64) *scenario.Scenario {
	t.Helper()
	folder, err := towns.Generate(residents, seed)
	return opened(t, folder, err)
}

func opened(t testing.TB, folder towns.Folder, err error) *scenario.Scenario {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	sc, err := folder.Open("town")
	if err != nil {
		t.Fatal(err)
	}
	return sc
}

// play runs a scenario for a while, and fails at any answer that is not valid.
func play(t testing.TB, sc *scenario.Scenario, span clock.Span, options runner.Options) *sim.World {
	t.Helper()
	options.Pace, options.Strict = runner.Lockstep, true
	r, err := runner.New(sc, sim.Setup{Seed: 1}, options)
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	if err := r.Advance(t.Context(), sc.Start.Add(span)); err != nil {
		t.Fatal(err)
	}
	return r.World()
}

func TestACopyIsTheVille(t *testing.T) {
	folder, err := towns.Copy()
	got := opened(t, folder, err)
	want, err := scenario.Open(scenario.Source{})
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(got.Cast, want.Cast) || towns.Describe(got) != towns.Describe(want) || !reflect.DeepEqual(got.Topics, want.Topics) {
		t.Errorf("the copy has %s, and the Ville %s, or their people differ", towns.Describe(got), towns.Describe(want))
	}
	if !strings.Contains(string(folder["tilesets/ground.tsx"]), "<wangset") || folder["town.tiled-project"] == nil {
		t.Error("the terrain sets or the Tiled project are missing")
	}
}

func TestGeneratedTownsAreConnectedAndWalkable(t *testing.T) {
	for seed, residents := range []int{1, 2, 3, 4, 5, 9, 10, 16, 25, 40, 41, 130} {
		t.Run(fmt.Sprint(residents), func(t *testing.T) {
			sc := generate(t, residents, uint64(seed))
			ties, town := map[social.Name][]social.Name{}, sc.Map.Town
			for _, m := range sc.Cast {
				p := m.Persona
				for _, tie := range p.Ties {
					ties[p.Name] = append(ties[p.Name], tie.Name)
				}
				for _, h := range p.Routine.Habits {
					if place := town.Place(h.Place); place != nil {
						if walk := clock.Span(town.Distance(town.Place(p.Home), place)) * clock.Step; walk > 45*clock.Minute {
							t.Errorf("%s walks %d minutes to %s", p.Name, walk/clock.Minute, h.Place)
						}
					}
				}
			}
			reached := map[social.Name]bool{}
			for queue := []social.Name{sc.Cast[0].Persona.Name}; len(queue) > 0; queue = queue[1:] {
				if !reached[queue[0]] {
					reached[queue[0]], queue = true, append(queue, ties[queue[0]]...)
				}
			}
			if len(sc.Cast) != residents || len(reached) != residents {
				t.Errorf("%d live there, and ties link %d of them", len(sc.Cast), len(reached))
			}
		})
	}
}

func TestTheSeedAloneDecidesAGeneratedTown(t *testing.T) {
	first := generate(t, 12, 1).Digest()
	if generate(t, 12, 1).Digest() != first || generate(t, 12, 2).Digest() == first {
		t.Error("one seed should give one town, and another seed another")
	}
}

func TestEachPieceOfNewsStartsWithOnePersonAndSpreads(t *testing.T) {
	for seed := range uint64(3) {
		sc := generate(t, 12, seed)
		start, end := play(t, sc, 0, runner.Options{}), play(t, sc, clock.Day, runner.Options{})
		for _, topic := range sc.Topics {
			if before, after := len(story.Trace(start, topic.Words)), len(story.Trace(end, topic.Words)); before != 1 || after < 2 {
				t.Errorf("seed %d: %d knew of the %s, and a day later %d", seed, before, topic.Name, after)
			}
		}
		if len(sc.Topics) != 2 {
			t.Errorf("the topics are %v", sc.Topics)
		}
	}
}

func TestTheLargestTownFitsAndIsVaried(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a few seconds")
	}
	sc := generate(t, towns.MaxResidents, 1)
	jobs, tastes := map[string]bool{}, map[string]bool{}
	for _, m := range sc.Cast {
		jobs[m.Persona.Occupation], tastes[fmt.Sprint(m.Persona.Traits, m.Persona.Interests)] = true, true
	}
	if len(sc.Cast) != towns.MaxResidents || len(jobs) < 20 || len(tastes) < 950 {
		t.Errorf("%d people have %d jobs and %d characters", len(sc.Cast), len(jobs), len(tastes))
	}
}

func BenchmarkGenerate1000(b *testing.B) {
	for b.Loop() {
		generate(b, 1000, 1)
	}
}
