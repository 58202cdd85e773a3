package prompt

import (
	"strings"
	"testing"
)

// The counts are those of SmolLM2's tokenizer, whose vocabulary is among the
// smallest in use.
func TestTokensAreNeverUndercounted(t *testing.T) {
	for text, counted := range map[string]int{
		strings.Repeat("鬱蒼とした森", 50):                                               700,
		strings.Repeat("🧑‍🚀", 50):                                                  400,
		strings.Repeat("Hyvää huomenta, mitä sinulle kuuluu tänään ystäväni ", 10): 301,
		"q" + strings.Repeat(" x", 399):                                            400,
	} {
		if got := Tokens(text); got < counted || Tokens(Cut(text, 100)) > 100 || Cut(text, got) != text {
			t.Errorf("%.20q counts as %d, and has %d", text, got, counted)
		}
	}
}
