package ui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"ville/agents/memory"
	"ville/game/sim"
	"ville/game/ui/internal/kit"
)

const memoryPage = 30

// lookup runs searches of a memory stream off the frame, one at a time.
type lookup[Question comparable, Answer any] struct {
	answer   Answer
	question Question
	length   int // of the stream when it was asked
	asked    time.Duration
	busy     bool
}

// refresh asks again if the question has changed or, now and then, if the stream has grown.
func (l *lookup[Question, Answer]) refresh(a *App, q Question, stream memory.Stream, search func() Answer) {
	const staleAfter = 2 * time.Second
	stale := l.length != stream.Len() && (l.length == 0 || a.k.Now()-l.asked > staleAfter)
	if l.busy || q == l.question && !stale {
		return
	}
	l.question, l.length, l.asked, l.busy = q, stream.Len(), a.k.Now(), true
	a.background(func() func() {
		answer := search()
		return func() { l.answer, l.busy = answer, false }
	})
}

type memoryQuery struct {
	text   string
	newest bool
	pages  int
}

// memoryTab shows what retrieval would find, with its scores. It changes nothing.
type memoryTab struct {
	field  kit.Field
	newest bool
	pages  int // beyond the first
	found  lookup[memoryQuery, []memory.Recalled]
}

func (m *memoryTab) layoutSearch(a *App, room *kit.Box, p *sim.Person) {
	row := room.Row(kit.Control)
	order := kit.Button{Label: a.t("memories.newest"), Size: kit.Small, On: m.newest, Tip: a.t("memories.newest_tip")}
	orderBox := row.Tail(a.k.ButtonWidth(order))
	a.k.Field("memories.search", row, &m.field, a.t("memories.search"))
	m.newest = m.newest != a.k.Button(orderBox, order)

	w, stream := a.game.world(), p.Memory
	q := memoryQuery{strings.TrimSpace(m.field.Text()), m.newest, m.pages}
	query := memory.Query{Now: w.Now, Weights: w.Settings.Retrieval, Limit: (m.pages + 1) * memoryPage}
	m.found.refresh(a, q, stream, func() []memory.Recalled {
		relevance := stream.WordRelevance(q.text)
		if q.newest {
			return newestMatches(stream, query.Limit, q.text, relevance)
		}
		query.Reserve = query.Limit / 2
		return stream.Retrieve(query, relevance)
	})
}

func newestMatches(stream memory.Stream, limit int, text string, relevance []float32) []memory.Recalled {
	var found []memory.Recalled
	for id := stream.Len(); id > 0 && len(found) < limit; id-- {
		if text == "" || relevance[id-1] > 0 {
			found = append(found, memory.Recalled{Memory: stream.Get(memory.ID(id))})
		}
	}
	return found
}

func (m *memoryTab) layout(a *App, column *kit.Box, p *sim.Person) {
	q := m.found.question
	switch {
	case q.newest:
		a.note(column, a.t("memories.by_time", p.Memory.Len()))
	case q.text == "":
		a.note(column, a.t("memories.on_mind", p.Memory.Len()))
	default:
		a.note(column, a.t("memories.by_score", p.Memory.Len()))
	}
	for _, found := range m.found.answer {
		layoutMemory(a, column, found)
	}
	if len(m.found.answer) >= (q.pages+1)*memoryPage {
		if a.k.Button(column.Row(kit.Control), kit.Button{Label: a.t("memories.more")}) {
			m.pages++
		}
	}
}

func (a *App) memoryCaption(m memory.Memory) string {
	return caption(a.t("kind."+string(m.Kind)), a.when(m.Time, a.game.world().Now), a.stamp(m.By))
}

