package prompt

import (
	"strings"
	"unicode/utf8"
)

// Tokens is a generous count of the tokens in text, with no tokenizer to hand.
// It is about twice the truth for English. Outside ASCII it is one for each
// byte, which is the worst that a tokenizer can do.
func Tokens(text string) int {
	var c counter
	for _, r := range text {
		c.add(r)
	}
	return c.total()
}

// Cut is the longest start of text that Tokens puts within limit.
func Cut(text string, limit int) string {
	var c counter
	for i, r := range text {
		if c.add(r); c.total() > limit {
			return text[:i]
		}
	}
	return text
}

type counter struct {
	halves     int
	consonants int // in a row; long runs of them are not words, and split badly
	previous   rune
}

func (c *counter) add(r rune) {
	if c.consonants++; !lower(r) || strings.ContainsRune("aeiou", r) {
		c.consonants = 0
	}
	switch {
	case c.previous == ' ' && (lower(r) || r >= 'A' && r <= 'Z'): // it joins the space's token
	case lower(r) && lower(c.previous) && c.consonants < 3 && !strings.ContainsRune("jqxz", r):
		c.halves++
	default:
		c.halves += 2 * utf8.RuneLen(r)
	}
	c.previous = r
}

func lower(r rune) bool { return r >= 'a' && r <= 'z' }

func (c *counter) total() int { return (c.halves + 1) / 2 }
