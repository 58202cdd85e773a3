package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"ville/agents/clock"
	"ville/game/internal/playback"
	"ville/game/internal/reference"
	"ville/game/internal/towns"
)

// recordingAt is the folder of a recorded day, if path names one or a file in it.
func recordingAt(path string) (dir string, ok bool) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && filepath.Ext(path) == ".json" {
		path = filepath.Dir(path)
	}
	return path, path != "" && reference.IsRecording(reference.Folder{FS: os.DirFS(path)})
}

// playRecording shows a day that the reference implementation recorded: in a
// window, or else as text.
func (c *replayCommand) playRecording(a *app, dir string) error {
	if c.Verify {
		return usageError{errors.New("--verify is for saved games; a recorded day holds no thoughts to compare")}
	}
	var recording *reference.Recording
	if err := within(dir, func(f reference.Folder) (err error) { recording, err = reference.ReadRecording(f); return err }); err != nil {
		return err
	}
	from, err := stepOf(recording, c.At)
	if err != nil {
		return err
	}
	if a.json {
		return a.tellRecording(recording, from)
	} else if err := checkDisplay(); err != nil {
		a.warn("%v", err)
		return a.tellRecording(recording, from)
	}
	if c.At == "" {
		from = recording.Waking()
	}
	return withMaze(c.Assets, dir, recording.Maze, func(maze reference.Folder) error {
		m, err := towns.Stage(maze, recording, a.warn)
		if err != nil {
			return err
		}
		looks, err := towns.Looks()
		if err != nil {
			return err
		}
		return playback.Play(a.ctx, m, playback.Show{Recording: recording, Town: m.Town, Looks: looks, From: from})
	})
}

func stepOf(r *reference.Recording, flag string) (int, error) {
	if flag == "" {
		return 0, nil
	}
	start, end := r.Time(0), r.Time(r.Steps-1)
	t, err := clock.Parse(flag, start-1)
	if err != nil {
		return 0, usageError{fmt.Errorf("--at: %w", err)}
	} else if t < start || t > end {
		return 0, fmt.Errorf("the recording runs from %s to %s, so it does not cover %s", start, end, t)
	}
	return int(t.Sub(start)) / r.SecPerStep, nil
}

func (a *app) tellRecording(r *reference.Recording, from int) error {
	happenings, end := r.Happenings(from), r.Time(r.Steps-1)
	lines := []string{fmt.Sprintf("A recorded day, from %s to %s", r.Time(from), end), ""}
	for _, h := range happenings {
		switch {
		case h.Said != "":
			lines = append(lines, fmt.Sprintf("       %s: “%s”", h.Name, h.Said))
		case h.Place != "":
			lines = append(lines, fmt.Sprintf("%s  %s: %s, at %s", h.Time.Clock(), h.Name, h.Doing, h.Place))
		default:
			lines = append(lines, fmt.Sprintf("%s  %s: %s", h.Time.Clock(), h.Name, h.Doing))
		}
	}
	return a.print(map[string]any{"ok": true, "start": r.Time(from), "time": end, "happenings": happenings}, strings.Join(lines, "\n"))
}
