// Package plan is stretches of intended time, and splicing them.
package plan

import (
	"slices"
	"sort"

	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/maps/town"
)

// Purpose is the broad class of an entry: what the world's rules need to know
// of it, whichever mind wrote it and in whatever language.
type Purpose string

// The purposes.
const (
	Sleep   Purpose = "sleep" // perceives nothing, and is not detailed
	Meal    Purpose = "meal"
	Work    Purpose = "work" // a job or study; a reason to turn an invitation down
	Wash    Purpose = "wash" // is not interrupted
	Chore   Purpose = "chore"
	Leisure Purpose = "leisure"
	Company Purpose = "company" // is looking for people to talk to
)

// Purposes lists them all.
func Purposes() []Purpose { return []Purpose{Sleep, Meal, Work, Wash, Chore, Leisure, Company} }

// Entry is one stretch of a plan: an hour-long block or an action of minutes.
// The walk to Place comes out of the entry's own time.
type Entry struct {
	Start    clock.Time       `json:"start"`
	End      clock.Time       `json:"end"`
	Doing    string           `json:"doing"` // an -ing phrase with no subject and no "my" or "her": "making breakfast"
	Place    town.Address     `json:"place"` // a sector, an arena or an object
	Purpose  Purpose          `json:"purpose"`
	Emoji    string           `json:"emoji,omitempty"`
	Activity string           `json:"activity,omitempty"` // the built-in mind's name for it
	State    string           `json:"state,omitempty"`    // of the object, while it is used
	Mends    bool             `json:"mends,omitempty"`    // it ends whatever is wrong with the object
	Promise  social.PromiseID `json:"promise,omitempty"`
	Why      string           `json:"why,omitempty"` // a first-person clause: "I open the shop at eight"
	Because  []memory.ID      `json:"because,omitempty"`
	By       stamp.Source     `json:"by,omitempty"`
}

// Plan is entries in order, not overlapping. Its methods never change the
// receiver, so a frozen view may share it.
type Plan []Entry

// At is the entry that covers t.
func (p Plan) At(t clock.Time) (Entry, bool) {
	if i := p.after(t); i < len(p) && p[i].Start <= t {
		return p[i], true
	}
	return Entry{}, false
}

// after is the index of the first entry that ends later than t.
func (p Plan) after(t clock.Time) int {
	return sort.Search(len(p), func(i int) bool { return p[i].End > t })
}

// End is when the last entry ends, or zero.
func (p Plan) End() clock.Time {
	if len(p) == 0 {
		return 0
	}
	return p[len(p)-1].End
}

// Between is the part of the plan in [from, to), with the entries at either
// end cut to fit.
func (p Plan) Between(from, to clock.Time) Plan {
	var out Plan
	for _, e := range p[p.after(from):] {
		if e.Start, e.End = max(e.Start, from), min(e.End, to); e.Start >= e.End {
			break
		}
		out = append(out, e)
	}
	return out
}

// Splice lays the entries over the plan, cutting what they cover.
func (p Plan) Splice(entries ...Entry) Plan {
	for _, e := range entries {
		if e.Start < e.End {
			p = slices.Concat(p.Between(0, e.Start), Plan{e}, p.Between(e.End, p.End()))
		}
	}
	return p
}
