package scan

import (
	"strings"

	"ville/agents/english/internal/grammar"
)

// disambiguate settles the spellings that depend on their neighbours: "your
// nice", "Ann's late", "want 2 go".
func disambiguate(ts Tokens) Tokens {
	return ts.rewrite(func(done Tokens, i int) (Tokens, int) {
		if meant := meantAt(ts, i, done.Word(len(done)-1)); meant != "" {
			return spelt(strings.Fields(meant)), i + 1
		}
		return nil, 0
	})
}

func meantAt(ts Tokens, i int, before string) string {
	next := ts.Word(i + 1)
	verb, determiner := grammar.Is(next, grammar.Verb) || next == "be", grammar.Is(next, grammar.Determiner)
	timed := grammar.Is(before, grammar.TimeLead) || grammar.Is(before, grammar.Auxiliary) && before != "have" || digit(before)
	switch word := ts[i].Word; {
	case word == "your" && predicateAt(ts, i+1) && !grammar.Is(before, grammar.Preposition, grammar.Auxiliary):
		return "you are"
	case word == "'s" && (next == "been" || next == "got"):
		return "has"
	case word == "'s" && (grammar.Is(before, grammar.Pronoun, grammar.Wh) || before == "there" || before == "here"),
		word == "'s" && predicateAt(ts, i+1) && !ts.Is(i-2, "at", "to"):
		return "is"
	case word == "its" && (ts.Edge(i-1) || predicateAt(ts, i+1) || !grammar.Is(before, grammar.Preposition, grammar.Verb)):
		return "it is"
	case word == "ill" && (verb || grammar.Is(next, grammar.Adverb)):
		return "i will"
	case word == "were" && ts.Edge(i-1) && (grammar.IsGerund(next) || next == "all"):
		return "we are"
	case word == "2" && !timed && (verb && !grammar.IsSingular(next) || determiner || ts.Is(i-1, "go", "come", "talk", "going", "love")):
		return "to"
	case word == "4" && !timed && (determiner || grammar.Is(next, grammar.Treat) || ts.Is(i+1, "me", "mayor") ||
		ts.Is(i-1, "thanks", "up", "vote", "voting", "plans")):
		return "for"
	case word == "ya" && ts.Edge(i-1) && !verb && !grammar.IsGerund(next):
		return "yes"
	case word == "ya":
		return "you"
	case word == "no" && (ts.Is(i-2, "let") || ts.Is(i-1, "you") && ts.Is(i-2, "do")):
		return "know"
	case word == "lets" && (verb || ts.Is(i+1, "not", "just", "all", "chill", "link") || ts.Edge(i-1)):
		return "let us"
	case word == "&" && !ts.Edge(i-1) && !ts.Edge(i+1):
		return "and"
	case word == "n" && !ts.Edge(i-1):
		return "and"
	case word == "y" && !ts.Edge(i+1):
		return "why"
	}
	return ""
}

// predicateAt reports whether what starts at i would follow "is" and not a possessive.
func predicateAt(ts Tokens, i int) bool {
	word := ts.Word(i)
	if grammar.Is(word, grammar.Good, grammar.Bad, grammar.State) {
		return ts.Edge(i+1) || ts.In(i+1, grammar.Opener, grammar.Preposition, grammar.Pronoun, grammar.Softener)
	}
	if grammar.IsGerund(word) {
		return ts.In(i+1, grammar.Determiner, grammar.Preposition) || grammar.Capitalised(ts.At(i+1).Text)
	}
	return grammar.Is(word, grammar.Determiner) || ts.Is(i, "off", "not", "so", "such", "really", "always", "never", "too", "at", "in", "on", "just", "actually")
}
