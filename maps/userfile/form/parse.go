// Package form reads TOML that people wrote. Unlike decoding into a struct, it
// keeps every value's line, forgives what is unambiguous (letter case, curly or
// missing quotes, a number in quotes) and carries on after a mistake, so that
// all of them can be reported at once.
package form

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"ville/maps/userfile"
)

// MaxSize is the largest file, in bytes.
const MaxSize = 1 << 20

// mendBudget is how many bytes may be parsed again after mending lines, which
// keeps a file of nothing but slips from taking quadratic time.
const mendBudget = 32 * MaxSize

// Parse returns the file's top table, or nil if it is not TOML. Mistakes, now
// and as values are read, are appended to problems.
func Parse(file string, data []byte, problems *userfile.Problems) *Value {
	fail := func(line int, message, fix string) *Value {
		*problems = append(*problems, userfile.Problem{File: file, Line: line, Message: message, Fix: fix})
		return nil
	}
	if len(data) > MaxSize {
		return fail(0, fmt.Sprintf("the file is larger than the limit of %d MiB", MaxSize>>20), "")
	}
	text, err := userfile.Text(data)
	if err != nil {
		return fail(0, err.Error(), "")
	}
	if bytes.IndexByte(text, '\\') >= 0 { // in "maps\town.tmx", \t is not meant as a tab
		text = windowsPath.ReplaceAll(text, []byte(`$1'$2'`))
	}
	for spent := 0; ; spent += len(text) {
		var found userfile.Problems
		src := &source{file: file, problems: &found}
		top, line, err := build(src, text)
		if err == nil {
			*problems, src.problems = append(*problems, found...), problems
			return top
		}
		mended, ok := mendLine(text, line)
		if !ok || spent > mendBudget {
			return fail(line, "this is not valid TOML: "+err.Error(),
				`write key = "text", close every quote and bracket, and put commas between a list's items`)
		}
		text = mended
	}
}

var (
	openingQuote = regexp.MustCompile(`(^\s*|[=\[,{]\s*)[“”„‘]`)
	closingQuote = regexp.MustCompile(`[“”’](\s*(?:[,\]}#=]|$))`)
	tripleQuote  = regexp.MustCompile(`[“”]{3}`)
	bareValue    = regexp.MustCompile(`^(\s*[\w-]+\s*=\s*)([^\s"'\[{#\\][^"#\\]*?)\s*(#.*)?$`)
	windowsPath  = regexp.MustCompile(`(?mi)^([\w -]+= *)"([^"'\n]*\\[^"'\n]*\.(?:tmx|tmj|json))"`)
)

// mendLine undoes what word processors and haste do to one line.
func mendLine(text []byte, number int) ([]byte, bool) {
	lines := bytes.Split(text, []byte("\n"))
	if number < 1 || number > len(lines) {
		return nil, false
	}
	old := string(lines[number-1])
	line := strings.ReplaceAll(old, "\u00a0", " ")
	if strings.HasPrefix(line, "```") { // copied out of a page or a chat
		line = ""
	}
	if tripleQuote.MatchString(line) {
		return tripleQuote.ReplaceAll(text, []byte(`"""`)), true
	}
	if openingQuote.MatchString(line) {
		line = closingQuote.ReplaceAllString(openingQuote.ReplaceAllString(line, `$1"`), `"$1`)
	}
	if line == old {
		line = bareValue.ReplaceAllString(line, `$1"$2"`)
	}
	lines[number-1] = []byte(line)
	return bytes.Join(lines, []byte("\n")), line != old
}

type builder struct {
	*source
	breaks []int // the offset of every line end
}

// build makes the tree, or gives the line of the first error of syntax.
func build(src *source, text []byte) (*Value, int, error) {
	b := builder{source: src}
	for i, c := range text {
		if c == '\n' {
			b.breaks = append(b.breaks, i)
		}
	}
	top := &Value{source: src, shape: table}
	current := top
	var p unstable.Parser
	for p.Reset(text); p.NextExpression(); {
		switch n := p.Expression(); n.Kind {
		case unstable.KeyValue:
			b.assign(current, n)
		case unstable.Table:
			current = b.as(b.descend(top, n), table)
		case unstable.ArrayTable:
			rows := b.as(b.descend(top, n), list)
			key := n.Key()
			key.Next()
			current = &Value{source: src, Key: rows.Key, Line: b.line(int(key.Node().Raw.Offset)), shape: table}
			rows.inner = append(rows.inner, current)
		}
	}
	if bad, ok := errors.AsType[*unstable.ParserError](p.Error()); ok {
		// The highlight is a slice of the text, so its capacity gives its offset.
		return nil, b.line(min(cap(text)-cap(bad.Highlight), len(text)-1)), bad
	}
	return top, 0, p.Error()
}

func (b builder) line(offset int) int {
	before, _ := slices.BinarySearch(b.breaks, offset)
	return before + 1
}

// descend follows a dotted key, making what is missing.
func (b builder) descend(at *Value, n *unstable.Node) *Value {
	for keys, first := n.Key(), true; keys.Next(); first = false {
		if at.shape == list && len(at.inner) > 0 {
			at = at.inner[len(at.inner)-1]
		}
		if !first {
			at = b.as(at, table)
		}
		key := userfile.Tidy(string(keys.Node().Data))
		next := at.byKey[foldKey(key)]
		if next == nil {
			next = &Value{source: b.source, Key: key, Line: b.line(int(keys.Node().Raw.Offset))}
			if at.byKey == nil {
				at.byKey = map[string]*Value{}
			}
			at.byKey[foldKey(key)], at.inner = next, append(at.inner, next)
		}
		at = next
	}
	return at
}

// as gives v its shape. If it has another, a spare value takes the content.
func (b builder) as(v *Value, s shape) *Value {
	if v.shape != absent && v.shape != s {
		v.Fail(fmt.Sprintf("%q is given twice", v.Key), "keep one")
		v = &Value{source: b.source, Key: v.Key, Line: v.Line}
	}
	v.shape = s
	return v
}

func (b builder) assign(to *Value, pair *unstable.Node) {
	v := b.descend(to, pair)
	if v.shape != absent {
		key := pair.Key()
		key.Next()
		again := Value{source: b.source, Line: b.line(int(key.Node().Raw.Offset))}
		again.Fail(fmt.Sprintf("%q is already given on line %d", v.Key, v.Line), "keep one")
		return
	}
	b.fill(v, pair.Value())
}

func (b builder) fill(v *Value, n *unstable.Node) {
	switch n.Kind {
	case unstable.Array:
		v.shape = list
		for items := n.Children(); items.Next(); {
			item := &Value{source: b.source, Key: v.Key, Line: max(v.Line, b.line(int(items.Node().Raw.Offset)))}
			b.fill(item, items.Node())
			v.inner = append(v.inner, item)
		}
	case unstable.InlineTable:
		v.shape = table
		for pairs := n.Children(); pairs.Next(); {
			b.assign(v, pairs.Node())
		}
	default:
		v.shape, v.text = scalar, userfile.Tidy(string(n.Data))
	}
}

func foldKey(key string) string {
	return strings.ReplaceAll(strings.ReplaceAll(userfile.Fold(key), "-", "_"), " ", "_")
}
