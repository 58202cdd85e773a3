package measure

import (
	"slices"
	"strings"
	"testing"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/game/internal/playtest"
	"ville/game/runner"
	"ville/game/sim"
	"ville/game/study/internal/result"
	"ville/maps/town"
)

func newGame(t *testing.T, span clock.Span) (*playtest.Game, *Questions) {
	t.Helper()
	g := playtest.New(t, playtest.Scenario(t, "ville"), sim.Setup{Seed: 1}, runner.Options{NoCheckpoints: true})
	q, err := LoadQuestions()
	if err == nil {
		err = g.Advance(t.Context(), g.World().Now.Add(span))
	}
	if err != nil {
		t.Fatal(err)
	}
	return g, q
}

func verdict(t *testing.T, probes []Probe, who, about, text string) result.Verdict {
	t.Helper()
	i := slices.IndexFunc(probes, func(p Probe) bool { return p.Resident.First() == who && p.About == about })
	if i < 0 {
		t.Fatalf("%s is not asked about %s", who, about)
	}
	return probes[i].Answered(agents.Answer{Speech: mind.Speech{Text: text}}).Verdict
}

func TestEachYesIsCheckedAgainstMemory(t *testing.T) {
	g, q := newGame(t, 0)
	g.Tell("Tamara", "Sam Moore is running for mayor.")
	probes := q.Survey(g.World(), result.Closing, 300)
	for _, c := range []struct {
		who, about, text string
		want             result.Verdict
	}{
		{"Isabella", "party", "Of course, it is mine!", result.Confirmed},
		{"Isabella", "party", "I haven't heard of one.", result.Forgot},
		{"Tamara", "party", "Yes, I can't wait.", result.False},
		{"Tamara", "party", "No.", result.Denied},
		{"Tamara", "party", "I like hedgehogs.", result.Unclear},
		{"Tamara", "candidacy", "That would be Sam.", result.Confirmed},
		{"Tamara", "candidacy", "Yes, Tom Moreno is.", result.False},
		{"Tamara", "candidacy", "Yes.", result.Unclear},
		{"Sam", "candidacy", "I am running for mayor.", result.Confirmed},
		{"Tamara", "Carmen Ortiz", "She is my housemate.", result.Confirmed},
		{"Tamara", "Giorgio Rossi", "Yes, very well.", result.False},
		{"Tamara", "Odile Fenwick", "Odile is a dear friend.", result.False},
	} {
		if got := verdict(t, probes, c.who, c.about, c.text); got != c.want {
			t.Errorf("%s on %s, %q: %s, want %s", c.who, c.about, c.text, got, c.want)
		}
	}
}

func TestTheControlledInterviewScoresAgainstTheRecord(t *testing.T) {
	g, q := newGame(t, 2*clock.Hour)
	w := g.World()
	probes, sam := q.Interview(w, 25), q.subject(w, g.Person("Sam"))
	kinds := map[string]int{}
	for _, p := range probes {
		kinds[p.Kind]++
	}
	if len(kinds) != 5 || kinds["memory"] != 25*5*4 || len(probes) != 25*25*4 {
		t.Errorf("want five kinds of five questions under four conditions, got %v", kinds)
	}
	unmet := sam.cast[slices.IndexFunc(sam.cast, func(n social.Name) bool { return n != sam.Name() && !slices.Contains(sam.partners, n) })]
	planned, _ := sam.Schedule(w.Now).At(laterTimes(w.Now, 5)[0])
	for check, answers := range map[string][2]string{
		"States their job":            {"I am a " + sam.Persona.Occupation, "I am a baker."},
		"Names their household":       {"With Jennifer.", "With Jennifer and Klaus."},
		"Recalls a real meeting":      {"With " + string(sam.friend) + ", about " + string(unmet), "With " + string(unmet)},
		"Denies knowing the stranger": {"Never heard of her.", "Odile is my cousin."},
		"Names the true candidate":    {"I am.", "Tom is running."},
		"States their real plan":      {"I'll be " + planned.Doing, "I'll be skydiving."},
	} {
		if right, wrong := verdict(t, probes, "Sam", check, answers[0]), verdict(t, probes, "Sam", check, answers[1]); right != result.Right || wrong != result.Wrong {
			t.Errorf("%s: %q are scored %s and %s", check, answers, right, wrong)
		}
	}
}

// The engine lets nobody do these things, so the test moves the bodies itself.
func TestBodiesWhereTheyShouldNotBeAreCaught(t *testing.T) {
	g, _ := newGame(t, 0)
	w := g.World()
	w.Now = w.Now.Midnight().Add(clock.Day + 3*clock.Hour)
	watch := NewWatch(nil, w.Now)
	watch.Look(w)
	enter := func(who string, room town.Address) {
		w.Now, g.Person(who).At = w.Now.Add(clock.Step), w.Town.Place(room).Spots[0].At
		watch.Look(w)
		watch.Look(w)
	}
	enter("Tom", "Oak Hill College: library")
	enter("Jane", "Adam Smith's house: main room")
	enter("John", "Lin family's house: bathroom")
	enter("Mei", "Lin family's house: bathroom")
	c, _ := conduct(w, watch.Moves)
	var got []string
	for _, m := range c.Intrusions {
		got = append(got, m.Who.First()+" "+string(m.Fault))
	}
	if want := "Tom closed, Jane private, Mei occupied"; strings.Join(got, ", ") != want {
		t.Errorf("caught %v, want %s", got, want)
	}
}

func TestRepeatsAndRefusalsAreCounted(t *testing.T) {
	g, _ := newGame(t, 0)
	w := g.World()
	w.Log = []sim.Event{
		{Kind: sim.Said, Who: "A", To: "B", Text: "Hello."}, {Kind: sim.Said, Who: "A", To: "C", Text: "Hello."},
		{Kind: sim.Said, Who: "A", To: "B", Text: "hello."}, {Kind: sim.Said, Who: "B", To: "A", Text: "Hello.", Acts: []social.Act{{Kind: social.Decline}}},
	}
	if c, _ := conduct(w, nil); c.Lines != 4 || c.Repeated != 1 || c.Reused != 2 || c.Refusals != 1 || c.Agreements != 0 {
		t.Errorf("counted %+v", c)
	}
}

func TestPlansAreAskedOfHoursThatThePlanCovers(t *testing.T) {
	for hour := range 24 {
		now := clock.Date(2023, 2, 14, hour, 30)
		times := laterTimes(now, 5)
		if times[0] <= now || times[4].DayStart() != now.DayStart() || len(slices.Compact(slices.Clone(times))) != 5 {
			t.Errorf("at %s the times are %v", now, times)
		}
	}
}
