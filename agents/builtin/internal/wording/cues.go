package wording

import (
	"strings"
	"unicode"
)

// cues is the keys of cues.toml.
type cues struct {
	Advice, Age, Ailment, Asking, Bathroom, Believe, Bland, Broken           Cues
	Buy, Cause, Cheerful, Child, Coming, Dated, Dish, Drink                  Cues
	Duration, Early, Eatery, Election, Family, Favourite, Feeling, Female    Cues
	Fire, Food, Friend, Fully, Grave, Groceries, Hardware, Help              Cues
	History, Home, How, Joke, Joyful, Kin, Lack, Lately                      Cues
	Machine, Male, Medicine, Midday, Negation, Newcomer, Nightlife, Occasion Cues
	Occupied, Open, Opener, Outdoors, Owner, Parent, Park, Pastime           Cues
	Peril, Polar, Present, Progress, Pub, Rude, Scandal, Secret              Cues
	Shop, Shut, Sibling, Sleep, Spouse, Startling, Talking, Third            Cues
	Today, Town, Trivial, Troubled, Uncanny, Unwell, Vague, Where            Cues
	Who, Windfall, Witness, Work, You                                        Cues
}

// Cues is a list of words to listen for, with their regular inflections.
type Cues map[string]bool

func newCues(list []string) Cues {
	set := Cues{}
	for _, line := range list {
		for word := range strings.FieldsSeq(strings.ToLower(line)) {
			root := strings.TrimSuffix(word, "e")
			for _, form := range []string{word, word + "s", root + "ed", root + "ing"} {
				set[form] = true
			}
		}
	}
	return set
}

// In reports whether text has one of the words.
func (c Cues) In(text string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if c[word] {
			return true
		}
	}
	return false
}
