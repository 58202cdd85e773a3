package playback

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"ville/assets"
	"ville/game/internal/crash"
	"ville/game/internal/typeface"
	"ville/game/view"
	"ville/maps"
)

const keyHelp = "Space pause   Up/Down speed   Left/Right 10 minutes   T next talk   Tab next person   Drag to look around   Wheel zoom   Esc quit"

// window is the ebiten.Game.
type window struct {
	*player
	ctx   context.Context
	view  *view.View
	fonts *typeface.Fonts

	size      image.Point // in device pixels
	scale     float64
	drawn     time.Time // when the last frame was
	scrubbing bool
	pointer   image.Point
	wheel     float64 // turned, but not yet by a whole step
	err       error   // from Draw, which cannot return one
}

// Play shows a recording on a map until the window is closed or ctx ends. It
// must be called on the main goroutine, and once at most.
func Play(ctx context.Context, m *maps.Map, show Show) error {
	fonts, err := typeface.New()
	if err != nil {
		return err
	}
	v, err := view.New(m, fonts)
	if err != nil {
		return err
	}
	icon, err := assets.Icon()
	if err != nil {
		return err
	}
	ebiten.SetWindowIcon(icon)
	ebiten.SetWindowTitle("Ville: a recorded day")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(640, 360, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGame(&window{player: newPlayer(show), ctx: ctx, view: v, fonts: fonts})
}

// Layout implements ebiten.Game. The screen is in device pixels.
func (w *window) Layout(width, height int) (int, int) {
	w.scale = ebiten.Monitor().DeviceScaleFactor()
	w.size = image.Pt(max(1, w.px(width)), max(1, w.px(height)))
	return w.size.X, w.size.Y
}

func (w *window) px(n int) int { return int(math.Ceil(float64(n) * w.scale)) }

// panel is the strip along the bottom, and bar the timeline in it.
func (w *window) panel() image.Rectangle { return image.Rect(0, w.size.Y-w.px(84), w.size.X, w.size.Y) }

func (w *window) bar() image.Rectangle {
	top := w.panel().Min.Y + w.px(38)
	return image.Rect(w.px(16), top, w.size.X-w.px(16), top+w.px(10))
}

// Update implements ebiten.Game.
func (w *window) Update() (err error) {
	defer crash.Contain(&err)
	if w.err != nil {
		return w.err
	}
	if w.ctx.Err() != nil || inpututil.IsKeyJustPressed(ebiten.KeyEscape) {
		return ebiten.Termination
	}
	first, dt := w.drawn.IsZero(), min(time.Since(w.drawn), time.Second/4)
	w.drawn = time.Now()
	w.view.Resize(w.size, w.scale)
	before := w.step
	w.readKeys()
	w.readMouse()
	jumped := first || w.step != before
	if !w.scrubbing {
		w.advance(dt)
	}
	scene := w.compose()
	scene.Covered = append(scene.Covered[:0], w.panel())
	if w.followed >= 0 {
		if pos := scene.Figures[w.followed].Pos; jumped {
			w.view.Camera().Jump(pos)
		} else {
			w.view.Camera().Follow(pos)
		}
	}
	w.view.Update(scene, dt)
	return nil
}

func (w *window) readKeys() {
	skip := 600 / float64(w.Recording.SecPerStep)
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		switch key {
		case ebiten.KeySpace:
			w.paused = !w.paused
		case ebiten.KeyArrowUp:
			w.changeSpeed(1)
		case ebiten.KeyArrowDown:
			w.changeSpeed(-1)
		case ebiten.KeyArrowRight:
			w.seek(w.step + skip)
		case ebiten.KeyArrowLeft:
			w.seek(w.step - skip)
		case ebiten.KeyT:
			w.nextTalk()
		case ebiten.KeyTab:
			w.followed = (w.followed + 1) % len(w.Recording.Tracks)
		}
	}
}

func (w *window) readMouse() {
	at := image.Pt(ebiten.CursorPosition())
	moved := at.Sub(w.pointer)
	w.pointer = at
	held := ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	switch clicked := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft); {
	case clicked && at.In(w.bar().Inset(-w.px(10))), held && w.scrubbing:
		w.scrubbing = true
		w.seek(w.last() * float64(at.X-w.bar().Min.X) / float64(max(1, w.bar().Dx())))
	case clicked:
		if i, ok := w.view.FigureAt(at); ok {
			w.followed = i
		}
	case held && max(moved.X, -moved.X, moved.Y, -moved.Y) > 1:
		w.followed = -1
		w.view.Camera().Pan(float64(-moved.X), float64(-moved.Y))
	case !held:
		w.scrubbing = false
	}
	_, turned := ebiten.Wheel()
	if w.wheel += turned; math.Abs(w.wheel) >= 1 {
		w.view.Camera().Zoom(int(math.Copysign(1, w.wheel)))
		w.wheel = 0
	}
}

// Draw implements ebiten.Game.
func (w *window) Draw(screen *ebiten.Image) {
	defer crash.Contain(&w.err)
	var (
		night = color.NRGBA{0x22, 0x1e, 0x2e, 0xee}
		slate = color.NRGBA{0x4a, 0x44, 0x5c, 0xff}
		mist  = color.NRGBA{0xb4, 0xac, 0xc2, 0xff}
		cream = color.NRGBA{0xfb, 0xf1, 0xd8, 0xff}
		gold  = color.NRGBA{0xe8, 0xb0, 0x4a, 0xff}
		teal  = color.NRGBA{0x6c, 0xd0, 0xc4, 0xff}
	)
	fill := func(r image.Rectangle, c color.Color) {
		vector.FillRect(screen, float32(r.Min.X), float32(r.Min.Y), float32(r.Dx()), float32(r.Dy()), c, false)
	}
	w.view.Draw(screen)
	panel, bar := w.panel(), w.bar()
	x := func(step float64) int { return bar.Min.X + int(float64(bar.Dx())*step/max(1, w.last())) }
	fill(panel, night)
	fill(bar, slate)
	fill(image.Rect(bar.Min.X, bar.Min.Y, x(w.step), bar.Max.Y), gold)
	for _, talk := range w.Recording.Talks {
		fill(image.Rect(x(float64(talk.From)), bar.Min.Y, x(float64(talk.To))+w.px(2), bar.Max.Y), teal)
	}
	fill(image.Rect(x(w.step)-w.px(2), bar.Min.Y-w.px(4), x(w.step)+w.px(2), bar.Max.Y+w.px(4)), cream)

	pace := fmt.Sprintf("%d×", speeds()[w.speed]*w.Recording.SecPerStep)
	if w.paused {
		pace = "paused"
	}
	write := func(face *typeface.Face, text string, x, y float64, c color.Color) { // from the panel's corner, before scaling
		x, y = x*w.scale, float64(panel.Min.Y)+y*w.scale
		face.Draw(screen, face.Shorten(text, float64(bar.Max.X)-x), x, y, c)
	}
	write(w.fonts.Bold(16*w.scale), w.Recording.Time(int(w.step)).Calendar().Format("Mon 2 Jan  15:04")+"   "+pace, 16, 9, gold)
	write(w.fonts.Regular(15*w.scale), w.caption(), 246, 10, cream)
	write(w.fonts.Regular(13*w.scale), keyHelp, 16, 58, mist)
}
