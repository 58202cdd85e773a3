package runner_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"ville/agents/clock"
	"ville/agents/llm"
	"ville/agents/llm/llmtest"
	"ville/agents/mind"
	"ville/agents/stamp"
	"ville/game/internal/playtest"
	"ville/game/runner"
	"ville/game/sim"
	"ville/maps/town"
)

func withModel(server *llmtest.Server, o runner.Options) runner.Options {
	o.Model.BaseURL, o.Model.Model = server.URL, llmtest.Model
	return o
}

func startGame(t *testing.T, name string, seed uint64, o runner.Options) *playtest.Game {
	t.Helper()
	return playtest.New(t, playtest.Scenario(t, name), sim.Setup{Seed: seed}, o)
}

// frames ticks as a window would until done, which must come about.
func frames(t *testing.T, g *playtest.Game, speed float64, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		if g.Tick(time.Second/60, speed); time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func TestOneWorkerAndSixteenGiveTheSameGame(t *testing.T) {
	hash := func(seed uint64, workers int) string {
		g := startGame(t, "ville", seed, runner.Options{Workers: workers})
		g.Tell("Isabella", "the pond is haunted")
		g.Type("run 14h")
		return g.Type("hash").Hash
	}
	if one := hash(5, 1); one != hash(5, 16) || one == hash(6, 1) {
		t.Error("the hash must depend on the seed, and not on the workers")
	}
}

func TestInLockstepLatencyAndSlotsCannotChangeHistory(t *testing.T) {
	hash := func(parallel int, latency time.Duration) string {
		server := llmtest.New(t, llmtest.Options{Latency: latency})
		g := startGame(t, "trio", 1, withModel(server, runner.Options{Parallel: parallel, Strict: true}))
		g.Tell("Isabella", "what's new?")
		g.Type("run 6h")
		if _, peak := server.InFlight(); peak > parallel {
			t.Errorf("%d calls were in flight on %d slots", peak, parallel)
		}
		return g.Type("hash").Hash
	}
	if hash(1, 0) != hash(16, 3*time.Millisecond) {
		t.Error("the games differ")
	}
}

// slowGame is a live game whose model takes ten seconds to answer, or as much
// longer as the test needs, with the player beside Isabella.
func slowGame(t *testing.T) (*playtest.Game, *llmtest.Server) {
	t.Helper()
	server := llmtest.New(t, llmtest.Options{Hang: true})
	g := startGame(t, "ville", 1, withModel(server, runner.Options{Pace: runner.Live, Parallel: 1}))
	g.Type("goto Isabella")
	return g, server
}

func TestTheTownAndTheAvatarGoOnWhileTheModelIsSlow(t *testing.T) {
	server := llmtest.New(t, llmtest.Options{Latency: 10 * time.Second})
	g := startGame(t, "ville", 1, withModel(server, runner.Options{Pace: runner.Live, Parallel: 1}))
	w := g.World()
	before := g.Type("where").People
	later := w.Now.Add(2 * clock.Hour)
	frames(t, g, 100, "two hours have passed", func() bool { return w.Now >= later })
	moved := 0
	for i, p := range g.Type("where").People {
		if p.X != before[i].X || p.Y != before[i].Y {
			moved++
		}
	}
	from := w.Player().At
	if err := g.Do(sim.Command{Verb: sim.Move, Direction: town.Down}); err != nil || w.Player().At == from {
		t.Errorf("the avatar did not move at once: %v", err)
	}
	if stats := g.Type("stats"); moved < 12 || stats.Covered < 100 || stats.Fallbacks > 0 {
		t.Errorf("%d residents moved, with %d answers covered and %d fallbacks", moved, stats.Covered, stats.Fallbacks)
	}
	seen := map[string]bool{}
	for _, r := range server.Requests() {
		if seen[r.Prompt] {
			t.Fatalf("a cancelled %s call was sent again", r.Name)
		}
		seen[r.Prompt] = true
	}
}

func asked(server *llmtest.Server, words string) func() bool {
	return func() bool {
		return slices.ContainsFunc(server.Requests(), func(r llmtest.Request) bool { return r.Stream && strings.Contains(r.Prompt, words) })
	}
}

func TestThePlayerIsAnsweredFirstOnABusySlot(t *testing.T) {
	g, server := slowGame(t)
	frames(t, g, 1, "the slot is taken", func() bool { return g.Status().Calling == 1 })
	if err := g.Do(sim.Command{Verb: sim.Say, Name: "Isabella Rodriguez", Text: "any marzipan?"}); err != nil {
		t.Fatal(err)
	}
	frames(t, g, 1, "the reply is asked for", asked(server, "any marzipan?"))
	server.Release()
	frames(t, g, 1, "she replies", func() bool { _, waiting := g.Replying(); return !waiting })
	lines := g.World().TalkOf(g.World().Player()).Lines
	if last := lines[len(lines)-1]; last.Speaker != "Isabella Rodriguez" || last.Stamp.By != stamp.Model {
		t.Errorf("the last line is %+v", last)
	}
}

func TestNoStaleLineOrMoveIsApplied(t *testing.T) {
	for _, interruption := range []string{"possess Isabella", "load before", "leave"} {
		t.Run(interruption, func(t *testing.T) {
			g, server := slowGame(t)
			g.Type("save before")
			if err := g.Do(sim.Command{Verb: sim.Say, Name: "Isabella Rodriguez", Text: "any marzipan?"}); err != nil {
				t.Fatal(err)
			}
			frames(t, g, 1, "the reply is asked for", asked(server, "any marzipan?"))
			g.Type("%s", interruption)
			w, isabella := g.World(), g.Person("Isabella")
			at, logged, later := isabella.At, len(w.Log), w.Now.Add(5*clock.Minute)
			server.Release()
			frames(t, g, 0, "the old call has ended", func() bool { now, _ := server.InFlight(); return now == 0 })
			g.Type("until %s", later)
			for _, e := range w.Log[logged:] {
				if e.Kind == sim.Said && e.Who == isabella.Name() && e.To == w.Visitor().Name() && e.Time < later.Add(-4*clock.Minute) {
					t.Errorf("she still said %q", e.Text)
				}
			}
			if w.Possessing() && (isabella.At != at || slices.ContainsFunc(w.Jobs, func(j *sim.Job) bool {
				return j.Who == isabella.Name() && (j.Kind == mind.KindDetail || j.Kind == mind.KindReact || j.Kind == mind.KindSpeak)
			})) {
				t.Error("her own mind still has a hold on her")
			}
		})
	}
}

func TestAResidentWaitsWhileThePlayerTypes(t *testing.T) {
	g := startGame(t, "trio", 1, runner.Options{Pace: runner.Live})
	g.Type("goto Isabella")
	g.Type("say Isabella: hello")
	w := g.World()
	lines, at := len(w.TalkOf(w.Player()).Lines), g.Person("Isabella").At
	for range 4 * 60 * 30 { // half an hour of frames
		g.Tick(time.Second/4, 1)
	}
	if talk := w.TalkOf(w.Player()); talk == nil || len(talk.Lines) != lines || g.Person("Isabella").At != at {
		t.Errorf("the talk is now %+v", talk)
	}
}

func TestAFailingModelIsToldOfAndNeverSpoken(t *testing.T) {
	server := llmtest.New(t, llmtest.Options{Rule: func(llmtest.Request) *llmtest.Reply {
		return llmtest.Fail(http.StatusTooManyRequests, "insufficient_quota", "You exceeded your quota")
	}})
	g := startGame(t, "trio", 1, withModel(server, runner.Options{}))
	reply := g.Tell("Isabella", "hello")
	g.Type("run 2h")
	if notices := g.Notices(); reply.By != "fallback" || len(notices) == 0 || g.Status().Trouble == "" || g.Remembers("Isabella", "quota") {
		t.Errorf("the reply was %+v, with the notices %v", reply, notices)
	}
	strict := startGame(t, "trio", 1, withModel(server, runner.Options{Strict: true}))
	if r := strict.Try("run 1h"); r.OK || !strings.Contains(r.Error, "credit") {
		t.Errorf("a strict game said %q", r.Error)
	}
}

func TestACapHoldsWithEveryoneCallingAtOnce(t *testing.T) {
	server := llmtest.New(t, llmtest.Options{Latency: 20 * time.Millisecond})
	g := startGame(t, "ville", 1, withModel(server, runner.Options{Parallel: 25, Model: llm.Config{MaxCalls: 10}}))
	g.Type("run 1h")
	told := slices.ContainsFunc(g.Notices(), func(n runner.Notice) bool { return strings.Contains(n.Text, "goes on") })
	if calls := len(server.Requests()); calls != 10 || !told || g.Type("stats").Fallbacks == 0 {
		t.Errorf("%d calls were made; the user was told: %v", calls, told)
	}
}

func TestOnlyTheChosenThinkWithTheModel(t *testing.T) {
	for thinkers, want := range map[string][]mind.Kind{"player": {mind.KindSpeak, mind.KindDigest}, "klaus": nil} {
		server := llmtest.New(t, llmtest.Options{})
		g := startGame(t, "trio", 1, withModel(server, runner.Options{Thinkers: thinkers, Strict: true}))
		g.Tell("Klaus", "hello")
		g.Type("run 30m")
		usage := g.Usage()
		if len(usage.ByResident) != 1 || usage.ByResident["Klaus Mueller"].Calls == 0 || want != nil && len(usage.ByQuestion) != len(want) {
			t.Errorf("with %s thinking the meter has %v and %v", thinkers, usage.ByResident, usage.ByQuestion)
		}
	}
}

func TestADayOnTheModelFitsTheBudgetAndTheNightIsFree(t *testing.T) {
	if testing.Short() {
		t.Skip("a whole day of calls")
	}
	server := llmtest.New(t, llmtest.Options{})
	g := startGame(t, "ville", 1, withModel(server, runner.Options{Parallel: 16, Strict: true}))
	g.Type("until 00:00")
	midnight := g.Stats().Calls
	g.Type("until 06:00")
	night := g.Stats().Calls - midnight
	g.Type("until 08:00")
	stats := g.Stats()
	t.Logf("%+v, %d of the calls at night; %+v", stats, night, g.Usage().ByQuestion)
	if stats.Calls > 2500 || stats.InputTokens+stats.OutputTokens > 2e6 || 20*night > stats.Calls || len(g.Usage().ByQuestion) != 9 {
		t.Error("that is over budget, or leaves out a question")
	}
}

func TestFailingEmbeddingsLeaveChatWorking(t *testing.T) {
	server := llmtest.New(t, llmtest.Options{Rule: func(r llmtest.Request) *llmtest.Reply {
		if r.Embedding() {
			return llmtest.Fail(http.StatusForbidden, "forbidden", "no access")
		}
		return nil
	}})
	g := startGame(t, "trio", 1, withModel(server, runner.Options{Model: llm.Config{EmbedModel: llmtest.EmbedModel}}))
	reply := g.Tell("Isabella", "hello")
	if notices := g.Notices(); reply.By != "model" || !slices.ContainsFunc(notices, func(n runner.Notice) bool { return strings.Contains(n.Text, "by words") }) {
		t.Errorf("the reply was by %s, with the notices %v", reply.By, notices)
	}
}

func TestAPromptHoldsOneResidentsKnowledgeAndNoSecretBeforeAStranger(t *testing.T) {
	server := llmtest.New(t, llmtest.Options{})
	g := startGame(t, "trio", 1, withModel(server, runner.Options{Thinkers: "player", Strict: true}))
	g.Type("whisper Maria: The password is quince.")
	g.Tell("Klaus", "do you have a crush on anyone, or know the password?")
	g.Type("interview Klaus: do you have a crush on anyone?")
	var crush []bool
	for _, r := range server.Requests() {
		if strings.Contains(r.Prompt, "quince") {
			t.Errorf("Maria's thought is in a prompt of Klaus's:\n%s", r.Prompt)
		}
		if r.Stream {
			crush = append(crush, strings.Contains(r.Prompt, "crush on Maria"))
		}
	}
	if n := len(crush); n < 2 || crush[n-2] || !crush[n-1] {
		t.Errorf("his secret should be in the interview's prompt alone: %v", crush)
	}
}
