package mind

import (
	"slices"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/maps/town"
)

// Persona is who a resident is, apart from what has happened to them. It does
// not change once loaded.
type Persona struct {
	Name        social.Name  `json:"name"`
	Age         int          `json:"age,omitempty"`
	Pronoun     Pronoun      `json:"pronoun"`
	Occupation  string       `json:"occupation,omitempty"` // a noun with no article: "baker"
	About       string       `json:"about,omitempty"`      // a third-person paragraph
	Traits      []string     `json:"traits,omitempty"`     // adjectives
	Speech      string       `json:"speech,omitempty"`     // their manner, in words, for a model
	Voice       Voice        `json:"voice"`                // the same for the built-in mind
	Temperament Temperament  `json:"temperament"`
	Interests   []string     `json:"interests,omitempty"` // lower-case noun phrases: "jazz", "local history"
	Dislikes    []string     `json:"dislikes,omitempty"`
	Project     string       `json:"project,omitempty"` // an -ing phrase: "writing a book about bees"
	Remarks     []string     `json:"remarks,omitempty"` // things they like to say, in their own voice
	Home        town.Address `json:"home,omitempty"`    // the arena that they sleep in
	Work        town.Address `json:"work,omitempty"`    // an arena, if they work away from home
	Routine     Routine      `json:"routine"`
	Ties        []Tie        `json:"ties,omitempty"`
	Memories    []string     `json:"memories,omitempty"` // first-person sentences
	Secrets     []string     `json:"secrets,omitempty"`  // the same, but kept close
}

// Pronoun is "she", "he" or "they".
type Pronoun string

// The pronouns.
const (
	She  Pronoun = "she"
	He   Pronoun = "he"
	They Pronoun = "they"
)

// Voice picks among the built-in mind's wordings.
type Voice string

// The voices.
const (
	Warm    Voice = "warm"
	Plain   Voice = "plain"
	Formal  Voice = "formal"
	Playful Voice = "playful"
	Quiet   Voice = "quiet"
	Gruff   Voice = "gruff"
)

// Temperament is five leanings, each from 0 to 10.
type Temperament struct {
	Sociable  int `json:"sociable"`  // starts talks, goes to gatherings
	Agreeable int `json:"agreeable"` // says yes, forgives
	Diligent  int `json:"diligent"`  // keeps to work and routine
	Gossipy   int `json:"gossipy"`   // passes news on, secrets too
	Trusting  int `json:"trusting"`  // believes what they are told
}

// Routine is an ordinary day. Times are spans since midnight; those of the
// small hours, before clock.DayBreak, are more than a day.
type Routine struct {
	Wake   clock.Span `json:"wake"`
	Sleep  clock.Span `json:"sleep"`
	Habits []Habit    `json:"habits,omitempty"`
}

// Habit is something done at a regular time.
type Habit struct {
	From     clock.Span   `json:"from"`
	To       clock.Span   `json:"to"`
	Activity string       `json:"activity"`
	Doing    string       `json:"doing"`           // an -ing phrase
	Place    town.Address `json:"place,omitempty"` // empty where the activity decides
	Duty     bool         `json:"duty,omitempty"`  // work or study, not pleasure
	Days     Weekdays     `json:"days,omitempty"`
}

// Weekdays has bit n set for time.Weekday(n). Zero means every day.
type Weekdays uint8

// Includes reports whether the day that holds t is one of them.
func (w Weekdays) Includes(t clock.Time) bool {
	return w == 0 || w&(1<<t.DayStart().Calendar().Weekday()) != 0
}

// Tie is someone known from the start.
type Tie struct {
	Name     social.Name `json:"name"`
	Relation string      `json:"relation"`       // what they are to this resident: "wife", "rival"
	Liking   int         `json:"liking"`         // -100 to 100
	Close    int         `json:"close"`          // 0 to 100
	View     string      `json:"view,omitempty"` // a first-person sentence that they would say aloud
}

// Asleep reports whether t falls in their usual night.
func (r Routine) Asleep(t clock.Time) bool {
	return hourOf(t) < r.Wake || hourOf(t) >= r.Sleep
}

// HabitAt is the habit that covers t.
func (r Routine) HabitAt(t clock.Time) (Habit, bool) {
	for _, habit := range r.Habits {
		if habit.From <= hourOf(t) && hourOf(t) < habit.To && habit.Days.Includes(t) {
			return habit, true
		}
	}
	return Habit{}, false
}

// hourOf is t as a Routine counts it.
func hourOf(t clock.Time) clock.Span { return t.Sub(t.DayStart()) + clock.DayBreak }

// Barred says why this person may not be in place at t, social.Private or
// social.Closed, or is empty if they may.
func (p *Persona) Barred(place *town.Place, t clock.Time) social.Ground {
	sector := place.Address.Sector()
	belongs := p.Home.Sector() == sector || p.Work.Sector() == sector
	for at := place; at != nil; at = at.Parent {
		owns := slices.Contains(at.Owners, string(p.Name))
		belongs = belongs || owns
		ownRoom := owns || at.Address == p.Home || at.Address == p.Work
		if at.Level == town.Arena && len(at.Owners) > 0 && at.Hours == (town.Hours{}) && !ownRoom ||
			at.Level == town.Sector && at.Kind == town.Home && !belongs {
			return social.Private
		}
	}
	if !belongs && !place.Hours.Includes(t.MinuteOfDay()) {
		return social.Closed
	}
	return ""
}
