package story

import (
	"cmp"
	"slices"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/agents/words"
	"ville/game/sim"
	"ville/maps/town"
)

// Knower is one step of a rumour's trail.
type Knower struct {
	Name     social.Name  `json:"name"`
	From     social.Name  `json:"from"` // empty at the origin
	Time     clock.Time   `json:"time"`
	How      social.How   `json:"how"`
	Place    town.Address `json:"place"`
	Believes bool         `json:"believes"`
	Claim    string       `json:"claim"`
}

// Trace lists who has heard of whatever holds all the words, in the order that
// they first heard. The visitor is listed only as someone else's source, so a
// count of the list is a count of residents.
func Trace(w *sim.World, text string) []Knower {
	knowers, visitor := traceAll(w, text), w.Visitor().Name()
	if !slices.ContainsFunc(knowers, func(k Knower) bool { return k.From == visitor }) {
		knowers = slices.DeleteFunc(knowers, func(k Knower) bool { return k.Name == visitor })
	}
	return knowers
}

func traceAll(w *sim.World, text string) []Knower {
	want := words.Of(text)
	if len(want) == 0 {
		return nil
	}
	matches := map[string]bool{}
	var knowers []Knower
	for _, p := range w.People {
		i := slices.IndexFunc(p.Beliefs, func(b *social.Belief) bool {
			match, known := matches[b.Claim.Text]
			if !known {
				match = mentions(b.Claim.Text, want)
				matches[b.Claim.Text] = match
			}
			return match
		})
		if i >= 0 {
			b := p.Beliefs[i]
			s := b.Source()
			knowers = append(knowers, Knower{Name: p.Name(), From: s.From, Time: s.At, How: s.How, Place: s.Place, Believes: b.Held(), Claim: b.Claim.Text})
		}
	}
	slices.SortStableFunc(knowers, func(a, b Knower) int {
		return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(min(1, len(a.From)), min(1, len(b.From))))
	})
	return knowers
}

// mentions reports whether text has all the words.
func mentions(text string, all words.Set) bool { return words.Of(text).Shared(all) == len(all) }
