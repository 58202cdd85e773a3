// Package memory is the paper's memory stream and its retrieval.
package memory

import (
	"ville/agents/clock"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/maps/town"
)

// ID numbers one resident's memories from 1, in the order they were made.
type ID int32

// Kind is the paper's class of a memory.
type Kind string

// The kinds.
const (
	Observation  Kind = "observation"
	Conversation Kind = "conversation"
	Reflection   Kind = "reflection"
	Plan         Kind = "plan"
)

// Origin says what made a memory, and so what its About and Detail hold. It
// lets a mind use a memory without parsing its text.
type Origin string

// The origins.
const (
	Seed      Origin = "seed"      // from the persona or a history file
	Did       Origin = "did"       // Detail: what they were doing, an -ing phrase
	Saw       Origin = "saw"       // About[0] (none for a stranger) doing Detail
	Noticed   Origin = "noticed"   // the object at Place was in the state Detail
	Heard     Origin = "heard"     // About[0] told them Claim, or denied it, or they overheard it
	Quote     Origin = "quote"     // About[0] said Detail, word for word
	Talked    Origin = "talked"    // a summary of a talk with About; Detail is its subject
	Met       Origin = "met"       // they were introduced to About[0]
	Praised   Origin = "praised"   // by About[0]
	Insulted  Origin = "insulted"  // by About[0]
	Promised  Origin = "promised"  // Detail was agreed with About[0]
	Refused   Origin = "refused"   // About[0] turned Detail down, or called it off
	Honoured  Origin = "honoured"  // About came to Detail as promised
	LetDown   Origin = "let-down"  // About did not come to Detail
	Failed    Origin = "failed"    // they themselves missed or cancelled Detail, promised to About[0]
	Voice     Origin = "voice"     // the inner voice
	Possessed Origin = "possessed" // a spell of not being themselves
	Insight   Origin = "insight"   // a reflection, about About; Detail is its subject
	Voted     Origin = "voted"     // for About[0], or for nobody, because of Detail
	Planned   Origin = "planned"   // a day's plan
)

// Record is the part of a memory that never changes.
type Record struct {
	ID       ID             `json:"id"`
	Kind     Kind           `json:"kind"`
	Origin   Origin         `json:"origin"`
	Time     clock.Time     `json:"time"`
	Text     string         `json:"text"` // a sentence, in which "I" is the holder
	About    []social.Name  `json:"about,omitempty"`
	Place    town.Address   `json:"place,omitempty"`
	Detail   string         `json:"detail,omitempty"`
	Claim    social.ClaimID `json:"claim,omitempty"` // the belief that it bears on
	Evidence []ID           `json:"evidence,omitempty"`
	Depth    int            `json:"depth,omitempty"` // of a reflection: one more than its deepest evidence
	By       stamp.Source   `json:"by,omitempty"`    // where a mind wrote it
}

// Memory is a record with its standing at one moment.
type Memory struct {
	*Record
	Importance int // 1 to 10
	Accessed   clock.Time
}

// Recalled is a memory with the scores that retrieved it, each from 0 to 1,
// and their weighted sum.
type Recalled struct {
	Memory
	Recency, Weight, Relevance float64 // Weight is the scaled importance
	Score                      float64
}

// Weights are the settings of retrieval.
type Weights struct {
	Recency    float64 `json:"recency"`
	Importance float64 `json:"importance"`
	Relevance  float64 `json:"relevance"`
	Decay      float64 `json:"decay"` // per game hour since last access
}

// PaperWeights are the values that the paper gives.
func PaperWeights() Weights { return Weights{Recency: 1, Importance: 1, Relevance: 1, Decay: 0.995} }
