package english

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/pattern"
	"ville/agents/social"
)

// rule is one line of the lexicon, under the heading "[kind detail]".
type rule struct {
	kind    kind
	detail  string // a topic, a task or whatever else the kind needs
	guards  []guard
	pattern pattern.Pattern
}

// kind is what a rule makes of the words that fit it.
type kind string

// The kinds. In frames.txt a social.Frame is one too, and elsewhere so is the
// social.ActKind of an act that is a proposal or that needs no content.
const (
	kindAsk    kind = "ask"
	kindSlots  kind = "slots" // a place or a time for the proposal under discussion
	kindYes    kind = "yes"
	kindNo     kind = "no"
	kindName   kind = "name"
	kindNews   kind = "news" // a statement put as a question
	kindReport kind = "report"
	kindRefute kind = "refute"
	kindTell   kind = "tell" // a statement, once the detail is put before it
	kindChat   kind = "chat"
	kindFiller kind = "filler"
	kindSorry  kind = "sorry"
	kindSecret kind = "secret"
)

func (k kind) proposes() bool {
	return slices.Contains([]social.ActKind{social.Invite, social.Request, social.Accept, social.Cancel}, social.ActKind(k))
}

func (k kind) valid() bool {
	own := []kind{
		kindAsk, kindSlots, kindYes, kindNo, kindName, kindNews, kindReport, kindRefute,
		kindTell, kindChat, kindFiller, kindSorry, kindSecret,
	}
	bare := []social.ActKind{social.Greet, social.Thank, social.Praise, social.Insult, social.Deny, social.Leave}
	frames := []social.Frame{social.Gathering, social.Candidacy, social.Intention}
	return k.proposes() || slices.Contains(own, k) || slices.Contains(bare, social.ActKind(k)) || slices.Contains(frames, social.Frame(k))
}

func parseRule(macros pattern.Macros, heading, line string) (rule, error) {
	name, detail, _ := strings.Cut(heading, " ")
	parsed := rule{kind: kind(name), detail: detail}
	if !parsed.kind.valid() {
		return rule{}, fmt.Errorf("[%s] is not a kind of rule", name)
	}
	for startsWith(line, "+", "-") {
		var text string
		text, line, _ = strings.Cut(line, " ")
		g, err := parseGuard(text)
		if err != nil {
			return rule{}, err
		}
		parsed.guards = append(parsed.guards, g)
	}
	var err error
	parsed.pattern, err = macros.Compile(line)
	return parsed, err
}

// phrasebook is the compiled lexicon of phrasings.
type phrasebook struct {
	formulas []rule // set phrases, which may stand before a clause
	rules    []rule // whole clauses; the first that fits wins
	frames   []rule // the statements that have a social.Frame
	// The macros that the code asks about.
	start, boundary, sealed, tail, tag, fragment, statement, hearsay, interrogative, preamble pattern.Pattern
	voteFor, voteAgainst                                                                      pattern.Pattern
}

// sharedPhrasebook panics if the lexicon is faulty. It is embedded, so any test finds that.
var sharedPhrasebook = sync.OnceValue(func() *phrasebook {
	book, err := loadPhrasebook()
	if err != nil {
		panic(err)
	}
	return book
})

func loadPhrasebook() (*phrasebook, error) {
	macros := pattern.Macros{}
	for _, section := range grammar.Sections("phrases.txt") {
		if err := macros.Define(section.Name, strings.Join(section.Lines, " | ")); err != nil {
			return nil, fmt.Errorf("phrases.txt: %w", err)
		}
	}
	var errs []error
	named := func(macro string) pattern.Pattern {
		p, err := macros.Compile("$" + macro)
		errs = append(errs, err)
		return p
	}
	read := func(file string) []rule {
		rules, err := readRules(macros, file)
		errs = append(errs, err)
		return rules
	}
	book := &phrasebook{
		formulas: read("formulas.txt"),
		rules:    slices.Concat(read("replies.txt"), read("proposals.txt"), read("questions.txt"), read("remarks.txt")),
		frames:   read("frames.txt"),
		start:    named("start"), boundary: named("boundary"), sealed: named("sealed"), tail: named("tail"),
		tag: named("tag"), fragment: named("fragment"), statement: named("statement"), hearsay: named("hearsay"),
		interrogative: named("interrogative"), preamble: named("preamble"), voteFor: named("vote-for"), voteAgainst: named("vote-against"),
	}
	return book, errors.Join(errs...)
}

func readRules(macros pattern.Macros, file string) ([]rule, error) {
	var rules []rule
	for _, section := range grammar.Sections(file) {
		for _, line := range section.Lines {
			parsed, err := parseRule(macros, section.Name, line)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", file, err)
			}
			rules = append(rules, parsed)
		}
	}
	return rules, nil
}
