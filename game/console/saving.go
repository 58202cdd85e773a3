package console

import (
	"cmp"
	"fmt"

	"ville/game/runner"
	"ville/game/sim"
)

// QuickSlot is where a bare save goes in a game with no slot of its own.
const QuickSlot = "quick"

func (s session) save(slot string) (progress, error) {
	return await(s.Save(cmp.Or(slot, s.Slot(), QuickSlot), nil), "Saved as %s."), nil
}

func (s session) load(slot string) (progress, error) {
	loading := await(s.Load(slot), "Loaded %s.")
	return func() (*Result, bool) {
		result, waiting := loading()
		if w := s.World(); result != nil && result.Err == nil && w.Player().Away && w.Player().Visitor {
			result.Err = s.Do(sim.Command{Verb: sim.Arrive})
		}
		return result, waiting
	}, nil
}

func await(task *runner.Task, format string) progress {
	return func() (*Result, bool) {
		done, err := task.Poll()
		if !done {
			return nil, true
		}
		return &Result{Text: fmt.Sprintf(format, task.Slot), Fields: map[string]any{"slot": task.Slot}, Err: err}, false
	}
}
