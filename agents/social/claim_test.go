package social_test

import (
	"testing"

	"ville/agents/clock"
	"ville/agents/social"
)

func TestARetellingMeetsTheOriginalAndNothingElse(t *testing.T) {
	about := func(text string) social.Claim { return social.Claim{Text: text, People: []social.Name{"Ann Lee"}} }
	five := clock.Date(2023, 2, 14, 17, 0)
	supper := social.Claim{Text: "a", Frame: social.Gathering, Title: "harvest supper", Place: "barn", Start: five}
	for _, c := range []struct {
		a, b social.Claim
		same bool
	}{
		{about("Ann Lee steals apples"), about("Ann Lee does not steal apples"), true},
		{about("Ann Lee steals apples"), about("Ann Lee steals apples").Denial(), true},
		{about("Ann Lee is a thief"), about("Ann Lee is a baker"), false},
		{social.Claim{Text: "the pond is haunted"}, social.Claim{Text: "that pond is really haunted"}, true},
		{social.Claim{Text: "the pond is haunted"}, social.Claim{Text: "the pub is haunted"}, false},
		{supper, social.Claim{Text: "b", Frame: social.Gathering, Title: "party", Place: "barn: loft", Start: five}, true},
		{supper, social.Claim{Text: "b", Frame: social.Gathering, Title: "supper"}, true},
		{supper, social.Claim{Text: "b", Frame: social.Gathering, Title: "harvest supper", Place: "barn", Start: five.Add(clock.Day)}, false},
	} {
		if c.a.SameMatter(c.b) != c.same || c.b.SameMatter(c.a) != c.same {
			t.Errorf("%+v and %+v: want same to be %v", c.a, c.b, c.same)
		}
	}
}

func TestChangingACollectionLeavesAFrozenViewAlone(t *testing.T) {
	frozen := social.Relationships{}.With(social.Relationship{Name: "Ann", Liking: 1})
	changed := frozen.With(frozen.Toward("Ann").Shifted(500, 0)).With(social.Relationship{Name: "Bo"})
	if len(frozen) != 1 || frozen[0].Liking != 1 || len(changed) != 2 || changed[0].Liking != 100 {
		t.Errorf("the view has %+v and the change %+v", frozen[0], changed[0])
	}
}
