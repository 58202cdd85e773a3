package console_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/game/internal/playtest"
	"ville/game/runner"
	"ville/game/sim"
	"ville/maps/town"
)

const partySentence = "I am hosting a Valentine's Day party at Hobbs Cafe on 14 February 2023 from 17:00 to 19:00."

func seeds(n int) int {
	if testing.Short() {
		return 1
	}
	return n
}

// guests counts those who are at a place because they promised to be.
func guests(w *sim.World, place town.Address) (n int) {
	for _, p := range w.Residents() {
		if promise := p.Promises.Get(p.Doing.Promise); promise != nil && promise.Claim != nil && promise.Task != social.Host && p.Room.Sector() == place {
			n++
		}
	}
	return n
}

func TestMostHearOfThePartyAndMoreThanFiveCome(t *testing.T) {
	for seed := range seeds(6) {
		g := play(t, "ville", uint64(seed))
		atNoon := g.Type("until 12:00").Time
		early := len(g.Type("trace party").Knowers)
		g.Type("until 2023-02-14T17:00:00")
		heard := len(g.Type("trace party").Knowers)
		g.Type("run 30m")
		if came := guests(g.World(), "Hobbs Cafe"); early < 2 || early > 20 || heard < 13 || came <= 5 {
			t.Errorf("seed %d: %d had heard by %s and %d by the start, and %d came", seed, early, atNoon.Clock(), heard, came)
		}
	}
}

func TestWithNoSeedSentenceNobodyComes(t *testing.T) {
	g := play(t, "ville", 1, partySentence, "I am fond of February.")
	g.Type("until 2023-02-14T17:30:00")
	if heard, came := len(g.Type("trace Valentine party").Knowers), guests(g.World(), "Hobbs Cafe"); heard+came > 0 {
		t.Errorf("%d heard and %d came", heard, came)
	}
}

func TestAnyHostOfAnyGatheringGetsGuests(t *testing.T) {
	cast := playtest.Scenario(t, "ville").Cast
	for seed := range seeds(20) {
		random := rand.New(rand.NewPCG(uint64(seed), 7))
		// Full names first, so that the replacer prefers them.
		edits, firstNames := []string{partySentence, "I am fond of February."}, []string{}
		var names []string
		for i, m := range cast {
			first := fmt.Sprintf("%c%s", 'A'+i, []string{"rvo", "lmira", "nzel", "skar"}[random.IntN(4)])
			names = append(names, first+" Quill")
			edits = append(edits, string(m.Persona.Name), names[i])
			firstNames = append(firstNames, m.Persona.Name.First()+" ", first+" ", m.Persona.Name.First()+"'", first+"'")
		}
		g := play(t, "ville", uint64(seed), append(edits, firstNames...)...)
		host := names[random.IntN(len(names))]
		event := []string{"poetry reading", "birthday party", "quiz night", "picnic", "concert"}[random.IntN(5)]
		place := []town.Address{"Johnson Park", "The Rose and Crown Pub", "Hobbs Cafe", "Oak Hill College"}[random.IntN(4)]
		start := clock.Date(2023, 2, 15, 16+random.IntN(4), 0)
		g.Type("whisper %s: I am hosting a %s at %s on 15 February at %s.", host, event, place, start.Clock())
		g.Type("until %s", start.Add(30*clock.Minute))
		heard, came := len(g.Type("trace %s %s", host, event).Knowers), guests(g.World(), place)
		report := fmt.Sprintf("seed %d, %s's %s at %s, %s: %d heard, %d came", seed, host, event, place, start.Clock(), heard, came)
		if t.Log(report); heard < 5 || came < 2 || g.Person(host).Room.Sector() != place {
			t.Errorf("%s, and the host is at %q", report, g.Person(host).Room)
		}
	}
}

func TestSwitchingAPartOffChangesBehaviour(t *testing.T) {
	sc := playtest.Scenario(t, "ville")
	observe := func(off agents.Parts) (heard, meetings int) {
		settings := sc.Settings
		settings.Off = off
		g := playtest.New(t, sc, sim.Setup{Seed: 1, Settings: &settings}, runner.Options{NoCheckpoints: true})
		g.Type("run 48h")
		for _, e := range g.World().Log {
			if e.Kind == sim.Promised && e.Task == social.Meet {
				meetings++
			}
		}
		return len(g.Type("trace Sam mayor").Knowers), meetings
	}
	heard, meetings := observe(agents.Parts{})
	if without, _ := observe(agents.Parts{Retrieval: true}); without >= heard/2 {
		t.Errorf("%d hear of the candidacy with retrieval, and %d without", heard, without)
	}
	if _, without := observe(agents.Parts{Reflection: true}); meetings == 0 || without > 0 {
		t.Errorf("people arrange %d meetings with reflection, and %d without", meetings, without)
	}
}

func TestAWeekOfOrdinaryLife(t *testing.T) {
	g := play(t, "ville", 3)
	w := g.World()
	for range min(7, seeds(7)+1) {
		for end := w.Now.DayStart().Add(clock.Day - clock.Minute); w.Now < end || w.Now.OfDay() == clock.DayBreak-clock.Minute; {
			if g.Type("run 1m"); w.Now >= end {
				break
			}
			checkBodies(t, w)
		}
		for _, p := range w.Residents() {
			checkDay(t, w, p)
		}
		g.Type("run 2m")
	}
	checkPromises(t, w)
	checkKnowledge(t, w)
	checkSpeech(t, w)
	checkInsights(t, w)
}

