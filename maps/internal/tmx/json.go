package tmx

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// jsonParser reads Tiled's JSON token by token, so as to know each part's line.
type jsonParser struct {
	*json.Decoder
	file         string
	text         []byte
	line, offset int // the line that offset is on
	count        int
}

// parseJSON reads a map, tileset or template into the shape of its XML twin.
// Old files do not say which they are, so they are taken for what is wanted.
func parseJSON(file string, text []byte, want string) (*element, *syntaxError) {
	p := jsonParser{Decoder: json.NewDecoder(bytes.NewReader(text)), file: file, text: text, line: 1}
	p.UseNumber()
	holder := &element{}
	if err := p.value(holder, want, 0); err != nil {
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			err = errors.New("it ends too soon")
		}
		return nil, &syntaxError{p.here().Line, err.Error()}
	}
	root := holder.children[0]
	if kind := root.get("type"); kind != "" {
		root.name = kind
	} else if root.get("tilewidth") == "" && root.child("object") == nil {
		root.name = "some other JSON"
	}
	reshape(root)
	return root, nil
}

func (p *jsonParser) here() Source {
	offset := int(p.InputOffset())
	p.line += bytes.Count(p.text[p.offset:offset], []byte("\n"))
	p.offset = offset
	return Source{p.file, p.line}
}

// value reads a member of parent: a scalar becomes an attribute, an object a
// child, and an array a run of children.
func (p *jsonParser) value(parent *element, key string, depth int) error {
	if p.count++; p.count > 8*maxElements || depth > 2*maxDepth {
		return errTooComplex
	}
	if key == "data" {
		return p.cells(parent)
	}
	token, err := p.Token()
	if err != nil {
		return err
	}
	switch token {
	case json.Delim('{'):
		err = p.object(parent, key, depth)
	case json.Delim('['):
		for p.More() && err == nil {
			err = p.value(parent, key, depth+1)
		}
	case nil:
		return nil
	default:
		parent.attrs = append(parent.attrs, attr{key, fmt.Sprint(token)})
		return nil
	}
	if err == nil {
		_, err = p.Token() // the closing bracket
	}
	return err
}

func (p *jsonParser) object(parent *element, name string, depth int) error {
	p.count += 4 // an object takes more memory than a scalar
	e := &element{Source: p.here(), name: name}
	parent.children = append(parent.children, e)
	for p.More() {
		token, err := p.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		if key == "tileproperties" || key == "propertytypes" && depth > 0 {
			return errors.New("it is in the JSON format of Tiled before 1.2")
		}
		if err := p.value(e, key, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// cells keeps a layer's array as CSV text, and its string as base64 text.
func (p *jsonParser) cells(parent *element) error {
	var raw json.RawMessage
	if err := p.Decode(&raw); err != nil {
		return err
	}
	var encoded string
	if raw[0] == '"' && json.Unmarshal(raw, &encoded) == nil {
		parent.text = []byte(encoded)
	} else {
		parent.text = bytes.Trim(raw, "[]")
	}
	return nil
}

// reshape renames and regroups what JSON spells differently from XML.
func reshape(e *element) {
	for _, c := range e.children {
		c.name = xmlName(c)
		reshape(c)
	}
	wrap := func(outer, inner string) {
		if list := e.take(inner); len(list) > 0 {
			e.children = append(e.children, &element{Source: e.Source, name: outer, children: list})
		}
	}
	wrap("properties", "property")
	wrap("animation", "frame")
	if source := e.get("image"); source != "" {
		picture := &element{Source: e.Source, name: "image", attrs: []attr{{"source", source}}}
		for _, a := range []attr{{"width", "imagewidth"}, {"height", "imageheight"}, {"trans", "transparentcolor"}} {
			if value := e.get(a.value); value != "" {
				picture.set(a.name, value)
			}
		}
		e.children = append(e.children, picture)
	}
	if e.get("ellipse") == "true" {
		e.children = append(e.children, &element{name: "ellipse"})
	}
	if e.name == "layer" {
		data := &element{Source: e.Source, name: "data", text: e.text, children: e.take("chunk")}
		data.attrs = []attr{{"encoding", e.get("encoding")}, {"compression", e.get("compression")}}
		e.children, e.text = append(e.children, data), nil
	}
}

func xmlName(e *element) string {
	switch e.name {
	case "layers":
		if kind := e.get("type"); kind != "tilelayer" {
			return kind
		}
		return "layer"
	case "properties":
		return "property"
	case "animation":
		return "frame"
	case "tilesets", "tiles", "objects", "chunks":
		return e.name[:len(e.name)-1]
	}
	return e.name
}
