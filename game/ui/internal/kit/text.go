package kit

import (
	"image"
	"math"
	"strings"
	"unicode"

	"ville/game/internal/typeface"
)

// Size is a size of text.
type Size int

// The sizes, as interface pixels more than Body's.
const (
	Small   Size = -2
	Body    Size = 0
	Heading Size = 5

	bodyEm = 15
)

// Align places a line in its box.
type Align int

// The alignments.
const (
	Start Align = iota
	Middle
	End
)

// Style is how text looks. The zero value is plain body text.
type Style struct {
	Size  Size
	Bold  bool
	Ink   Ink
	Align Align
}

func (k *Kit) face(s Style) *typeface.Face {
	size := float64(bodyEm+s.Size) * k.scale
	if s.Bold {
		return k.fonts.Bold(size)
	}
	return k.fonts.Regular(size)
}

// Width is the room that one line needs.
func (k *Kit) Width(text string, s Style) int {
	return int(math.Ceil((k.face(s).Width(text) + 1) / k.scale))
}

// Line is the height of one line.
func (k *Kit) Line(s Style) int { return int(math.Ceil(k.face(s).LineHeight() / k.scale)) }

// Height is the room that Paragraph would take at that width.
func (k *Kit) Height(text string, width int, s Style) int {
	return len(k.wrap(text, width, s)) * k.Line(s)
}

func (k *Kit) wrap(text string, width int, s Style) []string {
	return k.face(s).Wrap(text, math.Floor(float64(max(width, bodyEm))*k.scale))
}

// Label writes one line, midway down b. What does not fit is cut, and shown
// whole when pointed at.
func (k *Kit) Label(b Box, text string, s Style) {
	face, room := k.face(s), float64(k.device(b).Dx())
	if text == "" || k.Hidden(b) {
		return
	}
	cut := face.Width(text) > room
	if cut {
		k.Tip(b, text)
		text = face.Shorten(text, room)
	}
	k.write(b, text, s, cut)
}

// Paragraph writes wrapped text, and cuts the room that it takes off the top of column.
func (k *Kit) Paragraph(column *Box, text string, s Style) {
	height := k.Line(s)
	for _, line := range k.wrap(text, column.W, s) {
		if b := column.Top(height); line != "" && !k.Hidden(b) {
			k.write(b, line, s, false)
		}
	}
}

func (k *Kit) write(b Box, line string, s Style, cut bool) {
	face, room := k.face(s), k.device(b)
	size := image.Pt(int(face.Width(line)), int(face.LineHeight()))
	corner := room.Min.Add(image.Pt((room.Dx()-size.X)*int(s.Align)/2, (room.Dy()-size.Y)/2))
	o := op{at: image.Rectangle{Min: corner, Max: corner.Add(size)}, text: line, face: face, ink: s.Ink, cut: cut}
	if strings.ContainsFunc(line, hairline) {
		if o.doubled = s.Bold; s.Ink == Muted {
			o.ink = 0x5a3632ff
		}
	}
	k.add(o)
}

// hairline reports whether r comes from the bitmap font, whose strokes are so
// thin that they need a darker ink, and which has no bold.
func hairline(r rune) bool {
	return r >= 0x2e80 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
}

// Run writes a line at the left of row, and cuts off the room that it takes.
func (k *Kit) Run(row *Box, text string, s Style) {
	k.Label(row.Lead(min(k.Width(text, s), row.W)), text, s)
}

// Lines writes wrapped text midway down b, and cuts it short if it needs more room.
func (k *Kit) Lines(b Box, text string, s Style) {
	height, lines := k.Line(s), k.wrap(text, b.W, s)
	n := max(1, min(len(lines), b.H/height))
	column := b.Centre(b.W, n*height)
	for _, line := range lines[:n-1] {
		k.write(column.Top(height), line, s, false)
	}
	k.Label(column, strings.Join(lines[n-1:], " "), s)
	if n < len(lines) {
		k.Tip(b, text)
	}
}
