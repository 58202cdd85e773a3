package runner_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"strconv"
	"testing"

	"go.uber.org/goleak"

	"ville/agents/clock"
	"ville/agents/llm/llmtest"
	"ville/game/internal/playtest"
	"ville/game/runner"
	"ville/maps/town"
)

// oneInTen fails every tenth call, each way in turn. Most of the ways are not
// retried, which keeps backoff from taking over the test's time.
func oneInTen(r llmtest.Request) *llmtest.Reply {
	switch {
	case r.N%10 != 0:
		return nil
	case r.N%2000 == 100:
		return llmtest.Fail(http.StatusInternalServerError, "server_error", "try again")
	case r.N%2000 == 1100:
		return &llmtest.Reply{Drop: true}
	case r.N%20 == 0:
		return llmtest.Say("Certainly! Here is", " what you asked for.")
	}
	return llmtest.Fail(http.StatusBadRequest, "content_filter", "refused")
}

// TestARandomPlayerAndAFailingModel lasts a game day, or $VILLE_SOAK_DAYS.
func TestARandomPlayerAndAFailingModel(t *testing.T) {
	before := goleak.IgnoreCurrent()
	t.Cleanup(func() { goleak.VerifyNone(t, before) }) // last, after the game and the server have closed
	length := clock.Day
	if days, err := strconv.Atoi(os.Getenv("VILLE_SOAK_DAYS")); err == nil {
		length = clock.Span(days) * clock.Day
	} else if testing.Short() {
		length = 3 * clock.Hour
	}
	g := startGame(t, "ville", 9, withModel(llmtest.New(t, llmtest.Options{Rule: oneInTen}), runner.Options{Parallel: 16}))
	random := rand.New(rand.NewPCG(9, 9))
	g.Type("save soak")
	for end := g.World().Now.Add(length); g.World().Now < end; {
		playAtRandom(g, random)
		g.Type("run %d", 30+random.IntN(300))
		w := g.World()
		for _, p := range w.Residents() {
			// Someone who has left a talk this very step takes up their plan in the next.
			free := p.Name() != w.Controlled && p.Talk == 0 && p.Recheck != 0 && p.ChaseUntil < w.Now
			if free && p.Doing.End != 0 && w.Now.Sub(p.Doing.End) > 15*clock.Minute || p.Away {
				t.Fatalf("%s: %s is stuck %s", w.Now, p.Name(), w.Activity(p))
			}
		}
		for _, talk := range w.Talks {
			if len(talk.Lines) > 0 && w.Now.Sub(talk.Lines[len(talk.Lines)-1].At) > 30*clock.Minute {
				t.Fatalf("%s: a talk is stuck: %+v", w.Now, talk)
			}
		}
	}
	stats := g.Stats()
	if t.Logf("%+v", stats); stats.Fallbacks == 0 || 5*stats.Fallbacks > stats.Calls {
		t.Error("the failures were not met, or were not got over")
	}
}

func playAtRandom(g *playtest.Game, random *rand.Rand) {
	w := g.World()
	name := w.Residents()[random.IntN(len(w.Residents()))].Name()
	other := w.Residents()[random.IntN(len(w.Residents()))].Name()
	place := w.Town.Places()[random.IntN(len(w.Town.Places()))]
	lines := []string{
		"hello", "what's new?", "follow me", "wait here", "yes", "no way", "you idiot", "sorry, I can't make it", "qwrtp", "池に幽霊がいる",
		fmt.Sprintf("%s stole a goat", other), fmt.Sprintf("tell %s that the roof leaks", other), fmt.Sprintf("go to %s", place.Address.Sector()),
		fmt.Sprintf("meet me at %s at %d:00", place.Address.Sector(), random.IntN(24)), "I am running for mayor",
		fmt.Sprintf("I am having a party at %s tomorrow at 6pm", place.Address.Sector()), "come to my picnic",
	}
	line := func() string { return lines[random.IntN(len(lines))] }
	// Commands may be refused, as a player's are; they may not break anything.
	switch roll := random.IntN(20); {
	case roll < 10:
		g.Try("goto %s", name)
		for range 1 + random.IntN(3) {
			g.Try("say %s: %s", name, line())
		}
	case roll < 12:
		g.Try("possess %s", name)
	case roll < 15:
		g.Try("release")
	case roll < 17:
		g.Try("whisper %s: %s", name, line())
	case roll < 18 && place.Level == town.Object:
		g.Try("set %s is burning", place.Address)
	case roll < 19:
		g.Type("save soak")
	default:
		g.Type("save soak")
		g.Type("run 10m")
		g.Type("load soak")
	}
}
