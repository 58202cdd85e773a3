package sprite

import (
	"image"
	"slices"
	"strings"

	"ville/maps/town"
)

// The size of every frame, in pixels. The feet touch the bottom edge, and tall
// hats reach the top.
const (
	Width  = 18
	Height = 31
)

// Steps is the number of frames in a walk.
const Steps = 4

// Chin is the first row below a standing or lying person's head.
const Chin = 17

// Frame picks one picture of a person. The zero value stands, facing the viewer.
type Frame struct {
	Face town.Direction
	// Pose Lie gives only the head and shoulders, to tuck under a blanket.
	Pose town.Pose
	// Step counts through a walk. The even steps are the standing picture.
	Step int
	// EyesShut is a blink, or sleep.
	EyesShut bool
}

// Draw builds one frame. Parts that are empty or unknown get a default.
func Draw(l Look, f Frame) *image.RGBA {
	l = l.Filled("")
	b := newBuilder(l, f.Face)
	if f.Pose == town.Lie {
		b.lie(f)
	} else {
		b.upright(f)
	}
	b.castShadows(1)
	b.outline()
	if f.Face == town.Left && f.Pose != town.Lie {
		b.mirror()
	}
	return b.paint(paletteOf(l))
}

// builder stacks a look's parts on a canvas.
type builder struct {
	*canvas
	look   Look
	view   int
	drop   int                 // how far the upper body has sunk, in rows
	wear   [materials]material // what the stand-in materials become
	hidden func(i ink, y int) bool
}

func newBuilder(l Look, face town.Direction) *builder {
	b := &builder{canvas: newCanvas(Width, Height), look: l}
	b.view = [...]int{town.Down: front, town.Left: side, town.Right: side, town.Up: back}[face%4]
	for m := range materials {
		b.wear[m] = m
	}
	b.wear[sleeve], b.wear[forearm], b.wear[shin] = top, top, bottom
	switch l.Top {
	case "vest":
		b.wear[sleeve], b.wear[forearm] = accent, accent
	case "tshirt", "apron", "overalls", "striped":
		b.wear[forearm] = skin
	case "dress":
		b.wear[forearm], b.wear[bottom] = skin, top
	}
	if l.Bottom != "trousers" || l.Top == "dress" {
		b.wear[shin] = skin
	}
	return b
}

// add draws a part, if there is one of that name, drop rows below its place.
func (b *builder) add(name string, drop int) {
	p := library()[name]
	if p == nil {
		return
	}
	b.stamp(p.views[b.view], p.row+drop, func(over, under ink, y int) ink {
		if b.hidden != nil && b.hidden(over, y-drop) {
			return under
		}
		return ink{b.wear[over.material], over.tone}
	})
}

func (b *builder) upright(f Frame) {
	motion := [Steps]string{"0", "1", "0", "2"}[f.Step&(Steps-1)]
	switch {
	case f.Pose == town.Sit:
		motion, b.drop = "sit", 2
	case motion != "0":
		b.drop = 1
	}
	b.add("body/legs_"+motion, 0)
	b.addSkirt(f.Pose)
	b.add("top/"+b.look.Top, b.drop)
	b.add("body/arms_"+motion, b.drop)
	b.addHead("body/head", eyes(f))
}

func (b *builder) lie(f Frame) {
	b.view, b.look.Hat, b.look.Accessory = front, none, none
	b.hidden = func(_ ink, y int) bool { return y > Chin+1 }
	b.add("top/"+b.look.Top, 0)
	b.addHead("body/head", eyes(f))
}

func eyes(f Frame) string {
	if f.EyesShut {
		return "body/eyes_shut"
	}
	return "body/eyes_open"
}

func (b *builder) addSkirt(pose town.Pose) {
	switch {
	case !strings.HasSuffix(b.look.Bottom, "skirt") && b.look.Top != "dress":
	case pose == town.Sit:
		b.add("body/skirt_sit", 0)
	case b.look.Bottom == "long_skirt":
		b.add("body/long_skirt", 0)
	default:
		b.add("body/skirt", b.drop)
	}
}

func (b *builder) addHead(head, eyes string) {
	accessory := "accessory/" + b.look.Accessory
	overHair := slices.Contains([]string{"headphones", "earrings"}, b.look.Accessory)
	b.add(head, b.drop)
	b.add(eyes, b.drop)
	if !overHair {
		b.add(accessory, b.drop)
	}
	b.add("beard/"+b.look.Beard, b.drop)
	hat := library()["hat/"+b.look.Hat]
	if hat != nil {
		b.hidden = func(_ ink, y int) bool { return y < hat.flattens }
	}
	b.add("hair/"+b.look.Hair, b.drop)
	b.hidden = nil
	b.add("hat/"+b.look.Hat, b.drop)
	if overHair {
		b.add(accessory, b.drop)
	}
}
