package sim

import "ville/game/scenario"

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
