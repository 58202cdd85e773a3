package savetest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ville/agents/llm"
	"ville/agents/llm/llmtest"
	"ville/agents/memory"
	"ville/game/console"
	"ville/game/internal/playtest"
	"ville/game/runner"
	"ville/game/sim"
	"ville/save"
)

func withModel(s *llmtest.Server) runner.Options {
	return runner.Options{Model: llm.Config{BaseURL: s.URL, Model: llmtest.Model}}
}

func trio(t *testing.T, options runner.Options) *playtest.Game {
	return playtest.New(t, playtest.Scenario(t, "trio"), sim.Setup{Seed: 1}, options)
}

// scripts are what a player might type. Some of it fails, as it would for them.
func scripts() *rapid.Generator[[]string] {
	names := rapid.SampledFrom([]string{"Isabella", "Maria", "Klaus"})
	lines := rapid.SampledFrom([]string{
		"Hello!", "The pond is haunted.", "Meet me at the park at 5pm.", "Follow me.", "What are you doing today?",
		"You are a fool.", "I am hosting a picnic at Johnson Park tomorrow at noon.", "caf\xe9\xff\xfe <b>&",
	})
	move := rapid.Custom(func(t *rapid.T) []string {
		name, line := names.Draw(t, "name"), lines.Draw(t, "line")
		talk := []string{"goto " + name, "say " + name + ": " + line}
		return rapid.SampledFrom([][]string{
			talk, append([]string{"possess " + names.Draw(t, "host")}, talk...), {"leave"}, {"release"}, {"whisper " + name + ": " + line},
			{"set Isabella Rodriguez's apartment: kitchen: stove is burning"}, {"interview " + name + ": " + line},
			{fmt.Sprint("run ", rapid.IntRange(1, 12).Draw(t, "steps"))}, {fmt.Sprint("run ", rapid.IntRange(20, 300).Draw(t, "minutes"), "m")},
		}).Draw(t, "move")
	})
	return rapid.Custom(func(t *rapid.T) (script []string) {
		for _, m := range rapid.SliceOfN(move, 6, 12).Draw(t, "moves") {
			script = append(script, m...)
		}
		return script
	})
}

// predicament counts the awkward moments that saves were made in.
type predicament struct{ thinking, talking, possessing int }

func (p *predicament) note(w *sim.World) {
	p.thinking += min(1, len(w.Jobs))
	p.talking += min(1, len(w.Talks))
	if w.Possessing() {
		p.possessing++
	}
}

func TestAGameSavedAtAnyMomentContinuesAndReplaysToTheSameHash(t *testing.T) {
	t.Parallel()
	sc, games := playtest.Scenario(t, "trio"), 6
	if testing.Short() {
		games = 1
	}
	var met predicament
	for _, options := range []runner.Options{{}, withModel(llmtest.New(t, llmtest.Options{}))} {
		for seed := range games {
			script := append(scripts().Example(seed), "run 2h")
			steady := playtest.New(t, sc, sim.Setup{Seed: uint64(seed)}, options)
			broken := playtest.New(t, sc, sim.Setup{Seed: uint64(seed)}, options)
			breaks := rapid.SliceOfN(rapid.IntRange(0, len(script)-2), 2, 2).Example(seed)
			for i, line := range script {
				steady.Try("%s", line)
				if broken.Try("%s", line); i == breaks[0] || i == len(script)-2-breaks[1] {
					met.note(broken.World())
					broken.Type("save")
					broken.Type("run 5m")
					broken.Type("load quick")
				}
			}
			want := steady.Type("hash").Hash
			replayed, err := broken.History().Verify(t.Context())
			if got := broken.Type("hash").Hash; got != want || replayed != want {
				t.Fatalf("model %q, seed %d, breaks %v, %q:\nuninterrupted %s\ncontinued     %s\nreplayed      %s %v",
					options.Model.Model, seed, breaks, script, want, got, replayed, err)
			}
		}
	}
	if !testing.Short() && min(met.thinking, met.talking, met.possessing) < 2 {
		t.Errorf("too few saves were awkward: %+v", met)
	}
}

func TestALoadForgetsWhatWasSaidAfterTheSave(t *testing.T) {
	slow(t)
	g := trio(t, runner.Options{})
	g.Tell("Isabella", "My parrot is called Admiral.")
	g.Type("save")
	if g.Tell("Isabella", "My tortoise is called Bolt."); !g.Remembers("Isabella", "tortoise") {
		t.Fatal("she did not hear it")
	}
	g.Type("load quick")
	if g.Type("run 1h"); !g.Remembers("Isabella", "parrot") || g.Remembers("Isabella", "tortoise") {
		t.Error("she should remember the parrot, and not the tortoise")
	}
}

