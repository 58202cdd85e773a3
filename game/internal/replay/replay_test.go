package replay_test

import (
	"slices"
	"strings"
	"testing"

	"ville/agents/social"
	"ville/game/internal/playtest"
	"ville/game/internal/replay"
	"ville/game/runner"
	"ville/game/sim"
)

func play(t *testing.T, scenario string) *playtest.Game {
	return playtest.New(t, playtest.Scenario(t, scenario), sim.Setup{Seed: 1}, runner.Options{NoCheckpoints: true})
}

func TestTheStoryHasWhatThePlayerDidInOrderAndEachTalkOnce(t *testing.T) {
	g := play(t, "trio")
	for _, line := range []string{
		"goto Isabella", "say Isabella: Good morning", "say Isabella: A second line", "leave", "run 1m",
		"whisper Maria: I love rowing", "run 1m", "set Isabella Rodriguez's apartment: kitchen: stove is burning", "run 1m",
		"possess Klaus", "goto Maria", "say Maria: Borrowed words",
	} {
		g.Type("%s", line)
	}
	story := replay.Story(replay.Moments(g.World()))
	rest := story
	for _, want := range []string{
		"Monday 13 February", "to Isabella Rodriguez: “Good morning”", "Maria Lopez's inner voice", "stove is burning",
		"becomes Klaus Mueller", "Klaus Mueller to Maria Lopez: “Borrowed words”",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found || strings.Contains(story, "second line") {
			t.Fatalf("%q is missing or out of order in:\n%s", want, story)
		}
	}
}

func TestAGatheringIsMarkedAndItsGuestsAreCompared(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the whole town for a day and a half")
	}
	after, before := play(t, "ville"), play(t, "ville")
	after.Type("until 2023-02-14T20:00:00")
	before.Type("run 1")
	c := replay.Compare(after.World(), before.World())
	isParty := func(what string) bool { return strings.Contains(what, "party") }
	i := slices.IndexFunc(c.Gatherings, func(g replay.Attendance) bool { return isParty(g.What) && g.Start.Clock() == "17:00" })
	if i < 0 || len(c.Gatherings[i].OnlyA) < 2 || len(c.Gatherings[i].OnlyB) > 0 {
		t.Fatalf("the gatherings are %+v", c.Gatherings)
	}
	if party := c.Topics[0]; !slices.Contains(party.Both, social.Name("Isabella Rodriguez")) || len(party.OnlyA) < len(c.Gatherings[i].OnlyA)-1 {
		t.Errorf("those who knew are %+v", party)
	}
	if !slices.ContainsFunc(c.Relationships, func(r replay.Relationship) bool { return r.A != nil && r.B == nil }) {
		t.Error("nobody has made an acquaintance")
	}
	moments := replay.Moments(after.World())
	for kind, count := range map[replay.Kind]int{replay.News: 2, replay.Gathered: len(c.Gatherings[i].OnlyA)} {
		if !slices.ContainsFunc(moments, func(m replay.Moment) bool { return m.Kind == kind && isParty(m.Text) && m.Count >= count }) {
			t.Errorf("the party is not among the %s moments:\n%s", kind, replay.Story(moments))
		}
	}
}
