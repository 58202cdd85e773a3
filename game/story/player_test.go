package story_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ville/agents/clock"
	"ville/game/internal/playtest"
	"ville/game/runner"
	"ville/game/sim"
	"ville/game/story"
)

// player plays by console commands. What it decides, it decides from replies
// and from the journal, as a person would.
type player struct {
	*playtest.Game
	t *testing.T
}

func start(t *testing.T, scenario string, seed uint64, edits ...string) player {
	return player{playtest.New(t, playtest.Scenario(t, scenario, edits...), sim.Setup{Seed: seed}, runner.Options{NoCheckpoints: true}), t}
}

// february is a time in the built-in scenarios' first week.
func february(day, hour, minute int) clock.Time { return clock.Date(2023, 2, day, hour, minute) }

func (p player) until(t clock.Time) {
	if t > p.World().Now {
		p.Type("until %s", t)
	}
}

// goal is the journal's entry whose title holds the words.
func (p player) goal(words string) story.Goal {
	p.t.Helper()
	journal := story.Journal(p.World())
	i := slices.IndexFunc(journal, func(g story.Goal) bool { return strings.Contains(g.Title, words) })
	if i < 0 {
		p.t.Fatalf("no goal is called %q", words)
	}
	return journal[i]
}

func (p player) open(words string) bool { return p.goal(words).Status == sim.Open }

func (p player) mustHaveWon(words string) {
	p.t.Helper()
	if g := p.goal(words); !g.Done {
		p.t.Errorf("at %s, %q is %s: %s %s", p.World().Now, g.Title, g.Status, g.Progress, g.Cause)
	}
}

// say walks up to someone, says each line and leaves. It returns the last
// reply, which is empty if they could not be reached.
func (p player) say(name string, lines ...string) string {
	reply := ""
	p.Try("goto %s", name)
	for _, line := range lines {
		reply = p.Try("say %s: %s", name, line).Reply
	}
	p.Try("leave")
	return reply
}

// everyone names the residents who are up, the nearest first, as they are
// when each is reached.
func (p player) everyone(yield func(string) bool) {
	left := p.World().Residents()
	for len(left) > 0 {
		at := p.World().Player().At
		next := slices.MinFunc(left, func(a, b *sim.Person) int {
			da, db := a.At.Sub(at), b.At.Sub(at)
			return da.X*da.X + da.Y*da.Y - db.X*db.X - db.Y*db.Y
		})
		left = slices.DeleteFunc(left, func(other *sim.Person) bool { return other == next })
		if !next.Asleep() && next != p.World().Player() && !yield(string(next.Name())) {
			return
		}
	}
}

// wait passes time until the goal is decided, or until t.
func (p player) wait(words string, t clock.Time) {
	for p.open(words) && p.World().Now < t {
		p.Type("run 5m")
	}
}

// seed is that of the playthroughs. Set VILLE_SEED to try the scripts on another town.
func seed() uint64 {
	n, _ := strconv.ParseUint(os.Getenv("VILLE_SEED"), 10, 64)
	return max(1, n)
}
