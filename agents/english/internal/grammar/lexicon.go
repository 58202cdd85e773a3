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
		case line[0] == '[' && strings.IndexAny(line, "]|") == len(line)-1:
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

type lexicon struct {
	lists   map[string][]string
	classes map[string]map[string]bool
	known   map[string]bool
}

var loaded = sync.OnceValue(func() lexicon {
	l := lexicon{map[string][]string{}, map[string]map[string]bool{}, map[string]bool{}}
	for _, section := range Sections("classes.txt") {
		l.lists[section.Name] = strings.Fields(strings.Join(section.Lines, " "))
		l.classes[section.Name] = map[string]bool{}
		for _, word := range l.lists[section.Name] {
			l.classes[section.Name][word] = true
			l.known[word] = l.known[word] || section.Name != "foreign"
		}
	}
	return l
})

// Is reports whether the lower-case word is in that class of classes.txt.
func Is(word, class string) bool { return loaded().classes[class][word] }

// Class is the words of a class, in the file's order. The caller must not change them.
func Class(name string) []string { return loaded().lists[name] }

// Known reports whether the lower-case word, or one that it is a regular
// inflection of, is in the lexicon.
func Known(word string) bool {
	known := loaded().known
	if known[word] || IsGerund(word) {
		return true
	}
	for _, ending := range [...][2]string{
		{"s", ""}, {"es", ""}, {"ies", "y"}, {"ed", ""}, {"ed", "e"}, {"ied", "y"}, {"ly", ""}, {"er", ""}, {"er", "e"}, {"est", ""},
	} {
		if stem, ok := strings.CutSuffix(word, ending[0]); ok && len(stem) > 2 && known[stem+ending[1]] {
			return true
		}
	}
	return false
}
