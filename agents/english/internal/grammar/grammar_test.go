package grammar

import (
	"os"
	"regexp"
	"testing"
)

func TestEveryClassThatTheCodeNamesHasWords(t *testing.T) {
	source, err := os.ReadFile("class.go")
	if err != nil {
		t.Fatal(err)
	}
	named := regexp.MustCompile(`Class = "(.+)"`).FindAllStringSubmatch(string(source), -1)
	if len(named) == 0 {
		t.Fatal("class.go names no class")
	}
	for _, m := range named {
		if len(Class(m[1]).Words()) == 0 {
			t.Errorf("classes.txt has no [%s]", m[1])
		}
	}
}

func TestEveryVerbIsFoundAgainFromItsForms(t *testing.T) {
	for _, verb := range Verb.Words() {
		if Is(verb, Auxiliary) {
			continue
		}
		if got := Plain(Singular(verb), "they"); got != verb {
			t.Errorf("%q becomes %q, and then %q", verb, Singular(verb), got)
		}
		if !IsGerund(Gerund(verb)) {
			t.Errorf("%q is not taken for a form of %q", Gerund(verb), verb)
		}
	}
}

func TestShortWordsAreForgivenLess(t *testing.T) {
	s := NewSpeller([]string{"park", "library"})
	for typed, want := range map[string]string{"prak": "park", "parkk": "park", "pork": "", "librry": "library", "librery": "library"} {
		if got := s.Mend(typed, false); got != want {
			t.Errorf("%q is mended to %q, want %q", typed, got, want)
		}
	}
}
