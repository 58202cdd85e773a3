package ui

import (
	"fmt"

	"ville/game/sim"
	"ville/game/story"
	"ville/game/ui/internal/kit"
)

// storyTab is a page of the journal.
type storyTab int

// The tabs, in order. The web is a menu of its own, since it needs the room.
const (
	goalsTab storyTab = iota
	rumoursTab
	paperTab
	selfTab
	webTab
)

// storyPanel is the journal: goals, rumour trails, the paper, and what the
// player's own person knows.
type storyPanel struct {
	tab    storyTab
	scroll kit.Scroll
	fresh  freshness

	goals   []story.Goal
	chosen  string // the title of the goal whose details are shown
	rumours rumourTab
	paper   paperPage
	inner   story.Inner
}

func storyTabs(a *App) []string {
	return []string{a.t("story.goals"), a.t("story.rumours"), a.t("story.paper"), a.t("story.self"), a.t("story.web")}
}

func (s *storyPanel) title(a *App) string { return caption(a.t("action.journal"), storyTabs(a)[s.tab]) }
func (s *storyPanel) entry() string       { return fmt.Sprint("story.tab", int(s.tab)) }

func (s *storyPanel) layout(a *App, room kit.Box) bool {
	closed := a.header(&room, "side.close", a.t("action.journal"))
	switch tab := storyTab(a.k.Tabs("story.tab", room.Row(27), storyTabs(a), int(s.tab))); {
	case tab == webTab:
		a.push(newWebMenu(a))
	case tab >= 0:
		*s = storyPanel{tab: tab}
	}
	stale := s.fresh.stale(a)
	switch s.tab {
	case goalsTab:
		s.layoutGoals(a, room, stale)
	case rumoursTab:
		s.rumours.layout(a, room, stale)
	case paperTab:
		s.paper.layout(a, room)
	default:
		s.layoutSelf(a, room, stale)
	}
	return closed
}

// layoutLimit is the tick box of the setting that hides what the player has not learned.
func layoutLimit(a *App, row kit.Box) {
	limited := a.game.world().Story.Limited
	a.k.Tip(row, a.t("story.limit_note"))
	if a.k.Toggle("story.limit", row, a.t("story.limit"), &limited) {
		c := sim.Command{Verb: sim.Limit, Text: "off"}
		if limited {
			c.Text = "on"
		}
		a.game.do(a, c)
	}
}

func (s *storyPanel) layoutGoals(a *App, room kit.Box, stale bool) {
	if stale {
		s.goals = story.Journal(a.game.world())
	}
	layoutLimit(a, room.Foot(kit.Control-4))
	a.k.Scroll("story", room, &s.scroll, func(column *kit.Box) {
		if len(s.goals) == 0 {
			a.note(column, a.t("story.no_goals"))
		} else if s.chosen == "" {
			s.chosen = s.goals[0].Title
		}
		for i, g := range s.goals {
			if g.Status != sim.Open && (i == 0 || g.Status != s.goals[i-1].Status) {
				a.section(column, a.t("goal."+string(g.Status)))
			}
			s.layoutGoal(a, column, g)
		}
	})
}

// layoutGoal shows a goal's title and progress and, once chosen, its steps and hint.
func (s *storyPanel) layoutGoal(a *App, column *kit.Box, g story.Goal) {
	const pad, icon = 6, 22
	bold, width := kit.Style{Bold: true}, column.W-2*pad-icon
	detail, share := s.detail(a, g), 0
	for _, step := range g.Steps {
		share += step.Percent / len(g.Steps)
	}
	height := 2*pad + a.k.Height(g.Title, width, bold)
	if detail != "" {
		height += a.k.Height(detail, width, quietStyle())
	}
	if g.Status == sim.Open {
		height += 8
	}
	card := column.Top(height)
	if a.k.Item("goal."+g.Title, card, g.Title == s.chosen) {
		s.chosen = g.Title
	}
	room := card.Inset(pad, pad)
	corner := room.Left(icon)
	switch corner = corner.Top(a.k.Line(bold)); g.Status {
	case sim.Won:
		a.k.Icon(corner, "check", kit.Good)
	case sim.Failed:
		a.k.Icon(corner, "close", kit.Bad)
	default:
		a.k.Icon(corner, "flag", kit.Accent)
	}
	if g.Status == sim.Open {
		a.k.Meter(room.Bottom(4), float64(share)/100, kit.Good)
	}
	if a.k.Paragraph(&room, g.Title, bold); detail != "" {
		a.k.Paragraph(&room, detail, quietStyle())
	}
	if g.Title == s.chosen {
		layoutSteps(a, column, g)
	}
}

func (*storyPanel) detail(a *App, g story.Goal) string {
	switch {
	case g.Status == sim.Failed:
		return g.Cause
	case g.Status == sim.Waiting:
		return g.Progress
	case g.Status == sim.Open && g.By != 0:
		return a.t("story.ends", a.when(g.By, a.game.world().Now))
	}
	return ""
}

func layoutSteps(a *App, column *kit.Box, g story.Goal) {
	const indent = 28
	inner := *column
	inner.Left(indent)
	inner.Top(4)
	for _, step := range g.Steps {
		style := kit.Style{Size: kit.Small, Bold: true}
		if step.Met {
			style.Ink = kit.Good
		}
		a.bullet(&inner, step.Text, style)
	}
	if g.Status == sim.Open && g.Hint != "" {
		a.k.Paragraph(&inner, g.Hint, kit.Style{Size: kit.Small})
	}
	column.Top(inner.Y - column.Y + kit.Gap)
}

// layoutSelf shows what the player needs in order to pass as whoever they are.
func (s *storyPanel) layoutSelf(a *App, room kit.Box, stale bool) {
	const nextUp = 3
	w := a.game.world()
	if stale {
		s.inner = story.Inside(w)
	}
	head, note := room.Row(portraitSmall), a.t("story.visitor_note")
	if w.Possessing() {
		note = a.t("story.possessed_note")
	}
	a.portrait(head.Lead(portraitSmall), w.Player().Look)
	a.k.Label(head.Top(a.k.Line(kit.Style{})), a.t("hud.you_are", w.Controlled), kit.Style{Bold: true})
	a.k.Lines(head, note, quietStyle())
	var day []string
	for _, e := range s.inner.Plan[:min(nextUp, len(s.inner.Plan))] {
		day = append(day, e.Start.Clock()+"–"+e.End.Clock()+"  "+e.Doing)
	}
	a.k.Scroll("story", room, &s.scroll, func(column *kit.Box) {
		for _, part := range [...]struct {
			title string
			lines []string
		}{
			{a.t("story.expected"), day}, {a.t("inspector.promises"), s.inner.Promises},
			{a.t("inspector.secrets"), s.inner.Secrets}, {a.t("inspector.ties"), s.inner.Ties},
		} {
			if a.section(column, part.title); len(part.lines) == 0 {
				a.note(column, a.t("story.nothing"))
			}
			for _, line := range part.lines {
				a.bullet(column, line, kit.Style{Size: kit.Small})
			}
		}
	})
}

// showSelf follows a change of body: the journal opens on the new one, and
// closes when it is given up.
func (g *session) showSelf() {
	if g.world().Possessing() {
		g.side = &storyPanel{tab: selfTab}
	} else if s, ok := g.side.(*storyPanel); ok && s.tab == selfTab {
		g.side = nil
	}
}
