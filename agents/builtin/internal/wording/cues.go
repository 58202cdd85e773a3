package wording

import (
	"strings"
	"unicode"
)

// cues is the keys of cues.toml.
type cues struct {
	Advice, Age, Ailment, Asking, Bathroom, Believe, Bland, Broken       Cues
	Buy, Cause, Cheerful, Child, Coming, Companion, Dated, Dish          Cues
	Drink, Duration, Early, Eatery, Election, Else, Family, Favourite    Cues
	Feeling, Female, Fire, Food, Friend, Fully, Grave, Groceries         Cues
	Hardware, Help, History, Home, How, Joke, Joyful, Kin                Cues
	Lack, Lately, Machine, Male, Medicine, Midday, Negation, Newcomer    Cues
	Nightlife, Occasion, Occupied, Open, Opener, Outdoors, Owner, Parent Cues
	Park, Pastime, Peril, Polar, Present, Progress, Pub, Rude            Cues
	Scandal, Secret, Shop, Shut, Sibling, Sleep, Spouse, Startling       Cues
	Talking, Third, Today, Toil, Town, Trivial, Troubled, Uncanny        Cues
	Unwell, Vague, We, Where, Who, Windfall, Witness, Work               Cues
	You                                                                  Cues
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
