// Package grammar knows English words: their classes, their inflections and
// how they are misspelt.
package grammar

import (
	"io/fs"
	"strings"
	"sync"

	"ville/assets"
)

// Section is the lines under one bracketed heading of a lexicon file.
type Section struct {
	Name  string
	Lines []string
}

// Sections reads a file of the embedded lexicon, without its comments. A line
// that begins with a space continues the one above.
func Sections(file string) []Section {
	data, err := fs.ReadFile(assets.English(), file)
	if err != nil {
		panic(err) // only for a misspelt constant
	}
	var sections []Section
	for raw := range strings.Lines(string(data)) {
		line := strings.TrimSpace(raw)
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '[' && !strings.Contains(line[:len(line)-1], "]") && line[len(line)-1] == ']':
			sections = append(sections, Section{Name: line[1 : len(line)-1]})
		case raw[0] == ' ':
			lines := sections[len(sections)-1].Lines
			lines[len(lines)-1] += " " + line
		default:
			last := &sections[len(sections)-1]
			last.Lines = append(last.Lines, line)
		}
	}
	return sections
}

var classes = sync.OnceValue(func() map[string]map[string]bool {
	all := map[string]map[string]bool{}
	for _, section := range Sections("classes.txt") {
		all[section.Name] = map[string]bool{}
		for word := range strings.FieldsSeq(strings.Join(section.Lines, " ")) {
			all[section.Name][word] = true
		}
	}
	return all
})

// Is reports whether the lower-case word is in that class of classes.txt.
func Is(word, class string) bool { return classes()[class][word] }
