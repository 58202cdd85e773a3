package kit

import (
	"cmp"
	"image"
	"math"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	defaultLimit = 500
	blink        = 530 * time.Millisecond
	doubleClick  = 400 * time.Millisecond
)

// Field is the state of a text field. Its zero value is an empty one.
type Field struct {
	Masked bool // shows dots, and cannot be copied from
	Recall bool // Up and Down bring back what Submit returned
	Limit  int  // in runes; 0 is 500

	editor
	undo    editor
	history []string
	back    int    // how far into history, from its end
	draft   string // what was there before recalling
	shift   float64
	touched time.Duration // when the caret last moved
	clicked time.Duration
}

// Text is what the field holds.
func (f *Field) Text() string { return f.text }

// SetText replaces it, and puts the caret at the end.
func (f *Field) SetText(text string) {
	f.editor = editor{}
	f.insert(text, math.MaxInt)
}

// Submit empties the field and returns its text, trimmed.
func (f *Field) Submit() string {
	text := strings.TrimSpace(f.text)
	if n := len(f.history); text != "" && (n == 0 || f.history[n-1] != text) {
		f.history = append(f.history, text)
	}
	f.editor, f.back = editor{}, 0
	return text
}

// Field draws a text field, with hint in it while it is empty. It reports
// whether Enter was pressed in it.
func (k *Kit) Field(id string, b Box, f *Field, hint string) bool {
	t := k.reach(id, b)
	inner := b.Inset(8, 2)
	before := f.editor
	if t.clicked {
		k.Focus(id)
		t.focused = true
	}
	if t.grabbed {
		k.pointInto(f, inner, t.clicked)
	}
	if t.focused {
		k.edit(f)
	}
	if f.editor != before || k.fresh {
		f.touched = k.now
	}
	k.Frame(b, Well)
	k.ring(b, t)
	if f.text == "" && (!t.focused || k.In.Preedit == "") {
		k.Label(inner.Inset(2, 0), hint, Style{Ink: 0x94766cff})
	}
	k.Within(inner.Inset(-1, 0), func() { k.showText(f, inner, t.focused) })
	return t.focused && k.In.TakeEnter()
}

// shown is text as the field displays it.
func (f *Field) shown(text string) string {
	if f.Masked {
		return strings.Repeat("•", utf8.RuneCountInString(text))
	}
	return text
}

func (k *Kit) pointInto(f *Field, inner Box, clicked bool) {
	face, x := k.face(Style{}), float64(k.In.Pointer.X-k.device(inner).Min.X)+f.shift
	if !clicked && k.In.Moved == (image.Point{}) {
		return
	}
	nearest, least := 0, math.Inf(1)
	for _, at := range f.stops() {
		distance := math.Abs(face.Width(f.shown(f.text[:at])) - x)
		if distance > least {
			break
		}
		nearest, least = at, distance
	}
	again := clicked && nearest == f.caret && k.now-f.clicked < doubleClick
	f.move(nearest, !clicked || k.In.Shift)
	if again {
		f.move(f.step(1, true), false)
		f.move(f.step(-1, true), true)
	}
	if clicked {
		f.clicked = k.now
	}
}

func (k *Kit) edit(f *Field) {
	in, before := &k.In, f.editor
	if from, to := f.caret-in.EraseBefore, f.caret+in.EraseAfter; from < to && from >= 0 && to <= len(f.text) {
		f.anchor, f.caret = from, to
	}
	if text := in.Typed + k.pasted(f); text != "" && !f.insert(text, cmp.Or(f.Limit, defaultLimit)) {
		k.clipboard.trouble = ErrTooLong
	}
	in.Typed = ""
	if in.Short {
		k.shortcuts(f)
	}
	f.editByKeys(in)
	if f.Recall {
		f.recall(in)
	}
	if f.text != before.text && before.text != "" && len(f.text) != len(before.text)+1 {
		f.undo = before
	}
}

func (k *Kit) shortcuts(f *Field) {
	switch in := &k.In; {
	case in.Take(ebiten.KeyA):
		f.anchor, f.caret = 0, len(f.text)
	case in.Take(ebiten.KeyV):
		k.paste(f)
	case in.Take(ebiten.KeyZ) && f.undo.text != "":
		f.editor = f.undo
	case f.Masked || f.selected() == "":
	case in.Take(ebiten.KeyC):
		k.copy(f.selected())
	case in.Take(ebiten.KeyX):
		k.copy(f.selected())
		f.erase(f.caret)
	}
}

func (f *Field) editByKeys(in *Input) {
	if in.TakeRepeat(ebiten.KeyBackspace) {
		f.erase(f.step(-1, in.Word))
	}
	if in.TakeRepeat(ebiten.KeyDelete) {
		f.erase(f.step(1, in.Word))
	}
	if in.Take(ebiten.KeyHome) {
		f.move(0, in.Shift)
	}
	if in.Take(ebiten.KeyEnd) {
		f.move(len(f.text), in.Shift)
	}
	from, to := f.selection()
	switch way := in.takeSideways(); {
	case way == 0:
	case from == to || in.Shift || in.Word:
		f.move(f.step(way, in.Word), in.Shift)
	case way < 0:
		f.move(from, false)
	default:
		f.move(to, false)
	}
}

func (f *Field) recall(in *Input) {
	switch {
	case f.back < len(f.history) && in.TakeRepeat(ebiten.KeyArrowUp):
		if f.back++; f.back == 1 {
			f.draft = f.text
		}
	case f.back > 0 && in.TakeRepeat(ebiten.KeyArrowDown):
		f.back--
	default:
		return
	}
	if f.back == 0 {
		f.SetText(f.draft)
	} else {
		f.SetText(f.history[len(f.history)-f.back])
	}
}

// showText draws the text, slid sideways to keep the caret in view.
func (k *Kit) showText(f *Field, inner Box, focused bool) {
	face, room := k.face(Style{}), k.device(inner)
	preedit := ""
	if focused {
		preedit = k.In.Preedit
	}
	head := f.shown(f.text[:f.caret])
	line := head + preedit + f.shown(f.text[f.caret:])
	caretX, width := face.Width(head+preedit), float64(room.Dx()-k.unit())
	f.shift = max(0, min(max(f.shift, caretX-width), caretX, face.Width(line)-width))
	if !focused {
		f.shift = 0
	}
	top := room.Min.Y + (room.Dy()-int(face.LineHeight()))/2
	span := func(from, to float64) image.Rectangle {
		return image.Rect(room.Min.X+int(from-f.shift), top, room.Min.X+int(to-f.shift), top+int(face.LineHeight()))
	}
	if focused && f.anchor != f.caret {
		k.fill(span(face.Width(f.shown(f.text[:f.anchor])), caretX), 0xbcdcf0ff)
	}
	if line != "" {
		k.add(op{at: span(0, face.Width(line)), text: line, face: face})
	}
	if !focused {
		return
	}
	if preedit != "" {
		under := span(face.Width(head), caretX)
		under.Min.Y = under.Max.Y - k.unit()
		k.fill(under, Blue)
	}
	bar := span(caretX, caretX+float64(k.unit()))
	k.caret = caret{bar, f.text[:f.caret], f.text[f.caret:], f.Masked}
	// It stops blinking after a while, so that a paused game can rest.
	if since := k.now - f.touched; since/blink%2 == 0 || since > 10*blink {
		k.fill(bar, Text)
	}
}
