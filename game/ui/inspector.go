package ui

import (
	"fmt"
	"strings"

	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/game/sim"
	"ville/game/story"
	"ville/game/ui/internal/kit"
)

// inspector looks inside one person. The tab is kept by the session, so that
// people can be compared.
type inspector struct {
	name     social.Name
	scroll   kit.Scroll
	scrolled bool // to the present, in the plan
	memories memoryTab
	thoughts thoughtTab
	learned  []memory.Memory // in place of the tabs, under the limit
	fresh    freshness
}

// inspectorTab is one page of the inspector.
type inspectorTab struct {
	name string
	// head, if any, stays above the part that scrolls.
	head, content func(a *App, column *kit.Box, p *sim.Person)
}

func (n *inspector) tabs(a *App) []inspectorTab {
	return []inspectorTab{
		{a.t("inspector.now"), nil, layoutNow},
		{a.t("inspector.plan"), layoutDayBar, n.layoutPlan},
		{a.t("inspector.memories"), n.memories.layoutSearch, n.memories.layout},
		{a.t("inspector.thoughts"), nil, n.thoughts.layout},
		{a.t("inspector.ties"), nil, layoutTies},
		{a.t("inspector.promises"), nil, layoutPromises},
		{a.t("inspector.places"), nil, layoutPlaces},
	}
}

func (n *inspector) title(a *App) string {
	return caption(string(n.name), n.tabs(a)[a.game.inspectorTab].name)
}

func (*inspector) entry() string { return "inspector.action0" }

func (n *inspector) layout(a *App, room kit.Box) bool {
	g := a.game
	p := g.world().Person(n.name)
	head := room.Row(portraitSmall)
	a.portrait(head.Lead(portraitSmall), p.Look)
	head.Left(2)
	role := head.Bottom(22)
	closed := a.k.Button(head.Tail(kit.Control), kit.Button{ID: "side.close", Icon: "close", Tip: a.t("common.close")})
	a.k.Label(head, string(p.Name()), headingStyle())
	age := ""
	if p.Persona.Age > 0 {
		age = a.t("inspector.age", p.Persona.Age)
	}
	a.k.Label(role, caption(p.Persona.Occupation, age), quietStyle())
	if g.past != nil {
		n.layoutFollow(a, room.Row(kit.Control))
	} else if !p.Visitor {
		n.layoutActions(a, room.Row(kit.Control), p)
	}

	if story.Hidden(g.world(), p) {
		n.layoutLearned(a, room, p)
		return closed
	}

	const firstRow = 4
	tabs := n.tabs(a)
	names := make([]string, len(tabs))
	for i, tab := range tabs {
		names[i] = tab.name
	}
	chosen := a.k.Tabs("inspector.a", room.Top(27), names[:firstRow], g.inspectorTab)
	if i := a.k.Tabs("inspector.b", room.Row(27), names[firstRow:], g.inspectorTab-firstRow); i >= 0 {
		chosen = firstRow + i
	}
	if chosen >= 0 {
		g.inspectorTab, n.scroll, n.scrolled = chosen, kit.Scroll{}, false
	}
	tab := tabs[g.inspectorTab]
	if tab.head != nil {
		tab.head(a, &room, p)
	}
	a.k.Scroll("inspector", room, &n.scroll, func(column *kit.Box) { tab.content(a, column, p) })
	return closed
}

