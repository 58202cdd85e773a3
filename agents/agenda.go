package agents

import (
	"cmp"
	"slices"

	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/maps/town"
)

const (
	fewGuests   = 4
	newsPerTalk = 2   // how many pieces of news one speaker brings up unasked
	newsBar     = 104 // the eagerness that it takes to bring one up
)

// agenda lists what the resident has in mind to say to someone, most pressing
// first. Making a point changes the state that raised it, so it comes up once.
func (r *Resident) agenda(env *Env, to social.Name, lines []social.Line) []mind.Point {
	var points []mind.Point
	spoken, news := 0, 0
	for _, line := range lines {
		if line.Speaker == r.Name() {
			spoken++
			if slices.ContainsFunc(line.Acts, func(a social.Act) bool { return a.Claim != nil && !smallTalk(*a.Claim, r.Name()) }) {
				news++
			}
		}
	}
	if rel := r.Relationships.Toward(to); spoken == 0 && rel.Talks == 0 && rel.Relation == "" && rel.Close < 15 {
		points = append(points, mind.Point{Motive: mind.Introduce, Act: social.Act{Kind: social.Greet, Name: string(r.Name())}})
	}
	points = append(points, r.business(env, to)...)
	if news < newsPerTalk {
		points = append(points, r.news(env, to, points)...)
	}
	return points
}

// smallTalk reports whether a claim is only the speaker on their own everyday affairs.
func smallTalk(c social.Claim, speaker social.Name) bool {
	return c.Subject() == speaker && !c.Secret && c.Frame != social.Gathering && c.Frame != social.Candidacy
}

// business is what the resident owes to someone or wants of them.
func (r *Resident) business(env *Env, to social.Name) []mind.Point {
	var points []mind.Point
	rel := r.Relationships.Toward(to)
	// The reason tells these acts from small talk when the line comes back.
	personal := func(motive mind.Motive, kind social.ActKind, detail string) {
		if detail != "" {
			act := social.Act{Kind: kind, Sorry: kind == social.Praise, Reason: &social.Reason{Detail: detail, Text: string(motive)}}
			points = append(points, mind.Point{Motive: motive, Act: act, Detail: detail})
		}
	}
	personal(mind.Reproach, social.Tell, rel.StoodUp)
	personal(mind.Apologise, social.Praise, rel.Amends)
	personal(mind.Remark, social.Tell, rel.Oddity)
	for _, p := range r.Promises {
		switch {
		case p.Owed && p.With == to && p.Status == social.Cancelled && env.Now < p.End:
			proposal := p.Proposal
			act := social.Act{Kind: social.Cancel, Proposal: &proposal, Reason: &social.Reason{Ground: social.Unable, Text: p.Reason}}
			points = append(points, mind.Point{Motive: mind.CallOff, Act: act, Detail: p.What})
		case p.Owed && p.With == to:
			personal(mind.Apologise, social.Praise, p.What)
		case p.Status != social.Accepted:
		case p.Task == social.Relay && p.Person == to && p.Claim != nil:
			act := social.Act{Kind: social.Tell, Claim: p.Claim, Source: p.With}
			points = append(points, mind.Point{Motive: mind.Message, Act: act})
		case p.Claim != nil && p.Appointment() && env.Now < p.Start:
			points = append(points, r.invitations(env, p, rel)...)
		}
	}
	meeting := func(p *social.Promise) bool {
		return p.Task == social.Meet && p.With == to && p.End > env.Now.Add(-clock.Day)
	}
	if rel.Seeks && !slices.ContainsFunc(r.Promises, meeting) {
		points = append(points, r.befriend(env, to)...)
	}
	return points
}

// invitations is what a gathering makes its host or a guest ask of someone.
func (r *Resident) invitations(env *Env, p *social.Promise, rel social.Relationship) []mind.Point {
	point := func(motive mind.Motive, kind social.ActKind, task social.Task) []mind.Point {
		proposal := p.Proposal
		proposal.Task = task
		return []mind.Point{{Motive: motive, Act: social.Act{Kind: kind, Proposal: &proposal}, Detail: p.What}}
	}
	asked := slices.Contains(p.Asked, rel.Name)
	switch {
	case p.Task == social.Host && !asked && r.wouldInvite(env, p, rel):
		return point(mind.Hosting, social.Invite, social.Attend)
	case p.Task == social.Host && p.Helper == "" && slices.Contains(p.Expects, rel.Name) && r.amongDearest(rel, 3):
		if lastNote(r.Passed, recruitKey(rel.Name)).At == 0 {
			return point(mind.Recruit, social.Request, social.Help)
		}
	case p.Task != social.Host && mayBring(p) && rel.Name != p.With && rel.Name != hostOf(p.Proposal) && r.amongDearest(rel, 2):
		return point(mind.Bring, social.Invite, social.Attend)
	}
	return nil
}

