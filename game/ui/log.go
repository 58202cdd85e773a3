package ui

import (
	"slices"

	"ville/agents/social"
	"ville/game/sim"
	"ville/game/ui/internal/kit"
)

// hearsay indexes the lines in the world's log, as it grows.
type hearsay struct {
	read   int         // how much of the log is indexed
	player social.Name // whom the player controlled at that point, if not the visitor
	all    []int
	heard  []int // by the player, in whichever body
}

// catchUp indexes the new events, and returns the lines among them that the player heard.
func (h *hearsay) catchUp(w *sim.World) []int {
	before := len(h.heard)
	for ; h.read < len(w.Log); h.read++ {
		switch e := &w.Log[h.read]; e.Kind {
		case sim.Possessed:
			h.player = e.To
		case sim.Released:
			h.player = ""
		case sim.Said:
			h.all = append(h.all, h.read)
			ears := h.player
			if ears == "" {
				ears = w.Visitor().Name()
			}
			if e.Who == ears || slices.Contains(e.Heard, ears) {
				h.heard = append(h.heard, h.read)
			}
		default:
		}
	}
	return h.heard[before:]
}

// logPanel shows what the player has overheard, or all that was said in town.
type logPanel struct {
	whole  bool
	scroll kit.Scroll
	// lines stays as it is while the player reads back, so that nothing slides away.
	lines []int
}

func (*logPanel) title(a *App) string { return a.t("action.log") }

func (l *logPanel) layout(a *App, room kit.Box) bool {
	const most = 150
	g := a.game
	w := g.world()
	closed := a.header(&room, "side.close", l.title(a))
	current, lines := 0, g.hearsay.heard
	tabs := []string{a.t("log.overheard"), a.t("log.whole")}
	if w.Story.Limited {
		tabs, l.whole = tabs[:1], false
	}
	if l.whole {
		current, lines = 1, g.hearsay.all
	}
	if !l.scroll.Back() {
		l.lines = slices.Clone(lines[max(0, len(lines)-most):])
		if l.whole { // keep each talk together
			slices.SortStableFunc(l.lines, func(x, y int) int { return int(w.Log[x].Talk - w.Log[y].Talk) })
		}
	}
	l.scroll.Tail = true
	if i := a.k.Tabs("log.tab", room.Row(27), tabs, current); i >= 0 {
		l.whole, l.scroll = i == 1, kit.Scroll{}
	}
	a.k.Scroll("log", room, &l.scroll, func(column *kit.Box) {
		if len(l.lines) == 0 {
			a.note(column, a.t("log.none"))
		}
		var talk sim.TalkID
		for _, i := range l.lines {
			e := &w.Log[i]
			if e.Talk != talk {
				talk = e.Talk
				a.section(column, caption(a.when(e.Time, w.Now), a.place(e.Place.Sector())))
			}
			layoutLine(a, column, e.Line(), "")
		}
	})
	return closed
}
