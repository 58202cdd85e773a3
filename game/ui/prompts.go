package ui

import (
	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
)

// prompt is something that the player could do here with one key.
type prompt struct {
	key, text string
	do        func()
}

func (g *session) prompts(a *App) []prompt {
	w := g.world()
	var prompts []prompt
	add := func(action keys.Action, text string) {
		prompts = append(prompts, prompt{a.keyNames[action], text, func() { g.act(a, action) }})
	}
	if p := g.nearest; p != nil && p.Talk != 0 && p.Talk == w.Player().Talk {
		add(keys.Talk, a.t("hud.answer", p.Name().First()))
	} else if p != nil {
		add(keys.Talk, a.t("hud.talk", p.Name().First()))
	}
	if w.Possessing() {
		add(keys.Inspect, a.t("hud.own_mind"))
		add(keys.Possess, a.t("inspector.release"))
	} else if g.nearest != nil {
		add(keys.Inspect, a.t("hud.inspect"))
		add(keys.Possess, a.t("inspector.possess"))
	}
	if objects := w.WithinReach(); len(objects) > 0 {
		add(keys.Use, a.t("hud.use", objects[0].Name))
	}
	if len(prompts) == 0 && g.side == nil {
		if !g.walked {
			prompts = append(prompts, prompt{a.walkingKeys(), a.t("hud.walk"), func() {}})
		}
		add(keys.Roster, a.t("hud.find"))
		add(keys.Help, a.t("action.help"))
	}
	return prompts
}

// layoutPrompts draws as many prompts as fit in row, about the given middle.
func (g *session) layoutPrompts(a *App, row kit.Box, middle int) {
	const pad = 6
	style, prompts := kit.Style{Bold: true}, g.prompts(a)
	if len(prompts) == 0 {
		return
	}
	width := func(p prompt) int { return a.keyCapWidth(p.key) + kit.Gap + a.k.Width(p.text, style) + 2*pad }
	total := 2 * pad
	for i, p := range prompts {
		if total+width(p) > row.W && i > 0 {
			prompts = prompts[:i]
			break
		}
		total += width(p)
	}
	total = min(total, row.W)
	box := kit.Box{X: max(row.X, min(middle-total/2, row.X+row.W-total)), Y: row.Y + 4, W: total, H: row.H - 4}
	a.k.Float(box, kit.Plaque)
	room := box.Inset(pad, pad)
	room.Bottom(2)
	for _, p := range prompts {
		cell := room.Left(min(width(p), room.W))
		if a.k.Item("prompt."+p.key, cell, false) {
			p.do()
		}
		cell = cell.Inset(pad, 0)
		a.keyCap(&cell, p.key)
		a.k.Label(cell, p.text, style)
	}
}
