package ui

import (
	"strings"

	"ville/agents/social"
	"ville/game/ui/internal/kit"
)

func headingStyle() kit.Style { return kit.Style{Size: kit.Heading, Bold: true} }

func quietStyle() kit.Style { return kit.Style{Size: kit.Small, Ink: kit.Muted} }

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

func (a *App) bullet(column *kit.Box, text string, style kit.Style) {
	block := column.Top(a.k.Height(text, column.W-16, style) + 2)
	dot := block.Left(16)
	a.k.Fill(dot.Top(a.k.Line(style)).Centre(4, 4), kit.Accent)
	a.k.Paragraph(&block, text, style)
}

// submitRow is a field with its button. It returns the text once it is sent.
func (a *App) submitRow(column *kit.Box, id string, f *kit.Field, hint, label string) (string, bool) {
	row, button := column.Row(kit.Control), kit.Button{ID: id + ".send", Label: label}
	buttonBox := row.Tail(a.k.ButtonWidth(button))
	entered := a.k.Field(id, row, f, hint)
	pressed := a.k.Button(buttonBox, button)
	text := strings.TrimSpace(f.Text())
	return text, (entered || pressed) && text != ""
}

// cycle steps an index through n values, round and round.
func cycle(i, step, n int) int { return (i + step + n) % n }

// toggled is who is chosen after a click on name: they, or nobody if it was they already.
func toggled(chosen, name social.Name) social.Name {
	if chosen == name {
		return ""
	}
	return name
}

// tipAtPointer explains something in the town, clear of the mouse pointer's arrow.
func (a *App) tipAtPointer(text string) {
	at := a.k.Pointer()
	a.k.Tip(kit.Box{X: at.X - 1, Y: at.Y - 1, W: 3, H: 18}, text)
}
