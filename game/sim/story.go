package sim

import (
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/agents/words"
	"ville/game/goal"
	"ville/maps/town"
)

// Story is the state of what the player plays for. Its slices are replaced,
// never edited, since snapshots share them.
type Story struct {
	Goals     []Attempt     `json:"goals,omitempty"` // the scenario's, then the town's own
	Guests    []Guest       `json:"guests,omitempty"`
	Winners   []social.Name `json:"winners,omitempty"`   // one for each vote held; empty where nobody won
	Announced int           `json:"announced,omitempty"` // how many votes have been announced
	Offered   clock.Time    `json:"offered,omitempty"`   // when the town last looked for a goal of its own
	Read      int           `json:"read,omitempty"`      // how much of the log has been taken into account
	Limited   bool          `json:"limited,omitempty"`
	Dismissed []string      `json:"dismissed,omitempty"`
}

// Guest is someone who said yes to the player, until the occasion is over.
type Guest struct {
	Name  social.Name  `json:"name"`
	Place town.Address `json:"place,omitempty"` // a sector; empty for one who follows the player
	Start clock.Time   `json:"start"`
	End   clock.Time   `json:"end"`
	Own   bool         `json:"own,omitempty"` // the occasion is the visitor's
}

// storyMemo holds what can be worked out again, and so is not saved.
type storyMemo struct {
	terms map[string]words.Set
	ties  map[[2]social.Name]int // the liking that the log last gave
}

// says reports whether text has all the words of query.
func (m *storyMemo) says(text, query string) bool {
	of := func(text string) words.Set {
		set, known := m.terms[text]
		if !known {
			if set = words.Of(text); m.terms == nil {
				m.terms = map[string]words.Set{}
			}
			m.terms[text] = set
		}
		return set
	}
	want := of(query)
	return len(want) > 0 && of(text).Shared(want) == len(want)
}

// tendStory runs once a game minute, and after each command and reply.
func (w *World) tendStory() {
	if len(w.Story.Goals) < len(w.Scenario.Goals) {
		w.Story.Goals = make([]Attempt, len(w.Scenario.Goals))
		for i := range w.Scenario.Goals {
			w.Story.Goals[i] = Attempt{Goal: &w.Scenario.Goals[i], Status: Waiting}
		}
	}
	for _, e := range w.Log[min(w.Story.Read, len(w.Log)):] {
		if e.Kind == Said {
			w.noteLine(e)
		}
	}
	if over := func(g Guest) bool { return g.End <= w.Now }; slices.ContainsFunc(w.Story.Guests, over) {
		w.Story.Guests = slices.DeleteFunc(slices.Clone(w.Story.Guests), over)
	}
	w.tendVotes()
	w.offerGoal()
	w.judgeGoals()
	w.logTies()
	w.Story.Read = len(w.Log)
}

// noteLine keeps what goals will need to know of a line.
func (w *World) noteLine(e Event) {
	if e.By == stamp.Player {
		w.editGoals(goal.Spoken, func(a *Attempt) {
			if !slices.Contains(a.Spoken, e.To) {
				a.Spoken = append(slices.Clip(a.Spoken), e.To)
			}
		})
		return
	}
	for _, act := range e.Acts {
		switch {
		case act.Kind == social.Accept && act.Proposal != nil && e.To == w.Controlled:
			w.noteGuest(e, *act.Proposal)
		case act.Kind == social.Tell && act.Claim != nil && slices.Contains(e.Heard, w.visitor.Name()) && w.echoes(w.byName[e.Who], *act.Claim):
			w.editGoals(goal.Echo, func(a *Attempt) { a.Echoed = true })
		}
	}
}

func (w *World) noteGuest(e Event, p social.Proposal) {
	g := Guest{Name: e.Who, Place: p.Place.Sector(), Start: max(p.Start, e.Time)}
	if g.End = p.End; g.End <= g.Start {
		g.End = g.Start.Add(clock.Hour)
	}
	hosts := func(r *Person) bool {
		return !r.Visitor && slices.ContainsFunc(r.Promises, func(q *social.Promise) bool {
			return q.Task == social.Host && q.Binds(w.Now) && q.Place.Sector() == g.Place && q.Start < g.End && g.Start < q.End
		})
	}
	g.Own = e.To == w.visitor.Name() && p.Appointment() && !slices.ContainsFunc(w.People, hosts)
	if (p.Appointment() || p.Task == social.Go || p.Task == social.Follow) && !slices.Contains(w.Story.Guests, g) {
		w.Story.Guests = append(slices.Clip(w.Story.Guests), g)
	}
}

// echoes reports whether a claim began with the visitor alone, and reached the
// teller only through others.
func (w *World) echoes(teller *Person, claim social.Claim) bool {
	mine, theirs := w.visitor.Beliefs.About(claim), teller.Beliefs.About(claim)
	if mine == nil || theirs == nil || mine.Source().How != social.Own || slices.Contains(mine.SharedWith, teller.Name()) ||
		slices.ContainsFunc(theirs.Evidence, func(e social.Evidence) bool { return e.From == w.visitor.Name() }) {
		return false
	}
	return !slices.ContainsFunc(w.People, func(p *Person) bool {
		b := p.Beliefs.About(claim)
		return !p.Visitor && b != nil && b.Source().From == ""
	})
}

// choose carries out Limit and Dismiss.
func (w *World) choose(verb Verb, text string) error {
	switch {
	case verb == Limit && text != "on" && text != "off":
		return fmt.Errorf("the limit is on or off, not %q", text)
	case verb == Limit:
		w.Story.Limited = text == "on"
	case !slices.Contains(w.Story.Dismissed, text):
		w.Story.Dismissed = append(slices.Clip(w.Story.Dismissed), text)
	}
	return nil
}
