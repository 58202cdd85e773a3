package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/assets/sprite"
	"ville/game/ui/internal/kit"
)

const (
	portraitSmall = sprite.PortraitSize + 4
	portraitLarge = 2*sprite.PortraitSize + 4
)

// likeness is one picture of a look: a portrait, or else a frame.
type likeness struct {
	look     sprite.Look
	frame    sprite.Frame
	portrait bool
}

func (a *App) picture(l likeness) *ebiten.Image {
	const most = 512
	if a.likenesses[l] == nil {
		if len(a.likenesses) > most {
			clear(a.likenesses)
		}
		var pixels image.Image
		if l.portrait {
			pixels = sprite.Portrait(l.look)
		} else {
			pixels = sprite.Draw(l.look, l.frame)
		}
		a.likenesses[l] = ebiten.NewImageFromImage(pixels)
	}
	return a.likenesses[l]
}

// portrait draws a framed head and shoulders. It is sharpest in a box of
// portraitSmall or portraitLarge.
func (a *App) portrait(box kit.Box, look sprite.Look) {
	if a.k.Hidden(box) {
		return
	}
	a.k.Frame(box, kit.Well)
	a.k.Fill(box.Inset(2, 2), 0xc2dce2ff)
	a.k.Picture(box.Inset(2, 2), a.picture(likeness{look: look, portrait: true}))
}
