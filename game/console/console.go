// Package console is the game's text commands, as typed in `ville console` and
// behind "/" in the window.
package console

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"ville/game/runner"
	"ville/game/sim"
	"ville/maps/userfile"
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

// progress does the next small part of a command, which the world is settled
// for. It returns nil until the command is done, and sets waiting when only a
// worker can move it on.
type progress func() (result *Result, waiting bool)

// Task is a command in progress.
type Task struct {
	runner  *runner.Runner
	line    string
	next    progress
	result  *Result // held until the world has settled after it
	urgent  bool    // it does not wait for the world to settle
	stalled bool
	world   *sim.World // as the command found it, with a log of length logged
	logged  int
}

// Start begins a command. Nothing happens until the task is polled.
func Start(r *runner.Runner, line string) *Task {
	t := &Task{runner: r, line: sim.Clean(line), world: r.World(), logged: len(r.World().Log)}
	word, rest, _ := strings.Cut(t.line, " ")
	c, err := lookUp(word)
	t.urgent = err != nil || c.urgent
	t.next = func() (*Result, bool) {
		if err == nil && rest != "" && c.arguments == "" {
			err = fmt.Errorf("%s takes nothing after it", c.name)
		} else if err == nil && rest == "" && c.arguments != "" && !strings.HasPrefix(c.arguments, "[") {
			err = fmt.Errorf("write it as: %s %s", c.name, c.arguments)
		}
		if err == nil {
			err = session{r}.guard(c.name, rest)
		}
		if err == nil {
			t.next, err = c.start(session{r}, rest)
		}
		if err != nil {
			return &Result{Err: err}, false
		}
		return nil, false
	}
	return t
}

// Poll works on the task for about budget at most, and never blocks.
func (t *Task) Poll(budget time.Duration) (Result, bool) {
	for began := time.Now(); time.Since(began) < budget; {
		settled := t.urgent || t.runner.Poll()
		if err := t.runner.Err(); err != nil && !t.urgent {
			t.result, settled = &Result{Err: err, Quit: true}, true
		}
		if t.stalled = !settled; t.stalled {
			break
		}
		if t.result != nil {
			if t.world == t.runner.World() {
				announce(t.world, t.logged, t.result)
				t.world = nil
			}
			t.result.time = t.runner.World().Now.String()
			return *t.result, true
		}
		if t.result, t.stalled = t.next(); t.stalled {
			break
		}
	}
	return Result{}, false
}

// Run carries out a command to its end.
func Run(ctx context.Context, r *runner.Runner, line string) Result {
	t := Start(r, line)
	for {
		result, done := t.Poll(50 * time.Millisecond)
		if done {
			return result
		}
		err := context.Cause(ctx)
		if t.stalled {
			err = r.Wait(ctx)
		}
		if err != nil {
			return Result{Err: err, Quit: true, time: r.World().Now.String()}
		}
	}
}

// session is what commands work on.
type session struct{ *runner.Runner }

type command struct {
	name, arguments, does string
	start                 func(s session, arguments string) (progress, error)
	urgent                bool
}

// now adapts a command that is over at once.
func now(do func(s session, arguments string) (Result, error)) func(session, string) (progress, error) {
	return func(s session, arguments string) (progress, error) {
		result, err := do(s, arguments)
		return func() (*Result, bool) { return &result, false }, err
	}
}

func commands() []command {
	return slices.Concat([]command{
		{name: "run", arguments: "90m|STEPS", does: "pass time", start: session.run},
		{name: "until", arguments: "TIME", does: "pass time until 17:00, 5pm, tomorrow 9am or 2023-02-14T17:00:00", start: session.until},
		{name: "look", does: "what you see and hear", start: now(session.look)},
		{name: "where", does: "where every resident is", start: now(session.where)},
		{name: "goto", arguments: "NAME|PLACE", does: "walk there; time passes", start: session.goTo},
		{name: "say", arguments: "NAME: TEXT", does: "speak to someone in earshot, and wait for the answer", start: session.say},
		{name: "leave", does: "end the conversation", start: now(session.leave)},
		{name: "use", arguments: "OBJECT", does: "sit at, work or mend something within reach", start: now(session.use)},
		{name: "order", arguments: "ITEM", does: "order at a counter within reach", start: now(session.order)},
		{name: "post", arguments: "TEXT", does: "pin a notice to a board within reach", start: now(session.post)},
		{name: "possess", arguments: "NAME", does: "become a resident", start: now(session.possess)},
		{name: "release", does: "be the visitor again", start: now(session.release)},
		{name: "whisper", arguments: "NAME: TEXT", does: "be their inner voice", start: now(session.whisper)},
		{name: "interview", arguments: "NAME: TEXT", does: "ask from outside the world; leaves no trace", start: session.interview},
		{name: "set", arguments: "ADDRESS is STATE", does: "change an object's state", start: now(session.set)},
		{name: "object", arguments: "ADDRESS", does: "an object's state", start: now(session.object)},
		{name: "plan", arguments: "NAME", does: "today's plan", start: now(session.plan)},
		{name: "memories", arguments: "NAME[: QUERY]", does: "all of them, or the best matches", start: now(session.memories)},
		{name: "promises", arguments: "NAME", does: "their promises", start: now(session.promises)},
		{name: "relationships", arguments: "NAME", does: "whom they know, and how they stand", start: now(session.relationships)},
		{name: "places", arguments: "NAME", does: "the places they know", start: now(session.places)},
		{name: "why", arguments: "NAME[: TIME|WORDS]", does: "the reasons for what they are doing, did then, or said", start: now(session.why)},
		{name: "trace", arguments: "WORDS", does: "who has heard of it, and from whom", start: now(session.trace)},
	}, storyCommands(), []command{
		{name: "cast", arguments: "FILE", does: "add a resident from a persona file, or change one and keep their memories", start: now(session.cast)},
		{name: "stats", does: "model use", start: now(session.stats), urgent: true},
		{name: "hash", does: "a digest of the whole game state", start: now(session.hash)},
		{name: "save", arguments: "[SLOT]", does: "save the game", start: session.save, urgent: true},
		{name: "load", arguments: "SLOT", does: "load a saved game", start: session.load, urgent: true},
		{name: "help", does: "this list", start: now(session.help), urgent: true},
		{name: "quit", does: "stop playing", start: now(session.quit), urgent: true},
	})
}

func lookUp(word string) (command, error) {
	word = strings.TrimPrefix(strings.ToLower(word), "/")
	var names []string
	for _, c := range commands() {
		if c.name == word {
			return c, nil
		}
		names = append(names, c.name)
	}
	if closest, ok := userfile.Closest(word, names); ok {
		return command{}, fmt.Errorf("%q is not a command; did you mean %s?", word, closest)
	}
	return command{}, fmt.Errorf("%q is not a command; help lists them", word)
}

func (session) help(string) (Result, error) {
	var lines []string
	for _, c := range commands() {
		lines = append(lines, fmt.Sprintf("%-26s %s", c.name+" "+c.arguments, c.does))
	}
	return prose(append(lines, "Names ignore letter case and may be shortened.")...), nil
}

func (session) quit(string) (Result, error) { return Result{Quit: true}, nil }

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
