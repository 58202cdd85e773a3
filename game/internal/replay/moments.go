package replay

import (
	"cmp"
	"slices"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/game/sim"
	"ville/maps/town"
)

// Kind says what made a Moment notable.
type Kind string

// The kinds, and the fields that each sets.
const (
	Spoke     Kind = "spoke"     // the player, as Who, opened a talk with To by saying Text
	Whispered Kind = "whispered" // To's inner voice said Text
	Possessed Kind = "possessed" // the player became To
	Posted    Kind = "posted"    // Who pinned up Text
	Changed   Kind = "changed"   // the object at Place became Text
	News      Kind = "news"      // Who first passed on Text, to To; Count people came to hear it
	Gathered  Kind = "gathered"  // the first of Count people, Who, came to Text at Place
	Met       Kind = "met"       // Who came to Text with To, as promised
	Missed    Kind = "missed"    // Who failed to come to Text with To
	Elected   Kind = "elected"   // Who, if anyone, won a vote; Text is the result
)

// newsPerDay keeps small talk from crowding out what travelled furthest.
const newsPerDay = 4

// Moment is something that a viewer might want to jump to.
type Moment struct {
	Time  clock.Time   `json:"time"`
	Kind  Kind         `json:"kind"`
	Who   social.Name  `json:"who,omitempty"`
	To    social.Name  `json:"to,omitempty"`
	Place town.Address `json:"place,omitempty"`
	Text  string       `json:"text,omitempty"`
	Count int          `json:"count,omitempty"`
}

func moment(kind Kind, e sim.Event) Moment {
	return Moment{Time: e.Time, Kind: kind, Who: e.Who, To: e.To, Place: e.Place, Text: e.Text}
}

// Moments picks the notable ones from a world's log, oldest first. The log is a
// record, so they are exact under any release's rules.
func Moments(w *sim.World) []Moment {
	moments := slices.Concat(doings(w), news(w), appointments(w.Log))
	slices.SortStableFunc(moments, func(a, b Moment) int { return cmp.Compare(a.Time, b.Time) })
	return moments
}

// doings are the player's, and the scenario's.
func doings(w *sim.World) []Moment {
	var moments []Moment
	player, talk := w.Visitor().Name(), sim.TalkID(0)
	for _, e := range w.Log {
		switch {
		case e.Kind == sim.Said && e.Who == player && e.Talk != talk:
			moments, talk = append(moments, moment(Spoke, e)), e.Talk
		case e.Kind == sim.Possessed:
			moments, player = append(moments, moment(Possessed, e)), e.To
		case e.Kind == sim.Released:
			player = w.Visitor().Name()
		case e.Kind == sim.Whispered:
			moments = append(moments, moment(Whispered, e))
		case e.Kind == sim.Posted:
			moments = append(moments, moment(Posted, e))
		case e.Kind == sim.Changed:
			moments = append(moments, moment(Changed, e))
		case e.Kind == sim.Elected:
			moments = append(moments, moment(Elected, e))
		}
	}
	return moments
}

// news is the first telling of each day's most travelled claims. One that was
// never passed on at second hand is only conversation.
func news(w *sim.World) []Moment {
	var told []*Moment
	first, retold := map[social.ClaimID]*Moment{}, map[*Moment]bool{}
	type hearing struct {
		claim social.ClaimID
		who   social.Name
	}
	heard := map[hearing]bool{}
	for _, e := range w.Log {
		if e.Kind != sim.Learned || e.To == "" {
			continue
		}
		m := first[e.Claim]
		if m == nil {
			m = &Moment{Time: e.Time, Kind: News, Who: e.To, To: e.Who, Place: e.Place, Text: e.Text}
			first[e.Claim], told = m, append(told, m)
		}
		m.Count++
		retold[m], heard[hearing{e.Claim, e.Who}] = retold[m] || heard[hearing{e.Claim, e.To}], true
	}
	slices.SortStableFunc(told, func(a, b *Moment) int { return cmp.Compare(b.Count, a.Count) })
	var moments []Moment
	picked := map[clock.Time]int{}
	for _, m := range told {
		if day := m.Time.DayStart(); retold[m] && picked[day] < newsPerDay {
			picked[day]++
			moments = append(moments, *m)
		}
	}
	return moments
}

// occasion identifies an appointment across the people who made it.
type occasion struct {
	place town.Address
	start clock.Time
}

func appointments(log []sim.Event) []Moment {
	var moments []Moment
	seen := map[occasion]int{}
	for _, e := range log {
		if e.Kind != sim.Promised {
			continue
		}
		key := occasion{e.Place.Sector(), e.Start}
		i, known := seen[key]
		switch {
		case e.Task == social.Meet && e.Status == social.Missed:
			moments = append(moments, moment(Missed, e))
		case e.Status != social.Kept || e.Task != social.Meet && e.Task != social.Attend:
		case known:
			moments[i].Count++
		default:
			m := moment(Gathered, e)
			if m.Count = 1; e.Task == social.Meet {
				m.Kind = Met
			}
			seen[key], moments = len(moments), append(moments, m)
		}
	}
	return moments
}
