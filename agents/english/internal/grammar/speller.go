package grammar

import (
	"slices"
	"strings"
)

// Speller finds the word that was meant among a fixed list. With no full
// dictionary to say which words are real, it forgives less in short words:
// "prak" is "park", but "pork" is not.
type Speller struct {
	words []string
	near  map[string][]int // by each word, and by each with one letter left out
}

// The shortest words in which a slip is forgiven.
const (
	shortestSwapped = 3
	shortestDropped = 4
	shortestChanged = 6
	longestWord     = 24
)

// NewSpeller indexes lower-case words. Earlier ones win ties.
func NewSpeller(words []string) Speller {
	s := Speller{words, map[string][]int{}}
	for i, word := range words {
		for _, key := range deletions(word) {
			s.near[key] = append(s.near[key], i)
		}
	}
	return s
}

func deletions(word string) []string {
	keys := []string{word}
	for i := range min(len(word), longestWord) {
		keys = append(keys, word[:i]+word[i+1:])
	}
	return keys
}

// Mend is the listed word that typed is one slip away from, or "". Where the
// context already calls for a listed word, eager forgives any one slip.
func (s Speller) Mend(typed string, eager bool) string {
	var candidates []int
	for _, key := range append(deletions(typed), squeeze(typed), strings.TrimRight(typed, typed[len(typed)-1:])) {
		candidates = append(candidates, s.near[key]...)
	}
	slices.Sort(candidates)
	for _, slip := range []func(typed, word string) bool{swapped, stuttered, dropped, changed} {
		for _, i := range candidates {
			if slip(typed, s.words[i]) {
				return s.words[i]
			}
		}
	}
	for _, i := range candidates {
		if eager && len(s.words[i]) >= shortestDropped && oneEdit(typed, s.words[i]) {
			return s.words[i]
		}
	}
	return ""
}

func swapped(typed, word string) bool {
	a, b := difference(typed, word)
	return len(word) >= shortestSwapped && len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}

// stuttered allows letters to be doubled or undoubled.
func stuttered(typed, word string) bool { return squeeze(typed) == squeeze(word) }

func dropped(typed, word string) bool {
	a, b := difference(typed, word)
	return a == "" && len(b) == 1 && typed[0] == word[0] &&
		(len(word) > shortestDropped || len(word) == shortestDropped && vowel(b[0]))
}

func changed(typed, word string) bool { return len(word) >= shortestChanged && oneEdit(typed, word) }

func oneEdit(typed, word string) bool {
	a, b := difference(typed, word)
	return len(a) <= 1 && len(b) <= 1 && typed[0] == word[0]
}

// difference is what remains of two words without their common start and end.
func difference(a, b string) (string, string) {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return a, b
}

func squeeze(word string) string { return string(slices.Compact([]byte(word))) }
