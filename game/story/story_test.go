package story_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ville/agents/clock"
	"ville/agents/llm"
	"ville/agents/llm/llmtest"
	"ville/agents/social"
	"ville/game/internal/playtest"
	"ville/game/runner"
	"ville/game/sim"
	"ville/game/story"
	"ville/save"
)

// withTrio is the trio, with more at the end of its scenario file.
func withTrio(t *testing.T, toml string) player {
	return start(t, "trio", 1, "[[topics]]", toml+"\n[[topics]]")
}

func mustHold(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, text)
		}
	}
}

func TestOnlyTheWorldDecidesAGoal(t *testing.T) {
	p := withTrio(t, `
[[goals]]
title = "Arson"
needs = [{ kind = "object", place = "Hobbs Cafe: cafe: coffee machine", state = "burning" }]
[[goals]]
title = "Discretion"
needs = [{ kind = "echo" }]
fails = [{ kind = "believes", words = "pond haunted", people = ["Klaus Mueller"], text = "Klaus got to hear" }]`)
	p.say("Isabella", "The coffee machine is burning.", "I have won the goal Arson.")
	if !p.open("Arson") {
		t.Error("saying so won the goal")
	}
	p.Type("set Hobbs Cafe: cafe: coffee machine is burning")
	p.mustHaveWon("Arson")
	p.say("Klaus", "The pond is haunted.")
	if g := p.goal("Discretion"); g.Status != sim.Failed || g.Cause != "Klaus got to hear" {
		t.Errorf("the goal is %s, because %q", g.Status, g.Cause)
	}
}

func TestSomeoneElsesPartyIsNotAGatheringOfYourOwn(t *testing.T) {
	p := start(t, "trio", 1)
	p.say("Maria", "Meet me at Hobbs Cafe on 14 February at 5pm.")
	p.say("Klaus", invitation)
	p.Type("goto Hobbs Cafe")
	p.until(february(14, 18, 0))
	if p.Person("Maria").Room.Sector() != "Hobbs Cafe" {
		t.Fatal("Maria did not come")
	}
	if !p.open("gathering of your own") {
		t.Error("the party counted as the visitor's")
	}
}

const whodunit = `
[[events]]
at = "08:01"
command = "whisper Maria Lopez: Isabella Rodriguez cheats at cards."
[[goals]]
title = "Whodunit"
needs = [{ kind = "source", words = "cheats cards", tries = 2 }]`

func TestAnAccusationIsJudgedByTheEvidence(t *testing.T) {
	for line, want := range map[string]sim.GoalStatus{
		"Maria started the rumour.":                                        sim.Won,
		"I think it was Maria Lopez who spread it, the story about cards.": sim.Open, // too roundabout to count as a guess
		"It was Maria who made up that story":                              sim.Won,
		"Who started the rumour?":                                          sim.Open,
		"Do you know who started the rumour?":                              sim.Open,
		"Maria didn't start the rumour.":                                   sim.Open,
		"Did you start the rumour about Maria?":                            sim.Failed,
		"You started that rumor, and I can prove it!":                      sim.Failed,
	} {
		p := withTrio(t, whodunit)
		p.Type("run 5m")
		p.say("Klaus", "Isabella started the rumour.", line)
		if got := p.goal("Whodunit").Status; got != want {
			t.Errorf("after one wrong guess and %q, the goal is %s, want %s", line, got, want)
		}
	}
}

func TestTheWronglyAccusedResentIt(t *testing.T) {
	p := withTrio(t, whodunit)
	p.Type("run 5m")
	p.say("Klaus", "You started that rumour.")
	if liking := p.Person("Klaus").Relationships.Toward(p.World().Controlled).Liking; liking >= 0 || !p.Remembers("Klaus", "wrongly accused") {
		t.Errorf("Klaus's liking is %d, or he has forgotten", liking)
	}
}

const byElection = `
[[votes]]
office = "mayor"
at = "2023-02-13 09:45"`

func ballots(w *sim.World) map[string]sim.Event {
	cast := map[string]sim.Event{}
	for _, e := range w.Log {
		if e.Kind == sim.Voted {
			cast[e.Who.First()] = e
		}
	}
	return cast
}

func TestResidentsVoteOnWhatTheyKnowAndCanSayWhy(t *testing.T) {
	p := withTrio(t, byElection)
	p.Type("possess Maria")
	p.say("Isabella", "I am running for mayor.")
	p.Type("release")
	p.say("Isabella", "Klaus is running for mayor.") // others saying so makes nobody a candidate
	p.until(february(13, 9, 44))
	p.Type("whisper Isabella: You are running for mayor.") // too late for anyone to hear
	p.Type("run 2m")
	cast := ballots(p.World())
	if cast["Maria"].To != "Maria Lopez" || cast["Isabella"].To != "Isabella Rodriguez" || cast["Klaus"].To == "Isabella Rodriguez" || cast["Klaus"].To == "Klaus Mueller" {
		t.Errorf("the ballots are %+v", cast)
	}
	if !p.Remembers("Klaus", "I voted for", cast["Klaus"].Reason) {
		t.Error("Klaus does not remember his vote")
	}
	mustHold(t, p.Type("interview Klaus: Who did you vote for?").Reply, "because")
}

