package ui

import (
	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
)

// helpMenu lists the controls as they are bound.
type helpMenu struct{ scroll kit.Scroll }

func (*helpMenu) title(a *App) string { return a.t("help.title") }

func (m *helpMenu) layout(a *App) {
	room, closed := a.dialog(m.title(a), 960, 530)
	a.k.Prefer("menu.close")
	if closed || a.pressed(keys.Help) {
		a.pop()
		return
	}
	a.k.Scroll("help", room, &m.scroll, func(column *kit.Box) {
		a.k.Paragraph(column, a.t("help.intro"), kit.Style{})
		a.section(column, a.t("help.keys"))
		m.controls(a, column)
		a.section(column, a.t("help.mouse"))
		a.k.Paragraph(column, a.t("help.mouse_text"), kit.Style{})
		a.section(column, a.t("help.try"))
		a.k.Paragraph(column, a.t("help.try_text"), kit.Style{})
	})
}

func (*helpMenu) controls(a *App, column *kit.Box) {
	const columns, rowHeight, keyRoom = 3, 25, 88
	entries := [][2]string{{a.walkingKeys(), a.t("help.walk")}, {"Shift", a.t("help.run")}}
	for _, action := range keys.Actions()[4:] {
		entries = append(entries, [2]string{a.keyNames[action], a.t("action." + string(action))})
	}
	entries = append(entries, [2]string{"Tab", a.t("help.tab")}, [2]string{"Esc", a.t("help.escape")})
	rows := (len(entries) + columns - 1) / columns
	table := column.Top(rows * rowHeight)
	for i, entry := range entries {
		cell := table.Column(i/rows, columns)
		cell.Y, cell.H = cell.Y+i%rows*rowHeight, rowHeight
		key := cell.Left(max(keyRoom, a.keyCapWidth(entry[0])+kit.Gap))
		key.Left(key.W - a.keyCapWidth(entry[0]) - kit.Gap)
		a.keyCap(&key, entry[0])
		a.k.Label(cell, entry[1], kit.Style{})
	}
}
