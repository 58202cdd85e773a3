package kit

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// stop is a widget that the keyboard can reach.
type stop struct {
	id     string
	box    Box
	scroll *Scroll // that it lies in, or nil
	hidden bool
}

type focusState struct {
	focus   string
	fresh   bool // the focus moved during this frame or the last
	moved   bool // during this one
	stops   []stop
	grabbed string  // the widget that the held mouse button went down on
	scroll  *Scroll // being laid out
	hot     bool
	typed   bool // a field had the focus in the last frame
}

// Focus gives the keyboard to a widget, or with "" takes it from all of them.
func (k *Kit) Focus(id string) { k.focus, k.fresh, k.moved = id, true, true }

// Focused is the widget that has the keyboard, or "".
func (k *Kit) Focused() string { return k.focus }

// Prefer gives the keyboard to a widget if none has it.
func (k *Kit) Prefer(id string) {
	if k.focus == "" {
		k.Focus(id)
	}
}

// Typing reports whether a text field laid out in this frame has the keyboard.
func (k *Kit) Typing() bool { return !k.caret.bounds.Empty() }

// Hot reports whether the mouse is over something that can be pressed.
func (k *Kit) Hot() bool { return k.hot }

func (k *Kit) beginFocus() {
	k.stops, k.fresh, k.moved, k.hot = k.stops[:0], k.moved, false, false
	if !k.In.Holding || k.In.Click { // a slow frame can hold both one click's end and the next one
		k.grabbed = ""
	}
}

// touch is how a widget is being handled.
type touch struct{ over, focused, clicked, grabbed bool }

// reach makes a widget reachable by mouse and keyboard.
func (k *Kit) reach(id string, b Box) touch {
	k.stops = append(k.stops, stop{id, b, k.scroll, k.Hidden(b)})
	t := touch{over: k.Over(b) && (k.grabbed == "" || k.grabbed == id), focused: k.focus == id}
	if t.over && k.In.Click {
		t.clicked, k.In.Click, k.grabbed = true, false, id
		if k.focus != "" && !k.typed { // the ring follows the mouse, but a click leaves a caret where it is
			k.focus, t.focused = id, true
		}
	}
	t.grabbed = k.grabbed == id
	k.hot = k.hot || t.over
	if t.focused && k.fresh && k.scroll != nil {
		k.scroll.reveal = b
	}
	return t
}

// pressed reports a click, or Enter or Space while focused.
func (k *Kit) pressed(t touch) bool {
	return t.clicked || t.focused && (k.In.TakeEnter() || k.In.Take(ebiten.KeySpace))
}

func (k *Kit) ring(b Box, t touch) {
	if t.focused {
		k.Frame(b.Inset(-2, -2), "focus")
	}
}

func (k *Kit) endFocus() {
	at := slices.IndexFunc(k.stops, func(s stop) bool { return s.id == k.focus })
	if at < 0 && !k.moved {
		k.focus = ""
	}
	if n := len(k.stops); n > 0 && k.In.TakeRepeat(ebiten.KeyTab) {
		k.Focus(k.stops[k.nextStop(at)].id)
	}
	if at < 0 {
		return
	}
	for _, arrow := range [...]struct {
		key ebiten.Key
		way image.Point
	}{
		{ebiten.KeyArrowUp, image.Pt(0, -1)}, {ebiten.KeyArrowDown, image.Pt(0, 1)},
		{ebiten.KeyArrowLeft, image.Pt(-1, 0)}, {ebiten.KeyArrowRight, image.Pt(1, 0)},
	} {
		if k.In.TakeRepeat(arrow.key) {
			k.Focus(k.neighbour(k.stops[at], arrow.way))
		}
	}
}

func (k *Kit) nextStop(at int) int {
	if n := len(k.stops); k.In.Shift {
		return (max(at, 0) + n - 1) % n
	}
	return (at + 1) % len(k.stops)
}

// neighbour is the nearest widget that way, preferring those in line and those
// in the same scroll area.
func (k *Kit) neighbour(from stop, way image.Point) string {
	best, least := from.id, math.MaxInt
	a := from.box.rect()
	for _, s := range k.stops {
		b := s.box.rect()
		ahead := way.X*(b.Min.X+b.Max.X-a.Min.X-a.Max.X) + way.Y*(b.Min.Y+b.Max.Y-a.Min.Y-a.Max.Y)
		along, across := max(b.Min.X-a.Max.X, a.Min.X-b.Max.X), max(b.Min.Y-a.Max.Y, a.Min.Y-b.Max.Y)
		if way.X == 0 {
			along, across = across, along
		}
		if ahead <= 0 || along < 0 || s.hidden && s.scroll != from.scroll {
			continue
		}
		cost := along + 4*max(across, 0)
		if from.scroll != nil && s.scroll != from.scroll {
			cost += 1 << 16
		}
		if cost < least {
			best, least = s.id, cost
		}
	}
	return best
}
