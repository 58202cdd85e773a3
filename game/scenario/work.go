package scenario

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/maps/town"
	"ville/maps/userfile"
)

// jobOf is the activity whose occupations best fit. Later ones, a folder's own,
// win a tie.
func (c *casting) jobOf(occupation string) *activity.Activity {
	best, longest := c.scenario.Activities.Get(anyJob), 1
	for _, a := range c.scenario.Activities.Jobs() {
		for _, word := range a.Occupations {
			if _, _, ok := around(strings.ToLower(occupation), word); ok && len(word) >= longest {
				best, longest = a, len(word)
			}
		}
	}
	return best
}

var employment = regexp.MustCompile(`\b(?:works?|runs?|owns?|keeps?|keeper|opens?|manages?|teach(?:es)?|stud(?:y|ies)|employed)\b`)

// workplace is a public place that they own, or that the paragraph names along
// with their job, or else the nearest that offers the job.
func (c *casting) workplace(r *role, job *activity.Activity) *town.Place {
	for _, place := range c.owned[userfile.Fold(string(r.Name))] {
		if slices.Contains(c.public, place) {
			return place
		}
	}
	for _, sentence := range r.paragraph.sentences {
		folded := userfile.Fold(sentence)
		if employment.MatchString(folded) || strings.Contains(folded, userfile.Fold(r.Occupation)) {
			if named := c.named(folded); len(named) > 0 && !frequents.MatchString(folded) {
				return named[0]
			}
		}
	}
	for _, kind := range job.Places {
		var best *town.Place
		for _, sector := range c.public {
			home := c.town.Place(r.Home)
			if offers(sector, kind) && (best == nil || c.town.Distance(home, sector) < c.town.Distance(home, best)) {
				best = sector
			}
		}
		if best != nil || kind == town.Home {
			return best
		}
	}
	return nil
}

func offers(sector *town.Place, kind town.Kind) bool {
	_, _, named := around(userfile.Fold(sector.Name), string(kind))
	return kind != town.Home && (named || sector.Kind == kind ||
		slices.ContainsFunc(sector.Children, func(room *town.Place) bool { return room.Kind == kind }))
}

// named lists the public places that a folded sentence names, full names first.
func (c *casting) named(sentence string) []*town.Place {
	var byName, byAlias []*town.Place
	has := func(name string) bool {
		singular := strings.NewReplacer("'s ", " ", "s ", " ") // people are loose with the s in a name
		_, _, ok := around(singular.Replace(sentence+" "), strings.TrimSpace(singular.Replace(strings.TrimPrefix(userfile.Fold(name), "the ")+" ")))
		if !ok {
			_, _, ok = around(sentence, strings.TrimPrefix(userfile.Fold(name), "the "))
		}
		return ok
	}
	for _, sector := range c.public {
		if has(sector.Name) {
			byName = append(byName, sector)
		} else if slices.ContainsFunc(sector.Aliases, has) ||
			slices.ContainsFunc(sector.Children, func(room *town.Place) bool { return len(room.Name) > 6 && has(room.Name) }) {
			byAlias = append(byAlias, sector)
		}
	}
	return append(byName, byAlias...)
}

// roomFor is the arena at or in a place that suits a job.
func roomFor(place *town.Place, job *activity.Activity) *town.Place {
	switch {
	case place.Level == town.Object:
		return place.Parent
	case place.Level == town.Arena || len(place.Children) == 0:
		return place
	}
	suits := slices.IndexFunc(place.Children, func(room *town.Place) bool { return slices.Contains(job.Places, room.Kind) })
	return place.Children[max(0, suits)]
}

func (c *casting) jobHabit(r *role, job *activity.Activity) []mind.Habit {
	if r.Work == "" && (r.Occupation == "" || strings.Contains(r.Occupation, "retired")) {
		return nil
	}
	h := mind.Habit{From: 9 * clock.Hour, To: 16 * clock.Hour, Activity: job.Name, Doing: r.doing(job), Place: r.Work, Duty: true, Days: mondayToFriday}
	if job.Hours != (town.Hours{}) {
		h.From, h.To = inDay(clock.Span(job.Hours.Open)*clock.Minute), endInDay(clock.Span(job.Hours.Close)*clock.Minute)
	}
	if from, to, ok := r.paragraph.shift(); ok {
		h.From, h.To = from, to
	} else if wake, _ := r.paragraph.hours(); risesAt.MatchString(r.paragraph.folded) && wake+75*clock.Minute < h.To-2*clock.Hour {
		h.From = max(h.From, wake+75*clock.Minute) // the usual hours give way to their own
	}
	if h.To <= h.From {
		r.file.Get("occupation").Fail(fmt.Sprintf("the hours of the job %q run past 04:00, when a new day begins", job.Name),
			`change them in activities.toml, or give this resident "habits"`)
		return nil
	}
	if job.Post {
		h.Days = mondayToSaturday
	}
	if job.Name == anyJob && r.Occupation != "" {
		h.Doing = "working as the " + r.Occupation
	}
	return []mind.Habit{h}
}
