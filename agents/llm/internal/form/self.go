package form

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ville/agents/clock"
	"ville/agents/llm/internal/prose"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

const stranger = "a stranger"

// teller puts one resident's knowledge into words, within the room there is.
// Every text that it returns is safe to put in a prompt.
type teller struct {
	*mind.Self
	room
}

// portrait is the fixed core facts, and the self-summary.
type portrait struct {
	Name, Occupation, About, Project, Manner, Home, Work, Summary string
	Age                                                           int
	Traits, Likes, Dislikes, Ties                                 []string
}

// note is a memory or a belief as a prompt shows it.
type note struct {
	N          string // what the model cites it by
	When, Text string
	Secret     bool
	Doubted    bool
	Guess      int // at its importance, when that is being asked for

	id     memory.ID
	origin memory.Origin
	belief *social.Belief
}

// acquaintance is someone, as the resident sees them.
type acquaintance struct {
	Name, Relation, View, Doing string
	Liking                      int
	Distrusted, Stranger        bool
	LastTalk, Subject           string
}

// stretch is a part of a plan or of a routine.
type stretch struct{ From, To, Doing, Place, With string }

func (t teller) page() page {
	p := t.Persona
	me := portrait{
		Name: t.text(string(p.Name), nameLength), Age: p.Age, Occupation: t.text(p.Occupation, phraseLength),
		About: t.text(p.About, paragraphLength), Summary: t.text(t.Summary, paragraphLength),
		Project: t.text(p.Project, phraseLength), Manner: t.text(p.Speech, sentenceLength),
		Home: t.text(string(p.Home.Sector()), nameLength), Work: t.text(string(p.Work.Sector()), nameLength),
		Traits: t.phrases(p.Traits, 5), Likes: t.phrases(t.Interests, 8), Dislikes: t.phrases(p.Dislikes, 4),
	}
	if len(me.Likes) == 0 {
		me.Likes = t.phrases(p.Interests, 8)
	}
	ties := slices.Clone(p.Ties)
	slices.SortStableFunc(ties, func(a, b mind.Tie) int { return cmp.Compare(b.Close, a.Close) })
	for _, tie := range first(ties, t.count(3)) {
		me.Ties = append(me.Ties, t.text(fmt.Sprintf("%s (%s)", tie.Name, tie.Relation), phraseLength))
	}
	return page{Me: me, Now: t.Now.Calendar().Format("Monday 2 January, 15:04")}
}

func (t teller) phrases(items []string, usual int) []string {
	var out []string
	for _, item := range first(items, t.count(usual)) {
		out = append(out, t.text(item, nameLength))
	}
	return out
}

// when dates a moment from today: "today 09:30", "Sunday 12 February 18:00".
func (t teller) when(at clock.Time) string {
	day := at.Calendar().Format("Monday 2 January")
	switch at.Midnight().Sub(t.Now.Midnight()) {
	case -clock.Day:
		day = "yesterday"
	case 0:
		day = "today"
	case clock.Day:
		day = "tomorrow"
	}
	return day + " " + at.Clock()
}

// call is what the resident calls someone. Nothing else puts the name of a
// person who is present into a prompt, so a stranger's never gets there.
func (t teller) call(name social.Name) string {
	known := t.Relationships.Get(name)
	switch {
	case known != nil:
		return t.text(cmp.Or(known.Called, string(name)), nameLength)
	case name == t.Persona.Name || slices.ContainsFunc(t.InView, func(p mind.Person) bool { return p.Name == name && p.Known }):
		return t.text(string(name), nameLength)
	}
	return stranger
}

func (t teller) acquaintance(p mind.Person) acquaintance {
	a := acquaintance{Name: stranger, Stranger: !p.Known, Doing: t.text(p.Doing, phraseLength)}
	if a.Stranger {
		return a
	}
	r := t.Relationships.Toward(p.Name)
	a.Name, a.Relation = t.text(cmp.Or(r.Called, string(p.Name)), nameLength), t.text(r.Relation, nameLength)
	a.View, a.Liking, a.Distrusted = t.text(r.View, sentenceLength), r.Liking, r.Trust <= -20
	if r.LastTalk != 0 {
		a.LastTalk, a.Subject = t.when(r.LastTalk), t.text(r.Subject, phraseLength)
	}
	return a
}

