package ui

import (
	"cmp"
	"fmt"
	"slices"

	"ville/agents/social"
	"ville/game/sim"
	"ville/game/story"
	"ville/game/ui/internal/kit"
	"ville/maps/town"
)

// trailMenu shows who told whom a piece of news: as a tree, and as arrows on a map.
type trailMenu struct {
	news   string
	tree   []story.Branch
	places map[social.Name]town.Point // where each knower heard it
	chosen social.Name                // whose line of sources stands out
	scroll kit.Scroll

	sketch   sketch
	drawnIn  kit.Box
	drawnFor social.Name
}

func newTrailMenu(a *App, words string) *trailMenu {
	w := a.game.world()
	m := &trailMenu{news: words, tree: story.Tree(w, words)}
	if m.places = hearingPlaces(w, m.tree); len(m.tree) > 0 {
		m.news = retold(m.tree[0].Claim, w.Now)
	}
	return m
}

// hearingPlaces gives the middle of the building in which each knower heard
// it. One who heard it in the street is put with their source.
func hearingPlaces(w *sim.World, tree []story.Branch) map[social.Name]town.Point {
	places := map[social.Name]town.Point{}
	for _, b := range tree {
		address := b.Place
		if p := w.Person(b.Name); b.How == social.Own {
			address = cmp.Or(address, p.Persona.Work, p.Persona.Home)
		}
		if sector := w.Town.Place(address.Sector()); sector != nil {
			places[b.Name] = sector.Bounds.Min.Add(sector.Bounds.Max).Div(2)
		} else if at, known := places[b.From]; known {
			places[b.Name] = at
		}
	}
	return places
}

func (m *trailMenu) title(*App) string { return m.news }

func (m *trailMenu) layout(a *App) {
	room, closed := a.dialog(m.news, 1200, 700)
	if a.k.Prefer("menu.close"); closed {
		a.pop()
		return
	}
	side, heard, believers := room.Tail(400), 0, 0
	for _, b := range m.tree {
		if b.Name == a.game.world().Visitor().Name() {
			continue
		}
		if heard++; b.Believes {
			believers++
		}
	}
	if a.game.world().Story.Limited {
		a.note(&side, a.t("story.limited_trail"))
	} else {
		a.note(&side, a.t("story.heard", heard, believers))
	}
	a.k.Scroll("trail", side, &m.scroll, func(column *kit.Box) {
		if len(m.tree) == 0 {
			a.note(column, a.t("story.no_trail"))
		}
		for i := range m.tree {
			m.layoutBranch(a, column.Top(a.k.Line(kit.Style{})+a.k.Line(quietStyle())+4), i)
		}
	})
	a.k.Lines(room.Foot(2*a.k.Line(quietStyle())), a.t("story.trail_note"), quietStyle())
	m.layoutMap(a, room)
}

func (m *trailMenu) layoutBranch(a *App, row kit.Box, i int) {
	const indent, deepest, face = 16, 7, 32
	w, b := a.game.world(), m.tree[i]
	if a.k.Item("branch."+string(b.Name), row, b.Name == m.chosen) {
		m.chosen = toggled(m.chosen, b.Name)
	}
	if a.k.Hidden(row) {
		return
	}
	row.Left(4)
	for depth := max(1, b.Depth-deepest+1); depth <= b.Depth; depth++ {
		// A stem goes on down while a later knower is still to branch from it.
		next := slices.IndexFunc(m.tree[i+1:], func(later story.Branch) bool { return later.Depth <= depth })
		cell, more := row.Left(indent), next >= 0 && m.tree[i+1+next].Depth == depth
		stem := kit.Box{X: cell.X + indent/2, Y: cell.Y, W: 2, H: cell.H}
		if depth == b.Depth {
			a.k.Fill(kit.Box{X: stem.X, Y: cell.Y + cell.H/2, W: indent/2 - 1, H: 2}, kit.Rule)
			if !more {
				stem.H /= 2
			}
		}
		if more || depth == b.Depth {
			a.k.Fill(stem, kit.Rule)
		}
	}
	a.portrait(row.Lead(face).Centre(face, face), w.Person(b.Name).Look)
	row = row.Inset(0, 2)
	head := row.Top(a.k.Line(kit.Style{}))
	switch verdict := head.Tail(24); {
	case b.Believes:
		a.k.Icon(verdict, "check", kit.Good)
		a.k.Tip(verdict, a.t("story.believes"))
	case !b.Unsure:
		a.k.Icon(verdict, "close", kit.Bad)
		a.k.Tip(verdict, a.t("story.doubts"))
	}
	a.k.Run(&head, b.Name.First(), kit.Style{Bold: true})
	a.k.Label(head, a.when(b.Time, w.Now), quietStyle())
	how := a.t("how.unknown")
	if b.How != "" {
		how = a.t("how." + string(b.How))
	}
	if b.From != "" {
		how = caption(how, a.place(b.Place.Sector()))
	}
	a.k.Label(row, how, quietStyle())
}

