// Package wording is the built-in mind's phrase book: it loads the wording
// files, checks them against what the code says, and picks among variants.
package wording

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
)

// version is the newest format of wording file that can be read.
const version = 1

// entry is one key of a wording file.
type entry struct {
	file  string
	lines []string
}

// Load reads every TOML file in files. The error lists each key that is
// missing or unknown, and each variant with a wrong tag or placeholder.
func Load(files fs.FS) (*Book, error) {
	names, err := fs.Glob(files, "*.toml")
	if err != nil {
		return nil, err
	}
	entries := map[string]entry{}
	for _, name := range names {
		if err := read(files, name, entries); err != nil {
			return nil, fmt.Errorf("wording: %s: %w", name, err)
		}
	}
	book := new(Book)
	var errs []error
	for section, fields := range reflect.ValueOf(book).Elem().Fields() {
		for field, value := range fields.Fields() {
			key := keyOf(section.Name) + "." + keyOf(field.Name)
			if e, found := entries[key]; !found {
				errs = append(errs, fmt.Errorf("wording: %s is missing", key))
			} else if err := fill(value, field, e.lines); err != nil {
				errs = append(errs, fmt.Errorf("wording: %s: %s: %w", e.file, key, err))
			}
			delete(entries, key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		errs = append(errs, fmt.Errorf("wording: %s: %s is not a key that is used", entries[key].file, key))
	}
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	return book, nil
}

func read(files fs.FS, name string, entries map[string]entry) error {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	}
	var file struct {
		Version int
		Wording map[string]map[string][]string
	}
	if err := toml.Unmarshal(data, &file); err != nil {
		return err
	}
	if file.Version != version {
		return fmt.Errorf("it has version %d, and this program reads version %d", file.Version, version)
	}
	for section, keys := range file.Wording {
		for key, lines := range keys {
			key = section + "." + key
			if other, taken := entries[key]; taken {
				return fmt.Errorf("%s is also in %s", key, other.file)
			}
			entries[key] = entry{name, lines}
		}
	}
	return nil
}

func fill(value reflect.Value, field reflect.StructField, lines []string) (err error) {
	switch target := value.Addr().Interface().(type) {
	case *Cues:
		*target = newCues(lines)
	case *Idiom:
		*target, err = newIdiom(lines)
	case *Phrase:
		*target, err = parsePhrase(lines, strings.Fields(field.Tag.Get("slots")))
	}
	return err
}

// keyOf turns a field's name, "HowAreYou", into its key, "how_are_you".
func keyOf(field string) string {
	var key strings.Builder
	for i, r := range field {
		if i > 0 && unicode.IsUpper(r) {
			key.WriteByte('_')
		}
		key.WriteRune(unicode.ToLower(r))
	}
	return key.String()
}
