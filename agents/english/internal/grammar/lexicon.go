// Package grammar knows English words: their classes, their inflections and
// how they are misspelt.
package grammar

import (
	"io/fs"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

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
	lists   map[Class][]string
	members map[Class]map[string]bool
	known   map[string]bool
}

var loaded = sync.OnceValue(func() lexicon {
	l := lexicon{map[Class][]string{}, map[Class]map[string]bool{}, map[string]bool{}}
	for _, section := range Sections("classes.txt") {
		class := Class(section.Name)
		l.lists[class] = strings.Fields(strings.Join(section.Lines, " "))
		l.members[class] = map[string]bool{}
		for _, word := range l.lists[class] {
			l.members[class][word] = true
			l.known[word] = l.known[word] || class != Foreign
		}
	}
	return l
})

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

// Capitalised reports whether the word begins with a capital.
func Capitalised(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}
