package sim

import (
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/game/goal"
	"ville/maps/town"
)

// GoalStatus is where a goal stands.
type GoalStatus string

// The statuses. Won and Failed are final.
const (
	Waiting GoalStatus = "waiting" // not in the journal yet
	Open    GoalStatus = "open"
	Won     GoalStatus = "won"
	Failed  GoalStatus = "failed"
)

// Attempt is a goal, and how the player has fared with it.
type Attempt struct {
	Goal   *goal.Goal `json:"goal"`
	Status GoalStatus `json:"status"`
	Since  clock.Time `json:"since,omitempty"` // when it came to that status
	// Best has, for each need, the nearest that it came while it was in force.
	Best   []int         `json:"best,omitempty"`
	First  []int         `json:"first,omitempty"` // the same, as it was when the goal opened
	Cause  string        `json:"cause,omitempty"` // why it failed, a clause
	Spoken []social.Name `json:"spoken,omitempty"`
	Echoed bool          `json:"echoed,omitempty"`
	Wrong  []social.Name `json:"wrong,omitempty"` // who was wrongly named as a source
	Found  []string      `json:"found,omitempty"` // the Words of rumours whose source was named
}

func (a *Attempt) conditions() []goal.Condition { return slices.Concat(a.Goal.Needs, a.Goal.Fails) }

// editGoals edits a copy of each open goal that has a condition of that kind.
func (w *World) editGoals(kind goal.Kind, edit func(*Attempt)) {
	for i, a := range w.Story.Goals {
		if a.Status == Open && slices.ContainsFunc(a.conditions(), func(c goal.Condition) bool { return c.Kind == kind }) {
			edit(&a)
			w.putGoal(i, a)
		}
	}
}

func (w *World) putGoal(i int, a Attempt) {
	w.Story.Goals = slices.Clone(w.Story.Goals)
	w.Story.Goals[i] = a
}

func (w *World) judgeGoals() {
	for i, a := range w.Story.Goals {
		before, best := a.Status, a.Best
		if a.Status == Waiting && w.Now >= a.Goal.From {
			a.Status = Open
		}
		if a.Status == Open {
			w.judge(&a)
		}
		if a.Status != before {
			a.Since = w.Now
			// The goals that a game starts with are no news.
			if a.Status != Open || a.Goal.From > w.Scenario.Start {
				w.record(Event{Kind: GoalChanged, Text: a.Goal.Title, Reason: string(a.Status)})
			}
		}
		if a.Status != before || !slices.Equal(a.Best, best) {
			w.putGoal(i, a)
		}
	}
}

func (w *World) judge(a *Attempt) {
	best, won := make([]int, len(a.Goal.Needs)), true
	for i, c := range a.Goal.Needs {
		measure := 0
		if c.InForce(w.Now) {
			measure = w.Measure(*a, c)
		}
		if best[i] = measure; i < len(a.Best) && (c.Kind == goal.Present || c.Kind == goal.Hosts || c.Kind == goal.Talking) && !c.Not {
			best[i] = max(measure, a.Best[i]) // crowds come and go
		}
		won = won && c.Holds(measure, w.Now)
		if c.Kind == goal.Source && len(a.Wrong) >= c.Tries {
			a.Cause = "you accused too many of the innocent"
		}
	}
	for _, c := range a.Goal.Fails {
		if c.InForce(w.Now) && c.Holds(w.Measure(*a, c), w.Now) {
			a.Cause = c.Describe()
		}
	}
	if a.First == nil {
		a.First = best
	}
	switch a.Best = best; {
	case won:
		a.Status, a.Cause = Won, ""
	case a.Cause != "":
		a.Status = Failed
	case a.Goal.By != 0 && w.Now >= a.Goal.By:
		a.Status, a.Cause = Failed, "time ran out"
	}
}

// Measure is how things stand now with one of a goal's conditions, to compare
// with its Target.
func (w *World) Measure(a Attempt, c goal.Condition) int {
	switch c.Kind {
	case goal.Present, goal.Hosts, goal.Believes, goal.Spoken, goal.Fond:
		n := 0
		for _, p := range w.People {
			if !p.Visitor && (len(c.People) == 0 || slices.Contains(c.People, p.Name())) && w.counts(p, a, c) {
				n++
			}
		}
		return n
	case goal.Likes:
		return w.byName[c.People[0]].Relationships.Toward(c.People[1]).Liking
	default:
		if w.isSo(a, c) {
			return 1
		}
		return 0
	}
}

func (w *World) counts(p *Person, a Attempt, c goal.Condition) bool {
	beside := func(host *Person) bool { return !host.Away && host.Room != "" && p.Room.Sector() == host.Room.Sector() }
	invited := func(own bool) bool {
		return slices.ContainsFunc(w.Story.Guests, func(g Guest) bool {
			return g.Name == p.Name() && g.Start <= w.Now && (g.Place == "" || g.Place == p.Room.Sector()) && (g.Own || !own)
		})
	}
	switch c.Kind {
	case goal.Present:
		there := c.Place == "" && beside(w.Player()) || c.Place != "" && p.Room.Within(c.Place)
		return !p.Away && there && (!c.Invited || invited(false))
	case goal.Hosts:
		return !p.Away && beside(w.visitor) && invited(true)
	case goal.Believes:
		return slices.ContainsFunc(p.Beliefs, func(b *social.Belief) bool {
			return b.Held() && !b.Claim.Negated && w.memo.says(b.Claim.Text, c.Words)
		})
	case goal.Spoken:
		return slices.Contains(a.Spoken, p.Name())
	default:
		rel := p.Relationships.Get(w.visitor.Name())
		return rel != nil && rel.Liking >= c.Liking
	}
}

func (w *World) isSo(a Attempt, c goal.Condition) bool {
	switch c.Kind {
	case goal.Talking:
		t := w.TalkOf(w.byName[c.People[0]])
		return t != nil && t.ID == w.byName[c.People[1]].Talk && slices.ContainsFunc(t.Lines, func(l social.Line) bool {
			return slices.Contains(c.People, l.Speaker) && slices.Contains(c.People, l.To)
		})
	case goal.Echo:
		return a.Echoed
	case goal.Source:
		return slices.Contains(a.Found, c.Words)
	case goal.Elected:
		return slices.ContainsFunc(w.Story.Winners, func(name social.Name) bool {
			return name != "" && !slices.Contains(c.Except, name) && (len(c.People) == 0 || slices.Contains(c.People, name))
		})
	default:
		return c.Kind == goal.Object && strings.EqualFold(w.StateOf(w.Town.Place(c.Place)), c.State)
	}
}

// whole reports whether a decoded story names only what the world has, which
// the judging of goals relies on.
func (s *Story) whole(names map[social.Name]bool, t *town.Town) bool {
	for _, a := range s.Goals {
		if a.Goal == nil || len(a.Goal.Needs) == 0 {
			return false
		}
		for _, c := range a.conditions() {
			pair := c.Kind == goal.Likes || c.Kind == goal.Talking
			if pair && (len(c.People) != 2 || !names[c.People[0]] || !names[c.People[1]]) || c.Kind == goal.Object && t.Place(c.Place) == nil {
				return false
			}
		}
	}
	return s.Read >= 0 && s.Announced >= 0
}
