package english

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ville/agents/english/internal/grammar"
)

// Sentence gives a clause its capital and, unless it has an ending, a full stop.
func Sentence(clause string) string {
	clause = strings.TrimSpace(clause)
	if clause == "" {
		return ""
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(clause, `"”')`))
	if !strings.ContainsRune(".!?…。！？", last) {
		clause += "."
	}
	return Capital(clause)
}

// List joins items as "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// Indefinite puts "a" or "an" before a noun phrase, unless it has a determiner.
func Indefinite(noun string) string {
	lower := strings.ToLower(noun)
	first, _, _ := strings.Cut(lower, " ")
	switch {
	case first == "" || grammar.Is(first, grammar.Determiner):
		return noun
	case startsWith(lower, "hour", "honest", "honor", "honour", "heir", "8", "11t", "18t"):
		return "an " + noun
	case startsWith(lower, "uni", "use", "usu", "uk", "eu", "one", "once"):
		return "a " + noun
	case strings.ContainsRune("aeiou", rune(lower[0])):
		return "an " + noun
	}
	return "a " + noun
}

func startsWith(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// Capital gives text a capital first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Doing makes an -ing phrase of one that begins with a verb: "Make tea",
// "makes tea" and "made tea" are all "making tea". It is empty for any other.
func Doing(phrase string) string {
	first, rest, _ := strings.Cut(strings.TrimSpace(phrase), " ")
	verb := strings.ToLower(first)
	switch base := grammar.Base(verb); {
	case base != "":
		verb = grammar.Gerund(base)
	case !grammar.IsGerund(verb) && (!strings.HasSuffix(verb, "ing") || grammar.Known(verb)):
		return ""
	}
	return strings.TrimSpace(verb + " " + rest)
}
