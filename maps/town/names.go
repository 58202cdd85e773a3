package town

import (
	"slices"
	"strings"
	"unicode"

	"ville/maps/userfile"
)

// phrase is a name, or one level of a typed address, ready to compare.
type phrase struct {
	key   string   // folded, without a leading "the"
	words []string // without possessives and small words
}

func newPhrase(text string) phrase {
	key := strings.TrimPrefix(strings.Trim(userfile.Fold(text), `"'.!? `), "the ")
	words := strings.FieldsFunc(strings.ReplaceAll(key+" ", "'s ", " "), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r)
	})
	return phrase{key, slices.DeleteFunc(words, func(w string) bool {
		return w == "the" || w == "in" || w == "at" || w == "of"
	})}
}

// How well a phrase fits a name: lower is better. Fits of the levels add up.
const (
	fitExact  = iota
	fitWords  // each word is a word of the name
	fitStarts // each word starts a word of the name
	fitSpread // the words are spread over the name and its parents' names
	fitNone
)

// shortestStart is the fewest bytes that may stand for a longer word.
const shortestStart = 3

func (p phrase) fit(name phrase) int {
	if p.key == name.key {
		return fitExact
	}
	if len(p.words) == 0 {
		return fitNone
	}
	worst := fitWords
	for _, word := range p.words {
		worst = max(worst, name.holds(word))
	}
	return worst
}

func (p phrase) holds(word string) int {
	best := fitNone
	for _, own := range p.words {
		if own == word {
			return fitWords
		}
		if len(word) >= shortestStart && strings.HasPrefix(own, word) {
			best = fitStarts
		}
	}
	return best
}

type fit struct {
	place *Place
	score int
}

// nameIndex finds places by name without looking at them all.
type nameIndex struct {
	names   [][]phrase          // by place ID: its name and aliases
	byKey   map[string][]*Place // by whole name
	byStart map[string][]*Place // by the start of each word, in order of ID
}

func startOf(word string) string { return word[:min(len(word), shortestStart)] }

func indexNames(places []*Place) nameIndex {
	x := nameIndex{make([][]phrase, len(places)), map[string][]*Place{}, map[string][]*Place{}}
	add := func(index map[string][]*Place, key string, p *Place) {
		if list := index[key]; len(list) == 0 || list[len(list)-1] != p {
			index[key] = append(list, p)
		}
	}
	phrases := map[string]phrase{} // most names are used many times
	for _, p := range places {
		for _, text := range append([]string{p.Name}, p.Aliases...) {
			name, ok := phrases[text]
			if !ok {
				name = newPhrase(text)
				phrases[text] = name
			}
			x.names[p.ID] = append(x.names[p.ID], name)
			add(x.byKey, name.key, p)
			for _, word := range name.words {
				add(x.byStart, startOf(word), p)
			}
		}
	}
	return x
}

func (x *nameIndex) score(p *Place, part phrase) int {
	best := fitNone
	for _, name := range x.names[p.ID] {
		best = min(best, part.fit(name))
	}
	return best
}

// search lists the places anywhere in town that part could mean.
func (x *nameIndex) search(part phrase) []fit {
	var fits []fit
	for _, p := range x.byKey[part.key] {
		fits = append(fits, fit{p, fitExact})
	}
	if len(part.words) == 0 {
		return fits
	}
	rarest := x.byStart[startOf(slices.MinFunc(part.words, func(a, b string) int {
		return len(x.byStart[startOf(a)]) - len(x.byStart[startOf(b)])
	}))]
	for _, p := range rarest {
		if score := x.score(p, part); score != fitExact && score != fitNone {
			fits = append(fits, fit{p, score})
		}
	}
	if len(fits) > 0 || len(part.words) == 1 {
		return fits
	}
	for _, p := range descendants(slices.Clone(rarest), rarest) {
		if score := x.spread(p, part); score >= 0 {
			fits = append(fits, fit{p, fitSpread + score})
		}
	}
	return fits
}

// spread is -1 unless each word is in the name of p or of a place around it.
// Then it is 0 if p's whole name is among the words, and otherwise 1.
func (x *nameIndex) spread(p *Place, part phrase) int {
	for _, word := range part.words {
		holder := p
		for holder != nil && !slices.ContainsFunc(x.names[holder.ID], func(n phrase) bool { return n.holds(word) != fitNone }) {
			holder = holder.Parent
		}
		if holder == nil {
			return -1
		}
	}
	if x.names[p.ID][0].fit(part) <= fitWords {
		return 0
	}
	return 1
}

// searchUnder appends the places inside outer that part could mean.
func (x *nameIndex) searchUnder(fits []fit, outer fit, part phrase) []fit {
	for _, child := range outer.place.Children {
		if score := x.score(child, part); score != fitNone {
			fits = append(fits, fit{child, outer.score + score})
		}
		fits = x.searchUnder(fits, fit{child, outer.score}, part)
	}
	return fits
}

func descendants(list, of []*Place) []*Place {
	for _, p := range of {
		list = descendants(append(list, p.Children...), p.Children)
	}
	return list
}
