package layout_test

import (
	"os"
	"strings"
	"testing"

	"ville/maps/layout"
)

func TestTheManualsBakeryCanBeBuilt(t *testing.T) {
	page, err := os.ReadFile("../../docs/art.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```toml")
	example, _, _ = strings.Cut(example, "```")
	described, err := layout.ReadTown([]byte(example))
	if err != nil {
		t.Fatal(err)
	}
	tmx, err := readKit(t).Draft(described)
	if oven := load(t, tmx, err).Place("Corner Bakery: bakehouse: oven"); oven == nil || oven.Kind != "stove" {
		t.Errorf("the oven is %+v, want a stove", oven)
	}
}

func TestADescriptionThatCannotBeReadSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"version = 2\nrivers = []": "this file is version 2, and this Ville reads up to version 1",
		"version = 1\nrivers = []": `line 2: unknown key "rivers"`,
		"version = 1\nseed = 'x'":  "line 2: ",
	} {
		if _, err := layout.ReadTown([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
