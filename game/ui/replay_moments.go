package ui

import (
	"cmp"
	"fmt"
	"sort"

	"ville/agents/clock"
	"ville/game/internal/replay"
	"ville/game/ui/internal/kit"
)

// moment words a notable moment.
func (a *App) moment(m replay.Moment) string {
	switch m.Kind {
	case replay.Spoke:
		return a.t("moment.spoke", m.Who, m.To, m.Text)
	case replay.Whispered:
		return a.t("moment.whispered", m.To, m.Text)
	case replay.Possessed:
		return a.t("moment.possessed", m.To)
	case replay.Posted:
		return a.t("moment.posted", m.Who, m.Text)
	case replay.Changed:
		return a.t("moment.changed", m.Place, m.Text)
	case replay.News:
		return a.t("moment.news", m.Count, retold(m.Text, m.Time))
	case replay.Gathered:
		return a.t("moment.gathered", m.Text, m.Place.Sector(), m.Count)
	case replay.Met:
		return a.t("moment.met", m.Who, m.To, m.Text)
	case replay.Missed:
		return a.t("moment.missed", m.Who, m.To, m.Text)
	default:
		return m.Text
	}
}

// momentInk tells the player's doings from news, company and trouble.
func momentInk(m replay.Moment) kit.Ink {
	switch m.Kind {
	case replay.News, replay.Elected:
		return 0x5c94e0ff
	case replay.Gathered, replay.Met:
		return 0x74b450ff
	case replay.Missed, replay.Changed:
		return 0xe0584cff
	default:
		return 0xe09a28ff
	}
}

// latestMoment is the index of the last moment at or before t, or -1.
func latestMoment(moments []replay.Moment, t clock.Time) int {
	return sort.Search(len(moments), func(i int) bool { return moments[i].Time > t }) - 1
}

// goTo seeks to a moment, and turns the camera on it.
func (g *session) goTo(m replay.Moment) {
	if g.past.Time() != m.Time {
		g.past.Seek(m.Time)
	}
	if place := g.world().Town.Place(m.Place); m.Kind == replay.Changed && place != nil && len(place.Spots) > 0 {
		g.lookAt(place.Spots[0].At)
	} else if m.Kind == replay.Spoke {
		g.camera = camera{}
	} else {
		g.camera = camera{subject: cmp.Or(m.Who, m.To)}
	}
}

// skipMoment goes to the next moment or, for a step of -1, the one before. Just
// after a moment, going back means the one before that, as on a music player.
func (g *session) skipMoment(step int) {
	past := g.past
	i := latestMoment(past.Moments(), past.Time()) + 1
	if step < 0 {
		i = latestMoment(past.Moments(), past.Time().Add(-clock.Minute))
	}
	switch {
	case i < 0:
		past.Seek(past.Start())
	case i == len(past.Moments()):
		past.Seek(past.End())
	default:
		g.goTo(past.Moments()[i])
	}
}

// momentsPanel lists the notable moments. Choosing one goes there.
type momentsPanel struct{ scroll kit.Scroll }

func (*momentsPanel) title(a *App) string { return a.t("replay.moments") }
func (*momentsPanel) entry() string       { return "moment0" }

func (p *momentsPanel) layout(a *App, room kit.Box) bool {
	const timeWidth, pad = 58, 4
	g := a.game
	closed := a.header(&room, "side.close", p.title(a))
	moments, style := g.past.Moments(), kit.Style{Size: kit.Small}
	current := latestMoment(moments, g.past.Time())
	a.k.Scroll("moments", room, &p.scroll, func(column *kit.Box) {
		if len(moments) == 0 {
			a.note(column, a.t("replay.no_moments"))
		}
		for i, m := range moments {
			if i == 0 || m.Time.Midnight() != moments[i-1].Time.Midnight() {
				a.section(column, a.date(m.Time))
			}
			text := a.moment(m)
			row := column.Top(a.k.Height(text, column.W-timeWidth-2*pad, style) + 2*pad)
			if a.k.Item(fmt.Sprint("moment", i), row, i == current) {
				g.goTo(m)
			}
			row = row.Inset(pad, pad)
			side := row.Left(timeWidth)
			side = side.Top(a.k.Line(style))
			a.k.Fill(side.Left(12).Centre(6, 8), momentInk(m))
			a.k.Label(side, m.Time.Clock(), kit.Style{Size: kit.Small, Bold: true})
			a.k.Paragraph(&row, text, style)
		}
	})
	return closed
}
