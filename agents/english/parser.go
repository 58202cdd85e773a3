// Package english reads typed English as speech acts, and words claims, times
// and places from a speaker's point of view.
package english

import (
	"ville/agents/clock"
	"ville/agents/social"
	"ville/maps/town"
)

// Parser reads lines that are spoken in one town. It never changes, so any
// number of goroutines may share it.
type Parser struct{}

// NewParser indexes the names of a town's places and people.
func NewParser(_ *town.Town, _ []social.Name) *Parser { return &Parser{} }

// Party is one side of a conversation.
type Party struct {
	Name       social.Name
	Home, Work town.Address
	Knows      social.Relationships // for "your wife", and which of two namesakes is meant
}

// Context is what a line is understood against.
type Context struct {
	Speaker, Listener Party
	Now               clock.Time
	Here              town.Address
	// Inner marks the inner voice or a seed memory: "I" and "you" both mean Listener.
	Inner bool
	// Lines is the talk so far, oldest first, for pronouns, "there" and "then".
	Lines []social.Line
	// Draft is the speaker's own proposal with a slot missing. A line that
	// supplies the slot yields the whole invitation or request again.
	Draft *social.Proposal
	// Offer is a proposal that awaits the speaker's answer.
	Offer *social.Proposal
	// Gatherings are those that the listener knows of.
	Gatherings []social.Claim
}

// Understand is what a line does, clause by clause. It is never empty.
func (p *Parser) Understand(_ string, _ Context) []social.Act {
	return []social.Act{{Kind: social.Unclear}}
}
