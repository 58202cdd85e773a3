package kit

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"ville/game/internal/typeface"
)

func newKit(t *testing.T) *Kit {
	t.Helper()
	fonts, err := typeface.New()
	if err != nil {
		t.Fatal(err)
	}
	k, err := New(fonts)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

func frame(k *Kit, in Input, layout func()) bool {
	in.Elapsed = 16 * time.Millisecond
	k.Begin(in, image.Pt(800, 600), 1)
	layout()
	return k.End()
}

func press(keys ...ebiten.Key) Input { return Input{Pressed: keys} }
func word(key ebiten.Key) Input      { return Input{Pressed: []ebiten.Key{key}, Word: true} }
func short(key ebiten.Key) Input     { return Input{Pressed: []ebiten.Key{key}, Short: true} }
func shifted(in Input) Input         { in.Shift = true; return in }

func typeInto(k *Kit, f *Field, inputs ...Input) {
	k.Focus("field")
	for _, in := range inputs {
		frame(k, in, func() {
			if k.Field("field", Box{10, 10, 200, Control}, f, "") {
				f.Submit()
			}
		})
	}
}

func TestEditingKeys(t *testing.T) {
	const left, back, enter = ebiten.KeyArrowLeft, ebiten.KeyBackspace, ebiten.KeyEnter
	k := newKit(t)
	for name, c := range map[string]struct {
		inputs []Input
		want   string
	}{
		"insert at the caret":  {[]Input{{Typed: "ac"}, press(left), {Typed: "b"}}, "abc"},
		"erase a joined emoji": {[]Input{{Typed: "a👨‍👩‍👧"}, press(back)}, "a"},
		"erase an accent too":  {[]Input{{Typed: "ae\u0301"}, press(back)}, "a"},
		"erase a word":         {[]Input{{Typed: "it isn't, "}, word(back)}, "it "},
		"replace a word":       {[]Input{{Typed: "at five"}, shifted(word(left)), {Typed: "六時"}}, "at 六時"},
		"select all and undo":  {[]Input{{Typed: "keep me"}, short(ebiten.KeyA), press(back), short(ebiten.KeyZ)}, "keep me"},
		"a held key repeats":   {[]Input{{Typed: "abc"}, press(back), {Repeated: []ebiten.Key{back}}}, "a"},
		"one line only":        {[]Input{{Typed: "a\r\nb\x1b"}}, "a b"},
		"preedit is not text":  {[]Input{{Preedit: "にほ"}, {Typed: "日本"}, {Preedit: "ご"}}, "日本"},
		"an accent replaces":   {[]Input{{Typed: "cafe"}, {Typed: "é", EraseBefore: 1}}, "café"},
		"recall":               {[]Input{{Typed: "one"}, press(enter), {Typed: "two"}, press(enter), press(ebiten.KeyArrowUp), press(ebiten.KeyArrowUp)}, "one"},
		"recall keeps a draft": {[]Input{{Typed: "one"}, press(enter), {Typed: "tw"}, press(ebiten.KeyArrowUp), press(ebiten.KeyArrowDown)}, "tw"},
	} {
		f := Field{Recall: true}
		if typeInto(k, &f, c.inputs...); f.Text() != c.want {
			t.Errorf("%s: got %q, want %q", name, f.Text(), c.want)
		}
	}
}

func TestAnyEditingKeepsTextValidAndTheCaretInView(t *testing.T) {
	k := newKit(t)
	keys := []ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyHome, ebiten.KeyEnd}
	rapid.Check(t, func(t *rapid.T) {
		f := Field{Limit: 40}
		for range 15 {
			typeInto(k, &f, Input{
				Typed:   rapid.SampledFrom([]string{"", "", "wide words ", "日本語", "\u0301", "👍🏽", "\xff"}).Draw(t, "text"),
				Pressed: []ebiten.Key{rapid.SampledFrom(keys).Draw(t, "key")},
				Shift:   rapid.Bool().Draw(t, "shift"), Word: rapid.Bool().Draw(t, "word"),
			})
			if !utf8.ValidString(k.caret.before) || !utf8.ValidString(k.caret.after) || utf8.RuneCountInString(f.text) > f.Limit {
				t.Fatalf("%+v", f.editor)
			}
			if !k.caret.bounds.In(image.Rect(10, 10, 210, 40)) {
				t.Fatalf("the caret is at %v", k.caret.bounds)
			}
		}
	})
}

func TestAMaskedFieldShowsNothingAndALongTextIsReported(t *testing.T) {
	k := newKit(t)
	typeInto(k, &Field{Masked: true, Limit: 4}, Input{Typed: "secret"})
	if words := k.Words(); len(words) != 1 || words[0].Text != "••••" {
		t.Errorf("on screen: %v", words)
	}
	if k.Trouble() == nil {
		t.Error("text was dropped in silence")
	}
}

func TestTheKeyboardReachesEveryRowOfALongList(t *testing.T) {
	k := newKit(t)
	var scroll Scroll
	chosen := -1
	list := func() {
		k.Scroll("list", Box{0, 0, 200, 100}, &scroll, func(column *Box) {
			for i := range 30 {
				row := column.Top(Control)
				if k.Item(fmt.Sprint(i), row, false) {
					chosen = i
				}
				k.Label(row, fmt.Sprint("row ", i), Style{})
			}
		})
	}
	frame(k, press(ebiten.KeyTab), list)
	for range 20 {
		frame(k, press(ebiten.KeyArrowDown), list)
	}
	frame(k, press(ebiten.KeyEnter), list)
	frame(k, Input{}, list)
	if chosen != 20 || !slices.ContainsFunc(k.Words(), func(w Words) bool { return w.Text == "row 20" }) {
		t.Errorf("chose %d, with %v in view", chosen, k.Words())
	}
	if frame(k, Input{}, list) {
		t.Error("a frame with no input looks different")
	}
	frame(k, Input{Pointer: image.Pt(20, 150), Click: true, Holding: true}, list)
	if chosen != 20 {
		t.Errorf("a click below the list chose row %d", chosen)
	}
}

func TestSkinPicturesAreRectangles(t *testing.T) {
	for _, block := range strings.Split(strings.TrimSpace(skinSource), "\n\n")[2:] {
		rows := strings.Fields(block)
		if slices.ContainsFunc(rows[1:], func(row string) bool { return len(row) != len(rows[1]) }) {
			t.Errorf("%s is ragged", rows[0])
		}
	}
}

func TestClicksInConsecutiveFramesBothCount(t *testing.T) {
	k := newKit(t)
	var pressed []int
	for _, x := range []int{50, 150} {
		frame(k, Input{Pointer: image.Pt(x, 10), Click: true, Holding: true}, func() {
			pressed = append(pressed, k.Buttons(Box{0, 0, 200, Control}, Button{Label: "a"}, Button{Label: "b"}))
		})
	}
	if !slices.Equal(pressed, []int{0, 1}) {
		t.Errorf("pressed %v", pressed)
	}
}
