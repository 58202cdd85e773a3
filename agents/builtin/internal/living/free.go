package living

import (
	"cmp"
	"slices"
	"strings"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/plan"
	"ville/maps/town"
)

// choice is one way to spend some time, with the strongest reason for it.
type choice struct {
	activity *activity.Activity
	venue    *town.Place
	score    int
	why      string
	cited    []memory.ID
	cause    *cause
}

func better(a, b choice) choice {
	if a.activity == nil || b.activity != nil && b.score > a.score {
		return b
	}
	return a
}

// Weights of the reasons to choose something. Chance adds up to whim.
const (
	whim      = 14
	forLiking = 11
	forMemory = 6
	forCause  = 34
	forPlan   = 10 // when planning again, what was planned before
	perRepeat = 16 // against, for each time already today
	stale     = 5  // against what was done yesterday
	sameWalls = 12 // against time off at their own workplace
	loathing  = 40
)

// shortest is the least time worth spending on anything, after the walk.
const shortest = 25 * clock.Minute

func (d *day) fillFreeTime() {
	for t := d.from; t < d.to; {
		if e, ok := d.blocks.At(t); ok {
			t = e.End
			continue
		}
		end := d.to
		if next := d.blocks.Between(t, d.to); len(next) > 0 {
			end = next[0].Start
		}
		if end.Sub(t) >= shortest || !d.absorb(t, end) {
			d.spend(t, end)
		}
	}
}

// absorb gives a scrap of time to the block after it or before it.
func (d *day) absorb(from, to clock.Time) bool {
	before, _ := d.blocks.At(from - 1)
	after, _ := d.blocks.At(to)
	sides := []plan.Entry{before, after}
	if before.Purpose == plan.Wash || before.Place.Sector() != after.Place.Sector() {
		sides = []plan.Entry{after, before}
	}
	for _, e := range sides {
		stretches := e.Purpose != plan.Sleep && (e.Purpose != plan.Meal || !d.clashes(from, to))
		if e.Doing != "" && stretches && d.allowed(d.known(e.Place), from, to) {
			d.lay(e, min(e.Start, from), max(e.End, to))
			return true
		}
	}
	return false
}

// spend lays the best choice at the start of a gap.
func (d *day) spend(from, gapEnd clock.Time) {
	here, next := d.whereAt(from-1), d.whereAt(gapEnd)
	var best choice
	var end clock.Time
	consider := func(a *activity.Activity, venue *town.Place, c *cause) {
		there := d.walk(here, venue)
		until := from.Add(roundUp(there+a.Length+d.jitter(2), grain))
		if onward := d.walk(venue, next); gapEnd.Sub(until) < shortest+onward {
			until = gapEnd
			there += onward
		}
		until = d.allowedUntil(venue, from, until)
		if until.Sub(from)-there < min(shortest, a.Length) || !a.Hours.Includes(from.MinuteOfDay()) {
			return
		}
		option := d.weigh(a, venue, from)
		if c != nil {
			option.cause, option.cited, option.why = c, c.cited, ""
			option.score += forCause
		}
		option.score -= int(there / clock.Minute / 3)
		if best.activity == nil || option.score > best.score {
			best, end = option, until
		}
	}
	for _, o := range d.offers {
		if d.inclined(o.Activity) {
			for _, venue := range o.venues {
				consider(o.Activity, venue, nil)
			}
		}
	}
	for i := range d.causes {
		d.pursue(&d.causes[i], from, consider)
	}
	if best.activity == nil {
		if gapEnd.Sub(from) <= clock.Hour && d.absorb(from, gapEnd) {
			return
		}
		rest := plan.Entry{
			Doing: "taking a breather", Place: d.home.Address, Purpose: plan.Leisure, Emoji: "🙂", Why: "I have a little time to spare",
		}
		if here != nil && d.Places.Knows(roomOf(here)) && d.allowed(here, from, gapEnd) {
			rest.Place = roomOf(here).Address
		}
		d.lay(rest, from, min(gapEnd, from.Add(clock.Hour)))
		return
	}
	d.lay(d.block(best), from, end)
}

// acquiredTaste is the appeal at or below which only an interest will do.
const acquiredTaste = -4

// inclined reports whether they would consider an activity for free time at all.
func (d *day) inclined(a *activity.Activity) bool {
	if a.Need == activity.Project {
		return d.Persona.Project != ""
	}
	return pastime(a.Need) && (a.Appeal > acquiredTaste || d.likes[a] != "")
}

