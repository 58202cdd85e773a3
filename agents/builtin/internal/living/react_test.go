package living_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ville/agents/mind"
	"ville/agents/plan"
	"ville/maps/town"
)

func react(t failer, q mind.ReactQuestion) mind.Reaction {
	t.Helper()
	r := planner(t).React(&q)
	if err := q.Check(r); err != nil {
		t.Fatalf("%v in %+v", err, r)
	}
	return r
}

func TestABurningStoveIsPutOutAndBreakfastMadeAgain(t *testing.T) {
	const stove = "Isabella Rodriguez's apartment: kitchen: stove"
	self := named(t, "Isabella", 1)
	self.Plan = planDay(t, self)
	actions := detail(t, self)
	self.Doing = actions[slices.IndexFunc(actions, func(e plan.Entry) bool { return e.Place == stove })]
	self.Now, self.At = self.Doing.Start+60, stove
	self.Places.States = []mind.Sighting{{Object: stove, State: "burning"}}
	got := react(t, mind.ReactQuestion{Self: self, Object: &self.Places.States[0]}).Actions
	if len(got) != 3 || !got[0].Mends || got[1].Doing != "making breakfast again" || got[1].Place != stove || got[1].Mends || !strings.HasPrefix(got[2].Doing, "eating") {
		t.Errorf("%+v", got)
	}
}

func TestTroubleIsMendedIfUrgentOrOnesOwn(t *testing.T) {
	for _, c := range []struct {
		who, state string
		mends      bool
	}{
		{"Isabella", "leaking", true}, {"Klaus", "leaking", false}, {"Klaus", "on fire", true},
		{"Isabella", "humming ominously", true}, {"Isabella", "spotless", false},
	} {
		self := named(t, c.who, 1)
		self.Now, self.At = monday(10, 0), "Hobbs Cafe: cafe"
		r := react(t, mind.ReactQuestion{Self: self, Object: &mind.Sighting{Object: "Hobbs Cafe: cafe: kitchen sink", State: c.state}})
		if mends := len(r.Actions) > 0 && r.Actions[0].Mends; mends != c.mends {
			t.Errorf("%s, %s: %+v", c.who, c.state, r)
		}
	}
}

func TestAnyStateOfAnyObjectGetsAValidReaction(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		self := anyone(t)
		self.Plan = planDay(t, self)
		self.Doing = rapid.SampledFrom(detail(t, self)).Draw(t, "doing")
		self.Now, self.At = self.Doing.Start, self.Doing.Place
		object := rapid.SampledFrom(append(slices.Collect(self.Places.All(town.Object)), self.Places.Place(self.At))).Draw(t, "object")
		state := rapid.OneOf(rapid.SampledFrom([]string{"burning", "broken", "clean"}), rapid.String()).Draw(t, "state")
		react(t, mind.ReactQuestion{Self: self, Object: &mind.Sighting{Object: object.Address, State: state}})
	})
}

func TestTalkDependsOnAgendaTemperamentAndOccupation(t *testing.T) {
	percent := func(who string, purpose plan.Purpose, motives ...mind.Motive) (talks int) {
		self, stranger := named(t, who, 0), mind.Opening{Person: mind.Person{Name: "Ann Lee"}}
		self.Doing.Purpose = purpose
		for _, motive := range motives {
			stranger.Agenda = append(stranger.Agenda, mind.Point{Motive: motive})
		}
		for self.Seed = range 1000 {
			if react(t, mind.ReactQuestion{Self: self, People: []mind.Opening{stranger}}).TalkTo != "" {
				talks++
			}
		}
		return talks / 10
	}
	if got := percent("Tamara", plan.Work, mind.Introduce, mind.Hosting); got < 90 {
		t.Errorf("a shy host at work invites a stranger %d%% of the time", got)
	}
	busy, shy, bold := percent("Tamara", plan.Work, mind.Introduce), percent("Tamara", plan.Leisure, mind.Introduce), percent("Sam", plan.Leisure, mind.Introduce)
	if busy >= shy || shy >= bold || bold > 40 {
		t.Errorf("introductions: %d%% busy, %d%% shy, %d%% sociable", busy, shy, bold)
	}
	if got := percent("Sam", plan.Wash, mind.Message); got != 0 {
		t.Errorf("talks while washing %d%% of the time", got)
	}
}
