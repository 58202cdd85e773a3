package ui

import (
	"ville/game/story"
	"ville/game/ui/internal/kit"
)

// rumourTab lists the news that is going round. Choosing a piece shows its trail.
type rumourTab struct {
	search kit.Field
	scroll kit.Scroll
	all    []story.Rumour
}

func (r *rumourTab) layout(a *App, room kit.Box, stale bool) {
	// The list holds still under the pointer, so that a click gets what it was aimed at.
	if stale && (len(r.all) == 0 || !a.k.Over(room)) {
		const most = 40
		r.all = story.Rumours(a.game.world())
		r.all = r.all[:min(most, len(r.all))]
	}
	if text, sent := a.submitRow(&room, "story.search", &r.search, a.t("story.search"), a.t("story.trace")); sent {
		a.push(newTrailMenu(a, text))
	}
	a.k.Scroll("story", room, &r.scroll, func(column *kit.Box) {
		if len(r.all) == 0 {
			a.note(column, a.t("story.no_rumours"))
		}
		for _, rumour := range r.all {
			layoutRumour(a, column, rumour)
		}
	})
}

func layoutRumour(a *App, column *kit.Box, rumour story.Rumour) {
	const pad = 5
	w := a.game.world()
	text, count := retold(rumour.Text, w.Now), a.t("story.heard", rumour.Heard, rumour.Believers)
	if w.Story.Limited {
		count = a.when(rumour.Began, w.Now)
	}
	card := column.Top(2*pad + a.k.Height(text, column.W-2*pad, kit.Style{}) + a.k.Line(quietStyle()))
	if a.k.Item("rumour."+rumour.Text, card, false) {
		a.push(newTrailMenu(a, rumour.Text))
	}
	room := card.Inset(pad, pad)
	if a.k.Paragraph(&room, text, kit.Style{}); !w.Story.Limited {
		a.k.Meter(room.Tail(90).Centre(90, 4), float64(rumour.Believers)/float64(len(w.People)-1), kit.Good)
	}
	a.k.Label(room, count, quietStyle())
}
