package ui

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/game/sim"
	"ville/game/story"
	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
)

const (
	webSeats = 32 // how many people fit round the ring
	webFace  = 32
)

// webMenu draws the town's relationships round a ring, as they were at any time so far.
type webMenu struct {
	share  float64     // of the way from the start of the game to now
	chosen social.Name // whose ties stand out
	scroll kit.Scroll

	shown  webView
	at     clock.Time
	ties   []story.Tie
	seats  []*sim.Person
	sketch sketch
}

// webView is all that the picture depends on.
type webView struct {
	share  float64
	chosen social.Name
	size   image.Point
}

func newWebMenu(a *App) *webMenu { return &webMenu{share: 1, chosen: a.game.selected()} }

func (*webMenu) title(a *App) string { return a.t("action.web") }

func (m *webMenu) layout(a *App) {
	room, closed := a.dialog(m.title(a), 1100, 700)
	if closed || a.pressed(keys.Web) {
		a.pop()
		return
	}
	side := room.Tail(250)
	room.Right(kit.Gap)
	foot := room.Foot(kit.Control)
	a.k.Prefer("web.time")
	date := foot.Lead(150)
	a.k.Slider("web.time", foot, &m.share)
	m.layoutChoice(a, side.Row(kit.Control))
	m.refresh(a, room)
	a.k.Label(date, a.dateTime(m.at), kit.Style{Bold: true})
	m.layoutList(a, side)
	a.k.Frame(room, kit.Card)
	a.k.Picture(room, m.sketch.canvas)
	for i, p := range m.seats {
		m.layoutSeat(a, room, i, p)
	}
}

func (m *webMenu) layoutChoice(a *App, row kit.Box) {
	step := a.k.Choice("web.who", row, cmp.Or(string(m.chosen), a.t("story.everyone")))
	if step != 0 {
		names := []social.Name{""}
		for _, p := range a.game.world().People {
			names = append(names, p.Name())
		}
		m.chosen = names[cycle(slices.Index(names, m.chosen), step, len(names))]
	}
}

func (m *webMenu) refresh(a *App, room kit.Box) {
	view := webView{m.share, m.chosen, image.Pt(int(float64(room.W)*a.scale), int(float64(room.H)*a.scale))}
	if view == m.shown {
		return
	}
	w := a.game.world()
	m.at = w.Scenario.Start.Add(clock.Span(m.share * float64(w.Now.Sub(w.Scenario.Start))))
	m.ties, m.seats = story.Ties(w, m.at), seat(w, m.chosen)
	m.shown = view
	m.paint(a, room)
}

// seat puts households side by side. Where a town is too large for the ring,
// it seats the circle of whoever is chosen, or else of the player.
func seat(w *sim.World, chosen social.Name) []*sim.Person {
	people := slices.Clone(w.People)
	if len(people) > webSeats {
		middle := cmp.Or(w.Person(chosen), w.Player())
		nearness := func(p *sim.Person) int {
			if p == middle {
				return math.MaxInt
			}
			return middle.Relationships.Toward(p.Name()).Close
		}
		slices.SortStableFunc(people, func(x, y *sim.Person) int { return cmp.Compare(nearness(y), nearness(x)) })
		people = people[:webSeats]
	}
	slices.SortStableFunc(people, func(x, y *sim.Person) int { return cmp.Compare(x.Persona.Home.Sector(), y.Persona.Home.Sector()) })
	return people
}

// point is where a seat is within room, and the unit vector that points outwards there.
func (m *webMenu) point(room kit.Box, i int) (x, y, outX, outY float64) {
	const nameRoom, rim = 92, 38
	outX, outY = math.Sincos(2 * math.Pi * float64(i) / float64(len(m.seats)))
	outY = -outY
	return float64(room.W)/2 + outX*(float64(room.W)/2-nameRoom), float64(room.H)/2 + outY*(float64(room.H)/2-rim), outX, outY
}

// tieInk is a tie's colour and thickness. One side's dislike is enough to sour it.
func tieInk(t story.Tie) (kit.Ink, float64) {
	switch worst := min(t.AForB, t.BForA); {
	case worst <= -10:
		return kit.Bad, 1.5 - float64(worst)/25
	case t.Liking() >= 25:
		return kit.Good, float64(t.Liking()) / 30
	case t.New:
		return 0x3e5c9470, 1
	}
	return kit.Rule, 1
}

