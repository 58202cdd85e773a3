package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"ville/game/ui/internal/kit"
)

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
