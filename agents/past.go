package agents

import (
	"slices"

	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

// Past is a life that was begun elsewhere, and that a new game takes up.
type Past struct {
	At        *town.Point    `json:"at,omitempty"`
	Places    []town.Address `json:"places,omitempty"`
	Outline   []string       `json:"outline,omitempty"`
	Blocks    plan.Plan      `json:"blocks,omitempty"`
	Actions   plan.Plan      `json:"actions,omitempty"`
	Unweighed int            `json:"unweighed,omitempty"` // importance gathered since the last reflection
	Memories  []Recollection `json:"memories,omitempty"`  // numbered from 1
}

// Recollection is a memory of a Past.
type Recollection struct {
	memory.Record
	Importance int `json:"importance"`
}

// Resume is New for a resident with a past. Its memories keep their numbers,
// and the persona's follow them. Its plan is kept if it covers the present.
func Resume(env *Env, persona *mind.Persona, history []string, past *Past) *Resident {
	r := &Resident{Persona: &mind.Persona{}, Places: mind.Atlas{Town: env.Town}, Unweighed: past.Unweighed}
	for _, m := range past.Memories {
		r.Memory.Add(m.Record, m.Importance)
	}
	r.begin(env, persona, history)
	for _, address := range past.Places {
		r.learnPlace(env.Town.Place(address), false)
	}
	if _, ok := past.Blocks.At(env.Now); ok {
		r.Outline, r.Blocks, r.Actions = past.Outline, past.Blocks, past.Actions
		for _, e := range slices.Concat(r.Blocks, r.Actions) {
			r.learnPlace(env.Town.Place(e.Place), true)
		}
	}
	for _, m := range past.Memories {
		r.recollect(env, &m.Record)
	}
	return r
}

// mostAcquainted is how close memories alone can bring two people.
const mostAcquainted = 60

// recollect draws from an old memory what living through it would have left:
// acquaintances, and news of gatherings and candidates.
func (r *Resident) recollect(env *Env, m *memory.Record) {
	if m.Origin == memory.Talked || m.Kind == memory.Reflection {
		for _, name := range m.About {
			if name != r.Name() && env.Persona(name) != nil {
				rel := r.Relationships.Toward(name)
				rel.Close = max(rel.Close, min(mostAcquainted, rel.Close+10))
				r.Relationships = r.Relationships.With(rel)
			}
		}
	}
	text, speaker, evidence := m.Text, r.Party(), social.Evidence{How: social.Own, At: m.Time}
	switch {
	case m.Origin == memory.Quote && m.About[0] != r.Name():
		text, speaker, evidence.How, evidence.From = m.Detail, english.Party{Name: m.About[0]}, social.Told, m.About[0]
	case m.Kind != memory.Reflection:
		return
	}
	for _, act := range env.Parser.Understand(text, english.Context{Speaker: speaker, Listener: r.Party(), Now: m.Time, Gatherings: r.Gatherings(m.Time)}) {
		claim := act.Asserts()
		if claim == nil || claim.Negated || claim.Subject() == "" || claim.Subject() == r.Name() || r.Beliefs.About(*claim) != nil {
			continue
		}
		if claim.Frame == social.Candidacy || claim.Frame == social.Gathering && claim.Start != 0 && claim.Place != "" {
			r.adopt(env, *claim, 90, 7, evidence)
		}
	}
}
