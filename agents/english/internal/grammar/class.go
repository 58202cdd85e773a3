package grammar

import "slices"

// Class is a word class: a heading of classes.txt.
type Class string

// The classes that the code names. Patterns name more.
const (
	Adverb      Class = "adverb"
	AfterHour   Class = "after-hour"
	AnyEvent    Class = "any-event"
	Attitude    Class = "attitude"
	Auxiliary   Class = "auxiliary"
	Bad         Class = "bad"
	Building    Class = "building"
	Common      Class = "common"
	Crime       Class = "crime"
	Determiner  Class = "determiner"
	Doubling    Class = "doubling"
	Dwelling    Class = "dwelling"
	Enclosing   Class = "enclosing"
	Event       Class = "event"
	Festivity   Class = "festivity"
	Foreign     Class = "foreign"
	Good        Class = "good"
	Habit       Class = "habit"
	Hedge       Class = "hedge"
	Holiday     Class = "holiday"
	Incomplete  Class = "incomplete"
	Irregular   Class = "irregular"
	Keyword     Class = "keyword"
	Kin         Class = "kin"
	Kindness    Class = "kindness"
	Month       Class = "month"
	Nounish     Class = "nounish"
	Number      Class = "number"
	OfEvening   Class = "of-evening"
	OfMorning   Class = "of-morning"
	Opener      Class = "opener"
	Ordinal     Class = "ordinal"
	Past        Class = "past"
	PlainRoom   Class = "plain-room"
	Preposition Class = "preposition"
	Pronoun     Class = "pronoun"
	SameInPast  Class = "same-in-past"
	Slur        Class = "slur"
	Softener    Class = "softener"
	State       Class = "state"
	Summons     Class = "summons"
	Tens        Class = "tens"
	TimeLead    Class = "time-lead"
	Title       Class = "title"
	Treat       Class = "treat"
	Uncountable Class = "uncountable"
	Unit        Class = "unit"
	Verb        Class = "verb"
	Weekday     Class = "weekday"
	Wh          Class = "wh"
)

// Words lists the class in the file's order. The caller must not change it.
func (c Class) Words() []string { return loaded().lists[c] }

// Is reports whether the lower-case word is in any of the classes.
func Is(word string, classes ...Class) bool {
	members := loaded().members
	return slices.ContainsFunc(classes, func(c Class) bool { return members[c][word] })
}
