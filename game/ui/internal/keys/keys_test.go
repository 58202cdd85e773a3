package keys

import (
	"maps"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"
)

func TestRebindingNeverSharesAKeyAndSurvivesSaving(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := Parse(nil)
		for range rapid.IntRange(0, 12).Draw(t, "changes") {
			b.Bind(rapid.SampledFrom(Actions()).Draw(t, "action"), ebiten.KeyA+ebiten.Key(rapid.IntRange(0, 25).Draw(t, "letter")))
		}
		used := map[ebiten.Key]bool{}
		for _, key := range b {
			used[key] = true
		}
		if len(used) != len(Actions()) || !maps.Equal(Parse(b.Saved()), b) {
			t.Fatalf("%v came back as %v", b, Parse(b.Saved()))
		}
	})
}

func TestUnusableSavedBindingsLeaveTheDefaults(t *testing.T) {
	if got := Parse(map[string]string{"talk": "Escape", "use": "no such key", "fly": "Q"}); !maps.Equal(got, Parse(nil)) {
		t.Errorf("got %v", got)
	}
}
