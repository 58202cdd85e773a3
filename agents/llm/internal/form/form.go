// Package form turns each of a mind's questions into a prompt and a schema, and
// the model's text into an answer. The model is asked only for what takes
// judgement or words, in a shape that is hard to get wrong. Times, addresses and
// speech acts are worked out from that here.
package form

import (
	"errors"
	"strconv"
	"strings"

	"ville/agents/llm/internal/prompt"
	"ville/agents/llm/internal/prose"
	"ville/agents/llm/internal/schema"
	"ville/agents/mind"
)

// Form is a question, ready to send.
type Form[A any] struct {
	Kind   mind.Kind
	Prompt prompt.Prompt
	// Read returns an answer that has passed the question's Check, or says what
	// is wrong in words that the model can act on.
	Read func(text string) (A, error)
	Err  error // why there is no prompt
}

// page is what every template is given.
type page struct {
	Me  portrait
	Now string
}

// sheet is one rendering of a question. W is the answer as the model writes it.
type sheet[W, A any] struct {
	data   any // for the template; embeds page
	schema *schema.Schema
	derive func(W) (A, error)
}

// style is how a kind of question is asked.
type style struct {
	kind        mind.Kind
	template    string
	maxTokens   int // in English
	temperature float64
}

// compose renders the question with less and less in it until it fits.
func compose[W, A any](lib *prompt.Library, st style, check func(A) error, draft func(room) sheet[W, A]) Form[A] {
	f := Form[A]{Kind: st.kind}
	if !lib.English() {
		st.maxTokens = min(3*st.maxTokens, prompt.Window/3)
	}
	for r := fullRoom; r > 0; r = r * 4 / 5 {
		s := draft(r)
		if f.Prompt, f.Err = lib.Render(st.template, s.data, s.schema); f.Err != nil {
			return f
		}
		f.Prompt.MaxTokens, f.Prompt.Temperature = st.maxTokens, st.temperature
		if f.Prompt.Fits() {
			f.Read = func(text string) (A, error) { return s.read(text, check) }
			return f
		}
	}
	f.Err = errors.New("the question cannot be made to fit the model's context; shorten the template " + st.template)
	return f
}

func (s sheet[W, A]) read(text string, check func(A) error) (answer A, err error) {
	var written W
	if err = s.schema.Decode(prose.WithoutThoughts(text), &written); err != nil {
		return answer, err
	}
	if answer, err = s.derive(written); err != nil {
		return answer, err
	}
	return answer, check(answer)
}

// original refuses an answer that takes a phrase from the prompt's worked
// example, as the smallest models do: it would become a false memory.
func original[A any](f Form[A]) Form[A] {
	read := f.Read
	f.Read = func(text string) (none A, err error) {
		for _, m := range f.Prompt.Messages {
			for i, piece := range strings.Split(m.Text, `"`) {
				if m.Role == "assistant" && i%2 == 1 && strings.Count(piece, " ") >= 2 && strings.Contains(text, `"`+piece+`"`) {
					return none, errors.New("it copies the example; answer the last message")
				}
			}
		}
		return read(text)
	}
	return f
}

// room is how much of its usual content a prompt may hold, in per cent. Lists
// get shorter first, and texts only once the lists are down to a half.
type room int

const fullRoom room = 100

// count is how many of a list of up to usual items to show.
func (r room) count(usual int) int { return max(1, usual*int(r)/int(fullRoom)) }

// text is s made harmless, within about usual tokens as prompt.Tokens counts.
func (r room) text(s string, usual int) string {
	s = prompt.Inert(s[:min(len(s), 4*usual)]) // no more than that can fit
	if cut := prompt.Cut(s, max(8, usual*min(int(r)*2, int(fullRoom))/int(fullRoom))); cut != s {
		return cut + "…"
	}
	return s
}

// The usual lengths of texts in a prompt, as prompt.Tokens counts.
const (
	nameLength      = 60
	phraseLength    = 90
	sentenceLength  = 240
	paragraphLength = 450
)

func first[T any](items []T, n int) []T { return items[:min(n, len(items))] }
func last[T any](items []T, n int) []T  { return items[max(0, len(items)-n):] }

// menu is a closed choice: distinct labels for the model, and what each means.
type menu[T any] struct {
	labels []string
	values []T
}

// add numbers the label if it is taken, and returns it.
func (m *menu[T]) add(label string, value T) string {
	distinct := label
	for n := 2; m.has(distinct); n++ {
		distinct = label + " " + strconv.Itoa(n)
	}
	m.labels, m.values = append(m.labels, distinct), append(m.values, value)
	return distinct
}

func (m *menu[T]) has(label string) bool {
	_, ok := m.lookup(label)
	return ok
}

// get is the zero value for a label that is not on the menu.
func (m *menu[T]) get(label string) T {
	value, _ := m.lookup(label)
	return value
}

func (m *menu[T]) lookup(label string) (value T, ok bool) {
	for i, l := range m.labels {
		if l == label {
			return m.values[i], true
		}
	}
	return value, false
}

func (m *menu[T]) schema() *schema.Schema { return schema.OneOf(m.labels...) }

// Probe is a small question, to see that a model answers in the form asked for.
func Probe(lib *prompt.Library) Form[string] {
	type written struct{ Colour string }
	shape := schema.Object().With("colour", schema.OneOf("red", "green", "blue"))
	return compose(lib, style{template: "probe", maxTokens: 40}, func(string) error { return nil }, func(room) sheet[written, string] {
		return sheet[written, string]{schema: shape, derive: func(w written) (string, error) { return w.Colour, nil }}
	})
}
