package console

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"ville/agents/clock"
	"ville/game/sim"
	"ville/game/story"
)

// Result is the outcome of a command, for people and for programs.
type Result struct {
	Text   string
	Fields map[string]any
	Err    error
	Quit   bool
	time   string
}

// MarshalJSON writes the public form: ok, time, error and the command's fields.
func (r Result) MarshalJSON() ([]byte, error) {
	object := map[string]any{"ok": r.Err == nil, "time": r.time}
	if maps.Copy(object, r.Fields); r.Err != nil {
		object["error"] = r.Err.Error()
	}
	return json.Marshal(object)
}

// prose is a result that is only text, which programs get as "text".
func prose(lines ...string) Result {
	text := strings.Join(lines, "\n")
	return Result{Text: text, Fields: map[string]any{"text": text}}
}

// listing is a result with one list of rows, and a line of text for each.
func listing[T any](field string, rows []T, empty string, line func(T) string) Result {
	lines := []string{empty}
	if len(rows) > 0 {
		lines = nil
	}
	for _, row := range rows {
		lines = append(lines, line(row))
	}
	return Result{Text: strings.Join(lines, "\n"), Fields: map[string]any{field: append([]T{}, rows...)}}
}

// announce adds to a result what has happened since the log had that length.
func announce(w *sim.World, logged int, result *Result) {
	const most = 8
	happenings := story.Happenings(w, logged)
	if result.Err != nil || len(happenings) == 0 {
		return
	}
	labels := map[story.Sort]string{story.GoalNew: "New goal: ", story.GoalWon: "Goal won: ", story.GoalFailed: "Goal failed: "}
	lines := []string{result.Text}
	for i, h := range happenings {
		if h.Sort != story.Scene || i >= len(happenings)-most {
			lines = append(lines, fmt.Sprintf("* %s %s%s", weekday(h.Time), labels[h.Sort], h.Text))
		}
	}
	if result.Text = strings.Join(lines, "\n"); result.Fields == nil {
		result.Fields = map[string]any{}
	}
	result.Fields["happenings"] = happenings
}

func weekday(t clock.Time) string { return t.Calendar().Format("Mon 15:04") }

func dateline(t clock.Time) string { return t.Calendar().Format("15:04 on Monday 2 January") }
