package story

import (
	"slices"

	"ville/agents/social"
	"ville/agents/stamp"
	"ville/game/sim"
	"ville/maps/town"
)

// Hint names one step of a newcomer's first minutes. Each front end has its own
// words for it, since the keys and commands differ.
type Hint string

// The hints, in order. Dismissing AllHints dismisses every one.
const (
	HintWalk    Hint = "walk"
	HintTalk    Hint = "talk"
	HintHear    Hint = "hear"
	HintPass    Hint = "pass"
	HintPossess Hint = "possess"
	HintInspect Hint = "inspect" // looking changes nothing in the world, so the front end dismisses it
	HintRelease Hint = "release"
	HintGoals   Hint = "goals" // the same
	AllHints    Hint = "all"
)

// Hints lists the hints in order.
func Hints() []Hint {
	return []Hint{HintWalk, HintTalk, HintHear, HintPass, HintPossess, HintInspect, HintRelease, HintGoals}
}

// Guide follows a player's first steps. The zero value is ready, and holds
// nothing that cannot be read again from the world.
type Guide struct {
	world            *sim.World
	read             int
	spoke, possessed bool
	walked           bool
}

// Current is the first hint that the player has neither acted on nor
// dismissed, or empty. It is cheap enough to call in every frame.
func (g *Guide) Current(w *sim.World) Hint {
	if slices.Contains(w.Story.Dismissed, string(AllHints)) {
		return ""
	}
	if g.world != w {
		*g = Guide{world: w}
	}
	for ; g.read < len(w.Log); g.read++ {
		e := &w.Log[g.read]
		g.spoke = g.spoke || e.Kind == sim.Said && e.By == stamp.Player
		g.possessed = g.possessed || e.Kind == sim.Possessed
	}
	g.walked = g.walked || town.Steps(w.Visitor().At, w.Town.Spawn()) >= 3
	for _, hint := range Hints() {
		// The visitor's own steps wait while the player is someone else.
		waits := w.Possessing() && hint != HintInspect && hint != HintRelease
		if !waits && !slices.Contains(w.Story.Dismissed, string(hint)) && !g.done(hint) {
			return hint
		}
	}
	return ""
}

func (g *Guide) done(hint Hint) bool {
	w := g.world
	switch hint {
	case HintWalk:
		return g.walked || g.spoke
	case HintTalk:
		return g.spoke
	case HintHear:
		return Heard(w) != nil
	case HintPass:
		return Heard(w) == nil || slices.ContainsFunc(w.Visitor().Beliefs, func(b *social.Belief) bool {
			from := b.Source().From
			return from != "" && slices.ContainsFunc(b.SharedWith, func(to social.Name) bool { return to != from })
		})
	case HintPossess:
		return g.possessed
	case HintRelease:
		return !w.Possessing()
	default:
		return false
	}
}

// Heard is the first real news that the visitor was told, a gathering before
// any other, or nil.
func Heard(w *sim.World) *social.Claim {
	var first *social.Claim
	for _, b := range w.Visitor().Beliefs {
		switch {
		case b.Source().From == "" || b.Claim.Secret:
		case b.Claim.Frame == social.Gathering:
			return &b.Claim
		case first == nil && newsworthiness(w, b) > 0:
			first = &b.Claim
		}
	}
	return first
}

// Newsbearer is someone with a gathering or a candidacy of their own to tell
// of, for a hint to point to, or nil.
func Newsbearer(w *sim.World) *sim.Person {
	for _, frame := range []social.Frame{social.Gathering, social.Candidacy} {
		for _, p := range w.Residents() {
			if slices.ContainsFunc(p.Beliefs, func(b *social.Belief) bool {
				return b.Claim.Frame == frame && b.Claim.Subject() == p.Name() && b.Held() && (b.Claim.Start == 0 || b.Claim.Start > w.Now)
			}) {
				return p
			}
		}
	}
	return nil
}
