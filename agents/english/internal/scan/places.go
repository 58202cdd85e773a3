package scan

import (
	"slices"
	"strings"

	"ville/agents/english/internal/grammar"
	"ville/agents/social"
	"ville/maps/town"
)

const longestPlaceName = 9

func (s *Scanner) indexPlace(p *town.Place) {
	if p.Level == town.Object {
		return
	}
	if p.Kind == town.Home || p.Level == town.Arena && p.Kind != town.Bathroom {
		for _, owner := range p.Owners {
			s.homes[social.Name(owner)] = append(s.homes[social.Name(owner)], p)
		}
	}
	if p.Level == town.Sector && p.Kind != town.Home {
		for _, owner := range p.Owners {
			s.workplaces[social.Name(owner)] = p.Address
		}
	}
	keys := []string{keyOf(p.Name)}
	for _, alias := range p.Aliases {
		keys = append(keys, keyOf(alias))
	}
	if p.Level == town.Sector {
		keys = append(keys, s.shortenings(keys[0], p.Kind)...)
	}
	for _, key := range keys {
		if kind, ok := strings.CutSuffix(key, " store"); ok {
			keys = append(keys, kind+" shop")
		} else if grammar.Is(key, grammar.Building) && p.Level == town.Sector {
			keys = append(keys, key+"s")
		}
	}
	for _, key := range keys {
		if key != "" && !slices.Contains(s.places[key], p) {
			s.places[key] = append(s.places[key], p)
		}
	}
}

// shortenings are what people call a building without being told to.
func (s *Scanner) shortenings(key string, kind town.Kind) []string {
	words := strings.Fields(key)
	if surname, rest, ok := strings.Cut(key, " family 's "); ok {
		return []string{
			surname + " " + rest, surname + " family " + rest, surname + " place",
			surname + "s " + rest, surname + " 's " + rest, surname + " home",
		}
	}
	if kind == town.Home || len(words) == 0 {
		return nil
	}
	keys := append([]string{string(kind)}, grammar.Class("called-"+string(kind)).Words()...)
	if last := words[len(words)-1]; grammar.Is(last, grammar.Building) {
		keys = append(keys, last, words[0]+" "+last, words[0]+" 's "+last, strings.TrimSuffix(words[0], "s")+" 's "+last)
	}
	for n := 1; n < len(words); n++ {
		distinctive := n == 1 && !grammar.Known(words[0]) && s.people[words[0]] == nil
		if distinctive || n > 1 && !slices.Contains([]string{"and", "of", "for", "'s"}, words[n-1]) {
			keys = append(keys, strings.Join(words[:n], " "))
		}
	}
	return keys
}

func (s *Scanner) longestPlace(ts Tokens, i int) ([]*town.Place, int) {
	end := i
	for end < i+longestPlaceName && s.sites[ts.Word(end)] {
		end++
	}
	for ; end > i; end-- {
		if places := s.places[ts.key(i, end)]; places != nil {
			return places, end
		}
	}
	return nil, 0
}

func (s *Scanner) findPlaces(ts Tokens, in Setting) Tokens {
	return ts.rewrite(func(done Tokens, i int) (Tokens, int) {
		t, end := s.namedPlace(ts, i, in)
		if ts[i].Tag == Person && ts.Is(i+1, "'s") { // "Ann's shop"
			if t, end = s.namedPlace(ts, i+2, Setting{Listener: Side{Work: s.workplaces[ts[i].Person]}}); t.Place != t.Place.Sector() {
				end = 0
			}
		}
		if end == 0 {
			t, end = s.ownedPlace(ts, i, in)
		}
		if end == 0 {
			return nil, 0
		}
		if t.Tag, t.Tight = Place, ts[i].Tight; t.Text == "" {
			t.Parts = slices.Clone(ts[i:end])
			classify(t.Parts[:1], nil)
		}
		// "The college library" is one place.
		if outer := done.At(len(done) - 1); outer.Tag == Place && outer.Word == "" && t.Word == "" && t.Place.Within(outer.Place) {
			*outer = Token{Tag: Place, Place: t.Place, Parts: Tokens{*outer, t}}
			return nil, end
		}
		return Tokens{t}, end
	})
}

