package builtin_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
)

func plain(records []memory.Recalled) []memory.Memory {
	var out []memory.Memory
	for _, r := range records {
		out = append(out, r.Memory)
	}
	return out
}

func TestRoutineRatesBelowNewsAndNewsBelowFire(t *testing.T) {
	got := must(theMind().Rate(context.Background(), &mind.RateQuestion{Self: baker(), Batch: plain(recalled(
		memory.Record{Origin: memory.Saw, Text: "Cy Marsh is sweeping.", Detail: "sweeping"},
		memory.Record{Origin: memory.Heard, Claim: baker().Beliefs[3].ID},
		memory.Record{Origin: memory.Heard, Claim: supper.ID()},
		memory.Record{Origin: memory.Noticed, Text: "The stove is burning.", Detail: "burning"},
	))}))
	if got[0] != 1 || !slices.IsSorted(got) || len(slices.Compact(slices.Clone(got))) != 4 {
		t.Errorf("a sight, a taste, a supper and a fire are rated %v", got)
	}
}

func TestADigestNamesTheSubjectButNoSecret(t *testing.T) {
	tell := func(c *social.Claim) social.Line {
		return social.Line{Speaker: cy, To: ada, Acts: []social.Act{{Kind: social.Tell, Claim: c}}}
	}
	secret := social.Claim{Text: "the well is poisoned", Secret: true}
	q := &mind.DigestQuestion{Self: baker(), With: []social.Name{cy}, Lines: []social.Line{tell(&secret), tell(&haunting)}}
	d := must(theMind().Digest(context.Background(), q))
	if !strings.Contains(d.Subject, "pond") || !strings.Contains(d.Summary, "Cy Marsh") || strings.Contains(d.Summary, "well") || d.Views[0].Trust <= 0 {
		t.Errorf("got %+v", d)
	}
}

func conclude(t *testing.T, self mind.Self, records ...memory.Record) []mind.Insight {
	t.Helper()
	self.Memories = recalled(records...)
	q := &mind.ConcludeQuestion{Self: self}
	insights := must(theMind().Conclude(context.Background(), q))
	if err := q.Check(insights); err != nil {
		t.Fatal(err)
	}
	return insights
}

func TestBeingLetDownCostsTrustOnce(t *testing.T) {
	letDown := memory.Record{Origin: memory.LetDown, About: []social.Name{cy}, Detail: "lunch"}
	first := conclude(t, baker(), letDown)
	if len(first) != 1 || first[0].Impression.Name != cy || first[0].Impression.Trust >= 0 {
		t.Fatalf("got %+v", first)
	}
	later := baker()
	later.Seed++
	if again := conclude(t, later, letDown, memory.Record{Origin: memory.Insight, Text: first[0].Text}); len(again) != 0 {
		t.Errorf("concluded again: %+v", again)
	}
}

func TestInsightsBuildOnInsightsAndChangePlans(t *testing.T) {
	talk := memory.Record{Origin: memory.Talked, About: []social.Name{cy}}
	insights := conclude(t, baker(), memory.Record{Origin: memory.Insight, Text: "I can count on Cy Marsh.", About: []social.Name{cy}}, talk, talk)
	if !slices.ContainsFunc(insights, func(in mind.Insight) bool { return slices.Contains(in.Evidence, 1) && in.Seek }) {
		t.Errorf("got %+v", insights)
	}
}

func TestAFriendsInterestIsCaughtUnlessDisliked(t *testing.T) {
	talk := memory.Record{Origin: memory.Talked, About: []social.Name{cy}, Detail: "astronomy"}
	caught := func(self mind.Self) bool {
		return slices.ContainsFunc(conclude(t, self, talk, talk), func(in mind.Insight) bool { return in.Interest == "astronomy" })
	}
	averse := baker()
	averse.Persona.Dislikes = []string{"astronomy"}
	if !caught(baker()) || caught(averse) {
		t.Errorf("caught by the open-minded: %v; by the averse: %v", caught(baker()), caught(averse))
	}
}

func TestPossessionIsWonderedAtAndExplainedAway(t *testing.T) {
	spell := memory.Record{Origin: memory.Possessed, Text: "For a while I was not myself."}
	questions := must(theMind().Wonder(context.Background(), &mind.WonderQuestion{Self: baker(), Recent: plain(recalled(spell))}))
	if !strings.Contains(questions[0], "not myself") || len(conclude(t, baker(), spell)) != 1 {
		t.Errorf("wondered %q, and concluded %+v", questions, conclude(t, baker(), spell))
	}
}

func TestASummaryHasInsightsButNoSecret(t *testing.T) {
	got := must(theMind().Summarise(context.Background(), &mind.SummaryQuestion{Self: baker()}))
	if !strings.Contains(got, "a baker") || !strings.Contains(got, "happiest") || strings.Contains(got, "fortune") {
		t.Errorf("got %q", got)
	}
}

func TestAnyMemoriesGiveValidThoughts(t *testing.T) {
	record := rapid.Custom(func(t *rapid.T) memory.Record {
		return memory.Record{
			Origin: rapid.SampledFrom([]memory.Origin{
				memory.Seed, memory.Did, memory.Saw, memory.Noticed, memory.Heard, memory.Quote, memory.Talked, memory.Met, memory.Praised,
				memory.Insulted, memory.Promised, memory.Refused, memory.Honoured, memory.LetDown, memory.Failed, memory.Voice,
				memory.Possessed, memory.Insight, memory.Planned,
			}).Draw(t, "origin"),
			About: rapid.SliceOfN(rapid.SampledFrom([]social.Name{ada, bo, cy, dee, visitor}), 0, 2).Draw(t, "about"),
			Claim: rapid.SampledFrom([]social.ClaimID{"", supper.ID(), haunting.ID(), debt.ID()}).Draw(t, "claim"),
			Text:  anyText().Draw(t, "text"), Detail: anyText().Draw(t, "detail"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		ctx, m, self := context.Background(), theMind(), anySelf(t)
		self.Memories = recalled(rapid.SliceOfN(record, 0, 30).Draw(t, "memories")...)
		rate, wonder := &mind.RateQuestion{Self: self, Batch: plain(self.Memories)}, &mind.WonderQuestion{Self: self, Recent: plain(self.Memories)}
		insights, summary := &mind.ConcludeQuestion{Self: self}, &mind.SummaryQuestion{Self: self}
		for _, err := range []error{
			rate.Check(must(m.Rate(ctx, rate))), wonder.Check(must(m.Wonder(ctx, wonder))),
			insights.Check(must(m.Conclude(ctx, insights))), summary.Check(must(m.Summarise(ctx, summary))),
		} {
			if err != nil {
				t.Fatal(err)
			}
		}
	})
}
