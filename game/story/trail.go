package story

import (
	"cmp"
	"maps"
	"slices"

	"ville/agents/clock"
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
	for _, e := range Shown(w, 0) {
		if e.Kind == sim.Accused && e.Reason == "right" {
			if k, ok := truth[e.To]; ok && words.Of(k.Claim).Shared(words.Of(e.Text)) == len(words.Of(e.Text)) {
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
	matches := func(c *social.Claim) bool { return c != nil && words.Of(c.Text).Shared(want) == len(want) }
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

// Rumour is a piece of news that has a trail.
type Rumour struct {
	Text      string     `json:"text"` // give it to Tree
	Heard     int        `json:"heard"`
	Believers int        `json:"believers"`
	Began     clock.Time `json:"began"`
}

// Rumours lists the news that has been passed on, the weightiest first. Under
// the limit it lists what the player has heard, and counts nobody.
func Rumours(w *sim.World) []Rumour {
	type tally struct {
		Rumour
		weight int
		passed bool
	}
	var all []*tally
	byText := map[string]*tally{}
	for _, p := range w.People {
		if Hidden(w, p) {
			continue
		}
		for _, b := range p.Beliefs {
			t := byText[b.Claim.Text]
			if t == nil {
				t = &tally{Rumour: Rumour{Text: b.Claim.Text, Began: b.Source().At}}
				byText[b.Claim.Text], all = t, append(all, t)
			}
			if !w.Story.Limited && !p.Visitor {
				t.Heard++
				if b.Held() {
					t.Believers++
				}
			}
			t.Began, t.weight = min(t.Began, b.Source().At), max(t.weight, newsworthiness(w, b))
			t.passed = t.passed || b.Source().From != "" || len(b.SharedWith) > 0
		}
	}
	all = slices.DeleteFunc(all, func(t *tally) bool { return !t.passed })
	slices.SortStableFunc(all, func(a, b *tally) int {
		return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(b.Heard, a.Heard), cmp.Compare(b.Began, a.Began))
	})
	rumours := make([]Rumour, len(all))
	for i, t := range all {
		rumours[i] = t.Rumour
	}
	return rumours
}

// newsworthiness ranks a belief from 0, for what people say of themselves in
// passing, to 2.
func newsworthiness(w *sim.World, b *social.Belief) int {
	c := b.Claim
	switch source := b.Source(); {
	case c.Frame == social.Gathering && c.Start != 0 && c.Start.Add(clock.Day) < w.Now:
		return 1
	case c.Frame == social.Gathering || c.Frame == social.Candidacy || c.Sentiment != 0 || c.Secret,
		source.From == sim.Clerk && c.Subject() != "", source.From == w.Visitor().Name() && c.Subject() != source.From:
		return 2
	case c.Subject() == "" || source.How == social.Own && b.Importance >= 6:
		return 1
	}
	return 0
}
