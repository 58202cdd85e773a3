//go:build unix

package game_test

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// desktop is a display of the test's own, with the real program on it. The
// window's title names what is open, which gives tests something to wait for.
type desktop struct {
	testing.TB
	program string
	env     []string

	data   string
	game   *exec.Cmd
	exited chan error
	output *bytes.Buffer
}

func newDesktop(t testing.TB, size string) *desktop {
	if testing.Short() {
		t.Skip("the window is not played with -short")
	}
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "true" {
			t.Fatalf("CI must have %s", tool)
		} else if err != nil {
			t.Skipf("%s is not installed, so the window is not played", tool)
		}
	}
	program := filepath.Join(t.TempDir(), "ville")
	if output, err := exec.Command("go", "build", "-o", program, "ville").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	// Nothing of the user's reaches the game: no key, no server and no display.
	env := []string{"DISPLAY=:" + startXvfb(t, size), "HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}
	return &desktop{TB: t, program: program, env: env}
}

// startXvfb returns the number of a display that the server found free.
func startXvfb(t testing.TB, size string) string {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", size+"x24", "-nolisten", "tcp", "-noreset")
	announce, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(announce).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	return strings.TrimSpace(number)
}

// with is the same display for another test, with an empty data folder.
func (d *desktop) with(t testing.TB) *desktop {
	data := t.TempDir()
	if err := os.WriteFile(filepath.Join(data, "settings.toml"), []byte("volume = 0.0\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return &desktop{TB: t, program: d.program, env: d.env, data: data}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = d.env
	return cmd
}

func (d *desktop) launch(args ...string) {
	game, exited := d.command(d.program, append(args, "--data-dir", d.data)...), make(chan error, 1)
	d.game, d.exited, d.output = game, exited, &bytes.Buffer{}
	game.Stdout, game.Stderr = d.output, d.output
	if err := game.Start(); err != nil {
		d.Fatal(err)
	}
	go func() {
		exited <- game.Wait()
		close(exited)
	}()
	d.Cleanup(func() {
		_ = game.Process.Kill()
		if err := <-exited; err != nil {
			d.Logf("the game ended with %v:\n%s", err, d.output)
		}
	})
}

// stop ends the game as the system would, which must make it save and leave cleanly.
func (d *desktop) stop() {
	d.Helper()
	if err := d.game.Process.Signal(syscall.SIGTERM); err != nil {
		d.Fatal(err)
	}
	if err := <-d.exited; err != nil {
		d.Fatalf("%v\n%s", err, d.output)
	}
}

func (d *desktop) xdotool(args ...string) {
	d.Helper()
	if output, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.Fatalf("xdotool %v: %v\n%s", args, err, output)
	}
}

func (d *desktop) title() string {
	output, _ := d.command("xdotool", "search", "--class", "Ville", "getwindowname").Output() // fails until there is a window
	return strings.TrimSpace(string(output))
}

func (d *desktop) until(what string, done func() bool) {
	d.Helper()
	for deadline := time.Now().Add(90 * time.Second); !done(); {
		select {
		case err := <-d.exited:
			d.Fatalf("the game ended (%v) before %s:\n%s", err, what, d.output)
		case <-time.After(30 * time.Millisecond):
		}
		if time.Now().After(deadline) {
			d.Fatalf("waited in vain for %s; the title is %q", what, d.title())
		}
	}
}

// await waits until the title matches a pattern.
func (d *desktop) await(pattern string) {
	d.Helper()
	matcher := regexp.MustCompile(pattern)
	d.until(strconv.Quote(pattern), func() bool { return matcher.MatchString(d.title()) })
}

func (d *desktop) key(name, then string) {
	d.Helper()
	d.xdotool("key", name)
	d.await(then)
}

func (d *desktop) enter(text, then string) {
	d.Helper()
	d.xdotool("type", text)
	d.key("Return", then)
}

func (d *desktop) click(x, y int, then string) {
	d.Helper()
	d.xdotool("mousemove", strconv.Itoa(x), strconv.Itoa(y), "click", "1")
	d.await(then)
}

// console runs one command on a save, and returns its line of JSON.
func (d *desktop) console(slot, line string) string {
	d.Helper()
	cmd := d.command(d.program, "console", "--json", "--data-dir", d.data, "--slot", slot)
	cmd.Stdin = strings.NewReader(line + "\n")
	output, err := cmd.Output()
	if err != nil {
		d.Fatalf("%s: %v\n%s", line, err, output)
	}
	return string(output)
}
