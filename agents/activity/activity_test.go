package activity_test

import (
	"strings"
	"testing"

	"ville/agents/activity"
)

func builtin(t testing.TB) *activity.Catalogue {
	t.Helper()
	c, err := activity.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestStatesAreSortedIntoTroubles(t *testing.T) {
	c := builtin(t)
	for state, want := range map[string]string{
		"burning": "fire", "ON FIRE!": "fire", "dirty and smoking": "fire", "not working": "broken", "leaking gas": "sparks",
		"no longer burning": "other", "fireproof": "other", "haunted": "other", "": "other", "covered in flowers": "pleasant",
	} {
		if got := c.Trouble(state).Name; got != want {
			t.Errorf("%q is %s, want %s", state, got, want)
		}
	}
}

func TestPhrasesFindTheirActivity(t *testing.T) {
	c := builtin(t)
	for phrase, want := range map[string]string{"going fishing": "fish", "learning the guitar": "guitar", "juggling turnips": ""} {
		got := ""
		if a := c.Match(phrase, func(*activity.Activity) bool { return true }); a != nil {
			got = a.Name
		}
		if got != want {
			t.Errorf("%q matches %q, want %q", phrase, got, want)
		}
	}
}

func TestAFileAddsAndReplacesWithoutChangingTheOriginal(t *testing.T) {
	c := builtin(t)
	more, err := c.With("a.toml", []byte(`
[activity.Pottery]
purpose = "leisure"
doing = "throwing pots"
objects = "wheel"
[activity.read]
purpose = "work"
doing = "proofreading"
[trouble.ghost]
words = "haunted, ghost-ridden"
remedy = "exorcising the {object}"`))
	if err != nil {
		t.Fatal(err)
	}
	if more.Get("pottery").Objects[0] != "wheel" || more.Get("read").Doing[0] != "proofreading" ||
		more.Trouble("haunted").Name != "ghost" || more.Trouble("Ghost-ridden").Name != "ghost" || len(more.All()) != len(c.All())+1 {
		t.Error("the file was not taken in")
	}
	if c.Get("pottery") != nil || c.Get("read").Doing[0] == "proofreading" || c.Trouble("haunted").Name == "ghost" {
		t.Error("the original changed")
	}
}

func TestEveryMistakeIsReportedWithItsLine(t *testing.T) {
	_, err := builtin(t).With("a.toml", []byte(`[activity.a]
purpose = "leisur"
hours = "9-5"
steps = [
  { doing = "{projcet}", minuets = 5 },
]`))
	for _, want := range []string{
		`a.toml:1: "doing" is missing`, `a.toml:2: purpose cannot be "leisur"; did you mean "leisure"?`, `a.toml:3: "9" is not a time`,
		`a.toml:5: nothing fills in {projcet}`, `a.toml:5: unknown key "minuets"; did you mean "minutes"?`,
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("no %q in:\n%v", want, err)
		}
	}
}

func FuzzWith(f *testing.F) {
	f.Add([]byte("[activity.a]\npurpose = “work”\ndoing = x y\n[[activity.a.steps]]\ndoing = ['b']\n[trouble.other]\nremedy='r'"))
	c := builtin(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		more, _ := c.With("a.toml", data)
		for _, a := range more.All() {
			if len(a.Doing) == 0 || a.Length <= 0 {
				t.Errorf("%+v cannot be planned", a)
			}
		}
		if more.Trouble("odd") == nil {
			t.Error("there is no default trouble")
		}
	})
}
