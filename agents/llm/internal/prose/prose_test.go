package prose

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestAnyTextComesOutAsOnePlainLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.StringMatching(`([*("<\\:.] ?|Ann|u00|\n|。|é){0,20}`)).Draw(t, "text")
		text = text[:rapid.IntRange(0, len(text)).Draw(t, "cut")]
		growing, _ := Growing(`{"say":"`+text, "say")
		for _, out := range []string{Clip(text, 12), Sentences(text, 12), Spoken(text, "Ann", []string{"Bo"}), Settled(Line(growing))} {
			if !utf8.ValidString(out) || strings.ContainsFunc(out, unicode.IsControl) {
				t.Fatalf("%q", out)
			}
		}
		if utf8.RuneCountInString(Sentences(text, 12)) > 12 || strings.Join(Split(text), "") != text {
			t.Fatalf("%q, %q", Sentences(text, 12), Split(text))
		}
	})
}

func TestOrdinarySpeechIsLeftAlone(t *testing.T) {
	for _, text := range []string{`Come at 5:30, Bo. One thing: bring "the" cake!`, "Well... I suppose so.", "はい、行きます。"} {
		if got := Spoken(text, "Ann", []string{"Bo"}); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestTextThatWasCutOffEndsAtASentence(t *testing.T) {
	if got := Sentences("It rained. Then we all we", 25); got != "It rained." {
		t.Error(got)
	}
	if got := Split("It costs 2.50. Really? はい。そう"); !slices.Equal(got, []string{"It costs 2.50. ", "Really? ", "はい。", "そう"}) {
		t.Errorf("%q", got)
	}
}

func TestOneWholeEmojiIsTaken(t *testing.T) {
	for text, want := range map[string]string{"a 👩‍🍳🍞": "👩‍🍳", "☕": "☕", ":)": "", "🍽️ x": "🍽️"} {
		if got := Emoji(text); got != want {
			t.Errorf("%q gave %q", text, got)
		}
	}
}
