package social

import (
	"ville/agents/clock"
	"ville/maps/town"
)

// Task is the kind of thing that is proposed or promised.
type Task string

// The tasks. Meet and Attend come by invitation, the next six by request, and
// Host by one's own intention.
const (
	Meet   Task = "meet"   // be at Place at Start, with the proposer
	Attend Task = "attend" // come to the gathering in Claim
	Help   Task = "help"   // help to prepare the gathering in Claim
	Follow Task = "follow" // walk with the proposer
	Wait   Task = "wait"   // stay put
	Go     Task = "go"     // go to Place, now or at Start
	Relay  Task = "relay"  // find Person, and tell them Claim if there is one
	Other  Task = "other"  // a request that the world has no way to carry out
	Host   Task = "host"   // prepare and hold the gathering in Claim
)

// Proposal is the content of an invitation or a request. A slot that was not
// said is left zero.
type Proposal struct {
	Task   Task         `json:"task"`
	What   string       `json:"what,omitempty"` // a noun or -ing phrase: "coffee", "a walk", "the harvest supper"
	Place  town.Address `json:"place,omitempty"`
	Start  clock.Time   `json:"start,omitempty"`
	End    clock.Time   `json:"end,omitempty"`
	Day    clock.Time   `json:"day,omitempty"` // midnight of the day, when a day was said but no hour
	Person Name         `json:"person,omitempty"`
	Claim  *Claim       `json:"claim,omitempty"`
}

// Appointment reports whether the proposal is to be somewhere at a set time.
func (p Proposal) Appointment() bool {
	return p.Task == Meet || p.Task == Attend || p.Task == Help || p.Task == Host
}

// Missing is what must still be asked before it can be answered: AskWhere,
// AskWhen, AskWho or nothing.
func (p Proposal) Missing() Topic {
	switch {
	case (p.Appointment() || p.Task == Go) && p.Place == "":
		return AskWhere
	case p.Appointment() && p.Start == 0:
		return AskWhen
	case p.Task == Relay && p.Person == "":
		return AskWho
	}
	return ""
}

// Ground is a kind of reason for accepting or refusing.
type Ground string

// The grounds for yes, then for no.
const (
	Fond     Ground = "fond"     // likes the proposer
	Keen     Ground = "keen"     // likes the thing; Detail is the interest
	Free     Ground = "free"     // has nothing against it
	Already  Ground = "already"  // had promised it before
	Clash    Ground = "clash"    // another promise; Detail is what
	Busy     Ground = "busy"     // work or study; Detail is an -ing phrase
	BadHour  Ground = "hour"     // would be asleep
	Dislike  Ground = "dislike"  // Detail is the proposer or the host
	Distrust Ground = "distrust" // has been let down or lied to
	Stranger Ground = "stranger" // hardly knows the proposer
	Taste    Ground = "taste"    // Detail is the thing disliked
	Shy      Ground = "shy"      // is not one for company
	Closed   Ground = "closed"   // Detail is the place
	Private  Ground = "private"  // Detail is the place
	TooLate  Ground = "late"     // it is over, or too far to reach in time
	Unknown  Ground = "unknown"  // Detail is the person they do not know
	Unable   Ground = "unable"   // not something they can do
)

// Reason is a ground with its particulars.
type Reason struct {
	Ground Ground `json:"ground"`
	Detail string `json:"detail,omitempty"`
	Text   string `json:"text"` // a plain first-person clause: "I will be asleep then"
}

// Status is where a promise stands.
type Status string

// The statuses. A promise counts as Kept from the moment of arrival.
const (
	Accepted  Status = "accepted"
	Declined  Status = "declined"
	Kept      Status = "kept"
	Missed    Status = "missed"
	Cancelled Status = "cancelled"
)

// PromiseID numbers one person's promises from 1.
type PromiseID int

// Promise is an answered proposal, as one party holds it.
type Promise struct {
	ID PromiseID `json:"id"`
	Proposal
	With    Name       `json:"with,omitempty"` // empty for a promise to oneself
	Made    clock.Time `json:"made"`
	Status  Status     `json:"status"`
	Reason  string     `json:"reason,omitempty"`
	Asked   []Name     `json:"asked,omitempty"`   // whom the holder has invited to it
	Expects []Name     `json:"expects,omitempty"` // who told the holder that they would come
	Met     []Name     `json:"met,omitempty"`     // whom the holder saw there
	Helper  Name       `json:"helper,omitempty"`  // who agreed to help the host
	Arrived clock.Time `json:"arrived,omitempty"`
	Owed    bool       `json:"owed,omitempty"` // With has yet to be told that it was cancelled or missed
}

// Binds reports whether the promise still has a claim on the holder's time.
func (p *Promise) Binds(now clock.Time) bool {
	return p.Status == Accepted || p.Status == Kept && now < p.End
}

// Promises is one person's promises, oldest first.
type Promises []*Promise

// Get is the promise with that id, or nil.
func (ps Promises) Get(id PromiseID) *Promise {
	return find(ps, func(p *Promise) bool { return p.ID == id })
}

// With returns the promises with p replaced or, if it has no id yet, added.
func (ps Promises) With(p Promise) Promises {
	if p.ID == 0 {
		p.ID = PromiseID(len(ps) + 1)
	}
	return put(ps, &p, func(old *Promise) bool { return old.ID == p.ID })
}
