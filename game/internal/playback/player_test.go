package playback

import (
	"image"
	"strings"
	"testing"
	"time"

	"ville/game/internal/reference"
	"ville/game/view"
	"ville/maps/town"
)

func testPlayer(t *testing.T, said string) *player {
	field, err := town.New(town.Spec{Size: image.Pt(8, 8), Sites: []town.Site{{Level: town.Sector, Name: "field", Bounds: image.Rect(0, 0, 4, 4)}}})
	if err != nil {
		t.Fatal(err)
	}
	return newPlayer(Show{Town: field, Recording: &reference.Recording{
		Meta: reference.Meta{SecPerStep: 10}, Steps: 100,
		Tracks: []reference.Track{{Name: "Ann Lee", Frames: []reference.Frame{{At: image.Pt(1, 1)}, {Step: 2, At: image.Pt(2, 1)}}}},
		Talks:  []reference.Talk{{From: 50, To: 60, Lines: []reference.Line{{Speaker: "Ann Lee", Text: said}}}},
	}})
}

func TestTimePassesAtTheChosenSpeedAndStopsAtTheEnd(t *testing.T) {
	p := testPlayer(t, "Hello.")
	p.advance(time.Second / 4)
	if f := p.compose().Figures[0]; f.Pos != (view.Pos{X: 1.5, Y: 1}) || !f.Walking || f.Face != town.Right {
		t.Errorf("halfway through a step she is %+v", f)
	}
	p.paused = true
	if p.advance(time.Second); p.step != 1.5 {
		t.Errorf("a pause moved to step %v", p.step)
	}
	p.paused = false
	p.changeSpeed(99)
	if p.advance(time.Second); p.step != 99 {
		t.Errorf("it ran on to step %v", p.step)
	}
}

func TestEveryWordOfALongLineIsShown(t *testing.T) {
	said := strings.TrimSpace(strings.Repeat("one two three four five six seven ", 12))
	p := testPlayer(t, said+" end")
	var pages []string
	for p.nextTalk(); p.step < 60; p.advance(time.Second) {
		if page := p.compose().Figures[0].Speech; len(pages) == 0 || page != pages[len(pages)-1] {
			pages = append(pages, page)
		}
	}
	if len(pages) < 3 || strings.Join(pages, " ") != said+" end" {
		t.Errorf("got %q", pages)
	}
}
