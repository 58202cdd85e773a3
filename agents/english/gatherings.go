package english

import (
	"cmp"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/scan"
	"ville/agents/social"
	"ville/agents/words"
)

// gatheringIn reads a phrase such as "my birthday party at the inn at 8".
func (r *reading) gatheringIn(ts scan.Tokens) social.Claim {
	g := social.Claim{Frame: social.Gathering, Place: r.placeIn(ts)}
	g.Start, g.End, _ = r.timesIn(ts)
	for len(ts) > 0 && incidental(ts[0]) {
		ts = ts[1:]
	}
	if ts.Is(0, "my", "our", "your") || ts.At(0).Tag == scan.Person {
		g.People = r.peopleNamed(ts[:1], true)
		if ts = ts[1:]; ts.Is(0, "'s") {
			ts = ts[1:]
		}
	}
	g.Title = titleIn(ts)
	return g
}

// titleIn is the noun phrase that ts begins with, without its article.
func titleIn(ts scan.Tokens) string {
	for ts.In(0, grammar.Determiner) || ts.Is(0, "big", "little", "small", "huge") || len(ts) > 0 && incidental(ts[0]) {
		ts = ts[1:]
	}
	end := 0
	for ; !ts.Edge(end) && !incidental(ts[end]) && (end == 0 || ts[end].Tag != scan.Place); end++ {
		word, headed := ts[end].Word, ts[:end].Find(scan.Event) >= 0
		joined := (word == "and" || word == "of") && !headed && ts[end:min(len(ts), end+4)].Find(scan.Event) >= 0
		if !joined && (grammar.Is(word, grammar.Preposition, grammar.Opener, grammar.Pronoun, grammar.Auxiliary) ||
			headed && ts[end].Tag != scan.Event && !ts.Is(end, "'s", "day")) {
			break
		}
	}
	return ts[:end].String()
}

// knownGathering is the gathering, lately spoken of or known to the listener,
// that a partial description fits best.
func (r *reading) knownGathering(said social.Claim) *social.Claim {
	var known []social.Claim
	for act := range r.earlierActs {
		if c := claimIn(act); c != nil && c.Frame == social.Gathering && !c.Negated && act.Question == nil {
			known = append(known, *c)
		}
	}
	if said.Title != "" {
		known = append(known, r.Gatherings...)
	}
	var best *social.Claim
	most := 0
	for _, g := range known {
		shared := words.Of(said.Title).Shared(words.Of(g.Title))
		if said.Title == "" || grammar.Is(said.Title, grammar.AnyEvent) {
			shared = 1
		}
		if shared > most && (said.Subject() == "" || said.Subject() == g.Subject()) &&
			(said.Place == "" || g.Place == "" || said.Place.Sector() == g.Place.Sector()) && sameOccasion(said.Start, g) {
			best, most = &g, shared
		}
	}
	return best
}

// sameOccasion lets "the party at five" be tomorrow's, as no day was said.
func sameOccasion(start clock.Time, g social.Claim) bool {
	return start == 0 || g.Start == 0 || start.OfDay() >= g.Start.OfDay()-clock.Hour && start.OfDay() <= max(g.End, g.Start).OfDay()
}

// fillGathering makes p about the gathering in event or, if that is empty, the
// one last spoken of. It reports false if there is none.
func (r *reading) fillGathering(p *social.Proposal, c clause, event scan.Tokens) bool {
	said := r.gatheringIn(event)
	start, end, day := r.timesIn(c.tokens)
	said.Place, said.Start, said.End = r.placeIn(c.tokens), start, end
	g := r.knownGathering(said)
	switch {
	case g == nil && said.Title == "":
		return false
	case g == nil:
		if said.Subject() == "" && event.Has("a", "an") {
			said.People = []social.Name{r.Speaker.Name}
		}
		g = &said
		g.Text = gatheringText(said, day)
	case g.Place == "" && said.Place != "" || g.Start == 0 && start != 0:
		g.Place, g.Start, g.End = cmp.Or(g.Place, said.Place), cmp.Or(g.Start, start), cmp.Or(g.End, end)
		g.Text = gatheringText(*g, day)
	}
	p.Claim, p.What, p.Place, p.Start, p.End = g, "the "+g.Title, g.Place, g.Start, g.End
	if p.Start == 0 {
		for _, other := range r.clauses {
			day = cmp.Or(day, timeIn(other.tokens).Day)
		}
		p.Day = day
	}
	return true
}

// gathering makes claim a gathering, if the noun in event can be one.
func (r *reading) gathering(claim *social.Claim, whole scan.Tokens, m match) bool {
	g := r.gatheringIn(m["event"])
	if host, ok := m["who"]; ok {
		g.People = r.peopleNamed(host, true)
	}
	var day clock.Time
	g.Place, g.Negated, g.Secret = r.placeIn(whole), claim.Negated, claim.Secret
	g.Start, g.End, day = r.timesIn(whole)
	habit := slices.ContainsFunc(whole, func(t scan.Token) bool {
		return grammar.Is(t.Word, grammar.Habit) || grammar.Is(strings.TrimSuffix(t.Word, "s"), grammar.Weekday)
	})
	vague := g.Place == "" && g.Start == 0 && day == 0 && !grammar.Is(strings.ToLower(lastWord(g.Title)), grammar.Festivity)
	if g.Title == "" || habit || vague && r.Inner {
		return false
	}
	if g.Negated && m["who"] == nil && whole.Has("not") && !whole.Has("there", "happening") {
		return false // only the detail is denied
	}
	g.Text = gatheringText(g, day)
	*claim = g
	return true
}

// gatheringText words every gathering alike, so that two tellings of one agree.
func gatheringText(g social.Claim, day clock.Time) string {
	text := "there is " + Indefinite(g.Title)
	switch {
	case g.Negated && g.Subject() != "":
		text = string(g.Subject()) + " is not hosting " + Indefinite(g.Title)
	case g.Subject() != "":
		text = string(g.Subject()) + " is hosting " + Indefinite(g.Title)
	case g.Negated:
		text = "there is no " + g.Title
	}
	if g.Place != "" {
		text += " " + At(g.Place, Viewpoint{})
	}
	if date := writtenTime(g.Start, g.End, day); date != "" {
		text += " on " + date
	}
	return text
}

// writtenTime is a time as claims hold it, and as Retell finds it again.
func writtenTime(start, end, day clock.Time) string {
	switch {
	case start != 0 && end != 0:
		return start.Calendar().Format(dateLayout) + " from " + start.Clock() + " to " + end.Clock()
	case start != 0:
		return start.Calendar().Format(dateLayout) + " at " + start.Clock()
	case day != 0:
		return day.Calendar().Format(dateLayout)
	}
	return ""
}
