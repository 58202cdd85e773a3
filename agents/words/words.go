// Package words reduces text to the terms that retrieval and the matching of
// claims compare.
package words

import (
	"hash/fnv"
	"slices"
	"strings"
	"unicode"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
)

// Term is the hash of a stem.
type Term uint32

// Set is the distinct terms of a text, in ascending order.
type Set []Term

// Of is the set of text's stems.
func Of(text string) Set {
	stems := Stems(text)
	set := make(Set, len(stems))
	for i, stem := range stems {
		h := fnv.New32a()
		h.Write([]byte(stem))
		set[i] = Term(h.Sum32())
	}
	slices.Sort(set)
	return slices.Compact(set)
}

// Shared counts the terms that both sets hold.
func (s Set) Shared(other Set) int {
	n := 0
	for i, j := 0, 0; i < len(s) && j < len(other); {
		switch {
		case s[i] < other[j]:
			i++
		case s[i] > other[j]:
			j++
		default:
			n, i, j = n+1, i+1, j+1
		}
	}
	return n
}

// Stems lists the stems of text's content words, in order. Scripts that are
// written without spaces yield each ideograph and each pair of neighbouring
// characters, which needs no dictionary.
func Stems(text string) []string {
	var stems []string
	env := snowballstem.NewEnv("")
	for _, run := range runs(strings.ToLower(text)) {
		switch letters := []rune(run); {
		case unspaced(letters[0]):
			stems = appendPairs(stems, letters)
		case !filler(run):
			env.SetCurrent(run)
			english.Stem(env)
			stems = append(stems, env.Current())
		}
	}
	return stems
}

// runs splits text at punctuation, and where a spaced script meets an unspaced one.
func runs(text string) []string {
	var out []string
	start, dense := -1, false
	for i, r := range text {
		letter := unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
		if start >= 0 && (!letter || unspaced(r) != dense) {
			out, start = append(out, text[start:i]), -1
		}
		if letter && start < 0 {
			start, dense = i, unspaced(r)
		}
	}
	if start >= 0 {
		out = append(out, text[start:])
	}
	return out
}

func appendPairs(stems []string, letters []rune) []string {
	for i, r := range letters {
		if len(letters) == 1 || unicode.Is(unicode.Han, r) {
			stems = append(stems, string(r))
		}
		if i > 0 {
			stems = append(stems, string(letters[i-1:i+1]))
		}
	}
	return stems
}

func unspaced(r rune) bool {
	return r >= 0x0e00 && (r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana,
		unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar))
}

// filler words carry no subject. Negations are among them, so that a denial
// finds the claim that it denies.
func filler(word string) bool {
	switch word {
	case "a", "an", "the", "and", "or", "but", "of", "to", "in", "on", "at", "for", "with", "from", "by", "as", "about",
		"is", "am", "are", "was", "were", "be", "been", "being", "do", "does", "did", "has", "have", "had", "will", "would",
		"i", "me", "my", "you", "your", "he", "him", "his", "she", "her", "it", "its", "we", "us", "our", "they", "them", "their",
		"that", "this", "there", "what", "who", "where", "when", "why", "how", "which", "so", "if", "any", "some", "very", "really",
		"not", "no", "never", "isn", "aren", "wasn", "weren", "don", "doesn", "didn", "hasn", "haven",
		"s", "t", "m", "d", "ll", "re", "ve":
		return true
	}
	return false
}
