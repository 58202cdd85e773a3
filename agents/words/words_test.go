package words_test

import (
	"slices"
	"testing"

	"ville/agents/words"
)

func TestStemsKeepOnlyTheSubject(t *testing.T) {
	for text, want := range map[string][]string{
		"The ponds aren't haunted!": {"pond", "haunt"},
		"Ann's café opens at 9":     {"ann", "café", "open", "9"},
		"Ann去公园":                    {"ann", "去", "公", "去公", "园", "公园"},
		"?!":                        nil,
	} {
		if got := words.Stems(text); !slices.Equal(got, want) {
			t.Errorf("%q has the stems %q, want %q", text, got, want)
		}
	}
}

func TestARepeatedWordIsSharedOnce(t *testing.T) {
	if got := words.Of("bakers bake, and she baked bread").Shared(words.Of("baking bread and more bread")); got != 2 {
		t.Errorf("%d terms are shared, want 2", got)
	}
}
