package form

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"ville/agents/english"
	"ville/agents/llm/internal/prose"
	"ville/agents/plan"
)

const (
	doingLength = 60 // characters
	inUse       = "in use"
)

var (
	ownSubject = regexp.MustCompile(`^(?:I am|I'm|I will be|I'll be|You are|(?i:i)) `)
	ownThing   = regexp.MustCompile(`\b(?:my|your) `)
	// elsewhere is a tail that brings in a person or a place by name. An entry has
	// its own place, and cannot say who else will be there.
	elsewhere = regexp.MustCompile(` (?:(?:with|at|and \w+ing(?: to| with)?) \p{Lu}|at home).*`)
	dangling  = regexp.MustCompile(`(?:,| and| with| at| to| for| of| in| on| the| an?)+$`)
)

// phrase is a few words that the model wrote, or "" if there are none.
func phrase(text string) string {
	text = strings.Trim(prose.Clip(prose.Spoken(text, "", nil), doingLength+10), ".。,;: ")
	if !prose.HasLetters(text) {
		return ""
	}
	return text
}

// doing is phrase(text), made in English into one that can follow "she is".
func doing(text string, inEnglish bool) string {
	if i := strings.LastIndexByte(text, ' '); inEnglish && i > 0 && len(text) >= doingLength {
		text = dangling.ReplaceAllString(text[:i], "") // it was cut off
	}
	if text = phrase(text); text == "" || !inEnglish {
		return text
	}
	text = elsewhere.ReplaceAllString(text, "")
	text = ownThing.ReplaceAllString(ownSubject.ReplaceAllString(text, ""), "the ")
	word, rest, _ := strings.Cut(text, " ")
	word = strings.ToLower(word)
	lower := strings.TrimSpace(word + " " + rest)
	switch {
	case slices.Contains([]string{"breakfast", "lunch", "dinner", "supper", "coffee", "tea"}, word):
		return "having " + lower
	case strings.HasSuffix(word, "ing") && word != "morning" && word != "evening":
		return lower
	}
	return cmp.Or(english.Doing(lower), "seeing to "+lower)
}

// emoji is the one in text, or else one for the purpose.
func emoji(text string, purpose plan.Purpose) string {
	if e := prose.Emoji(text); e != "" {
		return e
	}
	return map[plan.Purpose]string{
		plan.Sleep: "💤", plan.Meal: "🍽️", plan.Work: "💼", plan.Wash: "🚿", plan.Chore: "🧹", plan.Leisure: "🙂", plan.Company: "💬",
	}[purpose]
}
