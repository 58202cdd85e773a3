package scenario

import (
	"regexp"
	"slices"
	"strings"

	"ville/agents/english"
	"ville/agents/mind"
)

var confidential = regexp.MustCompile(`(?i)\b(?:secretly|in secret|crush on|nobody knows|no one knows)\b`)

func (p paragraph) memories() []string { return p.retold(false) }
func (p paragraph) secrets() []string  { return p.retold(true) }

var (
	subjectPronoun = regexp.MustCompile(`^(?i:she|he) `)
	ownerPronoun   = regexp.MustCompile(`^(?i:her|his|their) `)
)

// retold puts the paragraph's open or secret sentences in the first person.
func (p paragraph) retold(secret bool) []string {
	var memories []string
	name := string(p.name)
	for _, sentence := range p.sentences {
		if confidential.MatchString(sentence) != secret {
			continue
		}
		if before, after, ok := around(sentence, p.name.First()); ok && !strings.Contains(sentence, name) && !surname.MatchString(after) {
			sentence = before + name + after
		}
		sentence = ownerPronoun.ReplaceAllLiteralString(subjectPronoun.ReplaceAllLiteralString(sentence, name+" "), name+"'s ")
		if rest, ok := strings.CutPrefix(sentence, "They "); ok && p.pronoun() == mind.They {
			sentence = "I " + strings.Replace(" "+rest, " are ", " am ", 1)[1:]
		}
		if rest, ok := strings.CutPrefix(sentence, name+", "); ok { // "Ann Lee, 34, is a baker"
			if _, main, ok := strings.Cut(rest, ", "); ok {
				sentence = name + " " + main
			}
		}
		memories = append(memories, p.owned(english.Sentence(english.Retell(sentence, english.Viewpoint{Speaker: p.name}))))
	}
	return memories
}

var (
	ownPossessive = regexp.MustCompile(`\b(with|of|for|and|spend|in|on|to) (her|his) (\pL)`)
	// ownObject is too short a sentence to have brought in anyone else.
	ownObject = regexp.MustCompile(`^(My (?:\p{Ll}+ ){1,2}(?:\p{Lu}\S* ){0,3}(?:\p{Ll}+ ){1,2})(her|him)\.$`)
	// somebodyElse is a capital where a person's name would stand, not a place'p.
	somebodyElse = regexp.MustCompile(`\b(\p{Ll}+) \p{Lu}`)
)

// owned turns "I work with her customers" into "my customers", where the
// sentence names nobody else whose they could be, and "My son worries about her"
// into "about me".
func (p paragraph) owned(sentence string) string {
	if m := ownObject.FindStringSubmatch(sentence); m != nil && m[2] == map[mind.Pronoun]string{mind.She: "her", mind.He: "him"}[p.pronoun()] {
		return m[1] + "me."
	}
	for _, m := range somebodyElse.FindAllStringSubmatch(sentence, -1) {
		if !slices.Contains([]string{"at", "in", "on", "the", "a", "an", "around", "open", "s"}, m[1]) {
			return sentence
		}
	}
	if !strings.HasPrefix(sentence, "I ") {
		return sentence
	}
	own := map[mind.Pronoun]string{mind.She: "her", mind.He: "his"}[p.pronoun()]
	return ownPossessive.ReplaceAllStringFunc(sentence, func(phrase string) string { return strings.Replace(phrase, " "+own+" ", " my ", 1) })
}
