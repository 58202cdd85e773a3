package schema

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Decode finds the answer in a model's text, past any preamble or code fence,
// and stores it in into. It forgives what cannot change the meaning: letter case
// in a choice, a number in quotes, fields and items beyond those asked for. Its
// errors are written for the model to read.
func (s *Schema) Decode(text string, into any) error {
	var flaw error
	for rest := text; ; {
		start := strings.IndexByte(rest, '{')
		if start < 0 {
			break
		}
		var value any
		decoder := json.NewDecoder(strings.NewReader(rest[start:]))
		if err := decoder.Decode(&value); err != nil {
			var syntax *json.SyntaxError
			if flaw = errors.New("the JSON is malformed or unfinished"); !errors.As(err, &syntax) {
				break
			}
			rest = rest[start+max(1, int(syntax.Offset)-1):]
			continue
		}
		value, err := s.conform("the answer", value)
		if err == nil {
			data, _ := json.Marshal(value)
			return json.Unmarshal(data, into)
		}
		if flaw == nil {
			flaw = err
		}
		rest = rest[start+int(decoder.InputOffset()):]
	}
	if flaw == nil {
		flaw = errors.New("there is no JSON object in it")
	}
	return flaw
}

func (s *Schema) conform(name string, value any) (any, error) {
	switch {
	case s.kind == "object":
		return s.conformObject(name, value)
	case s.kind == "array":
		return s.conformList(name, value)
	case s.choices != nil:
		return s.conformChoice(name, value)
	case s.kind == "integer":
		if n, err := strconv.ParseFloat(fmt.Sprint(value), 64); err == nil && n >= float64(s.min) && n <= float64(s.max) {
			return int(math.Round(n)), nil
		}
		return nil, fmt.Errorf("%s must be a number from %d to %d", name, s.min, s.max)
	case s.kind == "boolean":
		if b, err := strconv.ParseBool(fmt.Sprint(value)); err == nil {
			return b, nil
		}
		return nil, fmt.Errorf("%s must be true or false", name)
	case value == nil:
		return "", nil
	}
	if text, ok := value.(string); ok {
		return text, nil
	}
	return nil, fmt.Errorf("%s must be a string", name)
}

func (s *Schema) conformObject(name string, value any) (any, error) {
	given, ok := value.(map[string]any)
	if !ok {
		return nil, fmt.Errorf("%s must be an object", name)
	}
	out := make(map[string]any, len(s.fields))
	for _, f := range s.fields {
		member, ok := given[f.Name]
		if !ok {
			return nil, fmt.Errorf("%q is missing", f.Name)
		}
		var err error
		if out[f.Name], err = f.Schema.conform(strconv.Quote(f.Name), member); err != nil {
			return nil, err
		}
	}
	return out, nil
}

func (s *Schema) conformList(name string, value any) (any, error) {
	items, ok := value.([]any)
	if !ok && value != nil {
		items = []any{value}
	}
	if len(items) < s.min {
		return nil, fmt.Errorf("%s must be a list of at least %d", name, s.min)
	}
	items = items[:min(len(items), s.max)]
	for i, item := range items {
		var err error
		if items[i], err = s.item.conform("each of "+name, item); err != nil {
			return nil, err
		}
	}
	return items, nil
}

func (s *Schema) conformChoice(name string, value any) (any, error) {
	said := strings.TrimSpace(fmt.Sprint(value))
	for _, choice := range s.choices {
		if choice == said {
			return choice, nil
		}
	}
	for _, choice := range s.choices {
		if strings.EqualFold(choice, said) || choice == "0"+said { // "7:00"
			return choice, nil
		}
	}
	return nil, fmt.Errorf("%s must be one of %s", name, strings.Join(s.choices, " | "))
}
