package replay

import (
	"cmp"
	"maps"
	"slices"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/game/sim"
	"ville/game/story"
	"ville/maps/town"
)

// Comparison is how two games differ. Each list has the largest difference first.
type Comparison struct {
	Times [2]clock.Time `json:"times"`
	// Parted is when their logs first differ; zero if they are the same.
	Parted        clock.Time     `json:"parted"`
	Topics        []Knowledge    `json:"topics"` // who has heard of each that the scenario tracks
	Beliefs       []Knowledge    `json:"beliefs"`
	Gatherings    []Attendance   `json:"gatherings"` // all of them, in order of time
	Relationships []Relationship `json:"relationships"`
}

// Split sorts people by the games in which something is true of them.
type Split struct {
	Both  []social.Name `json:"both"`
	OnlyA []social.Name `json:"only_a"`
	OnlyB []social.Name `json:"only_b"`
}

// Counts is how many there are in each game.
func (s Split) Counts() (a, b int) { return len(s.Both) + len(s.OnlyA), len(s.Both) + len(s.OnlyB) }

func (s Split) differing() int { return len(s.OnlyA) + len(s.OnlyB) }

// sides is a set of people for each game.
type sides [2][]social.Name

func (s sides) split() Split {
	out := Split{Both: []social.Name{}, OnlyA: []social.Name{}, OnlyB: []social.Name{}}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(s[0], s[1])))) {
		switch {
		case !slices.Contains(s[1], name):
			out.OnlyA = append(out.OnlyA, name)
		case !slices.Contains(s[0], name):
			out.OnlyB = append(out.OnlyB, name)
		default:
			out.Both = append(out.Both, name)
		}
	}
	return out
}

// Knowledge is who knows one thing.
type Knowledge struct {
	What string `json:"what"`
	Split

	weight int
}

// Attendance is who came to a gathering or a meeting.
type Attendance struct {
	What  string       `json:"what"`
	Place town.Address `json:"place"`
	Start clock.Time   `json:"start"`
	Split
}

// Standing is how one person feels about another.
type Standing struct {
	Liking int `json:"liking"`
	Trust  int `json:"trust"`
	Close  int `json:"close"`
}

// Relationship is how Who stands towards To in each game; nil is a stranger.
type Relationship struct {
	Who social.Name `json:"who"`
	To  social.Name `json:"to"`
	A   *Standing   `json:"a"`
	B   *Standing   `json:"b"`
}

func (r Relationship) distance() int {
	a, b := cmp.Or(r.A, &Standing{}), cmp.Or(r.B, &Standing{})
	gap := func(x, y int) int { return max(x-y, y-x) }
	return 2*gap(a.Liking, b.Liking) + 2*gap(a.Trust, b.Trust) + gap(a.Close, b.Close)
}

// Compare sets two worlds side by side. They are usually forks of one game.
func Compare(a, b *sim.World) Comparison {
	worlds := [2]*sim.World{a, b}
	return Comparison{
		Times: [2]clock.Time{a.Now, b.Now}, Parted: parted(a.Log, b.Log), Topics: topics(worlds),
		Beliefs: beliefs(worlds), Gatherings: gatherings(worlds), Relationships: relationships(worlds),
	}
}

func parted(a, b []sim.Event) clock.Time {
	if len(a) > len(b) {
		a, b = b, a
	}
	for i, e := range b {
		if i == len(a) {
			return e.Time
		} else if o := a[i]; e.Time != o.Time || e.Kind != o.Kind || e.Who != o.Who || e.To != o.To || e.Text != o.Text {
			return min(e.Time, o.Time)
		}
	}
	return 0
}

func topics(worlds [2]*sim.World) []Knowledge {
	out := []Knowledge{}
	for _, topic := range slices.Concat(worlds[0].Scenario.Topics, worlds[1].Scenario.Topics) {
		if slices.ContainsFunc(out, func(k Knowledge) bool { return k.What == topic.Name }) {
			continue
		}
		var knew sides
		for i, w := range worlds {
			for _, k := range story.Trace(w, topic.Words) {
				knew[i] = append(knew[i], k.Name)
			}
		}
		out = append(out, Knowledge{What: topic.Name, Split: knew.split()})
	}
	return out
}

// playersWord is the importance given to what the visitor said, which is most
// likely the very thing that a fork was made to try.
const playersWord = 100

// beliefs lists the claims that some resident holds in one game and not in the
// other. Chance alone moves much small talk, so what only one game has heard of
// at all counts for more.
func beliefs(worlds [2]*sim.World) []Knowledge {
	holders, importance := map[string]sides{}, map[string]int{}
	for i, w := range worlds {
		for _, p := range w.Residents() {
			for _, b := range p.Beliefs {
				if text := b.Claim.Text; b.Held() {
					s := holders[text]
					s[i] = append(s[i], p.Name())
					holders[text], importance[text] = s, max(importance[text], b.Importance)
					if b.Source().From == w.Visitor().Name() {
						importance[text] = playersWord
					}
				}
			}
		}
	}
	out := []Knowledge{}
	for _, text := range slices.Sorted(maps.Keys(holders)) {
		k := Knowledge{What: text, Split: holders[text].split()}
		if k.weight = k.differing() * max(1, importance[text]); len(holders[text][0]) == 0 || len(holders[text][1]) == 0 {
			k.weight *= 3
		}
		if k.weight > 0 {
			out = append(out, k)
		}
	}
	slices.SortStableFunc(out, func(a, b Knowledge) int { return cmp.Compare(b.weight, a.weight) })
	return out
}

func gatherings(worlds [2]*sim.World) []Attendance {
	came, what := map[occasion]sides{}, map[occasion]string{}
	for i, w := range worlds {
		for _, person := range w.Residents() {
			for _, p := range person.Promises {
				if p.Task != social.Attend && p.Task != social.Meet || p.Status != social.Kept && p.Status != social.Missed {
					continue
				}
				key := occasion{p.Place.Sector(), p.Start}
				s := came[key]
				if p.Status == social.Kept {
					s[i] = append(s[i], person.Name())
				}
				came[key], what[key] = s, cmp.Or(what[key], p.What)
			}
		}
	}
	out := []Attendance{}
	for key, s := range came {
		out = append(out, Attendance{What: what[key], Place: key.place, Start: key.start, Split: s.split()})
	}
	slices.SortFunc(out, func(a, b Attendance) int { return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(a.Place, b.Place)) })
	return out
}

func relationships(worlds [2]*sim.World) []Relationship {
	pairs := map[[2]social.Name][2]*Standing{}
	for i, w := range worlds {
		for _, p := range w.Residents() {
			for _, r := range p.Relationships {
				key := [2]social.Name{p.Name(), r.Name}
				standings := pairs[key]
				standings[i] = &Standing{Liking: r.Liking, Trust: r.Trust, Close: r.Close}
				pairs[key] = standings
			}
		}
	}
	out := []Relationship{}
	for key, s := range pairs {
		if s[0] == nil || s[1] == nil || *s[0] != *s[1] {
			out = append(out, Relationship{Who: key[0], To: key[1], A: s[0], B: s[1]})
		}
	}
	slices.SortFunc(out, func(a, b Relationship) int {
		return cmp.Or(cmp.Compare(b.distance(), a.distance()), cmp.Compare(a.Who, b.Who), cmp.Compare(a.To, b.To))
	})
	return out
}
