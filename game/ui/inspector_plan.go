package ui

import (
	"fmt"
	"strings"

	"ville/agents/clock"
	"ville/agents/plan"
	"ville/game/sim"
	"ville/game/ui/internal/kit"
)

func purposeInk(purpose plan.Purpose) kit.Ink {
	switch purpose {
	case plan.Sleep:
		return 0x3e5c94ff
	case plan.Meal:
		return 0xe4b44cff
	case plan.Work:
		return 0xc86e46ff
	case plan.Wash:
		return 0x74c4deff
	case plan.Leisure:
		return 0x5fa34aff
	case plan.Company:
		return 0xdc909cff
	default:
		return 0x8e8284ff
	}
}

func today(p *sim.Person, now clock.Time) plan.Plan {
	return p.Schedule(now).Between(now.DayStart(), now.DayStart().Add(clock.Day))
}

// layoutDayBar draws the whole day as one strip, with the present marked.
func layoutDayBar(a *App, room *kit.Box, p *sim.Person) {
	now := a.game.world().Now
	start := now.DayStart()
	pointer, bar, hours := room.Top(10), room.Top(16), room.Row(a.k.Line(quietStyle()))
	x := func(t clock.Time) int { return bar.X + int(clock.Span(bar.W)*t.Sub(start)/clock.Day) }
	a.k.Fill(bar, kit.Rule)
	for _, e := range today(p, now) {
		piece := kit.Box{X: x(e.Start), Y: bar.Y, W: max(1, x(e.End)-x(e.Start)-1), H: bar.H}
		a.k.Fill(piece, purposeInk(e.Purpose))
		a.k.Tip(piece, e.Start.Clock()+"–"+e.End.Clock()+"  "+e.Doing)
	}
	a.k.Icon(kit.Box{X: x(now) - 7, Y: pointer.Y, W: 14, H: pointer.H}, "down", kit.Text)
	a.k.Fill(kit.Box{X: x(now) - 1, Y: bar.Y, W: 2, H: bar.H}, kit.Night)
	for t := start.Add(2 * clock.Hour); t < start.Add(clock.Day); t = t.Add(3 * clock.Hour) {
		label := kit.Box{X: x(t) - 14, Y: hours.Y, W: 28, H: hours.H}
		a.k.Label(label, fmt.Sprint(t.MinuteOfDay()/60), kit.Style{Size: kit.Small, Ink: kit.Muted, Align: kit.Middle})
	}
}

// layoutPlan lists the day's blocks, and the actions of the present one.
func (n *inspector) layoutPlan(a *App, column *kit.Box, p *sim.Person) {
	now := a.game.world().Now
	blocks := today(p, now)
	if len(blocks) == 0 {
		a.note(column, a.t("inspector.no_plan"))
	}
	for _, block := range blocks {
		current, top := block.Start <= now && now < block.End, *column
		layoutBlock(a, column, block, current)
		if !current {
			continue
		}
		for _, action := range p.Timetable(now).Between(max(block.Start, now.Add(-20*clock.Minute)), min(block.End, now.Add(clock.Hour))) {
			if action.Doing != block.Doing || action.End.Sub(action.Start) <= 30*clock.Minute {
				layoutAction(a, column, block, action, now)
			}
		}
		if !n.scrolled {
			n.scrolled = true
			n.scroll.Reveal(top.Top(column.Y - top.Y + 120))
		}
	}
}

const timeColumn = 52

// rail cuts a row's time and its stretch of the timeline off its left.
func rail(a *App, row *kit.Box, time string, style kit.Style, purpose plan.Purpose) (line kit.Box) {
	when := row.Left(timeColumn)
	a.k.Label(when.Top(a.k.Line(style)).Inset(2, 0), time, style)
	line = row.Lead(10)
	a.k.Fill(line.Inset(3, 0), purposeInk(purpose))
	return line
}

func layoutBlock(a *App, column *kit.Box, e plan.Entry, current bool) {
	style, width := kit.Style{Bold: current}, column.W-timeColumn-10-kit.Gap
	doing, detail := strings.TrimSpace(e.Emoji+" "+e.Doing), a.place(e.Place.Arena())
	if e.Promise != 0 {
		detail = caption(a.t("inspector.promised"), detail)
	}
	if current {
		detail = caption(a.t("inspector.now"), detail, a.stamp(e.By))
	}
	row := column.Top(a.k.Height(doing, width, style) + a.k.Height(detail, width, quietStyle()) + kit.Gap)
	if current {
		a.k.Frame(row, kit.Card)
	}
	line := rail(a, &row, e.Start.Clock(), style, e.Purpose)
	a.k.Fill(line.Top(a.k.Line(style)).Centre(10, 10), purposeInk(e.Purpose))
	layoutEntryWhy(a, &kit.Box{X: line.X - timeColumn, Y: row.Y + a.k.Line(style), W: timeColumn - 4, H: a.k.Line(quietStyle())}, e)
	a.k.Paragraph(&row, doing, style)
	a.k.Paragraph(&row, detail, quietStyle())
}

func layoutAction(a *App, column *kit.Box, block, e plan.Entry, now clock.Time) {
	current := e.Start <= now && now < e.End
	style, doing := kit.Style{Size: kit.Small, Bold: current}, strings.TrimSpace(e.Emoji+" "+e.Doing)
	row := column.Top(a.k.Height(doing, column.W-2*timeColumn-10-kit.Gap, style) + 2)
	if current {
		a.k.Frame(row, kit.Glow)
	}
	rail(a, &row, e.Start.Clock(), style, block.Purpose)
	link := row.Right(timeColumn)
	layoutEntryWhy(a, &link, e)
	a.k.Paragraph(&row, doing, style)
}
