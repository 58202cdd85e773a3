// Package prompt renders the templates in assets/prompts, and makes each prompt
// fit a small model's context together with its answer.
package prompt

import (
	"errors"
	"fmt"
	"io/fs"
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
	framing    = 40  // the tokens that a chat template adds
	repairRoom = 220 // kept free for the note that asks for a repair
)

var (
	brackets   = strings.NewReplacer("<", "‹", ">", "›", "[", "(", "]", ")")
	quoteMarks = strings.NewReplacer(`"`, "'", "“", "'", "”", "'", "＂", "'", `\`, "/")
)

// Prompt is what is sent. System changes rarely, so servers can cache it.
type Prompt struct {
	Name         string // of the template
	System, User string
	Schema       *schema.Schema
	MaxTokens    int // of the answer
	Temperature  float64
}

// Tokens is a generous count of the prompt's tokens, without the answer.
func (p Prompt) Tokens() int { return Tokens(p.System) + Tokens(p.User) + framing }

// Fits reports whether the prompt leaves room for its answer, and for a repair.
func (p Prompt) Fits() bool { return p.Tokens()+p.MaxTokens+repairRoom <= Window }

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
		"quote":    Quote,
	}).ParseFS(files, "*.tmpl")
	if err != nil {
		return nil, fmt.Errorf("reading the prompts: %w", err)
	}
	return &Library{templates, name}, nil
}

// English reports whether the model writes in English, as the world's own
// sentences are written.
func (l *Library) English() bool { return l.language == "" }

// Render fills in the template of that name, without blank lines.
func (l *Library) Render(name string, data any) (string, error) {
	var out strings.Builder
	if err := l.templates.ExecuteTemplate(&out, name+".tmpl", data); err != nil {
		return "", fmt.Errorf("writing a prompt: %w", err)
	}
	var lines []string
	for line := range strings.Lines(out.String()) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n"), nil
}

// Repair is p with a note of what was wrong with the answer to it. The answer
// itself is left out, or a small model would copy it.
func (l *Library) Repair(p Prompt, flaw error) (Prompt, error) {
	note, err := l.Render("repair", Cut(Inert(flaw.Error()), repairRoom/2))
	p.User += "\n" + note
	return p, err
}

// Inert is text as one line that holds none of a chat template's markers, all
// of which are written between angle or square brackets.
func Inert(text string) string {
	return brackets.Replace(prose.Line(text))
}

// Quote puts text between double quotes that nothing in it can close.
func Quote(text string) string {
	return `"` + quoteMarks.Replace(Inert(text)) + `"`
}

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
