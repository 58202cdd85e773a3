package view

import (
	"image"
	"image/color"
	"math"
	"strings"
)

const flameFrames = 8

// art is the pictures that belong to no map.
type art struct {
	solid, glow, shadow, ring cut
	arrowhead, diamond        cut
	flames                    [flameFrames]cut
	puffs                     [4]cut // from small to large
}

func inkColor() color.RGBA   { return color.RGBA{0x3a, 0x24, 0x36, 0xff} }
func paperColor() color.RGBA { return color.RGBA{0xff, 0xf8, 0xe4, 0xff} }
func goldColor() color.RGBA  { return color.RGBA{0xff, 0xd2, 0x4e, 0xff} }

func newArt(a *atlas) art {
	made := art{
		// The middle of a larger square, so that no filter reaches its edge.
		solid: a.add(image.White, image.Rect(0, 0, 3, 3)).crop(image.Rect(1, 1, 2, 2)),
		glow:  a.addWhole(paint(128, 128, glowAt)),
		shadow: a.addWhole(grid(`
			...ssssssss...
			.ssssssssssss.
			ssssssssssssss
			.ssssssssssss.
			...ssssssss...`)),
		ring: a.addWhole(grid(`
			.....########.....
			..###WWWWWWWW###..
			.#WWW########WWW#.
			#WW##........##WW#
			#W#............#W#
			#WW##........##WW#
			.#WWW########WWW#.
			..###WWWWWWWW###..
			.....########.....`)),
		arrowhead: a.addWhole(grid(`
			.#######.
			#WWGGGGg#
			.#WGGGg#.
			..#GGg#..
			...#g#...
			....#....`)),
		diamond: a.addWhole(grid(`
			...#...
			..#W#..
			.#WPp#.
			#WPPpp#
			#PPPpp#
			.#Ppp#.
			..#p#..
			...#...`)),
	}
	for i := range made.flames {
		made.flames[i] = a.addWhole(paint(16, 22, flameAt(float64(i)/flameFrames)))
	}
	for i := range made.puffs {
		made.puffs[i] = a.addWhole(paint(5+3*i, 5+3*i, puffAt))
	}
	return made
}

func grid(text string) image.Image {
	colours := map[rune]color.RGBA{
		'#': inkColor(), 'W': {0xff, 0xff, 0xff, 0xff}, 's': {0x0c, 0x08, 0x18, 0x50},
		'G': goldColor(), 'g': {0xe0, 0x90, 0x30, 0xff}, 'P': {0xc8, 0x94, 0xff, 0xff}, 'p': {0x8c, 0x58, 0xd8, 0xff},
	}
	rows := strings.Fields(text)
	img := image.NewRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, letter := range row {
			img.SetRGBA(x, y, colours[letter])
		}
	}
	return img
}

// paint colours each pixel by where it is, from -1 to 1 across and down.
func paint(width, height int, at func(vec) color.RGBA) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for p := range points(img.Rect) {
		img.SetRGBA(p.X, p.Y, at(vec{float64(2*p.X+1)/float64(width) - 1, float64(2*p.Y+1)/float64(height) - 1}))
	}
	return img
}

func glowAt(p vec) color.RGBA {
	near := min(max(1.25*(0.98-p.length()), 0), 1)
	return plain().fade(float32(near * near * (3 - 2*near))).color()
}

func puffAt(p vec) color.RGBA {
	switch {
	case p.length() > 1:
		return color.RGBA{}
	case p.sub(vec{-0.25, -0.3}).length() < 0.85:
		return color.RGBA{0x84, 0x7e, 0x8e, 0xff}
	}
	return color.RGBA{0x58, 0x52, 0x68, 0xff}
}

// flameAt draws three tongues that sway and leap over one turn of phase.
func flameAt(phase float64) func(vec) color.RGBA {
	return func(p vec) color.RGBA {
		var heat float64
		for i, tongue := range [...]struct{ x, height, width float64 }{{-0.45, 0.55, 0.45}, {0.45, 0.65, 0.45}, {0, 0.88, 0.75}} {
			turn := 2 * math.Pi * (phase + float64(i)*0.37)
			up := (1 - p.y) / 2 / (tongue.height + 0.12*math.Sin(turn))
			if up >= 1 {
				continue
			}
			width := tongue.width * math.Sin(math.Pi*math.Pow(up, 0.5))
			off := math.Abs(p.x - tongue.x*(0.6+0.6*up) - 0.25*up*math.Sin(5*up-turn))
			heat = max(heat, (width-off)*(1.35-up))
		}
		switch {
		case heat > 0.52:
			return color.RGBA{0xff, 0xf6, 0xb8, 0xff}
		case heat > 0.30:
			return color.RGBA{0xff, 0xc8, 0x3c, 0xff}
		case heat > 0.11:
			return color.RGBA{0xf8, 0x7c, 0x24, 0xff}
		case heat > 0:
			return color.RGBA{0xc4, 0x32, 0x28, 0xff}
		}
		return color.RGBA{}
	}
}
