package english

import (
	"slices"
	"strings"
	"sync"

	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/pattern"
	"ville/agents/english/internal/scan"
	"ville/agents/social"
)

// rule is one line of the lexicon, under the heading "[kind detail]".
type rule struct {
	kind, detail string
	guards       []string // "+time" must hold and "-time" must not
	pattern      pattern.Pattern
}

// phrasebook is the compiled lexicon of phrasings.
type phrasebook struct {
	formulas []rule // set phrases, which may stand before a clause
	rules    []rule // whole clauses; the first that fits wins
	frames   []rule // the statements that have a social.Frame
	// The macros that the code asks about.
	start, boundary, sealed, tail, tag, fragment, statement, hearsay, interrogative, preamble pattern.Pattern
}

var sharedPhrasebook = sync.OnceValue(func() *phrasebook {
	macros := pattern.Macros{}
	for _, section := range grammar.Sections("phrases.txt") {
		if err := macros.Define(section.Name, strings.Join(section.Lines, " | ")); err != nil {
			panic(err) // the lexicon is embedded, so any test finds this
		}
	}
	compile := func(source string) pattern.Pattern {
		p, err := macros.Compile(source)
		if err != nil {
			panic(err) // as above
		}
		return p
	}
	return &phrasebook{
		formulas: readRules(compile, "formulas.txt"),
		rules:    readRules(compile, "replies.txt", "proposals.txt", "questions.txt", "remarks.txt"),
		frames:   readRules(compile, "frames.txt"),
		start:    compile("$start"), boundary: compile("$boundary"), sealed: compile("$sealed"), tail: compile("$tail"),
		tag: compile("$tag"), fragment: compile("$fragment"), statement: compile("$statement"), hearsay: compile("$hearsay"),
		interrogative: compile("$interrogative"), preamble: compile("$preamble"),
	}
})

func readRules(compile func(string) pattern.Pattern, files ...string) []rule {
	var rules []rule
	for _, file := range files {
		for _, section := range grammar.Sections(file) {
			kind, detail, _ := strings.Cut(section.Name, " ")
			for _, line := range section.Lines {
				fields := strings.Fields(line)
				n := slices.IndexFunc(fields, func(f string) bool { return !startsWith(f, "+", "-") })
				rules = append(rules, rule{kind, detail, fields[:n], compile(strings.Join(fields[n:], " "))})
			}
		}
	}
	return rules
}

// outline is a stretch of tokens as patterns see it.
type outline struct {
	tokens scan.Tokens
	items  []pattern.Item
	index  []int // of each item's token
}

// longestOutline, in words, bounds the backtracking of patterns.
const longestOutline = 60

func (r *reading) outlineOf(tokens scan.Tokens, skip func(i int) bool) outline {
	n := min(len(tokens), longestOutline)
	o := outline{tokens, make([]pattern.Item, 0, n), make([]int, 0, n)}
	for i, t := range tokens {
		if len(o.items) == longestOutline {
			break
		}
		if tokens.Edge(i) || skip != nil && skip(i) {
			continue
		}
		item := pattern.Item{Word: t.Word, Tag: t.Tag}
		if t.Tag == scan.Person && t.Person == r.Listener.Name {
			item.Word = "%listener"
		}
		o.items, o.index = append(o.items, item), append(o.index, i)
	}
	return o
}

// core leaves out times and softeners, which can stand almost anywhere.
func (r *reading) core(tokens scan.Tokens) outline {
	return r.outlineOf(tokens, func(i int) bool { return incidental(tokens[i]) })
}

func incidental(t scan.Token) bool { return t.Tag == scan.Time || grammar.Is(t.Word, "softener") }

// after is the index of the token that follows the first n items.
func (o outline) after(n int) int {
	if n == 0 {
		return 0
	}
	return o.index[n-1] + 1
}

// match is what a pattern captured, by name, with the skipped tokens put back.
type match map[string]scan.Tokens

func (o outline) match(p pattern.Pattern) (match, bool) {
	captures, ok := p.Match(o.items)
	if !ok {
		return nil, false
	}
	m := match{}
	for _, c := range captures {
		end := o.after(c.End)
		if c.End == len(o.items) {
			end = len(o.tokens)
		}
		m[c.Name] = o.tokens[o.after(c.Start):end].Trimmed()
	}
	return m, true
}

func (o outline) is(p pattern.Pattern) bool {
	_, ok := p.Match(o.items)
	return ok
}

// allows reports whether a rule's guards hold for a clause.
func (r *reading) allows(rule rule, c clause) bool {
	for _, guard := range rule.guards {
		if r.holds(guard[1:], c) != (guard[0] == '+') {
			return false
		}
	}
	return true
}

func (r *reading) holds(condition string, c clause) bool {
	switch condition {
	case "time":
		return c.tokens.Find(scan.Time) >= 0
	case "hour":
		return timeIn(c.tokens).Timed()
	case "place":
		return c.tokens.Find(scan.Place) >= 0
	case "slot":
		return r.holds("time", c) || r.holds("place", c)
	case "past":
		return r.isPast(c.tokens)
	case "question":
		return c.question
	case "please":
		return c.tokens.Has("please")
	case "first":
		return !r.did(social.Tell) && !r.did(social.Request) && !slices.ContainsFunc(r.acts, func(a social.Act) bool {
			return a.Question != nil && a.Question.Topic == social.AskWhatIf
		})
	case "answered":
		return r.did(social.Accept) || r.did(social.Decline)
	case "offer":
		return r.Offer != nil
	case "draft":
		return r.Draft != nil
	case "own-place":
		place := r.placeIn(c.tokens).Sector()
		return place != "" && (place == r.Listener.Work.Sector() || place == r.Listener.Home.Sector())
	}
	panic("unknown guard " + condition) // the lexicon is embedded, so any test finds this
}
