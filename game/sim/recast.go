package sim

import (
	"errors"
	"fmt"

	"ville/agents"
	"ville/game/scenario"
)

// ReadMember reads a resident's file for a Cast command. It goes by who lives
// in the town now, so that two newcomers do not get one bed.
func (w *World) ReadMember(file string, data []byte) (scenario.Member, error) {
	now := *w.Scenario
	now.Cast, now.Visitor = nil, scenario.Member{Persona: w.visitor.Persona}
	for _, p := range w.Residents() {
		now.Cast = append(now.Cast, scenario.Member{Persona: p.Persona})
	}
	return now.ReadMember(file, data)
}

func (w *World) cast(m *scenario.Member) error {
	if m == nil || m.Persona == nil || w.Town.Place(m.Persona.Home) == nil {
		return errors.New("a resident needs a persona with a home on this map")
	}
	p := w.byName[m.Persona.Name]
	switch {
	case p == nil:
		p = &Person{Resident: &agents.Resident{Persona: m.Persona}, Body: Body{Away: true}}
		w.People = append(w.People, p)
		w.indexPeople()
		p.Resident = agents.New(&w.env, m.Persona, m.History)
	case p.Visitor:
		return fmt.Errorf("%s is the visitor's name", p.Name())
	default:
		p.Become(&w.env, m.Persona)
		p.Replan = "I have changed my ways"
	}
	p.Look = m.Look
	w.replan(p)
	return nil
}
