package sim

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"

	"ville/agents"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/game/scenario"
)

// Snapshot is the world at one moment. It shares what never changes with the
// running world, so taking one is cheap, and any goroutine may read it.
type Snapshot struct {
	State State
	Past  Past
}

// Past is what only ever grows. A later Past serves any earlier State of the
// same game.
type Past struct {
	Memories map[social.Name]memory.Archive
	Log      []Event
}

// Snapshot freezes the world.
func (w *World) Snapshot() Snapshot {
	s := Snapshot{State: w.State, Past: Past{Memories: make(map[social.Name]memory.Archive, len(w.People)), Log: slices.Clip(w.Log)}}
	s.State.People = make([]*Person, len(w.People))
	for i, p := range w.People {
		s.State.People[i] = &Person{Resident: p.Freeze(), Body: p.Body}
		s.Past.Memories[p.Name()] = p.Memory.Archive()
	}
	s.State.Talks = nil
	for _, t := range w.Talks {
		talk := *t
		s.State.Talks = append(s.State.Talks, &talk)
	}
	s.State.Objects, s.State.Stamps, s.State.Jobs = maps.Clone(w.Objects), maps.Clone(w.Stamps), slices.Clone(w.Jobs)
	return s
}

// Encode writes the State, for Restore.
func (s Snapshot) Encode() ([]byte, error) { return json.Marshal(s.State) }

// Hash is a digest of the whole state and of every memory.
func (s Snapshot) Hash() (string, error) {
	h := sha256.New()
	encoder := json.NewEncoder(h)
	errs := []error{encoder.Encode(s.State)}
	for _, p := range s.State.People {
		if records := p.Memory.Archive().Records(); len(records) > 0 { // none may be nil or empty
			errs = append(errs, encoder.Encode(records))
		}
	}
	return hex.EncodeToString(h.Sum(nil)), errors.Join(errs...)
}

// Restore rebuilds a world from an encoded State and its Past. Its pending
// jobs are listed by the first Drain.
func Restore(sc *scenario.Scenario, encoded []byte, past Past) (*World, error) {
	var state State
	if err := json.Unmarshal(encoded, &state); err != nil {
		return nil, fmt.Errorf("the world's state cannot be read: %w", err)
	}
	if err := state.attach(sc, past); err != nil {
		return nil, fmt.Errorf("the world's state is not whole: %w", err)
	}
	return assemble(sc, state, slices.Clip(past.Log[:state.Logged])), nil
}

// attach joins a decoded state to its memories and town, and checks what the
// world relies on without asking.
func (s *State) attach(sc *scenario.Scenario, past Past) error {
	t := sc.Map.Town
	join := func(r *agents.Resident) error {
		if r == nil || r.Persona == nil {
			return errors.New("a person has no mind")
		}
		if slices.ContainsFunc(r.Places.IDs, func(id int) bool { return id < 0 || id >= len(t.Places()) }) {
			return fmt.Errorf("%s knows a place that is not on the map", r.Name())
		}
		r.Places.Town = t
		return r.Memory.Attach(past.Memories[r.Name()])
	}
	names, visitors := map[social.Name]bool{}, 0
	for _, p := range s.People {
		if p == nil || !p.At.In(image.Rectangle{Max: t.Size()}) {
			return errors.New("a person is off the map")
		}
		if err := join(p.Resident); err != nil {
			return err
		}
		if names[p.Name()] = true; p.Visitor {
			visitors++
		}
	}
	for _, job := range s.Jobs {
		if job == nil || !names[job.Who] {
			return errors.New("a thought belongs to nobody")
		}
		if err := join(job.View); err != nil {
			return err
		}
	}
	for address := range s.Objects {
		if t.Place(address) == nil {
			return fmt.Errorf("%s is not on the map", address)
		}
	}
	if !s.Story.whole(names, t) || len(s.Story.Goals) > 0 && len(s.Story.Goals) < len(sc.Goals) {
		return errors.New("a goal is about someone or something that is not there")
	}
	if visitors != 1 || !names[s.Controlled] || s.Objects == nil || s.Stamps == nil || s.Logged < 0 || s.Logged > len(past.Log) {
		return errors.New("the player or the log is missing")
	}
	return nil
}
