package social

import (
	"slices"

	"ville/agents/clock"
	"ville/maps/town"
)

// How is the way that evidence reached someone.
type How string

// The ways of learning.
const (
	Own       How = "own" // a seed memory, the inner voice, or their own words
	Seen      How = "seen"
	Told      How = "told"
	Overheard How = "overheard"
	Read      How = "read"
)

// Evidence is one occasion of learning or of hearing a denial.
type Evidence struct {
	How    How          `json:"how"`
	From   Name         `json:"from,omitempty"` // empty at first hand
	At     clock.Time   `json:"at"`
	Place  town.Address `json:"place,omitempty"`
	Denies bool         `json:"denies,omitempty"`
}

// convinced is the confidence from which a belief is acted on and passed on.
const convinced = 40

// Belief is a claim as one person holds it.
type Belief struct {
	ID         ClaimID    `json:"id"` // of the wording that they first heard
	Claim      Claim      `json:"claim"`
	Confidence int        `json:"confidence"` // 0 to 100
	Importance int        `json:"importance"` // 1 to 10
	Evidence   []Evidence `json:"evidence"`   // oldest first; never empty
	SharedWith []Name     `json:"shared_with,omitempty"`
}

// Source is how they first came by it.
func (b *Belief) Source() Evidence { return b.Evidence[0] }

// Held reports whether they believe it, and have not merely heard it.
func (b *Belief) Held() bool { return b.Confidence >= convinced }

// KnownTo reports whether the holder has reason to think that name has heard it.
func (b *Belief) KnownTo(name Name) bool {
	return slices.Contains(b.SharedWith, name) ||
		slices.ContainsFunc(b.Evidence, func(e Evidence) bool { return e.From == name })
}

// Beliefs is one person's beliefs.
type Beliefs []*Belief

// Get is the belief with that id, or nil.
func (bs Beliefs) Get(id ClaimID) *Belief {
	return find(bs, func(b *Belief) bool { return b.ID == id })
}

// About is the belief on the same matter as claim, or nil.
func (bs Beliefs) About(claim Claim) *Belief {
	if b := find(bs, func(b *Belief) bool { return b.Claim.Text == claim.Text }); b != nil {
		return b
	}
	return find(bs, func(b *Belief) bool { return b.Claim.SameMatter(claim) })
}

// With returns the beliefs with b added or replaced.
func (bs Beliefs) With(b Belief) Beliefs {
	return put(bs, &b, func(old *Belief) bool { return old.ID == b.ID })
}

func find[T any](items []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i]
	}
	return nil
}

// put copies items, with item in place of the one that matches or else at the end.
func put[T any](items []*T, item *T, match func(*T) bool) []*T {
	i := slices.IndexFunc(items, match)
	if i < 0 {
		return append(slices.Clip(items), item)
	}
	items = slices.Clone(items)
	items[i] = item
	return items
}
