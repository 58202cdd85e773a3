package scenario

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
	"ville/maps/userfile"
	"ville/maps/userfile/form"
)

const (
	usualWake  = 7 * clock.Hour
	usualSleep = 23 * clock.Hour

	mondayToFriday   mind.Weekdays = 0b0111110
	mondayToSaturday mind.Weekdays = 0b1111110
)

// The activities that stand for any job and any pleasure.
const (
	anyJob     = "work"
	anyPastime = "pastime"
)

// schedule gives a resident their workplace and routine.
func (c *casting) schedule(r *role) {
	job := c.jobOf(r.Occupation)
	work, routine := r.file.Get("work"), r.file.Get("routine")
	habits := routine.Get("habits")
	place := c.place(work, work.Text(maxSentence))
	if !work.Given() && !habits.Given() && r.Occupation != "" && !strings.Contains(r.Occupation, "retired") {
		place = c.workplace(r, job)
	}
	if place != nil {
		r.Work = roomFor(place, job).Address
	}
	for _, v := range habits.Items() {
		if h, ok := c.readHabit(r, v); ok {
			r.Routine.Habits = append(r.Routine.Habits, h)
		}
	}
	if !habits.Given() {
		r.Routine.Habits = append(c.jobHabit(r, job), c.haunts(r)...)
	}
	r.readHours(routine)
}

// readHours takes the hours of waking and sleep from the file, or else from the
// paragraph, widened to hold the habits.
func (r *role) readHours(routine *form.Value) {
	wake, sleep := r.story.hours()
	for _, h := range r.Routine.Habits {
		wake, sleep = min(wake, max(h.From-75*clock.Minute, clock.DayBreak)), max(sleep, min(h.To+45*clock.Minute, clock.Day+clock.DayBreak))
	}
	if span, ok := form.Parsed(routine.Get("wake"), clock.ParseMinute); ok {
		wake = inDay(span)
	}
	if span, ok := form.Parsed(routine.Get("sleep"), clock.ParseMinute); ok {
		sleep = inDay(span-clock.Minute) + clock.Minute
	}
	if sleep-wake < 4*clock.Hour {
		routine.Get("wake").Fail(fmt.Sprintf("a day from %s to %s is too short, or runs past 04:00", clock.Time(wake).Clock(), clock.Time(sleep).Clock()),
			"wake at 04:00 or later, and sleep at least four hours after that and by the next 04:00")
	}
	r.Routine.Wake, r.Routine.Sleep = wake, sleep
}

func (c *casting) readHabit(r *role, v *form.Value) (mind.Habit, bool) {
	at := v.Need("at", `"09:00-17:00"`)
	hours, ok := form.Parsed(at, clock.ParseStretch)
	h := mind.Habit{
		From: inDay(hours.From), To: inDay(hours.To-clock.Minute) + clock.Minute,
		Doing: v.Get("doing").Text(maxPhrase), Days: readDays(v.Get("days")),
	}
	if ok && h.To <= h.From {
		at.Fail("this ends before it starts, or runs past 04:00", "end it by 04:00, when a new day begins")
		ok = false
	}
	a := c.activityOf(v, h.Doing)
	h.Activity, h.Doing = a.Name, cmp.Or(h.Doing, strings.ReplaceAll(a.Doing[0], "{project}", cmp.Or(r.Project, "working")))
	h.Duty = v.Get("duty").Bool(a.Purpose == plan.Work)
	where := v.Get("place")
	switch text := where.Text(maxSentence); strings.ToLower(text) {
	case "home":
		h.Place = r.Home.Sector()
	case "work":
		h.Place = r.Work
	case "":
		if a.Post {
			h.Place = r.Work
		}
	default:
		if place := c.place(where, text); place != nil {
			if h.Place = place.Address; a.Post && r.Work == "" {
				r.Work = roomFor(place, a).Address
			}
			if ok {
				r.checkAccess(where, place, h)
			}
		}
	}
	return h, ok
}

