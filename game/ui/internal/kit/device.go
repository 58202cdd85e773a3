package kit

import (
	"image"
	"runtime"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

const (
	repeatDelay = 400 * time.Millisecond
	repeatEvery = 35 * time.Millisecond
)

// caret is where text would go: what an input method needs to know.
type caret struct {
	bounds        image.Rectangle // in device pixels; empty when no field has the focus
	before, after string
	masked        bool
}

// Device reads the real keyboard, mouse and input method. Its zero value is ready.
type Device struct {
	pointer   image.Point
	repeating ebiten.Key
	untilNext time.Duration

	composer textinput.Composer
	open     bool  // the composer has a session
	session  caret // as it was when that began
	preedit  string
}

// Read gathers the input since the last frame that k laid out.
func (d *Device) Read(k *Kit, elapsed time.Duration) Input {
	pointer := image.Pt(ebiten.CursorPosition())
	_, wheel := ebiten.Wheel()
	control, alt := ebiten.IsKeyPressed(ebiten.KeyControl), ebiten.IsKeyPressed(ebiten.KeyAlt)
	in := Input{
		Elapsed: elapsed, Pointer: pointer, Moved: pointer.Sub(d.pointer), Wheel: wheel,
		Click:      inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		RightClick: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		Holding:    ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Dragging:   ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight) || ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle),
		Pressed:    inpututil.AppendJustPressedKeys(nil),
		Down:       inpututil.AppendPressedKeys(nil),
		Shift:      ebiten.IsKeyPressed(ebiten.KeyShift),
		Word:       control,
		Short:      control && !alt, // the two together are AltGr on Windows
	}
	if runtime.GOOS == "darwin" {
		in.Word, in.Short = alt, ebiten.IsKeyPressed(ebiten.KeyMeta)
	}
	d.pointer = pointer
	d.repeat(&in)
	d.compose(&in, k.caret)
	return in
}

// repeat repeats the key that was pressed last. It goes by time, not by
// frames, and counts a slow frame short, so that a tap is never taken for a hold.
func (d *Device) repeat(in *Input) {
	if len(in.Pressed) > 0 {
		d.repeating, d.untilNext = in.Pressed[0], repeatDelay
		return
	}
	if !slices.Contains(in.Down, d.repeating) {
		return
	}
	if d.untilNext -= min(in.Elapsed, repeatDelay/4); d.untilNext <= 0 {
		in.Repeated, d.untilNext = []ebiten.Key{d.repeating}, repeatEvery
	}
}

func (d *Device) compose(in *Input, at caret) {
	plain := string(ebiten.AppendInputChars(nil))
	if at.bounds.Empty() || at.masked {
		d.composer.Cancel()
		d.open, d.preedit, in.Typed = false, "", plain
		return
	}
	wasOpen, wasComposing := d.open, d.preedit != ""
	d.listen(in, &at)
	_, err := d.composer.Update()
	if err != nil || !d.open || !wasOpen && in.Typed == "" {
		in.Typed = plain // no session was there to receive it
	}
	if in.Preedit = d.preedit; wasComposing || d.preedit != "" {
		in.Pressed, in.Repeated = nil, nil // Enter and the arrows were for the input method
	} else if in.Typed == "" && d.session != at {
		d.composer.Confirm()
		d.open = false
	}
}

func (d *Device) listen(in *Input, at *caret) {
	d.composer.OnNewSession = func() *textinput.SessionOptions {
		d.open, d.session = true, *at
		return &textinput.SessionOptions{CaretBounds: at.bounds, TextBeforeCaret: at.before, TextAfterCaret: at.after}
	}
	d.composer.OnComposition = func(c *textinput.Composition) { d.preedit = c.Text() }
	d.composer.OnCommit = func(c *textinput.Commit) {
		if before, after := c.IsSurroundingTextReplaced(); (before || after) && in.Typed == "" {
			keptBefore, keptAfter := c.SurroundingText()
			in.EraseBefore = max(0, len(d.session.before)-len(keptBefore))
			in.EraseAfter = max(0, len(d.session.after)-len(keptAfter))
		}
		in.Typed += c.Text()
		at.before += c.Text()
	}
}
