package speech

import (
	"cmp"
	"image"
	"slices"

	"ville/agents/builtin/internal/gist"
	"ville/agents/builtin/internal/wording"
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
		name, hours := english.Place(place.Address, t.view), place.Hours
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

// placeNamed is the nearest known place whose name or kind the words give, or nil.
func (t *turn) placeNamed(text string) *town.Place {
	terms := t.terms(text)
	return t.nearest(func(p *town.Place) bool { return terms.All(p.Name + " " + string(p.Kind)) })
}

// nearest is the closest known place that fits and that is not in someone else's home, or nil.
func (t *turn) nearest(fits func(*town.Place) bool) *town.Place {
	if t.Places.Town == nil {
		return nil
	}
	var best *town.Place
	from := t.Places.Town.Place(t.At)
	for _, id := range t.Places.IDs {
		place := t.Places.Town.Places()[id]
		if fits(place) && t.Persona.Barred(place, t.Now) != social.Private &&
			(best == nil || t.Places.Town.Distance(from, place) < t.Places.Town.Distance(from, best)) {
			best = place
		}
	}
	return best
}

// directions says where a known place is, from where the speaker stands.
func (t *turn) directions(place *town.Place) bool {
	if place == nil {
		return false
	}
	w, name := &t.w.Places, english.Place(place.Address, t.view)
	sector, from := t.Places.Town.Place(place.Address.Sector()), t.Places.Town.Place(t.At.Sector())
	switch {
	case t.At.Within(place.Address):
		return t.say(w.ThisIsIt, name)
	case sector == from:
		return t.say(w.Inside, name)
	case from == nil:
		return t.say(w.Lies, name, t.pick.Words(w.Near, t.landmark(sector)))
	}
	return t.say(w.Toward, name, t.pick.Words(t.compass(middle(sector).Sub(middle(from)))), t.landmark(sector))
}

func (t *turn) compass(offset image.Point) wording.Phrase {
	w := &t.w.Places
	if max(offset.X, -offset.X) > max(offset.Y, -offset.Y) {
		return either(offset.X > 0, w.East, w.West)
	}
	return either(offset.Y > 0, w.South, w.North)
}

func middle(p *town.Place) image.Point { return p.Bounds.Min.Add(p.Bounds.Max).Div(2) }

// landmark names the known public building nearest to a sector, or is "".
func (t *turn) landmark(sector *town.Place) string {
	if sector == nil {
		return ""
	}
	others := slices.DeleteFunc(slices.Collect(t.Places.All(town.Sector)), func(p *town.Place) bool { return p == sector || p.Kind == town.Home })
	if len(others) == 0 {
		return ""
	}
	apart := func(p *town.Place) int {
		d := middle(p).Sub(middle(sector))
		return d.X*d.X + d.Y*d.Y
	}
	return english.Place(slices.MinFunc(others, func(a, b *town.Place) int { return cmp.Compare(apart(a), apart(b)) }).Address, t.view)
}

// opinionOfPlace goes by the speaker's own use of it.
func (t *turn) opinionOfPlace(address town.Address) bool {
	w, sector := &t.w.Opinion, address.Sector()
	name := english.Place(address, t.view)
	switch {
	case t.Places.Place(sector) == nil:
		return t.sayNo(t.w.Places.Unknown)
	case sector == t.Persona.Home.Sector():
		return t.yes() && t.say(w.MyHome)
	case sector == t.Persona.Work.Sector():
		return t.yes() && t.say(w.MyWork, name)
	case gist.Among(t.Persona.Dislikes, name) != "":
		return t.decline(t.w.Me.Dislikes, name)
	}
	for _, h := range t.Persona.Routine.Habits {
		if h.Place.Sector() == sector {
			return t.yes() && t.say(w.Haunt, h.Doing)
		}
	}
	for _, e := range slices.Backward(t.Done) {
		if e.Place.Sector() == sector {
			return t.yes() && t.say(w.Visited, e.Doing, t.ago(e.Start))
		}
	}
	return t.say(w.Seldom, name)
}
