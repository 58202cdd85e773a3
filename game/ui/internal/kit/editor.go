package kit

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// editor is one line of text with a selection from anchor to caret, in bytes.
type editor struct {
	text          string
	caret, anchor int
}

func (e *editor) selection() (from, to int) { return min(e.caret, e.anchor), max(e.caret, e.anchor) }

func (e *editor) selected() string {
	from, to := e.selection()
	return e.text[from:to]
}

// insert replaces the selection with as much of text as keeps the whole within
// limit runes, as one line. It reports whether all of it fitted.
func (e *editor) insert(text string, limit int) bool {
	from, to := e.selection()
	runes := []rune(oneLine(text))
	room := max(0, limit-utf8.RuneCountInString(e.text[:from])-utf8.RuneCountInString(e.text[to:]))
	text = string(runes[:min(len(runes), room)])
	e.text = e.text[:from] + text + e.text[to:]
	e.move(from+len(text), false)
	return len(runes) <= room
}

func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r':
			return -1
		case r == '\n' || r == '\t':
			return ' '
		case unicode.IsControl(r):
			return -1
		}
		return r
	}, strings.ToValidUTF8(text, ""))
}

func (e *editor) move(to int, selecting bool) {
	if e.caret = to; !selecting {
		e.anchor = to
	}
}

// erase deletes the selection or, if there is none, from the caret to an offset.
func (e *editor) erase(to int) {
	if e.caret == e.anchor {
		e.caret = to
	}
	e.insert("", 0)
}

// stops lists the offsets at which the caret may stand: between whole
// characters as a reader sees them, accents and joined emoji included.
func (e *editor) stops() []int {
	var s segmenter.Segmenter
	s.Init([]rune(e.text))
	stops := []int{0}
	for it := s.GraphemeIterator(); it.Next(); {
		stops = append(stops, stops[len(stops)-1]+len(string(it.Grapheme().Text)))
	}
	return stops
}

// step is the offset one character or word away from the caret; way is -1 or 1.
func (e *editor) step(way int, word bool) int {
	stops := e.stops()
	i, _ := slices.BinarySearch(stops, e.caret)
	inWord := false
	for next := i + way; next >= 0 && next < len(stops); i, next = next, next+way {
		if !word {
			return stops[next]
		}
		r, _ := utf8.DecodeRuneInString(e.text[stops[min(i, next)]:])
		letter := unicode.IsLetter(r) || unicode.IsDigit(r) || r == '\''
		if inWord && !letter {
			break
		}
		inWord = letter
	}
	return stops[i]
}