func layoutMemory(a *App, column *kit.Box, m memory.Recalled) {
	const pad = 6
	line := a.k.Line(quietStyle())
	height := line + a.k.Height(m.Text, column.W-2*pad, kit.Style{}) + 2*pad
	if m.Score > 0 {
		height += line + 6
	}
	card := column.Row(height)
	if a.k.Hidden(card) {
		return
	}
	a.k.Frame(card, kit.Card)
	room := card.Inset(pad, pad)
	head, total := room.Top(line), a.t("memories.importance_of", m.Importance)
	if m.Score > 0 {
		total = a.t("memories.score", m.Score)
	}
	strong := kit.Style{Size: kit.Small, Bold: true, Ink: kit.Accent}
	a.k.Label(head.Tail(a.k.Width(total, strong)), total, strong)
	a.k.Label(head, a.memoryCaption(m.Memory), quietStyle())
	a.k.Paragraph(&room, m.Text, kit.Style{})
	if m.Score == 0 {
		return
	}
	for i, score := range [...]struct {
		name  string
		value float64
		ink   kit.Ink
	}{
		{a.t("memories.recency"), m.Recency, kit.Blue},
		{a.t("memories.importance"), m.Weight, kit.Accent},
		{a.t("memories.relevance"), m.Relevance, kit.Good},
	} {
		cell := room.Column(i, 3)
		a.k.Label(cell.Top(line), fmt.Sprintf("%s %.2f", score.name, score.value), quietStyle())
		a.k.Meter(cell.Top(4), score.value, score.ink)
	}
}

// thoughtTab is the tree of reflections, each of which opens onto its evidence.
type thoughtTab struct {
	roots lookup[struct{}, []memory.ID]
	open  map[string]bool // by path from the root
}

func (t *thoughtTab) layout(a *App, column *kit.Box, p *sim.Person) {
	const most = 200
	stream := p.Memory
	t.roots.refresh(a, struct{}{}, stream, func() (ids []memory.ID) {
		for id := memory.ID(stream.Len()); id > 0 && len(ids) < most; id-- {
			if stream.Get(id).Kind == memory.Reflection {
				ids = append(ids, id)
			}
		}
		return ids
	})
	if threshold := a.game.world().Settings.Reflect; !p.Visitor {
		a.k.Paragraph(column, a.t("thoughts.next", min(p.Unweighed, threshold), threshold), quietStyle())
		a.k.Meter(column.Row(4), float64(p.Unweighed)/float64(max(1, threshold)), kit.Accent)
	}
	if len(t.roots.answer) == 0 {
		a.k.Paragraph(column, a.t("thoughts.none"), kit.Style{})
	} else if t.open == nil {
		t.open = map[string]bool{fmt.Sprint("thought/", t.roots.answer[0]): true}
	}
	for _, id := range t.roots.answer {
		t.layoutNode(a, column, stream, id, "thought", 0)
	}
}

func (t *thoughtTab) layoutNode(a *App, column *kit.Box, stream memory.Stream, id memory.ID, parent string, depth int) {
	const indent, deepest, arrow = 14, 8, 20
	m, path := stream.Get(id), fmt.Sprint(parent, "/", id)
	evidence := slices.DeleteFunc(slices.Clone(m.Evidence), func(e memory.ID) bool { return e < 1 || e >= id })
	style, margin := kit.Style{Bold: depth == 0}, min(depth, deepest)*indent
	if m.Kind != memory.Reflection {
		style.Size = kit.Small
	}
	row := column.Top(a.k.Height(m.Text, column.W-margin-arrow-4, style) + a.k.Line(quietStyle()) + 8)
	for range margin / indent {
		a.k.Fill(row.Left(indent).Centre(2, row.H), kit.Rule)
	}
	icon := kit.Skin("dot")
	if len(evidence) > 0 {
		t.open[path] = t.open[path] != a.k.Item(path, row, false)
		if icon = "right"; t.open[path] {
			icon = "down"
		}
	}
	room := row.Inset(2, 4)
	corner := room.Left(arrow)
	a.k.Icon(corner.Top(a.k.Line(style)), icon, kit.Accent)
	a.k.Paragraph(&room, m.Text, style)
	a.k.Label(room, a.memoryCaption(m), quietStyle())
	if t.open[path] {
		for _, e := range evidence {
			t.layoutNode(a, column, stream, e, path, depth+1)
		}
	}
}
