package builtin_test

import (
	"context"
	"image"
	"strings"
	"sync"
	"testing"

	"ville/agents/activity"
	"ville/agents/builtin"
	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

const (
	ada     social.Name = "Ada Quill"
	bo      social.Name = "Bo Quill"
	cy      social.Name = "Cy Marsh"
	dee     social.Name = "Dee Okoro"
	visitor social.Name = "the visitor"
)

var (
	now    = clock.Date(2023, 2, 13, 15, 0)
	supper = social.Claim{
		Text:  "Cy Marsh is hosting a harvest supper at Wren Cafe on 14 February 2023 from 17:00 to 19:00",
		Frame: social.Gathering, Title: "harvest supper", People: []social.Name{cy},
		Place: "Wren Cafe", Start: clock.Date(2023, 2, 14, 17, 0), End: clock.Date(2023, 2, 14, 19, 0),
	}
	haunting = social.Claim{Text: "the pond is haunted"}
	debt     = social.Claim{Text: "Ada Quill owes the bank a fortune", People: []social.Name{ada}, Secret: true}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var theMind = sync.OnceValue(func() *builtin.Mind { return must(builtin.New(must(activity.Builtin()))) })

var theTown = sync.OnceValue(func() *town.Town {
	return must(town.New(town.Spec{Size: image.Pt(30, 10), Sites: []town.Site{
		{Level: town.Sector, Name: "Quill family's house", Kind: town.Home, Bounds: image.Rect(0, 0, 5, 5), Owners: []string{string(ada), string(bo)}},
		{Level: town.Sector, Name: "Wren Cafe", Kind: "cafe", Bounds: image.Rect(10, 0, 15, 5), Hours: &town.Hours{Open: 8 * 60, Close: 20 * 60}},
		{Level: town.Sector, Name: "Mill Stores", Kind: "shop", Bounds: image.Rect(20, 0, 25, 5)},
	}}))
})

func block(from, to int, doing string, purpose plan.Purpose, place town.Address) plan.Entry {
	at := func(hour int) clock.Time { return now.Midnight().Add(clock.Span(hour) * clock.Hour) }
	return plan.Entry{Start: at(from), End: at(to), Doing: doing, Purpose: purpose, Place: place}
}

func belief(c social.Claim, how social.How, from social.Name) *social.Belief {
	return &social.Belief{ID: c.ID(), Claim: c, Confidence: 70, Importance: 6, Evidence: []social.Evidence{{How: how, From: from, At: now.Add(-6 * clock.Hour)}}}
}

func recalled(records ...memory.Record) []memory.Recalled {
	var out []memory.Recalled
	for i, r := range records {
		r.ID = memory.ID(i + 1)
		if r.Time == 0 {
			r.Time = now.Add(-6 * clock.Hour)
		}
		out = append(out, memory.Recalled{Memory: memory.Memory{Record: &r, Importance: 4}})
	}
	return out
}

// baker is Ada on a Monday afternoon, who has heard of a supper and a haunting and has a secret.
func baker() mind.Self {
	const home, cafe = "Quill family's house", "Wren Cafe"
	day := plan.Plan{
		block(4, 6, "sleeping", plan.Sleep, home), block(6, 12, "baking bread", plan.Work, cafe), block(12, 13, "having lunch", plan.Meal, cafe),
		block(13, 17, "serving customers", plan.Work, cafe), block(17, 22, "playing chess", plan.Leisure, home), block(22, 28, "sleeping", plan.Sleep, home),
	}
	day[3].Why = "the cafe is open until eight"
	return mind.Self{
		Persona: &mind.Persona{
			Name: ada, Age: 41, Occupation: "baker", Voice: mind.Warm, Traits: []string{"patient", "curious"}, Home: home, Work: cafe,
			Interests: []string{"chess", "jazz"}, Dislikes: []string{"football"}, Project: "writing a book about bees",
			Remarks:     []string{"Bread teaches patience."},
			Temperament: mind.Temperament{Sociable: 6, Agreeable: 6, Diligent: 6, Gossipy: 5, Trusting: 5},
			Routine: mind.Routine{Wake: 6 * clock.Hour, Sleep: 22 * clock.Hour, Habits: []mind.Habit{
				{From: 6 * clock.Hour, To: 12 * clock.Hour, Doing: "baking bread", Duty: true},
			}},
		},
		Now: now, Seed: 1, Interests: []string{"chess", "jazz"}, At: cafe, Doing: day[3], Plan: day, Done: day.Between(0, now),
		Places: mind.Atlas{Town: theTown(), IDs: []int{0, 1, 2}},
		Relationships: social.Relationships{
			{Name: bo, Relation: "wife", Liking: 80, Trust: 70, Close: 95},
			{Name: cy, Liking: 30, Close: 30, Talks: 2, LastTalk: now.Add(-6 * clock.Hour)},
			{Name: visitor, Close: 2},
		},
		Beliefs: social.Beliefs{
			belief(supper, social.Told, bo), belief(haunting, social.Told, cy), belief(debt, social.Own, ""),
			belief(social.Claim{Text: "Cy Marsh likes astronomy", People: []social.Name{cy}}, social.Told, cy),
		},
		Memories: recalled(
			memory.Record{Origin: memory.Heard, Text: "Cy Marsh told me that the pond is haunted.", About: []social.Name{cy}, Claim: haunting.ID()},
			memory.Record{Origin: memory.Seed, Text: "I owe the bank a fortune.", Claim: debt.ID()},
			memory.Record{Origin: memory.Quote, Text: "the visitor said to me: “My cat is called Biscuit”", About: []social.Name{visitor, ada}, Detail: "My cat is called Biscuit"},
			memory.Record{Origin: memory.Saw, Text: "I saw Cy Marsh buying nails.", About: []social.Name{cy}, Detail: "buying nails", Place: "Mill Stores"},
			memory.Record{Origin: memory.Insight, Text: "I am happiest when I make time for chess.", Detail: "chess"},
		),
	}
}

// addressed is the question of what self says after a line from the speaker.
func addressed(self mind.Self, speaker social.Name, text string, acts ...social.Act) *mind.SpeakQuestion {
	return &mind.SpeakQuestion{
		Self: self, To: mind.Person{Name: speaker, Known: true}, ToPlayer: speaker == visitor,
		Lines: []social.Line{{Speaker: speaker, To: self.Persona.Name, At: now, Text: text, Acts: acts}},
	}
}

func asking(q social.Question) social.Act { return social.Act{Kind: social.Ask, Question: &q} }

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

func speak(t failer, q *mind.SpeakQuestion) mind.Speech {
	t.Helper()
	s := must(theMind().Speak(context.Background(), q))
	if err := q.Check(s); err != nil {
		t.Fatalf("%q is not valid: %v", s.Text, err)
	}
	return s
}

// eachWording speaks under many seeds, so that a check holds for every variant.
func eachWording(t *testing.T, q *mind.SpeakQuestion, check func(mind.Speech)) {
	t.Helper()
	for q.Seed = 0; q.Seed < 3000 && !t.Failed(); q.Seed += 100 {
		check(speak(t, q))
	}
}

// says checks that every wording has each part, in any letter case. A part
// that starts with "!" must be absent, and one with "^" must come first.
func says(t *testing.T, q *mind.SpeakQuestion, parts ...string) {
	t.Helper()
	eachWording(t, q, func(s mind.Speech) {
		t.Helper()
		for _, part := range parts {
			if has := strings.Contains("^"+strings.ToLower(s.Text), strings.ToLower(strings.TrimPrefix(part, "!"))); has == (part[0] == '!') {
				t.Errorf("%q fails %q", s.Text, part)
			}
		}
	})
}

func actOf(s mind.Speech, kind social.ActKind) *social.Act {
	for _, act := range s.Acts {
		if act.Kind == kind {
			return &act
		}
	}
	return nil
}
