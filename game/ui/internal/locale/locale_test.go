package locale

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func load(t *testing.T) All {
	t.Helper()
	all, err := Load()
	if err != nil || len(all) < 3 {
		t.Fatalf("%d languages, %v", len(all), err)
	}
	return all
}

func TestEveryLanguageHasEveryTextWithTheSameBlanks(t *testing.T) {
	all := load(t)
	verb := regexp.MustCompile(`%[.\d]*(?:\[\d\])?([a-z])`)
	blanks := func(text string) (verbs []string) {
		for _, match := range verb.FindAllStringSubmatch(text, -1) {
			verbs = append(verbs, match[1])
		}
		slices.Sort(verbs)
		return verbs
	}
	for _, l := range all[1:] {
		if diff := cmp.Diff(slices.Sorted(maps.Keys(all[0].texts)), slices.Sorted(maps.Keys(l.texts))); diff != "" {
			t.Errorf("%s:\n%s", l.Code, diff)
		}
		for key, text := range l.texts {
			if text == "" || !slices.Equal(blanks(text), blanks(all[0].texts[key])) {
				t.Errorf("%s: %s is %q, but in English %q", l.Code, key, text, all[0].texts[key])
			}
		}
	}
}

func TestTheScreensUseExactlyTheTextsThatExist(t *testing.T) {
	english := load(t)[0].texts
	files, _ := filepath.Glob("../../*.go")
	var source string
	for _, file := range files {
		if text, err := os.ReadFile(file); err == nil && !strings.HasSuffix(file, "_test.go") {
			source += string(text)
		}
	}
	for _, match := range regexp.MustCompile(`\.t\("(\w+\.\w+)"[,)]`).FindAllStringSubmatch(source, -1) {
		if english[match[1]] == "" {
			t.Errorf("%s is used but missing", match[1])
		}
	}
	for key := range english {
		table, _, _ := strings.Cut(key, ".")
		if table != "language" && !strings.Contains(source, `"`+key+`"`) && !strings.Contains(source, `"`+table+`."`) {
			t.Errorf("%s is never used", key)
		}
	}
}

func TestLanguagesAreFoundByTagOrName(t *testing.T) {
	all := load(t)
	for language, want := range map[string]string{"": "en", "ja": "ja", "zh_CN": "zh", "japanese": "ja", "中文": "zh", "French": "en"} {
		if got := all.For(language).Code; got != want {
			t.Errorf("%q gave %s, want %s", language, got, want)
		}
	}
}