func (m *webMenu) paint(a *App, room kit.Box) {
	m.sketch.begin(a, room)
	index := map[social.Name]int{}
	for i, p := range m.seats {
		index[p.Name()] = i
	}
	ties := slices.Clone(m.ties)
	weight := func(t story.Tie) int { return max(t.Liking(), -4*min(t.AForB, t.BForA)) }
	slices.SortStableFunc(ties, func(x, y story.Tie) int { return cmp.Compare(weight(x), weight(y)) })
	for _, t := range ties {
		i, seatedA := index[t.A]
		j, seatedB := index[t.B]
		if !seatedA || !seatedB || m.chosen != "" && t.A != m.chosen && t.B != m.chosen {
			continue
		}
		// A tie bows towards the middle, or one between neighbours would hide behind them.
		x0, y0, _, _ := m.point(room, i)
		x1, y1, _, _ := m.point(room, j)
		bow := xy{(x0+x1)*0.3 + float64(room.W)*0.2, (y0+y1)*0.3 + float64(room.H)*0.2}
		ink, width := tieInk(t)
		m.sketch.curve(xy{x0, y0}, bow, xy{x1, y1}, width, ink)
	}
}

func (m *webMenu) layoutSeat(a *App, room kit.Box, i int, p *sim.Person) {
	x, y, outX, outY := m.point(room, i)
	face := kit.Box{X: room.X + int(x) - webFace/2, Y: room.Y + int(y) - webFace/2, W: webFace, H: webFace}
	if a.portrait(face, p.Look); p.Name() == m.chosen {
		a.k.Outline(face.Inset(-2, -2), 3, kit.Blue)
	}
	if clicked := a.k.In.Click; a.k.Over(face) {
		if _, held := a.k.Pad("web."+string(p.Name()), face); held && clicked {
			m.chosen = toggled(m.chosen, p.Name())
		}
	}
	name, style := p.Name().First(), kit.Style{Size: kit.Small, Bold: p.Name() == m.chosen, Align: kit.Middle}
	if p.Visitor {
		name = a.t("talk.you")
	}
	width, height := min(a.k.Width(name, style)+2, 74), a.k.Line(style)
	label := kit.Box{X: face.X + (webFace-width)/2, Y: face.Y + (webFace-height)/2, W: width, H: height}
	if math.Abs(outX) > 0.6 {
		label.X += int(math.Copysign(float64(webFace+width)/2+3, outX))
	} else {
		label.X += int(outX * 18)
		label.Y += int(math.Copysign(float64(webFace+height)/2, outY))
	}
	a.k.Label(label, name, style)
}

// layoutList explains the colours, and gives the figures: the chosen person's
// ties, or else those that have moved most.
func (m *webMenu) layoutList(a *App, side kit.Box) {
	const most = 40
	for _, key := range [...]struct {
		ink  kit.Ink
		text string
	}{{kit.Good, a.t("story.fond")}, {kit.Bad, a.t("story.sour")}, {0x3e5c9470, a.t("story.newly_met")}, {kit.Rule, a.t("story.acquainted")}} {
		row := side.Top(a.k.Line(quietStyle()))
		a.k.Fill(row.Lead(24).Centre(24, 3), key.ink)
		a.k.Label(row, key.text, quietStyle())
	}
	ties := slices.DeleteFunc(slices.Clone(m.ties), func(t story.Tie) bool {
		return m.chosen == "" && t.Shift == 0 || m.chosen != "" && t.A != m.chosen && t.B != m.chosen
	})
	rank, title := story.Tie.Liking, a.t("inspector.ties")
	if m.chosen == "" {
		rank, title = func(t story.Tie) int { return max(t.Shift, -t.Shift) }, a.t("story.moved")
	}
	slices.SortStableFunc(ties, func(x, y story.Tie) int { return cmp.Compare(rank(y), rank(x)) })
	a.section(&side, title)
	a.k.Scroll("web.list", side, &m.scroll, func(column *kit.Box) {
		if a.game.world().Story.Limited {
			a.note(column, a.t("story.limited_web"))
			return
		}
		if len(ties) == 0 {
			a.note(column, a.t("story.nothing"))
		}
		for _, t := range ties[:min(most, len(ties))] {
			m.layoutTie(a, column.Top(a.k.Line(kit.Style{})), t)
		}
	})
}

func (m *webMenu) layoutTie(a *App, row kit.Box, t story.Tie) {
	small := kit.Style{Size: kit.Small, Align: kit.End}
	a.k.Tip(row, fmt.Sprintf("%s → %s %+d\n%s → %s %+d", t.A.First(), t.B.First(), t.AForB, t.B.First(), t.A.First(), t.BForA))
	shift := kit.Style{Size: kit.Small, Bold: true, Align: kit.End, Ink: kit.Good}
	if t.Shift < 0 {
		shift.Ink = kit.Bad
	}
	if box := row.Right(38); t.Shift != 0 {
		a.k.Label(box, fmt.Sprintf("%+d", t.Shift), shift)
	}
	a.k.Label(row.Tail(30), fmt.Sprint(t.Liking()), small)
	names := slices.DeleteFunc([]social.Name{t.A, t.B}, func(name social.Name) bool { return name == m.chosen })
	a.k.Label(row, firstNames(names), kit.Style{Size: kit.Small})
}
