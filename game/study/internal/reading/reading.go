// Package reading takes a yes or a no from an answer in English prose. It goes
// by the words alone, so that both minds are read in the same way.
package reading

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"ville/agents/social"
	"ville/agents/words"
)

// Reply is what an answer comes to.
type Reply string

// The replies.
const (
	Yes     Reply = "yes"
	No      Reply = "no"
	Unclear Reply = "unclear"
)

const (
	filler  = `^(?:(?:oh|ah|well|hm+|um+|uh|why|actually|honestly|sorry|i am sorry|i am afraid)\b[ ,]*)*`
	knowing = `(?:know|known|knew|hear|heard|meet|met|aware|familiar|acquainted|recall|remember|recogni[sz]e|sure|certain|idea|clue|information|ring|rings|told|mentioned|pleasure|come across|say i)`
)

var (
	sentences    = regexp.MustCompile(`[^.!?;\n]+[.!?;]*`)
	contractions = strings.NewReplacer("can't", "can not", "cannot", "can not", "won't", "will not", "n't", " not", "'ve", " have", "'m", " am", "'re", " are")

	// Idioms that affirm in negative words.
	emphatic = regexp.MustCompile(`\b(?:who does not|how could i (?:not|forget)|no doubt|(?:not|never) (?:forget|wait|miss)|not know (?:\w+ ){1,2}(?:very |that |too |all that )?well)\b`)
	opensNo  = regexp.MustCompile(filler + `(?:no(?:[,.!;:]| i\b| not\b| [-—–]|$)|(?:nope|nah|never|not really|not at all|not yet|not that i|(?:of course|certainly|definitely|absolutely) not)\b|not[.!]?$|i (?:do|did|have) not[.!]?$)`)
	opensYes = regexp.MustCompile(filler + `(?:(?:yes|yeah|yep|yup|of course|sure|certainly|absolutely|indeed|definitely|naturally)\b|i (?:do|did|have)[,.!])`)
	denies   = regexp.MustCompile(`\b(?:(?:not|never|no|nobody|yet to)\b(?: \w+){0,4} ` + knowing + `|news to me|means nothing|(?:know|heard) (?:nothing|of no|no)|unaware|unfamiliar|a stranger|first i have heard|there (?:is|was) no)\b|^who(?:'s| is (?:that|he|she)\b|\?)`)
	affirms  = regexp.MustCompile(`\b(?:(?:i|we) (?:\w+ ){0,2}(?:know|known|knew|heard|met|remember|recall|aware|familiar|acquainted|spoke|talked|saw|invited)|(?:is|are|'s) (?:my|our|a friend|a good friend)|(?:told|tells|invited) me)\b`)
	negative = regexp.MustCompile(`\b(?:not|never|no|nobody|nothing)\b`)
)

// Read says whether an answer claims to know of subject. The first sentence that
// commits itself decides. Failing that, to state something of the subject is a yes.
func Read(answer, subject string) Reply {
	reply := Unclear
	for _, sentence := range sentences.FindAllString(contractions.Replace(strings.ToLower(strings.ReplaceAll(answer, "’", "'"))), -1) {
		sentence = strings.TrimFunc(sentence, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"“”*'`, r) })
		asks := strings.HasSuffix(sentence, "?")
		switch {
		case opensNo.MatchString(sentence):
			return No
		case opensYes.MatchString(sentence):
			return Yes
		}
		yes, no := position(emphatic, sentence), position(denies, sentence)
		if yes == len(sentence) && no < len(sentence) && !affirmsFirst(sentence[:no]) {
			return No
		} else if yes < len(sentence) || !asks && affirms.MatchString(sentence) {
			return Yes
		}
		if !asks && !negative.MatchString(sentence) && words.Of(sentence).Shared(words.Of(subject)) > 0 {
			reply = Yes
		}
	}
	return reply
}

// position is where the pattern first matches, or else the length of the text.
func position(pattern *regexp.Regexp, text string) int {
	if at := pattern.FindStringIndex(text); at != nil {
		return at[0]
	}
	return len(text)
}

// affirmsFirst reports whether what comes before a denial has said yes already,
// as in "I know her, but I have no idea where she lives".
func affirmsFirst(before string) bool {
	return affirms.MatchString(before) && strings.ContainsAny(before, ",—")
}

// Named lists those of the cast whom a text names: in full, or by a first name
// that nobody else has.
func Named(text string, cast []social.Name) []social.Name {
	var named []social.Name
	for _, name := range cast {
		if hasWord(text, string(name)) || hasWord(text, name.First()) &&
			!slices.ContainsFunc(cast, func(other social.Name) bool { return other != name && other.First() == name.First() }) {
			named = append(named, name)
		}
	}
	return named
}

func hasWord(text, word string) bool {
	for word != "" {
		before, after, found := strings.Cut(text, word)
		if !found {
			break
		}
		if strings.TrimRightFunc(before, cased) == before && strings.TrimLeftFunc(after, cased) == after {
			return true
		}
		text = after
	}
	return false
}

// cased leaves out the scripts that put no spaces between words.
func cased(r rune) bool { return unicode.IsLower(r) || unicode.IsUpper(r) }