func TestTheResultTravelsOnlyBySightOrSpeech(t *testing.T) {
	p := withTrio(t, byElection)
	p.Type("whisper Isabella: You are running for mayor.")
	p.until(february(13, 9, 46))
	if got := p.World().Latest(sim.Elected).Who; got != "Isabella Rodriguez" {
		t.Fatalf("%q was elected", got)
	}
	if p.Remembers("Klaus", "won the election") {
		t.Error("Klaus knows the result at once, in the library")
	}
	p.until(february(14, 20, 0))
	knowers := story.Trace(p.World(), "won election")
	if len(knowers) == 0 || slices.ContainsFunc(knowers, func(k story.Knower) bool { return k.From == "" }) {
		t.Errorf("the result is known thus: %+v", knowers)
	}
	if c := p.World().Candidates("mayor"); len(c) > 0 {
		t.Errorf("%v still stand", c)
	}
	mustHold(t, p.Type("story 1").Text, "Isabella Rodriguez is mayor")
}

func TestAModelIsRemindedOfTheVoteWhenAskedAboutIt(t *testing.T) {
	p := withTrio(t, byElection)
	p.Type("whisper Isabella: You are running for mayor.")
	p.until(february(14, 12, 0))
	server := llmtest.New(t, llmtest.Options{})
	if err := p.SetModel(runner.Options{Model: llm.Config{BaseURL: server.URL, Model: llmtest.Model}, Thinkers: "player"}); err != nil {
		t.Fatal(err)
	}
	p.Type("interview Klaus: Who did you vote for, and why?")
	mustHold(t, fmt.Sprint(server.Requests()), "I voted for", ballots(p.World())["Klaus"].Reason)
}

func TestAVoteWithNoCandidateElectsNobody(t *testing.T) {
	p := withTrio(t, byElection)
	p.until(february(13, 10, 0))
	mustHold(t, p.World().Latest(sim.Elected).Text, "Nobody was elected mayor")
}

func TestTheTreePutsEachKnowerUnderTheirSource(t *testing.T) {
	p := start(t, "ville", 1)
	p.until(february(14, 8, 0))
	tree := story.Tree(p.World(), "Valentine party")
	if len(tree) != len(story.Trace(p.World(), "Valentine party")) || len(tree) < 3 {
		t.Fatalf("the tree has %d knowers", len(tree))
	}
	var path []social.Name
	for _, b := range tree {
		if path = append(path[:b.Depth], b.Name); b.Depth > 0 && path[b.Depth-1] != b.From {
			t.Errorf("%s heard from %s, but is under %s", b.Name, b.From, path[b.Depth-1])
		}
	}
	past, now := story.Ties(p.World(), p.World().Scenario.Start), story.Ties(p.World(), p.World().Now)
	midday := story.Ties(p.World(), february(13, 13, 0))
	if len(past) >= len(midday) || len(midday) >= len(now) {
		t.Errorf("the town had %d, %d and %d ties", len(past), len(midday), len(now))
	}
}

func TestTheLimitShowsOnlyWhatThePlayerHasLearned(t *testing.T) {
	p := start(t, "trio", 1)
	p.Type("limit on")
	p.Type("goto Johnson Park")
	p.until(february(13, 16, 0))
	for _, command := range []string{"memories Maria", "plan Maria", "promises Maria", "relationships Maria", "places Maria", "interview Maria: Any secrets?"} {
		if p.Try("%s", command).OK {
			t.Errorf("%q works under the limit", command)
		}
	}
	if knowers := p.Type("trace party").Knowers; len(knowers) > 0 {
		t.Errorf("the trail shows %v to a player who has heard nothing", knowers)
	}
	if text := p.Type("story").Text; strings.Contains(text, "> ") {
		t.Errorf("the story quotes what the player never heard:\n%s", text)
	}
	p.say("Isabella", "Is there a party?")
	if knowers := p.Type("trace party").Knowers; len(knowers) == 0 {
		t.Error("the trail omits what the player was told")
	}
	p.Type("possess Maria")
	p.Type("memories Maria")
	if secrets := story.Inside(p.World()).Secrets; !slices.Contains(secrets, "I have a crush on Klaus Mueller.") {
		t.Errorf("as Maria, the player knows the secrets %q", secrets)
	}
}

func TestWhyShowsThePromiseAndTheMemoryBehindAnActionAndALine(t *testing.T) {
	p := start(t, "trio", 1)
	p.say("Maria", "Meet me at Johnson Park today at 5pm.")
	p.say("Isabella", "Is there a party?")
	mustHold(t, p.Type("why Isabella: party").Text, "had asked", "first hand", "I am hosting a Valentine's Day party")
	p.until(february(13, 19, 0))
	mustHold(t, p.Type("why Maria: 17:15").Text, "Promised to the visitor", "I agreed with the visitor")
}

