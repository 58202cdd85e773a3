package schema

import (
	"strings"
	"testing"
)

func order() *Schema {
	return Object().With("size", OneOf("Small", "Large")).With("count", Integer(1, 9)).With("extras", List(Text(20), 0, 1))
}

func TestASchemaKeepsItsFieldsInOrderAndRequiresThemAll(t *testing.T) {
	const want = `{"type":"object","properties":{"size":{"type":"string","enum":["Small","Large"]},"count":{"type":"integer"},` +
		`"extras":{"type":"array","items":{"type":"string"}}},"required":["size","count","extras"],"additionalProperties":false}`
	if got := order().JSON(false); got != want {
		t.Error(got)
	}
	if got := order().JSON(true); !strings.Contains(got, `"minItems":0,"maxItems":1`) {
		t.Error(got)
	}
}

func TestDecodingForgivesFormButNotMeaning(t *testing.T) {
	for text, flaw := range map[string]string{
		`Like {"size":...}: {"size":"large","count":"3","extras":["milk","sugar"],"note":1} Enjoy!`: "",
		`{"size":"Huge","count":3,"extras":[]}`:                                                     "one of Small | Large",
		`{"size":"Large","count":10,"extras":[]}`:                                                   "1 to 9",
		`{"size":"Large","count":3}`:                                                                `"extras" is missing`,
		`{"size":"Large","count":3,"extras":["mi`:                                                   "unfinished",
		`Large, please.`: "no JSON",
	} {
		var got struct {
			Size   string
			Count  int
			Extras []string
		}
		err := order().Decode(text, &got)
		if flaw == "" && (err != nil || got.Size != "Large" || got.Count != 3 || len(got.Extras) != 1) ||
			flaw != "" && (err == nil || !strings.Contains(err.Error(), flaw)) {
			t.Errorf("%s gave %v, %v", text, got, err)
		}
	}
}
