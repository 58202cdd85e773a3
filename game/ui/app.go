package ui

import (
	"context"
	"errors"
	"image"
	"math"
	"strings"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/agents/clock"
	"ville/game/internal/settings"
	"ville/game/internal/sound"
	"ville/game/internal/typeface"
	"ville/game/runner"
	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
	"ville/game/ui/internal/locale"
	"ville/save"
)

// The smallest window that the screens are laid out for, in interface pixels.
const (
	MinWidth  = 1024
	MinHeight = 600
)

// Config is what the interface needs from the command line.
type Config struct {
	DataDir string
	// Settings is the saved settings with flags and the environment laid over
	// them. Only what the user then edits is written back.
	Settings settings.Settings
	// Begin, if set, makes the game to play, in place of the title screen. It is
	// called on another goroutine once the window is open.
	Begin func() (*runner.Runner, error)
	// Replay, if set, is shown from ReplayAt, in place of the title screen.
	Replay   *runner.History
	ReplayAt clock.Time
	// Options says how to run a game that is started or loaded in the window.
	// The window chooses the Slot.
	Options func(settings.Settings) runner.Options
}

// App is the interface's state. Its methods belong to the frame's goroutine.
type App struct {
	config   Config
	settings settings.Settings
	store    *save.Store

	k          *kit.Kit
	device     kit.Device
	fonts      *typeface.Fonts
	sound      *sound.Player
	locales    locale.All
	locale     *locale.Locale
	keys       keys.Bindings
	keyNames   map[keys.Action]string
	likenesses map[likeness]*ebiten.Image

	size       image.Point // of the window, in device pixels
	scale      float64     // device pixels to an interface pixel
	mouseInUse bool        // it was used more recently than the keyboard
	still      time.Duration
	skipped    time.Duration // since the last layout, while resting

	game   *session // the player's, the title screen's backdrop, or nil
	menus  []openMenu
	toasts []toast
	busy   string // what the window is waiting for, during which it takes no input
	snaps  snapshots

	ctx     context.Context // ends at Close
	cancel  context.CancelFunc
	workers sync.WaitGroup
	mu      sync.Mutex
	results []func()      // of background work; guarded by mu
	stored  chan struct{} // closed when the settings were last written
	tasks   []task

	started, quit, closed bool
	err                   error
}

// New prepares the interface. It touches no file and starts no game until the first Update.
func New(config Config) (*App, error) {
	a := &App{
		config: config, settings: config.Settings.Clone(), store: save.NewStore(config.DataDir),
		likenesses: map[likeness]*ebiten.Image{}, sound: sound.New(),
	}
	a.ctx, a.cancel = context.WithCancel(context.Background())
	var err error
	if a.locales, err = locale.Load(); err != nil {
		return nil, err
	}
	if a.fonts, err = typeface.New(); err != nil {
		return nil, err
	}
	a.k, err = kit.New(a.fonts)
	return a, err
}

// Update runs one frame in a window of that size in device pixels, density of
// which make one of the desktop's. It reports false when the game is over.
func (a *App) Update(elapsed time.Duration, size image.Point, density float64) bool {
	const restingLayout = 250 * time.Millisecond
	in := a.device.Read(a.k, elapsed)
	if a.skipped += elapsed; a.Resting() && !in.Active() && size == a.size && a.skipped < restingLayout {
		return true
	}
	if !in.Active() {
		in.Elapsed = a.skipped
	}
	a.skipped = 0
	a.frame(in, size, density)
	return !a.quit
}

// Resting reports whether nothing has moved for a while, so that the last frame can stay.
func (a *App) Resting() bool { return a.still > time.Second }

func (a *App) frame(in kit.Input, size image.Point, density float64) {
	active := in.Active() || size != a.size
	if in.Moved != (image.Point{}) && a.started || in.Click || in.RightClick || in.Wheel != 0 {
		a.mouseInUse = true
	} else if len(in.Pressed) > 0 && !in.Holding && !in.Dragging {
		a.mouseInUse = false
	}
	if !a.mouseInUse {
		in.Pointer = image.Pt(-1, -1) // a mouse that was left somewhere points at nothing
	}
	if a.busy != "" {
		in = kit.Input{Elapsed: in.Elapsed}
	}
	a.size, a.scale = size, interfaceScale(size, density, a.settings.Scale)
	a.k.Begin(in, size, a.scale)
	if !a.started {
		a.start()
	}
	a.finishWork()
	moving := a.layout()
	a.readGlobalKeys()
	if a.still += in.Elapsed; a.k.End() || active || moving {
		a.still = 0
	}
}