// onMap lists the knowers to show there: all, or the chosen one and their sources.
func (m *trailMenu) onMap() []story.Branch {
	var shown []story.Branch
	wanted := m.chosen
	for _, b := range slices.Backward(m.tree) {
		if _, placed := m.places[b.Name]; placed && (m.chosen == "" || b.Name == wanted) {
			shown = append(shown, b)
		}
		if b.Name == wanted {
			wanted = b.From
		}
	}
	slices.Reverse(shown)
	return shown
}

func (m *trailMenu) layoutMap(a *App, room kit.Box) {
	size := a.game.world().Town.Size()
	scale := min(float64(room.W)/float64(size.X), float64(room.H)/float64(size.Y))
	chart := room.Centre(int(scale*float64(size.X)), int(scale*float64(size.Y)))
	spot := func(tile town.Point) xy { return xy{float64(tile.X) * scale, float64(tile.Y) * scale} }
	shown := m.onMap()
	if chart != m.drawnIn || m.chosen != m.drawnFor {
		m.drawnIn, m.drawnFor = chart, m.chosen
		m.sketch.begin(a, chart)
		for _, b := range shown {
			if from, sourced := m.places[b.From]; sourced && from != m.places[b.Name] {
				m.sketch.arrow(spot(from), spot(m.places[b.Name]), 3, kit.Gold)
			}
		}
	}
	a.k.Picture(chart, a.game.view.Minimap())
	a.k.Fill(chart, 0x1c164260) // so that the trail stands out
	a.k.Outline(chart, 2, kit.Text)
	a.k.Picture(chart, m.sketch.canvas)
	for i, b := range shown {
		at := m.places[b.Name]
		if here := func(other story.Branch) bool { return m.places[other.Name] == at }; !slices.ContainsFunc(shown[:i], here) {
			box := kit.Box{X: chart.X + int(spot(at).x), Y: chart.Y + int(spot(at).y)}
			layoutHearers(a, box.Inset(-13, -13), slices.DeleteFunc(slices.Clone(shown), func(other story.Branch) bool { return !here(other) }))
		}
	}
}

// layoutHearers marks a building with the face of the first to hear the news
// there, and how many more did. An origin is framed in gold.
func layoutHearers(a *App, face kit.Box, hearers []story.Branch) {
	first := slices.MinFunc(hearers, func(x, y story.Branch) int { return cmp.Compare(x.Time, y.Time) })
	if a.portrait(face, a.game.world().Person(first.Name).Look); first.From == "" {
		a.k.Outline(face.Inset(-2, -2), 3, kit.Gold)
	}
	var names []social.Name
	for _, b := range hearers {
		names = append(names, b.Name)
	}
	if a.k.Tip(face, firstNames(names)); len(hearers) > 1 {
		more, style := fmt.Sprintf("+%d", len(hearers)-1), kit.Style{Size: kit.Small, Bold: true, Ink: kit.Cream, Align: kit.Middle}
		badge := kit.Box{X: face.X + face.W - 4, Y: face.Y + face.H - 10, W: a.k.Width(more, style) + 6, H: a.k.Line(style)}
		a.k.Fill(badge, kit.Night)
		a.k.Label(badge, more, style)
	}
}
