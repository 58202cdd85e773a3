package living

import (
	"slices"

	"ville/agents/activity"
	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/agents/words"
	"ville/maps/town"
)

// leanings is what draws a resident to one activity rather than another today.
type leanings struct {
	likes    map[*activity.Activity]string    // the interest that it suits
	loathes  map[*activity.Activity]bool      // it suits a dislike
	reminded map[*activity.Activity]memory.ID // a retrieved memory that speaks of it
	hopes    map[town.Address]hope            // by sector
	causes   []cause
	terms    []words.Set // of each retrieved memory
}

// hope is someone they would be glad to run into, and the memory of where.
type hope struct {
	name   social.Name
	pull   int
	memory memory.ID
}

// cause is a belief about their own doings that calls for time.
type cause struct {
	need  activity.Need
	claim social.Claim
	fit   *activity.Activity // of an intention: the activity that it comes down to
	cited []memory.ID
}

// An intention with no date is pursued for this long.
const intentionLasts = 3 * clock.Day

func (r resident) lean(now clock.Time) leanings {
	l := leanings{
		likes: map[*activity.Activity]string{}, loathes: map[*activity.Activity]bool{},
		reminded: map[*activity.Activity]memory.ID{}, hopes: map[town.Address]hope{},
	}
	suited := func(text words.Set, note func(*activity.Activity)) {
		for _, a := range r.catalogue.All() {
			if a.Suits(text) {
				note(a)
			}
		}
	}
	for _, interest := range r.Interests {
		suited(words.Of(interest), func(a *activity.Activity) { l.likes[a] = interest })
	}
	for _, dislike := range r.Persona.Dislikes {
		suited(words.Of(dislike), func(a *activity.Activity) { l.loathes[a] = l.likes[a] == "" })
	}
	l.terms = make([]words.Set, len(r.Memories))
	for i, m := range slices.Backward(r.Memories) { // so that the best has the last word
		if m.Origin == memory.Did || m.Origin == memory.Planned {
			continue // or every day would be a reason to repeat it
		}
		l.terms[i] = words.Of(m.Text)
		if m.Origin != memory.Saw && m.Origin != memory.Seed && m.Origin != memory.Noticed {
			suited(l.terms[i], func(a *activity.Activity) { l.reminded[a] = m.ID })
		}
		for _, name := range m.About {
			if pull := longing(r.Relationships.Toward(name)); pull > 0 && pull >= l.hopes[m.Place.Sector()].pull {
				l.hopes[m.Place.Sector()] = hope{name, pull, m.ID}
			}
		}
	}
	for _, b := range r.Beliefs {
		if c, ok := r.cause(b, now); ok {
			l.causes = append(l.causes, c)
		}
	}
	return l
}

func longing(toward social.Relationship) int {
	switch {
	case toward.Seeks:
		return 12
	case toward.Liking >= 50:
		return 4
	}
	return 0
}

func (r resident) cause(b *social.Belief, now clock.Time) (cause, bool) {
	c := cause{claim: b.Claim}
	if b.Claim.Frame == "" || !b.Held() || b.Claim.Negated || b.Claim.Secret || b.Claim.Subject() != r.Persona.Name {
		return c, false
	}
	for _, m := range r.Memories {
		if m.Claim == b.ID {
			c.cited = append(c.cited, m.ID)
		}
	}
	fresh := now.Sub(b.Source().At) < intentionLasts
	switch b.Claim.Frame {
	case social.Candidacy:
		c.need = activity.Candidacy
		return c, true
	case social.Gathering:
		c.need = activity.Gathering
		return c, now < b.Claim.Start || b.Claim.Start == 0 && fresh
	}
	c.need = activity.Intention
	c.fit = r.catalogue.Match(b.Claim.Title, func(a *activity.Activity) bool { return pastime(a.Need) })
	return c, b.Claim.Title != "" && (b.Claim.Start == 0 && fresh || b.Claim.Start.DayStart() == now.DayStart())
}

// pastime reports whether a need competes for free time with no cause behind it.
func pastime(need activity.Need) bool {
	switch need {
	case "", activity.Sleep, activity.Waking, activity.Bedtime, activity.Breakfast, activity.Lunch, activity.Dinner,
		activity.Candidacy, activity.Gathering, activity.Intention:
		return false
	}
	return true
}

// cite finds the retrieved memory that has most to do with a block, if any has.
func (d *day) cite(e plan.Entry) []memory.ID {
	if len(d.terms) == 0 {
		return nil
	}
	text := e.Doing
	if e.Place.Sector() != d.home.Address.Sector() {
		text += " " + string(e.Place.Sector())
	}
	terms, most := words.Of(text), 39 // percent of the memory's words: to share only a place's name is no reason
	var cited []memory.ID
	for i, other := range d.terms {
		shared := terms.Shared(other)
		ofOthers := slices.ContainsFunc(d.Memories[i].About, func(name social.Name) bool { return name != d.Persona.Name })
		if shared < 2 || shared == 2 && ofOthers {
			continue
		}
		if share := 100 * shared / len(other); share > most {
			most, cited = share, []memory.ID{d.Memories[i].ID}
		}
	}
	return cited
}
