package ui

import (
	"slices"

	"ville/game/sim"
	"ville/game/ui/internal/kit"
	"ville/maps/town"
)

// objectPanel reads and changes the state of a thing.
type objectPanel struct {
	object       *town.Place
	state, words kit.Field
	scroll       kit.Scroll
}

func (o *objectPanel) title(*App) string { return o.object.Name }
func (*objectPanel) entry() string       { return "object.use" }

func (o *objectPanel) layout(a *App, room kit.Box) bool {
	closed := a.header(&room, "side.close", o.title(a))
	a.k.Scroll("object", room, &o.scroll, func(column *kit.Box) {
		w := a.game.world()
		a.note(column, string(o.object.Parent.Address))
		state := a.t("object.is", w.StateOf(o.object))
		if user := w.Objects[o.object.Address].User; user != "" {
			state = caption(state, string(user))
		}
		a.k.Paragraph(column, state, kit.Style{Bold: true})
		column.Top(kit.Gap)
		use := kit.Button{ID: o.entry(), Label: a.t("object.use"), Primary: true}
		if !slices.Contains(w.WithinReach(), o.object) {
			use.Label = a.t("object.go_use")
		}
		if a.k.Button(column.Row(kit.Control), use) {
			a.game.goUse(a, o.object)
		}
		o.layoutService(a, column)
		o.layoutChange(a, column)
		o.layoutNeighbours(a, column)
	})
	return closed
}

// layoutService is for the objects that take words: counters and notice boards.
func (o *objectPanel) layoutService(a *App, column *kit.Box) {
	w := a.game.world()
	switch o.object.Kind {
	case "counter":
		a.section(column, a.t("object.order"))
		text, sent := a.submitRow(column, "object.words", &o.words, a.t("object.order_hint"), a.t("object.order"))
		if sent && a.game.do(a, sim.Command{Verb: sim.Order, Text: text}) {
			a.tell(a.t("object.served", o.words.Submit()))
		}
	case "notice board":
		a.section(column, a.t("object.notices"))
		for _, notice := range w.Pinned(o.object.Address) {
			a.k.Paragraph(column, notice.Text, kit.Style{})
			a.note(column, caption(string(notice.Author), a.when(notice.Posted, w.Now)))
		}
		text, sent := a.submitRow(column, "object.words", &o.words, a.t("object.post_hint"), a.t("object.post"))
		if sent && a.game.do(a, sim.Command{Verb: sim.Post, Text: text}) {
			o.words.Submit()
		}
	}
}

func (o *objectPanel) layoutChange(a *App, column *kit.Box) {
	set := func(state string) bool {
		return a.game.do(a, sim.Command{Verb: sim.Set, Place: o.object.Address, Text: state})
	}
	a.section(column, a.t("object.change"))
	a.note(column, a.t("object.change_note"))
	if text, sent := a.submitRow(column, "object.state", &o.state, a.t("object.state_hint"), a.t("object.set")); sent && set(text) {
		o.state.Submit()
	}
	states := [...]string{"burning", "leaking", "broken", o.object.State}
	if i := a.k.Buttons(column.Row(kit.Control),
		kit.Button{Label: a.t("object.burning"), Size: kit.Small}, kit.Button{Label: a.t("object.leaking"), Size: kit.Small},
		kit.Button{Label: a.t("object.broken"), Size: kit.Small}, kit.Button{Label: a.t("object.normal"), Size: kit.Small},
	); i >= 0 {
		set(states[i])
	}
}

// layoutNeighbours lets the keyboard reach the other things in the room.
func (o *objectPanel) layoutNeighbours(a *App, column *kit.Box) {
	a.section(column, a.t("object.in_room"))
	for _, other := range o.object.Parent.Children {
		row := column.Top(kit.Control - 4)
		if a.k.Item("object."+other.Name, row, other == o.object) {
			a.game.enter(a, &objectPanel{object: other})
		}
		row = row.Inset(6, 0)
		a.k.Run(&row, other.Name, kit.Style{})
		a.k.Label(row, a.game.world().StateOf(other), kit.Style{Size: kit.Small, Ink: kit.Muted, Align: kit.End})
	}
}
