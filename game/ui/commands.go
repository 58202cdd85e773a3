package ui

import (
	"cmp"
	"strings"
	"time"

	"ville/agents/english"
	"ville/game/console"
	"ville/game/sim"
	"ville/game/ui/internal/kit"
)

// commandPanel is the console's commands, in the dock.
type commandPanel struct {
	field  kit.Field
	scroll kit.Scroll
	output []outputLine
	task   *console.Task
	unread int // lines at the end of output whose start has yet to be scrolled to
}

type outputLine struct {
	text  string
	style kit.Style
}

func newCommandPanel() *commandPanel {
	return &commandPanel{field: kit.Field{Recall: true, Limit: 2 * sim.MaxLine}, scroll: kit.Scroll{Tail: true}}
}

func (c *commandPanel) title(a *App) string {
	if c.running() {
		return a.t("commands.running")
	}
	return a.t("action.command")
}

func (c *commandPanel) running() bool { return c.task != nil }

func (c *commandPanel) layout(a *App, room kit.Box) bool {
	row, leave := room.Foot(kit.Control), kit.Button{ID: "dock.close", Label: a.t("common.close") + " (Esc)"}
	leaveBox := row.Tail(a.k.ButtonWidth(leave))
	a.k.Label(row.Lead(12), "/", headingStyle())
	if a.k.Field(dockField, row, &c.field, a.t("commands.hint")) && !c.running() {
		c.start(a, strings.TrimPrefix(c.field.Submit(), "/"))
	}
	closed := a.k.Button(leaveBox, leave)
	a.k.Frame(room, kit.Card)
	a.k.Scroll("dock.history", room.Inset(8, 4), &c.scroll, func(column *kit.Box) {
		if len(c.output) == 0 {
			a.k.Paragraph(column, a.t("commands.intro"), kit.Style{Ink: kit.Muted})
		}
		for i, line := range c.output {
			if i == len(c.output)-c.unread {
				c.scroll.Reveal(kit.Box{Y: column.Y, H: room.H - 12})
			}
			line.layout(a, column)
		}
		c.unread = 0
		if c.running() {
			a.note(column, a.t("commands.running"))
		}
	})
	return closed
}

// layout sets a line that was padded into columns for a terminal as two columns.
func (l outputLine) layout(a *App, column *kit.Box) {
	const short, long = 110, 220
	left, right, padded := strings.Cut(l.text, "  ")
	width := long
	if len(left) <= 12 && !strings.HasPrefix(right, "    ") {
		width = short
	}
	if right = strings.TrimSpace(right); !padded || left == "" || a.k.Width(left, l.style) > width {
		a.k.Paragraph(column, l.text, l.style)
		return
	}
	block := column.Top(a.k.Height(right, column.W-width-kit.Gap, l.style))
	first := block.Lead(width)
	a.k.Paragraph(&first, left, l.style)
	a.k.Paragraph(&block, right, l.style)
}

func (c *commandPanel) start(a *App, line string) {
	if line == "" {
		return
	}
	c.scroll = kit.Scroll{Tail: true}
	c.print("/"+line, kit.Style{Bold: true, Ink: kit.Blue})
	// The window saves and loads by itself, for the thumbnail and the view's sake.
	word, slot, _ := strings.Cut(sim.Clean(line), " ")
	switch word = strings.ToLower(strings.TrimLeft(word, "/")); {
	case word == "save":
		a.save(cmp.Or(slot, a.game.run.Slot(), console.QuickSlot), nil)
	case word == "load" && slot != "":
		a.load(slot)
	default:
		c.task = console.Start(a.game.run, line)
	}
}

// poll gives the running command a part of this frame.
func (c *commandPanel) poll(a *App) {
	result, done := c.task.Poll(8 * time.Millisecond)
	if !done {
		return
	}
	c.task = nil
	switch {
	case result.Err != nil:
		c.print("⚠ "+english.Sentence(result.Err.Error()), kit.Style{Ink: kit.Bad})
	case result.Quit:
		a.saveAndQuit()
	default:
		c.print(result.Text, kit.Style{})
		c.unread = strings.Count(result.Text, "\n") + 2
	}
}

func (c *commandPanel) print(text string, style kit.Style) {
	const most = 300
	for line := range strings.SplitSeq(text, "\n") {
		c.output = append(c.output, outputLine{line, style})
	}
	c.output = c.output[max(0, len(c.output)-most):]
}
