package wording

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Phrase is one thing to say, in all its variants.
type Phrase []variant

// variant is one line of a wording file, with its alternatives spelt out.
type variant struct {
	tags  Tone
	slots uint // bit n is set if it uses slot n
	owed  uint // the slots that it leaves out, but must not if they are given
	forms [][]piece
}

// piece is literal text, or else a slot.
type piece struct {
	text string
	slot int
}

// Slots that are not among a phrase's arguments.
const (
	literal  = -1
	vocative = -2 // {, you}: a comma and the listener's name, or nothing
)

// parsePhrase compiles the variants of a phrase that takes the given slots,
// which are marked as in Book.
func parsePhrase(lines []string, slots []string) (Phrase, error) {
	var required, starred uint
	names := make([]string, len(slots))
	for i, slot := range slots {
		switch names[i] = strings.TrimRight(slot, "?*"); slot[len(names[i]):] {
		case "":
			required |= 1 << i
		case "*":
			starred |= 1 << i
		}
	}
	var phrase Phrase
	for _, line := range lines {
		v, err := parseVariant(line, names)
		if err == nil && v.slots&required != required {
			err = fmt.Errorf("it leaves out a required placeholder of %v", slots)
		}
		if err != nil {
			return nil, fmt.Errorf("%q: %w", line, err)
		}
		v.owed = starred &^ v.slots
		phrase = append(phrase, v)
	}
	for given := range starred + 1 {
		given = given&starred | required
		if !slices.ContainsFunc(phrase, func(v variant) bool { return v.tags == 0 && v.slots == given }) {
			return nil, fmt.Errorf("it needs an untagged variant for each way to fill %v", slots)
		}
	}
	return phrase, nil
}

func parseVariant(line string, slots []string) (variant, error) {
	var v variant
	if rest, tagged := strings.CutPrefix(line, "["); tagged {
		var tags string
		tags, line, _ = strings.Cut(rest, "] ")
		for name := range strings.FieldsSeq(tags) {
			if tag(name) == 0 {
				return v, fmt.Errorf("%q is not a tag", name)
			}
			v.tags |= tag(name)
		}
	}
	for _, text := range expand(line) {
		form, err := parseForm(text, slots)
		if err != nil {
			return v, err
		}
		for _, p := range form {
			if p.slot >= 0 {
				v.slots |= 1 << p.slot
			}
		}
		v.forms = append(v.forms, form)
	}
	return v, nil
}

// expand spells out every choice among <one|another>.
func expand(text string) []string {
	head, rest, opened := strings.Cut(text, "<")
	choices, tail, closed := strings.Cut(rest, ">")
	if !opened || !closed {
		return []string{text}
	}
	var out []string
	for _, ending := range expand(tail) {
		for choice := range strings.SplitSeq(choices, "|") {
			out = append(out, head+choice+ending)
		}
	}
	return out
}

func parseForm(text string, slots []string) ([]piece, error) {
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("it is empty")
	}
	var form []piece
	for text != "" {
		head, rest, opened := strings.Cut(text, "{")
		name, tail, closed := strings.Cut(rest, "}")
		if strings.ContainsAny(head, "<|>}[]") || opened != closed {
			return nil, errors.New("a bracket is not matched")
		}
		form, text = append(form, piece{text: head, slot: literal}), tail
		switch slot := slices.Index(slots, name); {
		case !opened:
		case name == ", you":
			form = append(form, piece{slot: vocative})
		case slot < 0:
			return nil, fmt.Errorf("{%s} is not a placeholder here; there are %v", name, slots)
		default:
			form = append(form, piece{slot: slot})
		}
	}
	return form, nil
}
