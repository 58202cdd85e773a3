package social

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"ville/agents/clock"
	"ville/agents/words"
	"ville/maps/town"
)

// ClaimID identifies a piece of news as it passes from one person to the next.
type ClaimID string

// Frame marks the few shapes of claim that the pipeline acts on. Most claims
// have none, and travel without being understood.
type Frame string

// The frames.
const (
	Gathering Frame = "gathering" // People[0], if any, hosts Title at Place from Start to End
	Candidacy Frame = "candidacy" // People[0] stands for the office in Title
	Intention Frame = "intention" // People[0] means to do Title, an -ing phrase
)

// Claim is something that can be believed.
type Claim struct {
	// Text is one clause in the third person, with full names and absolute
	// dates and no full stop, so that it stays true whoever repeats it, and when.
	Text      string       `json:"text"`
	People    []Name       `json:"people,omitempty"` // the subject first
	Place     town.Address `json:"place,omitempty"`
	Start     clock.Time   `json:"start,omitempty"`
	End       clock.Time   `json:"end,omitempty"`
	Negated   bool         `json:"negated,omitempty"`   // Text says that something is not so
	Sentiment int          `json:"sentiment,omitempty"` // how it reflects on the subject, -2 to 2
	Secret    bool         `json:"secret,omitempty"`
	Frame     Frame        `json:"frame,omitempty"`
	Title     string       `json:"title,omitempty"` // "harvest supper", "mayor"; no article
}

// ID is a digest of the claim's wording.
func (c Claim) ID() ClaimID {
	h := fnv.New64a()
	h.Write([]byte(strings.ToLower(c.Text)))
	return ClaimID(strconv.FormatUint(h.Sum64(), 36))
}

// Subject is the person the claim is mainly about, if anyone.
func (c Claim) Subject() Name {
	if len(c.People) == 0 {
		return ""
	}
	return c.People[0]
}

// Denial is the claim that c is not so.
func (c Claim) Denial() Claim {
	c.Text, c.Negated, c.Sentiment = denialPrefix+c.Text, !c.Negated, 0
	return c
}

const denialPrefix = "it is not true that "

// Concerns reports whether the claim names the person.
func (c Claim) Concerns(name Name) bool { return slices.Contains(c.People, name) }

// Over reports whether the claim is of a gathering that has ended.
func (c Claim) Over(now clock.Time) bool {
	return c.Frame == Gathering && c.Start != 0 && now >= max(c.End, c.Start.Add(clock.Hour))
}

// SameMatter reports whether two claims are about the same thing, whichever
// side each takes, so that a retelling or a denial meets the original.
func (c Claim) SameMatter(other Claim) bool {
	switch {
	case strings.TrimPrefix(c.Text, denialPrefix) == strings.TrimPrefix(other.Text, denialPrefix):
		return true
	case c.Frame == Gathering && other.Frame == Gathering:
		return c.sameGathering(other)
	case c.Frame == Candidacy && other.Frame == Candidacy:
		return c.Subject() == other.Subject()
	case c.Subject() != other.Subject() || len(c.People) != len(other.People):
		return false
	}
	a, b := c.predicate(), other.predicate()
	shared := a.Shared(b)
	return shared > 0 && 4*shared >= 3*max(len(a), len(b))
}

// predicate leaves out the subject's name, which would make any two short
// claims about one person look alike.
func (c Claim) predicate() words.Set {
	if subject := c.Subject(); subject != "" {
		return words.Of(strings.ReplaceAll(c.Text, string(subject), ""))
	}
	return words.Of(c.Text)
}

// sameGathering lets either telling leave details out, but not contradict them.
func (c Claim) sameGathering(other Claim) bool {
	placed, timed := c.Place != "" && other.Place != "", c.Start != 0 && other.Start != 0
	switch {
	case placed && c.Place.Sector() != other.Place.Sector(),
		timed && max(c.Start.Sub(other.Start), other.Start.Sub(c.Start)) > clock.Hour:
		return false
	case placed && timed:
		return true
	case c.Subject() != "" && other.Subject() != "" && c.Subject() != other.Subject():
		return false
	}
	return words.Of(c.Title).Shared(words.Of(other.Title)) > 0
}
