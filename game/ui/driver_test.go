package ui

import (
	"context"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/agents/llm"
	"ville/game/internal/settings"
	"ville/game/runner"
	"ville/game/scenario"
	"ville/game/sim"
	"ville/game/ui/internal/kit"
	"ville/save"
)

// driver uses the interface as a player would, with no window: it sends keys
// and clicks, and reads the text on screen.
type driver struct {
	*App
	tb   testing.TB
	size image.Point
}

func liveOptions(s settings.Settings) runner.Options {
	return runner.Options{Pace: runner.Live, Thinkers: s.Thinkers, Model: llm.Config{BaseURL: s.BaseURL, Key: s.Key, Model: s.Model, MaxCalls: s.MaxCalls}}
}

func quiet() settings.Settings {
	s := settings.Default()
	s.Volume = 0
	return s
}

func drive(tb testing.TB, config Config) *driver {
	tb.Helper()
	config.Options = liveOptions
	app, err := New(config)
	if err != nil {
		tb.Fatal(err)
	}
	d := &driver{App: app, tb: tb, size: image.Pt(1280, 720)}
	tb.Cleanup(func() {
		if !app.closed {
			d.close()
		}
	})
	d.send(kit.Input{})
	return d
}

// inTown starts in a built-in scenario, paused, once everyone has taken their place.
func inTown(tb testing.TB, name string, s settings.Settings) *driver {
	tb.Helper()
	dir := tb.TempDir()
	d := drive(tb, Config{DataDir: dir, Settings: s, Begin: func() (*runner.Runner, error) {
		sc, err := scenario.Open(scenario.Source{Scenario: name})
		if err != nil {
			return nil, err
		}
		options := liveOptions(s)
		options.Store = save.NewStore(dir)
		run, err := runner.New(sc, sim.Setup{Seed: 1}, options)
		if err != nil {
			return nil, err
		}
		return run, run.Settle(context.Background())
	}})
	d.until("the town", d.playing)
	d.press(ebiten.KeySpace)
	return d
}

func (d *driver) close() {
	if err := d.Close(nil); err != nil {
		d.tb.Error(err)
	}
}

// send runs a frame with the input, and another to show its effect.
func (d *driver) send(in kit.Input) {
	const frame = time.Second / 30
	in.Elapsed = frame
	d.frame(in, d.size, 1)
	d.frame(kit.Input{Elapsed: frame}, d.size, 1)
}

func (d *driver) press(keys ...ebiten.Key) {
	for _, key := range keys {
		d.send(kit.Input{Pressed: []ebiten.Key{key}, Down: []ebiten.Key{key}})
	}
}

// write types text as a keyboard does, with each letter's key going down too.
func (d *driver) write(text string) {
	for _, r := range text {
		in := kit.Input{Typed: string(r)}
		var key ebiten.Key
		if key.UnmarshalText([]byte(strings.ReplaceAll(string(r), " ", "space"))) == nil {
			in.Pressed, in.Down = []ebiten.Key{key}, []ebiten.Key{key}
		}
		d.send(in)
	}
}

func (d *driver) enter(text string) {
	d.write(text)
	d.press(ebiten.KeyEnter)
}

func (d *driver) screen() string {
	var texts []string
	for _, w := range d.k.Words() {
		texts = append(texts, w.Text)
	}
	return strings.Join(texts, " ")
}

func (d *driver) until(what string, done func() bool) {
	d.tb.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(time.Millisecond) {
		if d.send(kit.Input{}); time.Now().After(deadline) || d.quit {
			d.tb.Fatalf("waited in vain for %s (%v). On screen: %s", what, d.err, d.screen())
		}
	}
}

func (d *driver) see(text string) {
	d.tb.Helper()
	d.until("“"+text+"”", func() bool { return strings.Contains(d.screen(), text) })
}

// click clicks the last text on screen that is exactly label.
func (d *driver) click(label string) {
	d.tb.Helper()
	var at image.Rectangle
	d.until("“"+label+"” to click", func() bool {
		words := reversed(d.k.Words())
		i := slices.IndexFunc(words, func(w kit.Words) bool { return w.Text == label })
		if i >= 0 {
			at = words[i].At
		}
		return i >= 0
	})
	d.clickAt(at.Min.Add(at.Max).Div(2))
}

func (d *driver) clickAt(at image.Point) { d.send(kit.Input{Pointer: at, Click: true, Holding: true}) }

func (d *driver) command(line string) {
	d.tb.Helper()
	d.write("/")
	d.enter(line)
	d.until(line, func() bool { return !d.game.commands.running() && d.busy == "" })
	if d.game.dock != nil {
		d.press(ebiten.KeyEscape)
	}
}

// find opens the inspector on someone, through the roster.
func (d *driver) find(name string) {
	d.press(ebiten.KeyR)
	d.enter(name)
}

// approach walks up to someone and opens the talk.
func (d *driver) approach(name string) {
	d.tb.Helper()
	d.find(name)
	d.press(ebiten.KeyEnter)
	d.until("the talk to open", func() bool { return d.game.dock != nil })
	d.until("the walk to end", func() bool { return !d.game.avatar.walking })
}

// said is everything spoken in the town so far.
func (d *driver) said() string {
	var lines []string
	for _, e := range d.game.world().Log {
		if e.Kind == sim.Said {
			lines = append(lines, string(e.Who)+": "+e.Text)
		}
	}
	return strings.Join(lines, "\n")
}
