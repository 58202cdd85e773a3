package ui

import (
	"fmt"

	"ville/agents/clock"
	"ville/game/internal/replay"
	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
)

const timelineHeight = 104

// replayTools lists the side panels that a replay offers. The list of moments
// has the key of the meter, which has nothing to show there.
func replayTools() []tool {
	return []tool{
		newTool[momentsPanel](keys.Meter, "pin"),
		newTool[rosterPanel](keys.Roster, "people"),
		newTool[logPanel](keys.Log, "talk"),
	}
}

// layoutReplay is layoutHUD for a replay.
func (g *session) layoutReplay(a *App) (toasts, open kit.Box) {
	open = a.k.Screen()
	free := open.Inset(margin, margin)
	bar := free.Foot(timelineHeight)
	open.H -= timelineHeight
	top := free
	if g.side != nil {
		side := free.Tail(sideWidth)
		side.Row(toolbarRoom)
		if open.W -= sideWidth; g.side.layout(a, a.k.Panel(side)) {
			g.side = nil
		}
	}
	a.k.Float(bar, kit.Plaque)
	room := bar.Inset(10, 8)
	g.layoutTransport(a, room.Row(kit.Control))
	g.layoutTimeline(a, room.Inset(6, 0))
	g.layoutReplayClock(a, top.Lead(clockWidth))
	g.layoutMinimap(a, minimapBox(free))
	g.layoutReplayTools(a, top.Tail(sideWidth))
	if g.past.Diverged() != nil {
		text, style := a.t("replay.diverged"), kit.Style{Size: kit.Small}
		box := top.Row(a.k.Height(text, top.W-44, style) + 24)
		a.k.Float(box, kit.Warning)
		box = box.Inset(10, 10)
		a.outcome(&box, text, false)
	}
	return top, open
}

func (g *session) layoutReplayClock(a *App, column kit.Box) {
	box := column.Top(72)
	a.k.Float(box, kit.Plaque)
	room, now := box.Inset(10, 8), g.past.Time()
	row := room.Top(28)
	a.k.Icon(row.Lead(22), "play", kit.Accent)
	a.k.Run(&row, now.Clock(), headingStyle())
	a.k.Label(row, a.date(now), kit.Style{Align: kit.End})
	state := ""
	if g.past.Seeking() {
		state = a.t("replay.seeking")
	} else if g.past.Ended() {
		state = a.t("replay.ended")
	}
	a.k.Label(room.Top(26), caption(a.t("replay.title"), state), kit.Style{Size: kit.Small, Bold: true, Ink: kit.Accent})
}

func (g *session) layoutReplayTools(a *App, column kit.Box) {
	box, all := column.Top(toolbarRoom), replayTools()
	var buttons []kit.Button
	for _, t := range all {
		tip := t.open().title(a) + " (" + a.keyNames[t.action] + ")"
		buttons = append(buttons, kit.Button{ID: "tool." + string(t.action), Icon: t.icon, Tip: tip, On: t.is(g.side), Size: kit.Small})
	}
	buttons[0].Label = a.t("replay.moments")
	buttons = append(buttons, kit.Button{ID: "replay.leave", Icon: "close", Label: a.t("replay.leave"), Tip: "Esc", Size: kit.Small})
	a.k.Float(box, kit.Plaque)
	row := box.Inset(8, 8)
	switch i := a.k.Buttons(row.Top(kit.Control), buttons...); {
	case i == len(all):
		a.leaveReplay()
	case i >= 0:
		g.toggle(a, all[i])
	}
}

// layoutTransport draws the buttons above the timeline, and the latest moment between them.
func (g *session) layoutTransport(a *App, row kit.Box) {
	past := g.past
	buttons := []kit.Button{
		{ID: "replay.previous", Icon: "previous", Tip: a.t("replay.previous")},
		{ID: "replay.pause", Icon: "pause", Tip: a.hint(keys.Pause)},
		{ID: "replay.next", Icon: "next", Tip: a.t("replay.next")},
	}
	if g.pace.paused {
		buttons[1].Icon = "play"
	}
	first := len(buttons)
	for i, speed := range replaySpeeds() {
		buttons = append(buttons, kit.Button{Label: fmt.Sprintf("%g×", speed), Size: kit.Small, On: i == past.speed})
	}
	switch i := a.k.Buttons(row.Lead(300), buttons...); {
	case i == 1:
		g.playOrPause()
	case i >= first:
		past.speed, g.pace.paused = i-first, false
	case i >= 0:
		g.skipMoment(i - 1)
	}
	fork := kit.Button{ID: "replay.fork", Label: a.t("replay.fork"), Tip: a.t("replay.fork_tip"), Primary: true, Disabled: past.Seeking()}
	if a.tail(&row, fork) {
		a.playFromHere()
	}
	if i := latestMoment(past.Moments(), past.Time()); i >= 0 && past.Time().Sub(past.Moments()[i].Time) < clock.Hour {
		a.k.Label(row.Inset(4, 0), caption(past.Moments()[i].Time.Clock(), a.moment(past.Moments()[i])), kit.Style{Size: kit.Small})
	}
}

