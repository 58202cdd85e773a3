package scenario

import (
	"bytes"
	"encoding/json"
	"fmt"
	stdmaps "maps"
	"path"
	"slices"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/plan"
	"ville/maps/town"
	"ville/maps/userfile"
)

// oldestMemory keeps the time since a memory within what a stream can count.
const oldestMemory = 50 * 365 * clock.Day

// storedPast is JSON, as programs write it. docs/reference.md describes it.
type storedPast struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	agents.Past
}

// EncodePast is the content of a file in a scenario's pasts folder.
func EncodePast(name string, past agents.Past) ([]byte, error) {
	return json.MarshalIndent(storedPast{Version, name, past}, "", " ")
}

// decode reads a versioned JSON file, or reports why not.
func (r *reader) decode(key string, into any) bool {
	data, err := userfile.Text(r.files[key])
	var header struct{ Version int }
	if err == nil {
		err = json.Unmarshal(data, &header)
	}
	if err == nil && header.Version > Version {
		message, fix := userfile.TooNew(header.Version, Version)
		r.fail(r.shown(key), message, fix)
		return false
	}
	if err == nil {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields()
		if err = decoder.Decode(into); err == nil {
			return true
		}
	}
	p := userfile.JSONProblem(r.shown(key), data, err)
	p.Fix = "mend it, or import the simulation again"
	r.problems = append(r.problems, p)
	return false
}

func (r *reader) readPasts(s *Scenario, c *casting) {
	for _, key := range slices.Sorted(stdmaps.Keys(r.files)) {
		var stored storedPast
		if path.Dir(key) != PastsDir || !r.decode(key, &stored) {
			continue
		}
		who := slices.Index(c.roles, c.find(stored.Name))
		switch {
		case who < 0 && (c.isAbsent(stored.Name) || c.unread) || c.town == nil:
		case who < 0:
			message, fix := c.nobody(stored.Name)
			r.fail(r.shown(key), message, fix+", or remove this file")
		case s.Cast[who].Past != nil:
			r.fail(r.shown(key), stored.Name+" already has a past", "remove one of the files")
		default:
			s.Cast[who].Past = &stored.Past
			checkPast(&stored.Past, s, func(message, fix string) { r.fail(r.shown(key), message, fix) })
		}
	}
	if _, ok := r.files[VectorsFile]; ok {
		s.Vectors = r.readVectors()
	}
}

// checkPast reports what the world could not take up. Places that have been
// edited off the map are forgotten.
func checkPast(p *agents.Past, s *Scenario, fail func(message, fix string)) {
	t := s.Map.Town
	if p.At != nil {
		if _, seat := t.Seat(*p.At); !seat && !t.Walkable(*p.At) {
			fail(fmt.Sprintf("nobody can stand on tile %d,%d", p.At.X, p.At.Y), `change "at", or remove it to start where the plan says`)
		} else if _, ok := town.NewPathfinder(t).Path(*p.At, t.Spawn()); !ok {
			fail(fmt.Sprintf("there is no way out from tile %d,%d", p.At.X, p.At.Y), `change "at", or remove it to start where the plan says`)
		}
	}
	p.Places = slices.DeleteFunc(p.Places, func(a town.Address) bool { return t.Place(a) == nil })
	for _, entries := range []plan.Plan{p.Blocks, p.Actions} {
		if mistake := planMistake(entries, t); mistake != "" {
			fail(mistake, `mend it, or remove "blocks" and "actions" to have the day planned afresh`)
		}
	}
	for i := range p.Memories {
		m := &p.Memories[i]
		if t.Place(m.Place) == nil {
			m.Place = ""
		}
		if mistake := memoryMistake(m, memory.ID(i+1), s.Start); mistake != "" {
			fail(fmt.Sprintf("memory %d %s", i+1, mistake), "")
			return
		}
	}
}

func planMistake(entries plan.Plan, t *town.Town) string {
	for i, e := range entries {
		switch {
		case e.Start == 0 || e.End <= e.Start || i > 0 && e.Start < entries[i-1].End || e.End.Sub(entries[0].Start) > 2*clock.Day:
			return fmt.Sprintf("%.60q is out of order in the plan", e.Doing)
		case t.Place(e.Place) == nil:
			return fmt.Sprintf("the plan's place %.200q is not on the map", e.Place)
		case e.Doing == "" || !slices.Contains(plan.Purposes(), e.Purpose) || e.Promise != 0 || e.Because != nil:
			return fmt.Sprintf(`the plan's entry at %s needs "doing" and a "purpose", and may not cite a promise or memories`, e.Start)
		}
	}
	return ""
}

func memoryMistake(m *agents.Recollection, id memory.ID, start clock.Time) string {
	// The others stand for promises and beliefs, which a past does not hold.
	origins := []memory.Origin{memory.Seed, memory.Did, memory.Saw, memory.Noticed, memory.Quote, memory.Talked, memory.Insight, memory.Planned}
	switch {
	case m.ID != id:
		return fmt.Sprintf("has the id %d; number them in order from 1", m.ID)
	case !slices.Contains([]memory.Kind{memory.Observation, memory.Conversation, memory.Reflection, memory.Plan}, m.Kind):
		return "needs a kind: observation, conversation, reflection or plan"
	case !slices.Contains(origins, m.Origin) || m.Claim != "":
		return fmt.Sprintf("needs an origin, one of %v, and no claim", origins)
	case m.Origin == memory.Quote && len(m.About) != 2:
		return `is a quote, so "about" needs the speaker and the listener`
	case m.Text == "" || len(m.Text)+len(m.Detail) > 8*maxParagraph:
		return "has no text, or far too much"
	case m.Importance < 1 || m.Importance > 10:
		return "needs an importance from 1 to 10"
	case m.Time > start || start.Sub(m.Time) > oldestMemory:
		return fmt.Sprintf("needs a time in the 50 years up to the start, %s", start)
	case slices.ContainsFunc(m.Evidence, func(e memory.ID) bool { return e < 1 || e >= id }):
		return "cites evidence that is not an earlier memory"
	}
	return ""
}
