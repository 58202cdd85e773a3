package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"ville/game/ui/internal/kit"
)

// A menu fills the window in front of the town. The player's game stands still
// while one is open.
type menu interface {
	title(a *App) string
	layout(a *App)
}

// openMenu is a menu and where the focus was when it opened.
type openMenu struct {
	menu
	from string
}

func (a *App) push(m menu) {
	a.menus = append(a.menus, openMenu{m, a.k.Focused()})
	a.k.Focus("")
}

func (a *App) pop() {
	last := len(a.menus) - 1
	a.k.Focus(a.menus[last].from)
	a.menus = a.menus[:last]
}

func (a *App) topMenu() menu {
	if len(a.menus) == 0 {
		return nil
	}
	return a.menus[len(a.menus)-1].menu
}

// dialog draws a titled panel in the middle of the window. It returns the room
// inside, and whether the user asked to close it.
func (a *App) dialog(title string, w, h int) (room kit.Box, closed bool) {
	screen := a.k.Screen()
	a.k.Fill(screen.Inset(-1, -1), kit.Veil)
	room = a.k.Panel(screen.Inset(margin, margin).Centre(w, h))
	return room, a.header(&room, "menu.close", title) || a.k.In.Take(ebiten.KeyEscape)
}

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
