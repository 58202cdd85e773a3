package ui

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"ville/agents/english"
	"ville/agents/social"
	"ville/assets/sprite"
	"ville/game/scenario"
	"ville/game/sim"
	"ville/game/ui/internal/kit"
	"ville/maps/town"
)

// startMenu sets up a new game: which town, and who the visitor is.
type startMenu struct {
	names      []string                      // of the built-in scenarios
	scenarios  map[string]*scenario.Scenario // those read so far
	chosen     int                           // len(names) is a folder of the user's
	folder     kit.Field
	name, role kit.Field
	look       sprite.Look // zero until the user or the first scenario sets it
	problem    string
}

func newStartMenu(a *App) *startMenu {
	m := &startMenu{names: scenario.Builtin(), scenarios: map[string]*scenario.Scenario{}, name: kit.Field{Limit: 40}, role: kit.Field{Limit: 40}}
	m.read(a)
	return m
}

// read fetches the chosen scenario, for its description and its visitor's look.
func (m *startMenu) read(a *App) {
	if m.chosen == len(m.names) || m.scenarios[m.names[m.chosen]] != nil {
		return
	}
	name := m.names[m.chosen]
	take := func(sc *scenario.Scenario) { m.scenarios[name], m.look = sc, cmp.Or(m.look, sc.Visitor.Look) }
	if a.game != nil && a.game.backdrop && m.chosen == 0 {
		take(a.game.world().Scenario)
		return
	}
	a.background(func() func() {
		sc, err := scenario.Open(scenario.Source{Scenario: name})
		if err != nil {
			return func() { m.problem = err.Error() }
		}
		return func() { take(sc) }
	})
}

func (*startMenu) title(a *App) string { return a.t("new.title") }

func (m *startMenu) layout(a *App) {
	const startID = "new.start"
	room, closed := a.dialog(m.title(a), 800, 480)
	a.k.Prefer(startID)
	footer := room.Foot(choiceHeight + 12)
	entered := m.layoutTown(a, &room)

	a.section(&room, a.t("new.you"))
	row := room.Row(kit.Control)
	left, right := row.Column(0, 2), row.Column(1, 2)
	a.k.Label(left.Lead(70), a.t("new.name"), kit.Style{Bold: true})
	entered = a.k.Field("new.name", left, &m.name, a.t("new.name_hint")) || entered
	right.Left(10)
	a.k.Label(right.Lead(60), a.t("new.role"), kit.Style{Bold: true})
	entered = a.k.Field("new.role", right, &m.role, a.t("new.role_hint")) || entered
	m.layoutLook(a, room)

	start := footer.Tail(220).Centre(220, choiceHeight)
	if m.problem != "" {
		a.k.Icon(footer.Lead(20), "alert", kit.Bad)
		a.k.Lines(footer, m.problem, kit.Style{Size: kit.Small, Ink: kit.Bad})
	}
	if a.k.Button(start, kit.Button{ID: startID, Label: a.t("new.start"), Primary: true}) || entered {
		m.start(a)
	} else if closed {
		a.pop()
	}
}

func (m *startMenu) layoutTown(a *App, room *kit.Box) (entered bool) {
	a.section(room, a.t("new.town"))
	title, description := a.t("new.folder"), ""
	if m.chosen < len(m.names) {
		title = m.names[m.chosen]
		if sc := m.scenarios[title]; sc != nil {
			title, description = sc.Title, sc.Description
		}
	}
	row := room.Row(40)
	if step := a.k.Choice("new.town", row.Lead(240).Centre(240, kit.Control), title); step != 0 {
		m.chosen, m.problem = cycle(m.chosen, step, len(m.names)+1), ""
		m.read(a)
	}
	if row.Left(kit.Gap); m.chosen == len(m.names) {
		return a.k.Field("new.folder", row.Centre(row.W, kit.Control), &m.folder, a.t("new.folder_hint"))
	}
	a.k.Lines(row, description, quietStyle())
	return false
}

func (m *startMenu) layoutLook(a *App, room kit.Box) {
	if m.look == (sprite.Look{}) {
		return
	}
	room.Top(kit.Gap)
	stage := room.Lead(180)
	stage = stage.Top(6*(kit.Control+kit.Gap) - kit.Gap)
	a.k.Frame(stage, kit.Well)
	a.k.Fill(stage.Inset(2, 2), 0xb6cc9cff)
	turn := [...]town.Direction{town.Down, town.Down, town.Right, town.Up, town.Left}[a.k.Now()/(1200*time.Millisecond)%5]
	frame := sprite.Frame{Face: turn, Step: int(a.k.Now()/(160*time.Millisecond)) % sprite.Steps}
	a.k.Sprite(stage.Inset(8, 10), a.picture(likeness{look: m.look, frame: frame}))

	parts := sprite.Parts()
	rows := (len(parts) + 2) / 2
	cell := func(i int) kit.Box {
		column := room.Column(i/rows, 2)
		return kit.Box{X: column.X + kit.Gap, Y: room.Y + i%rows*(kit.Control+kit.Gap), W: column.W - kit.Gap, H: kit.Control}
	}
	for i, part := range parts {
		row, choices := cell(i), part.Choices()
		a.k.Label(row.Lead(104), a.t("part."+string(part)), kit.Style{Size: kit.Small, Bold: true})
		if step := a.k.Choice("look."+string(part), row, a.t("look."+m.look.Get(part))); step != 0 {
			m.look = m.look.With(part, choices[cycle(slices.Index(choices, m.look.Get(part)), step, len(choices))])
		}
	}
	if a.k.Button(cell(len(parts)), kit.Button{Label: a.t("new.random")}) {
		m.look = sprite.Look{}.Filled(strconv.Itoa(rand.Int()))
	}
}

func (m *startMenu) start(a *App) {
	source := scenario.Source{Scenario: strings.TrimSpace(m.folder.Text())}
	if m.chosen < len(m.names) {
		source.Scenario = m.names[m.chosen]
	} else if source.Scenario == "" {
		m.problem = a.t("new.folder_hint")
		return
	}
	name, role, look := sim.Clean(m.name.Text()), sim.Clean(m.role.Text()), m.look
	a.newGame(source, func(sc *scenario.Scenario) sim.Setup {
		persona := *sc.Visitor.Persona
		persona.Name, persona.Occupation = cmp.Or(properName(name), persona.Name), cmp.Or(role, persona.Occupation)
		return sim.Setup{Seed: uint64(rand.Uint32()), Visitor: &scenario.Member{Persona: &persona, Look: cmp.Or(look, sc.Visitor.Look)}}
	}, func(err error) { m.problem = english.Sentence(err.Error()) })
}

// properName gives a name its capital, without which it would pass for a description.
func properName(name string) social.Name {
	runes := []rune(name)
	if len(runes) == 0 || strings.HasPrefix(name, "the ") {
		return social.Name(name)
	}
	return social.Name(strings.ToUpper(string(runes[0])) + string(runes[1:]))
}
