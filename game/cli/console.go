package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"ville/game/console"
	"ville/game/runner"
	"ville/game/sim"
)

// longestInput is how much of a line is kept, in bytes. It is well past what a
// command accepts, so a longer line is refused for its length as any other.
const longestInput = 64 << 10

type consoleCommand struct {
	Game  gameFlags  `embed:""`
	Model modelFlags `embed:""`
}

func (c *consoleCommand) Run(a *app) error {
	l, err := a.prepare(c.Game, c.Model)
	if err != nil {
		return err
	}
	defer l.close()
	return l.headless(l.options(l.settings, runner.Lockstep), sim.Arrive, a.converse)
}

// converse reads commands until the input ends, quit is typed or a signal comes.
func (a *app) converse(r *runner.Runner) error {
	interactive := isTerminal(a.stdin) && !a.json
	if interactive {
		fmt.Fprintf(a.stdout, "%s\nTry where, goto NAME, say NAME: TEXT, or help.\n", plain(console.Run(a.ctx, r, "look").Text))
	}
	lines, done := make(chan string), make(chan struct{})
	defer close(done)
	go readLines(a.stdin, lines, done)
	for {
		if interactive {
			fmt.Fprint(a.stdout, "> ")
		}
		select {
		case <-a.ctx.Done():
			return nil
		case line, ok := <-lines:
			if !ok {
				return nil
			}
			if quit, err := a.execute(r, line); quit || err != nil {
				return err
			}
		}
	}
}

func (a *app) execute(r *runner.Runner, line string) (quit bool, err error) {
	if line = strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF")); line == "" || strings.HasPrefix(line, "#") {
		return false, nil
	}
	result := console.Run(a.ctx, r, line)
	if result.Err != nil {
		if result.Text = ""; !a.json && !result.Quit {
			a.warn("%v", result.Err)
		}
	}
	return result.Quit, errors.Join(a.print(result, result.Text), r.Err())
}

func readLines(input io.Reader, lines chan<- string, done <-chan struct{}) {
	defer close(lines)
	reader := bufio.NewReaderSize(input, longestInput)
	for {
		part, more, err := reader.ReadLine()
		if err != nil {
			return
		}
		line := string(part)
		for more && err == nil {
			_, more, err = reader.ReadLine()
		}
		select {
		case lines <- line:
		case <-done:
			return
		}
	}
}
