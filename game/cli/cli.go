// Package cli is the command line: flags, subcommands and exit statuses.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"ville/game/internal/crash"
	"ville/game/runner"
	"ville/game/sim"
	"ville/save"
)

// Exit statuses.
const (
	statusFailure = 1
	statusUsage   = 2
)

const description = `A town of generative agents that you can walk about in.

Examples:

    ville                                   play in a window
    ville --model gpt-4o-mini               the same, thinking with a model
    ville console --scenario trio           play in text
    ville run --for 48h --events log.jsonl  let the town run by itself`

type root struct {
	DataDir string           `placeholder:"DIR" env:"VILLE_DATA_DIR" help:"Folder for saves and settings."`
	JSON    bool             `help:"Write JSON for programs to read."`
	Version kong.VersionFlag `help:"Print the version."`

	Play       playCommand       `cmd:"" default:"withargs" help:"Play in a window (the default)."`
	Console    consoleCommand    `cmd:"" help:"Play in text, one command a line."`
	Run        runCommand        `cmd:"" help:"Run a town with no player."`
	Saves      savesCommand      `cmd:"" help:"List, copy and delete saved games."`
	Doctor     doctorCommand     `cmd:"" help:"Check the display, the data folder and the models."`
	NewTown    newTownCommand    `cmd:"" help:"Write a town to edit: a copy of the Ville, or a generated one."`
	Check      checkCommand      `cmd:"" help:"List every problem in a scenario, map, resident's file or history."`
	Import     importCommand     `cmd:"" help:"Make a scenario of a simulation of the reference implementation."`
	Replay     replayCommand     `cmd:"" help:"Watch a saved game again."`
	Study      studyCommand      `cmd:"" help:"Run the paper's evaluation, and write a report."`
	Rank       rankCommand       `cmd:"" help:"Read judges' ranking sheets into a study's report."`
	Completion completionCommand `cmd:"" help:"Print a script that completes commands, flags and saves."`
}

// app is what every subcommand is given.
type app struct {
	ctx            context.Context // ends on Ctrl-C or SIGTERM
	stdin          io.Reader
	stdout, stderr io.Writer
	dataDir        string
	json           bool
	store          *save.Store
	game           *runner.Runner // the game in progress, for a crash to save
}

// usageError is a mistake in how the program was called.
type usageError struct{ error }

// exit unwinds from kong's --help and --version.
type exit int

// Main runs the program and returns its exit status.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr}
	defer func() {
		switch v := recover().(type) {
		case nil:
		case exit:
			status = int(v)
		default:
			a.crashed(v)
			status = statusFailure
		}
	}()
	var flags root
	parser := kong.Must(&flags, kong.Name("ville"), kong.Description(description), kong.Writers(stdout, stderr),
		kong.Vars{"version": "ville " + release()}, kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true}),
		kong.Exit(func(status int) { panic(exit(status)) }))
	command, err := parser.Parse(args)
	if err != nil {
		return a.report(usageError{err})
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	a.ctx, a.json, a.dataDir = ctx, flags.JSON, flags.DataDir
	if a.dataDir == "" {
		a.dataDir = filepath.Join(xdg.DataHome, "ville")
	}
	a.store = save.NewStore(a.dataDir)
	defer recordFatalErrors()()
	return a.report(command.Run(a))
}

func (a *app) report(err error) int {
	if err == nil {
		return 0
	}
	if e, ok := errors.AsType[*crash.Error](err); ok {
		a.reportCrash(e)
		a.reportRescue(e)
		return statusFailure
	}
	a.warn("%v", err)
	if errors.As(err, &usageError{}) {
		fmt.Fprintln(a.stderr, "Try ville --help.")
		return statusUsage
	}
	return statusFailure
}

// warn writes to standard error.
func (a *app) warn(format string, args ...any) {
	fmt.Fprintln(a.stderr, "ville: "+plain(fmt.Sprintf(format, args...)))
}

// print writes value as one line of JSON, or else text.
func (a *app) print(value any, text string) error {
	if a.json {
		return json.NewEncoder(a.stdout).Encode(value)
	} else if text == "" {
		return nil
	}
	_, err := fmt.Fprintln(a.stdout, plain(text))
	return err
}

// plain drops what a terminal would obey, and keeps the layout.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if r != ' ' && r != '\n' && r != '\t' && sim.Clean(string(r)) == "" {
			return ' '
		}
		return r
	}, text)
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// done reports a success that has nothing more to it.
func (a *app) done(format string, args ...any) error {
	return a.print(map[string]bool{"ok": true}, fmt.Sprintf(format, args...))
}