// interfaceScale is the chosen scale or one that suits the window, in
// quarters, and never so large that a screen would not fit.
func interfaceScale(size image.Point, density, chosen float64) float64 {
	w, h := float64(size.X), float64(size.Y)
	want := chosen * density
	if chosen == 0 {
		want = max(density, math.Floor(4*min(w/1280, h/720))/4)
	}
	return max(0.25, min(want, w/MinWidth, h/MinHeight))
}

// layout lays out the screen, and reports whether the town is in motion.
func (a *App) layout() (moving bool) {
	toasts := a.k.Screen().Inset(margin, margin)
	switch g := a.game; {
	case g == nil:
	case g.backdrop:
		g.drift(a)
		moving = true
	case g.past != nil && (len(a.menus) > 0 || a.busy != ""):
		g.view.Resize(a.size, a.scale)
		g.showQuietly(a)
	case g.past != nil:
		a.layoutToasts(g.playBack(a))
		return !g.pace.paused || g.past.Seeking() || g.avatar.walking || len(g.avatar.held) > 0
	case len(a.menus) > 0 || a.busy != "":
		g.standStill(a)
	default:
		toasts = g.play(a)
		moving = !g.pace.paused || g.avatar.walking
		a.layoutToasts(toasts)
		g.show(a)
		return moving
	}
	if a.busy != "" {
		a.k.Focus(a.k.Focused()) // for the screen that comes back if this fails
		style := headingStyle()
		style.Align = kit.Middle
		a.k.Fill(a.k.Screen().Inset(-1, -1), kit.Veil)
		a.k.Label(a.k.Panel(a.k.Screen().Centre(360, 80)), a.busy, style)
	} else if m := a.topMenu(); m != nil {
		m.layout(a)
		if _, title := m.(*titleMenu); title {
			toasts = toasts.Right(toasts.W / 2)
		}
	}
	a.layoutToasts(toasts)
	return moving || a.busy != ""
}

func (a *App) readGlobalKeys() {
	if a.pressed(keys.Screenshot) {
		a.snaps.wantScreenshot = true
	}
	if a.pressed(keys.FullScreen) {
		before := a.settings.Clone()
		a.settings.FullScreen = !before.FullScreen
		a.keepSettings(before)
	}
	switch err := a.k.Trouble(); {
	case errors.Is(err, kit.ErrClipboard):
		a.alert(a.t("notice.clipboard"))
	case errors.Is(err, kit.ErrTooLong):
		a.alert(a.t("notice.too_long"))
	}
}

// pressed reports whether an action's key went down. While the user is
// writing, only the function keys count.
func (a *App) pressed(action keys.Action) bool {
	key := a.keys[action]
	writing := a.k.Typing() || a.playing() && a.game.dock != nil && len(a.menus) == 0
	function := len(key.String()) > 1 && strings.HasPrefix(key.String(), "F")
	return (function || !writing && !a.k.In.Short) && a.k.In.Take(key)
}

// Title names the present screen, for the window's title bar.
func (a *App) Title() string {
	parts := []string{"Ville"}
	switch g := a.game; {
	case a.busy != "":
		parts = append(parts, a.busy)
	case len(a.menus) > 0:
		parts = append(parts, a.topMenu().title(a))
	case g != nil && g.past != nil:
		if parts = append(parts, a.t("replay.title")); g.side != nil {
			parts = append(parts, g.side.title(a))
		}
	case a.playing():
		if parts = append(parts, a.place(g.world().Player().Room.Sector())); g.world().Possessing() {
			parts = append(parts, a.t("hud.you_are", g.world().Controlled))
		}
		for _, p := range [...]panel{g.side, g.dock} {
			if p != nil {
				parts = append(parts, p.title(a))
			}
		}
	}
	return caption(parts...)
}

// FullScreen reports whether the user wants the whole screen.
func (a *App) FullScreen() bool { return a.settings.FullScreen }

// Cursor is the shape that the mouse pointer should have.
func (a *App) Cursor() ebiten.CursorShapeType {
	if a.k.Hot() {
		return ebiten.CursorShapePointer
	}
	return ebiten.CursorShapeDefault
}

// Draw paints the last frame.
func (a *App) Draw(screen *ebiten.Image) {
	if a.game == nil {
		screen.Fill(kit.Night)
	} else {
		a.game.view.Draw(screen)
		a.takeThumbnail(screen)
	}
	a.k.Draw(screen)
	a.takeScreenshot(screen)
}
