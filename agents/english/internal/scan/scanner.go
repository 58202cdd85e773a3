package scan

import (
	"maps"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english/internal/grammar"
	"ville/agents/social"
	"ville/maps/town"
)

// Scanner knows the names in one town. It never changes once made.
type Scanner struct {
	people     map[string][]social.Name // by full name, first name and surname
	places     map[string][]*town.Place // by name, alias and shortening
	homes      map[social.Name][]*town.Place
	workplaces map[social.Name]town.Address // by owner
	town       *town.Town
	// names and sites are the single words of the keys of people and places.
	names, sites             map[string]bool
	nameSpeller, siteSpeller grammar.Speller
}

// Side is one party to a conversation.
type Side struct {
	Name       social.Name
	Home, Work town.Address
	Knows      social.Relationships
}

// Setting is what the words of a line can point at.
type Setting struct {
	Speaker, Listener Side
	Now               clock.Time
	Here              town.Address
	Topic             social.Name // whom "he" or "she" means until the line names someone
	Events            []string    // further nouns for gatherings
	ExpectsTime       bool        // a bare number is likely to be an hour
}

// New indexes a town's places and people. The town may be nil.
func New(t *town.Town, people []social.Name) *Scanner {
	s := &Scanner{
		people: map[string][]social.Name{}, places: map[string][]*town.Place{},
		homes: map[social.Name][]*town.Place{}, workplaces: map[social.Name]town.Address{}, town: t,
	}
	for _, name := range people {
		s.indexPerson(name)
	}
	if t != nil {
		for _, place := range t.Places() {
			s.indexPlace(place)
		}
	}
	s.names, s.nameSpeller = vocabulary(slices.Collect(maps.Keys(s.people)))
	s.sites, s.siteSpeller = vocabulary(slices.Collect(maps.Keys(s.places)))
	return s
}

func vocabulary(keys []string) (map[string]bool, grammar.Speller) {
	set := map[string]bool{}
	for _, key := range keys {
		for word := range strings.FieldsSeq(key) {
			set[word] = true
		}
	}
	return set, grammar.NewSpeller(slices.Sorted(maps.Keys(set)))
}

func keyOf(name string) string {
	ts := split(name)
	if ts.Is(0, "the") {
		ts = ts[1:]
	}
	if len(ts) == 0 {
		return ""
	}
	return ts.key(0, len(ts))
}

// Scan reads a line.
func (s *Scanner) Scan(text string, in Setting) Tokens {
	ts := disambiguate(respell(s.mend(split(text))))
	ts = s.findPlaces(s.findPeople(ts, in), in)
	ts = findTimes(ts, in)
	classify(ts, in.Events)
	return resolvePronouns(ts, in)
}

// mend corrects the slips in words that are neither English nor names.
func (s *Scanner) mend(ts Tokens) Tokens {
	return ts.rewrite(func(done Tokens, i int) (Tokens, int) {
		t := ts[i]
		if t.Tag != "" || len(t.Word) < 3 || digit(t.Word) || s.names[t.Word] || s.sites[t.Word] || grammar.Known(t.Word) {
			return nil, 0
		}
		if stem, ok := strings.CutSuffix(t.Word, "s"); ok && s.names[stem] && !done.Is(len(done)-1, "the") {
			return Tokens{{Word: stem, Text: stem}, {Word: "'s", Text: "'s", Tight: true}}, i + 1
		}
		if t.Word = s.meant(t, done); t.Word == "" {
			return nil, 0
		}
		if meant, ok := spelling().meant[t.Word]; ok {
			return spelt(meant), i + 1
		}
		// The slip may be a real word that the lexicon lacks, so a claim keeps
		// what was typed unless its grammar depends on it.
		if grammar.Is(t.Word, grammar.Pronoun, grammar.Determiner, grammar.Auxiliary) ||
			grammar.IsGerund(t.Word) && !strings.HasSuffix(t.Text, "ing") {
			t.Text = t.Word
		}
		return Tokens{t}, i + 1
	})
}

func (s *Scanner) meant(t Token, before Tokens) string {
	last := len(before) - 1
	if strings.HasSuffix(t.Word, "in") && grammar.IsGerund(t.Word+"g") {
		return t.Word + "g"
	}
	placed := before.Is(last, "the") && (before.Edge(last-1) || before.Is(last-1, "at", "to", "in")) ||
		s.sites[before.Word(last)] && !grammar.Known(before.Word(last))
	if word := s.siteSpeller.Mend(t.Word, placed); word != "" && (placed || len(word) > 3 && !s.names[word]) {
		return word
	}
	if word := spelling().speller.Mend(t.Word, false); word != "" && (!grammar.Capitalised(t.Text) || before.Edge(last) || len(word) > 5) {
		return word
	}
	return s.nameSpeller.Mend(t.Word, s.names[before.Word(last)] || len(t.Word) > 4)
}
