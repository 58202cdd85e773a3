package english

import (
	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/pattern"
	"ville/agents/english/internal/scan"
)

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

func incidental(t scan.Token) bool { return t.Tag == scan.Time || grammar.Is(t.Word, grammar.Softener) }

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

func (o outline) firstWord() string {
	if len(o.items) == 0 {
		return ""
	}
	return o.items[0].Word
}
