package console_test

import (
	"encoding/json"
	"strings"
	"testing"

	"ville/game/console"
	"ville/game/internal/playtest"
	"ville/game/runner"
	"ville/game/sim"
)

func play(t *testing.T, name string, seed uint64, edits ...string) *playtest.Game {
	t.Helper()
	return playtest.New(t, playtest.Scenario(t, name, edits...), sim.Setup{Seed: seed}, runner.Options{NoCheckpoints: true})
}

const stove = "Isabella Rodriguez's apartment: kitchen: stove"

func TestEachCommandGivesItsFields(t *testing.T) {
	g := play(t, "trio", 1)
	for _, c := range []struct{ line, fields, list, keys string }{
		{line: "run 360"}, {line: "until 10:00"}, {line: "look", fields: "text"},
		{line: "where", list: "people", keys: "name x y place doing"},
		{line: "goto isa"},
		{line: "say ISABELLA: meet me at the park tomorrow at 9pm", fields: "reply by", list: "understood", keys: "act place start"},
		{line: "leave"}, {line: "possess klaus"}, {line: "release"}, {line: "whisper Maria: You love the rain."},
		{line: "interview Maria: who are you?", fields: "reply by evidence"},
		{line: "set " + stove + " is burning"}, {line: "object " + stove, fields: "state"},
		{line: "plan Klaus", list: "plan", keys: "start end doing place"},
		{line: "memories Klaus: research", list: "memories", keys: "id kind time importance text evidence"},
		{line: "promises Isabella", list: "promises", keys: "what with place start status reason"},
		{line: "memories Klaus：research", list: "memories", keys: "score"},
		{line: "relationships Klaus", list: "relationships", keys: "name relation liking trust close view"},
		{line: "places Klaus"}, {line: "why Klaus"}, {line: "goals", fields: "goals"},
		{line: "trace party", list: "knowers", keys: "name from time"},
		{line: "stats", fields: "calls input_tokens output_tokens fallbacks covered"},
		{line: "hash", fields: "hash"}, {line: "save a"}, {line: "load a"}, {line: "help"}, {line: "quit"},
	} {
		data, err := json.Marshal(console.Run(t.Context(), g.Runner, c.line))
		var object map[string]any
		if err != nil || json.Unmarshal(data, &object) != nil || object["ok"] != true {
			t.Fatalf("%s gave %s (%v)", c.line, data, err)
		}
		has := func(object map[string]any, fields string) {
			for field := range strings.FieldsSeq(fields) {
				if object[field] == nil {
					t.Errorf("%s lacks %s: %s", c.line, field, data)
				}
			}
		}
		has(object, "time "+c.fields)
		if c.list != "" {
			has(object[c.list].([]any)[0].(map[string]any), c.keys)
		}
	}
}

func TestReadingAndFailingChangeNothing(t *testing.T) {
	g := play(t, "ville", 1)
	g.Type("run 3h")
	before := g.Type("hash").Hash
	for _, line := range []string{
		"look", "where", "plan sam", "memories sam", "memories sam: mayor", "promises sam", "places sam", "why sam", "relationships sam",
		"interview sam: come to the park at noon, you fool", "trace party", "goals", "stats", "object " + stove, "save x", "help",
	} {
		g.Type("%s", line)
	}
	for line, cause := range map[string]string{
		"dance": "not a command", "wher": "did you mean where", "run soon": "length of time", "until 2020-01-01T00:00:00": "past",
		"plan Isabela": "did you mean Isabella", "plan Lin": "could be", "plan": "plan NAME", "say Tom: hello": "out of earshot",
		"say Tom": "NAME: TEXT", "release": "not possessing", "set Hobbs Cafe is burning": "not an object", "goto Atlantis": "Atlantis",
		"load nothing": "no such save", "save ../x": "name", "post hello": "notice board", "look around": "nothing after",
		"whisper Tom: " + strings.Repeat("la ", 500): "limit", "cast absent.toml": "absent.toml",
	} {
		if r := g.Try("%s", line); r.OK || !strings.Contains(r.Error, cause) {
			t.Errorf("%.30s gave %q, which should mention %q", line, r.Error, cause)
		}
	}
	if g.Type("hash").Hash != before {
		t.Error("the game changed")
	}
	if g.Type("run 1"); g.Type("hash").Hash == before {
		t.Error("the hash does not notice a step")
	}
}

func TestTypedTextStaysText(t *testing.T) {
	g := play(t, "trio", 1)
	g.Tell("Isabella", "the pond is \x1b[2Jhaunted by {{.Name}} and %s")
	if !g.Remembers("Isabella", "haunted by {{.Name}} and %s") || g.Remembers("Isabella", "\x1b") {
		t.Errorf("she remembers %v", g.Type("memories Isabella: pond").Memories)
	}
}
