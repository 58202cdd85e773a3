package layout_test

import (
	"os"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"ville/maps/layout"
)

func TestTheManualsBakeryCanBeBuilt(t *testing.T) {
	page, err := os.ReadFile("../../docs/art.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```toml")
	example, _, _ = strings.Cut(example, "```")
	described := layout.Town{Size: [2]int{40, 40}, Spawn: [2]int{20, 29}, Lanes: [][4]int{{0, 29, 40, 1}}}
	if err := toml.NewDecoder(strings.NewReader(example)).DisallowUnknownFields().Decode(&described); err != nil {
		t.Fatal(err)
	}
	tmx, err := readKit(t).Draft(described)
	if oven := load(t, tmx, err).Place("Corner Bakery: bakehouse: oven"); oven == nil || oven.Kind != "stove" {
		t.Errorf("the oven is %+v, want a stove", oven)
	}
}