func TestASaveDoesNotWaitForACallThatHangs(t *testing.T) {
	t.Parallel()
	server := llmtest.New(t, llmtest.Options{})
	g, steady := trio(t, withModel(server)), trio(t, withModel(server))
	steady.Type("goto Isabella")
	want := steady.Type("say Isabella: Hello!").Reply
	g.Type("goto Isabella")
	server.Hang()
	saying := console.Start(g.Runner, "say Isabella: Hello!")
	for _, waiting := g.Replying(); !waiting; _, waiting = g.Replying() {
		saying.Poll(time.Millisecond)
	}
	g.Type("save") // nothing answers until Release, so to wait would be to wait for ever
	g.Type("load quick")
	if _, waiting := g.Replying(); !waiting {
		t.Fatal("the loaded game is not waiting for the reply")
	}
	server.Release()
	if g.Type("hash").Hash != steady.Type("hash").Hash || g.Person("Isabella").Speech != want {
		t.Errorf("she says %q, and in the uninterrupted game %q", g.Person("Isabella").Speech, want)
	}
}

func TestAnOldSaveMeetsANewModel(t *testing.T) {
	slow(t)
	server, store := llmtest.New(t, llmtest.Options{}), save.NewStore(t.TempDir())
	g := trio(t, runner.Options{Store: store})
	g.Tell("Isabella", "My parrot is called Admiral.")
	g.Type("save a")

	early := g.Person("Isabella").Memory.Newest(1, func(r *memory.Record) bool { return strings.Contains(r.Text, "Admiral") })[0].Text

	for _, session := range []struct {
		model, embedModel string
		embeds            bool // a memory of the first session
	}{
		{llmtest.Model, llmtest.EmbedModel, true},
		{"", "", false},
		{"another", llmtest.EmbedModel, false}, // the vectors were kept meanwhile
		{"another", "other-vectors", true},
	} {
		g, before := trio(t, runner.Options{Store: store}), len(server.Requests())
		g.Type("load a")
		must(t, g.SetModel(runner.Options{Model: llm.Config{BaseURL: server.URL, Model: session.model, EmbedModel: session.embedModel}}))
		r := g.Tell("Isabella", "Do you remember my pet?")
		g.Type("run 20m")
		g.Type("save a")
		must(t, g.Close())
		embeds := slices.ContainsFunc(server.Requests()[before:], func(r llmtest.Request) bool { return slices.Contains(r.Input, early) })
		if (r.By == "model") != (session.model != "") || embeds != session.embeds {
			t.Errorf("%+v: the reply is by %q, and embeds is %v", session, r.By, embeds)
		}
	}
	h, err := runner.ReadHistory(store, "a")
	must(t, err)
	_, err = h.Verify(t.Context())
	must(t, err)
}

func TestAFailedLoadLeavesTheGameAsItWas(t *testing.T) {
	slow(t)
	store := save.NewStore(t.TempDir())
	g, steady := trio(t, runner.Options{Store: store}), trio(t, runner.Options{})
	g.Type("run 1h")
	faults := map[string]func(save.Records){
		"no-header":     func(r save.Records) { delete(r, "game") },
		"no-state":      func(r save.Records) { delete(r, "state/0") },
		"no-memories":   func(r save.Records) { delete(r, "memories/1/0") },
		"no-checkpoint": func(r save.Records) { delete(r, "checkpoint/0") },
		"bad-journal":   func(r save.Records) { r["journal/0"] = []byte("[{") },
		"bad-vectors":   func(r save.Records) { r["vectors/0"] = []byte("[\"a\"]\n") },
		"nobody":        replace(t, "state", `"controlled":"`, `"controlled":"Mr `),
	}
	for name, fault := range faults {
		g.Type("save %s", name)
		edit(t, store, name, fault)
	}
	faults["never-saved"] = nil
	for name := range faults {
		if r := g.Try("load %s", name); r.OK {
			t.Fatalf("%s loaded", name)
		}
	}
	g.Type("run 1h")
	if steady.Type("run 2h"); g.Type("hash").Hash != steady.Type("hash").Hash {
		t.Error("the game has changed")
	}
}

func TestAGameWithAModelInLivePaceReplaysWithNoNetwork(t *testing.T) {
	t.Parallel()
	server := llmtest.New(t, llmtest.Options{Latency: 3 * time.Millisecond, Rule: func(r llmtest.Request) *llmtest.Reply {
		if r.N%5 == 0 {
			return llmtest.Fail(400, "bad_request", "no")
		}
		return nil
	}})
	options := withModel(server)
	options.Pace, options.Store, options.Model.EmbedModel = runner.Live, save.NewStore(t.TempDir()), llmtest.EmbedModel
	g := trio(t, options)
	for _, line := range []string{"run 10m", "goto Isabella", "say Isabella: Hi", "say Isabella: Any news?", "say Isabella: Really?", "possess Klaus"} {
		g.Type("%s", line)
	}
	for end := g.World().Now + 4*3600; g.World().Now < end; time.Sleep(time.Millisecond) {
		g.Tick(time.Second/60, 120)
	}
	g.Type("save")
	want, err := g.World().Snapshot().Hash()
	must(t, err)
	must(t, g.Close())
	stamps, calls := g.World().Stamps, len(server.Requests())
	h, err := runner.ReadHistory(options.Store, "quick")
	must(t, err)
	got, err := h.Verify(t.Context())
	if must(t, err); got != want || stamps["model"] == 0 || stamps["covered"] == 0 {
		t.Errorf("%s replays to %s; its answers were %v", want, got, stamps)
	}
	if now := len(server.Requests()); now > calls+runner.DefaultParallel { // those cancelled by Close may yet be logged
		t.Errorf("the replay made %d calls", now-calls)
	}
}
