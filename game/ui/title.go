package ui

import (
	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
	"ville/save"
)

// titleMenu is the first screen.
type titleMenu struct {
	listed bool
	latest *save.Info // the newest save that loads
}

func newTitleMenu(a *App) *titleMenu {
	m := &titleMenu{}
	a.background(func() func() {
		saves, err := a.store.List()
		return func() {
			if m.listed = true; err != nil {
				a.warn(err)
			}
			for i := len(saves) - 1; i >= 0; i-- {
				if saves[i].Loadable {
					m.latest = &saves[i]
				}
			}
		}
	})
	return m
}

func (m *titleMenu) title(a *App) string {
	if !m.listed {
		return ""
	}
	return a.t("title.tagline")
}

func (m *titleMenu) layout(a *App) {
	if !m.listed {
		return
	}
	var choices []choice
	if m.latest != nil {
		resume := a.choice("title.continue", func() { a.load(m.latest.Name) })
		resume.Label = caption(resume.Label, a.gameTime(*m.latest))
		choices = append(choices, resume)
	}
	choices = append(choices,
		a.choice("new.title", func() { a.push(newStartMenu(a)) }),
		a.choice("saves.load_title", func() { a.push(newSavesMenu(a, false)) }),
		a.choice("settings.title", func() { a.push(newSettingsMenu(a)) }),
		a.choice("title.quit", func() { a.quit = true }))

	const width = 370
	screen := a.k.Screen()
	tagline := kit.Style{Ink: kit.Muted, Align: kit.Middle}
	taglineHeight := a.k.Height(m.title(a), width-2*kit.Rim-20, tagline)
	height := 2*kit.Rim + 130 + taglineHeight + 20 + len(choices)*(choiceHeight+kit.Gap) + 26
	screen.Left(screen.W / 14)
	room := a.k.Panel(screen.Left(width).Centre(width, height)).Inset(10, 0)
	a.k.Emblem(room.Top(130).Inset(10, 10), "logo")
	a.k.Paragraph(&room, m.title(a), tagline)
	room.Top(20)
	a.layoutChoices(&room, choices)
	mind := a.t("meter.builtin")
	if a.settings.Model != "" {
		mind = a.settings.Model
	}
	a.k.Label(room, caption(mind, a.hint(keys.Help)), kit.Style{Size: kit.Small, Ink: kit.Muted, Align: kit.Middle})
	if a.pressed(keys.Help) {
		a.push(&helpMenu{})
	}
}
