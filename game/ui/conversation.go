package ui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/game/runner"
	"ville/game/sim"
	"ville/game/story"
	"ville/game/ui/internal/kit"
)

// manner is how the player addresses a resident.
type manner int

const (
	speaking manner = iota
	whispering
	interviewing
)

// conversation is the dock in which the player types to a resident. It stays
// open when the resident goes, so that keys meant as words never become moves.
type conversation struct {
	with   social.Name
	manner manner
	field  kit.Field
	scroll kit.Scroll

	lines     []social.Line
	heard     int // how many lines the player had heard when lines was gathered
	suggested []string
	interview *runner.Interview // that awaits its answer

	draft, meaning string // the field's text, and how it would be understood
}

func newConversation(g *session, with social.Name, m manner) *conversation {
	c := &conversation{with: with, manner: m, heard: -1, field: kit.Field{Recall: true, Limit: sim.MaxLine}, scroll: kit.Scroll{Tail: true}}
	if m == interviewing {
		c.lines = g.interviews[with]
	}
	return c
}

func (g *session) talkTo(a *App, p *sim.Person) {
	if g.do(a, sim.Command{Verb: sim.Engage, Name: p.Name()}) {
		g.openDock(a, newConversation(g, p.Name(), speaking))
		g.camera = camera{}
	}
}

func (c *conversation) end(a *App) {
	if c.manner == speaking && a.game.world().Player().Talk != 0 {
		a.game.do(a, sim.Command{Verb: sim.Leave})
	}
}

func (c *conversation) title(a *App) string {
	return [...]string{a.t("talk.speaking", c.with), a.t("talk.whispering", c.with), a.t("talk.interviewing", c.with)}[c.manner]
}

func (c *conversation) layout(a *App, room kit.Box) bool {
	g := a.game
	partial, waiting := c.update(a)
	p := g.world().Person(c.with)

	row, send := room.Foot(kit.Control), kit.Button{Label: a.t("talk.send"), Primary: true}
	leave := kit.Button{ID: "dock.close", Label: a.t("talk.leave") + " (Esc)"}
	leaveBox, sendBox := row.Tail(a.k.ButtonWidth(leave)), row.Tail(a.k.ButtonWidth(send))
	entered := a.k.Field(dockField, row, &c.field, c.hint(a))
	if (a.k.Button(sendBox, send) || entered) && c.send(a, c.field.Text()) {
		c.field.Submit()
	}
	closed := a.k.Button(leaveBox, leave)
	c.layoutSuggestions(a, room.Foot(2*a.k.Line(quietStyle())+8))

	side := room.Lead(portraitLarge + kit.Gap)
	a.portrait(side.Row(portraitLarge).Centre(portraitLarge, portraitLarge), p.Look)
	a.k.Label(side.Top(a.k.Line(kit.Style{})), c.with.First(), kit.Style{Bold: true, Align: kit.Middle})
	a.k.Label(side.Top(a.k.Line(quietStyle())), a.mood(p.Mood), kit.Style{Size: kit.Small, Ink: kit.Muted, Align: kit.Middle})

	c.layoutStatus(a, room.Bottom(a.k.Line(quietStyle())+4), p)
	a.k.Frame(room, kit.Card)
	a.k.Scroll("dock.history", room.Inset(8, 4), &c.scroll, func(column *kit.Box) {
		c.layoutHistory(a, column, partial, waiting)
	})
	return closed
}

func (c *conversation) hint(a *App) string {
	return [...]string{a.t("talk.hint", c.with.First()), a.t("talk.whisper_hint"), a.t("talk.interview_hint")}[c.manner]
}

// update gathers new lines, and returns as much of an awaited reply as has come.
func (c *conversation) update(a *App) (partial string, waiting bool) {
	g := a.game
	w := g.world()
	switch c.manner {
	case speaking:
		if t := w.TalkOf(w.Player()); t != nil && t.Partner != "" {
			c.with = t.Partner
		}
		if c.heard != len(g.hearsay.heard) {
			opening := c.heard < 0
			c.heard, c.lines = len(g.hearsay.heard), linesWith(g, c.with)
			if !opening && farewellAnswered(c.lines) {
				c.end(a) // in a group, the others would keep the player talking
			}
			c.suggested = story.Suggestions(w, w.Person(c.with))
		}
		return g.run.Replying()
	case whispering:
		c.suggested = strings.Split(a.t("talk.whispers"), "|")
	case interviewing:
		if c.suggested = strings.Split(a.t("talk.questions"), "|"); c.interview == nil {
			break
		}
		answer, done := c.interview.Poll()
		if !done {
			return answer.Speech.Text, true
		}
		c.lines = append(c.lines, social.Line{Speaker: c.with, At: w.Now, Text: answer.Speech.Text, Stamp: answer.Stamp})
		c.interview, g.interviews[c.with] = nil, c.lines
	}
	return "", false
}

// farewellAnswered reports whether lines end in the player's goodbye and a reply.
func farewellAnswered(lines []social.Line) bool {
	n := len(lines)
	return n >= 2 && lines[n-2].Stamp.By == stamp.Player && lines[n-2].Has(social.Leave) && lines[n-1].Stamp.By != stamp.Player
}

// linesWith is the latest lines of the player's talks with someone.
func linesWith(g *session, name social.Name) []social.Line {
	const most, deepest = 60, 2000
	w, heard := g.world(), g.hearsay.heard
	var lines []social.Line
	for _, i := range slices.Backward(heard[max(0, len(heard)-deepest):]) {
		e := &w.Log[i]
		theirs := e.Who == name && e.To == w.Controlled || e.Who == w.Controlled && e.To == name
		if len(lines) < most && (theirs || e.Talk == w.Player().Talk) {
			lines = append(lines, e.Line())
		}
	}
	return reversed(lines)
}

