package tmx

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
)

// element is a node of a TMX file. JSON files are read into the same shape.
type element struct {
	Source
	name     string
	attrs    []attr
	children []*element
	text     []byte
}

type attr struct{ name, value string }

func (e *element) lookup(name string) (string, bool) {
	for _, a := range e.attrs {
		if a.name == name {
			return a.value, true
		}
	}
	return "", false
}

func (e *element) get(name string) string {
	value, _ := e.lookup(name)
	return value
}

// number is an attribute that checkAttributes has passed, or fallback.
func (e *element) number(name string, fallback float64) float64 {
	if n, err := strconv.ParseFloat(e.get(name), 64); err == nil {
		return n
	}
	return fallback
}

func (e *element) whole(name string) int { return int(e.number(name, 0)) }

func (e *element) set(name string, value any) {
	e.remove(name)
	e.attrs = append(e.attrs, attr{name, fmt.Sprint(value)})
}

func (e *element) remove(name string) {
	e.attrs = slices.DeleteFunc(e.attrs, func(a attr) bool { return a.name == name })
}

func (e *element) child(name string) *element {
	for _, c := range e.children {
		if c.name == name {
			return c
		}
	}
	return nil
}

// take removes the children with any of the names, and returns them in order.
func (e *element) take(names ...string) []*element {
	var taken []*element
	e.children = slices.DeleteFunc(e.children, func(c *element) bool {
		if !slices.Contains(names, c.name) {
			return false
		}
		taken = append(taken, c)
		return true
	})
	return taken
}

// inherit puts a list of properties before e's, so that e's own,
// coming later, win.
func (e *element) inherit(theirs *element) {
	merged := &element{name: "properties", children: slices.Clone(theirs.children)}
	for _, own := range e.take("properties") {
		merged.children = append(merged.children, own.children...)
	}
	e.children = append(e.children, merged)
}

// weight is about how many bytes e takes to write.
func (e *element) weight() int {
	n := len(e.text) + 2*len(e.name)
	for _, a := range e.attrs {
		n += len(a.name) + len(a.value)
	}
	for _, c := range e.children {
		n += c.weight()
	}
	return n
}

func (e *element) writeTo(b *bytes.Buffer) {
	b.WriteString("<" + e.name)
	for _, a := range e.attrs {
		b.WriteString(" " + a.name + `="`)
		_ = xml.EscapeText(b, []byte(a.value)) // a Buffer does not fail
		b.WriteByte('"')
	}
	b.WriteByte('>')
	_ = xml.EscapeText(b, e.text)
	for _, c := range e.children {
		c.writeTo(b)
	}
	b.WriteString("</" + e.name + ">")
}

// syntaxError is a file that cannot be parsed.
type syntaxError struct {
	line int
	text string
}

var errTooComplex = fmt.Errorf("it has over %d parts, or parts nested over %d deep, which is the limit", maxElements, maxDepth)

// parseXML reads UTF-8 text, whatever encoding its first line claims.
func parseXML(file string, text []byte) (*element, *syntaxError) {
	d := xml.NewDecoder(bytes.NewReader(text))
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var open []*element
	for count := 0; ; {
		line, _ := d.InputPos()
		token, err := d.Token()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, &syntaxError{syntax.Line, syntax.Msg}
		} else if err != nil {
			return nil, &syntaxError{line, "it ends too soon, or is not XML 1.0"}
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := &element{Source: Source{file, line}, name: token.Name.Local}
			for _, a := range token.Attr {
				e.attrs = append(e.attrs, attr{a.Name.Local, a.Value})
			}
			if len(open) > 0 && open[len(open)-1].adopt(e) {
				count++
			}
			if open = append(open, e); count > maxElements || len(open) > maxDepth {
				return nil, &syntaxError{line, errTooComplex.Error()}
			}
		case xml.EndElement:
			if len(open) == 1 {
				return open[0], nil
			}
			open = open[:len(open)-1]
		case xml.CharData:
			if n := len(open) - 1; n >= 0 && (open[n].holdsCells() || open[n].name == "property") {
				open[n].text = append(open[n].text, token...)
			}
		}
	}
}

func (e *element) holdsCells() bool { return e.name == "data" || e.name == "chunk" }

// adopt adds a child. Cells written as one element each are kept as CSV
// instead, which is far smaller, and then it is false.
func (e *element) adopt(child *element) bool {
	if e.holdsCells() && child.name == "tile" {
		e.text = append(append(append(e.text, '0'), child.get("gid")...), ',')
		return false
	}
	e.children = append(e.children, child)
	return true
}
