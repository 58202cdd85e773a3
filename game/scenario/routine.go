package scenario

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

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
	var written []*form.Value // each habit's, if the file has them
	for _, v := range habits.Items() {
		if h, ok := c.readHabit(r, v); ok {
			r.Routine.Habits, written = append(r.Routine.Habits, h), append(written, v)
		}
	}
	if !habits.Given() {
		r.Routine.Habits = append(c.jobHabit(r, job), c.haunts(r)...)
	}
	if !r.readHours(routine) {
		return
	}
	for i, v := range written {
		if h, day := r.Routine.Habits[i], r.Routine; h.To <= day.Wake || h.From >= day.Sleep {
			v.Fail(fmt.Sprintf("this is while they sleep, from %s to %s", day.Sleep.Clock(), day.Wake.Clock()), `move it, or change "wake" or "sleep"`)
		}
	}
}

// readHours takes the hours of waking and sleep from the file, or else from the
// paragraph, widened to hold the habits. It is false if they make no day.
func (r *role) readHours(routine *form.Value) bool {
	wake, sleep := r.paragraph.hours()
	for _, h := range r.Routine.Habits {
		wake, sleep = min(wake, max(h.From-75*clock.Minute, clock.DayBreak)), max(sleep, min(h.To+45*clock.Minute, clock.Day+clock.DayBreak))
	}
	if span, ok := form.Parsed(routine.Get("wake"), clock.ParseMinute); ok {
		wake = inDay(span)
	}
	if span, ok := form.Parsed(routine.Get("sleep"), clock.ParseMinute); ok {
		sleep = endInDay(span)
	}
	r.Routine.Wake, r.Routine.Sleep = wake, sleep
	if sleep-wake < 4*clock.Hour {
		routine.Get("wake").Fail(fmt.Sprintf("a day from %s to %s is too short, or runs past 04:00", wake.Clock(), sleep.Clock()),
			"wake at 04:00 or later, and sleep at least four hours after that and by the next 04:00")
		return false
	}
	return true
}

func (c *casting) readHabit(r *role, v *form.Value) (mind.Habit, bool) {
	at := v.Need("at", `"09:00-17:00"`)
	hours, ok := form.Parsed(at, clock.ParseStretch)
	h := mind.Habit{
		From: inDay(hours.From), To: endInDay(hours.To),
		Doing: v.Get("doing").Text(maxPhrase), Days: readDays(v.Get("days")),
	}
	if ok && h.To <= h.From {
		at.Fail("this ends before it starts, or runs past 04:00", "end it by 04:00, when a new day begins")
		ok = false
	}
	a := c.activityOf(v, h.Doing)
	h.Activity, h.Doing = a.Name, cmp.Or(h.Doing, r.doing(a))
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

// doing words an activity as a habit of theirs. Habits are spoken of and put in
// prompts as they stand, so the blanks are filled in here.
func (r *role) doing(a *activity.Activity) string {
	return activity.Blanks{Project: r.Project, Interest: cmp.Or(r.Interests...)}.Fill(a.Doing[0])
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

var frequents = regexp.MustCompile(`\b(?:every|often|most|regular|spends?|visits?|usually|mornings|afternoons|evenings|after work)\b`)

// haunts makes a habit of each place that the paragraph says they frequent.
func (c *casting) haunts(r *role) []mind.Habit {
	var habits []mind.Habit
	for _, sentence := range r.paragraph.sentences {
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
			habits = append(habits, mind.Habit{From: from, To: from + a.Length, Activity: a.Name, Doing: r.doing(a), Place: place.Address})
		}
	}
	return habits
}

// inDay puts the small hours at the end of the day, as a routine counts them.
func inDay(span clock.Span) clock.Span {
	if span < clock.DayBreak {
		return span + clock.Day
	}
	return span
}

// endInDay is inDay for an end, where 04:00 is the last moment and not the first.
func endInDay(span clock.Span) clock.Span { return inDay(span-clock.Minute) + clock.Minute }

func readDays(v *form.Value) mind.Weekdays {
	var days mind.Weekdays
	for _, part := range v.Lower() {
		switch strings.TrimSuffix(part, "s") {
		case "daily", "every day":
			return 0
		case "weekday":
			part = "mon-fri"
		case "weekend":
			part = "sat-sun"
		}
		ends := clock.Ends(part)
		first, okFirst := weekday(ends[0])
		last, okLast := weekday(ends[len(ends)-1])
		if !okFirst || !okLast || len(ends) > 2 {
			v.Fail(fmt.Sprintf("%q is not a day of the week", part), `write days like "Mon, Wed", "Mon-Fri" or "weekends"`)
			continue
		}
		for day := first; day != last; day = (day + 1) % 7 {
			days |= 1 << day
		}
		days |= 1 << last
	}
	return days
}

func weekday(text string) (time.Weekday, bool) {
	for day := time.Sunday; day <= time.Saturday; day++ {
		if len(text) >= 2 && strings.HasPrefix(strings.ToLower(day.String())+"s", strings.TrimSuffix(text, ".")) && text != "s." && text != "t." {
			return day, true
		}
	}
	return 0, false
}