// timeline relates game time to a strip of the screen.
type timeline struct {
	strip      kit.Box
	start, end clock.Time
}

func (l timeline) x(t clock.Time) int {
	return l.strip.X + int(int64(l.strip.W)*int64(max(l.start, min(t, l.end)).Sub(l.start))/max(1, int64(l.end.Sub(l.start))))
}

func (l timeline) time(x int) clock.Time {
	return l.start.Add(l.end.Sub(l.start) * clock.Span(x-l.strip.X) / clock.Span(l.strip.W))
}

func (g *session) layoutTimeline(a *App, room kit.Box) {
	past, pad := g.past, room.Inset(-6, 0)
	marks, track := room.Top(14), room.Top(14)
	l := timeline{track, past.Start(), past.End()}
	l.layoutTrack(a, room)

	var pointed *replay.Moment
	for i, m := range past.Moments() {
		mark := kit.Box{X: l.x(m.Time) - 3, Y: marks.Y + 2, W: 7, H: 9}
		a.k.Fill(mark, kit.Night)
		if a.k.Fill(mark.Inset(1, 1), momentInk(m)); a.k.Over(mark.Inset(-2, -3)) && !past.held {
			pointed = &past.Moments()[i]
		}
	}
	handle := kit.Box{X: l.x(past.Time()) - 3, Y: track.Y - 3, W: 7, H: track.H + 6}
	a.k.Fill(handle, kit.Night)
	a.k.Fill(handle.Inset(2, 2), kit.Cream)

	at := a.k.Pointer()
	beside := kit.Box{X: at.X - 1, Y: pad.Y, W: 3, H: a.k.Screen().H}
	if pointed != nil {
		a.k.Tip(beside, caption(pointed.Time.Clock(), a.moment(*pointed)))
		if _, held := a.k.Pad("timeline.moment", pad); held {
			g.goTo(*pointed)
		}
		return
	}
	if _, past.held = a.k.Pad("timeline", pad); past.held && l.time(at.X) != past.dragged {
		past.Seek(l.time(at.X))
	}
	if past.dragged = 0; past.held {
		past.dragged = l.time(at.X)
	} else if t := l.time(at.X); a.k.Over(pad) && t >= l.start && t <= l.end {
		a.k.Tip(beside, a.dateTime(t))
	}
}

// layoutTrack shades the nights, and names in labels as many hours or days as fit.
func (l timeline) layoutTrack(a *App, labels kit.Box) {
	const day, night, widest = kit.Ink(0xf2dc9aff), kit.Ink(0x5a6498ff), 100
	a.k.Fill(l.strip, day)
	for t := l.start.Midnight().Add(dusk - clock.Day); t < l.end; t = t.Add(clock.Day) {
		from, to := l.x(t), l.x(t.Add(clock.Day-dusk+morning))
		a.k.Fill(kit.Box{X: from, Y: l.strip.Y, W: to - from, H: l.strip.H}, night)
	}
	a.k.Outline(l.strip, 1, kit.Night)
	every := clock.Minute
	for _, factor := range [...]clock.Span{5, 3, 2, 2, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2} {
		if every*clock.Span(l.strip.W) < widest*l.end.Sub(l.start) {
			every *= factor
		}
	}
	for t := l.start.Midnight(); t <= l.end; t = t.Add(every) {
		text, style := t.Clock(), quietStyle()
		if t.OfDay() == 0 {
			text, style.Bold = a.date(t), true
		}
		if x := l.x(t); t >= l.start && x+4+a.k.Width(text, style) <= labels.X+labels.W {
			a.k.Fill(kit.Box{X: x, Y: labels.Y, W: 1, H: 12}, kit.Muted)
			a.k.Label(kit.Box{X: x + 4, Y: labels.Y + 2, W: a.k.Width(text, style), H: 20}, text, style)
		}
	}
}
