package story

import (
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/game/sim"
	"ville/maps/town"
)

// Sort is the class of a Happening.
type Sort string

// The sorts.
const (
	GoalNew    Sort = "goal-new"
	GoalWon    Sort = "goal-won"
	GoalFailed Sort = "goal-failed"
	Verdict    Sort = "verdict" // on an accusation, or of a vote
	Scene      Sort = "scene"   // something to go and see
)

// Happening is something that the player would want to be told of as it begins.
type Happening struct {
	Time  clock.Time   `json:"time"`
	Sort  Sort         `json:"sort"`
	Text  string       `json:"text"`          // a sentence or, for a goal, its title
	Who   social.Name  `json:"who,omitempty"` // whom to watch
	Place town.Address `json:"place,omitempty"`
}

// Happenings picks what is worth watching from the log, from index from on.
func Happenings(w *sim.World, from int) []Happening {
	var out []Happening
	for _, e := range visibleLog(w, from) {
		h := Happening{Time: e.Time, Sort: Scene, Who: e.Who, Place: e.Place}
		switch e.Kind {
		case sim.GoalChanged:
			h.Sort, h.Text = map[sim.GoalStatus]Sort{sim.Open: GoalNew, sim.Won: GoalWon, sim.Failed: GoalFailed}[sim.GoalStatus(e.Reason)], e.Text
		case sim.Elected:
			h.Sort, h.Text = Verdict, e.Text
		case sim.Accused:
			if h.Sort, h.Who, h.Text = Verdict, e.To, fmt.Sprintf("%s did not start that rumour.", e.To); e.Reason == "right" {
				h.Text = fmt.Sprintf("It was %s who started that rumour.", e.To)
			}
		case sim.Promised:
			h.Text = beginning(w, e)
		case sim.Changed:
			if e.Who == "" && w.Objects[e.Place].Amiss {
				h.Text = english.Sentence(fmt.Sprintf("%s is %s", english.Place(e.Place, english.Viewpoint{}), e.Text))
			}
		case sim.Said:
			if text := drama(e); text != "" && e.By != stamp.Player && e.To != w.Controlled {
				h.Text = english.Sentence(text + " " + inBuilding(e.Place))
			}
		default:
		}
		if h.Text != "" && !slices.ContainsFunc(out, func(old Happening) bool { return old.Text == h.Text && old.Sort == h.Sort }) {
			out = append(out, h)
		}
	}
	return out
}

// beginning words a host's arrival at their gathering, or someone's at a
// meeting with the player.
func beginning(w *sim.World, e sim.Event) string {
	where := inBuilding(e.Place)
	switch {
	case e.Status != social.Kept || e.Who == w.Controlled:
	case e.Task == social.Host:
		return english.Sentence(fmt.Sprintf("%s is beginning %s", theirs(e.Who, e.Text), where))
	case e.Task == social.Meet && e.To == w.Controlled && w.Player().Room.Sector() != e.Place.Sector():
		return fmt.Sprintf("%s is waiting for you %s.", e.Who.First(), where)
	}
	return ""
}
