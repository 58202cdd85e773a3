package cli

import (
	"errors"
	"fmt"

	"ville/agents/clock"
	"ville/game"
	"ville/game/internal/replay"
	"ville/game/runner"
)

type replayCommand struct {
	Slot   string `arg:"" help:"A saved game, or a folder with the reference implementation's master_movement.json."`
	Assets string `placeholder:"THE_VILLE" help:"For such a folder, the one that holds its matrix/."`
	Verify bool   `help:"Replay it with no window, and fail at the first difference."`
	At     string `placeholder:"TIME" help:"Where to begin watching."`

	Model modelFlags `embed:""`
}

func (c *replayCommand) Run(a *app) error {
	if dir, ok := recordingAt(c.Slot); ok && !a.store.Exists(c.Slot) {
		return c.playRecording(a, dir)
	}
	h, err := a.history(c.Slot)
	if err != nil {
		return err
	}
	if c.Verify {
		return a.verify(c.Slot, h)
	}
	at, err := momentOf(h, c.At, h.Start())
	if err != nil {
		return err
	}
	if !a.json {
		if err = checkDisplay(); err == nil {
			if err = c.watch(a, h, at); !errors.Is(err, game.ErrNoDisplay) {
				return err
			}
		}
		a.warn("telling the story in text: %v", err)
	}
	return a.tellStory(c.Slot, h)
}

// watch opens the window. The model's flags are for "Play from here".
func (c *replayCommand) watch(a *app, h *runner.History, at clock.Time) error {
	l, err := a.prepare(gameFlags{}, c.Model)
	if err != nil {
		return err
	}
	defer l.close()
	config := l.windowConfig()
	config.Replay, config.ReplayAt = h, at
	return game.Play(a.ctx, config)
}

func (a *app) history(slot string) (*runner.History, error) {
	h, err := runner.ReadHistory(a.store, slot)
	if err == nil && h.Recovered() != "" {
		a.warn("%s: %s", slot, h.Recovered())
	}
	return h, err
}

// momentOf reads the --at flag. A time of day counts from the game's start.
func momentOf(h *runner.History, flag string, unset clock.Time) (clock.Time, error) {
	if flag == "" {
		return unset, nil
	}
	t, err := clock.Parse(flag, h.Start())
	if err != nil {
		return 0, usageError{fmt.Errorf("--at: %w", err)}
	}
	return t, h.Covers(t)
}

func (a *app) verify(slot string, h *runner.History) error {
	hash, err := h.Verify(a.ctx)
	if d, ok := errors.AsType[*runner.Divergence](err); ok {
		return errors.Join(
			fmt.Errorf("%w. If another release played it, its rules differ; the save still loads", err),
			a.print(map[string]any{"ok": false, "time": d.At, "error": d.Error()}, ""))
	} else if err != nil {
		return err
	}
	return a.print(map[string]any{"ok": true, "start": h.Start(), "time": h.End(), "hash": hash},
		fmt.Sprintf("%s replays exactly from %s to %s, and ends with the hash %s.", slot, h.Start(), h.End(), hash))
}

func (a *app) tellStory(slot string, h *runner.History) error {
	w, err := h.Final()
	if err != nil {
		return err
	}
	moments := append([]replay.Moment{}, replay.Moments(w)...)
	return a.print(map[string]any{"ok": true, "start": h.Start(), "time": h.End(), "moments": moments},
		fmt.Sprintf("%s, from %s to %s\n\n%s", slot, h.Start(), h.End(), replay.Story(moments)))
}
