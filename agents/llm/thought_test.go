package llm

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"ville/agents/clock"
	"ville/agents/llm/llmtest"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
)

func stroke(at, doing, place, kind string) string {
	return fmt.Sprintf(`{"at":%q,"doing":%q,"place":%q,"kind":%q}`, at, doing, place, kind)
}

func TestADayIsSortedCutIntoHoursAndClosedWithSleep(t *testing.T) {
	c, _ := writing(t, fmt.Sprintf(`{"morning":[%s,%s],"afternoon":[%s,%s],"evening":[%s,%s],"bedtime":"23:00"}`,
		stroke("8:00", "baking", "crumb bakery", "work"), stroke("06:30", "I am eating my porridge with Bruno.", "home: kitchen", "meal"),
		stroke("12:00", "selling bread", "Crumb Bakery", "work"), stroke("16:00", "drinking cider", "The Anchor", "company"),
		stroke("18:00", "Reading", "home: bedroom", "leisure"), stroke("21:00", "singing", "The Anchor", "company")))
	day, err := c.PlanDay(t.Context(), dayOf(baker(t)))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for i, b := range day.Blocks {
		if b.Purpose != plan.Sleep && b.End.Sub(b.Start) > clock.Hour {
			t.Errorf("%v is longer than an hour", b)
		}
		if i == 0 || b.Doing != day.Blocks[i-1].Doing {
			got = append(got, fmt.Sprintf("%s %s @ %s", b.Start.Clock(), b.Doing, b.Place))
		}
	}
	want := []string{
		"04:00 sleeping @ Finch cottage: bedroom: bed", "06:00 eating the porridge @ Finch cottage: kitchen",
		"08:00 baking @ Crumb Bakery: shop", "12:00 selling bread @ Crumb Bakery: shop",
		"16:00 reading @ Finch cottage: bedroom", // until the pub opens
		"17:00 drinking cider @ The Anchor: bar", "18:00 reading @ Finch cottage: bedroom", "21:00 singing @ The Anchor: bar",
		"21:30 reading @ Finch cottage: bedroom", // once it has closed
		"23:00 sleeping @ Finch cottage: bedroom: bed",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestABreakFromWorkEndsUnlessTheDayIsUpset(t *testing.T) {
	c, _ := writing(t, fmt.Sprintf(`{"morning":[%s,%s],"afternoon":[%s,%s],"evening":[%s,%[5]s],"bedtime":"22:00"}`,
		stroke("06:00", "washing", "home: bedroom", "wash"), stroke("08:00", "baking", "Crumb Bakery", "work"), stroke("12:00", "eating", "Mill Park", "meal"),
		stroke("17:00", "reading", "home: bedroom", "leisure"), stroke("20:00", "dozing", "home: bedroom", "leisure")))
	for cause, want := range map[string]string{"": "baking", "the oven has broken": "eating"} {
		q := dayOf(baker(t))
		q.Cause = cause
		day, err := c.PlanDay(t.Context(), q)
		if block, _ := day.Blocks.At(at(14, 0)); err != nil || block.Doing != want {
			t.Errorf("with the cause %q: %q, %v", cause, block.Doing, err)
		}
	}
}

func TestAnyAnswerInTheSchemaMakesAValidDayAndDetail(t *testing.T) {
	c, _ := connect(t, Config{}, llmtest.Options{})
	self := baker(t)
	rapid.Check(t, func(rt *rapid.T) {
		minutes := func(name string, low, high int) clock.Span {
			return clock.Span(rapid.IntRange(low*60, high*60-1).Draw(rt, name)) * clock.Minute
		}
		self.Persona.Routine.Wake, self.Persona.Routine.Sleep = minutes("wake", 4, 14), minutes("sleep", 17, 28)
		q := dayOf(self)
		q.From = at(0, 0).Add(minutes("from", 4, 28))
		day, err := c.PlanDay(t.Context(), q)
		if err != nil {
			rt.Fatal(err)
		}
		waking := slices.DeleteFunc(day.Blocks, func(b plan.Entry) bool { return b.Purpose == plan.Sleep })
		detail := &mind.DetailQuestion{Self: self, Blocks: waking}
		actions, err := c.Detail(t.Context(), detail)
		if err != nil || len(waking) > 0 && detail.Check(actions) != nil || c.Usage().Valid != c.Usage().Calls {
			rt.Fatal(err, c.Usage().Tally)
		}
		for _, a := range actions {
			if ground := self.Persona.Barred(self.Places.Place(a.Place), a.End-1); ground != "" {
				rt.Fatalf("%s is %s at %s", a.Place, ground, a.End.Clock())
			}
		}
	})
}

func TestTasksAreFittedToShortActions(t *testing.T) {
	task := func(doing, using string) string {
		return fmt.Sprintf(`{"doing":%q,"using":%q,"state":"hot","emoji":"an 🍳 egg"}`, doing, using)
	}
	c, _ := writing(t, fmt.Sprintf(`{"07:00":[%s,%s,%s],"08:00":[%s,%s,%s]}`,
		task("frying eggs", "stove"), task("eating", "table"), task("humming", "nothing"),
		task("baking", "oven"), task("stacking loaves", "shelves"), task("serving", "counter")))
	actions, err := c.Detail(t.Context(), morningOf(baker(t)))
	if err != nil {
		t.Fatal(err)
	}
	want := plan.Entry{Start: at(7, 0), End: at(7, 10), Doing: "frying eggs", Place: stove, Purpose: plan.Meal, Emoji: "🍳", State: "hot"}
	if diff := cmp.Diff(want, actions[0]); diff != "" {
		t.Error(diff)
	}
	for _, a := range actions {
		if length := a.End.Sub(a.Start); length < 5*clock.Minute || length > 15*clock.Minute || (a.Promise == 3) != (a.Start >= at(8, 0)) {
			t.Errorf("%+v", a)
		}
	}
}

func TestABurningStoveIsPutOutAndBreakfastMadeAgain(t *testing.T) {
	c, _ := writing(t, `{"why":"It will spread.","choice":"put it right","doing":"putting out the fire","emoji":"🧯","then":"making breakfast again"}`)
	r, err := c.React(t.Context(), fire(baker(t)))
	if err != nil || len(r.Actions) != 2 || !r.Actions[0].Mends || r.Actions[0].Place != stove || r.Actions[1].Mends || r.Actions[1].Purpose != plan.Meal {
		t.Errorf("%+v, %v", r, err)
	}
}

func TestAStrangerCanBeChosenWithoutAName(t *testing.T) {
	c, _ := writing(t, `{"why":"I am curious.","talk_to":"a stranger"}`)
	self := baker(t)
	r, err := c.React(t.Context(), &mind.ReactQuestion{Self: self, People: []mind.Opening{{Person: self.InView[0]}, {Person: self.InView[1]}}})
	if err != nil || r.TalkTo != zed {
		t.Error(r, err)
	}
}

func TestADigestKeepsOnlyWhatTheTalkBearsOut(t *testing.T) {
	c, _ := writing(t, `{"summary":"I talked boats with Bruno.","topic":"his boat","people":[{"who":"Bruno Kell","view":"He works hard.","feeling":"warmer"}],
		"learned":[{"from":"Bruno Kell","fact":"Bruno Kell is painting his boat."},{"from":"Bruno Kell","fact":"Bruno Kell owns three castles."}],
		"agreed":[{"with":"Bruno Kell","what":"a look at the boat","where":"Mill Park","when":"today 17:00"}]}`)
	q := &mind.DigestQuestion{Self: baker(t), With: []social.Name{bruno}, Lines: []social.Line{
		said(bruno, "I am painting my boat. Come and look, in the park at five."), said(ada, "I will."),
	}}
	got, err := c.Digest(t.Context(), q)
	want := mind.Digest{
		Summary: "I talked boats with Bruno.", Subject: "his boat",
		Views:   []mind.Impression{{Name: bruno, View: "He works hard.", Liking: 3, Trust: 1}},
		Learned: []mind.Hearsay{{From: bruno, Claim: social.Claim{Text: "Bruno Kell is painting his boat", People: []social.Name{bruno}}}},
		Agreed:  []mind.Agreement{{With: bruno, What: "a look at the boat", Place: park, Start: at(17, 0)}},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Fatal(err, diff)
	}
	q.Lines[0].Acts = []social.Act{{Kind: social.Tell, Claim: &want.Learned[0].Claim}}
	q.Lines[1].Acts = []social.Act{{Kind: social.Accept}}
	if got, err = c.Digest(t.Context(), q); err != nil || got.Learned != nil || got.Agreed != nil {
		t.Errorf("what acts had carried was kept again: %+v, %v", got, err)
	}
}

func TestTalkOfAGatheringIsNoNewMeeting(t *testing.T) {
	c, server := connect(t, Config{}, llmtest.Options{})
	self := baker(t)
	self.Beliefs = self.Beliefs.With(social.Belief{ID: supper().ID(), Claim: supper(), Confidence: 90})
	lines := []social.Line{said(bruno, "See you at the bakery tomorrow, from 6pm to 8pm.")}
	if _, err := c.Digest(t.Context(), &mind.DigestQuestion{Self: self, With: []social.Name{bruno}, Lines: lines}); err != nil {
		t.Fatal(err)
	}
	if shape := string(server.Requests()[0].Fields["response_format"]); strings.Contains(shape, "today") ||
		strings.Contains(shape, "tomorrow 18:00") || strings.Contains(shape, "tomorrow 20:00") {
		t.Error(shape)
	}
}

func TestAnAnswerCopiedFromTheExampleIsRefused(t *testing.T) {
	c, _ := writing(t, `{"summary":"I helped Bruno find a lost goat.","topic":"a lost goat","people":[{"who":"Bruno Kell","view":"Kind.","feeling":"warmer"}],"learned":[]}`)
	_, err := c.Digest(t.Context(), &mind.DigestQuestion{Self: baker(t), With: []social.Name{bruno}, Lines: []social.Line{said(bruno, "Morning.")}})
	if err == nil || !strings.Contains(err.Error(), "copies the example") {
		t.Error(err)
	}
}

func TestInsightsCiteMemoriesByTheirIDs(t *testing.T) {
	c, _ := writing(t, `{"insights":[{"insight":"Bruno looks after me.","from":[5,"3"],"about":"Bruno Kell","feeling":"want to see more of them"}],"interest":"politics"}`)
	got, err := c.Conclude(t.Context(), &mind.ConcludeQuestion{Self: baker(t)})
	want := []mind.Insight{{
		Text: "Bruno looks after me.", Subject: string(bruno), Evidence: []memory.ID{13, 15},
		Impression: mind.Impression{Name: bruno, Liking: 3, Trust: 1}, Seek: true,
	}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestAnotherLanguageNeedsNoParser(t *testing.T) {
	c, _ := connect(t, Config{Language: "ja"}, script(llmtest.Say(line("明日、収穫の夕食会に来ませんか？", `"raised":true`))))
	q := talk(t, said(bruno, "おはよう。"))
	q.Agenda = []mind.Point{hosting()}
	speech, err := c.Speak(t.Context(), q)
	if diff := cmp.Diff([]social.Act{hosting().Act}, speech.Acts); err != nil || diff != "" || !strings.HasPrefix(speech.Text, "明日") {
		t.Error(speech.Text, err, diff)
	}
}
