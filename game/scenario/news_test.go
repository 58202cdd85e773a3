package scenario_test

import (
	"slices"
	"testing"

	"ville/agents/english"
	"ville/agents/social"
	"ville/game/scenario"
)

func TestOnlyTwoSeedMemoriesAreUnderstoodAsPlans(t *testing.T) {
	s := open(t, scenario.Source{})
	var names []social.Name
	for _, m := range s.Cast {
		names = append(names, m.Persona.Name)
	}
	parser := english.NewParser(s.Map.Town, names)
	var plans []string
	for _, m := range s.Cast {
		me := english.Party{Name: m.Persona.Name, Home: m.Persona.Home, Work: m.Persona.Work}
		for _, text := range slices.Concat(m.Persona.Memories, m.Persona.Secrets) {
			for _, act := range parser.Understand(text, english.Context{Speaker: me, Listener: me, Now: s.Start, Inner: true}) {
				switch {
				case act.Claim == nil:
					t.Errorf("%q is taken as %s, not as a statement", text, act.Kind)
				case act.Claim.Frame != "":
					plans = append(plans, me.Name.First()+": "+string(act.Claim.Frame))
				}
			}
		}
	}
	if !slices.Equal(plans, []string{"Isabella: gathering", "Sam: candidacy"}) {
		t.Errorf("%q", plans)
	}
}
