package story

import (
	"cmp"
	"slices"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/game/sim"
)

// Rumour is a piece of news that has a trail.
type Rumour struct {
	Text      string     `json:"text"` // give it to Tree
	Heard     int        `json:"heard"`
	Believers int        `json:"believers"`
	Began     clock.Time `json:"began"`
}

// Rumours lists the news that has been passed on, the weightiest first. It
// leaves out what people mention of themselves in passing, such as their job.
// Under the limit it lists what the player has heard, and counts nobody.
func Rumours(w *sim.World) []Rumour {
	type tally struct {
		Rumour
		weight   int
		passed   bool
		selfTold bool // someone had it from its subject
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
			if from := b.Source().From; from != "" {
				t.passed, t.selfTold = true, t.selfTold || from == b.Claim.Subject()
			} else if w.Story.Limited && len(b.SharedWith) > 0 { // the hearers' minds are closed
				t.passed = true
			}
		}
	}
	all = slices.DeleteFunc(all, func(t *tally) bool { return !t.passed || t.weight == 0 && t.selfTold })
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
