package form

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"ville/maps/userfile"
)

type source struct {
	file     string
	problems *userfile.Problems
}

type shape uint8

const (
	absent shape = iota
	scalar
	list
	table
)

// Value is a table, a list, a single value, or one that was left out. Reading
// it as what it is not records a problem and gives the default.
type Value struct {
	*source
	Key  string // as written
	Line int    // of the table around it, if it was left out

	shape shape
	text  string
	inner []*Value
	byKey map[string]*Value
	asked []string // the keys that Get was asked for
	read  bool
}

// Given reports whether the file has the value.
func (v *Value) Given() bool { return v.shape != absent }

// Problem is a mistake at the value's line.
func (v *Value) Problem(message, fix string) userfile.Problem {
	return userfile.Problem{File: v.file, Line: v.Line, Message: message, Fix: fix}
}

// Fail records a mistake at the value's line.
func (v *Value) Fail(message, fix string) {
	*v.problems = append(*v.problems, v.Problem(message, fix))
}

func (v *Value) isTable() bool {
	if v.Given() && v.shape != table {
		v.Fail(fmt.Sprintf("%q must be a table", v.Key), fmt.Sprintf("write %q = { key = value }", v.Key))
	}
	return v.shape == table
}

// Get is a table's value for a lower-case key.
func (v *Value) Get(key string) *Value {
	if !slices.Contains(v.asked, key) {
		v.asked = append(v.asked, key)
	}
	if found := v.byKey[key]; v.isTable() && found != nil {
		found.read = true
		return found
	}
	return &Value{source: v.source, Key: key, Line: v.Line}
}

// Need is Get for a key that must not be missing or empty.
func (v *Value) Need(key, example string) *Value {
	found := v.Get(key)
	if v.shape == table && found.text == "" && len(found.inner) == 0 {
		found.Fail(fmt.Sprintf("%q is missing", key), fmt.Sprintf("add a line like %s = %s", key, example))
	}
	return found
}

// Fields lists a table whose keys are the author's own, in order.
func (v *Value) Fields() []*Value {
	if !v.isTable() {
		return nil
	}
	for _, field := range v.inner {
		field.read = true
	}
	return v.inner
}

// Items lists a list. Anything else counts as a list of one.
func (v *Value) Items() []*Value {
	switch v.shape {
	case absent:
		return nil
	case list:
		return v.inner
	}
	return []*Value{v}
}

// Text is one tidy line of at most limit characters, or empty.
func (v *Value) Text(limit int) string {
	if v.shape == list || v.shape == table {
		v.Fail(fmt.Sprintf("%q must be a single value", v.Key), fmt.Sprintf(`write %s = "..."`, v.Key))
	}
	if n := utf8.RuneCountInString(v.text); n > limit {
		v.Fail(fmt.Sprintf("%q has %d characters", v.Key, n), fmt.Sprintf("shorten it to %d", limit))
		return string([]rune(v.text)[:limit])
	}
	return v.text
}

// Texts is Text for each item that is not empty.
func (v *Value) Texts(limit int) []string {
	var texts []string
	for _, item := range v.Items() {
		if text := item.Text(limit); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// MaxWord is the longest name, in characters.
const MaxWord = 80

// Words is Texts for short names, which may also share one string with commas
// between them.
func (v *Value) Words() []string {
	if v.shape != scalar {
		return v.Texts(MaxWord)
	}
	var words []string
	for word := range strings.SplitSeq(v.text, ",") {
		part := Value{source: v.source, Key: v.Key, Line: v.Line, shape: scalar, text: strings.TrimSpace(word)}
		words = append(words, part.Texts(MaxWord)...)
	}
	return words
}

// Lower is Words in lower case.
func (v *Value) Lower() []string {
	words := v.Words()
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	return words
}

// Number is a number within bounds.
func (v *Value) Number(low, high, otherwise float64) float64 {
	text := v.Text(MaxWord)
	if text == "" {
		return otherwise
	}
	n, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	if err != nil || math.IsNaN(n) || n < low || n > high {
		v.Fail(fmt.Sprintf("%s cannot be %q", v.Key, text), fmt.Sprintf("give a number from %.10g to %.10g", low, high))
		return otherwise
	}
	return n
}

// Int is a whole number within bounds.
func (v *Value) Int(low, high, otherwise int) int {
	n := v.Number(float64(low), float64(high), float64(otherwise))
	if n != math.Trunc(n) {
		v.Fail(fmt.Sprintf("%s cannot be %v", v.Key, n), "give a whole number")
	}
	return int(n)
}

// Bool is true or false, yes or no.
func (v *Value) Bool(otherwise bool) bool {
	word := v.OneOf("true", "false", "yes", "no")
	return word == "true" || word == "yes" || word == "" && otherwise
}

// OneOf is the choice that the value spells, or empty.
func (v *Value) OneOf(choices ...string) string {
	text := v.Text(MaxWord)
	if text == "" {
		return ""
	}
	key := foldKey(text)
	if i := slices.IndexFunc(choices, func(c string) bool { return c == text || foldKey(c) == key }); i >= 0 {
		return choices[i]
	}
	v.Fail(fmt.Sprintf("%s cannot be %q", v.Key, text), userfile.Suggest(text, choices))
	return ""
}

// Parsed is a short value as parse reads it. It is false if the value is empty,
// or after an error, which is recorded.
func Parsed[T any](v *Value, parse func(string) (T, error)) (parsed T, ok bool) {
	text := v.Text(MaxWord)
	if text == "" {
		return parsed, false
	}
	parsed, err := parse(text)
	if err != nil {
		message, fix, _ := strings.Cut(err.Error(), "; ")
		v.Fail(message, fix)
	}
	return parsed, err == nil
}

// Version reports whether the table's format is one that the program reads. A
// file that gives none is version 1.
func (v *Value) Version(current int) bool {
	field := v.Get("version")
	n := field.Int(1, math.MaxInt32, 1)
	if n > current {
		field.Fail(userfile.TooNew(n, current))
	}
	return n <= current
}

// Finish reports every key, at any depth, that nobody asked for.
func (v *Value) Finish() { v.finish(v) }

func (v *Value) finish(top *Value) {
	for _, inner := range v.inner {
		switch {
		case v.shape == list || inner.read:
			inner.finish(top)
		case v != top && slices.Contains(top.asked, foldKey(inner.Key)):
			inner.Fail(fmt.Sprintf("%q does not belong under %q", inner.Key, v.Key), "move it above the first [heading]")
		case len(v.asked) > 0:
			inner.Fail(fmt.Sprintf("unknown key %q", inner.Key), userfile.Suggest(inner.Key, v.asked))
		}
	}
}
