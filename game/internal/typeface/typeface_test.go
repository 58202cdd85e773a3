package typeface

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"pgregory.net/rapid"
)

func fonts(tb testing.TB) *Fonts {
	tb.Helper()
	f, err := New()
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

func TestWrappedLinesFitAndLoseNothing(t *testing.T) {
	face := fonts(t).Regular(16)
	words := []string{"a ", "party ", "unquestionably", "\n", "こんにちは。", "你好，", "안녕 ", "☕", "👩‍🎨", "é", "  "}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(words)).Draw(t, "words"), "")
		width := float64(rapid.IntRange(30, 300).Draw(t, "width"))
		lines := face.Wrap(text, width)
		for _, line := range lines {
			if got := face.Width(line); got > width+0.5 {
				t.Fatalf("%q is %v wide, over %v", line, got, width)
			}
		}
		squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
		if squeeze(strings.Join(lines, "")) != squeeze(text) {
			t.Fatalf("%q became %q", text, lines)
		}
		if short := face.Shorten(text, width); face.Width(short) > width {
			t.Fatalf("shortened to %q, which is over %v", short, width)
		}
	})
}

func TestWrapFollowsEachScriptsRules(t *testing.T) {
	face := fonts(t).Regular(12)
	for _, c := range []struct {
		text  string
		width float64
		want  []string
	}{
		{"", 50, []string{""}},
		{"one\r\n\ntwo\x1b", 100, []string{"one", "", "two"}},
		{"good morning all", face.Width("good morning"), []string{"good morning", "all"}},
		{"你好吗。再见", 36, []string{"你好", "吗。再", "见"}}, // a full stop never starts a line
	} {
		if got := face.Wrap(c.text, c.width); !slices.Equal(got, c.want) {
			t.Errorf("Wrap(%q) = %q, want %q", c.text, got, c.want)
		}
	}
}

func TestAnEmojiSequenceIsOnePicture(t *testing.T) {
	face := fonts(t).Regular(20)
	one := face.Width("🎉")
	for _, s := range []string{"☕", "❤️", "✍️", "👩‍🎨", "🚶‍♀️", "👍🏽"} {
		if got := face.Width(s); one < 20 || got != one {
			t.Errorf("%s is %v wide, and one emoji is %v", s, got, one)
		}
	}
}

func TestBitmapGlyphsGrowByWholeNumbers(t *testing.T) {
	f := fonts(t)
	for size, want := range map[float64]float64{9: 12, 16: 12, 24: 24, 28: 24, 36: 36} {
		if got := f.Bold(size).Width("町"); got != want {
			t.Errorf("at size %v a kanji is %v wide, want %v", size, got, want)
		}
	}
}

func TestEnlargedGlyphsKeepAllTheirInk(t *testing.T) {
	inked := func(face font.Face) int {
		page := image.NewAlpha(image.Rect(0, 0, 60, 60))
		(&font.Drawer{Dst: page, Src: image.Opaque, Face: face, Dot: fixed.P(0, 40)}).DrawString("町")
		return bytes.Count(page.Pix, []byte{0xff})
	}
	small := inked(bitmapfont.Face)
	for scale := 1; scale <= 3; scale++ {
		if got := inked(&enlarged{Face: bitmapfont.Face, scale: scale}); got == 0 || got != small*scale*scale {
			t.Errorf("at %dx a glyph of %d pixels has %d", scale, small, got)
		}
	}
}

func BenchmarkStartUp(b *testing.B) {
	for b.Loop() {
		fonts(b).Regular(16).Width("Hello")
	}
}
