package goal_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ville/game/scenario"
)

func open(t *testing.T, toml string) (*scenario.Scenario, error) {
	dir := t.TempDir()
	head := "version = 1\nbase = \"ville\"\ncast = [\"Maria Lopez\", \"Klaus Mueller\"]\n[[goals]]\ntitle = \"Mine\"\n"
	if err := os.WriteFile(filepath.Join(dir, "scenario.toml"), []byte(head+toml), 0o644); err != nil {
		t.Fatal(err)
	}
	return scenario.Open(scenario.Source{Scenario: dir})
}

func TestAMistakeInAGoalIsNamedWithItsLine(t *testing.T) {
	for toml, want := range map[string]string{
		``:                                   "at least one condition",
		`needs = [{ kind = "presnt" }]`:      "present",
		`needs = [{ kind = "echo", n = 1 }]`: `"n"`,
		`needs = [{ kind = "spoken", people = ["Marai Lopez"] }]`:                      "Maria Lopez",
		`needs = [{ kind = "spoken", people = ["Maria Lopez"], count = 2 }]`:           "only 1",
		`needs = [{ kind = "likes", people = ["Maria Lopez"], liking = 5 }]`:           "two people",
		`needs = [{ kind = "present", place = "Atlantis" }]`:                           "Atlantis",
		`needs = [{ kind = "object", place = "Hobbs Cafe", state = "on" }]`:            "not an object",
		`needs = [{ kind = "believes", words = "the" }]`:                               "too common",
		`needs = [{ kind = "elected" }]`:                                               "no vote",
		"by = \"2023-02-01 09:00\"\nneeds = [{ kind = \"echo\" }]":                     "not after",
		`needs = [{ kind = "echo", to = "10:00" }, { kind = "echo", from = "11:00" }]`: "never be won",
	} {
		if _, err := open(t, toml); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "scenario.toml:") {
			t.Errorf("%s\ngives %v, want %q", toml, err, want)
		}
	}
}

func TestAGoalThatNeedsARemovedResidentIsLeftOut(t *testing.T) {
	for toml, want := range map[string]int{
		`needs = [{ kind = "spoken", people = ["maria lopez"] }]`: 1,
		`needs = [{ kind = "spoken", people = ["Sam Moore"] }]`:   0,
		`needs = [{ kind = "spoken", count = 3 }]`:                0,
	} {
		if sc, err := open(t, toml); err != nil || len(sc.Goals) != want {
			t.Errorf("%s\ngives %v, want %d goals", toml, err, want)
		}
	}
}
