package form

import (
	"regexp"
	"strings"

	"ville/agents/llm/internal/prose"
	"ville/agents/plan"
)

const (
	doingLength = 70 // characters
	inUse       = "in use"
)

var (
	ownSubject = regexp.MustCompile(`^(?:I am|I'm|I will be|I'll be|You are|(?i:i)) `)
	ownThing   = regexp.MustCompile(`\b(?:my|your) `)
)

// doing makes a phrase for a plan of what the model wrote, or "" of nothing.
func doing(text string, english bool) string {
	phrase := strings.Trim(prose.Clip(prose.Spoken(text, "", nil), doingLength+10), ".。,;: ")
	if !prose.HasLetters(phrase) {
		return ""
	}
	if !english {
		return phrase
	}
	phrase = ownThing.ReplaceAllString(ownSubject.ReplaceAllString(phrase, ""), "the ")
	verb, _, _ := strings.Cut(phrase, " ")
	if strings.HasSuffix(verb, "ing") {
		return strings.ToLower(verb) + phrase[len(verb):]
	}
	return phrase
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
