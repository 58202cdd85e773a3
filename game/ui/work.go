package ui

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/game/internal/crash"
	"ville/game/internal/settings"
	"ville/game/runner"
)

// background does work on another goroutine. The function that it returns, if
// any, is run at the start of a later frame.
func (a *App) background(work func() func()) {
	a.workers.Go(func() {
		var result func()
		defer func() {
			if v := recover(); v != nil {
				err := crash.New(v)
				result = func() { a.fail(err) }
			}
			a.mu.Lock()
			defer a.mu.Unlock()
			if result != nil {
				a.results = append(a.results, result)
			}
		}()
		result = work()
	})
}

// task is a save or load that the runner is doing, and what to do when it ends.
type task struct {
	*runner.Task
	then func(error)
}

func (a *App) finishWork() {
	a.mu.Lock()
	results := a.results
	a.results = nil
	a.mu.Unlock()
	a.tasks = slices.DeleteFunc(a.tasks, func(t task) bool {
		done, err := t.Poll()
		if done {
			results = append(results, func() { t.then(err) })
		}
		return done
	})
	for _, result := range results {
		result()
	}
}

// keepSettings saves what the user has changed since before, and has a running
// game take it up.
func (a *App) keepSettings(before settings.Settings) {
	after := a.settings.Clone()
	if reflect.DeepEqual(before, after) {
		return
	}
	if a.playing() && !reflect.DeepEqual(mindSettings(before), mindSettings(after)) {
		if err := a.game.run.SetModel(a.config.Options(after)); err != nil {
			a.warn(err)
		}
	}
	previous, done := a.stored, make(chan struct{})
	a.stored = done
	a.background(func() func() {
		defer close(done)
		if previous != nil {
			<-previous
		}
		saved, err := settings.Load(a.config.DataDir)
		if err == nil {
			err = saved.Edited(before, after).Save(a.config.DataDir)
		}
		if err != nil {
			return func() { a.warn(err) }
		}
		return nil
	})
}

// mindSettings leaves out what concerns only the window.
func mindSettings(s settings.Settings) settings.Settings {
	s.Scale, s.FullScreen, s.Volume, s.Keys = 0, false, 0, nil
	return s
}

// snapshots are the pictures taken of the window.
type snapshots struct {
	wantScreenshot bool
	small          *ebiten.Image
	thumbnail      []byte        // a recent PNG of the town, so that a save need not wait for one
	due            time.Duration // when to renew it
}

const thumbnailWidth, thumbnailHeight = 144, 81

func (a *App) takeThumbnail(screen *ebiten.Image) {
	const every = 10 * time.Second
	s := &a.snaps
	if !a.playing() || a.k.Now() < s.due {
		return
	}
	if s.due = a.k.Now() + every; s.small == nil {
		s.small = ebiten.NewImage(thumbnailWidth, thumbnailHeight)
	}
	size := screen.Bounds().Size()
	scale := 1.5 * max(thumbnailWidth/float64(size.X), thumbnailHeight/float64(size.Y))
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
	options.GeoM.Translate(-float64(size.X)/2, -float64(size.Y)/2)
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(thumbnailWidth/2, thumbnailHeight/2)
	s.small.DrawImage(screen, &options)
	pixels := readPixels(s.small)
	a.background(func() func() {
		var file bytes.Buffer
		if png.Encode(&file, pixels) != nil {
			return nil
		}
		return func() { s.thumbnail = file.Bytes() }
	})
}

func (a *App) takeScreenshot(screen *ebiten.Image) {
	if !a.snaps.wantScreenshot {
		return
	}
	a.snaps.wantScreenshot = false
	pixels := readPixels(screen)
	path := filepath.Join(a.config.DataDir, "screenshots", time.Now().Format("ville-20060102-150405.000.png"))
	a.background(func() func() {
		var file bytes.Buffer
		err := errors.Join(png.Encode(&file, pixels), os.MkdirAll(filepath.Dir(path), 0o700))
		if err == nil {
			err = os.WriteFile(path, file.Bytes(), 0o644)
		}
		return func() {
			if err != nil {
				a.warn(fmt.Errorf("the screenshot was not saved: %w", err))
			} else {
				a.tell(a.t("notice.screenshot", path))
			}
		}
	})
}

func readPixels(img *ebiten.Image) *image.RGBA {
	pixels := image.NewRGBA(img.Bounds())
	img.ReadPixels(pixels.Pix)
	return pixels
}
