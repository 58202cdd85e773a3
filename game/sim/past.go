package sim

import (
	"ville/agents"
	"ville/game/scenario"
)

// bear gives a new game's person their mind. Someone with a past starts where
// it left them, and carries on with what they were doing.
func (w *World) bear(p *Person, m scenario.Member) {
	if m.Past == nil {
		p.Resident = agents.New(&w.env, m.Persona, m.History)
		return
	}
	p.Resident = agents.Resume(&w.env, m.Persona, m.History, m.Past)
	switch {
	case m.Past.At != nil:
		w.place(p, *m.Past.At)
		p.From, p.Doing = p.At, p.Intend(&w.env)
	case len(p.Blocks) > 0:
		w.appear(p)
	}
}
