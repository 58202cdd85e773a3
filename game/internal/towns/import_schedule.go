package towns

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/game/internal/reference"
	"ville/game/scenario"
	"ville/maps/town"
	"ville/maps/userfile"
)

// scheduler turns one agent's schedules into a plan. The reference chooses a
// place only when an entry begins, so places are read from the entries' words.
type scheduler struct {
	scenario *scenario.Scenario
	persona  *mind.Persona
}

var (
	ownWord  = regexp.MustCompile(`\b(?:her|his|their|my) `)
	ownMeal  = regexp.MustCompile(`\b(?:her|his|their|my) (breakfast|lunch|dinner|supper)\b`)
	sleeping = regexp.MustCompile(`^(?:sleep|asleep|going to (?:sleep|bed))`)
	rising   = regexp.MustCompile(`\b(?:wak\w+ up|morning routine|for bed|shower\w*)\b`)
	eating   = regexp.MustCompile(`\b(?:breakfast|lunch|dinner|supper)\b`)
	working  = regexp.MustCompile(`\b(?:work\w*|study\w*|class\w*|customers|guests|admin|research\w*|opening|closing)\b`)
)

// convert gives the day in blocks, and the actions that were already detailed.
func (s scheduler) convert(p *reference.Persona) (blocks, actions plan.Plan) {
	now := s.scenario.Start
	midnight := cmp.Or(p.Now.Time, now).Midnight()
	blocks = s.lay(p.Hourly, midnight)
	if len(blocks) == 0 {
		blocks = s.lay(p.Detailed, midnight)
	}
	if len(blocks) == 0 {
		return nil, nil
	}
	// A day here runs on past midnight.
	night := plan.Entry{Start: blocks.End(), End: midnight.Add(clock.Day + clock.DayBreak), Doing: "sleeping"}
	if last := blocks[len(blocks)-1]; last.Purpose == plan.Sleep {
		night.Start = last.Start
	}
	blocks = blocks.Splice(s.placed(night))
	for _, e := range s.lay(p.Detailed, midnight) {
		_, step, detailed := strings.Cut(strings.TrimSuffix(e.Doing, ")"), " (")
		if e.End <= now {
			continue
		} else if !detailed || step == "" {
			break
		}
		if current := s.scenario.Map.Town.Place(town.Address(reference.Address(p.Address))); e.Start <= now && current != nil {
			e.Place, e.Emoji = current.Address, p.Emoji
		} else if len(actions) > 0 && actions[len(actions)-1].Place.Within(e.Place) {
			e.Place = actions[len(actions)-1].Place.Arena()
		}
		e.Doing = step
		actions = append(actions, e)
	}
	return blocks, actions
}

// lay puts tasks end to end within one day, passing over the empty fillers.
func (s scheduler) lay(tasks []reference.Task, midnight clock.Time) (entries plan.Plan) {
	at, end := midnight, midnight.Add(clock.Day)
	for _, task := range tasks {
		if task.Minutes <= 0 || at >= end {
			continue
		}
		e := plan.Entry{Start: at, End: min(end, at.Add(clock.Span(min(task.Minutes, 24*60))*clock.Minute))}
		e.Doing = cmp.Or(ownWord.ReplaceAllString(ownMeal.ReplaceAllString(userfile.Tidy(task.Doing), "$1"), "the "), "idling")
		entries, at = append(entries, s.placed(e)), e.End
	}
	return entries
}

// placed gives an entry its purpose and place.
func (s scheduler) placed(e plan.Entry) plan.Entry {
	broad, _, _ := strings.Cut(userfile.Fold(e.Doing), " (")
	e.Purpose, e.Place, e.Why = plan.Leisure, s.persona.Home, "it was already in my plan"
	like := s.scenario.Activities.Match(broad, func(a *activity.Activity) bool { return a.Purpose != plan.Sleep })
	atWork := s.persona.Work != "" && slices.ContainsFunc(s.persona.Routine.Habits, func(h mind.Habit) bool {
		return h.Duty && h.From <= e.Start.OfDay() && e.Start.OfDay() < h.To
	})
	switch {
	case sleeping.MatchString(broad):
		e.Purpose, e.Emoji = plan.Sleep, "😴"
		for _, object := range s.scenario.Map.Town.Place(s.persona.Home).Children {
			if object.Kind == "bed" {
				e.Place = object.Address
			}
		}
		return e
	case rising.MatchString(broad):
		e.Purpose, atWork = plan.Wash, false
	case eating.MatchString(broad):
		e.Purpose = plan.Meal
	case working.MatchString(broad):
		e.Purpose = plan.Work
	case like != nil:
		e.Purpose = like.Purpose
	}
	if named := s.named(broad); named != nil {
		e.Place = named.Address
	} else if atWork && !strings.Contains(broad, "home") {
		e.Place = s.persona.Work
	} else {
		e.Place = e.Place.Sector()
	}
	return e
}

// named is the public room or building that a folded phrase names, if any.
func (s scheduler) named(phrase string) *town.Place {
	words := " " + strings.NewReplacer(",", " ", ".", " ", "'s", " ").Replace(phrase) + " "
	has := func(name string) bool {
		return strings.Contains(words, " "+strings.TrimPrefix(userfile.Fold(name), "the ")+" ")
	}
	var building *town.Place
	for _, sector := range s.scenario.Map.Town.Sectors() {
		if sector.Kind == town.Home {
			continue
		}
		for _, room := range sector.Children {
			if has(room.Name) || room.Kind == "classroom" && has("class") {
				return room
			}
		}
		if has(sector.Name) {
			building = sector
		}
	}
	return building
}
