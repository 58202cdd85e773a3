package ui

import (
	"strconv"

	"ville/agents/english"
	"ville/game/internal/replay"
	"ville/game/runner"
	"ville/game/sim"
	"ville/game/ui/internal/kit"
)

// layoutHistory gives a slot in the list its buttons for looking back. Compare
// is pressed on one slot and then on another.
func (m *savesMenu) layoutHistory(a *App, box kit.Box, slot *slotEntry) {
	if box.W == 0 {
		return
	}
	box, id := box.Centre(box.W, 2*kit.Control+kit.Gap), "slot."+slot.Name
	watch := kit.Button{ID: id + ".replay", Label: a.t("replay.title"), Size: kit.Small, Disabled: !slot.Loadable}
	if a.k.Button(box.Row(kit.Control), watch) {
		a.watch(a.historyOf(slot.Name), 0, a.warn)
	}
	compare := kit.Button{ID: id + ".compare", Label: a.t("compare.title"), Size: kit.Small, On: m.compared == slot.Name, Disabled: !slot.Loadable}
	switch {
	case !a.k.Button(box, compare):
	case compare.On:
		m.compared = ""
	case m.compared == "":
		m.compared = slot.Name
		a.tell(a.t("compare.choose", slot.Name))
	default:
		a.compare([2]string{m.compared, slot.Name})
		m.compared = ""
	}
}

func (a *App) compare(names [2]string) {
	a.busy = a.t("notice.loading")
	reads := [2]func() (*runner.History, error){a.historyOf(names[0]), a.historyOf(names[1])}
	a.background(func() func() {
		var worlds [2]*sim.World
		for i, read := range reads {
			h, err := read()
			if err == nil {
				worlds[i], err = h.Final()
			}
			if err != nil {
				return func() { a.busy = ""; a.warn(err) }
			}
		}
		m := &compareMenu{names: names, Comparison: replay.Compare(worlds[0], worlds[1])}
		return func() { a.busy, a.toasts = "", nil; a.push(m) }
	})
}

// compareMenu sets two saves side by side.
type compareMenu struct {
	replay.Comparison
	names  [2]string
	tab    int
	scroll kit.Scroll
}

// mostDifferences is how many of a kind are listed, the largest first.
const mostDifferences = 60

func (*compareMenu) title(a *App) string { return a.t("compare.title") }

func (m *compareMenu) layout(a *App) {
	room, closed := a.dialog(m.title(a), 820, 620)
	if m.Parted == 0 {
		a.note(&room, a.t("compare.same"))
	} else {
		a.note(&room, a.t("compare.parted", a.dateTime(m.Parted)))
	}
	tabs := []string{a.t("compare.knows"), a.t("compare.came"), a.t("compare.ties")}
	if i := a.k.Tabs("compare.tab", room.Row(27), tabs, m.tab); i >= 0 {
		m.tab, m.scroll = i, kit.Scroll{}
	}
	head := room.Row(26)
	for i, name := range m.names {
		column := head.Column(i, 2)
		a.k.Run(&column, name, kit.Style{Bold: true, Ink: sideInk(i)})
		a.k.Label(column, a.dateTime(m.Times[i]), quietStyle())
	}
	a.k.Scroll("compare", room, &m.scroll, func(column *kit.Box) {
		if rows := [...]func(*App, *kit.Box) int{m.layoutKnowledge, m.layoutAttendance, m.layoutTies}[m.tab](a, column); rows == 0 {
			a.note(column, a.t("compare.none"))
		} else if rows > mostDifferences {
			a.note(column, a.t("compare.more", rows-mostDifferences))
		}
	})
	if closed {
		a.pop()
	}
}

func sideInk(side int) kit.Ink { return [...]kit.Ink{kit.Blue, kit.Accent}[side] }

func (m *compareMenu) layoutKnowledge(a *App, column *kit.Box) int {
	for _, k := range m.Topics {
		layoutSplit(a, column, a.t("compare.heard", k.What), k.Split)
	}
	for _, k := range m.Beliefs[:min(len(m.Beliefs), mostDifferences)] {
		layoutSplit(a, column, english.Sentence(k.What), k.Split)
	}
	return len(m.Beliefs)
}

func (m *compareMenu) layoutAttendance(a *App, column *kit.Box) int {
	for _, g := range m.Gatherings[:min(len(m.Gatherings), mostDifferences)] {
		layoutSplit(a, column, caption(a.dateTime(g.Start), g.What, string(g.Place)), g.Split)
	}
	return len(m.Gatherings)
}

func (m *compareMenu) layoutTies(a *App, column *kit.Box) int {
	for _, r := range m.Relationships[:min(len(m.Relationships), mostDifferences)] {
		var texts [2]string
		for i, s := range [...]*replay.Standing{r.A, r.B} {
			if texts[i] = a.t("compare.stranger"); s != nil {
				texts[i] = a.t("compare.standing", s.Liking, s.Trust, s.Close)
			}
		}
		layoutPair(a, column, a.t("compare.towards", r.Who, r.To), texts)
	}
	return len(m.Relationships)
}

// layoutSplit counts the people in each game, and names those who are in one alone.
func layoutSplit(a *App, column *kit.Box, what string, s replay.Split) {
	inA, inB := s.Counts()
	texts := [2]string{strconv.Itoa(inA), strconv.Itoa(inB)}
	for i, only := range [...]string{firstNames(s.OnlyA), firstNames(s.OnlyB)} {
		if only != "" {
			texts[i] = caption(texts[i], a.t("compare.only", only))
		}
	}
	layoutPair(a, column, what, texts)
}

func layoutPair(a *App, column *kit.Box, heading string, texts [2]string) {
	a.k.Fill(column.Row(1), kit.Rule)
	a.k.Paragraph(column, heading, kit.Style{})
	style, width := kit.Style{Size: kit.Small, Bold: true}, column.Column(0, 2).W
	row := column.Row(max(a.k.Height(texts[0], width, style), a.k.Height(texts[1], width, style)))
	for i, text := range texts {
		cell := row.Column(i, 2)
		style.Ink = sideInk(i)
		a.k.Paragraph(&cell, text, style)
	}
}
