// Package mind is the seam between the pipeline and whatever thinks for it:
// typed questions, their answers, and the one validator that all answers pass.
package mind

import (
	"context"

	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

// Mind answers the pipeline's questions. It is called from many goroutines at
// once. Each question's Check method says what a valid answer is.
type Mind interface {
	PlanDay(context.Context, *DayQuestion) (Day, error)
	Detail(context.Context, *DetailQuestion) (plan.Plan, error)
	Rate(context.Context, *RateQuestion) ([]int, error)
	React(context.Context, *ReactQuestion) (Reaction, error)
	Speak(context.Context, *SpeakQuestion) (Speech, error)
	Digest(context.Context, *DigestQuestion) (Digest, error)
	Wonder(context.Context, *WonderQuestion) ([]string, error)
	Conclude(context.Context, *ConcludeQuestion) ([]Insight, error)
	Summarise(context.Context, *SummaryQuestion) (string, error)
}

// Kind names a question, in meters, logs and the journal.
type Kind string

// One kind for each method of Mind.
const (
	KindDay      Kind = "plan"
	KindDetail   Kind = "detail"
	KindRate     Kind = "rate"
	KindReact    Kind = "react"
	KindSpeak    Kind = "speak"
	KindDigest   Kind = "digest"
	KindWonder   Kind = "wonder"
	KindConclude Kind = "conclude"
	KindSummary  Kind = "summary"
)

// DayQuestion asks for a plan of [From, To). To is a clock.DayBreak; From is
// the one before, or a later moment in a new game and when planning again.
// The pipeline lays promises over the answer, so it need only leave room.
type DayQuestion struct {
	Self
	From, To clock.Time
	Cause    string // why the day is being planned again; empty for a new day
}

// Day is a day's plan at the paper's two upper levels.
type Day struct {
	Outline []string  `json:"outline"` // up to eight broad strokes, as -ing phrases
	Blocks  plan.Plan `json:"blocks"`  // about an hour each, sleep included, with no gaps
}

// DetailQuestion asks for Blocks, up to a few waking hours, as actions of 5 to
// 15 minutes, each with an object where one fits, its state and an emoji.
type DetailQuestion struct {
	Self
	Blocks plan.Plan
}

// RateQuestion asks for the importance of each memory, 1 to 10. Each comes
// with the pipeline's first guess, which goes by its origin alone.
type RateQuestion struct {
	Self
	Batch []memory.Memory
}

// ReactQuestion asks whether to carry on. It is about an Object in an unusual
// state, or else about the People who could be spoken to.
type ReactQuestion struct {
	Self
	Object *Sighting
	People []Opening
}

// Opening is a chance to talk.
type Opening struct {
	Person
	Agenda []Point // what is on the resident's mind to say to them
	Group  bool    // they are in a conversation, which the resident would join
}

// Reaction is what to do about it. The zero value carries on.
type Reaction struct {
	TalkTo  social.Name `json:"talk_to,omitempty"`
	Actions plan.Plan   `json:"actions,omitempty"` // from Now, with no gaps; the plan resumes after them
	Why     string      `json:"why,omitempty"`
}

// SpeakQuestion asks for the resident's next line.
type SpeakQuestion struct {
	Self
	To        Person        // whom the line is for
	Others    []Person      // the rest of the group
	Lines     []social.Line // the talk so far, as far as this resident heard it; empty to open it
	Offer     *Offer        // an invitation or request that awaits their answer
	Agenda    []Point       // what they have in mind to bring up, most pressing first
	Said      []string      // their lines to this listener today, which are not to be repeated
	Closing   bool          // this is their last line: answer, bring up nothing, and leave
	ToPlayer  bool          // the listener types, and ends the talk when they choose
	Interview bool          // asked from outside the world: answer in full, and only answer
	// Stream, if set, takes the speech so far whenever it grows. It may be
	// called from any goroutine.
	Stream func(text string)
}

// Offer is a proposal with the pipeline's weighing of it. While
// Proposal.Missing is not empty, the only answer is to ask for that.
type Offer struct {
	From     social.Name     `json:"from"`
	Proposal social.Proposal `json:"proposal"`
	Inclined bool            `json:"inclined"`
	Reason   social.Reason   `json:"reason"` // the strongest on the winning side
	Firm     bool            `json:"firm"`   // a refusal that no mind may overrule
}

// Motive is why a point is on someone's mind.
type Motive string

// The motives, and the act that each comes with.
const (
	Introduce Motive = "introduce" // Greet, with Name: they have not met
	Message   Motive = "message"   // Tell: Act.Source asked them to pass it on
	Reproach  Motive = "reproach"  // Tell with no claim: the listener did not come to Detail
	Remark    Motive = "remark"    // Tell with no claim: the listener was Detail (an -ing phrase), which is unlike them
	Apologise Motive = "apologise" // Praise with Sorry: they themselves missed or did Detail
	CallOff   Motive = "call-off"  // Cancel
	Hosting   Motive = "hosting"   // Invite to their own gathering
	Recruit   Motive = "recruit"   // Request for help with it
	Bring     Motive = "bring"     // Invite to someone else's gathering
	Befriend  Motive = "befriend"  // Invite to meet
	Announce  Motive = "announce"  // Tell of their own news
	Gossip    Motive = "gossip"    // Tell of what they saw, or heard from Act.Source
	Correct   Motive = "correct"   // Deny a rumour
)

// Point is something to bring up. To make it, put Act in the line unchanged.
type Point struct {
	Motive Motive     `json:"motive"`
	Act    social.Act `json:"act"`
	Detail string     `json:"detail,omitempty"`
}

// Speech is one line. Hearers act on Acts, never on Text.
type Speech struct {
	Text     string       `json:"text"`
	Acts     []social.Act `json:"acts,omitempty"`
	Evidence []memory.ID  `json:"evidence,omitempty"` // the supplied memories that it rests on
}

// DigestQuestion asks what to keep of a finished talk. The acts in Lines have
// already had their effect.
type DigestQuestion struct {
	Self
	With  []social.Name
	Lines []social.Line
}

// Digest is what is kept. Learned and Agreed are for what was said in prose
// that no act carried.
type Digest struct {
	Summary string       `json:"summary"` // a first-person sentence or two
	Subject string       `json:"subject"` // a noun phrase
	Views   []Impression `json:"views,omitempty"`
	Learned []Hearsay    `json:"learned,omitempty"`
	Agreed  []Agreement  `json:"agreed,omitempty"`
}

// Impression is a change in the view of someone.
type Impression struct {
	Name   social.Name `json:"name"`
	View   string      `json:"view,omitempty"`   // a first-person sentence; empty keeps the old one
	Liking int         `json:"liking,omitempty"` // a change, -10 to 10
	Trust  int         `json:"trust,omitempty"`  // the same
}

// Hearsay is a claim and who made it.
type Hearsay struct {
	From  social.Name  `json:"from"`
	Claim social.Claim `json:"claim"`
}

// Agreement is a meeting agreed on.
type Agreement struct {
	With  social.Name  `json:"with"`
	What  string       `json:"what"`
	Place town.Address `json:"place"`
	Start clock.Time   `json:"start"`
}

// WonderQuestion asks for up to three salient questions about Recent, the
// latest hundred memories.
type WonderQuestion struct {
	Self
	Recent []memory.Memory
}

// ConcludeQuestion asks for up to five insights from Memories, which were
// retrieved for Questions.
type ConcludeQuestion struct {
	Self
	Questions []string
}

// Insight is a conclusion, its evidence, and what follows from it.
type Insight struct {
	Text       string      `json:"text"` // a first-person sentence
	Subject    string      `json:"subject,omitempty"`
	Evidence   []memory.ID `json:"evidence"`
	Impression Impression  `json:"impression,omitzero"`
	Seek       bool        `json:"seek,omitempty"`     // resolve to spend time with Impression.Name
	Interest   string      `json:"interest,omitempty"` // a new interest
}

// SummaryQuestion asks for the self-summary. Memories were retrieved for the
// resident's character, occupation and recent progress.
type SummaryQuestion struct{ Self }
