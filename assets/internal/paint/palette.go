package main

import (
	"fmt"
	"image/color"
	"slices"
)

// ink is an index into the palette.
type ink uint8

// The inks that let the ground show through.
const (
	none ink = iota
	shadow
	haze
	glint
)

// ramp is the darkest of six inks that run from a cool outline to a warm highlight.
type ramp ink

const shades = 6

// The ramps, in the order of rampTable.
const (
	grass ramp = shades * (iota + 1)
	leaf
	pine
	earth
	stone
	water
	wood
	dark
	red
	clay
	gold
	cream
	rose
	plum
	blue
	teal
	slate
	white
	sage
	sky
	fire
)

type namedRamp struct {
	name string
	rgb  [shades]uint32
}

func rampTable() []namedRamp {
	return []namedRamp{
		{"grass", [...]uint32{0x24463c, 0x356e42, 0x4c9046, 0x5fa34a, 0x74b450, 0xa4d264}},
		{"leaf", [...]uint32{0x16282f, 0x1f4a3e, 0x2d7040, 0x4a9a42, 0x7cc04e, 0xbfe070}},
		{"pine", [...]uint32{0x121f2e, 0x173a42, 0x1f5a4c, 0x2f7d56, 0x55a262, 0x94c97c}},
		{"earth", [...]uint32{0x4a2c33, 0x7a4a3a, 0xa8784c, 0xc89c60, 0xd8b270, 0xeed69c}},
		{"stone", [...]uint32{0x35303f, 0x62586a, 0x8e8284, 0xb0a498, 0xc8bca8, 0xe4dac2}},
		{"water", [...]uint32{0x1b2c55, 0x24508a, 0x3078b0, 0x3f94c6, 0x74c4de, 0xd2f2f0}},
		{"wood", [...]uint32{0x331c28, 0x683a30, 0x925836, 0xb47a44, 0xcf9856, 0xebc380}},
		{"dark", [...]uint32{0x231522, 0x42252b, 0x603830, 0x7d4c38, 0x9a6644, 0xc08c5c}},
		{"red", [...]uint32{0x3d1730, 0x742338, 0xa63640, 0xcf5049, 0xea8060, 0xfbbb8c}},
		{"clay", [...]uint32{0x44202e, 0x7c3636, 0xa85038, 0xc86e46, 0xe0925a, 0xf4c084}},
		{"gold", [...]uint32{0x4f2f2c, 0x8f5a2c, 0xc48c38, 0xe4b44c, 0xf6d774, 0xfff4b8}},
		{"cream", [...]uint32{0x54404a, 0x94766c, 0xc4a88c, 0xe4cfa8, 0xf3e4c2, 0xfffaea}},
		{"rose", [...]uint32{0x47223f, 0x853e5e, 0xb8647c, 0xdc909c, 0xf0b8b6, 0xffe2d8}},
		{"plum", [...]uint32{0x251a38, 0x463452, 0x644a6e, 0x846488, 0xa888a8, 0xd8bed2}},
		{"blue", [...]uint32{0x1a1d3d, 0x2c3c6a, 0x3e5c94, 0x567eb6, 0x80a8d4, 0xbcdcf0}},
		{"teal", [...]uint32{0x14293a, 0x1e4d58, 0x2c7274, 0x44968c, 0x72bca4, 0xb8e6cc}},
		{"slate", [...]uint32{0x1b1a2c, 0x33364e, 0x4a526e, 0x64718e, 0x8896ae, 0xbcc8d4}},
		{"white", [...]uint32{0x3c3c58, 0x74799a, 0xa4adc4, 0xccd6e0, 0xe9eff0, 0xffffff}},
		{"sage", [...]uint32{0x283836, 0x48604e, 0x6c8a66, 0x94b082, 0xb6cc9c, 0xe0eac4}},
		{"sky", [...]uint32{0x2c3654, 0x526a8c, 0x7c9cb8, 0xa0c0d2, 0xc2dce2, 0xecf6f0}},
		{"fire", [...]uint32{0x5c1a28, 0xb0302c, 0xee5e2a, 0xff9a30, 0xffd450, 0xfff8c0}},
	}
}

func palette() color.Palette {
	p := slices.Repeat(color.Palette{color.NRGBA{}}, shades)
	p[shadow], p[haze], p[glint] = color.NRGBA{28, 22, 66, 84}, color.NRGBA{28, 22, 66, 40}, color.NRGBA{240, 252, 255, 120}
	for _, r := range rampTable() {
		for _, rgb := range r.rgb {
			p = append(p, color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255})
		}
	}
	return p
}

// at is the ramp's nth ink, held within the ramp.
func (r ramp) at(n int) ink { return ink(r) + ink(min(max(n, 0), shades-1)) }

func (i ink) opaque() bool { return i >= shades }

func (i ink) ramp() ramp { return ramp(i - i%shades) }

// plus is the ink n steps lighter on the same ramp.
func (i ink) plus(n int) ink {
	if !i.opaque() {
		return i
	}
	return i.ramp().at(int(i%shades) + n)
}

// parseInk reads a ramp's name and a shade, such as "wood3", or a see-through ink's name.
func parseInk(word string) (ink, error) {
	if i := slices.Index([]string{"none", "shadow", "haze", "glint"}, word); i >= 0 {
		return ink(i), nil
	}
	for i, r := range rampTable() {
		if n := len(r.name); len(word) == n+1 && word[:n] == r.name && word[n] >= '0' && word[n] < '0'+shades {
			return ink((i+1)*shades) + ink(word[n]-'0'), nil
		}
	}
	return none, fmt.Errorf("%q is neither a number nor an ink such as wood3", word)
}