func (n *inspector) layoutActions(a *App, row kit.Box, p *sim.Person) {
	g := a.game
	const talk, possess, whisper, interview, follow = 0, 1, 2, 3, 4
	played := p == g.world().Player()
	buttons := []kit.Button{
		talk:      {Label: a.t("inspector.talk"), Tip: a.t("inspector.talk_tip"), Primary: true, Disabled: played},
		possess:   {Label: a.t("inspector.possess"), Tip: a.t("inspector.possess_tip")},
		whisper:   {Label: a.t("inspector.whisper"), Tip: a.t("talk.whisper_note")},
		interview: {Label: a.t("inspector.interview"), Tip: a.t("talk.interview_note"), Disabled: story.Hidden(g.world(), p)},
		follow:    {Label: a.t("inspector.follow"), On: g.camera.subject == n.name},
	}
	swap := sim.Command{Verb: sim.Possess, Name: n.name}
	if played {
		buttons[possess].Label, buttons[possess].Tip, swap = a.t("inspector.release"), "", sim.Command{Verb: sim.Release}
	}
	for i := range buttons {
		buttons[i].ID, buttons[i].Size = fmt.Sprint("inspector.action", i), kit.Small
	}
	address := func(m manner) {
		g.closeDock(a)
		g.openDock(a, newConversation(g, n.name, m))
	}
	switch a.k.Buttons(row, buttons...) {
	case talk:
		g.goTalk(a, n.name)
	case possess:
		g.possess(a, swap)
	case whisper:
		address(whispering)
	case interview:
		address(interviewing)
	case follow:
		g.camera = camera{subject: toggled(g.camera.subject, n.name)}
	}
}

func layoutNow(a *App, column *kit.Box, p *sim.Person) {
	w, doing := a.game.world(), p.Doing
	a.k.Paragraph(column, strings.TrimSpace(doing.Emoji+" "+english.Sentence(w.Activity(p))), kit.Style{Bold: true})
	until := ""
	if doing.End > w.Now {
		until = a.t("inspector.until", doing.End.Clock())
	}
	a.note(column, caption(a.place(p.Address()), until))

	if promise := p.Promises.Get(doing.Promise); doing.Why != "" || promise != nil || len(doing.Because) > 0 {
		a.section(column, caption(a.t("inspector.why"), a.stamp(doing.By)))
		if doing.Why != "" {
			a.k.Paragraph(column, "“"+english.Sentence(doing.Why)+"”", kit.Style{})
		}
		if promise != nil {
			layoutPromise(a, column, promise)
		}
		for _, id := range doing.Because {
			if id >= 1 && int(id) <= p.Memory.Len() {
				a.bullet(column, p.Memory.Get(id).Text, quietStyle())
			}
		}
	}
	a.section(column, a.t("inspector.mood"))
	a.k.Paragraph(column, a.mood(p.Mood), kit.Style{})
	if about := p.Summary; about != "" || p.Persona.About != "" {
		if a.section(column, a.t("inspector.about")); about == "" {
			about = p.Persona.About
		}
		a.note(column, strings.Join(p.Persona.Traits, between))
		a.k.Paragraph(column, about, kit.Style{})
	}
	if p == w.Player() && len(p.Persona.Secrets) > 0 {
		a.section(column, a.t("inspector.secrets"))
		for _, secret := range p.Persona.Secrets {
			a.bullet(column, secret, kit.Style{})
		}
	}
}

// layoutFollow is the one action of the inspector that suits a replay.
func (n *inspector) layoutFollow(a *App, row kit.Box) {
	followed := a.game.camera.subject == n.name
	if a.k.Button(row, kit.Button{ID: n.entry(), Label: a.t("inspector.follow"), Size: kit.Small, On: followed}) {
		a.game.camera = camera{subject: toggled(a.game.camera.subject, n.name)}
	}
}

// layoutLearned stands in for the inspector's tabs when the limit closes a mind.
func (n *inspector) layoutLearned(a *App, room kit.Box, p *sim.Person) {
	const most = 40
	w := a.game.world()
	if n.fresh.stale(a) {
		n.learned = story.Learned(w, p, most)
	}
	a.k.Scroll("inspector", room, &n.scroll, func(column *kit.Box) {
		a.note(column, a.t("story.closed_mind"))
		if a.section(column, a.t("story.learned")); len(n.learned) == 0 {
			a.note(column, a.t("story.nothing"))
		}
		for _, m := range n.learned {
			a.k.Paragraph(column, m.Text, kit.Style{})
			a.note(column, a.when(m.Time, w.Now))
		}
	})
}
