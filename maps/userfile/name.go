package userfile

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Tidy is a name as it should be kept: composed Unicode, straight quotes,
// single spaces between words and none around them, no invisible characters.
func Tidy(name string) string {
	name = strings.Map(func(r rune) rune {
		switch r {
		case '‘', '’', 'ʼ', '´', '`':
			return '\''
		case '“', '”':
			return '"'
		case '\u200b', '\ufeff', '\u00ad':
			return -1
		}
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, name)
	return norm.NFC.String(strings.Join(strings.Fields(name), " "))
}

// Fold is the key under which two spellings of a name are the same: tidy, in
// lower case, with full-width and other compatibility forms made plain.
func Fold(name string) string {
	return strings.ToLower(norm.NFKC.String(Tidy(name)))
}

// Closest is the known name that word is most likely a slip for: about one
// letter in three may differ. The first of equals wins.
func Closest(word string, known []string) (string, bool) {
	word = Fold(word)
	length := utf8.RuneCountInString(word)
	best, fewest := "", (length+1)/3+1
	for _, name := range known {
		folded := Fold(name)
		if gap := utf8.RuneCountInString(folded) - length; max(gap, -gap) >= fewest {
			continue
		}
		edits := levenshtein.ComputeDistance(word, folded)
		if edits == 2 && swapped(word, folded) {
			edits = 1
		}
		if edits < fewest {
			best, fewest = name, edits
		}
	}
	return best, best != ""
}

// swapped reports whether exchanging two neighbouring bytes turns a into b.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// DidYouMean is `did you mean "name"?` for the [Closest] name, or empty.
func DidYouMean(word string, known []string) string {
	if name, ok := Closest(word, known); ok {
		return fmt.Sprintf("did you mean %q?", name)
	}
	return ""
}

// Suggest is the fix for a word that is none of a few choices.
func Suggest(word string, choices []string) string {
	return cmp.Or(DidYouMean(word, choices), "choose from "+strings.Join(choices, ", "))
}
