// Package typeface measures, wraps and draws text at any size: the Go fonts
// first, a bitmap font for Japanese, Chinese and Korean, and colour emoji.
// Nothing here is safe for concurrent use.
package typeface

import (
	"bytes"
	"fmt"
	"image/color"
	"math"
	"strings"

	emoji "eliasnaur.com/font/noto/emoji/color"
	"github.com/go-text/typesetting/font"
	"github.com/hajimehoshi/bitmapfont/v4"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
)

// Fonts holds the parsed fonts and the faces made from them.
type Fonts struct {
	regular, bold, emoji *text.GoTextFaceSource
	chinese              bool
	faces                map[faceKey]*Face
}

type faceKey struct {
	size          int
	bold, chinese bool
}

// New parses the embedded fonts. A program needs one Fonts.
func New() (*Fonts, error) {
	var sources [3]*text.GoTextFaceSource
	for i, data := range [...][]byte{gomedium.TTF, gobold.TTF, emoji.TTF} {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(data))
		if err != nil {
			return nil, fmt.Errorf("reading an embedded font: %w", err)
		}
		sources[i] = source
	}
	return &Fonts{regular: sources[0], bold: sources[1], emoji: sources[2], faces: map[faceKey]*Face{}}, nil
}

// SetLanguage takes a tag such as "ja" or "zh". Faces asked for afterwards use
// that language's forms of the characters that Chinese and Japanese share.
func (f *Fonts) SetLanguage(tag string) { f.chinese = strings.HasPrefix(tag, "zh") }

// Regular returns the plain face whose em is size device pixels. It is cached.
func (f *Fonts) Regular(size float64) *Face { return f.face(size, false) }

// Bold is like Regular, in a heavier weight.
func (f *Fonts) Bold(size float64) *Face { return f.face(size, true) }

func (f *Fonts) face(size float64, bold bool) *Face {
	key := faceKey{size: max(1, int(math.Round(size))), bold: bold, chinese: f.chinese}
	if f.faces[key] == nil {
		f.faces[key] = f.newFace(key)
	}
	return f.faces[key]
}

func (f *Fonts) newFace(key faceKey) *Face {
	size := float64(key.size)
	whole := &text.GoTextFace{Source: f.regular, Size: size}
	if key.bold {
		whole.Source = f.bold
	}
	// The Go fonts have plain smileys, hearts and gender signs, which would
	// split an emoji sequence between two fonts.
	latin := text.NewLimitedFace(whole)
	latin.AddUnicodeRange(0, '☹'-1)
	latin.AddUnicodeRange('♦'+1, 0xFFFF)

	bitmap := &enlarged{Face: bitmapfont.Face, scale: bitmapScale(key.size), yields: f.isEmoji}
	if key.chinese {
		bitmap.Face = bitmapfont.FaceSC
	}
	// NewMultiFace fails only for no faces or for mixed directions.
	all, _ := text.NewMultiFace(latin, text.NewGoXFace(bitmap), &text.GoTextFace{Source: f.emoji, Size: size})

	height := max(math.Round(size*1.35), float64(bitmap.scale*(bitmapEm+2)))
	baseline := math.Round(height/2 + max(size*0.36, float64(bitmap.scale*4)))
	return &Face{face: all, height: height, offset: baseline - all.Metrics().HAscent}
}

func (f *Fonts) isEmoji(r rune) bool {
	if r == '\uFE0E' || r == '\uFE0F' {
		return true
	}
	face, ok := f.emoji.UnsafeInternal().(*font.Face)
	if ok {
		_, ok = face.NominalGlyph(r)
	}
	return ok
}

// Face is one size and weight. All its measures are in device pixels.
type Face struct {
	face   text.Face
	height float64
	offset float64 // from the top of a line to where text.Draw must start
	widths cache[string, float64]
	wraps  cache[wrapKey, []string]
}

// LineHeight is the distance between lines, a whole number.
func (f *Face) LineHeight() float64 { return f.height }

// Width measures one line.
func (f *Face) Width(line string) float64 {
	return f.widths.get(line, func() float64 { return f.measure(line) })
}

func (f *Face) measure(line string) float64 { return text.AdvanceAt(line, len(line), f.face) }

// Draw draws one line, centred in a box LineHeight tall whose top left is x, y.
// Emoji keep their own colours.
func (f *Face) Draw(dst *ebiten.Image, line string, x, y float64, ink color.Color) {
	var op text.DrawOptions
	op.GeoM.Translate(math.Round(x), math.Round(y+f.offset))
	op.ColorScale.ScaleWithColor(ink)
	text.Draw(dst, line, f.face, &op)
}
