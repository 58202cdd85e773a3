package kit

import (
	"cmp"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/game/internal/typeface"
)

// op is one thing to draw: text, a frame or an image. It is comparable, so
// that two frames can be told apart.
type op struct {
	at, clip image.Rectangle // in device pixels
	ink      Ink

	text string
	face *typeface.Face
	cut  bool // the text was shortened
	// doubled text is drawn again, faintly and a pixel to the right, for weight.
	doubled bool

	frame *picture
	image *ebiten.Image
}

func (k *Kit) add(o op) {
	if o.clip = k.clip; o.at.Overlaps(o.clip) {
		k.ops = append(k.ops, o)
	}
}

// Frame draws one of the skin's frames.
func (k *Kit) Frame(b Box, skin Skin) { k.add(op{at: k.device(b), frame: k.pictures[skin]}) }

// Fill paints b.
func (k *Kit) Fill(b Box, ink Ink) { k.fill(k.device(b), ink) }

func (k *Kit) fill(r image.Rectangle, ink Ink) {
	k.add(op{at: r, image: k.pictures["dot"].nine[1][1], ink: ink})
}

// Outline draws a line of that thickness inside the edge of b.
func (k *Kit) Outline(b Box, thickness int, ink Ink) {
	for _, side := range [...]Box{b.Top(thickness), b.Bottom(thickness), b.Left(thickness), b.Right(thickness)} {
		k.Fill(side, ink)
	}
}

// Icon draws one of the skin's icons in the middle of b.
func (k *Kit) Icon(b Box, name Skin, ink Ink) {
	if p := k.pictures[name]; p != nil {
		k.centred(b, p.whole, float64(k.unit()), ink)
	}
}

// Sprite draws pixel art in the middle of b, as large as fits at a whole-number scale.
func (k *Kit) Sprite(b Box, img *ebiten.Image) {
	room, size := k.device(b).Size(), img.Bounds().Size()
	k.centred(b, img, float64(max(1, min(room.X/size.X, room.Y/size.Y))), white)
}

// Emblem is Sprite for one of the skin's pictures.
func (k *Kit) Emblem(b Box, name Skin) { k.Sprite(b, k.pictures[name].whole) }

// Picture stretches an image over b.
func (k *Kit) Picture(b Box, img *ebiten.Image) { k.add(op{at: k.device(b), image: img, ink: white}) }

func (k *Kit) centred(b Box, img *ebiten.Image, scale float64, ink Ink) {
	room, size := k.device(b), img.Bounds().Size()
	size = image.Pt(int(math.Round(float64(size.X)*scale)), int(math.Round(float64(size.Y)*scale)))
	corner := room.Min.Add(room.Size().Sub(size).Div(2))
	k.add(op{at: image.Rectangle{Min: corner, Max: corner.Add(size)}, image: img, ink: ink})
}

// Draw paints the last frame that was laid out.
func (k *Kit) Draw(screen *ebiten.Image) {
	for i := range k.ops {
		o, dst := &k.ops[i], screen
		if !o.at.In(o.clip) {
			dst = screen.SubImage(o.clip).(*ebiten.Image)
		}
		switch {
		case o.face != nil:
			if o.doubled {
				o.face.Draw(dst, o.text, float64(o.at.Min.X+1), float64(o.at.Min.Y), cmp.Or(o.ink, Text)&^0xff|0x68)
			}
			o.face.Draw(dst, o.text, float64(o.at.Min.X), float64(o.at.Min.Y), o.ink)
		case o.frame != nil:
			drawNine(dst, o.frame, o.at, k.unit())
		default:
			stretch(dst, o.image, o.at, o.ink)
		}
	}
}

func drawNine(dst *ebiten.Image, p *picture, at image.Rectangle, unit int) {
	near, far := p.nine[0][0].Bounds().Size().Mul(unit), p.nine[2][2].Bounds().Size().Mul(unit)
	xs := [4]int{at.Min.X, at.Min.X + near.X, at.Max.X - far.X, at.Max.X}
	ys := [4]int{at.Min.Y, at.Min.Y + near.Y, at.Max.Y - far.Y, at.Max.Y}
	for row := range 3 {
		for col := range 3 {
			if xs[col] < xs[col+1] && ys[row] < ys[row+1] {
				stretch(dst, p.nine[row][col], image.Rect(xs[col], ys[row], xs[col+1], ys[row+1]), white)
			}
		}
	}
}

func stretch(dst, src *ebiten.Image, at image.Rectangle, ink Ink) {
	var options ebiten.DrawImageOptions
	size := src.Bounds().Size()
	options.GeoM.Scale(float64(at.Dx())/float64(size.X), float64(at.Dy())/float64(size.Y))
	options.GeoM.Translate(float64(at.Min.X), float64(at.Min.Y))
	options.ColorScale.ScaleWithColor(ink)
	if at.Dx() < size.X {
		options.Filter = ebiten.FilterLinear
	}
	dst.DrawImage(src, &options)
}

// Words is a line of text on screen.
type Words struct {
	Text string
	At   image.Rectangle // its visible part, in device pixels
	Cut  bool            // it was shortened, or runs off the side of its area
}

// Words lists the text of the last frame, in the order drawn.
func (k *Kit) Words() []Words {
	var words []Words
	for _, o := range k.ops {
		if o.face != nil {
			visible := o.at.Intersect(o.clip)
			words = append(words, Words{o.text, visible, o.cut || visible.Dx() < o.at.Dx()})
		}
	}
	return words
}
