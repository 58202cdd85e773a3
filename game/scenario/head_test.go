package scenario_test

import (
	"testing"

	"ville/game/scenario"
)

func TestAStartReadsTheSameInAnyFormThatIsUnambiguous(t *testing.T) {
	read := func(start string) (*scenario.Scenario, error) {
		return scenario.Open(scenario.Source{Scenario: folder(t,
			"scenario.toml", `start = "`+start+`"`, "residents/a.toml", "name = \"Ann Lee\"\nabout = \"Ann sings.\"")})
	}
	for _, start := range []string{"2023/03/02 17:00", "2 mar 2023 5pm", "March 2, 2023, 17:00:00", "2 March 2023 at 5 p.m."} {
		if s, err := read(start); err != nil || s.Start.String() != "2023-03-02T17:00:00" {
			t.Errorf("%s: %v", start, err)
		}
	}
	_, err := read("02/03/2023 17:00")
	wantProblems(t, err, "is not a time")
}

func TestAMisspeltBaseIsOneProblem(t *testing.T) {
	_, err := scenario.Open(scenario.Source{Scenario: folder(t, "scenario.toml", "base = \"vile\"\ncast = [\"Maria Lopez\"]")})
	wantProblems(t, err, `did you mean "ville"?`)
}