// wouldInvite leaves out those whom a host dislikes. Once there are a few
// guests it leaves out most strangers too, though never a newcomer to the town.
func (r *Resident) wouldInvite(env *Env, p *social.Promise, rel social.Relationship) bool {
	return rel.Liking > -20 && (rel.Close >= knowsWell || !rel.Name.Proper() || len(p.Expects) < fewGuests ||
		env.Roll(30, "invite", string(r.Name()), string(rel.Name)) < r.Persona.Temperament.Sociable)
}

// mayBring allows a guest one companion, unless they are a companion themselves.
func mayBring(p *social.Promise) bool {
	return len(p.Asked) == 0 && (p.With == hostOf(p.Proposal) || !p.With.Proper())
}

func recruitKey(name social.Name) string { return "help:" + string(name) }

// amongDearest reports whether someone is well liked, and one of the n best liked.
func (r *Resident) amongDearest(rel social.Relationship, n int) bool {
	for _, other := range r.Relationships {
		if other.Liking > rel.Liking {
			n--
		}
	}
	return n > 0 && rel.Liking >= 40
}

// befriend proposes meeting at the first free hour, in a public place.
func (r *Resident) befriend(env *Env, to social.Name) []mind.Point {
	var venues []*town.Place
	for sector := range r.Places.All(town.Sector) {
		if sector.Kind != town.Home && (sector.Outdoor || sector.Kind == "cafe" || sector.Kind == "pub") {
			venues = append(venues, sector)
		}
	}
	if len(venues) == 0 {
		return nil
	}
	venue := venues[env.Roll(len(venues), "venue", string(r.Name()), string(to))]
	first := env.Now.Add(3*clock.Hour - env.Now.OfDay()%clock.Hour)
	for start := first; start < first.Add(2*clock.Day); start = start.Add(clock.Hour) {
		p := r.complete(env, social.Proposal{Task: social.Meet, What: "a catch-up", Place: venue.Address, Start: start})
		if hour := start.OfDay() / clock.Hour; hour >= 12 && hour <= 19 && r.duty(start) == "" && r.obstacle(env, "", p).Ground == "" {
			return []mind.Point{{Motive: mind.Befriend, Act: social.Act{Kind: social.Invite, Proposal: &p}, Detail: p.What}}
		}
	}
	return nil
}

// news is the piece that the resident most wants to tell someone, if any
// clears the bar and is not already covered by the points.
func (r *Resident) news(env *Env, to social.Name, points []mind.Point) []mind.Point {
	var best *social.Belief
	bar := newsBar
	for _, b := range r.Beliefs {
		eagerness := r.eagerness(env, b, to)
		if eagerness > bar && !slices.ContainsFunc(points, func(p mind.Point) bool {
			claim := p.Act.Asserts()
			return claim != nil && claim.Text == b.Claim.Text
		}) {
			best, bar = b, eagerness
		}
	}
	if best == nil {
		return nil
	}
	claim := best.Claim
	point := mind.Point{Motive: mind.Gossip, Act: social.Act{Kind: social.Tell, Claim: &claim, Source: best.Source().From}}
	switch {
	case !best.Held():
		claim = claim.Denial()
		point = mind.Point{Motive: mind.Correct, Act: social.Act{Kind: social.Deny, Claim: &claim}}
	case best.Source().How == social.Own:
		point.Motive = mind.Announce
	}
	return []mind.Point{point}
}

// eagerness is the urge to tell a belief to someone: by its importance,
// novelty and interest, and by closeness.
func (r *Resident) eagerness(env *Env, b *social.Belief, to social.Name) int {
	if b.Importance < 4 || env.Settings.Off.Retrieval || b.Claim.Over(env.Now) || slices.Contains(b.SharedWith, to) {
		return 0
	}
	mine := b.Claim.Subject() == r.Name()
	slander := mine && !b.Held() && !b.Claim.Negated && b.Source().From != ""
	if !slander && (!b.Held() || b.KnownTo(to) || b.Claim.Subject() == to) {
		return 0
	}
	rel := r.Relationships.Toward(to)
	e := 9*b.Importance + 2*r.Persona.Temperament.Gossipy + cmp.Or(rel.Close, 5)/5 + min(0, rel.Liking)/2
	stale := int(env.Now.Sub(b.Source().At) / clock.Hour)
	switch {
	case mine && b.Claim.Frame == social.Candidacy && b.Held():
		e += 14 // a candidate never tires of it
	case b.Claim.Frame == social.Gathering && b.Claim.Start != 0:
		e -= 6 + 5*len(b.SharedWith) // another's gathering is for its host to announce
	case b.Claim.Frame == social.Candidacy:
		e -= stale/4 + 5*len(b.SharedWith)
	default:
		e += 10 - stale/4 - 5*len(b.SharedWith)
	}
	if b.Claim.Secret {
		if e += rel.Trust/5 - 42; b.Claim.Concerns(to) {
			return 0
		}
	}
	if e <= newsBar-40 {
		return 0
	}
	if mentioned(r.Interests(), b.Claim.Text) != "" {
		e += 8
	}
	return e + env.Roll(32, "news", string(r.Name()), string(to), string(b.ID), env.Now.DayStart().String())
}
