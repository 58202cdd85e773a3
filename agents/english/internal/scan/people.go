package scan

import (
	"slices"
	"strings"

	"ville/agents/english/internal/grammar"
	"ville/agents/social"
)

const longestName = 4

func (s *Scanner) indexPerson(name social.Name) {
	key := keyOf(string(name))
	if key == "" || !name.Proper() {
		return
	}
	s.people[key] = append(s.people[key], name)
	if parts := strings.Fields(key); len(parts) > 1 {
		for _, part := range []string{parts[0], parts[len(parts)-1]} {
			s.people[part] = append(s.people[part], name)
		}
	}
}

func (s *Scanner) findPeople(ts Tokens, in Setting) Tokens {
	kept := 0 // the tokens before this are part of a place's name
	return ts.rewrite(func(_ Tokens, i int) (Tokens, int) {
		if i < kept {
			return nil, 0
		}
		t, end := s.personAt(ts, i, in)
		if _, placeEnd := s.longestPlace(ts, i); placeEnd > i+1 && placeEnd > end {
			kept = placeEnd
			return nil, 0
		}
		return Tokens{t}, end
	})
}

func (s *Scanner) personAt(ts Tokens, i int, in Setting) (Token, int) {
	if t, ok := relativeAt(ts, i, in); ok {
		return t, i + 2
	}
	titled := ts.In(i, grammar.Title) && s.names[ts.Word(i+1)]
	if titled {
		i++
	}
	if !s.names[ts[i].Word] {
		return Token{}, 0
	}
	for end := min(len(ts), i+longestName); end > i; end-- {
		if names := s.people[ts.key(i, end)]; names != nil && (end > i+1 || titled || s.standsAlone(ts, i, names)) {
			name := likeliest(names, ts[i].Word, in)
			return Token{Text: string(name), Tag: Person, Person: name, Typed: ts[i:end].String(), Tight: ts[i].Tight}, end
		}
	}
	return Token{}, 0
}

// standsAlone reports whether one word is enough to name a resident. It is not
// if it is an ordinary word, a shared surname, or half of someone else's name.
func (s *Scanner) standsAlone(ts Tokens, i int, names []social.Name) bool {
	strange := func(j int) bool {
		return grammar.Capitalised(ts.At(j).Text) && !grammar.Known(ts.Word(j)) && !s.names[ts.Word(j)]
	}
	word := ts[i].Word
	first := slices.ContainsFunc(names, func(n social.Name) bool { return strings.EqualFold(n.First(), word) })
	switch {
	case strange(i + 1), ts.Is(i-1, "the", "a"), !first && (len(names) > 1 || strange(i-1) || s.places[word] != nil):
		return false
	case grammar.Known(word):
		next := ts.Word(i + 1)
		return first && (grammar.Capitalised(ts[i].Text) && !ts.Edge(i-1) && !digit(next) && !digit(ts.Word(i-1)) ||
			ts.Is(i+1, "is", "has", "was", "said", "told") && !ts.In(i-1, grammar.Determiner) || grammar.IsSingular(next) && ts.Edge(i-1))
	}
	return true
}

// likeliest picks among namesakes: the one being talked of, or else the best known.
func likeliest(names []social.Name, word string, in Setting) social.Name {
	rank := func(name social.Name) int {
		score := 0
		for _, side := range []Side{in.Speaker, in.Listener} {
			if r := side.Knows.Get(name); r != nil {
				score += 1 + r.Close
			}
		}
		if name == in.Topic {
			score += 1000
		}
		if strings.EqualFold(name.First(), word) {
			score += 10000
		}
		return score
	}
	return slices.MaxFunc(names, func(a, b social.Name) int { return rank(a) - rank(b) })
}

// relativeAt reads "your wife", if exactly one person is that.
func relativeAt(ts Tokens, i int, in Setting) (Token, bool) {
	side := in.Listener
	if ts.Is(i, "my") {
		side = in.Speaker
	} else if !ts.Is(i, "your") {
		return Token{}, false
	}
	relation := ts.Word(i + 1)
	for _, alike := range [...][]string{{"mother", "mum", "mom"}, {"father", "dad"}, {"housemate", "roommate", "flatmate"}} {
		if slices.Contains(alike, relation) && !slices.ContainsFunc(side.Knows, func(r *social.Relationship) bool { return r.Relation == relation }) {
			relation = alike[0]
		}
	}
	var found []social.Name
	for _, r := range side.Knows {
		if r.Relation != "" && r.Relation == relation {
			found = append(found, r.Name)
		}
	}
	if len(found) != 1 || grammar.Capitalised(ts.At(i+2).Text) && !ts.Is(i+2, "i") {
		return Token{}, false
	}
	return Token{Tag: Person, Person: found[0], Parts: spelt([]string{ts[i].Word, ts[i+1].Word})}, true
}

// resolvePronouns tags "he" and "she" as the last third party named, keeping
// their Word. A possessive becomes the person and "'s".
func resolvePronouns(ts Tokens, in Setting) Tokens {
	topic, former := in.Topic, social.Name("")
	return ts.rewrite(func(_ Tokens, i int) (Tokens, int) {
		t := ts[i]
		switch {
		case t.Tag == Person && t.Person != in.Listener.Name && t.Person != in.Speaker.Name:
			if t.Person != topic {
				topic, former = t.Person, topic
			}
		case grammar.Is(t.Word, grammar.Kin) && ts.Is(i-1, "my", "your", "a", "the") && ts.At(i+1).Tag != Person && !ts.Is(i-2, "is"):
			topic = ""
		case topic != "" && ts.Is(i, "he", "she", "him", "her", "his"):
			t.Tag, t.Person = Person, topic
			if t.Word == "his" || t.Word == "her" && possessed(ts, i+1) {
				return Tokens{t, {Word: "'s", Tight: true}}, i + 1
			}
			if ts.Is(i, "him", "her") && ts.At(i-2).Person == topic && ts.At(i-1).Tag != "" { // in "Ann likes her", she is not Ann
				if t.Person = former; former == "" {
					return nil, 0
				}
			}
			return Tokens{t}, i + 1
		}
		return nil, 0
	})
}

// possessed reports whether token i makes the "her" before it a possessive.
func possessed(ts Tokens, i int) bool {
	if ts.In(i, grammar.Determiner, grammar.Preposition, grammar.Opener, grammar.Pronoun, grammar.Adverb, grammar.Softener, grammar.Auxiliary) {
		return false
	}
	return ts.Word(i) != "" && !ts.Edge(i) && !ts.Is(i-2, "tell", "let", "ask") &&
		!ts.Is(i, "well", "there", "here", "too", "again", "lately", "out", "up")
}
