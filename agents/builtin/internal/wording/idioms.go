package wording

import (
	"regexp"
	"strings"
	"unicode"
)

// idioms is the keys of idioms.toml.
type idioms struct {
	Abroad, Admires, Affirm, AfterWork, Anecdote, AnyGood, Approve, Arrangement  Idiom
	Arrived, Believe, Bored, Bring, Bringing, Character, Cited, Counsel          Idiom
	Craving, Disagree, Dish, Dislikes, DoYou, Dream, Firsthand, Friends          Idiom
	Going, GoodNews, Guests, Hate, History, Hostile, Hour, Hungry                Idiom
	Introductions, JobLike, KeepSecret, Kin, Knocking, Laugh, LikeHere, Likewise Idiom
	Loan, MayCome, Meal, Menu, Minute, More, NoIdea, Occupation                  Idiom
	Open, Order, Platform, Price, Report, Rivals, Seeking, Seem                  Idiom
	Settled, ShouldGo, Sights, Slept, Stock, Support, Sure, Sympathise           Idiom
	Tenure, Thoughts, Trade, Victim, Volunteer, Wares, Wear, Weather             Idiom
	WellWish, WhatAbout, WhenFree, WhoIsThat, WhoWith, Worries, YouPick          Idiom
}

// Idiom is a turn of phrase to listen for, where single words would not do.
type Idiom struct{ pattern *regexp.Regexp }

// newIdiom joins regular expressions, each of which must match whole words.
func newIdiom(lines []string) (Idiom, error) {
	pattern, err := regexp.Compile(`\b(?:` + strings.Join(lines, "|") + `)\b`)
	return Idiom{pattern}, err
}

// In reports whether text has the idiom, whatever its case and punctuation.
func (i Idiom) In(text string) bool { return i.pattern.MatchString(bare(text)) }

// Part is what the idiom's first group to match holds, or "".
func (i Idiom) Part(text string) string {
	for n, group := range i.pattern.FindStringSubmatch(bare(text)) {
		if n > 0 && group != "" {
			return group
		}
	}
	return ""
}

// bare is text as lower-case words with no apostrophes, and "u" spelt out.
func bare(text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(text), "'", ""), "’", "")
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for n, word := range words {
		switch word {
		case "u", "ya":
			words[n] = "you"
		case "ur":
			words[n] = "your"
		case "r":
			words[n] = "are"
		}
	}
	return strings.Join(words, " ")
}
