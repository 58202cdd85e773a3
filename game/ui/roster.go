package ui

import (
	"strings"

	"ville/game/sim"
	"ville/game/ui/internal/kit"
	"ville/maps/userfile"
)

// rosterPanel lists the residents. Choosing one inspects and follows them.
type rosterPanel struct {
	search kit.Field
	scroll kit.Scroll

	query   string
	matches []*sim.Person
}

func (*rosterPanel) title(a *App) string { return a.t("action.roster") }
func (*rosterPanel) entry() string       { return "roster.search" }

func (r *rosterPanel) layout(a *App, room kit.Box) bool {
	w := a.game.world()
	closed := a.header(&room, "side.close", r.title(a))
	entered := a.k.Field(r.entry(), room.Row(kit.Control), &r.search, a.t("roster.search"))
	if query := userfile.Fold(r.search.Text()); query != r.query || query == "" {
		if query != r.query {
			r.scroll = kit.Scroll{}
		}
		r.query, r.matches = query, searchResidents(w, query)
	}
	if entered && len(r.matches) > 0 {
		r.choose(a, r.matches[0])
	}
	a.k.Scroll("roster", room, &r.scroll, func(column *kit.Box) {
		if len(r.matches) == 0 {
			a.note(column, a.t("roster.none"))
		}
		for _, p := range r.matches {
			r.layoutRow(a, column.Top(max(portraitSmall, a.k.Line(kit.Style{})+2*a.k.Line(quietStyle()))+8), p)
		}
	})
	return closed
}

// searchResidents finds those whose name fits, then those whose job, place or activity does.
func searchResidents(w *sim.World, query string) []*sim.Person {
	if query == "" {
		return w.Residents()
	}
	var first, named, others []*sim.Person
	for _, p := range w.Residents() {
		switch name := userfile.Fold(string(p.Name())); {
		case strings.HasPrefix(name, query):
			first = append(first, p)
		case strings.Contains(name, query):
			named = append(named, p)
		case strings.Contains(userfile.Fold(caption(p.Persona.Occupation, string(p.Room), w.Activity(p))), query):
			others = append(others, p)
		}
	}
	return append(append(first, named...), others...)
}

func (r *rosterPanel) layoutRow(a *App, row kit.Box, p *sim.Person) {
	if a.k.Item("roster."+string(p.Name()), row, p == a.game.world().Player()) {
		r.choose(a, p)
	}
	if a.k.Hidden(row) {
		return
	}
	room := row.Inset(4, 4)
	a.portrait(room.Lead(portraitSmall).Centre(portraitSmall, portraitSmall), p.Look)
	head := room.Top(a.k.Line(kit.Style{}))
	a.k.Run(&head, string(p.Name()), kit.Style{Bold: true})
	a.k.Label(head, p.Persona.Occupation, quietStyle())
	a.k.Label(room.Top(a.k.Line(quietStyle())), strings.TrimSpace(p.Doing.Emoji+" "+a.game.world().Activity(p)), kit.Style{Size: kit.Small})
	a.k.Label(room, a.place(p.Room.Sector()), quietStyle())
}

func (*rosterPanel) choose(a *App, p *sim.Person) {
	a.game.enter(a, &inspector{name: p.Name()})
	a.game.camera = camera{subject: p.Name()}
}
