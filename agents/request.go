package agents

import (
	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/agents/stamp"
)

// Request is a question before retrieval. With a frozen view it is all that a
// worker needs, and both can be saved, so a game can be saved in mid-thought.
// Kind says which of the other fields are used.
type Request struct {
	Kind      mind.Kind      `json:"kind"`
	From      clock.Time     `json:"from,omitempty"`
	To        clock.Time     `json:"to,omitempty"`
	Cause     string         `json:"cause,omitempty"`
	Blocks    plan.Plan      `json:"blocks,omitempty"`
	After     memory.ID      `json:"after,omitempty"` // rate the memories after this one
	Last      memory.ID      `json:"last,omitempty"`  // up to this one
	Object    *mind.Sighting `json:"object,omitempty"`
	People    []mind.Opening `json:"people,omitempty"`
	Speaking  *Speaking      `json:"speaking,omitempty"`
	With      []social.Name  `json:"with,omitempty"`
	Lines     []social.Line  `json:"lines,omitempty"`
	Questions []string       `json:"questions,omitempty"`
}

// Speaking is the part of a Request for a line; see mind.SpeakQuestion.
type Speaking struct {
	To        mind.Person   `json:"to"`
	Others    []mind.Person `json:"others,omitempty"`
	Lines     []social.Line `json:"lines,omitempty"`
	Offer     *mind.Offer   `json:"offer,omitempty"`
	Agenda    []mind.Point  `json:"agenda,omitempty"`
	Closing   bool          `json:"closing,omitempty"`
	ToPlayer  bool          `json:"to_player,omitempty"`
	Interview bool          `json:"interview,omitempty"`
}

// Thought is one resident's question at one moment. Nothing in it changes.
type Thought struct {
	Request
	View *Resident  `json:"view"`
	Now  clock.Time `json:"now"`
	Seed uint64     `json:"seed"`
}

// Answer is a mind's validated answer. The request's Kind says which field holds it.
type Answer struct {
	Stamp     stamp.Stamp    `json:"stamp"`
	Recalled  []memory.ID    `json:"recalled,omitempty"` // what retrieval supplied; it counts as accessed
	Day       mind.Day       `json:"day,omitzero"`
	Actions   plan.Plan      `json:"actions,omitempty"`
	Ratings   []int          `json:"ratings,omitempty"`
	Reaction  mind.Reaction  `json:"reaction,omitzero"`
	Speech    mind.Speech    `json:"speech,omitzero"`
	Digest    mind.Digest    `json:"digest,omitzero"`
	Questions []string       `json:"questions,omitempty"`
	Insights  []mind.Insight `json:"insights,omitempty"`
	Summary   string         `json:"summary,omitempty"`
}
