package ui

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/assets/sprite"
	"ville/game/ui/internal/kit"
	"ville/maps/town"
)

// between joins the parts of a caption.
const between = " · "

// t is the interface's text under key, in the user's language.
func (a *App) t(key string, args ...any) string { return a.locale.Text(key, args...) }

// date is a day, as "Mon 13 Feb".
func (a *App) date(t clock.Time) string {
	day := t.Calendar()
	return a.t("time.date", strings.Fields(a.t("time.weekdays"))[day.Weekday()], day.Day(), strings.Fields(a.t("time.months"))[day.Month()-1])
}

// when is a moment, with its date unless that is today.
func (a *App) when(t, now clock.Time) string {
	if t.Midnight() == now.Midnight() {
		return t.Clock()
	}
	return a.date(t) + " " + t.Clock()
}

func (a *App) place(address town.Address) string {
	if address == "" {
		return a.t("hud.street")
	}
	return string(address)
}

// stamp says who produced an answer.
func (a *App) stamp(by stamp.Source) string {
	if by == "" {
		return ""
	}
	return a.t("stamp." + string(by))
}

// caption joins the parts that are not empty.
func caption(parts ...string) string {
	kept := parts[:0]
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, between)
}

func firstNames(names []social.Name) string {
	firsts := make([]string, len(names))
	for i, name := range names {
		firsts[i] = name.First()
	}
	return strings.Join(firsts, ", ")
}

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

const (
	portraitSmall = sprite.PortraitSize + 4
	portraitLarge = 2*sprite.PortraitSize + 4
)
