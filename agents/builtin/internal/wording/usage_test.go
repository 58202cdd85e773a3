package wording

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

// The compiler checks that every key used exists; this checks the converse.
func TestEveryKeyIsUsed(t *testing.T) {
	files, _ := filepath.Glob("../*/*.go")
	selectors := map[string]bool{}
	for _, file := range files {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range regexp.MustCompile(`\.[A-Z]\w*`).FindAllString(string(source), -1) {
			selectors[name[1:]] = true
		}
	}
	for section := range reflect.TypeFor[Book]().Fields() {
		for field := range section.Type.Fields() {
			if !selectors[field.Name] {
				t.Errorf("%s.%s is never used", section.Name, field.Name)
			}
		}
	}
}
