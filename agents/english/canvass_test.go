package english_test

import (
	"testing"

	"ville/agents/english"
	"ville/agents/social"
	"ville/maps/town"
)

func TestAskingForAVoteSpeaksWellOrIllOfTheCandidate(t *testing.T) {
	empty, err := town.New(town.Spec{Size: town.Point{X: 4, Y: 4}})
	if err != nil {
		t.Fatal(err)
	}
	parser := english.NewParser(empty, []social.Name{"Ann Lee", "Bo Diaz", "Cy Young"})
	c := english.Context{Speaker: english.Party{Name: "Bo Diaz"}, Listener: english.Party{Name: "Cy Young"}}
	for line, want := range map[string]struct {
		who       social.Name
		sentiment int
	}{
		"Vote for Ann!":                        {"Ann Lee", 1},
		"you should vote for ann lee as mayor": {"Ann Lee", 1},
		"Don't vote for Ann.":                  {"Ann Lee", -1},
		"You shouldn't vote for Ann":           {"Ann Lee", -1},
		"Well, vote for Ann. Thanks!":          {"Ann Lee", 1},
		"Vote against Ann":                     {"Ann Lee", -1},
		"Please vote for me":                   {"Bo Diaz", 1},
	} {
		if claim := parser.Understand(line, c)[0].Claim; claim == nil || claim.Subject() != want.who || claim.Sentiment != want.sentiment {
			t.Errorf("%q gives %+v, want %+v", line, claim, want)
		}
	}
	if act := parser.Understand("Will you vote for Ann?", c)[0]; act.Kind != social.Ask {
		t.Errorf("a question about a vote is read as %s", act.Kind)
	}
}