// pursue offers the ways to advance a cause at t.
func (d *day) pursue(c *cause, t clock.Time, consider func(*activity.Activity, *town.Place, *cause)) {
	due := c.claim.Start
	if due != 0 && (c.need == activity.Gathering && t >= due || c.need == activity.Intention && t < due) {
		return
	}
	for _, o := range d.offers {
		if o.Need != c.need {
			continue
		}
		venues := o.venues
		if c.need == activity.Intention {
			if place := d.known(c.claim.Place); place != nil {
				venues = []*town.Place{place}
			} else if i := slices.IndexFunc(d.offers, func(o offer) bool { return o.Activity == c.fit && len(o.venues) > 0 }); i >= 0 {
				venues = d.offers[i].venues
			}
		}
		for _, venue := range venues {
			consider(o.Activity, venue, c)
		}
	}
}

// weigh scores an activity at a place and time by who they are, what is on
// their mind, and what they have lately done.
func (d *day) weigh(a *activity.Activity, venue *town.Place, t clock.Time) choice {
	c := choice{activity: a, venue: venue, score: 2*a.Appeal + d.random.IntN(whim) + d.temper(a, venue, t) + d.appetite(a, t)}
	if id, ok := d.reminded[a]; ok {
		c.score, c.why, c.cited = c.score+forMemory, "it has been on my mind", []memory.ID{id}
	}
	if interest, ok := d.likes[a]; ok {
		c.score, c.why = c.score+forLiking, "I am fond of "+interest
	}
	if d.loathes[a] {
		c.score -= loathing
	}
	if h, ok := d.hopes[venue.Address.Sector()]; ok && sectorOf(venue) != sectorOf(d.home) {
		c.score, c.why, c.cited = c.score+h.pull, "I hope to run into "+string(h.name), []memory.ID{h.memory}
	}
	if old, ok := d.Plan.At(t); ok && old.Activity == a.Name {
		c.score += forPlan
	}
	return c
}

func (d *day) temper(a *activity.Activity, venue *town.Place, t clock.Time) int {
	temperament, score := d.Persona.Temperament, 0
	hour := int(t.Sub(t.DayStart())+clock.DayBreak) / int(clock.Hour)
	if sectorOf(venue) != sectorOf(d.home) {
		score += temperament.Sociable - 3 + d.Mood/2
		if hour >= 21 || hour < 8 {
			score -= 6
		}
	}
	if roomOf(venue).Address == d.Persona.Work && a.Need != activity.Gathering {
		score -= sameWalls
	}
	switch a.Purpose {
	case plan.Company:
		score += temperament.Sociable - 5
	case plan.Work, plan.Chore:
		score += temperament.Diligent - 5
		if hour >= 19 || a.Purpose == plan.Work && weekend(t) {
			score -= 8
		}
	}
	return score
}

// appetite grows with the time since a need was met, and falls with repetition.
func (d *day) appetite(a *activity.Activity, t clock.Time) int {
	today, score := t.DayStart(), 0
	since, yesterday, previous := clock.Day, false, ""
	for _, entries := range [...]plan.Plan{d.past, d.blocks} {
		for i := range entries {
			e := &entries[i]
			if e.Activity == previous {
				continue // another action of the same block
			}
			previous = e.Activity
			switch {
			case e.Activity != a.Name:
			case e.Start >= today:
				score -= perRepeat
			default:
				yesterday = true
			}
			if other := d.catalogue.Get(e.Activity); other != nil && other.Need == a.Need && e.Start < t {
				since = min(since, t.Sub(e.Start))
			}
		}
	}
	if yesterday && pastime(a.Need) && a.Need != activity.Project {
		score -= stale
	}
	return score + min(int(since/clock.Hour), 8)
}

func (d *day) block(c choice) plan.Entry {
	title := ""
	if c.cause != nil {
		title = c.cause.claim.Title
	}
	e := d.entry(c.activity, c.venue, title)
	e.Why, e.Because = clip(cmp.Or(c.why, e.Why)), c.cited
	i := slices.IndexFunc(d.Interests, func(interest string) bool { return strings.HasSuffix(e.Doing, " "+interest) })
	if i >= 0 && c.cited == nil && c.cause == nil {
		e.Why = clip("I am fond of " + d.Interests[i])
	}
	if e.Because == nil {
		e.Because = d.cite(e)
	}
	return e
}
