package ui

import (
	"image"
	"io/fs"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/assets"
	"ville/game/ui/internal/kit"
)

// checkLayout looks at the present screen in every language and at several
// sizes. No text may overlap other text or leave the window, and none of the
// interface's own may be cut short.
func (d *driver) checkLayout(screen string) {
	d.tb.Helper()
	size, language := d.size, d.settings.Language
	for _, l := range d.locales {
		d.settings.Language = l.Code
		d.applySettings()
		for _, at := range []struct {
			size  image.Point
			scale float64
		}{{image.Pt(1024, 600), 0}, {image.Pt(1366, 768), 3}, {image.Pt(1920, 1080), 0}, {image.Pt(1536, 900), 1.5}, {image.Pt(3840, 2160), 0}} {
			d.size, d.settings.Scale, d.toasts, d.mouseInUse = at.size, at.scale, nil, false
			d.send(kit.Input{})
			for _, problem := range d.layoutProblems() {
				d.tb.Errorf("%s in %s at %v: %s", screen, l.Code, at.size, problem)
			}
		}
	}
	d.size, d.settings.Language, d.settings.Scale = size, language, 0
	d.applySettings()
	d.send(kit.Input{})
}

func (d *driver) layoutProblems() (problems []string) {
	own, err := fs.ReadFile(assets.Locales(), d.locale.Code+".toml")
	if err != nil {
		d.tb.Fatal(err)
	}
	words := d.k.Words()
	if len(words) < 3 {
		problems = append(problems, "it is all but empty")
	}
	for i, w := range words {
		if w.Cut && strings.Contains(string(own), `= "`+strings.TrimSuffix(w.Text, "…")) {
			problems = append(problems, "“"+w.Text+"” is cut")
		}
		if !w.At.In(image.Rectangle{Max: d.size}.Inset(4)) {
			problems = append(problems, "“"+w.Text+"” is at the edge")
		}
		for _, other := range words[:i] {
			// A line's box has a little air above and below its letters.
			if overlap := w.At.Intersect(other.At); overlap.Dx() > 1 && overlap.Dy() > int(3*d.scale) {
				problems = append(problems, "“"+w.Text+"” overlaps “"+other.Text+"”")
			}
		}
	}
	panels := d.k.Covered()
	for i, p := range panels {
		for _, other := range panels[:i] {
			if p.Overlaps(other) {
				problems = append(problems, "the frames at "+p.String()+" and "+other.String()+" overlap")
			}
		}
	}
	return problems
}

func TestMenusFitInEveryLanguageAndSize(t *testing.T) {
	d := inTown(t, "trio", quiet())
	d.press(ebiten.KeyF1)
	d.checkLayout("help")
	if words := d.k.Words(); !strings.HasSuffix(d.screen(), "burning.") || words[len(words)-1].At.Dy() < d.k.Line(kit.Style{}) {
		t.Errorf("the end of the help is out of sight: %s", d.screen())
	}
	d.press(ebiten.KeyEscape)
	d.openSettings()
	for _, button := range []string{"Built-in mind", "OpenAI", "Spending", "Display and sound", "Keys", "Done", "Discard changes", "Save the game"} {
		d.click(button)
		d.checkLayout(button)
	}
	d.enter("a save")
	d.click("Load a game")
	d.see("Delete")
	d.checkLayout("the saves")
	d.press(ebiten.KeyEscape)
	d.click("Save and go to title")
	d.see("Continue")
	d.checkLayout("the title")
	d.click("New game")
	d.see("Surprise me")
	d.checkLayout("a new game")
}

func TestPanelsFitInEveryLanguageAndSize(t *testing.T) {
	d := inTown(t, "trio", quiet())
	d.checkLayout("the street")
	d.command("until 16:00")
	d.approach("isab")
	d.enter("Meet me at Johnson Park tomorrow at 9pm. 日本語も折り返されます🎉")
	d.see("built-in")
	for _, tab := range []string{"Now", "Plan", "Memories", "Reflections", "Relationships", "Promises", "Places"} {
		d.click(tab)
		d.workers.Wait()
		d.checkLayout(tab)
	}
	for _, button := range []string{"Whisper", "Interview", "Possess"} {
		d.click(button)
		d.checkLayout(button)
	}
	for _, key := range []ebiten.Key{ebiten.KeyU, ebiten.KeyL, ebiten.KeyM, ebiten.KeySlash} {
		d.press(key)
		d.checkLayout("the panel of " + key.String())
	}
	d.press(ebiten.KeyEscape, ebiten.KeyR)
	d.checkLayout("the roster")
}

// BenchmarkFrame is the frame's work in the full town, with the inspector and a talk open.
func BenchmarkFrame(b *testing.B) {
	d := inTown(b, "ville", quiet())
	d.command("until 12:00")
	d.approach("isab")
	d.enter("What's new?")
	d.click("Memories")
	d.see("recency")
	for b.Loop() {
		d.frame(kit.Input{}, d.size, 1)
	}
}

func TestTheInterfaceGrowsWithTheWindowAndTheDensityButAlwaysFits(t *testing.T) {
	for _, c := range []struct {
		w, h                  int
		density, chosen, want float64
	}{
		{1024, 600, 1, 0, 1}, {1920, 1080, 1, 0, 1.5}, {3840, 2160, 1, 0, 3},
		{2048, 1200, 2, 0, 2}, {3840, 2160, 2, 1, 2}, {1280, 720, 1, 3, 1.2},
	} {
		if got := interfaceScale(image.Pt(c.w, c.h), c.density, c.chosen); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
