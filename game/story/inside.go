package story

import (
	"cmp"
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/game/sim"
)

// Inner is what the player knows on being someone, as lines to show.
type Inner struct {
	Plan     plan.Plan // the rest of today
	Promises []string
	Secrets  []string
	Ties     []string // the strongest feelings first
}

// Inside is what the person whom the player controls knows.
func Inside(w *sim.World) Inner {
	p := w.Player()
	me := english.Viewpoint{Speaker: p.Name(), Now: w.Now}
	var in Inner
	for _, e := range p.Schedule(w.Now) {
		if e.End > w.Now && e.Start.DayStart() == w.Now.DayStart() {
			in.Plan = append(in.Plan, e)
		}
	}
	for _, q := range p.Promises {
		if q.Binds(w.Now) {
			in.Promises = append(in.Promises, promiseLine(q, me))
		} else if q.Owed {
			in.Promises = append(in.Promises, fmt.Sprintf("I owe %s a word about %s.", q.With, q.What))
		}
	}
	in.Secrets = slices.Clone(p.Persona.Secrets)
	for _, b := range p.Beliefs {
		if from := b.Source().From; b.Claim.Secret && from != "" {
			in.Secrets = append(in.Secrets, fmt.Sprintf("%s confided that %s.", from, english.Retell(b.Claim.Text, me)))
		}
	}
	ties := slices.Clone(p.Relationships)
	strength := func(r *social.Relationship) int { return max(r.Liking, -2*r.Liking) }
	slices.SortStableFunc(ties, func(a, b *social.Relationship) int { return cmp.Compare(strength(b), strength(a)) })
	for _, r := range ties {
		line := string(r.Name)
		if r.Relation != "" {
			line += ", my " + r.Relation
		}
		if line += fmt.Sprintf(" (%+d)", r.Liking); r.View != "" {
			line += ": " + r.View
		}
		in.Ties = append(in.Ties, line)
	}
	return in
}

// Reminder is an appointment of the player's that is near, or has begun.
type Reminder struct {
	*social.Promise
	Text string
}

// Reminders lists the player's appointments that have come near, or begun,
// since a time.
func Reminders(w *sim.World, since clock.Time) []Reminder {
	const notice = 20 * clock.Minute
	p := w.Player()
	passed := func(t clock.Time) bool { return since < t && t <= w.Now }
	var due []Reminder
	for _, q := range p.Promises {
		if q.Appointment() && q.Binds(w.Now) && (passed(q.Start.Add(-notice)) || passed(q.Start)) {
			due = append(due, Reminder{q, promiseLine(q, english.Viewpoint{Speaker: p.Name(), Now: q.Start.Add(-notice)})})
		}
	}
	return due
}

func promiseLine(q *social.Promise, me english.Viewpoint) string {
	line := q.What
	if q.Task == social.Host {
		line = "hosting " + line
	}
	if q.Appointment() {
		line += fmt.Sprintf(" %s %s", english.At(q.Place.Sector(), me), english.When(q.Start, me.Now))
	}
	if q.With != "" {
		line += ", agreed with " + string(q.With)
	}
	return english.Sentence(line)
}
