package grammar

import (
	"slices"
	"strings"
)

// Singular is a verb as it follows "she": "has", "watches". Past tenses and
// modal verbs stay as they are.
func Singular(verb string) string {
	switch {
	case verb == "am", verb == "are":
		return "is"
	case verb == "were":
		return "was"
	case verb == "have":
		return "has"
	case verb == "do":
		return "does"
	case Is(verb, Auxiliary), !Is(verb, Verb) && (IsPast(verb) || strings.HasSuffix(verb, "ing")):
		return verb
	case endsIn(verb, "s", "sh", "ch", "x", "z", "o"):
		return verb + "es"
	case strings.HasSuffix(verb, "y") && len(verb) > 2 && !vowel(verb[len(verb)-2]):
		return verb[:len(verb)-1] + "ies"
	}
	return verb + "s"
}

// Plain undoes Singular, for the subject "I", "you" or "they".
func Plain(verb, subject string) string {
	switch {
	case verb == "is" && subject == "I":
		return "am"
	case verb == "is":
		return "are"
	case verb == "was" && subject != "I":
		return "were"
	case verb == "has":
		return "have"
	case verb == "was", !strings.HasSuffix(verb, "s"), endsIn(verb, "ss", "us"):
		return verb
	case Is(verb[:len(verb)-1], Verb):
		return verb[:len(verb)-1]
	case strings.HasSuffix(verb, "ies"):
		return verb[:len(verb)-3] + "y"
	case endsIn(verb, "sses", "shes", "ches", "xes", "zzes", "oes"):
		return verb[:len(verb)-2]
	}
	return verb[:len(verb)-1]
}

// Gerund is a verb's -ing form.
func Gerund(verb string) string {
	n := len(verb)
	switch {
	case n < 3 || strings.HasSuffix(verb, "ee"):
		return verb + "ing"
	case strings.HasSuffix(verb, "ie"):
		return verb[:n-2] + "ying"
	case verb[n-1] == 'e':
		return verb[:n-1] + "ing"
	case doubles(verb):
		return verb + verb[n-1:] + "ing"
	}
	return verb + "ing"
}

func doubles(verb string) bool {
	n := len(verb)
	closed := vowel(verb[n-2]) && !vowel(verb[n-1]) && !endsIn(verb, "w", "x", "y")
	onset := strings.TrimPrefix(verb[:n-2], "qu")
	return Is(verb, Doubling) || closed && !strings.ContainsAny(onset, "aeiou")
}

// IsPast reports whether word looks like a past tense or a past participle.
func IsPast(word string) bool {
	return Is(word, Past) || len(word) > 3 && strings.HasSuffix(word, "ed") && !Is(word, Verb)
}

// IsSingular reports whether word is a known verb in its -s form.
func IsSingular(word string) bool {
	plain := Plain(word, "they")
	return plain != word && Is(plain, Verb)
}

// IsFinite reports whether word can be the verb that follows a subject.
func IsFinite(word string) bool {
	return Is(word, Auxiliary, Verb) || IsSingular(word) || IsPast(word)
}

func vowel(letter byte) bool { return strings.IndexByte("aeiou", letter) >= 0 }

func endsIn(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}

// IsGerund reports whether word is the -ing form of a known verb.
func IsGerund(word string) bool {
	stem, ok := strings.CutSuffix(word, "ing")
	if !ok || len(stem) < 2 {
		return false
	}
	for _, verb := range [...]string{stem, stem + "e", stem[:len(stem)-1], stem[:len(stem)-1] + "ie"} {
		if (Is(verb, Verb) || verb == "be") && Gerund(verb) == word {
			return true
		}
	}
	return false
}

// IsAdjective reports whether word has the ending of an adjective.
func IsAdjective(word string) bool {
	return len(word) > 5 && endsIn(word, "ish", "ful", "ous", "ive", "less", "ic", "ble", "ent", "ant", "py", "gry", "rian", "cal")
}

// Base is the plain form of a known verb in the present or the past, or "".
func Base(word string) string {
	if i := slices.Index(Irregular.Words(), word); i >= 0 && i%2 == 0 {
		return Irregular.Words()[i+1]
	}
	forms := []string{word, Plain(word, "they")}
	if stem, ok := strings.CutSuffix(word, "ed"); ok && len(stem) > 1 {
		forms = append(forms, stem+"e", stem, stem[:len(stem)-1], stem[:len(stem)-1]+"y")
	}
	for _, form := range forms {
		if Is(form, Verb) {
			return form
		}
	}
	return ""
}
