package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ville/agents/english"
	"ville/agents/social"
	"ville/game/sim"
	"ville/game/ui/internal/kit"
	"ville/maps/town"
)

// layoutTies lists whom p knows, the closest first. Choosing one inspects them.
func layoutTies(a *App, column *kit.Box, p *sim.Person) {
	if len(p.Relationships) == 0 {
		a.note(column, a.t("ties.none"))
	}
	ties := slices.Clone(p.Relationships)
	slices.SortStableFunc(ties, func(x, y *social.Relationship) int { return cmp.Compare(y.Close, x.Close) })
	for _, tie := range ties {
		layoutTie(a, column, tie)
	}
}

func layoutTie(a *App, column *kit.Box, tie *social.Relationship) {
	const pad = 6
	small := kit.Style{Size: kit.Small}
	line, view := a.k.Line(small), ""
	height := 2*pad + a.k.Line(kit.Style{}) + line + 6
	if tie.View != "" {
		view = "“" + tie.View + "”"
		height += a.k.Height(view, column.W-2*pad, small)
	}
	card := column.Top(height)
	other := a.game.world().Person(tie.Name)
	if other != nil && a.k.Item("tie."+string(tie.Name), card, false) {
		a.game.inspect(tie.Name)
	}
	if a.k.Fill(column.Top(2), 0xe4cfa8ff); a.k.Hidden(card) {
		return
	}
	room := card.Inset(pad, pad)
	head := room.Top(a.k.Line(kit.Style{}))
	a.k.Run(&head, string(tie.Name), kit.Style{Bold: true})
	a.k.Label(head, tie.Relation, quietStyle())
	if view != "" {
		a.k.Paragraph(&room, view, small)
	}
	for i, measure := range [...]struct {
		text  string
		value int
	}{
		{fmt.Sprintf("%s %+d", a.t("ties.liking"), tie.Liking), tie.Liking},
		{fmt.Sprintf("%s %+d", a.t("ties.trust"), tie.Trust), tie.Trust},
		{fmt.Sprintf("%s %d", a.t("ties.close"), tie.Close), tie.Close},
	} {
		cell, ink := room.Column(i, 3), kit.Good
		if measure.value < 0 {
			ink = kit.Bad
		}
		a.k.Label(cell.Top(line), measure.text, quietStyle())
		a.k.Meter(cell.Top(4), float64(max(measure.value, -measure.value))/100, ink)
	}
}

func layoutPromises(a *App, column *kit.Box, p *sim.Person) {
	if len(p.Promises) == 0 {
		a.note(column, a.t("promises.none"))
	}
	for _, promise := range slices.Backward(p.Promises) {
		layoutPromise(a, column, promise)
	}
}

func layoutPromise(a *App, column *kit.Box, p *social.Promise) {
	const pad = 6
	what := a.t("task." + string(p.Task))
	if p.What != "" {
		what += ": " + p.What
	}
	var with, when, why string
	if p.With != "" {
		with = a.t("promises.with", p.With)
	}
	if p.Start != 0 {
		when = a.dateTime(p.Start)
	}
	if p.Reason != "" {
		why = "\n“" + english.Sentence(p.Reason) + "”"
	}
	details, width := caption(with, when, string(p.Place))+why, column.W-2*pad
	status := kit.Style{Size: kit.Small, Bold: true, Ink: kit.Bad}
	if p.Status == social.Accepted || p.Status == social.Kept {
		status.Ink = kit.Good
	}
	card := column.Row(2*pad + a.k.Line(status) + a.k.Height(what, width, kit.Style{Bold: true}) + a.k.Height(details, width, quietStyle()))
	a.k.Frame(card, kit.Card)
	room := card.Inset(pad, pad)
	a.k.Paragraph(&room, a.t("status."+string(p.Status)), status)
	a.k.Paragraph(&room, what, kit.Style{Bold: true})
	a.k.Paragraph(&room, details, quietStyle())
}

// layoutPlaces lists the buildings and rooms that p knows. Choosing one looks at it.
func layoutPlaces(a *App, column *kit.Box, p *sim.Person) {
	const pad = 4
	w := a.game.world()
	for _, seen := range p.Places.States {
		a.outcome(column, a.t("places.seen", seen.Object, seen.State, a.when(seen.At, w.Now)), false)
	}
	known := slices.Collect(p.Places.All(town.Sector))
	a.note(column, a.t("places.count", len(known), len(w.Town.Sectors())))
	for _, sector := range known {
		var rooms []string
		for _, arena := range sector.Children {
			if p.Places.Knows(arena) {
				rooms = append(rooms, arena.Name)
			}
		}
		list, role := cmp.Or(strings.Join(rooms, between), a.t("places.outside")), ""
		switch sector.Address {
		case p.Persona.Home.Sector():
			role = a.t("places.home")
		case p.Persona.Work.Sector():
			role = a.t("places.work")
		}
		name, bold := caption(sector.Name, role), kit.Style{Bold: true}
		row := column.Top(2*pad + a.k.Height(name, column.W-2*pad, bold) + a.k.Height(list, column.W-2*pad, quietStyle()))
		if a.k.Item("place."+sector.Name, row, false) {
			a.game.lookAt(sector.Spots[0].At)
		}
		room := row.Inset(pad, pad)
		a.k.Paragraph(&room, name, bold)
		a.k.Paragraph(&room, list, quietStyle())
	}
}
