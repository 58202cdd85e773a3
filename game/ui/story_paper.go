package ui

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"ville/agents/clock"
	"ville/game/story"
	"ville/game/ui/internal/kit"
)

// paperPage shows an issue of the morning paper, and exports days.
type paperPage struct {
	back   int // how many days before today's issue
	issue  story.Paper
	scroll kit.Scroll
}

func (p *paperPage) layout(a *App, room kit.Box) {
	w := a.game.world()
	first := w.Scenario.Start.DayStart()
	date := w.Now.DayStart().Add(-clock.Span(p.back) * clock.Day)
	if p.issue.Date != date {
		p.issue, p.scroll = story.Morning(w, date), kit.Scroll{}
	}
	buttons := []kit.Button{
		{ID: "paper.export", Label: a.t("story.export", a.date(date.Add(-clock.Day))), Size: kit.Small, Tip: a.t("story.export_note"), Disabled: date == first},
		{ID: "paper.today", Label: a.t("story.export_today"), Size: kit.Small, Tip: a.t("story.export_note")},
	}
	if i := a.k.Buttons(room.Foot(kit.Control), buttons...); i >= 0 {
		a.exportDay([...]clock.Time{date.Add(-clock.Day), w.Now}[i])
	}
	a.k.Frame(room, kit.Card)
	room = room.Inset(10, 8)
	a.k.Label(room.Top(30), p.issue.Title, kit.Style{Size: kit.Heading, Bold: true, Align: kit.Middle})
	a.k.Fill(room.Row(3), kit.Text)
	issues := max(1, int(w.Now.DayStart().Sub(first)/clock.Day))
	p.back = max(0, min(issues-1, p.back-a.k.Choice("paper.date", room.Row(kit.Control-4), a.date(date))))
	a.k.Scroll("story", room, &p.scroll, func(column *kit.Box) {
		if len(p.issue.Articles) == 0 {
			a.note(column, a.t("story.no_paper"))
		}
		for i, article := range p.issue.Articles {
			headline := kit.Style{Bold: true}
			if i == 0 {
				headline = headingStyle()
			} else {
				a.k.Fill(column.Row(1), kit.Rule)
			}
			a.k.Paragraph(column, article.Headline, headline)
			a.k.Paragraph(column, article.Body, kit.Style{Size: kit.Small})
			column.Top(kit.Gap)
		}
	})
}

// exportDay writes the day that holds t to a new file in the data folder.
func (a *App) exportDay(t clock.Time) {
	text := story.Markdown(a.game.world(), t)
	stem := filepath.Join(a.config.DataDir, "stories", t.DayStart().Calendar().Format("ville-2006-01-02"))
	a.background(func() func() {
		path, err := stem+".md", os.MkdirAll(filepath.Dir(stem), 0o700)
		for n := 2; err == nil; n++ {
			if err = story.Write(path, text); !errors.Is(err, fs.ErrExist) {
				break
			}
			path, err = fmt.Sprintf("%s-%d.md", stem, n), nil
		}
		return func() {
			if err != nil {
				a.warn(fmt.Errorf("the story was not written: %w", err))
			} else {
				a.tell(a.t("story.exported", path))
			}
		}
	})
}
