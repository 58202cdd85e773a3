package ui

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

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
