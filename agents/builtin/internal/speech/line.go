package speech

import (
	"slices"
	"strings"
	"unicode/utf8"

	"ville/agents/builtin/internal/wording"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/social"
)

// say adds a sentence, and reports whether it could.
func (t *turn) say(phrase wording.Phrase, args ...string) bool {
	return t.add(t.pick.Sentence(phrase, args...))
}

// state adds a clause as a sentence of its own.
func (t *turn) state(clause string) bool { return t.say(t.w.Word.Statement, clause) }

// do adds a sentence together with the act that it performs, or neither.
func (t *turn) do(act social.Act, phrase wording.Phrase, args ...string) bool {
	if !t.say(phrase, args...) {
		return false
	}
	t.line.Acts = append(t.line.Acts, act)
	return true
}

// ask puts a question to the listener.
func (t *turn) ask(q social.Question, phrase wording.Phrase, args ...string) bool {
	return t.do(social.Act{Kind: social.Ask, Question: &q}, phrase, args...)
}

func (t *turn) add(sentence string) bool {
	if t.Interview {
		sentence = t.shorten(sentence)
	}
	if sentence == "" || t.length()+utf8.RuneCountInString(sentence) >= t.limit || strings.Contains(t.line.Text, sentence) {
		return false
	}
	if t.line.Text != "" {
		t.line.Text += " "
	}
	t.line.Text += sentence
	return true
}

// smallTalk marks the line as telling something that nobody keeps.
func (t *turn) smallTalk() bool {
	if !t.has(social.Tell) {
		t.line.Acts = append(t.line.Acts, social.Act{Kind: social.Tell})
	}
	return true
}

// cite records that the line rests on the memory.
func (t *turn) cite(m *memory.Record) {
	if !slices.Contains(t.line.Evidence, m.ID) {
		t.line.Evidence = append(t.line.Evidence, m.ID)
	}
}

func (t *turn) length() int { return utf8.RuneCountInString(t.line.Text) }

// room reports whether an answer may go on for another sentence.
func (t *turn) room() bool { return t.Interview || t.length() < bubble-50 }

func (t *turn) has(kind social.ActKind) bool { return social.Line{Acts: t.line.Acts}.Has(kind) }

// introduced reports whether this line gives the speaker's name.
func (t *turn) introduced() bool {
	return slices.ContainsFunc(t.line.Acts, func(act social.Act) bool { return act.Kind == social.Greet && act.Name != "" })
}

// told reports whether this line already states the claim.
func (t *turn) told(c social.Claim) bool {
	return slices.ContainsFunc(t.line.Acts, func(act social.Act) bool { return act.Claim != nil && act.Claim.Text == c.Text })
}

func either(first bool, a, b wording.Phrase) wording.Phrase {
	if first {
		return a
	}
	return b
}

// list joins names or phrases with commas and "and", leaving out blanks and repeats.
func list(items []string) string {
	var kept []string
	for _, item := range items {
		if item != "" && !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	return english.List(kept)
}
