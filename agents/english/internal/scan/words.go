package scan

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"ville/agents/english/internal/grammar"
)

var (
	piece = regexp.MustCompile(`"[^"]+"|(?i:[ap]\.m\b\.?|(?:mrs?|ms|dr|prof|st)\.|[:;]-?[dp]\b)|<3|\d{4}-\d\d-\d\d|` +
		`\d+(?:[:./]\d+)+|[\pL\pN\pM]+(?:'[\pL]+)*|[.?!]+|\S`)
	starred       = regexp.MustCompile(`\b[fF]u?\*+(?:c?k)?`)
	numberAndUnit = regexp.MustCompile(`^(\d+)(\pL+)(\d\d)?$`)
)

type spellings struct {
	meant   map[string][]string // by one to three typed words
	speller grammar.Speller
	curls   *strings.Replacer
}

const longestSpelling = 4

var spelling = sync.OnceValue(func() spellings {
	s := spellings{
		meant:   map[string][]string{},
		speller: grammar.NewSpeller(grammar.Keyword.Words()),
		curls:   strings.NewReplacer("’", "'", "‘", "'", "`", "'", "“", `"`, "”", `"`, "…", "...", "\n", ". ", "\t", " "),
	}
	for _, section := range grammar.Sections("spellings.txt") {
		for _, line := range section.Lines {
			for entry := range strings.SplitSeq(line, ";") {
				meant, typed, _ := strings.Cut(entry, ":")
				for variant := range strings.SplitSeq(typed, ",") {
					s.meant[strings.TrimSpace(variant)] = strings.Fields(meant)
				}
			}
		}
	}
	return s
})

// split cuts text into words and marks, with contractions and slang written out.
func split(text string) Tokens {
	text = starred.ReplaceAllString(spelling().curls.Replace(text), "screw")
	if text == strings.ToUpper(text) {
		text = strings.ToLower(text)
	}
	if inner := strings.Trim(text, `"`); !strings.Contains(inner, `"`) && strings.HasPrefix(text, `"`) {
		text = inner
	}
	var ts Tokens
	for _, at := range piece.FindAllStringIndex(text, -1) {
		first := len(ts)
		if ts = appendPiece(ts, text[at[0]:at[1]]); first < len(ts) && ts[first].Text != "at" {
			ts[first].Tight = at[0] > 0 && text[at[0]-1] != ' ' && text[at[0]-1] != '@' && first > 0
		}
	}
	return respell(joinHyphens(ts))
}

func appendPiece(ts Tokens, text string) Tokens {
	word := strings.ReplaceAll(strings.ToLower(text), "é", "e")
	first := []rune(word)[0]
	if meant, ok := spelling().meant[word]; ok {
		return append(ts, spelt(meant)...)
	}
	switch {
	case first == '"' && len(word) > 1:
		return append(ts, Token{Text: text, Tag: Quote})
	case strings.Trim(word, ".?!") == "" && strings.Contains(word, "?"):
		return append(ts, Token{Word: "?", Text: "?", Tag: Stop})
	case strings.HasPrefix(word, ".."), strings.ContainsRune(",:—–()", first):
		return append(ts, Token{Word: ",", Text: text, Tag: Mark})
	case first == '.', first == '!', first == ';':
		return append(ts, Token{Word: ".", Text: ".", Tag: Stop})
	case !unicode.IsLetter(first) && !unicode.IsDigit(first):
		return append(ts, Token{Word: word, Text: text, Tag: Mark})
	}
	if m := numberAndUnit.FindStringSubmatch(word); m != nil && grammar.Is(m[2], grammar.Unit) {
		if m[3] != "" {
			return append(ts, Plain(m[1]+":"+m[3]))
		}
		return append(ts, Plain(m[1]), Token{Word: m[2], Text: m[2], Tight: true})
	}
	for _, ending := range [...][2]string{{"n't", "not"}, {"'re", "are"}, {"'ve", "have"}, {"'ll", "will"}, {"'d", "would"}, {"'s", "'s"}} {
		if cut := len(text) - len(ending[0]); cut > 0 && strings.EqualFold(text[cut:], ending[0]) {
			return append(appendPiece(ts, text[:cut]), Token{Word: ending[1], Text: ending[1], Tight: ending[1] == "'s"})
		}
	}
	return append(ts, Token{Word: strings.TrimSuffix(word, "."), Text: text})
}

func spelt(words []string) Tokens {
	ts := make(Tokens, len(words))
	for i, word := range words {
		ts[i] = Token{Word: strings.ToLower(word), Text: word, Tight: word == "'s"}
	}
	return ts
}

// joinHyphens makes one word of "co-living", and a pause of a dash.
func joinHyphens(ts Tokens) Tokens {
	return ts.rewrite(func(done Tokens, i int) (Tokens, int) {
		if ts[i].Word != "-" {
			return nil, 0
		}
		before, after := done.At(len(done)-1), ts.At(i+1)
		_, from := number(before.Word)
		_, to := number(after.Word)
		switch tight := ts[i].Tight && after.Tight && before.Tag == "" && after.Tag == ""; {
		case (from || digit(before.Word) || before.Word == "am" || before.Word == "pm") && digit(after.Word):
			after.Tight = false
			return Tokens{Plain("to")}, i + 1
		case tight && (from && (to || after.Word == "ish") || digit(before.Word) || before.Word == "half" || before.Word == "quarter"):
			before.Text += "-"
			return nil, i + 1
		case tight:
			before.Word, before.Text = before.Word+"-"+after.Word, before.Text+"-"+after.Text
			return nil, i + 2
		}
		return Tokens{{Word: ",", Text: "-", Tag: Mark}}, i + 1
	})
}

func respell(ts Tokens) Tokens {
	return ts.rewrite(func(_ Tokens, i int) (Tokens, int) {
		for end := min(len(ts), i+longestSpelling); end > i; end-- {
			if meant, ok := spelling().meant[ts.key(i, end)]; ok && (end > i+1 || strings.Contains(ts[i].Word, "-")) {
				return spelt(meant), end
			}
		}
		return nil, 0
	})
}

func digit(word string) bool { return word != "" && '0' <= word[0] && word[0] <= '9' }

// classify tags the plain words, and lowers the capital that only began a sentence.
func classify(ts Tokens, events []string) {
	for i := range ts {
		t := &ts[i]
		if t.Tag != "" {
			continue
		}
		_, numeric := number(t.Word)
		switch known := grammar.Known(t.Word); {
		case grammar.Is(t.Word, grammar.Event) || ts.Is(i, events...):
			t.Tag = Event
		case numeric || digit(t.Word):
			t.Tag = Number
		case grammar.IsGerund(t.Word), !known && len(t.Word) > len("thing") && strings.HasSuffix(t.Word, "ing"):
			t.Tag = Gerund
		case grammar.IsPast(t.Word) && !grammar.Is(t.Word, grammar.State, grammar.Common):
			t.Tag = Past
		case grammar.IsSingular(t.Word):
			t.Tag = Singular
		case !known:
			t.Tag = Unknown
		}
		if (ts.Edge(i-1) && t.Tag != Unknown && !ts.Is(i+1, "'s") || t.Text == strings.ToUpper(t.Text) && t.Tag != Unknown && len(t.Text) > 2) &&
			!grammar.Is(t.Word, grammar.Month, grammar.Weekday) {
			t.Text = strings.ToLower(t.Text)
		}
	}
}
