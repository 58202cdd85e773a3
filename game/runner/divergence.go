package runner

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/game/sim"
)

// Divergence is the first difference found between a replay and its game.
type Divergence struct {
	At   clock.Time `json:"at"`
	What string     `json:"what"`
}

func (d *Divergence) Error() string {
	return fmt.Sprintf("the replay leaves the recorded game at %s: %s", d.At, d.What)
}

// compareEvents checks a replay's log, from one index on.
func compareEvents(recorded, replayed []sim.Event, from int) error {
	for i := from; i < len(replayed); i++ {
		if i >= len(recorded) {
			return fmt.Errorf("the game's log has ended, and the replay has %s", cite(replayed[i]))
		}
		if err := compareValues("event", recorded[i], replayed[i]); err != nil {
			if was, is := cite(recorded[i]), cite(replayed[i]); was != is {
				return fmt.Errorf("the game had %s, and the replay has %s", was, is)
			}
			return err
		}
	}
	return nil
}

func cite(e sim.Event) string {
	return fmt.Sprintf("%s %q", strings.TrimSpace(fmt.Sprint(e.Who, " ", e.Kind)), e.Text)
}

// compareWorld checks a replayed world against the state that was recorded, and
// the memories that it has made since before against those that were.
func compareWorld(w *sim.World, before sim.State, state []byte, past sim.Past) error {
	now := w.Snapshot()
	encoded, err := now.Encode()
	if err != nil {
		return err
	}
	if !bytes.Equal(encoded, state) {
		// Another release may only have written the same state in another way.
		recorded, err := sim.Restore(w.Scenario, state, past)
		if err == nil {
			err = compareValues("state", recorded.State, now.State)
		}
		if err != nil {
			return err
		}
	}
	for i, p := range w.People {
		known := 0
		if i < len(before.People) {
			known = before.People[i].Memory.Len()
		}
		replayed, recorded := p.Memory.Archive().Records(), past.Memories[p.Name()].Records()
		if len(recorded) < len(replayed) {
			return fmt.Errorf("%s remembers more than in the game", p.Name())
		}
		for n := known; n < len(replayed); n++ {
			if err := compareValues(fmt.Sprintf("%s's memory %d", p.Name(), n+1), recorded[n], replayed[n]); err != nil {
				return err
			}
		}
	}
	return nil
}

// compareValues names the first place where two values would be saved differently.
func compareValues(name string, recorded, replayed any) error {
	was, wasErr := json.Marshal(recorded)
	is, isErr := json.Marshal(replayed)
	if err := errors.Join(wasErr, isErr); err != nil || bytes.Equal(was, is) {
		return err
	}
	var a, b any
	if err := errors.Join(json.Unmarshal(was, &a), json.Unmarshal(is, &b)); err != nil {
		return err
	}
	return difference(name, a, b)
}

// difference descends two decoded JSON values that are known to differ.
func difference(path string, was, is any) error {
	switch a := was.(type) {
	case map[string]any:
		b, _ := is.(map[string]any)
		for _, key := range slices.Concat(slices.Sorted(maps.Keys(a)), slices.Sorted(maps.Keys(b))) {
			if !reflect.DeepEqual(a[key], b[key]) {
				return difference(path+"."+key, a[key], b[key])
			}
		}
	case []any:
		b, _ := is.([]any)
		for i := range min(len(a), len(b)) {
			if !reflect.DeepEqual(a[i], b[i]) {
				return difference(fmt.Sprintf("%s[%d]", path, i), a[i], b[i])
			}
		}
		return fmt.Errorf("%s had %d items in the game, and has %d in the replay", path, len(a), len(b))
	}
	return fmt.Errorf("%s was %.120q in the game, and is %.120q in the replay", path, fmt.Sprint(was), fmt.Sprint(is))
}
