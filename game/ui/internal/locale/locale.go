// Package locale is the interface's text in each of its languages.
package locale

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"ville/assets"
)

// Locale is one language's text, by keys of the form "table.name".
type Locale struct {
	Code  string // such as "ja"
	texts map[string]string
}

// All is every language, English first.
type All []*Locale

// Load reads the embedded languages.
func Load() (All, error) {
	files, err := fs.Glob(assets.Locales(), "*.toml")
	if err != nil {
		return nil, err
	}
	var all All
	for _, file := range files {
		l, err := read(file)
		if err != nil {
			return nil, fmt.Errorf("reading the interface text in %s: %w", file, err)
		}
		if l.Code == "en" {
			all = slices.Insert(all, 0, l)
		} else {
			all = append(all, l)
		}
	}
	return all, nil
}

func read(file string) (*Locale, error) {
	text, err := fs.ReadFile(assets.Locales(), file)
	if err != nil {
		return nil, err
	}
	var tables map[string]map[string]string
	if err := toml.Unmarshal(text, &tables); err != nil {
		return nil, err
	}
	l := &Locale{Code: strings.TrimSuffix(file, ".toml"), texts: map[string]string{}}
	for table, entries := range tables {
		for name, text := range entries {
			l.texts[table+"."+name] = text
		}
	}
	return l, nil
}

// For finds a language by a tag such as "zh-CN" or by its name. For one that
// the interface lacks, it is English.
func (all All) For(language string) *Locale {
	code, _, _ := strings.Cut(strings.ReplaceAll(language, "_", "-"), "-")
	for _, l := range all {
		for _, name := range [...]string{l.Code, l.Text("language.name"), l.Text("language.english_name")} {
			if strings.EqualFold(name, code) {
				return l
			}
		}
	}
	return all[0]
}

// Text is the text under key, formatted with args. For an unknown key it is
// the part after the dot, so that a new name in the game's data still reads well.
func (l *Locale) Text(key string, args ...any) string {
	text, ok := l.texts[key]
	switch {
	case !ok:
		_, name, _ := strings.Cut(key, ".")
		return strings.ReplaceAll(name, "_", " ")
	case len(args) == 0:
		return text
	}
	return fmt.Sprintf(text, args...)
}
