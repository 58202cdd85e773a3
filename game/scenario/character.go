package scenario

import (
	"cmp"
	"regexp"
	"strings"

	"ville/agents/mind"
)

// leaning is what a family of adjectives says of someone.
type leaning struct {
	words string
	voice mind.Voice
	shift mind.Temperament
}

func leanings() []leaning {
	return []leaning{
		{"friendly warm cheerful outgoing sociable welcoming hospitable", mind.Warm, mind.Temperament{Sociable: 3, Agreeable: 2}},
		{"kind gentle generous patient caring helpful", mind.Warm, mind.Temperament{Agreeable: 3, Trusting: 1}},
		{"shy quiet reserved timid solitary private introverted", mind.Quiet, mind.Temperament{Sociable: -3, Gossipy: -2}},
		{"grumpy gruff rude blunt stubborn irritable grouchy", mind.Gruff, mind.Temperament{Sociable: -1, Agreeable: -3}},
		{"funny playful witty mischievous lively energetic", mind.Playful, mind.Temperament{Sociable: 2}},
		{"formal polite serious proper dignified scholarly", mind.Formal, mind.Temperament{Diligent: 1}},
		{"chatty talkative nosy gossipy curious", "", mind.Temperament{Sociable: 2, Gossipy: 3}},
		{"diligent hardworking hard-working careful punctual ambitious tidy", "", mind.Temperament{Diligent: 3}},
		{"lazy dreamy carefree forgetful easygoing", "", mind.Temperament{Diligent: -3}},
		{"suspicious sceptical skeptical cynical wary", "", mind.Temperament{Trusting: -3}},
		{"trusting naive gullible", "", mind.Temperament{Trusting: 4}},
		{"discreet loyal honest", "", mind.Temperament{Gossipy: -2}},
	}
}

func leaningOf(word string) (leaning, bool) {
	for _, l := range leanings() {
		if _, _, ok := around(l.words, word); ok && word != "hard" && word != "working" {
			return l, true
		}
	}
	return leaning{}, false
}

var denial = regexp.MustCompile(`(?:\bnot|\bnever|n't) (?:\w+ ){0,2}$`)

func (p paragraph) traits() []string {
	var traits []string
	for _, l := range leanings() {
		for word := range strings.FieldsSeq(l.words) {
			if before, after, ok := around(p.folded, word); ok && !denial.MatchString(before) && !strings.HasPrefix(after, " of ") {
				traits = append(traits, word)
			}
		}
	}
	return traits
}

func evenTemper() mind.Temperament {
	return mind.Temperament{Sociable: 5, Agreeable: 6, Diligent: 6, Gossipy: 5, Trusting: 6}
}

// character is the voice and temperament that traits add up to.
func character(traits []string) (mind.Voice, mind.Temperament) {
	var voice mind.Voice
	t := evenTemper()
	add := func(to *int, shift int) { *to = max(0, min(10, *to+shift)) }
	for _, trait := range traits {
		l, _ := leaningOf(trait)
		voice = cmp.Or(voice, l.voice)
		add(&t.Sociable, l.shift.Sociable)
		add(&t.Agreeable, l.shift.Agreeable)
		add(&t.Diligent, l.shift.Diligent)
		add(&t.Gossipy, l.shift.Gossipy)
		add(&t.Trusting, l.shift.Trusting)
	}
	return cmp.Or(voice, mind.Plain), t
}
