// Package playtest lets tests play a game by the commands that a player uses.
package playtest

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/game/console"
	"ville/game/runner"
	"ville/game/scenario"
	"ville/game/sim"
	"ville/maps/town"
	"ville/save"
)

// Game is a game that fails its test when a command does.
type Game struct {
	*runner.Runner
	t testing.TB
}

// Scenario opens a built-in scenario, with each pair of strings in edits
// replaced throughout its text files.
func Scenario(t testing.TB, name string, edits ...string) *scenario.Scenario {
	t.Helper()
	sc, err := scenario.Open(scenario.Source{Scenario: name})
	if err == nil && len(edits) > 0 {
		files, replacer := maps.Clone(sc.Files), strings.NewReplacer(edits...)
		for path, data := range files {
			if !strings.HasSuffix(path, ".png") {
				files[path] = []byte(replacer.Replace(string(data)))
			}
		}
		sc, err = scenario.FromFiles(files)
	}
	if err != nil {
		t.Fatal(err)
	}
	return sc
}

// New starts a game with the player in it, which ends with the test. Without a
// model it is strict, so that an invalid answer of the built-in mind fails too.
func New(t testing.TB, sc *scenario.Scenario, setup sim.Setup, options runner.Options) *Game {
	t.Helper()
	options.Strict = options.Strict || options.Model.Model == "" && options.Model.EmbedModel == ""
	if options.Store == nil {
		options.Store = save.NewStore(t.TempDir())
	}
	r, err := runner.New(sc, setup, options)
	if err == nil {
		t.Cleanup(func() { _ = r.Close() })
		err = r.Do(sim.Command{Verb: sim.Arrive})
	}
	if err != nil {
		t.Fatal(err)
	}
	return &Game{Runner: r, t: t}
}

// Result is every field of the commands' JSON that tests look at.
type Result struct {
	OK                                  bool
	Error, Text, Reply, By, State, Hash string
	Time                                clock.Time
	Evidence                            []memory.ID
	Calls, Fallbacks, Covered           int
	Understood                          []struct {
		Act   social.ActKind
		Place town.Address
		Start clock.Time
	}
	People []struct {
		Name  social.Name
		X, Y  int
		Place town.Address
		Doing string
	}
	Plan []struct {
		Start, End clock.Time
		Doing      string
		Place      town.Address
	}
	Memories []struct {
		ID         memory.ID
		Kind       memory.Kind
		Importance int
		Text       string
		Evidence   []memory.ID
	}
	Promises []struct {
		What, Reason string
		With         social.Name
		Place        town.Address
		Status       social.Status
	}
	Knowers []struct {
		Name, From social.Name
		Time       clock.Time
		Believes   bool
	}
}

// Try runs a command, and reads its JSON as a script would.
func (g *Game) Try(format string, arguments ...any) Result {
	g.t.Helper()
	data, err := json.Marshal(console.Run(g.t.Context(), g.Runner, fmt.Sprintf(format, arguments...)))
	var result Result
	if err == nil {
		err = json.Unmarshal(data, &result)
	}
	if err != nil {
		g.t.Fatal(err)
	}
	return result
}

// Type runs a command that must succeed.
func (g *Game) Type(format string, arguments ...any) Result {
	g.t.Helper()
	result := g.Try(format, arguments...)
	if !result.OK {
		g.t.Fatalf("%s: %s", fmt.Sprintf(format, arguments...), result.Error)
	}
	return result
}

// Tell walks up to someone, says one line, and leaves.
func (g *Game) Tell(name, text string) Result {
	g.t.Helper()
	g.Type("goto %s", name)
	result := g.Type("say %s: %s", name, text)
	g.Type("leave")
	return result
}

// Remembers reports whether any memory of theirs holds all the phrases.
func (g *Game) Remembers(name string, phrases ...string) bool {
	g.t.Helper()
	for _, m := range g.Type("memories %s", name).Memories {
		found := true
		for _, phrase := range phrases {
			found = found && strings.Contains(strings.ToLower(m.Text), strings.ToLower(phrase))
		}
		if found {
			return true
		}
	}
	return false
}

// Person is the resident with that name, as people type it.
func (g *Game) Person(name string) *sim.Person {
	g.t.Helper()
	p, err := g.World().Find(name)
	if err != nil {
		g.t.Fatal(err)
	}
	return p
}
