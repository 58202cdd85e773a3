// Package scan turns a typed line into tokens: words with slang and slips
// mended, and the people, places and times that they name.
package scan

import (
	"slices"
	"strings"

	"ville/agents/english/internal/grammar"
	"ville/agents/social"
	"ville/maps/town"
)

// Tag is what a token is, and its name in a pattern.
type Tag string

// The tags. A plain word has none.
const (
	Person   Tag = "PERSON"
	Place    Tag = "PLACE"
	Time     Tag = "TIME"
	Event    Tag = "EVENT" // a noun for a gathering
	Number   Tag = "NUMBER"
	Gerund   Tag = "ING"
	Past     Tag = "PAST"
	Singular Tag = "SINGULAR" // a verb in its -s form
	Unknown  Tag = "UNKNOWN"
	Quote    Tag = "QUOTE" // a whole quotation
	Stop     Tag = "STOP"  // ends a sentence; Word is "." or "?"
	Mark     Tag = "MARK"  // any other punctuation; Word is "," for a pause
)

// Valid reports whether t is one of the tags.
func (t Tag) Valid() bool {
	return slices.Contains([]Tag{Person, Place, Time, Event, Number, Gerund, Past, Singular, Unknown, Quote, Stop, Mark}, t)
}

// Token is a word, a mark, or a phrase that names something.
type Token struct {
	Word   string // lower case and mended; empty for most phrases
	Text   string // as a claim would spell it
	Tag    Tag
	Tight  bool // no space comes before it
	Person social.Name
	Typed  string       // a person's name as it was given
	Place  town.Address // may be empty under the tag Place: "my place", from someone with no home
	When   When
	// Parts are the words of a phrase, where a claim should keep them and not Text.
	Parts Tokens
}

// Tokens is a stretch of a line.
type Tokens []Token

// Plain is the token for a word that nobody typed.
func Plain(word string) Token { return Token{Word: word, Text: word} }

// At is token i, or the zero Token beyond either end.
func (ts Tokens) At(i int) *Token {
	if i < 0 || i >= len(ts) {
		return &Token{}
	}
	return &ts[i]
}

// Word is the word of token i, or "".
func (ts Tokens) Word(i int) string {
	if i < 0 || i >= len(ts) {
		return ""
	}
	return ts[i].Word
}

// Is reports whether token i is one of the words.
func (ts Tokens) Is(i int, words ...string) bool { return slices.Contains(words, ts.Word(i)) }

// In reports whether token i is in one of the classes.
func (ts Tokens) In(i int, classes ...grammar.Class) bool { return grammar.Is(ts.Word(i), classes...) }

// Has reports whether any token is one of the words.
func (ts Tokens) Has(words ...string) bool {
	return slices.ContainsFunc(ts, func(t Token) bool { return slices.Contains(words, t.Word) })
}

// Any reports whether any token is in the class.
func (ts Tokens) Any(class grammar.Class) bool {
	return slices.ContainsFunc(ts, func(t Token) bool { return grammar.Is(t.Word, class) })
}

// Find is the index of the first token with that tag, or -1.
func (ts Tokens) Find(tag Tag) int {
	return slices.IndexFunc(ts, func(t Token) bool { return t.Tag == tag })
}

// Edge reports whether i is punctuation or beyond either end.
func (ts Tokens) Edge(i int) bool {
	return i < 0 || i >= len(ts) || ts[i].Tag == Stop || ts[i].Tag == Mark
}

// Trimmed is ts without punctuation at either end.
func (ts Tokens) Trimmed() Tokens {
	for len(ts) > 0 && ts.Edge(0) {
		ts = ts[1:]
	}
	for len(ts) > 0 && ts.Edge(len(ts)-1) {
		ts = ts[:len(ts)-1]
	}
	return ts
}

// String is the tokens as text.
func (ts Tokens) String() string {
	var out strings.Builder
	for _, t := range ts {
		text := t.Text
		if t.Parts != nil {
			text = t.Parts.String()
		}
		if out.Len() > 0 && !t.Tight && text != "" {
			out.WriteByte(' ')
		}
		out.WriteString(text)
	}
	return out.String()
}

// key joins the words from i up to end, for looking a phrase up.
func (ts Tokens) key(i, end int) string {
	key := ts[i].Word
	for _, t := range ts[i+1 : end] {
		key += " " + t.Word
	}
	return key
}

// rewrite replaces phrases from left to right. At each token, read gives what
// stands for the tokens up to end, or nothing to keep the one.
func (ts Tokens) rewrite(read func(done Tokens, i int) (with Tokens, end int)) Tokens {
	done := make(Tokens, 0, len(ts)+2)
	for i := 0; i < len(ts); {
		if with, end := read(done, i); end > i {
			done, i = append(done, with...), end
		} else {
			done, i = append(done, ts[i]), i+1
		}
	}
	return done
}
