// Package pattern matches phrasings against words. It stands in for regular
// expressions, which cannot see word classes or capture whole words cheaply.
//
//	word         that word                 TAG          a word with that tag
//	@class       a word of that class      $macro       a named pattern
//	(a | b c)    one of these              [a | b c]    one of these, or nothing
//	_            any one word              *            any words, as few as will do
//	<name a b>   captures what matches     !x           x does not come next
//	^            the words end here
package pattern

import (
	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/scan"
)

// Item is one word of the text being matched.
type Item struct {
	Word string
	Tag  scan.Tag
}

// Capture is the items from Start up to End.
type Capture struct {
	Name       string
	Start, End int
}

// Pattern is a compiled phrasing. It is safe for concurrent use.
type Pattern struct{ start *node }

type op uint8

const (
	opAccept op = iota
	opWord
	opTag
	opClass
	opAny
	opStar
	opChoice
	opNot
	opOpen
	opClose
	opEnd
)

type node struct {
	op       op
	text     string
	next     *node
	branches []*node // of a choice; a negation has one
}

// Match reports whether p matches all of items, and what it captured.
func (p Pattern) Match(items []Item) ([]Capture, bool) {
	m := matcher{items: items, accept: func(end int) bool { return end == len(items) }}
	ok := m.run(p.start, 0)
	return m.captures, ok
}

// Starts reports whether p matches the beginning of items.
func (p Pattern) Starts(items []Item) bool {
	m := matcher{items: items}
	return m.run(p.start, 0)
}

// Longest is the length of the longest beginning of items that p matches and
// that allow agrees to, or 0.
func (p Pattern) Longest(items []Item, allow func(end int) bool) int {
	longest := 0
	m := matcher{items: items, accept: func(end int) bool {
		if end > longest && allow(end) {
			longest = end
		}
		return false
	}}
	m.run(p.start, 0)
	return longest
}

type matcher struct {
	items    []Item
	accept   func(end int) bool // nil accepts anywhere
	captures []Capture
}

func (m *matcher) run(n *node, at int) bool {
	for ; ; n = n.next {
		switch n.op {
		case opAccept:
			return m.accept == nil || m.accept(at)
		case opWord, opTag, opClass, opAny:
			if at == len(m.items) || !n.takes(m.items[at]) {
				return false
			}
			at++
		case opEnd:
			if at != len(m.items) {
				return false
			}
		case opNot:
			if (Pattern{n.branches[0]}).Starts(m.items[at:]) {
				return false
			}
		case opStar:
			return m.skip(n.next, at)
		case opChoice:
			return m.choose(n.branches, at)
		case opOpen, opClose:
			return m.capture(n, at)
		}
	}
}

func (n *node) takes(item Item) bool {
	switch n.op {
	case opWord:
		return item.Word == n.text
	case opTag:
		return item.Tag == scan.Tag(n.text)
	case opClass:
		return grammar.Is(item.Word, grammar.Class(n.text))
	}
	return true
}

func (m *matcher) skip(next *node, at int) bool {
	for ; at <= len(m.items); at++ {
		if m.run(next, at) {
			return true
		}
	}
	return false
}

func (m *matcher) choose(branches []*node, at int) bool {
	for _, branch := range branches {
		if branch.op == opWord && (at == len(m.items) || m.items[at].Word != branch.text) {
			continue
		}
		if m.run(branch, at) {
			return true
		}
	}
	return false
}

// capture records a span on the way back from a match, so a failed attempt
// leaves nothing behind. Captures do not nest.
func (m *matcher) capture(n *node, at int) bool {
	if !m.run(n.next, at) {
		return false
	}
	if n.op == opClose {
		m.captures = append(m.captures, Capture{Name: n.text, End: at})
	} else {
		m.captures[len(m.captures)-1].Start = at
	}
	return true
}
