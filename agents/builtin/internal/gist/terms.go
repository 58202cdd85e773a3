// Package gist finds what a text or a claim is about, and what a feeling comes to.
package gist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ville/agents/words"
)

// Terms is the stems of a query. Matching them stems only the words of a text
// that could fit, so a search through every belief stays cheap.
type Terms []string

// TermsOf is the distinct stems of text.
func TermsOf(text string) Terms {
	stems := words.Stems(text)
	slices.Sort(stems)
	return slices.Compact(stems)
}

// Hits counts the terms that text has.
func (ts Terms) Hits(text string) int {
	if len(ts) == 0 {
		return 0
	}
	text = strings.ToLower(text)
	n := 0
	for _, term := range ts {
		if has(text, term) {
			n++
		}
	}
	return n
}

// Most reports whether text has at least half of the terms.
func (ts Terms) Most(text string) bool { return len(ts) > 0 && 2*ts.Hits(text) >= len(ts) }

// All reports whether text has every term.
func (ts Terms) All(text string) bool { return len(ts) > 0 && ts.Hits(text) == len(ts) }

func has(text, stem string) bool {
	if stem[0] >= utf8.RuneSelf {
		return strings.Contains(text, stem)
	}
	root := stem
	if len(root) > 3 {
		root = root[:len(root)-1] // stemming may change the last letter: "parti", "bake"
	}
	for {
		at := strings.Index(text, root)
		if at < 0 {
			return false
		}
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		word := text[at:]
		if end := strings.IndexFunc(word, isBreak); end >= 0 {
			word = word[:end]
		}
		if isBreak(before) && (word == stem || slices.Contains(words.Stems(word), stem)) {
			return true
		}
		text = text[at+len(word):]
	}
}

func isBreak(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// Among is the first of the tastes, such as interests or dislikes, that text
// mentions, or "".
func Among(tastes []string, text string) string {
	lower := strings.ToLower(text)
	for _, taste := range tastes {
		// The start of the last word rules most texts out unstemmed.
		head := strings.ToLower(taste[strings.LastIndexByte(taste, ' ')+1:])
		if strings.Contains(lower, head[:min(3, len(head))]) && TermsOf(taste).All(lower) {
			return taste
		}
	}
	return ""
}
