package savetest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"ville/game/cli"
	"ville/game/internal/playtest"
)

const programVariable = "SAVETEST_BE_VILLE"

// TestMain doubles as the program, with the one line that its main has.
func TestMain(m *testing.M) {
	if os.Getenv(programVariable) != "" {
		os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(m.Run())
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func slow(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("slow")
	}
	t.Parallel()
}

// ville is the program with a data folder of its own, and no display.
type ville struct {
	t   *testing.T
	dir string
	env []string
}

func newVille(t *testing.T) ville { return ville{t: t, dir: t.TempDir()} }

func (v ville) command(args ...string) *exec.Cmd {
	program, err := os.Executable()
	must(v.t, err)
	cmd := exec.CommandContext(v.t.Context(), program, append([]string{"--data-dir", v.dir}, args...)...)
	cmd.Env = append(os.Environ(), programVariable+"=1", "DISPLAY=", "OPENAI_BASE_URL=", "OPENAI_API_KEY=")
	cmd.Env = append(cmd.Env, v.env...)
	return cmd
}

type outcome struct {
	status         int
	stdout, stderr string
}

func (v ville) try(args ...string) outcome {
	v.t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := v.command(args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	must(v.t, cmd.Start())
	_ = cmd.Wait()
	if strings.Contains(stderr.String(), "goroutine ") || strings.Contains(stderr.String(), "crashed") {
		v.t.Fatalf("%q crashed: %s", args, &stderr)
	}
	return outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// run expects success, and gives standard output.
func (v ville) run(args ...string) string {
	v.t.Helper()
	o := v.try(args...)
	if o.status != 0 {
		v.t.Fatalf("%q: status %d: %s", args, o.status, o.stderr)
	}
	return o.stdout
}

// summary is what tests look at in the JSON of run and replay.
type summary struct {
	Hash      string
	Fallbacks int
}

// result expects success, and reads the JSON.
func (v ville) result(args ...string) (r summary) {
	v.t.Helper()
	must(v.t, json.Unmarshal([]byte(v.run(append(args, "--json")...)), &r))
	return r
}

// refuses expects a failure that says why.
func (v ville) refuses(why string, args ...string) {
	v.t.Helper()
	if o := v.try(args...); o.status != 1 || !strings.Contains(o.stderr, why) {
		v.t.Fatalf("%q: status %d and %q; want 1 and %q", args, o.status, o.stderr, why)
	}
}

// slotA reads everything in the folder of the slot "a", by path.
func (v ville) slotA() map[string]string {
	v.t.Helper()
	return readTree(v.t, filepath.Join(v.dir, "saves", "slot-a"))
}

func readTree(t testing.TB, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, filepath.WalkDir(dir, func(path string, e fs.DirEntry, err error) error {
		if err != nil || e.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		files[path] = string(data)
		return err
	}))
	return files
}

// session is a running `ville console --json`.
type session struct {
	t      *testing.T
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout *json.Decoder
	stderr bytes.Buffer // to be read once it has ended
}

func (v ville) console(args ...string) *session {
	v.t.Helper()
	s := &session{t: v.t, cmd: v.command(append([]string{"console", "--json"}, args...)...)}
	stdout, err := s.cmd.StdoutPipe()
	must(v.t, err)
	s.stdin, err = s.cmd.StdinPipe()
	must(v.t, err)
	s.stdout, s.cmd.Stderr = json.NewDecoder(bufio.NewReader(stdout)), &s.stderr
	must(v.t, s.cmd.Start())
	v.t.Cleanup(func() { _ = s.cmd.Wait() })
	return s
}

// read gives the next result, or false once the program has ended.
func (s *session) read() (r playtest.Result, ok bool) {
	ok = s.stdout.Decode(&r) == nil
	return r, ok
}

func (s *session) try(line string) playtest.Result {
	s.t.Helper()
	fmt.Fprintln(s.stdin, line)
	r, ok := s.read()
	if !ok {
		s.t.Fatalf("%s: the program ended with status %d: %s", line, s.end(), &s.stderr)
	}
	return r
}

// do types lines that must succeed, and gives the result of the last.
func (s *session) do(lines ...string) (r playtest.Result) {
	s.t.Helper()
	for _, line := range lines {
		if r = s.try(line); !r.OK {
			s.t.Fatalf("%s: %s", line, r.Error)
		}
	}
	return r
}

func (s *session) refuses(why, line string) {
	s.t.Helper()
	if r := s.try(line); r.OK || !strings.Contains(r.Error, why) {
		s.t.Fatalf("%s: the error is %q; want %q", line, r.Error, why)
	}
}

// end closes the input, and gives the exit status.
func (s *session) end() int {
	_ = s.stdin.Close()
	_ = s.cmd.Wait()
	return s.cmd.ProcessState.ExitCode()
}

// play runs a whole session that must succeed, and gives the last result.
func (v ville) play(slot string, lines ...string) playtest.Result {
	v.t.Helper()
	args := []string{"--slot", slot}
	if _, err := os.Stat(filepath.Join(v.dir, "saves", "slot-"+slot)); err != nil {
		args = append(args, "--scenario", "trio")
	}
	s := v.console(args...)
	r := s.do(lines...)
	if status := s.end(); status != 0 {
		v.t.Fatalf("status %d: %s", status, &s.stderr)
	}
	return r
}
