package result

import (
	"ville/agents/social"
	"ville/agents/stamp"
)

// Phase is one of a run's three interviews.
type Phase string

// The phases.
const (
	Opening    Phase = "start"
	Closing    Phase = "end"
	Controlled Phase = "controlled"
)

// The kinds of question at the start and the end. The controlled interview has
// its own, in the questions' file.
const (
	OfTopic        = "topic"
	OfAcquaintance = "acquaintance"
	OfStranger     = "stranger"
	OfAbsence      = "absence"
)

// Condition is how much of their mind a resident answers with.
type Condition string

// The paper's conditions.
const (
	Full         Condition = "full"
	NoReflection Condition = "no reflection"
	NoPlanning   Condition = "no reflection or planning"
	NoMemory     Condition = "no memory"
)

// Conditions lists them from most to least.
func Conditions() []Condition { return []Condition{Full, NoReflection, NoPlanning, NoMemory} }

// Verdict is how an answer stands against the record. It is empty where the
// record cannot decide.
type Verdict string

// The verdicts on a yes or no, then those of the controlled interview.
const (
	Confirmed Verdict = "confirmed" // yes, and a memory bears it out
	OnlySaw   Verdict = "only saw"  // yes, from a sight and not from being told
	False     Verdict = "false"     // yes, and nothing bears it out
	Denied    Verdict = "no"
	Forgot    Verdict = "forgot" // no, though they were told
	Unclear   Verdict = "unclear"
	Right     Verdict = "right"
	Wrong     Verdict = "wrong"
)

// Answer is one question to one resident, and what came of it.
type Answer struct {
	Phase     Phase        `json:"phase"`
	Resident  social.Name  `json:"resident"`
	Kind      string       `json:"kind"`
	About     string       `json:"about,omitempty"` // the topic, the person, or what is scored
	Condition Condition    `json:"condition"`
	Question  string       `json:"question"`
	Text      string       `json:"text"`
	By        stamp.Source `json:"by"`
	Verdict   Verdict      `json:"verdict,omitempty"`
	Evidence  string       `json:"evidence,omitempty"` // what in the record the verdict rests on
}

// Score is how one check of the controlled interview went under one condition.
type Score struct {
	Check     string    `json:"check"`
	Condition Condition `json:"condition"`
	Right     int       `json:"right"`
	Asked     int       `json:"asked"`
}
