package speech

import (
	"slices"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/maps/town"
)

// whereIs places a person, a place, an event or what was just spoken of.
func (t *turn) whereIs(q social.Question) bool {
	w := &t.w.Places
	switch {
	case !t.ofSelf(q) && q.Person != t.To.Name:
		return t.here(q.Person) || t.sighting(q.Person) || t.Relationships.Get(q.Person) != nil && t.sayNo(w.NotSeen, t.name(q.Person))
	case q.Place != "":
		return t.directions(t.Places.Place(q.Place)) || t.sayNo(w.Unknown)
	case q.Person != "" && q.Time != 0:
		return t.doingAt(q.Time)
	case q.Person != "" && len(t.terms(q.Words)) == 0:
		return t.say(w.WeAre, english.At(t.At.Arena(), t.view))
	}
	if p := t.proposalMeant(q); p != nil {
		return t.say(w.EventAt, english.At(p.Place, t.view)) && p.Place != ""
	}
	b := t.matter(q)
	if b != nil && b.Claim.Place != "" && t.mayTell(b) {
		return q.Words == "" && t.say(w.EventAt, english.At(b.Claim.Place, t.view)) || t.tell(b)
	}
	return t.directions(t.placeNamed(q.Words)) || q.Words != "" && t.tellAbout(q.Words)
}

// whenIs gives the time of an event, or a place's hours.
func (t *turn) whenIs(q social.Question) bool {
	w := &t.w.Places
	if p := t.proposalMeant(q); p != nil && p.Start != 0 {
		return t.say(w.EventAt, t.when(p.Start))
	}
	b := t.matter(q)
	if b != nil && b.Claim.Start != 0 && t.mayTell(b) && (q.Place == "" || q.Words != "") {
		return q.Words == "" && t.say(w.EventAt, t.when(b.Claim.Start)) || t.tell(b)
	}
	if place := t.Places.Place(q.Place); place != nil {
		name, hours := t.placeName(place), place.Hours
		if t.polar() && q.Time == 0 && q.Day == 0 {
			t.decide(hours.Includes(t.Now.MinuteOfDay()) != t.w.Cue.Shut.In(t.last.Text))
		}
		if hours == (town.Hours{}) {
			return t.say(w.NoHours, name)
		}
		return t.say(w.Hours, name, hour(clock.Span(hours.Open)*clock.Minute), hour(clock.Span(hours.Close)*clock.Minute))
	}
	terms := t.terms(q.Words)
	for _, e := range t.Plan.Between(t.Now, t.Plan.End()) {
		if terms.Most(e.Doing) && e.Start > t.Now {
			return t.say(t.w.Doings.WillBe, t.when(e.Start), e.Doing, t.away(e))
		}
	}
	if t.w.Cue.Sleep.In(q.Words) {
		return t.say(t.w.Me.Rise, hour(t.Persona.Routine.Wake)) && t.say(t.w.Me.Bed, hour(t.Persona.Routine.Sleep))
	}
	return t.didLately(q.Words) || t.recount(t.latest(func(m *memory.Record) bool {
		return tellable(m) && m.Origin != memory.Seed && (terms.All(m.Text) || !t.ofSelf(q) && slices.Contains(m.About, q.Person))
	}))
}

// proposalMeant is the arrangement that a question is about: the one just made
// in this talk, or one with the listener that its words name. It may be nil.
func (t *turn) proposalMeant(q social.Question) *social.Proposal {
	terms := t.terms(q.Words)
	if len(terms) == 0 && q.Place == "" {
		act, _ := t.earlier(func(_ social.Name, act social.Act) bool { return act.Proposal != nil || act.Claim != nil })
		return act.Proposal
	}
	for _, p := range t.Promises {
		if p.Status == social.Accepted && p.Task == social.Meet && p.With == t.To.Name && (terms.Most(p.What) || t.w.Cue.Coming.In(q.Words)) {
			return &p.Proposal
		}
	}
	return nil
}

func (t *turn) inView(who social.Name) bool {
	return slices.ContainsFunc(t.InView, func(p mind.Person) bool { return p.Name == who })
}

// here points out someone in view whom the speaker knows by sight.
func (t *turn) here(who social.Name) bool {
	for _, p := range slices.Concat(t.InView, t.Others) {
		if p.Name == who && p.Known && who != t.To.Name {
			return t.yes() && t.say(t.w.Places.Here, t.pronoun(who), p.Doing)
		}
	}
	return false
}

// sighting tells when the speaker last saw or spoke to someone.
func (t *turn) sighting(who social.Name) bool {
	m, talked := t.latest(about(who, memory.Saw)), t.Relationships.Toward(who).LastTalk
	lately := func(moment clock.Time) bool {
		return !t.polar() || t.decide(moment >= t.Now.DayStart() || !t.w.Cue.Today.In(t.last.Text))
	}
	if m != nil && m.Time.Add(clock.Hour) >= talked {
		return lately(m.Time) && t.sayFrom(m, t.w.Places.LastSeen, t.object(who), m.Detail, t.ago(m.Time), t.at(m.Place))
	}
	return talked != 0 && who != t.To.Name && lately(talked) && t.say(t.w.Places.LastSpoke, t.name(who), t.ago(talked))
}

func ownedBy(place *town.Place, who social.Name) bool {
	return slices.Contains(owners(place), string(who))
}

// owners is who owns a building or any room of it.
func owners(place *town.Place) []string {
	all := slices.Clone(place.Owners)
	for _, room := range place.Children {
		all = append(all, room.Owners...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}
