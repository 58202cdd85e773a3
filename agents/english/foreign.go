package english

import (
	"strings"
	"unicode"

	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/scan"
	"ville/agents/social"
)

// foreign reports whether a line is in another language: mostly in another
// script, or with more of other languages' small words than of English.
func foreign(ts scan.Tokens) bool {
	var english, other, strange int
	for _, t := range ts {
		switch {
		case t.Word == "" || t.Tag == scan.Stop || t.Tag == scan.Mark || t.Tag == scan.Number:
		case strings.ContainsFunc(t.Word, func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }):
			other += 2
		case grammar.Is(t.Word, grammar.Foreign):
			other++
		case t.Tag == scan.Unknown:
			strange++
		default:
			english++
		}
	}
	return other > 0 && 2*other+strange > 2*english && other+strange > 1
}

// untranslated keeps a line in another language as it is.
func (r *reading) untranslated(text string, ts scan.Tokens) []social.Act {
	bare := strings.TrimRight(text, ".。!！ ")
	if strings.ContainsAny(text, "?？؟¿") || strings.HasSuffix(bare, "吗") || strings.HasSuffix(bare, "か") {
		return []social.Act{{Kind: social.Ask, Question: &social.Question{Topic: social.AskOpen, Words: text}}}
	}
	return []social.Act{{Kind: social.Tell, Claim: &social.Claim{Text: bare, People: r.peopleNamed(ts, false)}}}
}

// gibberish reports whether too few of the words are words.
func gibberish(ts scan.Tokens) bool {
	var known, mashed, strange int
	for i, t := range ts {
		switch {
		case ts.Edge(i) || t.Tag == scan.Number:
		case t.Tag != scan.Unknown:
			known++
		case unpronounceable(t.Word):
			mashed++
		default:
			strange++
		}
	}
	return known == 0 || mashed >= known || mashed+strange > 3*known
}

func unpronounceable(word string) bool {
	const longestCluster = 4
	cluster := 0
	for _, letter := range word {
		if cluster++; strings.ContainsRune("aeiouy-", letter) || letter > unicode.MaxASCII {
			cluster = 0
		}
		if cluster > longestCluster {
			return true
		}
	}
	return cluster == len(word) || strings.Contains(word, "asd") || strings.Contains(word, "qw")
}
