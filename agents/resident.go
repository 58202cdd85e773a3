package agents

import (
	"hash/fnv"
	"slices"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

// Resident is everything inside one head. The visitor has one too, so that
// what the player has learned and promised is kept in the same way.
type Resident struct {
	Persona       *mind.Persona        `json:"persona"`
	Memory        memory.Stream        `json:"memory"`
	Beliefs       social.Beliefs       `json:"beliefs,omitempty"`
	Promises      social.Promises      `json:"promises,omitempty"`
	Relationships social.Relationships `json:"relationships,omitempty"`
	Places        mind.Atlas           `json:"places"`
	Summary       string               `json:"summary,omitempty"`
	Mood          int                  `json:"mood,omitempty"`
	NewInterests  []string             `json:"new_interests,omitempty"`

	Outline []string  `json:"outline,omitempty"`
	Blocks  plan.Plan `json:"blocks,omitempty"`
	Actions plan.Plan `json:"actions,omitempty"` // the blocks in detail, a few hours ahead
	Detour  plan.Plan `json:"detour,omitempty"`  // a reaction, which comes before all else
	Done    plan.Plan `json:"done,omitempty"`
	Replan  string    `json:"replan,omitempty"` // why the day must be planned again, until that is asked

	Room   town.Address  `json:"room,omitempty"` // the arena that they are in; empty in the street
	Doing  plan.Entry    `json:"doing,omitzero"`
	InView []mind.Person `json:"in_view,omitempty"`

	Rated      memory.ID  `json:"rated"`            // the last memory whose importance a mind has judged
	Unweighed  int        `json:"unweighed"`        // importance gathered since the last reflection
	Summarised clock.Time `json:"summarised"`       // when the self-summary was last asked for
	Pondered   clock.Time `json:"pondered"`         // when they last thought of talking to someone
	Glimpses   []note     `json:"glimpses"`         // whom they lately saw doing what
	Passed     []note     `json:"passed,omitempty"` // people and objects lately considered
	Said       []note     `json:"said,omitempty"`   // their lines of the past day, by listener
}

// note is a passing mark that something happened, so that it is not repeated.
type note struct {
	Key  string     `json:"key"`
	Text string     `json:"text,omitempty"`
	At   clock.Time `json:"at"`
}

// noted is notes with n added, and those older than keep left out.
func noted(notes []note, n note, keep clock.Span) []note {
	for len(notes) > 0 && n.At.Sub(notes[0].At) > keep {
		notes = notes[1:]
	}
	return append(slices.Clip(notes), n)
}

// lastNote is the latest note under key, or the zero note.
func lastNote(notes []note, key string) note {
	for i := len(notes) - 1; i >= 0; i-- {
		if notes[i].Key == key {
			return notes[i]
		}
	}
	return note{}
}

// Env is what the pipeline needs of the world. It belongs to the goroutine
// that steps the world.
type Env struct {
	Now      clock.Time
	Seed     uint64
	Town     *town.Town
	Parser   *english.Parser
	Settings Settings
	// Persona gives what is common knowledge of a person: where they live and
	// work, and their habits. It is nil for a name that nobody has.
	Persona func(social.Name) *mind.Persona
	// These report a new belief, a promise's new status and a new insight.
	Learned   func(who social.Name, b *social.Belief)
	Resolved  func(who social.Name, p *social.Promise)
	Concluded func(who social.Name, insight memory.Memory)
}

// Roll is a number from 0 to n-1 that depends only on the game's seed and the
// keys, so the same question put twice gets the same answer.
func (e *Env) Roll(n int, keys ...string) int {
	h := fnv.New64a()
	for _, key := range keys {
		h.Write([]byte(key))
		h.Write([]byte{0})
	}
	return int(Mix(h.Sum64(), e.Seed) % uint64(n))
}

// Mix combines two numbers into a well-scattered one (SplitMix64's finaliser).
func Mix(a, b uint64) uint64 {
	z := a + (b+1)*0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Name is the resident's full name.
func (r *Resident) Name() social.Name { return r.Persona.Name }

// Freeze returns a view that later changes to r leave alone.
func (r *Resident) Freeze() *Resident {
	view := *r
	return &view
}

// Interests lists the persona's interests, then those that reflection added.
func (r *Resident) Interests() []string { return slices.Concat(r.Persona.Interests, r.NewInterests) }

// remember stores a memory made now. The importance is a first guess, which
// stands until a mind has rated it.
func (r *Resident) remember(env *Env, importance int, record memory.Record) memory.ID {
	record.Time, record.Text = env.Now, english.Sentence(record.Text)
	if record.Kind == "" {
		record.Kind = memory.Observation
	}
	if record.Place == "" {
		record.Place = r.Room
	}
	return r.Memory.Add(record, importance)
}

// own is the viewpoint that memories are written from: the first person, with
// full names and absolute dates.
func (r *Resident) own() english.Viewpoint { return english.Viewpoint{Speaker: r.Name()} }

// feel moves the resident's mood, and their liking and trust for someone they know.
func (r *Resident) feel(name social.Name, liking, trust, mood int) {
	r.Mood = max(-10, min(10, r.Mood+mood))
	r.relate(name, func(rel *social.Relationship) { *rel = rel.Shifted(liking, trust) })
}

// relate edits the relationship with name, if there is one.
func (r *Resident) relate(name social.Name, edit func(*social.Relationship)) {
	if old := r.Relationships.Get(name); old != nil {
		rel := *old
		edit(&rel)
		r.Relationships = r.Relationships.With(rel)
	}
}

// including is names with name in it.
func including(names []social.Name, name social.Name) []social.Name {
	if name == "" || slices.Contains(names, name) {
		return names
	}
	return append(slices.Clip(names), name)
}

func listNames(names []social.Name) string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = string(name)
	}
	return english.List(texts)
}

// pass notes that something has been considered.
func (r *Resident) pass(env *Env, key string) {
	r.Passed = noted(r.Passed, note{Key: key, At: env.Now}, clock.Day)
}