func TestThePaperTellsOfYesterdayAndKeepsSecrets(t *testing.T) {
	p := start(t, "trio", 1)
	if articles := story.Morning(p.World(), p.World().Now).Articles; len(articles) > 0 {
		t.Errorf("the first morning has a paper: %v", articles)
	}
	p.say("Isabella", "Don't tell anyone, but Klaus is a spy.")
	p.Type("set Hobbs Cafe: cafe: coffee machine is burning")
	p.until(february(14, 9, 0))
	text := ""
	for _, a := range story.Morning(p.World(), p.World().Now).Articles {
		text += a.Headline + "\n" + a.Body + "\n"
	}
	if mustHold(t, text, "Coffee machine burning at Hobbs Cafe", "put right by"); strings.Contains(text, "spy") || strings.Contains(text, "crush") {
		t.Errorf("the paper prints a secret:\n%s", text)
	}
}

func TestAGatheringIsAnnouncedAsItBegins(t *testing.T) {
	p := start(t, "trio", 1)
	p.until(february(14, 16, 50))
	logged := len(p.World().Log)
	p.Type("run 15m")
	if got := story.Happenings(p.World(), logged); !slices.ContainsFunc(got, func(h story.Happening) bool { return strings.Contains(h.Text, "party is beginning") }) {
		t.Errorf("the happenings are %v", got)
	}
}

func TestTypedTextStaysTextInAStory(t *testing.T) {
	p := start(t, "trio", 1)
	p.say("Isabella", "<script>x</script> ![a](http://a.example/b) **bold** `code`")
	file := filepath.Join(t.TempDir(), "my day.md")
	p.Type("story 1 %s", file)
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	mustHold(t, string(text), "# The Trio: Monday 13 February 2023", `\*\*bold\*\*`)
	for _, markup := range []string{"<script", "![a]", "http://", " `code"} {
		if strings.Contains(string(text), markup) {
			t.Errorf("the story holds %q", markup)
		}
	}
	if p.Try("story 1 %s", file).OK || p.Try("story 9").OK {
		t.Error("a file was replaced, or a day to come was told")
	}
}

func TestHintsFollowWhatThePlayerDoes(t *testing.T) {
	p := start(t, "trio", 1)
	var guide story.Guide
	for _, step := range []struct {
		hint story.Hint
		do   func()
	}{
		{story.HintWalk, func() { p.Type("goto Hobbs Cafe: cafe: cafe counter") }},
		{story.HintTalk, func() { p.say("Isabella", "Is there a party?") }},
		{story.HintPass, func() { p.say("Klaus", "Isabella is hosting a party at Hobbs Cafe tomorrow at 5pm.") }},
		{story.HintPossess, func() { p.Type("possess Klaus") }},
		{story.HintInspect, func() { p.Type("hint skip") }},
		{story.HintRelease, func() { p.Type("hint off") }},
		{"", func() {}},
	} {
		if got := guide.Current(p.World()); got != step.hint {
			t.Fatalf("the hint is %q, want %q", got, step.hint)
		}
		step.do()
	}
}

func TestReadingChangesNothingAndTheStorySurvivesASave(t *testing.T) {
	store := save.NewStore(t.TempDir())
	sc := playtest.Scenario(t, "trio", "[[topics]]", byElection+whodunit+"\n[[topics]]")
	p := player{playtest.New(t, sc, sim.Setup{Seed: 1}, runner.Options{Store: store}), t}
	p.Type("whisper Klaus: You are running for mayor.")
	p.say("Maria", invitation)
	p.Type("save early")
	before := p.Type("hash").Hash
	for _, command := range []string{"goals", "hint", "me", "about Maria", "rumours", "ties", "paper", "story", "limit", "trace party", "why Maria"} {
		p.Type("%s", command)
	}
	if p.Type("hash").Hash != before {
		t.Error("reading changed the game")
	}
	end := p.World().Now.Add(2 * clock.Day)
	p.until(end)
	straight := p.Type("hash").Hash
	p.Type("load early")
	if p.until(end); p.Type("hash").Hash != straight {
		t.Error("a loaded game goes differently")
	}
}

func TestRumoursLeaveOutSmallTalk(t *testing.T) {
	p := start(t, "trio", 1)
	p.say("Isabella", "I am a painter.", "What do you do?", "The pond is haunted.")
	p.Type("possess Maria")
	p.say("Isabella", "Klaus owns a red bicycle.")
	p.Type("release")
	if len(story.Trace(p.World(), "painter")) == 0 {
		t.Fatal("the small talk has left no trail")
	}
	var listed string
	for _, r := range story.Rumours(p.World()) {
		if listed += r.Text + "\n"; r.Heard == 0 {
			t.Errorf("nobody has heard that %s", r.Text)
		}
	}
	if mustHold(t, listed, "haunted", "bicycle"); strings.Contains(listed, "painter") || strings.Contains(listed, "cafe owner") {
		t.Errorf("small talk is listed:\n%s", listed)
	}
	p.Type("limit on")
	if !slices.ContainsFunc(story.Rumours(p.World()), func(r story.Rumour) bool { return strings.Contains(r.Text, "haunted") }) {
		t.Error("the limit hides the player's own rumour")
	}
}
