package wording

import (
	"hash/fnv"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ville/agents/english"
)

// maxArgument is the most characters of one argument that are spoken.
const maxArgument = 240

// Picker words phrases for one speaker. It is not safe for concurrent use.
type Picker struct {
	You   string   // what to call the listener, at most once; may be empty
	Avoid []string // earlier lines, whose sentences are better not used again
	tone  Tone
	dice  rand.PCG
}

// NewPicker returns a Picker whose choices follow from the seed.
func NewPicker(tone Tone, seed uint64) Picker {
	return Picker{tone: tone, dice: *rand.NewPCG(seed, 0x9e3779b97f4a7c15)}
}

// NewSteadyPicker returns a Picker whose choices follow from the key, for what
// must come out the same on every occasion.
func NewSteadyPicker(key string) Picker {
	h := fnv.New64a()
	h.Write([]byte(key))
	return NewPicker(0, h.Sum64())
}

// Roll is a number from 0 to n-1.
func (p *Picker) Roll(n int) int {
	high, _ := bits.Mul64(p.dice.Uint64(), uint64(n))
	return int(high)
}

// Sentence is Words with a capital.
func (p *Picker) Sentence(phrase Phrase, args ...string) string {
	return english.Capital(p.Words(phrase, args...))
}

// Words is one variant of the phrase, with args in its slots. They are put in
// as plain text, whatever they hold. It is empty if a required one is empty.
func (p *Picker) Words(phrase Phrase, args ...string) string {
	var given uint
	for i, arg := range args {
		if strings.TrimSpace(arg) != "" {
			given |= 1 << i
		}
	}
	var form []piece
	var text string
	for range 6 {
		form = p.choose(phrase, given)
		text = p.render(form, args)
		if !p.echoes(form, text) {
			break
		}
	}
	if slices.ContainsFunc(form, func(part piece) bool { return part.slot == vocative }) {
		p.You = ""
	}
	return text
}

// echoes reports whether a line to avoid has the text, or its opening words
// with another name after them.
func (p *Picker) echoes(form []piece, text string) bool {
	const distinctive = 8 // bytes
	if len(form) > 0 && len(form[0].text) >= 2*distinctive {
		text = form[0].text
	}
	return len(text) >= distinctive && slices.ContainsFunc(p.Avoid, func(line string) bool { return strings.Contains(line, text[1:]) })
}

// choose favours the variants that say most about the speaker and the matter.
func (p *Picker) choose(phrase Phrase, given uint) []piece {
	var chosen *variant
	total := 0
	for i, v := range phrase {
		if !p.tone.admits(v.tags) || v.slots&^given != 0 || v.owed&given != 0 {
			continue
		}
		weight := 1 << bits.OnesCount(v.slots)
		switch {
		case v.tags&cold != 0:
			weight *= 30
		case v.tags != 0:
			weight *= 3
		}
		if total += weight; p.Roll(total) < weight {
			chosen = &phrase[i]
		}
	}
	if chosen == nil {
		return nil
	}
	return chosen.forms[p.Roll(len(chosen.forms))]
}

func (p *Picker) render(form []piece, args []string) string {
	var out strings.Builder
	for _, part := range form {
		switch part.slot {
		case literal:
			out.WriteString(part.text)
		case vocative:
			if p.You != "" {
				out.WriteString(", " + Plain(p.You, 40))
			}
		default:
			arg, before := Plain(args[part.slot], maxArgument), out.String()
			if strings.HasSuffix(before, ". ") || strings.HasSuffix(before, "! ") || strings.HasSuffix(before, "? ") {
				arg = english.Capital(arg)
			}
			out.WriteString(arg)
		}
	}
	return out.String()
}

// Plain is text as one line of valid UTF-8 of at most limit characters. Longer
// text is cut, at a word where there is one, and ends in an ellipsis.
func Plain(text string, limit int) string {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text))
	if len(text) <= limit || utf8.RuneCountInString(text) <= limit {
		return text
	}
	text = string([]rune(text)[:limit-1])
	if space := strings.LastIndexByte(text, ' '); space > len(text)/2 {
		text = text[:space]
	}
	return text + "…"
}
