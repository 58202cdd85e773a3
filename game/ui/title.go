package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
	"ville/save"
)

// choice is one button of a menu.
type choice struct {
	kit.Button
	do func()
}

const choiceHeight = 38

// layoutChoices stacks a menu's buttons. The first has the keyboard to begin with.
func (a *App) layoutChoices(room *kit.Box, choices []choice) {
	for i, c := range choices {
		if c.Primary = i == 0; i == 0 {
			a.k.Prefer(c.ID)
		}
		if a.k.Button(room.Row(choiceHeight), c.Button) {
			c.do()
		}
	}
}

func (a *App) choice(key string, do func()) choice {
	return choice{kit.Button{ID: key, Label: a.t(key)}, do}
}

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

// pauseMenu stops the game.
type pauseMenu struct{}

func (pauseMenu) title(a *App) string { return a.t("pause.title") }

func (m pauseMenu) layout(a *App) {
	choices := []choice{
		a.choice("pause.resume", a.pop),
		a.choice("saves.save_title", func() { a.push(newSavesMenu(a, true)) }),
		a.choice("saves.load_title", func() { a.push(newSavesMenu(a, false)) }),
		a.choice("replay.rewind", a.rewind),
		a.choice("settings.title", func() { a.push(newSettingsMenu(a)) }),
		a.choice("help.title", func() { a.push(&helpMenu{}) }),
		a.choice("pause.to_title", a.leave),
		a.choice("pause.quit", a.saveAndQuit),
	}
	a.k.Fill(a.k.Screen().Inset(-1, -1), kit.Veil)
	room := a.k.Panel(a.k.Screen().Centre(340, 2*kit.Rim+50+len(choices)*(choiceHeight+kit.Gap))).Inset(10, 0)
	a.k.Label(room.Top(46), m.title(a), kit.Style{Size: kit.Heading, Bold: true, Align: kit.Middle})
	a.layoutChoices(&room, choices)
	if a.topMenu() == menu(m) && a.k.In.Take(ebiten.KeyEscape) {
		a.pop()
	}
}
