package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/social"
	"ville/game/goal"
	"ville/game/sim"
)

// Goal is an entry of the player's journal.
type Goal struct {
	Title    string         `json:"title"`
	Done     bool           `json:"done"`
	Status   sim.GoalStatus `json:"status"`
	Progress string         `json:"progress"` // the steps, on one line
	Hint     string         `json:"hint"`
	By       clock.Time     `json:"by"`
	Cause    string         `json:"cause,omitempty"` // of a failure
	Steps    []Step         `json:"steps"`
}

// Step is one thing that a goal needs.
type Step struct {
	Text    string `json:"text"`
	Met     bool   `json:"met"`
	Percent int    `json:"percent"` // of the way there
}

// Journal lists the goals: those that are open, then those still to come, the
// won and the failed.
func Journal(w *sim.World) []Goal {
	var goals []Goal
	for _, a := range w.Story.Goals {
		g := Goal{Title: a.Goal.Title, Done: a.Status == sim.Won, Status: a.Status, Hint: a.Goal.Hint, By: a.Goal.By, Cause: a.Cause, Steps: []Step{}}
		if a.Status == sim.Waiting {
			g.Hint, g.Progress = "", "begins "+english.When(a.Goal.From, w.Now)
			goals = append(goals, g)
			continue
		}
		var texts []string
		for i := range a.Goal.Needs {
			g.Steps = append(g.Steps, step(w, a, i))
			texts = append(texts, g.Steps[i].Text)
		}
		g.Progress = strings.Join(texts, "; ")
		goals = append(goals, g)
	}
	order := []sim.GoalStatus{sim.Open, sim.Waiting, sim.Won, sim.Failed}
	slices.SortStableFunc(goals, func(a, b Goal) int { return cmp.Compare(slices.Index(order, a.Status), slices.Index(order, b.Status)) })
	return goals
}

func step(w *sim.World, a sim.Attempt, i int) Step {
	c := a.Goal.Needs[i]
	measure, target := w.Measure(a, c), c.Target()
	s := Step{Text: c.Describe(), Met: c.Holds(measure, w.Now)}
	if a.Status != sim.Open && i < len(a.Best) {
		measure = a.Best[i]
		s.Met = a.Status == sim.Won || measure >= target != c.Not
	}
	first := measure
	if i < len(a.First) {
		first = a.First[i]
	}
	switch early := a.Status == sim.Open && w.Now < c.From; {
	case c.Kind == goal.Likes:
		s.Text += fmt.Sprintf(": %d, needs %s", measure, bound(c))
		s.Percent = 100 * (measure - first) / cmp.Or(target-first, 1)
	case c.Kind == goal.Source && len(a.Wrong) > 0:
		s.Text += fmt.Sprintf(" (%d of %d guesses used)", len(a.Wrong), c.Tries)
	case !counted(c):
	case c.Not:
		s.Text += fmt.Sprintf(": %d, needs %s", measure, bound(c))
		s.Percent = 100 * (first - measure) / max(1, first-target+1)
	case a.Status == sim.Open && (c.Invited || c.Kind == goal.Hosts) && (early || measure == 0):
		yes := promised(w, c)
		s.Text += fmt.Sprintf(": %d of %d have said yes", yes, target)
		s.Percent = 50 * min(yes, target) / target
	case early:
		s.Text += fmt.Sprintf(": needs %d %s", target, english.When(c.From, w.Now))
	default:
		s.Text += fmt.Sprintf(": %d of %d", measure, target)
		s.Percent = 100 * measure / target
	}
	if s.Percent = max(0, min(99, s.Percent)); s.Met {
		s.Percent = 100
	}
	return s
}

func counted(c goal.Condition) bool {
	return slices.Contains([]goal.Kind{goal.Present, goal.Hosts, goal.Believes, goal.Spoken, goal.Fond}, c.Kind) && (c.Target() > 1 || len(c.People) == 0)
}

func bound(c goal.Condition) string {
	if c.Not {
		return fmt.Sprintf("%d or less", c.Target()-1)
	}
	return fmt.Sprint(c.Target())
}

// promised counts the most guests who have said yes to one occasion that would do.
func promised(w *sim.World, c goal.Condition) int {
	fits := func(g sim.Guest) bool {
		return (len(c.People) == 0 || slices.Contains(c.People, g.Name)) && (g.Own || c.Kind != goal.Hosts) &&
			(c.Place == "" || g.Place == c.Place.Sector()) && g.End > c.From && (c.To == 0 || g.Start < c.To)
	}
	most := 0
	for _, first := range w.Story.Guests {
		names := map[social.Name]bool{}
		for _, g := range w.Story.Guests {
			if fits(g) && g.Place == first.Place && g.Start <= first.Start && first.Start < g.End {
				names[g.Name] = true
			}
		}
		most = max(most, len(names))
	}
	return most
}
