// Package kit is the interface's widgets, in immediate mode: on every frame a
// screen lays itself out and is told what was pressed. Layout only records what
// to draw, so screens can be tested with no window, and an unchanged frame
// need not be drawn.
package kit

import (
	"image"
	"math"
	"slices"
	"time"

	"ville/game/internal/typeface"
)

// Common measures, in interface pixels.
const (
	Gap     = 6
	Control = 30 // the height of a button or a field
	// Rim is the distance from a panel's edge to its content.
	Rim = 16
)

// Kit lays out and draws one window's widgets. It belongs to the frame's goroutine.
type Kit struct {
	// In is this frame's input, less what widgets have taken.
	In Input

	fonts    *typeface.Fonts
	pictures map[Skin]*picture
	screen   image.Point
	scale    float64
	now      time.Duration

	ops, lastOps []op
	clip         image.Rectangle // in device pixels
	covered      []image.Rectangle
	tip          tip

	focusState
	caret     caret
	clipboard clipboardState
}

// New returns a kit that writes with fonts.
func New(fonts *typeface.Fonts) (*Kit, error) {
	pictures, err := parseSkin(skinSource)
	return &Kit{fonts: fonts, pictures: pictures, scale: 1}, err
}

// Begin starts a frame on a screen of that size, with scale device pixels to
// each interface pixel.
func (k *Kit) Begin(in Input, screen image.Point, scale float64) {
	k.In, k.screen, k.scale = in, screen, scale
	k.now += in.Elapsed
	k.ops, k.lastOps = k.lastOps[:0], k.ops
	k.clip, k.covered = image.Rectangle{Max: screen}, k.covered[:0]
	k.typed, k.caret, k.tip = k.Typing(), caret{}, tip{}
	k.beginFocus()
}

// End finishes the frame, and reports whether it looks unlike the last.
func (k *Kit) End() bool {
	k.endFocus()
	k.showTip()
	return !slices.Equal(k.ops, k.lastOps)
}

// Screen is the whole window.
func (k *Kit) Screen() Box {
	return Box{W: int(float64(k.screen.X) / k.scale), H: int(float64(k.screen.Y) / k.scale)}
}

// Now is the time since the first frame, for animations.
func (k *Kit) Now() time.Duration { return k.now }

// Pointer is where the mouse is, in interface pixels.
func (k *Kit) Pointer() image.Point {
	return image.Pt(int(float64(k.In.Pointer.X)/k.scale), int(float64(k.In.Pointer.Y)/k.scale))
}

// Panel draws a wooden frame and returns the room inside it.
func (k *Kit) Panel(b Box) Box {
	k.Float(b, "panel")
	return b.Inset(Rim, Rim)
}

// Float draws a frame over the town, which then gets no clicks there.
func (k *Kit) Float(b Box, skin Skin) {
	k.Frame(b, skin)
	k.covered = append(k.covered, k.device(b))
}

// Covered lists this frame's floating frames so far, in device pixels.
func (k *Kit) Covered() []image.Rectangle { return k.covered }

// PointerTaken reports whether the mouse is over a floating frame or is dragging a widget.
func (k *Kit) PointerTaken() bool {
	return k.grabbed != "" || slices.ContainsFunc(k.covered, k.In.Pointer.In)
}

// Over reports whether the mouse is over the visible part of b.
func (k *Kit) Over(b Box) bool { return k.In.Pointer.In(k.device(b).Intersect(k.clip)) }

// Hidden reports whether b is scrolled out of sight, so that its content can be skipped.
func (k *Kit) Hidden(b Box) bool { return !k.device(b).Overlaps(k.clip) }

// Within clips what content draws to b.
func (k *Kit) Within(b Box, content func()) {
	outer := k.clip
	k.clip = outer.Intersect(k.device(b))
	content()
	k.clip = outer
}

func (k *Kit) px(n int) int { return int(math.Round(float64(n) * k.scale)) }

// unit is the side of one pixel of the skin. A whole number keeps it crisp.
func (k *Kit) unit() int { return max(1, int(2*k.scale+0.25)) }

func (k *Kit) device(b Box) image.Rectangle {
	r := b.rect()
	return image.Rect(k.px(r.Min.X), k.px(r.Min.Y), k.px(r.Max.X), k.px(r.Max.Y))
}

type tip struct {
	text string
	near Box
}

// Tip explains b while the mouse is over it.
func (k *Kit) Tip(b Box, text string) {
	if text != "" && k.Over(b) {
		k.tip = tip{text, b}
	}
}

func (k *Kit) showTip() {
	if k.tip.text == "" {
		return
	}
	const widest, pad = 320, 8
	style, screen, near := Style{Size: Small, Ink: Cream}, k.Screen(), k.tip.near
	w := min(k.Width(k.tip.text, style), widest)
	b := Box{Y: near.Y + near.H + Gap, W: w + 2*pad, H: k.Height(k.tip.text, w, style) + pad}
	b.X = max(Gap, min(near.X+(near.W-b.W)/2, screen.W-b.W-Gap))
	if b.Y+b.H > screen.H {
		b.Y = near.Y - b.H - Gap
	}
	k.Frame(b, Dark)
	inner := b.Inset(pad, pad/2)
	k.Paragraph(&inner, k.tip.text, style)
}
