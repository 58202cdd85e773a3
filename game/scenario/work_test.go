package scenario_test

import (
	"testing"

	"ville/game/scenario"
)

const baker = "name = 'Ann Lee'\nabout = 'Ann is a baker. She loves rye.'\n"

// withJob is a baker's town, with a job called "bake" that has these keys too.
func withJob(t *testing.T, keys string) scenario.Source {
	return scenario.Source{Scenario: folder(t, "scenario.toml", "", "residents/a.toml", baker,
		"activities.toml", "[activity.bake]\npurpose = 'work'\noccupations = 'baker'\n"+keys)}
}

func TestAFoldersOwnJobWinsEvenUnderTheNameOfABuiltInPastime(t *testing.T) {
	if open(t, scenario.Source{Scenario: "trio"}).Activities.Get("bake") == nil {
		t.Fatal("no built-in activity has that name")
	}
	if got := open(t, withJob(t, "doing = 'baking'")).Cast[0].Persona.Routine.Habits[0]; got.Activity != "bake" {
		t.Errorf("her job is %+v", got)
	}
}

func TestAHabitHasNoBlanksLeftToSayAloud(t *testing.T) {
	if got := open(t, withJob(t, "doing = 'baking with {interest}'")).Cast[0].Persona.Routine.Habits[0]; got.Doing != "baking with rye" {
		t.Errorf("she is %q", got.Doing)
	}
}

func TestARoutineThatCouldNeverBeKeptIsRefused(t *testing.T) {
	for _, hours := range []string{"03:00-11:00", "22:00-06:00"} {
		_, err := scenario.Open(withJob(t, "doing = 'baking'\nhours = '"+hours+"'"))
		wantProblems(t, err, `a.toml: the hours of the job "bake" run past 04:00`)
	}
	_, err := scenario.Open(scenario.Source{Scenario: folder(t, "scenario.toml", "", "residents/a.toml",
		baker+"[routine]\nwake = '9am'\nhabits = [\n{ at = '8am-10am', doing = 'idling' },\n{ at = '6am-8am', doing = 'jogging' },\n]")})
	wantProblems(t, err, "a.toml:7: this is while they sleep, from 23:00 to 09:00")
}
