package prose

import (
	"encoding/json"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	thought      = regexp.MustCompile(`(?is)<(?:think|thinking|thought|reasoning)>.*?(?:</(?:think|thinking|thought|reasoning)>|$)`)
	thoughtEnd   = regexp.MustCompile(`(?is)^.*</think>`) // some templates open the tag themselves
	bold         = regexp.MustCompile("\\*\\*|__|`")
	emphasis     = regexp.MustCompile(`([\p{L},'] )\*([\p{L}']+)\*([ ,.!?])`)
	direction    = regexp.MustCompile(`\*[^*]*(?:\*|$)|\([^)]*(?:\)|$)|\[[^\]]*(?:\]|$)|（[^）]*(?:）|$)|<[^>]*(?:>|$)|[{}].*$`)
	looseMark    = regexp.MustCompile(` +([,.!?])( |$)`)
	speakerLabel = regexp.MustCompile(`(?:^|[.!?…。！？"”] ?)((?:\p{Lu}[\p{L}'-]* ?){1,3}(?:says|said|replies)?[:：] ?)`)
)

// WithoutThoughts drops the reasoning that a model wrote between tags, and a
// tag that is still open with all that follows it.
func WithoutThoughts(text string) string {
	return thoughtEnd.ReplaceAllString(thought.ReplaceAllString(text, ""), "")
}

// Spoken is what would be heard of a model's line: no stage directions, markup
// or quotation marks around it. A label such as "Ann:" is dropped if it names
// the speaker, and ends the line if it names one of the others.
func Spoken(text string, speaker string, others []string) string {
	text = bold.ReplaceAllString(Line(text), "")
	text = Line(direction.ReplaceAllString(emphasis.ReplaceAllString(text, "$1$2$3"), " "))
	text = looseMark.ReplaceAllString(text, "$1$2")
	labels := speakerLabel.FindAllStringSubmatchIndex(text, -1)
	for i := len(labels) - 1; i >= 0; i-- {
		start, end := labels[i][2], labels[i][3]
		if label := text[start:end]; names(label, speaker) {
			text = text[:start] + text[end:]
		} else if names(label, others...) {
			text = text[:start]
		}
	}
	text = strings.TrimLeft(strings.TrimSpace(text), ",.;: ")
	if first, _ := utf8.DecodeRuneInString(text); strings.ContainsRune(quotes, first) {
		text = strings.TrimSpace(strings.Map(func(r rune) rune {
			if strings.ContainsRune(quotes, r) {
				return -1
			}
			return r
		}, text))
	}
	return text
}

func names(label string, people ...string) bool {
	for _, name := range people {
		if first, _, _ := strings.Cut(name, " "); Mentions(label, first) {
			return true
		}
	}
	return false
}

// Growing reads the string in a field of JSON that may not be finished, and
// reports whether that string is. It leaves out an escape that is cut in two.
func Growing(text, field string) (value string, done bool) {
	_, rest, found := strings.Cut(WithoutThoughts(text), `"`+field+`"`)
	rest, opened := strings.CutPrefix(strings.TrimLeft(rest, ": \t\r\n"), `"`)
	if !found || !opened {
		return "", false
	}
	for i := 0; i < len(rest); i++ {
		switch rest[i] {
		case '\\':
			i++
		case '"':
			rest, done = rest[:i], true
		}
	}
	for cut := 0; cut <= min(len(`\u000`), len(rest)); cut++ {
		if json.Unmarshal([]byte(`"`+rest[:len(rest)-cut]+`"`), &value) == nil {
			break
		}
	}
	return value, done
}

// Settled is the part of unfinished speech that is safe to show. It holds back
// the last word, which may be half of one, and the capitalised words before it,
// which may turn out to be a speaker's label or someone's name.
func Settled(text string) string {
	spaced := func(r rune) bool { return r != ' ' && r < 0x0e00 || r == '’' }
	text = strings.TrimRightFunc(text, spaced)
	for {
		trimmed := strings.TrimRight(text, " ")
		before := strings.TrimRightFunc(trimmed, func(r rune) bool { return spaced(r) && unicode.IsLetter(r) })
		first, _ := utf8.DecodeRuneInString(trimmed[len(before):])
		if !unicode.IsUpper(first) {
			return trimmed
		}
		text = before
	}
}
