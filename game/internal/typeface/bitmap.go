package typeface

import (
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// bitmapEm is the size of the bitmap font, in pixels.
const bitmapEm = 12

// bitmapScale picks the whole-number enlargement that best suits text of that
// size. It leans small, because large glyphs would crowd the line.
func bitmapScale(size int) int { return max(1, (size+4)/bitmapEm) }

// enlarged is the bitmap font at a whole-number scale, which keeps it crisp.
type enlarged struct {
	font.Face
	scale  int
	yields func(rune) bool // runes to leave to the next font
}

func (e *enlarged) times(v fixed.Int26_6) fixed.Int26_6 { return v * fixed.Int26_6(e.scale) }

// Metrics does not ask the font, which would unpack it for English text too.
func (e *enlarged) Metrics() font.Metrics {
	return font.Metrics{
		Height:  fixed.I((bitmapEm + 2) * e.scale),
		Ascent:  fixed.I(bitmapEm * e.scale),
		Descent: fixed.I(2 * e.scale),
	}
}

func (e *enlarged) Kern(a, b rune) fixed.Int26_6 { return e.times(e.Face.Kern(a, b)) }

func (e *enlarged) GlyphAdvance(r rune) (fixed.Int26_6, bool) {
	if e.yields(r) {
		return 0, false
	}
	advance, ok := e.Face.GlyphAdvance(r)
	return e.times(advance), ok
}

func (e *enlarged) GlyphBounds(r rune) (fixed.Rectangle26_6, fixed.Int26_6, bool) {
	bounds, advance, ok := e.Face.GlyphBounds(r)
	by := fixed.I(e.scale)
	return fixed.Rectangle26_6{Min: bounds.Min.Mul(by), Max: bounds.Max.Mul(by)}, e.times(advance), ok
}

func (e *enlarged) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	box, mask, at, advance, ok := e.Face.Glyph(fixed.Point26_6{}, r)
	if !ok {
		return image.Rectangle{}, nil, image.Point{}, 0, false
	}
	big := image.NewAlpha(image.Rectangle{Max: box.Size().Mul(e.scale)})
	// The scalers of x/image/draw leave an Alpha image blank for this kind of mask.
	for y := range big.Rect.Dy() {
		for x := range big.Rect.Dx() {
			big.Set(x, y, mask.At(at.X+x/e.scale, at.Y+y/e.scale))
		}
	}
	corner := box.Min.Mul(e.scale).Add(image.Pt(dot.X.Floor(), dot.Y.Floor()))
	return big.Rect.Add(corner), big, image.Point{}, e.times(advance), true
}
