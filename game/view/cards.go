package view

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/game/internal/typeface"
)

// These are in pixels of the interface.
const (
	speechSize  = 14
	speechWidth = 230
	nameSize    = 12
	nameWidth   = 180
)

const (
	// speechLines is the most that a bubble shows; the rest is in the log.
	speechLines = 6
	maxCards    = 512
)

type cardKind uint8

const (
	speechCard cardKind = iota
	emojiCard
	dotsCard
	nameCard
)

type cardKey struct {
	kind       cardKind
	name, text string
	size       int // of an emoji, or how many dots are up
}

// cards draws each bubble and tag once and keeps the picture.
type cards struct {
	fonts *typeface.Fonts
	solid cut
	scale float64
	made  map[cardKey]cut
	batch batch
}

func newCards(fonts *typeface.Fonts, solid cut) *cards {
	return &cards{fonts: fonts, solid: solid, scale: 1, made: map[cardKey]cut{}}
}

func (c *cards) setScale(scale float64) {
	if scale > 0 && scale != c.scale {
		c.scale = scale
		clear(c.made)
	}
}

// px turns the interface's pixels into the device's.
func (c *cards) px(n float64) int { return max(1, round(n*c.scale)) }

// line is the thickness of a card's border.
func (c *cards) line() int { return c.px(2) }

func (c *cards) get(key cardKey) cut {
	if card, ok := c.made[key]; ok {
		return card
	}
	if len(c.made) >= maxCards {
		clear(c.made)
	}
	var img *ebiten.Image
	switch key.kind {
	case speechCard:
		img = c.speech(key.name, key.text)
	case emojiCard:
		img = c.emoji(key.text, float64(key.size))
	case dotsCard:
		img = c.dots(key.size)
	case nameCard:
		img = c.name(key.name)
	}
	c.made[key] = cut{img, img.Bounds()}
	return c.made[key]
}

func (c *cards) speech(name, text string) *ebiten.Image {
	body, heading := c.fonts.Regular(speechSize*c.scale), c.fonts.Bold((nameSize-1)*c.scale)
	limit := speechWidth * c.scale
	lines := body.Wrap(strings.TrimSpace(text), limit)
	if len(lines) > speechLines {
		last := body.Shorten(lines[speechLines-1]+" "+lines[speechLines]+"…", limit)
		lines = append(slices.Clone(lines[:speechLines-1]), last)
	}
	name = heading.Shorten(name, limit)
	width := heading.Width(name)
	for _, line := range lines {
		width = max(width, body.Width(line))
	}
	pad := vecOf(image.Pt(c.px(10), c.px(5)))
	img := c.paper(vec{width, heading.LineHeight() + float64(len(lines))*body.LineHeight() + 2*c.scale}.add(pad.mul(2)).point(), 0)
	heading.Draw(img, name, pad.x, pad.y, color.RGBA{0xa0, 0x48, 0x30, 0xff})
	for i, line := range lines {
		body.Draw(img, line, pad.x, pad.y+heading.LineHeight()+float64(i)*body.LineHeight(), inkColor())
	}
	return img
}

func (c *cards) emoji(text string, size float64) *ebiten.Image {
	face := c.fonts.Regular(size)
	text = face.Shorten(text, 4*size)
	height := round(size*1.2) + 3*c.line()
	width := round(face.Width(text)) + 4*c.line()
	img := c.paper(image.Pt(width, height), 2)
	face.Draw(img, text, (float64(width)-face.Width(text))/2, (float64(height)-face.LineHeight())/2, inkColor())
	return img
}

func (c *cards) dots(raised int) *ebiten.Image {
	u := c.line()
	img := c.paper(image.Pt(18*u, 11*u), 2)
	for i := range 3 {
		dot := image.Rect(0, 0, 2*u, 2*u).Add(image.Pt(4+4*i, 5).Mul(u))
		if i == raised {
			dot = dot.Sub(image.Pt(0, u+u/2))
		}
		c.batch.add(c.solid, quadOf(dot), tintOf(inkColor()))
	}
	c.batch.flush()
	return img
}

func (c *cards) name(name string) *ebiten.Image {
	face := c.fonts.Bold(nameSize * c.scale)
	name = face.Shorten(name, nameWidth*c.scale)
	pad := image.Pt(c.px(6), c.px(1))
	size := image.Pt(int(math.Ceil(face.Width(name))), int(face.LineHeight())).Add(pad.Mul(2))
	img := ebiten.NewImage(size.X, size.Y)
	c.batch.begin(img, lens{scale: 1})
	c.batch.plate(c.solid, img.Bounds(), c.px(1), tintOf(inkColor()).fade(0.88))
	c.batch.flush()
	face.Draw(img, name, float64(pad.X), float64(pad.Y), paperColor())
	return img
}

// paper is a blank bubble, with a tail so many border widths long beneath it.
func (c *cards) paper(size image.Point, tail int) *ebiten.Image {
	u, b := c.line(), &c.batch
	img := ebiten.NewImage(size.X, size.Y+tail*u)
	b.begin(img, lens{scale: 1})
	box := image.Rectangle{Max: size}
	b.plate(c.solid, box, u, tintOf(inkColor()))
	b.plate(c.solid, box.Inset(u), u/2, tintOf(color.RGBA{0xe8, 0xd0, 0xa8, 0xff}))
	box.Max.Y -= u / 2
	b.plate(c.solid, box.Inset(u), u/2, tintOf(paperColor()))
	for row := 0; tail > 0 && row <= tail; row++ {
		half, top := (tail-row+1)*u-u/2, size.Y+(row-1)*u
		b.add(c.solid, quadOf(image.Rect(size.X/2-half, top, size.X/2+half, top+u)), tintOf(inkColor()))
		if half > u {
			b.add(c.solid, quadOf(image.Rect(size.X/2-half+u, top-u/2, size.X/2+half-u, top+u)), tintOf(paperColor()))
		}
	}
	b.flush()
	return img
}

// plate fills a box whose corners are rounded in two steps. Its strips do not
// overlap, so it may be translucent.
func (b *batch) plate(solid cut, box image.Rectangle, step int, t tint) {
	for i := range 2 {
		left, right := box.Min.X+(2-i)*step, box.Max.X-(2-i)*step
		b.add(solid, quadOf(image.Rect(left, box.Min.Y+i*step, right, box.Min.Y+(i+1)*step)), t)
		b.add(solid, quadOf(image.Rect(left, box.Max.Y-(i+1)*step, right, box.Max.Y-i*step)), t)
	}
	b.add(solid, quadOf(image.Rect(box.Min.X, box.Min.Y+2*step, box.Max.X, box.Max.Y-2*step)), t)
}
