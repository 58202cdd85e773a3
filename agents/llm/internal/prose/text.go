// Package prose cleans text on its way into a prompt and out of a model.
package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	sentenceEnds = ".!?…。！？؟।"
	quotes       = `"“”「」«»`
)

// Line is text as one line of valid UTF-8, with single spaces, and with nothing
// that steers a terminal or the direction of writing.
func Line(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case r == utf8.RuneError || unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text)), " ")
}

// Clip is Line(text) in at most limit characters, cut between words if it has any.
func Clip(text string, limit int) string {
	runes := []rune(Line(text))
	if len(runes) <= limit {
		return string(runes)
	}
	head := string(runes[:limit-1])
	if i := strings.LastIndexByte(head, ' '); i > len(head)/2 {
		head = head[:i]
	}
	return head + "…"
}

// Sentences is Line(text) within limit characters. Text that reaches the limit
// was probably cut off by the server, so it ends at its last whole sentence
// or, failing that, clause.
func Sentences(text string, limit int) string {
	line := Line(text)
	if utf8.RuneCountInString(text) < limit-1 {
		return line
	}
	line = Clip(line, limit)
	if i := strings.LastIndexAny(strings.TrimSuffix(line, "…"), sentenceEnds); i > 0 {
		_, size := utf8.DecodeRuneInString(line[i:])
		return line[:i+size]
	}
	if i := strings.LastIndex(line, ", "); i > len(line)/4 {
		return line[:i] + "."
	}
	return line
}

// Split parts text into sentences, each with its closing marks and the space
// after it, so that joining them gives text again.
func Split(text string) []string {
	var sentences []string
	start, previous, ended := 0, rune(0), false
	for i, r := range text {
		closing := strings.ContainsRune(sentenceEnds, r)
		if ended && !closing && r != ' ' {
			if previous == ' ' || previous > unicode.MaxLatin1 && previous != '…' {
				sentences, start = append(sentences, text[start:i]), i
			}
			ended = false
		}
		previous, ended = r, ended || closing
	}
	if start < len(text) {
		sentences = append(sentences, text[start:])
	}
	return sentences
}

// HasLetters reports whether there is anything to read in text.
func HasLetters(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// Mentions reports whether phrase stands in text as whole words, in any case.
func Mentions(text, phrase string) bool {
	text, phrase = strings.ToLower(text), strings.ToLower(phrase)
	joined := func(r rune, _ int) bool { return unicode.In(r, unicode.Latin, unicode.Digit) }
	for from := 0; phrase != ""; {
		i := strings.Index(text[from:], phrase)
		if i < 0 {
			break
		}
		from += i + len(phrase)
		if !joined(utf8.DecodeLastRuneInString(text[:from-len(phrase)])) && !joined(utf8.DecodeRuneInString(text[from:])) {
			return true
		}
	}
	return false
}

// Emoji is the first emoji in text, with whatever is joined to it, or "".
func Emoji(text string) string {
	pictorial := func(r rune) bool { return r >= 0x1f300 && r <= 0x1faff || r >= 0x2300 && r <= 0x27bf }
	var emoji []rune
	for _, r := range text {
		joins := r == 0x200d || r == 0xfe0f || r >= 0x1f3fb && r <= 0x1f3ff
		switch n := len(emoji); {
		case pictorial(r) && (n == 0 || emoji[n-1] == 0x200d), n > 0 && joins:
			emoji = append(emoji, r)
		case n > 0:
			return strings.TrimRight(string(emoji), "\u200d")
		}
	}
	return strings.TrimRight(string(emoji), "\u200d")
}
