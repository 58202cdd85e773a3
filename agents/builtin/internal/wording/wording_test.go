package wording

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"ville/agents/mind"
	"ville/agents/social"
	"ville/assets"
)

// edited is the shipped wording with one replacement made in one file.
func edited(t *testing.T, file, old, replacement string) fs.FS {
	t.Helper()
	files := fstest.MapFS{}
	names, _ := fs.Glob(assets.Wording(), "*.toml")
	for _, name := range names {
		data, err := fs.ReadFile(assets.Wording(), name)
		if err != nil {
			t.Fatal(err)
		}
		if name == file {
			data = []byte(strings.Replace(string(data), old, replacement, 1))
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

func TestShippedWordingLoads(t *testing.T) {
	if _, err := Load(assets.Wording()); err != nil {
		t.Fatal(err)
	}
}

func TestFaultyWordingIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ old, replacement, want string }{
		{`you = ["you"]`, ``, "word.you is missing"},
		{`you = ["you"]`, "you = [\"you\"]\nthou = [\"thou\"]", "word.thou is not a key"},
		{`"this {part}"`, `"this {prat}"`, "{prat} is not a placeholder"},
		{`"this {part}"`, `"today"`, "leaves out a required placeholder"},
		{`"this {part}"`, `"this {part"`, "bracket"},
		{`"this {part}"`, `"<this|that {part}"`, "bracket"},
		{`"this {part}"`, `"[shouty] this {part}"`, `"shouty" is not a tag`},
		{`"this {part}"`, `"[warm] this {part}"`, "untagged variant"},
		{`version = 1`, `version = 2`, "version 2"},
	} {
		_, err := Load(edited(t, "words.toml", c.old, c.replacement))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: got %v, want an error with %q", c.replacement, err, c.want)
		}
	}
}

func phrase(t *testing.T, slots string, lines ...string) Phrase {
	t.Helper()
	p, err := parsePhrase(lines, strings.Fields(slots))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestArgumentsStayText(t *testing.T) {
	pick := NewPicker(0, 1)
	got := pick.Sentence(phrase(t, "a b", "{a} and {b}."), "{b} <x|y> %s", "two\nlines")
	if want := "{b} <x|y> %s and two lines."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestStarredArgumentIsSaidWheneverGiven(t *testing.T) {
	p, pick := phrase(t, "at*", "there", "there {at}"), NewPicker(0, 1)
	for range 20 {
		if with, without := pick.Words(p, "now"), pick.Words(p, ""); with != "there now" || without != "there" {
			t.Fatalf("got %q and %q", with, without)
		}
	}
}

func TestDislikeOverridesAWarmVoice(t *testing.T) {
	p := phrase(t, "", "plain", "[warm] warm", "[gruff] gruff", "[cold] cold")
	self := &mind.Self{Persona: &mind.Persona{Voice: mind.Warm}}
	heard := func(liking int) map[string]bool {
		pick, seen := NewPicker(ToneOf(self, social.Relationship{Liking: liking}), 1), map[string]bool{}
		for range 50 {
			seen[pick.Words(p)] = true
		}
		return seen
	}
	if friend := heard(30); !friend["warm"] || friend["cold"] || friend["gruff"] {
		t.Errorf("a friend hears %v", friend)
	}
	if foe := heard(-50); !foe["cold"] || foe["warm"] {
		t.Errorf("a foe hears %v", foe)
	}
}

func TestAGreetingIsNotEchoedWithAnotherName(t *testing.T) {
	p, echoes := phrase(t, "", "Are you following me{, you}?", "Hello{, you}."), 0
	for seed := range uint64(100) {
		pick := NewPicker(0, seed)
		pick.You, pick.Avoid = "Ann", []string{"Are you following me, Bo?"}
		if strings.Contains(pick.Words(p), "following") {
			echoes++
		}
	}
	if echoes > 10 {
		t.Errorf("%d of 100 are echoes", echoes)
	}
}
