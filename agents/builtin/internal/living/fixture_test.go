package living_test

import (
	"sync"

	"ville/agents/builtin/internal/living"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/game/scenario"
	"ville/maps/town"
)

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(string, ...any)
}

var openVille = sync.OnceValues(func() (*scenario.Scenario, error) { return scenario.Open(scenario.Source{}) })

func ville(t failer) *scenario.Scenario {
	t.Helper()
	s, err := openVille()
	if err != nil {
		t.Fatalf("%v", err)
	}
	return s
}

func planner(t failer) *living.Planner { return living.New(ville(t).Activities) }

func monday(hour, minute int) clock.Time { return clock.Date(2023, 2, 13, hour, minute) }

// selfOf is someone at home who knows that, and every public place.
func selfOf(t failer, p *mind.Persona, seed uint64) mind.Self {
	self := mind.Self{Persona: p, Seed: seed, Interests: p.Interests, At: p.Home, Now: monday(4, 0)}
	self.Places.Town = ville(t).Map.Town
	for _, place := range self.Places.Town.Places() {
		if sector := place.Address.Sector(); sector == p.Home.Sector() || self.Places.Town.Place(sector).Kind != town.Home {
			self.Places.IDs = append(self.Places.IDs, place.ID)
		}
	}
	return self
}

func named(t failer, first string, seed uint64) mind.Self {
	t.Helper()
	for _, m := range ville(t).Cast {
		if m.Persona.Name.First() == first {
			return selfOf(t, m.Persona, seed)
		}
	}
	t.Fatalf("nobody is called %s", first)
	return mind.Self{}
}

// planDay plans from self.Now to the day's end, and checks the answer.
func planDay(t failer, self mind.Self) plan.Plan {
	t.Helper()
	q := &mind.DayQuestion{Self: self, From: self.Now, To: self.Now.DayStart().Add(clock.Day)}
	day, err := planner(t).PlanDay(q)
	if err == nil {
		err = q.Check(day)
	}
	if err != nil {
		t.Fatalf("%s: %v\n%v", self.Persona.Name, err, day.Blocks)
	}
	return day.Blocks
}

// detail details self.Plan a block at a time, and checks the answers.
func detail(t failer, self mind.Self) plan.Plan {
	t.Helper()
	var all plan.Plan
	for _, block := range self.Plan {
		actions := plan.Plan{block}
		if block.Purpose != plan.Sleep {
			self.Seed++
			q := &mind.DetailQuestion{Self: self, Blocks: actions}
			var err error
			if actions, err = planner(t).Detail(q); err == nil {
				err = q.Check(actions)
			}
			if err != nil {
				t.Fatalf("%s: %v\n%v", self.Persona.Name, err, actions)
			}
		}
		all = append(all, actions...)
	}
	return all
}