// activityOf is the activity that a habit names, or the one its words suggest.
func (c *casting) activityOf(habit *form.Value, doing string) *activity.Activity {
	catalogue, v := c.scenario.Activities, habit.Get("activity")
	name := strings.ToLower(v.Text(form.MaxWord))
	if a := catalogue.Get(name); a != nil {
		return a
	}
	if name != "" {
		var names []string
		for _, a := range catalogue.All() {
			names = append(names, a.Name)
		}
		v.Fail(fmt.Sprintf("there is no activity called %q", name),
			cmp.Or(userfile.DidYouMean(name, names), `add it to activities.toml, or leave it out and give only "doing"`))
	} else {
		habit.Need("doing", `"feeding the hens"`)
	}
	duty := habit.Get("duty").Bool(false)
	match := catalogue.Match(doing, func(a *activity.Activity) bool {
		return a.Purpose != plan.Sleep && (!duty || a.Purpose == plan.Work)
	})
	if duty {
		return cmp.Or(match, catalogue.Get(anyJob))
	}
	return cmp.Or(match, catalogue.Get(anyPastime))
}

// checkAccess reports a habit that the world would never let them keep.
func (r *role) checkAccess(v *form.Value, place *town.Place, h mind.Habit) {
	var ground social.Ground
	for t := h.From; t < h.To; t += 5 * clock.Minute {
		if ground = r.Barred(place, clock.Time(t)); ground == "" {
			return
		}
	}
	if ground == social.Closed {
		v.Fail(fmt.Sprintf("%q is closed at that time", place.Address), "change the time, or make it their work")
	} else if r.Home != "" {
		v.Fail(fmt.Sprintf("%q is private, and %s neither lives nor works there", place.Address, r.Name), "choose another place")
	}
}

// jobOf is the activity whose occupations best fit. Later ones, a folder's own,
// win a tie.
func (c *casting) jobOf(occupation string) *activity.Activity {
	best, longest := c.scenario.Activities.Get(anyJob), 1
	for _, a := range c.scenario.Activities.All() {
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
	for _, sentence := range r.story.sentences {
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
	h := mind.Habit{From: 9 * clock.Hour, To: 16 * clock.Hour, Activity: job.Name, Doing: job.Doing[0], Place: r.Work, Duty: true, Days: mondayToFriday}
	if job.Hours != (town.Hours{}) {
		h.From, h.To = inDay(clock.Span(job.Hours.Open)*clock.Minute), inDay(clock.Span(job.Hours.Close-1)*clock.Minute)+clock.Minute
	}
	if from, to, ok := r.story.shift(); ok {
		h.From, h.To = from, to
	} else if wake, _ := r.story.hours(); risesAt.MatchString(r.story.folded) && wake+75*clock.Minute < h.To-2*clock.Hour {
		h.From = max(h.From, wake+75*clock.Minute) // the usual hours give way to their own
	}
	if job.Post {
		h.Days = mondayToSaturday
	}
	if job.Name == anyJob && r.Occupation != "" {
		h.Doing = "working as the " + r.Occupation
	}
	return []mind.Habit{h}
}

var frequents = regexp.MustCompile(`\b(?:every|often|most|regular|spends?|visits?|usually|mornings|afternoons|evenings|after work)\b`)

// haunts makes a habit of each place that the paragraph says they frequent.
func (c *casting) haunts(r *role) []mind.Habit {
	var habits []mind.Habit
	for _, sentence := range r.story.sentences {
		folded := userfile.Fold(sentence)
		if !frequents.MatchString(folded) {
			continue
		}
		for _, place := range c.named(folded) {
			i := slices.IndexFunc(c.scenario.Activities.All(), func(a *activity.Activity) bool {
				return a.Appeal > 0 && a.Purpose != plan.Meal && slices.Contains(a.Places, place.Kind)
			})
			if i < 0 || place.Address == r.Work.Sector() {
				continue
			}
			a, from := c.scenario.Activities.All()[i], 17*clock.Hour
			if strings.Contains(folded, "morning") {
				from = 8 * clock.Hour
			} else if strings.Contains(folded, "evening") && place.Hours.Includes(21*60) && !place.Outdoor {
				from = 20 * clock.Hour
			}
			habits = append(habits, mind.Habit{From: from, To: from + a.Length, Activity: a.Name, Doing: a.Doing[0], Place: place.Address})
		}
	}
	return habits
}