// send says, whispers or asks text, and reports whether that was done.
func (c *conversation) send(a *App, text string) bool {
	g := a.game
	w := g.world()
	if text = strings.TrimSpace(text); text == "" {
		return false
	}
	c.scroll = kit.Scroll{Tail: true}
	a.k.Focus(dockField)
	line := social.Line{At: w.Now, Text: text, Stamp: stamp.Stamp{By: stamp.Player}}
	switch c.manner {
	case speaking:
		return g.do(a, sim.Command{Verb: sim.Say, Name: c.with, Text: text})
	case whispering:
		if !g.do(a, sim.Command{Verb: sim.Whisper, Name: c.with, Text: text}) {
			return false
		}
		line.Acts = w.Latest(sim.Whispered).Acts
	case interviewing:
		if c.interview != nil {
			return false
		}
		var err error
		if c.interview, err = g.run.Interview(c.with, text, agents.Hidden{}); err != nil {
			a.warn(err)
			return false
		}
	}
	c.lines = append(c.lines, line)
	return true
}

func (c *conversation) layoutSuggestions(a *App, row kit.Box) {
	const shown = 3
	style := kit.Style{Size: kit.Small}
	for i, text := range c.suggested[:min(shown, len(c.suggested))] {
		card, key := row.Column(i, shown), ebiten.KeyF2+ebiten.Key(i)
		a.k.Frame(card, kit.Shade)
		if a.k.Item(fmt.Sprint("dock.suggestion", i), card, false) || a.k.In.Take(key) {
			c.send(a, text)
		}
		room := card.Inset(6, 4)
		a.keyCap(&room, key.String())
		a.k.Lines(room, text, style)
	}
}

// layoutStatus shows how the draft would be taken or, with no draft, who is listening.
func (c *conversation) layoutStatus(a *App, row kit.Box, p *sim.Person) {
	w := a.game.world()
	row.Top(4)
	if c.manner != speaking {
		a.k.Label(row, [...]string{whispering: a.t("talk.whisper_note"), interviewing: a.t("talk.interview_note")}[c.manner], quietStyle())
		return
	}
	if p.Talk == 0 || p.Talk != w.Player().Talk {
		a.k.Label(row, a.t("talk.over"), kit.Style{Size: kit.Small, Bold: true, Ink: kit.Accent})
		return
	}
	if text := strings.TrimSpace(c.field.Text()); text != c.draft {
		c.draft, c.meaning = text, describe(w.Understand(p, text), w.Now)
	}
	var listeners []social.Name
	for _, other := range w.InSight(w.Player()) {
		if other != p && !other.Asleep() && (other.Talk == p.Talk || w.InEarshot(w.Player(), other)) {
			listeners = append(listeners, other.Name())
		}
	}
	earshot := a.t("talk.alone")
	if len(listeners) > 0 {
		earshot = a.t("talk.earshot", firstNames(listeners))
	}
	if c.draft == "" {
		a.k.Label(row, earshot, quietStyle())
		return
	}
	a.k.Label(row.Tail(min(a.k.Width(earshot, quietStyle()), row.W*2/5)), earshot, quietStyle())
	a.k.Label(row, "→ "+c.meaning, kit.Style{Size: kit.Small, Ink: kit.Blue})
}

func describe(acts []social.Act, now clock.Time) string {
	var parts []string
	for _, act := range acts {
		parts = append(parts, english.Describe(act, now))
	}
	return strings.Join(slices.Compact(parts), "; ")
}

func (c *conversation) layoutHistory(a *App, column *kit.Box, partial string, waiting bool) {
	w := a.game.world()
	if len(c.lines) == 0 && !waiting {
		a.k.Paragraph(column, c.title(a), kit.Style{Bold: true})
		a.note(column, caption(w.Person(c.with).Persona.Occupation, w.Person(c.with).Doing.Doing))
	}
	for _, line := range c.lines {
		meaning := ""
		if line.Stamp.By == stamp.Player {
			meaning = describe(line.Acts, line.At)
		}
		layoutLine(a, column, line, meaning)
	}
	if waiting {
		dots := strings.Repeat("•", 1+int(a.k.Now()/(400*time.Millisecond))%3)
		layoutLine(a, column, social.Line{Speaker: c.with, Text: strings.TrimSpace(partial + " " + dots)}, "")
	}
}

// layoutLine writes a line under its speaker's name and its stamp, or for the
// player's line what was understood.
func layoutLine(a *App, column *kit.Box, line social.Line, meaning string) {
	name := kit.Style{Size: kit.Small, Bold: true, Ink: kit.Accent}
	speaker, detail, detailStyle := line.Speaker.First(), a.stamp(line.Stamp.By), quietStyle()
	switch line.Stamp.By {
	case stamp.Player:
		if name.Ink, detail = kit.Blue, ""; line.Speaker == "" || line.Speaker == a.game.world().Visitor().Name() {
			speaker = a.t("talk.you")
		} else {
			speaker = a.t("talk.you_as", speaker)
		}
		if meaning != "" {
			detail = "→ " + meaning
		}
	case stamp.Fallback:
		detail, detailStyle.Ink = caption(detail, a.withoutFlags(line.Stamp.Reason)), kit.Bad
	default:
	}
	if head := column.Top(a.k.Line(name)); !a.k.Hidden(head) {
		layoutLineWhy(a, &head, line)
		a.k.Run(&head, speaker, name)
		a.k.Label(head, detail, detailStyle)
	}
	a.k.Paragraph(column, line.Text, kit.Style{})
	column.Top(4)
}
