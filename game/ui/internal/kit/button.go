package kit

import (
	"cmp"
	"image"
	"math"
	"strconv"
)

const iconRoom = 22

// Button describes a button. It needs a Label or an Icon.
type Button struct {
	ID    string // Label if empty
	Label string
	Icon  Skin
	Tip   string
	Size  Size

	Primary  bool // what most people want next
	On       bool // pressed in, as the chosen one of several
	Disabled bool
}

// ButtonWidth is the room that a button needs.
func (k *Kit) ButtonWidth(b Button) int {
	if b.Label == "" {
		return Control
	}
	w := k.Width(b.Label, Style{Size: b.Size, Bold: true}) + 18
	if b.Icon != "" {
		w += iconRoom
	}
	return w
}

// Button draws a button and reports whether it was pressed.
func (k *Kit) Button(box Box, b Button) bool {
	var t touch
	if !b.Disabled {
		t = k.reach(cmp.Or(b.ID, b.Label), box)
	}
	skin, ink := b.look(t)
	k.Frame(box, skin)
	k.ring(box, t)
	inner := box.Centre(k.ButtonWidth(b)-12, box.H).Centre(box.W-6, box.H)
	switch {
	case b.Label == "":
		k.Icon(box, b.Icon, ink)
	case b.Icon != "":
		k.Icon(inner.Left(iconRoom), b.Icon, ink)
	}
	k.Label(inner, b.Label, Style{Size: b.Size, Bold: true, Ink: ink, Align: Middle})
	if k.Tip(box, b.Tip); t.focused && b.Label == "" && b.Icon != "close" && k.tip.text == "" {
		k.tip = tip{b.Tip, box}
	}
	return k.pressed(t)
}

func (b Button) look(t touch) (Skin, Ink) {
	switch {
	case b.Disabled:
		return "button-off", 0x94766cff
	case b.On || t.grabbed:
		return "button-on", Cream
	case b.Primary && t.over:
		return "primary-hot", Cream
	case b.Primary:
		return "primary", Cream
	case t.over || t.focused:
		return "button-hot", Text
	}
	return "button", Text
}

// Tabs shares a row among labels, with a line under the current one, which
// may be none of them. It returns the index of the one that was chosen, or -1.
func (k *Kit) Tabs(id string, row Box, labels []string, current int) int {
	style := Style{Size: Small, Bold: true, Align: Middle}
	k.Fill(Box{row.X, row.Y + row.H - 2, row.W, 2}, Rule)
	spare, chosen := row.W, -1
	for _, label := range labels {
		spare -= k.Width(label, style)
	}
	for i, label := range labels {
		share := spare / (len(labels) - i)
		spare -= share
		tab := row.Left(k.Width(label, style) + share)
		under := tab.Bottom(2)
		if k.Item(id+strconv.Itoa(i), tab, i == current) {
			chosen = i
		}
		if style.Ink = Muted; i == current {
			style.Ink = Text
			k.Fill(Box{under.X, under.Y - 2, under.W, 4}, Accent)
		}
		k.Label(tab, label, style)
	}
	return chosen
}

// Buttons shares a row among buttons by their needs, and returns the index of
// the one that was pressed, or -1.
func (k *Kit) Buttons(row Box, buttons ...Button) int {
	const between = 4
	spare := row.W - between*(len(buttons)-1)
	for _, b := range buttons {
		spare -= k.ButtonWidth(b)
	}
	chosen := -1
	for i, b := range buttons {
		share := spare / (len(buttons) - i)
		spare -= share
		if k.Button(row.Left(k.ButtonWidth(b)+share), b) {
			chosen = i
		}
		row.Left(between)
	}
	return chosen
}

// Item is a row of a list, whose content the caller then draws. It reports
// whether it was chosen.
func (k *Kit) Item(id string, b Box, current bool) bool {
	t := k.reach(id, b)
	switch {
	case current:
		k.Frame(b, Glow)
	case t.over || t.focused:
		k.Frame(b, Card)
	}
	k.ring(b.Inset(2, 2), t)
	return k.pressed(t)
}

// Choice shows one of several values between two arrows. It returns -1 or 1 to
// step through them, and otherwise 0.
func (k *Kit) Choice(id string, b Box, value string) int {
	t := k.reach(id, b)
	k.Frame(b, Well)
	k.ring(b, t)
	inner := b
	back, next := inner.Left(Control-4), inner.Right(Control-4)
	k.Icon(back, "left", Accent)
	k.Icon(next, "right", Accent)
	k.Label(inner, value, Style{Align: Middle})
	switch {
	case t.clicked && k.Pointer().X < b.X+b.W/3:
		return -1
	case k.pressed(t):
		return 1
	case t.focused:
		return k.In.takeSideways()
	}
	return 0
}

// Toggle is a tick box with its label. It reports whether it changed on.
func (k *Kit) Toggle(id string, b Box, label string, on *bool) bool {
	t := k.reach(id, b)
	tick := b.Lead(24).Centre(24, 24)
	k.Frame(tick, Well)
	k.ring(tick, t)
	if *on {
		k.Icon(tick, "check", Good)
	}
	k.Label(b, label, Style{})
	changed := k.pressed(t)
	*on = *on != changed
	return changed
}

// Slider sets a value from 0 to 1 in twentieths, and reports whether it changed.
func (k *Kit) Slider(id string, b Box, value *float64) bool {
	const knob, notches = 14, 20
	t, before := k.reach(id, b), *value
	if t.grabbed {
		*value = math.Round(float64(k.Pointer().X-b.X-knob/2)/float64(b.W-knob)*notches) / notches
	} else if t.focused {
		if step := k.In.takeSideways(); step != 0 {
			*value = (math.Round(*value*notches) + float64(step)) / notches
		}
	}
	*value = max(0, min(1, *value))
	k.Meter(b.Centre(b.W, 10), *value, Good)
	handle := Box{b.X + int(*value*float64(b.W-knob)), b.Y + 3, knob, b.H - 6}
	skin, _ := Button{}.look(t)
	k.Frame(handle, skin)
	k.ring(handle, t)
	return *value != before
}

// Meter is a bar that is filled to a share from 0 to 1.
func (k *Kit) Meter(b Box, share float64, ink Ink) {
	k.Fill(b, Rule)
	k.Fill(b.Left(int(math.Round(float64(b.W)*max(0, min(1, share))))), ink)
}

// Pad reports where in b the mouse is held down. It is for the mouse alone.
func (k *Kit) Pad(id string, b Box) (image.Point, bool) {
	over := k.Over(b)
	if over && k.In.Click {
		k.grabbed, k.In.Click = id, false
	}
	k.hot = k.hot || over
	return k.Pointer().Sub(image.Pt(b.X, b.Y)), k.grabbed == id
}
