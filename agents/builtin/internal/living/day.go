package living

import (
	"fmt"
	"slices"
	"time"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

// day is a plan in the making. Blocks are laid in order of precedence, and what
// is left between them is free time.
type day struct {
	resident
	leanings
	from, to  clock.Time
	wake, bed clock.Time
	home      *town.Place
	offers    []offer
	promised  plan.Plan // time to keep clear, the way there included; may overlap
	blocks    plan.Plan
	past      plan.Plan // what was or will have been done before from
}

// offer is an activity and the places that advertise it.
type offer struct {
	*activity.Activity
	venues []*town.Place
}

// PlanDay lays down sleep and habits, fits washing and meals around them and
// around promises, and spends what is left on projects, causes and needs.
func (p *Planner) PlanDay(q *mind.DayQuestion) (mind.Day, error) {
	d := &day{resident: p.resident(&q.Self), from: q.From, to: q.To}
	if d.home = d.base(); d.home == nil {
		return mind.Day{}, fmt.Errorf("%s knows no place to spend the day", q.Persona.Name)
	}
	if q.From >= q.To {
		return mind.Day{}, fmt.Errorf("there is no time to plan between %s and %s", q.From, q.To)
	}
	d.survey()
	d.laySleep()
	d.layHabits()
	d.layWashing()
	d.layMeals()
	fixed := slices.Clone(d.blocks)
	d.fillFreeTime()
	d.leaveInTime(fixed)
	outline := d.outline()
	return mind.Day{Outline: outline, Blocks: d.inHours()}, nil
}

func (d *day) survey() {
	rooms := d.surroundings(d.home)
	for _, a := range d.catalogue.All() {
		if a.Need != "" {
			d.offers = append(d.offers, offer{a, d.venues(a, d.home, rooms)})
		}
	}
	d.past = slices.Clone(d.Done)
	if d.Doing.Start < d.Now && d.Doing.Doing != "" {
		d.past = append(d.past, during(d.Doing, d.Doing.Start, d.Now))
	}
	d.past = append(d.past, d.Plan.Between(d.Now, d.from)...)
	for _, p := range d.Promises {
		if !p.Binds(d.from) || !p.Appointment() || p.Start == 0 {
			continue
		}
		lead := roundUp(d.walk(d.home, d.Places.Town.Place(p.Place)), grain)
		if p.Task == social.Host || p.Task == social.Help {
			lead += clock.Hour
		}
		e := plan.Entry{Start: p.Start.Add(-lead), End: max(p.End, p.Start.Add(clock.Hour)), Doing: p.What, Place: p.Place}
		if overlap(e, d.from, d.to) > 0 {
			d.promised = append(d.promised, e)
		}
	}
	d.leanings = d.lean(d.from)
}

// at is a time of the routine on this day.
func (d *day) at(sinceMidnight clock.Span) clock.Time {
	return d.from.DayStart().Add(sinceMidnight - clock.DayBreak)
}

// lay puts a block over the plan, cut to the time being planned.
func (d *day) lay(e plan.Entry, from, to clock.Time) {
	d.blocks = d.blocks.Splice(during(e, max(from, d.from), min(to, d.to)))
}

// basic is the block for a need that is met at home whatever the furniture.
func (d *day) basic(need activity.Need, fallback plan.Entry) plan.Entry {
	for _, o := range d.offers {
		if o.Need != need || !slices.Contains(o.Places, town.Home) {
			continue
		}
		if len(o.venues) > 0 && sectorOf(o.venues[0]) == sectorOf(d.home) && d.allowed(o.venues[0], d.from, d.to) {
			return d.entry(o.Activity, o.venues[0], "")
		}
		return d.entry(o.Activity, d.home, "")
	}
	fallback.Place, fallback.Why = d.home.Address, "I do that every day"
	return fallback
}

func (d *day) laySleep() {
	routine := d.Persona.Routine
	slack := 1 + (10-d.Persona.Temperament.Diligent)/3
	d.wake, d.bed = d.at(routine.Wake+d.jitter(slack)), d.at(routine.Sleep+d.jitter(slack+1))
	if weekend(d.from) {
		d.wake = d.wake.Add(clock.Span(slack) * 3 * grain)
	}
	if d.Mood <= -5 {
		d.bed = d.bed.Add(-30 * clock.Minute)
	}
	for _, h := range routine.Habits {
		if h.Days.Includes(d.from) { // a habit leaves time to get ready, within the usual day
			d.wake = min(d.wake, max(d.at(h.From-75*clock.Minute), d.at(routine.Wake)))
			d.bed = max(d.bed, min(d.at(h.To+40*clock.Minute), d.at(routine.Sleep)))
		}
	}
	for _, p := range d.promised {
		if d.wake < p.End && p.Start < d.bed {
			d.wake, d.bed = min(d.wake, p.Start.Add(-clock.Hour)), max(d.bed, p.End.Add(clock.Hour))
		}
	}
	d.bed = min(d.bed, d.to)
	if d.did(activity.Waking) {
		d.wake = min(d.wake, d.from)
	}
	sleep := d.sleep()
	d.lay(sleep, d.from, d.wake)
	d.lay(sleep, d.bed, d.to)
}

func (d *day) sleep() plan.Entry {
	return d.basic(activity.Sleep, plan.Entry{Doing: "sleeping", Purpose: plan.Sleep, Emoji: "😴"})
}

func weekend(t clock.Time) bool { return mind.Weekdays(1<<time.Saturday | 1<<time.Sunday).Includes(t) }

func (d *day) layHabits() {
	// Where they clash, a duty covers a pleasure, and a meal breaks into either.
	precedence := func(h mind.Habit) int {
		if a := d.catalogue.Get(h.Activity); a != nil && a.Purpose == plan.Meal {
			return 2
		} else if h.Duty {
			return 1
		}
		return 0
	}
	habits := slices.Clone(d.Persona.Routine.Habits)
	slices.SortStableFunc(habits, func(a, b mind.Habit) int { return precedence(a) - precedence(b) })
	for _, h := range habits {
		if h.Days.Includes(d.from) {
			d.layHabit(h)
		}
	}
}

func (d *day) layHabit(h mind.Habit) {
	from, to := max(d.at(h.From), d.wake, d.from), min(d.at(h.To), d.bed)
	a := d.catalogue.Get(h.Activity)
	if from >= to || a == nil || !h.Duty && from > d.from && d.skips(a) {
		return
	}
	eating := func(e plan.Entry) bool { return e.Purpose == plan.Meal }
	if a.Purpose == plan.Meal && (d.fed(a.Need) || d.clashes(from, to) || slices.ContainsFunc(d.blocks.Between(from, to), eating)) {
		return
	}
	place := d.habitPlace(h, a, from, to)
	if place == nil {
		return
	}
	for from < to && d.Persona.Barred(place, from) != "" {
		from = from.Add(grain)
	}
	e := d.entry(a, place, "")
	if h.Doing != "" {
		e.Doing = d.phrase(h.Doing, "", "")
	}
	if h.Duty {
		e.Purpose = plan.Work
	} else if a.Why == "" {
		e.Why = "it is a habit of mine"
	}
	e.Because = d.cite(e)
	d.lay(e, from, d.allowedUntil(place, from, to))
}

// skips says whether a pleasure is given a miss today. A cause makes that likelier,
// unless the pleasure is company.
func (d *day) skips(a *activity.Activity) bool {
	percent := 14 - d.Persona.Temperament.Diligent + max(0, -3*d.Mood)
	if len(d.causes) > 0 && a.Purpose == plan.Leisure {
		percent += 25
	}
	return d.chance(percent)
}

func (d *day) habitPlace(h mind.Habit, a *activity.Activity, from, to clock.Time) *town.Place {
	if place := d.known(h.Place); place != nil {
		if place.Level == town.Object {
			return place
		}
		rooms := []*town.Place{place}
		if place.Level == town.Sector {
			rooms = d.rooms(place)
		}
		// The habit's word counts for more than where the activity is usually done.
		venues := d.venues(a, d.home, rooms)
		for _, room := range rooms {
			if thing := d.object(room, a.Objects, room); thing != nil {
				venues = append(venues, thing)
			}
		}
		for _, venue := range append(venues, rooms...) {
			if d.Persona.Barred(venue, from) != social.Private {
				return venue
			}
		}
		return place
	}
	for _, venue := range d.venues(a, d.home, d.surroundings(d.home)) {
		if d.allowed(venue, from, to) {
			return venue
		}
	}
	if h.Duty {
		return d.home
	}
	return nil
}

func (d *day) clashes(from, to clock.Time) bool {
	return slices.ContainsFunc(d.promised, func(p plan.Entry) bool { return overlap(p, from, to) > 0 })
}

const washTime = 25 * clock.Minute

func (d *day) layWashing() {
	wash := plan.Entry{Doing: "washing", Purpose: plan.Wash, Emoji: "🚿"}
	// A game that begins after they got up finds them washed; a morning that was
	// interrupted does not.
	start := max(d.wake, d.from)
	if late := start.Sub(d.wake); !d.did(activity.Waking) && (late < washTime/2 || late < 2*clock.Hour && d.lived(d.wake)) {
		d.lay(d.basic(activity.Waking, wash), start, min(start.Add(washTime), d.bed))
	}
	if !d.did(activity.Bedtime) {
		d.lay(d.basic(activity.Bedtime, wash), max(d.bed.Add(-washTime), d.wake), d.bed)
	} else if d.bed.Sub(d.from) < clock.Hour {
		d.lay(d.sleep(), d.from, d.to)
	}
}

// lived reports whether the game had begun by t.
func (d *day) lived(t clock.Time) bool { return len(d.past) > 0 && d.past[0].Start <= t }

// needOf is the need that an entry meets. One that another mind wrote is judged
// by its purpose and its hour.
func (d *day) needOf(e plan.Entry) activity.Need {
	if a := d.catalogue.Get(e.Activity); a != nil {
		return a.Need
	}
	hour := e.Start.Sub(e.Start.DayStart()) + clock.DayBreak
	switch {
	case e.Purpose == plan.Wash && hour < 12*clock.Hour:
		return activity.Waking
	case e.Purpose != plan.Meal:
		return ""
	case hour < 11*clock.Hour:
		return activity.Breakfast
	case hour < 16*clock.Hour:
		return activity.Lunch
	}
	return activity.Dinner
}

// did reports whether the need has already been met today.
func (d *day) did(need activity.Need) bool {
	start := d.from.DayStart()
	return slices.ContainsFunc(d.past, func(e plan.Entry) bool { return e.Start >= start && d.needOf(e) == need })
}
