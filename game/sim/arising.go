package sim

import (
	"cmp"
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/social"
	"ville/game/goal"
)

// These pace the goals that arise from the town's own state.
const (
	offerGap   = 3 * clock.Hour
	offerAfter = 3 * clock.Day // from the start, even if the scenario's goals are still open
	offerLife  = 2 * clock.Day
	offerAgain = 7 * clock.Day // before the same goal may come back
	offerOpen  = 3             // at once
)

// offerGoal adds a goal from the town's state when the journal is running dry.
// Every such goal has a need that only the player can meet.
func (w *World) offerGoal() {
	if hour := w.Now.OfDay() / clock.Hour; w.Now.Sub(w.Story.Offered) < offerGap || hour < 8 || hour >= 20 || w.Player().Away {
		return
	}
	set, arisen := w.Story.Goals[:len(w.Scenario.Goals)], w.Story.Goals[len(w.Scenario.Goals):]
	if undecided(arisen) >= offerOpen || undecided(set) >= offerOpen && w.Now.Sub(w.Scenario.Start) < offerAfter {
		return
	}
	w.Story.Offered = w.Now
	fresh := func(title string) bool {
		return !slices.ContainsFunc(w.Story.Goals, func(a Attempt) bool {
			return a.Goal.Title == title && (a.Status == Open || w.Now.Sub(a.Since) < offerAgain)
		})
	}
	sources := []func() []goal.Goal{w.slanders, w.kindredSpirits, w.grudges, w.loners, w.occasions}
	for i := range sources {
		for _, g := range sources[(len(arisen)+i)%len(sources)]() {
			if fresh(g.Title) && !w.pursuing(g) {
				g.From, g.By = w.Now, cmp.Or(g.By, w.Now.Add(offerLife-w.Now.OfDay()%clock.Hour))
				w.Story.Goals = append(slices.Clip(w.Story.Goals), Attempt{Goal: &g, Status: Waiting})
				return
			}
		}
	}
}

func undecided(goals []Attempt) int {
	n := 0
	for _, a := range goals {
		if a.Status == Open || a.Status == Waiting {
			n++
		}
	}
	return n
}

// pursuing reports whether an open goal already asks much the same.
func (w *World) pursuing(g goal.Goal) bool {
	first := g.Needs[0]
	return slices.ContainsFunc(w.Story.Goals, func(a Attempt) bool {
		return a.Status == Open && slices.ContainsFunc(a.Goal.Needs, func(c goal.Condition) bool {
			return c.Kind == first.Kind && c.Place == first.Place && slices.Equal(c.People, first.People)
		})
	})
}

// offerChoices is how many goals of one sort are worth considering.
const offerChoices = 8

// slanders offers to clear the name of someone whom several think ill of.
func (w *World) slanders() []goal.Goal {
	var claims []social.Claim
	believers := map[string]int{}
	for _, p := range w.Residents() {
		for _, b := range p.Beliefs {
			if c := b.Claim; c.Sentiment < 0 && !c.Negated && !c.Secret && b.Held() && b.Source().From != "" && w.byName[c.Subject()] != nil {
				if believers[c.Text]++; believers[c.Text] == 3 {
					claims = append(claims, c)
				}
			}
		}
	}
	var goals []goal.Goal
	for _, c := range claims {
		n := believers[c.Text]
		goals = append(goals, goal.Goal{
			Title: fmt.Sprintf("Clear %s's name", c.Subject().First()),
			Hint:  fmt.Sprintf("%d people believe that %s. Tell them that it is not true. They listen to those whom they trust.", n, c.Text),
			Needs: []goal.Condition{
				{Kind: goal.Believes, Not: true, Words: c.Text, Count: max(2, n-min(n/2, 5)+1), Text: "people who still believe it"},
				{Kind: goal.Spoken, Count: 2, Text: "people you have spoken to"},
			},
		})
	}
	return goals
}

