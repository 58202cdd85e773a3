// Package game is the window: it opens it, runs the frames, and saves on the way out.
package game

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/assets"
	"ville/game/internal/crash"
	"ville/game/ui"
)

// ErrNoDisplay means that no window could be opened. Nothing has been created or saved.
var ErrNoDisplay = errors.New("no window can be opened")

// Config says where the user's data is, and how games are to be run.
type Config = ui.Config

// Play runs the window until it is closed or ctx ends, and saves the game. It
// must be called on the main goroutine, and once at most.
func Play(ctx context.Context, config Config) error {
	return play(ctx, config, func(g ebiten.Game) ebiten.Game { return g })
}

// play is Play with a wrapper around the frames, by which a benchmark times them.
func play(ctx context.Context, config Config, wrap func(ebiten.Game) ebiten.Game) error {
	app, err := ui.New(config)
	if err != nil {
		return err
	}
	w := &window{ctx: ctx, app: app, fullScreen: app.FullScreen()}
	err = w.run(wrap(w))
	if err != nil && w.last.IsZero() {
		err = fmt.Errorf("%w: %w", ErrNoDisplay, err)
	}
	return app.Close(err)
}

// restingPoll slows the engine's loop while nothing moves. It delays only the
// first key or click, and by too little to notice.
const restingPoll = 50 * time.Millisecond

// window is the ebiten.Game.
type window struct {
	ctx context.Context
	app *ui.App

	size    image.Point // in device pixels
	density float64
	last    time.Time // of the latest frame; zero before the first
	err     error     // from Draw, which cannot return one

	title      string
	fullScreen bool
	hidden     bool
	checked    time.Time // when hidden was last asked
}

func (w *window) run(frames ebiten.Game) (err error) {
	defer crash.Contain(&err)
	icon, err := assets.Icon()
	if err != nil {
		return err
	}
	ebiten.SetWindowIcon(icon)
	ebiten.SetWindowTitle("Ville")
	ebiten.SetWindowSize(openingSize())
	ebiten.SetWindowSizeLimits(ui.MinWidth, ui.MinHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetFullscreen(w.fullScreen)
	// Frames measure their own time, so a slow one is never made up for with several updates.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(frames, &ebiten.RunGameOptions{X11ClassName: "Ville", X11InstanceName: "ville"})
}

// openingSize is 1280x720, or more of a large monitor, or all of a small one.
func openingSize() (width, height int) {
	width, height = 1280, 720
	if monitor := ebiten.Monitor(); monitor != nil {
		w, h := monitor.Size()
		if w >= 2400 && h >= 1300 {
			return 1920, 1080
		}
		width, height = max(ui.MinWidth, min(width, w)), max(ui.MinHeight, min(height, h))
	}
	return width, height
}

// Update implements ebiten.Game.
func (w *window) Update() (err error) {
	const longestFrame = time.Second / 4
	defer crash.Contain(&err)
	if w.hidden || w.app.Resting() {
		time.Sleep(restingPoll)
	}
	now := time.Now()
	elapsed := min(now.Sub(w.last), longestFrame)
	if w.last = now; now.Sub(w.checked) > longestFrame {
		w.checked, w.hidden = now, ebiten.IsWindowMinimized()
	}
	switch {
	case w.err != nil:
		return w.err
	case w.ctx.Err() != nil:
		return ebiten.Termination
	case w.hidden:
		return nil
	case !w.app.Update(elapsed, w.size, w.density):
		return ebiten.Termination
	}
	if title := w.app.Title(); title != w.title {
		w.title = title
		ebiten.SetWindowTitle(title)
	}
	if want := w.app.FullScreen(); want != w.fullScreen {
		w.fullScreen = want
		ebiten.SetFullscreen(want)
	}
	ebiten.SetCursorShape(w.app.Cursor())
	return nil
}

// Draw implements ebiten.Game. A frame that is left as it was costs next to nothing.
func (w *window) Draw(screen *ebiten.Image) {
	defer crash.Contain(&w.err)
	if !w.hidden && !w.app.Resting() {
		w.app.Draw(screen)
	}
}

// Layout implements ebiten.Game. The screen is in device pixels, which keeps text sharp.
func (w *window) Layout(width, height int) (int, int) {
	w.density = ebiten.Monitor().DeviceScaleFactor()
	w.size = image.Pt(max(1, int(math.Ceil(float64(width)*w.density))), max(1, int(math.Ceil(float64(height)*w.density))))
	return w.size.X, w.size.Y
}
