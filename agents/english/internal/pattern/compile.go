package pattern

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/scan"
)

// Macros are named patterns. One may use those defined before it.
type Macros map[string]builder

// builder makes the nodes of an expression, given what follows it.
type builder func(next *node) *node

// Define names a pattern.
func (ms Macros) Define(name, source string) error {
	build, err := ms.parse(source)
	ms[name] = build
	return err
}

// Compile reads a pattern.
func (ms Macros) Compile(source string) (Pattern, error) {
	build, err := ms.parse(source)
	if err != nil {
		return Pattern{}, err
	}
	return Pattern{build(&node{op: opAccept})}, nil
}

func (ms Macros) parse(source string) (builder, error) {
	var spaced strings.Builder
	for _, r := range source {
		if strings.ContainsRune("()[]<>|!", r) {
			spaced.WriteString(" " + string(r) + " ")
		} else {
			spaced.WriteRune(r)
		}
	}
	p := parser{macros: ms, rest: strings.Fields(spaced.String())}
	build := p.choice("")
	if p.err != nil {
		return nil, fmt.Errorf("pattern %q: %w", source, p.err)
	}
	return build, nil
}

type parser struct {
	macros Macros
	rest   []string
	err    error
}

func (p *parser) take() string {
	if len(p.rest) == 0 {
		return ""
	}
	symbol := p.rest[0]
	p.rest = p.rest[1:]
	return symbol
}

// choice reads alternatives up to the closing symbol.
func (p *parser) choice(closing string) builder {
	branches := [][]builder{nil}
	for symbol := p.take(); symbol != closing && p.err == nil; symbol = p.take() {
		if last := len(branches) - 1; symbol == "|" {
			branches = append(branches, nil)
		} else {
			branches[last] = append(branches[last], p.term(symbol))
		}
	}
	if closing == "]" {
		branches = append(branches, nil)
	}
	return func(next *node) *node {
		starts := make([]*node, len(branches))
		for i, terms := range branches {
			starts[i] = next
			for _, term := range slices.Backward(terms) {
				starts[i] = term(starts[i])
			}
		}
		if len(starts) == 1 {
			return starts[0]
		}
		return &node{op: opChoice, branches: starts}
	}
}

func (p *parser) term(symbol string) builder {
	switch symbol {
	case "(":
		return p.choice(")")
	case "[":
		return p.choice("]")
	case "<":
		name, inner := p.take(), p.choice(">")
		return func(next *node) *node { return single(opOpen, name)(inner(single(opClose, name)(next))) }
	case "!":
		inner := p.term(p.take())
		return func(next *node) *node {
			return &node{op: opNot, next: next, branches: []*node{inner(&node{op: opAccept})}}
		}
	case "*":
		return single(opStar, "")
	case "_":
		return single(opAny, "")
	case "^":
		return single(opEnd, "")
	case "", ")", "]", ">":
		p.err = errors.New("brackets do not balance")
		return nil
	}
	return p.named(symbol)
}

func (p *parser) named(symbol string) builder {
	switch name := symbol[1:]; {
	case symbol[0] == '$' && p.macros[name] != nil:
		return p.macros[name]
	case symbol[0] == '@' && len(grammar.Class(name).Words()) > 0:
		return single(opClass, name)
	case scan.Tag(symbol).Valid():
		return single(opTag, symbol)
	case symbol[0] == '$' || symbol[0] == '@' || symbol != strings.ToLower(symbol):
		p.err = fmt.Errorf("%s is not defined", symbol)
		return nil
	}
	return single(opWord, symbol)
}

func single(o op, text string) builder {
	return func(next *node) *node { return &node{op: o, text: text, next: next} }
}
