package savetest

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"ville/agents/clock"
	"ville/agents/llm/llmtest"
	"ville/game/internal/playtest"
	"ville/game/runner"
	"ville/game/sim"
	"ville/save"
)

var rewrite = flag.String("rewrite", "", "write the fixture of that `name`, such as v1, with this version")

// facts are what a save holds under any rules. A hash is not one of them.
func facts(g *playtest.Game) any {
	w := g.World()
	people := map[string]any{}
	for _, p := range w.People {
		var memories []string
		for _, m := range p.Memory.Latest(p.Memory.Len()) {
			memories = append(memories, m.Text)
		}
		people[string(p.Name())] = map[string]any{"at": p.At, "memories": memories, "beliefs": len(p.Beliefs), "promises": len(p.Promises)}
	}
	return map[string]any{"time": w.Now, "controlled": w.Controlled, "log": len(w.Log), "talks": len(w.Talks), "thoughts": len(w.Jobs), "people": people}
}

// writeFixture saves a game that uses every kind of record, in mid-possession and mid-conversation.
func writeFixture(t *testing.T, base string) {
	options := withModel(llmtest.New(t, llmtest.Options{}))
	options.Thinkers, options.Model.EmbedModel, options.Store = "Maria", llmtest.EmbedModel, save.NewStore(t.TempDir())
	g := trio(t, options)
	g.Tell("Isabella", "My parrot is called Admiral.")
	for _, line := range []string{"until 12:00", "possess Klaus", "goto Isabella", "say Isabella: Meet me at the park at 9pm.", "save"} {
		g.Type("%s", line)
	}
	var file bytes.Buffer
	must(t, options.Store.Export("quick", &file))
	want, err := json.MarshalIndent(facts(g), "", " ")
	must(t, err)
	must(t, os.WriteFile(base+".ville", file.Bytes(), 0o644))
	must(t, os.WriteFile(base+".json", append(want, '\n'), 0o644))
}

func TestASaveOfEveryFormatOpensWholeAndContinues(t *testing.T) {
	if slow(t); *rewrite != "" {
		writeFixture(t, filepath.Join("testdata", *rewrite))
	}
	paths, _ := filepath.Glob("testdata/*.ville")
	if len(paths) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		must(t, err)
		store := save.NewStore(t.TempDir())
		must(t, store.Import(bytes.NewReader(file), "old"))
		g := trio(t, runner.Options{Store: store})
		g.Type("load old")

		var got, want any
		recorded, err := os.ReadFile(strings.TrimSuffix(path, ".ville") + ".json")
		must(t, err)
		loaded, err := json.Marshal(facts(g))
		must(t, err)
		must(t, json.Unmarshal(recorded, &want))
		if must(t, json.Unmarshal(loaded, &got)); !reflect.DeepEqual(got, want) {
			t.Fatalf("%s opens as %s", path, loaded)
		}

		saved, memories := g.World().Now, g.Person("Maria").Memory.Len()
		g.Type("release")
		g.Type("run 24h")
		g.Type("save old")
		if g.Type("load old"); !g.Remembers("Isabella", "Admiral") || g.Person("Maria").Memory.Len() <= memories {
			t.Errorf("%s does not continue", path)
		}
		// The old part may or may not replay under today's rules, but it can be looked at.
		cursor, err := g.History().Seek(t.Context(), saved.Add(-2*clock.Hour))
		if must(t, err); !reflect.DeepEqual(texts(cursor.World().Log), texts(g.World().Log[:len(cursor.World().Log)])) {
			t.Errorf("%s shows another past", path)
		}
	}
}

func texts(log []sim.Event) (texts []string) {
	for _, e := range log {
		texts = append(texts, e.Text)
	}
	return texts
}
