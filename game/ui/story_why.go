package ui

import (
	"fmt"

	"ville/agents/plan"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/game/sim"
	"ville/game/story"
	"ville/game/ui/internal/kit"
)

// whyPanel shows what lay behind an action or a line.
type whyPanel struct {
	who    *sim.Person
	answer story.Explanation
	behind panel // what it replaced, if anything
	scroll kit.Scroll
}

func (*whyPanel) title(a *App) string { return a.t("story.why") }
func (*whyPanel) entry() string       { return "side.close" }

func (p *whyPanel) layout(a *App, room kit.Box) bool {
	closed := a.header(&room, "side.close", p.title(a))
	a.k.Scroll("why", room, &p.scroll, func(column *kit.Box) {
		head := column.Row(max(portraitSmall, a.k.Height(p.answer.What, column.W-portraitSmall-kit.Gap, kit.Style{})))
		corner := head.Lead(portraitSmall)
		a.portrait(corner.Top(portraitSmall), p.who.Look)
		a.k.Paragraph(&head, p.answer.What, kit.Style{})
		a.section(column, a.t("story.reasons"))
		for _, reason := range p.answer.Reasons {
			a.bullet(column, reason, kit.Style{})
		}
		if len(p.answer.Memories) > 0 {
			a.section(column, a.t("inspector.memories"))
		}
		for _, m := range p.answer.Memories {
			a.k.Paragraph(column, m.Text, kit.Style{})
			a.note(column, caption(a.when(m.Time, a.game.world().Now), a.t("kind."+string(m.Kind))))
		}
	})
	if closed && p.behind != nil {
		a.game.enter(a, p.behind)
		return false
	}
	return closed
}

func (g *session) explain(a *App, who *sim.Person, answer story.Explanation) {
	p := &whyPanel{who: who, answer: answer, behind: g.side}
	if old, ok := g.side.(*whyPanel); ok {
		p.behind = old.behind
	}
	if g.side = p; g.dock == nil { // in a talk, the keyboard stays in the text field
		g.enter(a, p)
	}
}

// whyLink cuts a "Why?" off the end of a row, and reports whether it was chosen.
func (a *App) whyLink(id string, row *kit.Box) bool {
	style := kit.Style{Size: kit.Small, Ink: kit.Blue, Align: kit.Middle}
	box := row.Right(min(row.W, a.k.Width(a.t("story.why"), style)+8))
	chosen := a.k.Item(id, box, false)
	a.k.Label(box, a.t("story.why"), style)
	return chosen
}

// layoutLineWhy offers the reasons for a line that a resident spoke in the world.
func layoutLineWhy(a *App, head *kit.Box, line social.Line) {
	if line.To == "" || line.Stamp.By == stamp.Player || !a.whyLink(fmt.Sprint("why.", line.At, line.Speaker, len(line.Text)), head) {
		return
	}
	w := a.game.world()
	for _, e := range w.Since(line.At) {
		if e.Kind == sim.Said && e.Who == line.Speaker && e.Text == line.Text {
			a.game.explain(a, w.Person(e.Who), story.WhyLine(w, e))
			return
		}
	}
}

// layoutEntryWhy offers the reasons for an entry in the plan that the inspector shows.
func layoutEntryWhy(a *App, row *kit.Box, e plan.Entry) {
	g := a.game
	if p := g.world().Person(g.selected()); a.whyLink(fmt.Sprint("why.", e.Start, e.End), row) && p != nil {
		g.explain(a, p, story.WhyAction(g.world(), p, e))
	}
}
