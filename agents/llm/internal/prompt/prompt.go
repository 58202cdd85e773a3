// Package prompt renders the templates in assets/prompts, and makes each prompt
// fit a small model's context together with its answer.
package prompt

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"text/template"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"ville/agents/llm/internal/prose"
	"ville/agents/llm/internal/schema"
)

// Window is the most tokens that a prompt and its answer take together.
const Window = 4096

const (
	framing    = 8   // the tokens that a chat template adds to a message
	repairRoom = 220 // kept free for the note that asks for a repair
)

var disarm = strings.NewReplacer("<", "‹", ">", "›", "[", "(", "]", ")", `"`, "'", "“", "'", "”", "'", "＂", "'", `\`, "/")

// Message is one turn of a prompt.
type Message struct {
	Role string // "system", "user" or "assistant"
	Text string
}

// Prompt is what is sent.
type Prompt struct {
	Name string // of the template
	// Messages begin with the system's, which changes rarely so that a server can
	// cache it. The user's and the assistant's then alternate, the user's last.
	Messages []Message
	Schema   *schema.Schema
	// Sketch spells the schema out, for a server that cannot enforce it. Others
	// are spared it, because a small model copies a blank form as it stands.
	Sketch      string
	MaxTokens   int // of the answer
	Temperature float64
}

// Text is all the messages.
func (p Prompt) Text() string {
	var all strings.Builder
	for _, m := range p.Messages {
		all.WriteString(m.Text + "\n")
	}
	return all.String()
}

// Tokens is a generous count of the prompt's tokens, without the answer.
func (p Prompt) Tokens() int { return Tokens(p.Text()+p.Sketch) + framing*(len(p.Messages)+3) }

// Fits reports whether the prompt leaves room for its answer, and for a repair.
func (p Prompt) Fits() bool { return p.Tokens()+p.MaxTokens+repairRoom <= Window }

// Plus is p with a line added to its last message.
func (p Prompt) Plus(line string) Prompt {
	p.Messages = slices.Clone(p.Messages)
	p.Messages[len(p.Messages)-1].Text += "\n" + line
	return p
}

// Library is the templates, for one language. It is safe for concurrent use.
type Library struct {
	templates *template.Template
	language  string // its name in English; empty for English itself
}

// Load parses the templates. lang is a code such as "ja", or a language's name.
func Load(files fs.FS, lang string) (*Library, error) {
	name, err := languageName(lang)
	if err != nil {
		return nil, err
	}
	templates, err := template.New("").Funcs(template.FuncMap{
		"language": func() string { return name },
		"join":     strings.Join,
		"quote":    quote,
	}).ParseFS(files, "*.tmpl")
	if err != nil {
		return nil, fmt.Errorf("reading the prompts: %w", err)
	}
	return &Library{templates, name}, nil
}

// English reports whether the model writes in English, as the world's own
// sentences are written.
func (l *Library) English() bool { return l.language == "" }

// Render fills in the template of that name. In it, a line <user> or
// <assistant> begins a message; no text that has been through Inert can.
func (l *Library) Render(name string, data any, shape *schema.Schema) (Prompt, error) {
	text, err := l.execute(name, data)
	sketch, sketchErr := l.execute("sketch", shape.Sketch())
	p := Prompt{Name: name, Messages: []Message{{Role: "system"}}, Schema: shape, Sketch: strings.TrimSpace(sketch)}
	for line := range strings.Lines(text) {
		last := &p.Messages[len(p.Messages)-1]
		switch line = strings.TrimSpace(line); line {
		case "", "<" + last.Role + ">":
		case "<user>", "<assistant>":
			p.Messages = append(p.Messages, Message{Role: strings.Trim(line, "<>")})
		default:
			last.Text = strings.TrimSpace(last.Text + "\n" + line)
		}
	}
	return p, errors.Join(err, sketchErr)
}

// Repair is p with a note of what was wrong with the answer to it. The answer
// itself is left out, or a small model would copy it.
func (l *Library) Repair(p Prompt, flaw error) (Prompt, error) {
	note, err := l.execute("repair", Cut(Inert(flaw.Error()), repairRoom/2))
	return p.Plus(strings.TrimSpace(note)), err
}

func (l *Library) execute(name string, data any) (string, error) {
	var out strings.Builder
	if err := l.templates.ExecuteTemplate(&out, name+".tmpl", data); err != nil {
		return "", fmt.Errorf("writing a prompt: %w", err)
	}
	return out.String(), nil
}

// Inert is text as one line that can close no quotation and holds none of a chat
// template's markers, which are written between angle or square brackets.
func Inert(text string) string { return disarm.Replace(prose.Line(text)) }

func quote(text string) string { return `"` + Inert(text) + `"` }

func languageName(lang string) (string, error) {
	name := strings.TrimSpace(lang)
	if tag, err := language.Parse(name); err == nil {
		if base, _ := tag.Base(); base.String() == "en" {
			return "", nil
		}
		if known := display.English.Tags().Name(tag); known != "" {
			return known, nil
		}
	}
	odd := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) && r != ' ' && r != '-' }
	switch {
	case strings.EqualFold(name, "english"):
		return "", nil
	case len(name) > 40 || strings.ContainsFunc(name, odd):
		return "", errors.New("--language is not a language; give a code such as ja, or a name such as Japanese")
	}
	return name, nil
}
