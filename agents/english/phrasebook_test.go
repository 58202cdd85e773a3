package english

import (
	"strings"
	"testing"

	"ville/agents/english/internal/pattern"
)

func TestAFaultyRuleIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ heading, line, want string }{
		{"invte meet", "meet me", "[invte] is not a kind"},
		{"chat", "+offer -soon hello", "-soon is not a guard"},
		{"chat", "hello PRESON", "PRESON is not defined"},
		{"chat", "hello @nuon", "@nuon is not defined"},
		{"chat", "hello $chum", "$chum is not defined"},
		{"chat", "hello (there", "brackets"},
	} {
		if _, err := parseRule(pattern.Macros{}, c.heading, c.line); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("[%s] %s: got %v, want an error with %q", c.heading, c.line, err, c.want)
		}
	}
}
