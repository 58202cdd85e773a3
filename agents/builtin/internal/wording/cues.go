package wording

import (
	"strings"
	"unicode"
)

// Cues is a list of words to listen for, with their regular inflections.
type Cues map[string]bool

func newCues(list []string) Cues {
	cues := Cues{}
	for _, line := range list {
		for word := range strings.FieldsSeq(strings.ToLower(line)) {
			root := strings.TrimSuffix(word, "e")
			for _, form := range []string{word, word + "s", root + "ed", root + "ing"} {
				cues[form] = true
			}
		}
	}
	return cues
}

// In reports whether text has one of the words.
func (c Cues) In(text string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if c[word] {
			return true
		}
	}
	return false
}
