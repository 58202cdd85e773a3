// Package english reads typed English as speech acts, and words claims, times
// and places from a speaker's point of view.
package english

import (
	"cmp"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english/internal/scan"
	"ville/agents/social"
	"ville/maps/town"
)

// Parser reads lines that are spoken in one town. It never changes, so any
// number of goroutines may share it.
type Parser struct {
	scanner *scan.Scanner
	book    *phrasebook
}

// NewParser indexes the names of a town's places and people.
func NewParser(t *town.Town, people []social.Name) *Parser {
	return &Parser{scan.New(t, people), sharedPhrasebook()}
}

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
	// Interview marks a question from outside the world, where "did you know
	// that...?" tests the listener and does not tell them.
	Interview bool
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
func (p *Parser) Understand(text string, c Context) []social.Act {
	if len(text) > longestLine {
		text = text[:longestLine]
	}
	text = strings.TrimSpace(strings.ToValidUTF8(text, ""))
	if c.Inner {
		c.Speaker = c.Listener
	}
	r := reading{Parser: p, Context: c}
	tokens := p.scanner.Scan(text, r.setting())
	var acts []social.Act
	if foreign(tokens) {
		acts = r.untranslated(text, tokens)
	} else {
		acts = r.read(tokens)
	}
	if answer := r.shortAnswer(tokens, acts); answer != nil {
		return answer
	}
	if len(acts) == 0 {
		return []social.Act{{Kind: social.Unclear}}
	}
	return acts
}

// longestLine, in bytes, bounds the work that a pasted page can cause.
const longestLine = 2000

// reading is the state of one call of Understand.
type reading struct {
	*Parser
	Context
	clauses []clause
	acts    []social.Act
	meant   social.Name // whom "he" or "she" is, when the speaker has been asked
	secret  bool        // the speaker has asked for discretion
}

func (r *reading) setting() scan.Setting {
	in := scan.Setting{
		Speaker: scan.Side(r.Speaker), Listener: scan.Side(r.Listener), Now: r.Now, Here: r.Here,
		ExpectsTime: r.Draft != nil || r.Offer != nil || r.lastAnswer().Kind == social.Decline,
	}
	for _, gathering := range r.Gatherings {
		if noun := lastWord(gathering.Title); noun != "" {
			in.Events = append(in.Events, strings.ToLower(noun))
		}
	}
	in.Topic = cmp.Or(r.meant, r.topic())
	return in
}

func (r *reading) isThirdParty(name social.Name) bool {
	return name != "" && name != r.Speaker.Name && name != r.Listener.Name
}

// recentLines is how far back a pronoun can reach.
const recentLines = 8

// earlierActs yields the acts of this line so far and of the recent talk, latest first.
func (r *reading) earlierActs(yield func(social.Act) bool) {
	var acts []social.Act
	for _, line := range r.Lines[max(0, len(r.Lines)-recentLines):] {
		acts = append(acts, line.Acts...)
	}
	for _, act := range slices.Backward(append(acts, r.acts...)) {
		if !yield(act) {
			return
		}
	}
}

func peopleIn(act social.Act) []social.Name {
	var people []social.Name
	if act.Question != nil {
		people = append(people, act.Question.Person)
	}
	if act.Proposal != nil {
		people = append(people, act.Proposal.Person)
	}
	if claim := claimIn(act); claim != nil {
		people = append(people, claim.People...)
	}
	return append(people, act.Source)
}

func claimIn(act social.Act) *social.Claim {
	switch {
	case act.Proposal != nil:
		return act.Proposal.Claim
	case act.Question != nil:
		return act.Question.Claim
	}
	return act.Claim
}
