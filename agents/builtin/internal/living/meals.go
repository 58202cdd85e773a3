package living

import (
	"hash/fnv"
	"math"
	"slices"
	"strings"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/agents/plan"
	"ville/maps/town"
)

// sitting is when a meal is wanted, and the bounds within which it may move.
type sitting struct {
	need                   activity.Need
	earliest, want, latest clock.Time
	length                 clock.Span
}

func (d *day) layMeals() {
	// A meal that is under way is finished, not started again.
	if e, ok := d.Plan.At(d.from); ok && e.Purpose == plan.Meal && e.Promise == 0 && d.Doing.Purpose == plan.Meal {
		if place := d.Places.Place(e.Place); place != nil && d.allowed(place, d.from, e.End) {
			d.lay(e, d.from, e.End)
		}
	}
	const hour, minute = clock.Hour, clock.Minute
	up := d.wake.Add(washTime)
	for _, s := range []sitting{
		{activity.Breakfast, up, up, min(up.Add(3*hour), d.at(11*hour)), 35 * minute},
		{activity.Lunch, max(d.at(11*hour), up), max(d.at(12*hour+20*minute+d.jitter(5)), up.Add(3*hour)), d.at(15 * hour), 55 * minute},
		{activity.Dinner, d.at(17 * hour), d.dinnerTime(), d.at(22*hour + 30*minute), 60 * minute},
	} {
		if missed := s.want.Add(s.length) <= d.from && !d.lived(s.want); !missed && !d.fed(s.need) {
			d.layMeal(s)
		}
	}
}

// dinnerTime goes by the house and the date, so that a household eats together.
func (d *day) dinnerTime() clock.Time {
	h := fnv.New32a()
	h.Write([]byte(string(d.home.Address.Sector()) + d.from.DayStart().String()))
	return d.at(18*clock.Hour + clock.Span(h.Sum32()%6)*15*clock.Minute)
}

// fed reports whether the meal is eaten, planned, or promised to someone.
func (d *day) fed(meal activity.Need) bool {
	return d.did(meal) ||
		slices.ContainsFunc(d.blocks, func(e plan.Entry) bool { return d.needOf(e) == meal }) ||
		slices.ContainsFunc(d.promised, func(e plan.Entry) bool { return namesMeal(e.Doing, meal) }) ||
		slices.ContainsFunc(d.past, func(e plan.Entry) bool {
			return e.Promise != 0 && e.Start >= d.from.DayStart() && d.Promises.Get(e.Promise) != nil &&
				namesMeal(d.Promises.Get(e.Promise).What, meal)
		})
}

func namesMeal(what string, meal activity.Need) bool {
	what = strings.ToLower(what)
	return strings.Contains(what, string(meal)) || meal == activity.Dinner && strings.Contains(what, "supper")
}

func (d *day) layMeal(s sitting) {
	from, ok := d.seat(s)
	if !ok {
		return
	}
	to := from.Add(s.length)
	duty, onDuty := d.blocks.At(from.Add(s.length / 2))
	onDuty = onDuty && duty.Purpose == plan.Work && duty.Place.Sector() != d.home.Address.Sector()
	if a := d.catalogue.Get(duty.Activity); onDuty && a != nil && a.Post && d.eatAtWork(s.need, duty, from) {
		return
	}
	before, after := d.whereAt(from.Add(-grain)), d.whereAt(to)
	var best choice
	for _, o := range d.offers {
		if o.Need != s.need || !o.Hours.Includes(from.MinuteOfDay()) {
			continue
		}
		for _, venue := range o.venues {
			walking := d.walk(before, venue) + d.walk(venue, after)
			if d.allowed(venue, from, to) && walking <= s.length-20*clock.Minute {
				c := d.weigh(o.Activity, venue, from)
				c.score -= int(walking / clock.Minute / 3)
				best = better(best, c)
			}
		}
	}
	switch {
	case best.activity != nil:
		d.lay(d.block(best), from, to)
	case onDuty && d.eatAtWork(s.need, duty, from):
	default:
		d.lay(d.basic(s.need, plan.Entry{Doing: "having " + string(s.need), Purpose: plan.Meal, Emoji: "🍽️"}), from, to)
	}
}

func (d *day) eatAtWork(meal activity.Need, duty plan.Entry, from clock.Time) bool {
	i := slices.IndexFunc(d.offers, func(o offer) bool { return o.Need == meal && slices.Contains(o.Places, activity.Workplace) })
	if i < 0 {
		return false
	}
	a, from := d.offers[i].Activity, max(from, duty.Start)
	d.lay(d.entry(a, d.known(duty.Place), ""), from, min(from.Add(a.Length), duty.End))
	return true
}

// whereAt is where the plan has them at t; in free time, home.
func (d *day) whereAt(t clock.Time) *town.Place {
	if t < d.from {
		return d.Places.Town.Place(d.At)
	}
	if e, ok := d.blocks.At(t); ok {
		return d.known(e.Place)
	}
	return d.home
}

// seat finds the start that is nearest the wanted one and displaces the least.
func (d *day) seat(s sitting) (clock.Time, bool) {
	const rest = 90 * clock.Minute // between two meals
	best, least := clock.Time(0), clock.Span(math.MaxInt64)
	for from := max(s.earliest, d.from); from <= s.latest && from.Add(s.length) <= d.to; from = from.Add(grain - from.OfDay()%grain) {
		to := from.Add(s.length)
		cost, possible := max(from.Sub(s.want), s.want.Sub(from)), !d.clashes(from, to)
		for _, e := range d.blocks {
			switch covered := overlap(e, from, to); e.Purpose {
			case plan.Sleep, plan.Wash:
				possible = possible && covered == 0
			case plan.Meal:
				possible = possible && overlap(e, from.Add(-rest), to.Add(rest)) == 0
			default:
				cost += 3 * covered
			}
		}
		if possible && cost < least {
			best, least = from, cost
		}
	}
	return best, best != 0
}
