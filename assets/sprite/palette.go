package sprite

import "image/color"

// material is what a pixel is made of. A look gives each material its colours.
type material uint8

const (
	empty material = iota
	skin
	hair
	top
	accent
	bottom
	sleeve  // becomes top or accent
	forearm // becomes the sleeve's material or skin
	shin    // becomes bottom or skin
	leather
	linen
	gold
	straw
	leaf
	plastic
	iris
	lips
	stubble
	materials
)

// tone is a step on a ramp. Light comes from the top left.
type tone uint8

const (
	light tone = iota
	base
	shade
	deep
	outline
)

// ink is a pixel before it has a colour.
type ink struct {
	material material
	tone     tone
}

// legend gives each material's letters in the part files: light, base, shade, deep.
func legend() [materials]string {
	return [materials]string{
		skin: "'Ssz", hair: "*Hh#", top: "^Tt%", accent: "+Aa@", bottom: `"Bb&`,
		sleeve: " Uu", forearm: " Vv", shin: " Nn", leather: " Ff", linen: " Wwo",
		gold: " Gg", straw: "XYy", leaf: " L", plastic: "Kk e", iris: "Ii", lips: "r m", stubble: " x",
	}
}

type ramp [outline + 1]color.RGBA

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

func mix(a, b color.RGBA, percent int) color.RGBA {
	channel := func(x, y uint8) uint8 { return uint8((int(x)*(100-percent) + int(y)*percent) / 100) }
	return color.RGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: 0xff}
}

// rampOf takes a light, a base and a shade, which lean from warm to cool, and
// carries on towards the plum that all outlines share.
func rampOf(c [3]uint32) ramp {
	plum := rgb(0x24122e)
	dark := rgb(c[2])
	return ramp{rgb(c[0]), rgb(c[1]), dark, mix(dark, plum, 33), mix(dark, plum, 72)}
}

func skinRamp(name string) ramp {
	r := rampOf(map[string][3]uint32{
		"pale": {0xfff4e4, 0xffe0cb, 0xeeb5a5}, "fair": {0xffe6c4, 0xfbc9a0, 0xe39e7f},
		"tan": {0xf8cd9a, 0xe5a877, 0xc67f5b}, "olive": {0xe3bb86, 0xcb9a66, 0xa7734f},
		"brown": {0xc98d5c, 0xad6f47, 0x8a4f39}, "dark": {0x9c6645, 0x7f4d36, 0x61362d},
	}[name])
	r[deep] = mix(r[shade], rgb(0x7a2a30), 35)
	r[outline] = mix(r[shade], rgb(0x341022), 72)
	return r
}

func hairRamp(name string) ramp {
	return rampOf(map[string][3]uint32{
		"black": {0x5d6285, 0x383650, 0x27233b}, "dark_brown": {0x8a5a40, 0x5e3a30, 0x43262a},
		"brown": {0xc08a50, 0x925c38, 0x6b3d2e}, "auburn": {0xd0673f, 0xa03f2e, 0x72292c},
		"ginger": {0xffb05a, 0xe57a32, 0xb64f2b}, "blond": {0xfff2a8, 0xf2c95c, 0xcf933f},
		"grey": {0xd3d3d8, 0xa2a1b0, 0x77748c}, "white": {0xffffff, 0xe9e6ea, 0xb7b2c8},
		"pink": {0xffc4d4, 0xf285b0, 0xc25593}, "blue": {0x86cdf2, 0x4a8ad8, 0x3859ab},
		"purple": {0xc495e8, 0x8f5cc4, 0x633e97}, "green": {0x9be08c, 0x4cae72, 0x2e7a62},
	}[name])
}

func clothRamp(name string) ramp {
	return rampOf(map[string][3]uint32{
		"red": {0xf7795c, 0xd9433f, 0xa32c43}, "maroon": {0xb84e55, 0x8c2f45, 0x64213d},
		"orange": {0xffb65e, 0xf08a35, 0xc45c2e}, "yellow": {0xfff09a, 0xf7cf4a, 0xd49a36},
		"olive": {0xb0b35c, 0x838c42, 0x5b673a}, "green": {0x82cc66, 0x46a052, 0x2c734e},
		"teal": {0x68d4bc, 0x2fa39c, 0x22737f}, "sky": {0xc2ecf8, 0x84c4ec, 0x5c92cf},
		"blue": {0x6ba3e8, 0x4272c4, 0x344e9a}, "navy": {0x52669e, 0x364478, 0x282e5a},
		"purple": {0xb584dc, 0x8754b8, 0x5e3b91}, "pink": {0xffc6cf, 0xf590b0, 0xcf6396},
		"brown": {0xb07c4c, 0x875635, 0x633a2d}, "tan": {0xecd09c, 0xcfa872, 0xa57b56},
		"cream": {0xfffcec, 0xf6e7c2, 0xd6b996}, "white": {0xffffff, 0xf1f0f4, 0xbfc0d8},
		"grey": {0xb5b8c2, 0x888b9c, 0x63647c}, "black": {0x5c5a72, 0x3c394e, 0x2a263b},
	}[name])
}

type palette [materials]ramp

func paletteOf(l Look) *palette {
	p := &palette{
		skin: skinRamp(l.Skin), hair: hairRamp(l.HairColor), top: clothRamp(l.TopColor),
		accent: clothRamp(l.AccentColor), bottom: clothRamp(l.BottomColor),
		leather: rampOf([3]uint32{0xa06c44, 0x7a4a32, 0x54302a}),
		linen:   clothRamp("white"), gold: clothRamp("yellow"), leaf: clothRamp("green"),
		straw:   rampOf([3]uint32{0xfff0b0, 0xeccb7c, 0xc4944e}),
		plastic: rampOf([3]uint32{0x7c84a8, 0x332f48, 0x28203a}),
	}
	p[linen][deep] = rgb(0xd6f0fa) // the glint of a lens
	face := p[skin]
	p[iris], p[lips], p[stubble] = face, face, face
	p[iris][base] = mix(p[hair][shade], rgb(0x30306a), 40)
	p[iris][light] = mix(p[iris][base], p[hair][light], 55)
	p[lips][light] = mix(face[base], rgb(0xf0586a), 32)
	p[lips][shade] = mix(face[deep], rgb(0x9c2a3c), 35)
	p[stubble][base] = mix(face[shade], p[hair][shade], 30)
	return p
}
