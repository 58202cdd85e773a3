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

// header cuts a title and a close button off the top of a panel, and reports
// whether the button was pressed.
func (a *App) header(room *kit.Box, id, title string) bool {
	row := room.Row(kit.Control)
	closed := a.k.Button(row.Tail(kit.Control), kit.Button{ID: id, Icon: "close", Tip: a.t("common.close")})
	a.k.Label(row, title, headingStyle())
	return closed
}

// labelled cuts a row off a form, names it, and returns the room for its control.
func (a *App) labelled(form *kit.Box, label string) kit.Box {
	row := form.Row(kit.Control)
	a.k.Label(row.Lead(min(190, form.W*2/5)), label, kit.Style{Bold: true})
	return row
}

// tail puts a button at the end of a row.
func (a *App) tail(row *kit.Box, b kit.Button) bool {
	return a.k.Button(row.Tail(a.k.ButtonWidth(b)), b)
}

// note writes a quiet paragraph.
func (a *App) note(column *kit.Box, text string) {
	a.k.Paragraph(column, text, quietStyle())
	column.Top(kit.Gap)
}

// section starts a part of a long panel.
func (a *App) section(column *kit.Box, title string) {
	style := kit.Style{Size: kit.Small, Bold: true, Ink: kit.Accent}
	column.Top(4)
	row := column.Top(a.k.Line(style) + 4)
	a.k.Run(&row, title, style)
	a.k.Fill(row.Centre(row.W, 2), kit.Rule)
}

// outcome writes a result beside a tick or a warning sign.
func (a *App) outcome(column *kit.Box, text string, good bool) {
	text = a.withoutFlags(text)
	icon, style := kit.Skin("alert"), kit.Style{Size: kit.Small, Ink: kit.Bad}
	if good {
		icon, style.Ink = "check", kit.Good
	}
	block := column.Row(a.k.Height(text, column.W-24, style))
	corner := block.Left(24)
	a.k.Icon(corner.Top(a.k.Line(style)), icon, style.Ink)
	a.k.Paragraph(&block, text, style)
}

// keyCap draws a key's name at the left of row.
func (a *App) keyCap(row *kit.Box, name string) {
	style := kit.Style{Size: kit.Small, Bold: true, Align: kit.Middle}
	box := row.Lead(a.keyCapWidth(name))
	box = box.Centre(box.W, 22)
	a.k.Frame(box, kit.Well)
	a.k.Label(box, name, style)
}

func (a *App) keyCapWidth(name string) int {
	return max(22, a.k.Width(name, kit.Style{Size: kit.Small, Bold: true})+10)
}

func headingStyle() kit.Style { return kit.Style{Size: kit.Heading, Bold: true} }
func quietStyle() kit.Style   { return kit.Style{Size: kit.Small, Ink: kit.Muted} }

// cycle steps an index through n values, round and round.
func cycle(i, step, n int) int { return (i + step + n) % n }
