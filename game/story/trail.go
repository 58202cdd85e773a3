package story

import (
	"cmp"
	"maps"
	"slices"

	"ville/agents/social"
	"ville/agents/words"
	"ville/game/sim"
)

// Branch is a knower, placed in the tree of who told whom.
type Branch struct {
	Knower
	Depth int `json:"depth"` // 0 at an origin
	// Unsure marks one of whom the player knows only that they have heard it,
	// and not whether they believe it.
	Unsure bool `json:"unsure,omitempty"`
}

// Tree is the trail of whatever holds all the words, depth first: each knower
// is followed by those whom they told. Under the limit it has only what the
// player has heard said.
func Tree(w *sim.World, text string) []Branch {
	knowers := Trace(w, text)
	if w.Story.Limited {
		knowers = overheardTrail(w, text)
	}
	listed := map[social.Name]bool{}
	told := map[social.Name][]Knower{}
	for _, k := range knowers {
		listed[k.Name], told[k.From] = true, append(told[k.From], k)
	}
	var tree []Branch
	placed := map[social.Name]bool{}
	var grow func(k Knower, depth int)
	grow = func(k Knower, depth int) {
		if placed[k.Name] {
			return
		}
		placed[k.Name] = true
		tree = append(tree, Branch{Knower: k, Depth: depth, Unsure: w.Story.Limited && !k.Believes && k.Name != w.Controlled})
		for _, next := range told[k.Name] {
			grow(next, depth+1)
		}
	}
	for _, k := range knowers {
		if !listed[k.From] {
			grow(k, 0)
		}
	}
	for _, k := range knowers { // words that match two pieces of news can close a loop
		grow(k, 0)
	}
	return tree
}

// overheardTrail is the part of a trail that the player could have noted down:
// who said it in their hearing, who else was there, and any source that was named.
func overheardTrail(w *sim.World, text string) []Knower {
	truth := map[social.Name]Knower{}
	for _, k := range traceAll(w, text) {
		truth[k.Name] = k
	}
	known := map[social.Name]Knower{}
	note := func(name social.Name, e sim.Event, sourced, believes bool) {
		k, heard := truth[name]
		if old, noted := known[name]; !heard {
			return
		} else if noted {
			sourced, believes, e.Time = sourced || old.How != "", believes || old.Believes, old.Time
		}
		if k.Believes = believes; !sourced {
			k.From, k.How, k.Place, k.Time = "", "", "", e.Time
		}
		known[name] = k
	}
	want := words.Of(text)
	for _, e := range visibleLog(w, 0) {
		if e.Kind == sim.Accused && e.Reason == "right" {
			if k, ok := truth[e.To]; ok && mentions(k.Claim, words.Of(e.Text)) {
				note(e.To, e, true, true)
			}
		}
		if e.Kind != sim.Said || !bearsOn(w, e, want) {
			continue
		}
		source := truth[e.Who].From
		named := source != "" && words.Of(e.Text).Shared(words.Of(source.First())) > 0
		note(e.Who, e, named, !e.Line().Has(social.Deny))
		if named {
			note(source, e, false, false)
		}
		for _, name := range e.Heard {
			if k := truth[name]; k.From == e.Who && k.Time == e.Time {
				note(name, e, true, false)
			}
		}
	}
	if k, ok := truth[w.Controlled]; ok {
		known[k.Name] = k
	}
	return slices.SortedFunc(maps.Values(known), func(a, b Knower) int { return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Name, b.Name)) })
}

// bearsOn reports whether a line tells the news, or rests on a memory of hearing it.
func bearsOn(w *sim.World, e sim.Event, want words.Set) bool {
	matches := func(c *social.Claim) bool { return c != nil && mentions(c.Text, want) }
	for _, act := range e.Acts {
		if matches(act.Claim) || act.Proposal != nil && matches(act.Proposal.Claim) {
			return true
		}
	}
	speaker := w.Person(e.Who)
	for _, m := range recall(speaker, e.Evidence) {
		if b := speaker.Beliefs.Get(m.Claim); b != nil && !b.Claim.Secret && matches(&b.Claim) {
			return true
		}
	}
	return false
}