// notes are the best of the retrieved memories, oldest first.
func (t teller) notes(usual int) []note {
	var best []memory.Memory
	for _, m := range t.Memories {
		best = append(best, m.Memory)
	}
	return t.dated(first(distinct(best), t.count(usual)))
}

// distinct keeps the first of memories that say the same.
func distinct(memories []memory.Memory) []memory.Memory {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(memories), func(m memory.Memory) bool {
		repeated := seen[m.Text]
		seen[m.Text] = true
		return repeated
	})
}

func (t teller) dated(memories []memory.Memory) []note {
	slices.SortFunc(memories, func(a, b memory.Memory) int { return cmp.Compare(a.ID, b.ID) })
	notes := make([]note, len(memories))
	for i, m := range memories {
		n := note{N: strconv.Itoa(i + 1), Text: t.text(m.Text, sentenceLength), id: m.ID, origin: m.Origin, Secret: slices.Contains(t.Persona.Secrets, m.Text)}
		if m.Origin != memory.Seed {
			n.When = t.when(m.Time)
		}
		if n.belief = t.Beliefs.Get(m.Claim); n.belief != nil {
			n.Secret, n.Doubted = n.Secret || n.belief.Claim.Secret, !n.belief.Held()
		}
		notes[i] = n
	}
	return notes
}

// promises are those that still bind and begin before until.
func (t teller) promises(until clock.Time, usual int) []stretch {
	var out []stretch
	for _, p := range t.Promises {
		if p.Status != social.Accepted || p.Start == 0 || p.Start >= until || max(p.Start, p.End) < t.Now {
			continue
		}
		s := stretch{From: t.when(p.Start), Doing: t.text(cmp.Or(p.What, string(p.Task)), phraseLength), Place: t.sector(p.Place)}
		if p.With != "" {
			s.With = t.call(p.With)
		}
		out = append(out, s)
	}
	return first(out, t.count(usual))
}

func (t teller) sector(a town.Address) string { return t.text(string(a.Sector()), nameLength) }

// stretches joins the neighbours in a plan that are the same doing, and leaves
// out sleep.
func (t teller) stretches(p plan.Plan) []stretch {
	var out []stretch
	for _, e := range merged(p) {
		if e.Purpose != plan.Sleep {
			out = append(out, stretch{From: e.Start.Clock(), To: e.End.Clock(), Doing: t.text(e.Doing, phraseLength), Place: t.sector(e.Place)})
		}
	}
	return out
}

func merged(p plan.Plan) plan.Plan {
	var out plan.Plan
	for _, e := range p {
		if n := len(out) - 1; n >= 0 && out[n].Doing == e.Doing && out[n].Place == e.Place && out[n].Promise == e.Promise {
			out[n].End = e.End
		} else {
			out = append(out, e)
		}
	}
	return out
}

// scene is where the resident is and what they are doing there.
type scene struct {
	Place, Doing string
	Mood         int
}

func (t teller) scene() scene {
	return scene{Place: t.sector(t.At), Doing: t.text(t.Doing.Doing, phraseLength), Mood: t.Mood}
}

// named lists the people whom text names, of those the resident knows and the
// resident themselves, in the order that it names them.
func (t teller) named(text string) []social.Name {
	people := []social.Name{t.Persona.Name}
	for _, r := range t.Relationships {
		people = append(people, r.Name)
	}
	at := func(n social.Name) int { return strings.Index(text, n.First()) }
	people = slices.DeleteFunc(people, func(n social.Name) bool { return at(n) < 0 || !prose.Mentions(text, n.First()) })
	slices.SortStableFunc(people, func(a, b social.Name) int { return cmp.Compare(at(a), at(b)) })
	return people
}
