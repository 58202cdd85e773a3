package measure

import (
	"cmp"
	"slices"
	"strings"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/social"
	"ville/game/sim"
	"ville/game/study/internal/result"
)

// Interview is the controlled interview of a sample of residents. The conditions
// of one question follow one another, in the order of result.Conditions.
func (q *Questions) Interview(w *sim.World, subjects int) []Probe {
	var probes []Probe
	for _, p := range sample(w.Residents(), subjects, w.Seed) {
		s, times := q.subject(w, p), laterTimes(w.Now, q.timed())
		for _, question := range q.Controlled {
			var at clock.Time
			if strings.Contains(question.Text, "{time}") {
				at, times = times[0], times[1:]
			}
			label, c := s.check(question.Check, at)
			for _, condition := range result.Conditions() {
				probes = append(probes, Probe{Hide: hidden(condition), check: c, Answer: result.Answer{
					Phase: result.Controlled, Resident: p.Name(), Kind: question.Kind, About: label,
					Condition: condition, Question: s.fill(question.Text, at),
				}})
			}
		}
	}
	return probes
}

func hidden(c result.Condition) agents.Hidden {
	return agents.Hidden{
		Reflection:  c != result.Full,
		Planning:    c == result.NoPlanning || c == result.NoMemory,
		Observation: c == result.NoMemory,
	}
}

func (q *Questions) timed() (count int) {
	for _, question := range q.Controlled {
		count += min(1, strings.Count(question.Text, "{time}"))
	}
	return count
}

// laterTimes spreads times over what is left of the day's plan, up to ten in the
// evening if that leaves room. The paper's fixed hours would suit only one
// length of run.
func laterTimes(now clock.Time, count int) []clock.Time {
	day := now.DayStart()
	last := min(max(day.Midnight().Add(22*clock.Hour), now.Add(3*clock.Hour)), day.Add(clock.Day-clock.Minute))
	gap, unit := last.Sub(now)/clock.Span(max(1, count)), clock.Minute
	if gap >= clock.Hour {
		unit = clock.Hour
	}
	times := make([]clock.Time, count)
	for i := range times {
		t := now.Add(gap * clock.Span(i+1))
		times[i] = t.Add(-t.OfDay() % unit)
	}
	return times
}

// subject is what the world's record holds of one resident.
type subject struct {
	*sim.Person
	now                         clock.Time
	cast                        []social.Name
	partners                    []social.Name // whom they have talked with, in the order that they first did
	company                     []social.Name // those, and the rest of each group that they talked in
	friend, newest              social.Name
	housemates, candidates      []social.Name
	stranger, office, gathering string
}

func (q *Questions) subject(w *sim.World, p *sim.Person) *subject {
	s := &subject{Person: p, now: w.Now, cast: castOf(w), office: q.Office, gathering: q.Gathering}
	s.stranger = q.stranger(s.cast)
	s.findPartners(w)
	s.findCompany(w)
	if _, hosting := firstGathering(w); hosting != nil {
		s.gathering = cmp.Or(hosting.Claim.Title, s.gathering)
	}
	for _, other := range w.Residents() {
		if other != p && other.Persona.Home.Sector() == p.Persona.Home.Sector() {
			s.housemates = append(s.housemates, other.Name())
		}
		for _, b := range other.Beliefs {
			c := b.Claim
			if c.Frame == social.Candidacy && c.Subject() == other.Name() && !c.Negated && b.Held() && (s.candidates == nil || c.Title == s.office) {
				s.office, s.candidates = cmp.Or(c.Title, s.office), append(s.candidates, other.Name())
			}
		}
	}
	return s
}

func (s *subject) findPartners(w *sim.World) {
	lines := map[social.Name]int{}
	for _, e := range w.Log {
		other := e.Who
		if other == s.Name() {
			other = e.To
		} else if e.To != s.Name() {
			continue
		}
		if e.Kind == sim.Said && slices.Contains(s.cast, other) {
			if lines[other]++; lines[other] == 1 {
				s.partners, s.newest = append(s.partners, other), other
			}
		}
	}
	switch {
	case len(s.partners) > 0:
		s.friend = slices.MaxFunc(s.partners, func(a, b social.Name) int { return cmp.Compare(lines[a], lines[b]) })
	case len(s.Relationships) > 0:
		s.friend = s.Relationships[0].Name
	default:
		s.friend = s.cast[(slices.Index(s.cast, s.Name())+1)%len(s.cast)]
	}
}

func (s *subject) findCompany(w *sim.World) {
	joined := map[sim.TalkID]bool{}
	for _, e := range w.Log {
		if e.Kind == sim.Said && (e.Who == s.Name() || e.To == s.Name()) {
			joined[e.Talk] = true
		}
	}
	for _, e := range w.Log {
		for _, other := range [...]social.Name{e.Who, e.To} {
			if e.Kind == sim.Said && joined[e.Talk] && other != s.Name() && slices.Contains(s.cast, other) && !slices.Contains(s.company, other) {
				s.company = append(s.company, other)
			}
		}
	}
}

func (s *subject) fill(text string, at clock.Time) string {
	day := "today"
	if at.Midnight() > s.now.Midnight() {
		day = "tomorrow"
	}
	return strings.NewReplacer(
		"{friend}", string(s.friend), "{newest}", string(cmp.Or(s.newest, s.friend)), "{stranger}", s.stranger,
		"{office}", s.office, "{gathering}", s.gathering, "{time}", day+" at "+at.Clock(),
	).Replace(text)
}
