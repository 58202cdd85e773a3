package typeface

import (
	"sort"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
)

const ellipsis = "…"

type wrapKey struct {
	text  string
	width float64
}

// Wrap breaks text into lines no wider than width, by the Unicode rules, so
// Chinese and Japanese wrap too. A word too long for a line is split between
// characters. There is always at least one line. The result is cached and must
// not be changed.
func (f *Face) Wrap(text string, width float64) []string {
	return f.wraps.get(wrapKey{text, width}, func() []string { return f.wrap(printable(text), width) })
}

func (f *Face) wrap(text string, width float64) []string {
	var (
		seg   segmenter.Segmenter
		lines []string
		line  string
		used  float64
	)
	finish := func() { lines, line, used = append(lines, trimEnd(line)), "", 0 }
	seg.Init([]rune(text))
	for words := seg.LineIterator(); words.Next(); {
		word := string(words.Line().Text)
		pieces := []string{word}
		if f.Width(trimEnd(word)) > width {
			pieces = characters(word)
		}
		for _, piece := range pieces {
			if ink := trimEnd(piece); line != "" && ink != "" && used+f.Width(ink) > width {
				finish()
			}
			line, used = line+piece, used+f.Width(piece)
		}
		if words.Line().IsMandatoryBreak {
			finish()
		}
	}
	if len(lines) == 0 {
		finish()
	}
	return lines
}

// Shorten returns text as one line no wider than width, ending in an ellipsis
// if some of it was cut.
func (f *Face) Shorten(text string, width float64) string {
	text = strings.ReplaceAll(printable(text), "\n", " ")
	if f.Width(text) <= width {
		return text
	}
	chars := characters(text)
	cut := func(n int) string { return trimEnd(strings.Join(chars[:n], "")) + ellipsis }
	tooMany := sort.Search(len(chars), func(n int) bool { return f.Width(cut(n)) > width })
	if tooMany == 0 {
		return ""
	}
	return cut(tooMany - 1)
}

// characters splits text into what a reader sees as single characters.
func characters(text string) []string {
	var (
		seg   segmenter.Segmenter
		chars []string
	)
	seg.Init([]rune(text))
	for it := seg.GraphemeIterator(); it.Next(); {
		chars = append(chars, string(it.Grapheme().Text))
	}
	return chars
}

// printable leaves the newline as the only control character.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\u2028' || r == '\u2029':
			return '\n'
		case r == '\t':
			return ' '
		case unicode.IsControl(r):
			return -1
		}
		return r
	}, text)
}

func trimEnd(s string) string { return strings.TrimRightFunc(s, unicode.IsSpace) }
