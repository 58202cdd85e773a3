// Package living is the built-in mind's daily life: planning a day, filling
// its blocks with actions, and reacting to things and people.
package living

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"unicode/utf8"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/maps/town"
)

// Planner answers the questions about what to do. It keeps no state between
// them, and is safe for concurrent use.
type Planner struct {
	catalogue *activity.Catalogue
}

// New is a planner that chooses among the catalogue's activities.
func New(catalogue *activity.Catalogue) *Planner { return &Planner{catalogue} }

// resident is one person while one question is answered.
type resident struct {
	*mind.Self
	catalogue *activity.Catalogue
	random    *rand.Rand
}

func (p *Planner) resident(self *mind.Self) resident {
	return resident{self, p.catalogue, rand.New(rand.NewPCG(self.Seed, uint64(self.Now)))}
}

func (r resident) chance(percent int) bool { return r.random.IntN(100) < percent }

func (r resident) pick(texts []string) string {
	if len(texts) == 0 {
		return ""
	}
	return texts[r.random.IntN(len(texts))]
}

// grain is what planned times are rounded to, as people would.
const grain = 5 * clock.Minute

// jitter is up to n grains either way.
func (r resident) jitter(n int) clock.Span { return clock.Span(r.random.IntN(2*n+1)-n) * grain }

// phrase fills in a phrase's blanks, and keeps it within an answer's limit.
func (r resident) phrase(text, doing, cause string) string {
	if strings.Contains(text, "{") {
		text = activity.Blanks{Project: r.Persona.Project, Interest: r.pick(r.Interests), Doing: doing, Cause: cause}.Fill(text)
	}
	return clip(text)
}

func clip(text string) string {
	if utf8.RuneCountInString(text) <= mind.MaxPhrase {
		return text
	}
	return string([]rune(text)[:mind.MaxPhrase-1]) + "…"
}

// entry is the activity at a place, with no times yet.
func (r resident) entry(a *activity.Activity, place *town.Place, cause string) plan.Entry {
	return plan.Entry{
		Doing: r.phrase(r.pick(a.Doing), "", cause), Place: place.Address, Purpose: a.Purpose,
		Emoji: a.Emoji, Activity: a.Name, Why: r.phrase(cmp.Or(a.Why, "I feel like it"), "", cause),
	}
}

func during(e plan.Entry, from, to clock.Time) plan.Entry {
	e.Start, e.End = from, to
	return e
}

func length(e plan.Entry) clock.Span { return e.End.Sub(e.Start) }

// overlap is how much of [from, to) the entry covers.
func overlap(e plan.Entry, from, to clock.Time) clock.Span {
	return max(0, min(e.End, to).Sub(max(e.Start, from)))
}
