package sprite

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ville/maps/town"
)

func plainLook() Look {
	return Look{
		Skin: "tan", Hair: "short", HairColor: "brown", Beard: none, Top: "jacket", TopColor: "red",
		Bottom: "trousers", BottomColor: "blue", Hat: none, Accessory: none, AccentColor: "cream",
	}
}

func TestEveryChoiceLooksDifferent(t *testing.T) {
	for _, p := range Parts() {
		figures, portraits := map[string]string{}, map[string]string{}
		for _, name := range p.Choices() {
			l := plainLook().With(p, name)
			figure, portrait := string(Draw(l, Frame{}).Pix), string(Portrait(l).Pix)
			if twin, ok := figures[figure]; ok {
				t.Errorf("%s: %s looks the same as %s", p, name, twin)
			}
			if twin, ok := portraits[portrait]; ok && p != Bottom && p != BottomColor {
				t.Errorf("%s: the portrait with %s is the same as with %s", p, name, twin)
			}
			figures[figure], portraits[portrait] = name, name
		}
	}
}

func TestEveryFrameIsItsOwnPictureInSolidPixels(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var l Look
		for _, p := range Parts() {
			l = l.With(p, rapid.SampledFrom(p.Choices()).Draw(t, string(p)))
		}
		frames := []Frame{{Pose: town.Lie}, {Pose: town.Lie, EyesShut: true}}
		for face := range town.Direction(4) {
			frames = append(frames, Frame{Face: face}, Frame{Face: face, Step: 1}, Frame{Face: face, Step: 3}, Frame{Face: face, Pose: town.Sit})
		}
		seen := map[string]Frame{}
		for _, f := range frames {
			pixels := Draw(l, f).Pix
			if twin, ok := seen[string(pixels)]; ok {
				t.Fatalf("%+v is the same as %+v", f, twin)
			}
			seen[string(pixels)] = f
			for i := 3; i < len(pixels); i += 4 {
				if pixels[i] != 0 && pixels[i] != 0xff {
					t.Fatalf("%+v has a translucent pixel", f)
				}
			}
		}
	})
}

func TestSeededPeopleAreToldApart(t *testing.T) {
	const leastDifference = 150 // pixels, of about 350 that a person covers
	var people [][]byte
	for i := range 26 {
		pixels := Draw(Look{}.Filled("Resident "+strconv.Itoa(i)), Frame{}).Pix
		for j, other := range people {
			different := 0
			for at := 0; at < len(pixels); at += 4 {
				if !bytes.Equal(pixels[at:at+4], other[at:at+4]) {
					different++
				}
			}
			if different < leastDifference {
				t.Errorf("residents %d and %d differ in only %d pixels", i, j, different)
			}
		}
		people = append(people, pixels)
	}
}

func TestFilledKeepsWhatWasNamed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.String().Draw(t, "seed")
		l := Look{Hair: "bun", Top: "dress", Skin: "no such skin"}.Filled(seed)
		if l.Hair != "bun" || l.Top != "dress" || l.Hat != none || !slices.Contains(Skin.Choices(), l.Skin) || l != l.Filled("another") {
			t.Fatalf("filled to %+v", l)
		}
	})
}

func TestTheManualListsEveryChoice(t *testing.T) {
	manual, err := os.ReadFile("../../docs/looks.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range Parts() {
		if want := "`" + strings.Join(p.Choices(), "` `") + "` |"; !strings.Contains(string(manual), want) {
			t.Errorf("docs/looks.md does not list %s as %s", p, want)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for b.Loop() {
		Draw(plainLook(), Frame{})
	}
}