func checkBodies(t *testing.T, w *sim.World) {
	t.Helper()
	inside := map[*town.Place]int{}
	for _, p := range w.Residents() {
		room := w.Town.At(p.At)
		if room == nil {
			continue
		}
		if inside[room]++; room.Capacity > 0 && inside[room] > room.Capacity {
			t.Fatalf("%s: %s is over capacity", w.Now, room.Address)
		}
		settled := !p.Walking() && p.Talk == 0 && p.Doing.Promise == 0 && !p.Waiting
		if settled && p.Persona.Barred(room, w.Now) != "" && p.Persona.Barred(room, w.Now.Add(-20*clock.Minute)) != "" {
			t.Fatalf("%s: %s is %s in %s, which is %s", w.Now, p.Name(), p.Doing.Doing, room.Address, p.Persona.Barred(room, w.Now))
		}
		if n := len(p.Done); n > 0 && !p.Asleep() && w.Now.Sub(p.Done[n-1].Start) > 4*clock.Hour && w.Now.Sub(p.Doing.Start) > 2*clock.Hour {
			t.Fatalf("%s: %s is stuck %s", w.Now, p.Name(), w.Activity(p))
		}
	}
}

func checkDay(t *testing.T, w *sim.World, p *sim.Person) {
	t.Helper()
	spent := map[plan.Purpose]clock.Span{}
	var meals []clock.Time
	for _, e := range p.Done.Between(w.Now.DayStart(), w.Now) {
		spent[e.Purpose] += e.End.Sub(e.Start)
		if e.Purpose == plan.Meal && strings.Contains(e.Doing, "lunch") {
			meals = append(meals, e.Start)
		}
	}
	day := w.Now.DayStart().Calendar().Weekday()
	works := p.Persona.Work != "" && day >= 1 && day <= 5
	if spent[plan.Meal] == 0 || spent[plan.Sleep] < clock.Hour || works && spent[plan.Work] < clock.Hour {
		t.Errorf("%s on %s spent %v", p.Name(), day, spent)
	}
	if len(meals) > 0 && meals[len(meals)-1].Sub(meals[0]) > 2*clock.Hour {
		t.Errorf("%s had lunch twice on %s: %v", p.Name(), day, meals)
	}
}

func checkPromises(t *testing.T, w *sim.World) {
	t.Helper()
	count := map[social.Status]int{}
	for _, p := range w.Residents() {
		for _, promise := range p.Promises {
			if count[promise.Status]++; promise.Reason == "" {
				t.Errorf("%s's promise %+v has no reason", p.Name(), promise)
			}
		}
	}
	if good := count[social.Kept] + count[social.Cancelled]; good < 8 || 9*count[social.Missed] > good {
		t.Errorf("promises: %v", count)
	}
}

// checkKnowledge holds that there is no telepathy: whatever was learned from
// someone was spoken by them, in that step, within the learner's hearing.
func checkKnowledge(t *testing.T, w *sim.World) {
	t.Helper()
	var last sim.Event
	for _, e := range w.Log {
		switch {
		case e.Kind == sim.Said:
			last = e
		case e.Kind == sim.Learned && e.Reason == string(social.Read):
			if w.Town.Place(e.Place+": notice board") == nil {
				t.Fatalf("%+v was read where there is no board", e)
			}
		case e.Kind == sim.Learned && e.To != "" && (last.Time != e.Time || last.Who != e.To || !slices.Contains(last.Heard, e.Who)):
			t.Fatalf("%+v follows no line that they heard", e)
		}
	}
}

func checkSpeech(t *testing.T, w *sim.World) {
	t.Helper()
	said := map[string]clock.Time{}
	speakers := map[sim.TalkID]map[social.Name]bool{}
	groups := 0
	for _, e := range w.Log {
		if e.Kind != sim.Said {
			continue
		}
		key := fmt.Sprint(e.Who, e.To, e.Text)
		if e.Time.Sub(said[key]) < clock.Day {
			t.Errorf("%s said %q to %s twice in a day", e.Who, e.Text, e.To)
		}
		if said[key] = e.Time; speakers[e.Talk] == nil {
			speakers[e.Talk] = map[social.Name]bool{}
		}
		if speakers[e.Talk][e.Who] = true; len(speakers[e.Talk]) > 2 {
			groups++
		}
	}
	approached := slices.ContainsFunc(w.Log, func(e sim.Event) bool { return e.Kind == sim.Said && e.To == w.Visitor().Name() })
	if groups == 0 || !approached {
		t.Errorf("%d lines were in groups; the visitor was approached: %v", groups, approached)
	}
}

func checkInsights(t *testing.T, w *sim.World) {
	t.Helper()
	deepest := 0
	for _, p := range w.Residents() {
		for _, m := range p.Memory.Latest(p.Memory.Len()) {
			if m.Origin == memory.Insight && (len(m.Evidence) == 0 || slices.Max(m.Evidence) >= m.ID) {
				t.Errorf("%s's insight %d cites %v", p.Name(), m.ID, m.Evidence)
			}
			deepest = max(deepest, m.Depth)
		}
	}
	if deepest < 2 {
		t.Error("nobody reflected on a reflection")
	}
}
