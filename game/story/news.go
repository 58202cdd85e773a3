package story

import (
	"cmp"
	"fmt"
	"slices"

	"ville/agents/english"
	"ville/agents/social"
	"ville/game/sim"
	"ville/maps/town"
)

// spread is how far one piece of news went in a day.
type spread struct {
	claim  social.Claim // as it was worded then
	heard  int
	places map[town.Address]int
}

// spreads lists the day's news that is no secret, the furthest spread first.
func (d day) spreads() []*spread {
	var all []*spread
	byText := map[string]*spread{}
	for _, e := range d.each(sim.Learned) {
		p := d.w.Person(e.Who)
		b := p.Beliefs.Get(e.Claim)
		if b == nil || p.Visitor || e.To == "" || e.To == sim.Clerk || b.Claim.Secret {
			continue
		}
		s := byText[e.Text]
		if s == nil {
			s = &spread{claim: b.Claim, places: map[town.Address]int{}}
			if b.Claim.Frame == "" && b.Claim.Text != e.Text { // only a vote rewords a claim with no frame
				s.claim.Text, s.claim.Frame = e.Text, social.Candidacy
			}
			if byText[e.Text] = s; s.claim.Frame == social.Candidacy || newsworthiness(d.w, b) > 0 {
				all = append(all, s)
			}
		}
		s.heard++
		s.places[e.Place.Sector()]++
	}
	slices.SortStableFunc(all, func(a, b *spread) int { return cmp.Compare(b.heard, a.heard) })
	return all
}

// news reports what went furthest by word of mouth, unless events have overtaken it.
func (d day) news() []Article {
	const widely, most = 3, 3
	var out []Article
	for _, s := range d.spreads() {
		c := s.claim
		overtaken := c.Frame == social.Gathering && c.Start != 0 && c.Start < d.to || c.Frame == social.Candidacy && len(d.each(sim.Elected)) > 0
		if overtaken || s.heard < min(widely, len(d.w.People)/2) || len(out) == most {
			continue
		}
		text, who := english.Retell(c.Text, english.Viewpoint{Now: d.to}), c.Subject().First()
		a := Article{Headline: "Heard around town", Body: english.Sentence("It is said that " + text)}
		switch {
		case who == "" || c.Negated:
		case c.Frame == social.Gathering:
			a.Headline, a.Body = capital(theirs(c.Subject(), cmp.Or(c.Title, "gathering"))+" is the talk of the town"), english.Sentence(text)
		case c.Frame == social.Candidacy:
			a.Headline = capital(who + " seeks your vote")
		case c.Sentiment < 0:
			a.Headline = "Whispers about " + who
		case c.Sentiment > 0:
			a.Headline = "Kind words for " + who
		}
		if slices.ContainsFunc(out, func(old Article) bool { return old.Headline == a.Headline }) {
			continue
		}
		place := commonest(s.places)
		there := fmt.Sprint(s.places[place])
		if s.places[place] == s.heard {
			there = "all"
		}
		a.Body += fmt.Sprintf(" The news reached %d people, %s of them %s.", s.heard, there, inBuilding(place))
		out = append(out, a)
	}
	return out
}
