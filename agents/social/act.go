package social

import (
	"ville/agents/clock"
	"ville/agents/stamp"
	"ville/maps/town"
)

// ActKind is what a clause does.
type ActKind string

// The speech acts.
const (
	Greet   ActKind = "greet"   // Name, if they say who they are
	Ask     ActKind = "ask"     // Question
	Tell    ActKind = "tell"    // Claim; without one it is small talk that nobody keeps
	Deny    ActKind = "deny"    // Claim, negated; without one it denies the last claim made
	Invite  ActKind = "invite"  // Proposal
	Request ActKind = "request" // Proposal
	Accept  ActKind = "accept"  // Proposal; without one it answers the open offer
	Decline ActKind = "decline" // as Accept, and Reason
	Cancel  ActKind = "cancel"  // Proposal with whatever slots identify it, and Reason
	Thank   ActKind = "thank"
	Praise  ActKind = "praise" // of the listener; an apology is Praise with Sorry set
	Insult  ActKind = "insult" // of the listener
	Leave   ActKind = "leave"
	Unclear ActKind = "unclear"
)

// Act is one speech act.
type Act struct {
	Kind     ActKind   `json:"act"`
	Name     string    `json:"name,omitempty"`
	Question *Question `json:"question,omitempty"`
	Claim    *Claim    `json:"claim,omitempty"`
	Source   Name      `json:"source,omitempty"` // whom the speaker has the claim from
	Proposal *Proposal `json:"proposal,omitempty"`
	Reason   *Reason   `json:"reason,omitempty"`
	Sorry    bool      `json:"sorry,omitempty"`
}

// Asserts is the claim that the act puts forward, if any.
func (a Act) Asserts() *Claim {
	switch {
	case a.Kind == Tell || a.Kind == Deny:
		return a.Claim
	case (a.Kind == Invite || a.Kind == Request) && a.Proposal != nil:
		return a.Proposal.Claim
	}
	return nil
}

// Topic is what a question is after. Where a topic takes a Person, a question
// about the listener names the listener.
type Topic string

// The topics.
const (
	AskHowAreYou Topic = "how-are-you"
	AskWho       Topic = "who"       // who Person is; with no Person, "who?" of what was just said
	AskWork      Topic = "work"      // Person's job
	AskHome      Topic = "home"      // where Person lives, and with whom
	AskAge       Topic = "age"       // Person's age
	AskInterests Topic = "interests" // what Person likes; with Words, whether they like that
	AskRoutine   Topic = "routine"   // an ordinary day
	AskProject   Topic = "project"   // what Person is working on
	AskDoing     Topic = "doing"     // what Person did, does or will do at Time (zero: now) or on Day
	AskFinished  Topic = "finished"  // what Person will just have finished at Time
	AskOpinion   Topic = "opinion"   // of Person, Place or Words
	AskKnows     Topic = "knows"     // whether they know Person; with no Person, whom they know
	AskMet       Topic = "met"       // whom they have talked to lately, or on Day
	AskWhere     Topic = "where"     // Person, Place, the event in Words, or what was just said
	AskWhen      Topic = "when"      // the event in Words, Place's hours, or what was just said
	AskTime      Topic = "time"      // the time or date now
	AskNews      Topic = "news"      // what is new; with Person or Words, about that
	AskSource    Topic = "source"    // who told them Words, or what was just said
	AskSaid      Topic = "said"      // what Person said before, perhaps about Words
	AskWhy       Topic = "why"       // the reason for Words, for what was just said, or for what they are doing
	AskWhether   Topic = "whether"   // whether Claim is so
	AskPromises  Topic = "promises"  // what they have agreed to; with Words, whether they are going to that
	AskWhatIf    Topic = "what-if"   // what they would do in the situation in Words
	AskInspires  Topic = "inspires"  // what moves them at present
	AskGift      Topic = "gift"      // what Person would like; Words is "book", "present" or "compliment"
	AskCompany   Topic = "company"   // whom they would spend time with, and why
	AskVote      Topic = "vote"      // whom they will or did vote for
	AskOpen      Topic = "open"      // anything else: answered from what Words retrieves
)

// Question is the content of an Ask. It asserts nothing.
type Question struct {
	Topic    Topic        `json:"topic"`
	Person   Name         `json:"person,omitempty"`
	Stranger string       `json:"stranger,omitempty"` // a name that nobody in town has, in place of Person
	Place    town.Address `json:"place,omitempty"`
	Time     clock.Time   `json:"time,omitempty"`
	Day      clock.Time   `json:"day,omitempty"` // midnight, when a day was said but no hour
	Past     bool         `json:"past,omitempty"`
	Words    string       `json:"words,omitempty"`
	Claim    *Claim       `json:"claim,omitempty"`
}

// Line is one turn of speech.
type Line struct {
	Speaker Name        `json:"speaker"`
	To      Name        `json:"to"`
	At      clock.Time  `json:"at"`
	Text    string      `json:"text"`
	Acts    []Act       `json:"acts,omitempty"`
	Stamp   stamp.Stamp `json:"stamp"`
}

// Has reports whether the line performs an act of that kind.
func (l Line) Has(kind ActKind) bool {
	for _, act := range l.Acts {
		if act.Kind == kind {
			return true
		}
	}
	return false
}