func (s *Scanner) namedPlace(ts Tokens, i int, in Setting) (Token, int) {
	start := i
	if ts.Is(i, "the", "your", "my", "this", "that", "our") {
		start++
	}
	places, end := s.longestPlace(ts, start)
	if places == nil || start == i && (ts.Is(i-1, "a", "an", "high", "law", "art", "i", "any") || ts.At(end).Word == "owner") {
		return Token{}, 0
	}
	place := nearest(places, in, ts.Is(i, "your"))
	if place == nil || ts.Is(i, "your", "my") && place.Level == town.Arena && place.Parent.Kind == town.Home {
		return Token{}, 0
	}
	t := Token{Place: place.Address}
	if !ts.Is(i, "your", "my", "our") && grammar.Capitalised(place.Name) && ts.key(start, end) == keyOf(place.Name) {
		t.Text = place.Name
	}
	return t, end
}

// nearest picks among places of one name. A room in someone's home counts only
// from inside that home, unless no other has its name.
func nearest(places []*town.Place, in Setting, listeners bool) *town.Place {
	rank := func(p *town.Place) int {
		score := 2
		if p.Level == town.Arena {
			score = 1
			if p.Parent.Kind == town.Home && len(places) > 1 {
				score = -4
			}
		}
		switch sector := p.Address.Sector(); {
		case listeners && sector == in.Listener.Work.Sector():
			score += 8
		case sector == in.Here.Sector():
			score += 6
		case sector == in.Listener.Work.Sector():
			score += 2
		}
		return score
	}
	best := slices.MaxFunc(places, func(a, b *town.Place) int { return rank(a) - rank(b) })
	if rank(best) < 0 {
		return nil
	}
	return best
}

// ownedPlace reads "here", "home", "your place" and "Ann's room".
func (s *Scanner) ownedPlace(ts Tokens, i int, in Setting) (Token, int) {
	word := ts[i].Word
	switch led := ts.Is(i-1, "at", "to") || ts.Edge(i-1) && ts.Edge(i+1); {
	case word == "here":
		return Token{Word: word, Place: in.Here.Arena()}, i + 1
	case word == "this" && ts.Is(i+1, "place", "spot"):
		return Token{Word: "here", Place: in.Here.Arena()}, i + 2
	case word == "home" && ts.Is(i-1, "go", "head", "back", "get", "run"), word == "yours" && led:
		return Token{Word: word, Place: in.Listener.Home.Sector()}, i + 1
	case word == "mine" && led:
		return Token{Word: word, Place: in.Speaker.Home.Sector()}, i + 1
	case word == "work" && ts.Is(i-1, "to") && ts.Is(i-2, "go", "back"):
		return Token{Word: word, Place: in.Listener.Work}, i + 1
	}
	owner, noun := in.Listener, i+1
	switch {
	case word == "my" || word == "our":
		owner = in.Speaker
	case ts[i].Tag == Person && ts.Is(i+1, "'s"):
		owner, noun = Side{Name: ts[i].Person}, i+2
	case word != "your":
		return Token{}, 0
	}
	switch thing := ts.Word(noun); {
	case grammar.Is(thing, grammar.Dwelling), thing == "room", thing == "bedroom":
		return Token{Place: s.homeOf(owner, !grammar.Is(thing, grammar.Dwelling))}, noun + 1
	case noun == i+2 && ts.Is(i-1, "at") && (ts.Edge(noun) || ts.In(noun, grammar.Preposition, grammar.Keyword)) && !ts.In(noun, grammar.Event):
		return Token{Place: s.homeOf(owner, false)}, noun
	}
	return Token{}, 0
}

func (s *Scanner) homeOf(owner Side, room bool) town.Address {
	home := owner.Home.Sector()
	for _, p := range s.homes[owner.Name] {
		if p.Address.Sector() != home && home != "" || p.Level == town.Arena && p.Parent.Kind != town.Home {
			continue
		}
		if home = p.Address.Sector(); room && p.Level == town.Arena {
			return p.Address
		}
	}
	return home
}

// Hours are when the place at that address is open.
func (s *Scanner) Hours(a town.Address) town.Hours {
	if s.town == nil || s.town.Place(a) == nil {
		return town.Hours{}
	}
	return s.town.Place(a).Hours
}