// kindredSpirits offers to bring together two who share an interest, and hardly know it.
func (w *World) kindredSpirits() []goal.Goal {
	var goals []goal.Goal
	first := map[string]*Person{}
	residents := w.Residents()
	start := w.env.Roll(max(1, len(residents)), "kindred", w.Now.String())
	for i := range residents {
		b := residents[(start+i)%len(residents)]
		for _, interest := range b.Interests() {
			a := first[interest]
			if a == nil {
				first[interest] = b
			} else if rel := a.Relationships.Toward(b.Name()); a != b && rel.Close < 25 && rel.Liking >= 0 && len(goals) < offerChoices {
				pair := []social.Name{a.Name(), b.Name()}
				goals = append(goals, goal.Goal{
					Title: fmt.Sprintf("Bring %s and %s together", a.Name().First(), b.Name().First()),
					Hint:  fmt.Sprintf("%s and %s both love %s, and hardly know each other. Ask both to meet you at the same place and time.", a.Name(), b.Name(), interest),
					Needs: []goal.Condition{{Kind: goal.Present, People: pair, Invited: true}},
				})
			}
		}
	}
	return goals
}

// grudges offers to soften the dislikes, the deepest first.
func (w *World) grudges() []goal.Goal {
	var goals []goal.Goal
	for _, p := range w.Residents() {
		for _, rel := range p.Relationships {
			if rel.Liking > -10 || rel.Name == w.visitor.Name() || w.byName[rel.Name] == nil {
				continue
			}
			goals = append(goals, goal.Goal{
				Title: fmt.Sprintf("Soften %s towards %s", p.Name().First(), rel.Name.First()),
				Hint: fmt.Sprintf("%s has no time for %s. Put in a good word, or possess %s and make amends.",
					p.Name(), rel.Name, rel.Name.First()),
				Needs: []goal.Condition{
					{Kind: goal.Likes, People: []social.Name{p.Name(), rel.Name}, Liking: min(10, rel.Liking+30)},
					{Kind: goal.Spoken, People: []social.Name{p.Name()}},
				},
			})
		}
	}
	slices.SortStableFunc(goals, func(a, b goal.Goal) int { return cmp.Compare(a.Needs[0].Liking, b.Needs[0].Liking) })
	return goals
}

// loners offers to befriend those who have talked least.
func (w *World) loners() []goal.Goal {
	talks := map[*Person]int{}
	residents := w.Residents()
	for _, p := range residents {
		for _, rel := range p.Relationships {
			talks[p] += rel.Talks
		}
	}
	slices.SortStableFunc(residents, func(a, b *Person) int { return cmp.Compare(talks[a], talks[b]) })
	var goals []goal.Goal
	for _, p := range residents[:min(len(residents), offerChoices)] {
		who := []social.Name{p.Name()}
		goals = append(goals, goal.Goal{
			Title: fmt.Sprintf("Befriend %s", p.Name().First()),
			Hint:  fmt.Sprintf("%s has had less company than most. Say something kind, arrange to meet, and turn up.", p.Name()),
			Needs: []goal.Condition{
				{Kind: goal.Fond, People: who, Liking: min(100, p.Relationships.Toward(w.visitor.Name()).Liking+15)},
				{Kind: goal.Present, People: who, Invited: true},
			},
		})
	}
	return goals
}

// occasions offers to fill the gatherings that residents are planning, or else
// to outdo the visitor's last.
func (w *World) occasions() []goal.Goal {
	var goals []goal.Goal
	residents := w.Residents()
	for _, p := range residents {
		for _, q := range p.Promises {
			if q.Task == social.Host && q.Status == social.Accepted && q.Start.Sub(w.Now) > offerGap {
				goals = append(goals, goal.Goal{
					Title: fmt.Sprintf("Find %s some guests", p.Name().First()), By: q.End,
					Hint:  fmt.Sprintf("%s is holding %s %s %s.", p.Name(), q.What, english.At(q.Place.Sector(), english.Viewpoint{}), english.When(q.Start, 0)),
					Needs: []goal.Condition{{Kind: goal.Present, Place: q.Place.Sector(), From: q.Start, To: q.End, Invited: true, Count: min(4, (len(residents)+1)/2)}},
				})
			}
		}
	}
	guests := 3
	for _, a := range w.Story.Goals {
		if c := a.Goal.Needs[0]; a.Status == Won && c.Kind == goal.Hosts {
			guests = max(guests, c.Target()+2)
		}
	}
	if guests <= len(residents) {
		goals = append(goals, goal.Goal{
			Title: fmt.Sprintf("Gather %d guests of your own", guests), Hint: "Pick a place and an hour, invite people one by one, and be there.",
			Needs: []goal.Condition{{Kind: goal.Hosts, Count: guests, Text: "guests with you"}},
		})
	}
	return goals
}
