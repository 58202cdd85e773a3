// Package schema is the small part of JSON Schema that every server takes:
// closed objects whose fields are all required and in order, arrays, strings,
// integers, booleans and enums of strings.
package schema

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Schema describes a value.
type Schema struct {
	kind     string
	min, max int // of an integer, of an array's length, or of a string's in characters
	choices  []string
	item     *Schema
	fields   []Field
}

// Field is a member of an object.
type Field struct {
	Name   string
	Schema *Schema
}

// Text is a string of up to limit characters. Keep that to a few hundred: local
// servers unroll it into a grammar.
func Text(limit int) *Schema { return &Schema{kind: "string", max: limit} }

// AtLeast asks that a Text be no shorter, and returns s.
func (s *Schema) AtLeast(characters int) *Schema {
	s.min = characters
	return s
}

// OneOf is a closed choice. It needs at least one.
func OneOf(choices ...string) *Schema { return &Schema{kind: "string", choices: choices} }

// Integer is a whole number from low to high.
func Integer(low, high int) *Schema { return &Schema{kind: "integer", min: low, max: high} }

// Bool is true or false.
func Bool() *Schema { return &Schema{kind: "boolean"} }

// List is an array of from fewest to most items.
func List(item *Schema, fewest, most int) *Schema {
	return &Schema{kind: "array", item: item, min: fewest, max: most}
}

// Object is an object with no fields yet.
func Object() *Schema { return &Schema{kind: "object"} }

// With adds a field to s and returns s. A model writes fields in this order, so
// each can depend on those before it.
func (s *Schema) With(name string, value *Schema) *Schema {
	s.fields = append(s.fields, Field{name, value})
	return s
}

// JSON is the schema as a server takes it, with or without the bounds, which
// keep a small model from rambling but which some servers refuse.
func (s *Schema) JSON(bounded bool) string {
	members := []string{`"type":` + literal(s.kind)}
	bounds := func(low, high string) {
		if bounded {
			members = append(members, fmt.Sprintf(`%q:%d,%q:%d`, low, s.min, high, s.max))
		}
	}
	switch {
	case s.choices != nil:
		members = append(members, `"enum":`+literal(s.choices))
	case s.kind == "string":
		bounds("minLength", "maxLength")
	case s.kind == "integer":
		bounds("minimum", "maximum")
	case s.kind == "array":
		members = append(members, `"items":`+s.item.JSON(bounded))
		bounds("minItems", "maxItems")
	case s.kind == "object":
		names, properties := []string{}, []string{}
		for _, f := range s.fields {
			names, properties = append(names, f.Name), append(properties, literal(f.Name)+":"+f.Schema.JSON(bounded))
		}
		members = append(members, `"properties":{`+strings.Join(properties, ",")+"}", `"required":`+literal(names), `"additionalProperties":false`)
	}
	return "{" + strings.Join(members, ",") + "}"
}

// Sketch is the schema as a blank form, for a model to read.
func (s *Schema) Sketch() string {
	const shown = 5 // of a long choice, which the prompt has to list anyway
	var parts []string
	switch {
	case s.choices != nil:
		for _, choice := range s.choices[:min(shown, len(s.choices))] {
			parts = append(parts, literal(choice))
		}
		if len(s.choices) > shown {
			parts = append(parts, "etc")
		}
		return strings.Join(parts, "|")
	case s.kind == "array":
		return "[" + s.item.Sketch() + "]"
	case s.kind == "object":
		for _, f := range s.fields {
			parts = append(parts, literal(f.Name)+":"+f.Schema.Sketch())
		}
		return "{" + strings.Join(parts, ",") + "}"
	}
	return s.kind
}

func literal(value any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // only ever strings
	return strings.TrimSpace(out.String())
}
