package english_test

import (
	"fmt"
	"image"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ville/agents/english"
	"ville/agents/social"
	"ville/maps/town"
)

// hamlet shares no name with the bundled town.
func hamlet(t *testing.T) (*english.Parser, english.Context) {
	t.Helper()
	place, err := town.New(town.Spec{Size: image.Pt(30, 10), Sites: []town.Site{
		{Name: "The Drowned Rat Inn", Kind: "pub", Bounds: image.Rect(0, 0, 5, 5)},
		{Name: "Quill Green", Kind: "park", Bounds: image.Rect(10, 0, 15, 5)},
		{Name: "Okafor family's house", Kind: town.Home, Owners: []string{"Will Okafor"}, Bounds: image.Rect(20, 0, 25, 5)},
	}})
	if err != nil {
		t.Fatal(err)
	}
	will := english.Party{
		Name: "Will Okafor", Home: "Okafor family's house",
		Knows: social.Relationships{{Name: "Zofia Okafor", Relation: "wife"}, {Name: "Ines Vik", Close: 30}},
	}
	people := []social.Name{"Will Okafor", "Zofia Okafor", "Ines Arden", "Ines Vik", "Bram Holt"}
	return english.NewParser(place, people), english.Context{Speaker: english.Party{Name: "Bram Holt"}, Listener: will, Now: monday(10, 0)}
}

func shown(acts []social.Act) string {
	var parts []string
	for _, act := range acts {
		parts = append(parts, english.Describe(act, monday(10, 0)))
	}
	return english.List(parts)
}

// understands checks what is shown for each line.
func understands(t *testing.T, p *english.Parser, c english.Context, lines map[string]string) {
	t.Helper()
	for line, want := range lines {
		if got := shown(p.Understand(line, c)); got != want {
			t.Errorf("%q is %q, want %q", line, got, want)
		}
	}
}

func TestAnyTownsNamesAreUnderstood(t *testing.T) {
	p, c := hamlet(t)
	understands(t, p, c, map[string]string{
		"will you meet me at the drowned rat at half past six": "Invitation: The Drowned Rat Inn, today 18:30",
		"the park tmrw at 5?":           "Invitation: Quill Green, tomorrow 17:00",
		"lunch at your place at 1":      "Invitation: lunch, Okafor family's house, today 13:00",
		"where is your wife":            "Question: where, Zofia Okafor",
		"who is ines":                   "Question: who, Ines Vik",
		"who have you spoken to lately": "Question: met",
		"do you know zofai":             "Question: knows, Zofia Okafor",
		"Who is Kane Martinez?":         "Question: who, Kane Martinez",
	})
}

func TestStatementsStayTrueWhoeverRepeatsThem(t *testing.T) {
	p, c := hamlet(t)
	for line, want := range map[string]string{
		"i own a boat and often take it out": "Bram Holt owns a boat and often takes it out",
		"I don't trust your neighbours":      "Bram Holt does not trust Will Okafor's neighbours",
		"you owe me a fiver":                 "Will Okafor owes Bram Holt a fiver",
		"i saw zofia last night":             "Bram Holt saw Zofia Okafor on the night of 12 February 2023",
		"I'm leaving town tomorrow at 9am":   "Bram Holt is leaving town on 14 February 2023 at 09:00",
		"(everyone arrives at the party)":    `Bram Holt said "everyone arrives at the party"`,
		"Zofia said meet me at five":         `Zofia Okafor said "meet me at five"`,
	} {
		acts := p.Understand(line, c)
		if len(acts) != 1 || acts[0].Kind != social.Tell || acts[0].Claim == nil || acts[0].Claim.Text != want {
			t.Errorf("%q is %q, want the claim %q", line, shown(acts), want)
		}
	}
}

func TestGossipKeepsItsSourceSecrecyAndSting(t *testing.T) {
	p, c := hamlet(t)
	act := p.Understand("don't tell anyone, but Zofia says Ines stole the cashbox", c)[0]
	if act.Claim == nil || act.Source != "Zofia Okafor" || !act.Claim.Secret || act.Claim.Sentiment >= 0 || act.Claim.Subject() != "Ines Vik" {
		t.Errorf("got %+v with %+v", act, act.Claim)
	}
}

func TestPronounsAndThereReachBack(t *testing.T) {
	p, c := hamlet(t)
	c.Lines = []social.Line{{Acts: p.Understand("Zofia works at the inn", c)}}
	if got, want := shown(p.Understand("how old is she? meet me there at 8", c)),
		"Question: age, Zofia Okafor and Invitation: The Drowned Rat Inn, today 20:00"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGapsAreFilledAcrossTurns(t *testing.T) {
	p, c := hamlet(t)
	for _, line := range []string{"want to get dinner tomorrow?", "the inn", "8"} {
		if c.Draft = p.Understand(line, c)[0].Proposal; c.Draft == nil {
			t.Fatalf("%q is no proposal", line)
		}
	}
	if want := (social.Proposal{Task: social.Meet, What: "dinner", Place: "The Drowned Rat Inn", Start: monday(24+20, 0)}); *c.Draft != want {
		t.Errorf("got %+v, want %+v", *c.Draft, want)
	}
}

func TestOrdinarySeedsComeBackAsTheyWereWritten(t *testing.T) {
	p, c := hamlet(t)
	c.Inner = true
	for _, seed := range []string{
		"I met Zofia Okafor at a dance forty-one years ago", "I open the inn at seven", "I host a quiz night every Friday",
		"Bram Holt lets me fish from the pier, and I am grateful", "I was a sailor and still miss the sea",
	} {
		acts := p.Understand(seed+".", c)
		if len(acts) != 1 || acts[0].Kind != social.Tell || acts[0].Claim == nil || acts[0].Claim.Frame != "" {
			t.Errorf("%q is %q, want one plain statement", seed, shown(acts))
		} else if got := english.Retell(acts[0].Claim.Text, english.Viewpoint{Speaker: c.Listener.Name}); got != seed {
			t.Errorf("%q came back as %q", seed, got)
		}
	}
}

func TestTheInnerVoiceSetsIntentions(t *testing.T) {
	p, c := hamlet(t)
	c.Inner = true
	for line, want := range map[string]social.Claim{
		"You are going to run for mayor against Bram in the upcoming election": {
			Frame: social.Candidacy, Title: "mayor", People: []social.Name{"Will Okafor", "Bram Holt"},
		},
		"I am hosting a lantern hootenanny at Quill Green on 15 February 2023 from 18:00 to 20:00": {
			Frame: social.Gathering, Title: "lantern hootenanny", People: []social.Name{"Will Okafor"},
			Place: "Quill Green", Start: monday(48+18, 0), End: monday(48+20, 0),
		},
		"you want to mend your roof": {Frame: social.Intention, Title: "mending Will Okafor's roof", People: []social.Name{"Will Okafor"}},
	} {
		got := p.Understand(line, c)[0].Claim
		if got != nil {
			want.Text = got.Text
		}
		if !reflect.DeepEqual(got, &want) {
			t.Errorf("%q is %+v, want %+v", line, got, want)
		}
	}
	if got, want := shown(p.Understand("you should talk to Zofia", c)), "Request: find Zofia Okafor"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzEveryLineIsSomeAct(f *testing.F) {
	for i, line := range readLines(f, "testdata/development.jsonl") {
		f.Add(line.Text, uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, mode uint8) { checkSomeAct(t, ville(t), text, mode) })
}

func TestSplicedLinesAreAlwaysSomeAct(t *testing.T) {
	p, lines := ville(t), readLines(t, "testdata/development.jsonl")
	piece := rapid.Custom(func(t *rapid.T) string {
		words := strings.Fields(rapid.SampledFrom(lines).Draw(t, "line").Text)
		from := rapid.IntRange(0, len(words)).Draw(t, "from")
		return strings.Join(words[from:rapid.IntRange(from, len(words)).Draw(t, "to")], " ")
	})
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.SliceOfN(piece, 1, 4).Draw(t, "pieces")
		joint := rapid.SampledFrom([]string{" ", ", ", "? ", "-", "'s "}).Draw(t, "joint")
		checkSomeAct(t, p, strings.Join(pieces, joint), rapid.Uint8().Draw(t, "mode"))
	})
}

// checkSomeAct reads text in the setting that mode picks.
func checkSomeAct(t rapid.TB, p *english.Parser, text string, mode uint8) {
	c := labelledLine{Offer: mode%5 == 1, Draft: map[uint8]string{2: "where", 3: "when"}[mode%5]}.context()
	c.Inner = mode%5 == 4
	acts := p.Understand(text, c)
	if len(acts) == 0 {
		t.Fatal("no acts")
	}
	for _, act := range acts {
		if english.Describe(act, c.Now) == "" || act.Kind == social.Ask && act.Question == nil || act.Claim != nil && act.Claim.Text == "" ||
			(act.Kind == social.Invite || act.Kind == social.Request) && act.Proposal == nil {
			t.Errorf("incomplete act %+v", act)
		}
	}
	english.Retell(text, english.Viewpoint{Speaker: c.Listener.Name, Listener: c.Speaker.Name, Now: c.Now, Short: true})
}

func BenchmarkUnderstand(b *testing.B) {
	p, lines := ville(b), readLines(b, "testdata/development.jsonl")
	for i := 0; b.Loop(); i++ {
		line := lines[i%len(lines)]
		p.Understand(line.Text, line.context())
	}
}

func BenchmarkNewParserWithAThousandPeople(b *testing.B) {
	people := make([]social.Name, 1000)
	for i := range people {
		people[i] = social.Name(fmt.Sprintf("%s Family%d", residents[i%len(residents)].First(), i))
	}
	for b.Loop() {
		english.NewParser(nil, people)
	}
}

func TestAFragmentAnswersTheListenersQuestion(t *testing.T) {
	p, c := hamlet(t)
	for _, a := range []struct {
		topic      social.Topic
		line, want string
	}{
		{social.AskWork, "nurse", "Statement: Bram Holt is a nurse"},
		{social.AskInterests, "chess", "Statement: Bram Holt likes chess"},
		{social.AskWho, "Kit", "Greeting: Kit"},
		{social.AskWhen, "last night", "Small talk"},
	} {
		question := social.Act{Kind: social.Ask, Question: &social.Question{Topic: a.topic, Person: c.Speaker.Name}}
		c.Lines = []social.Line{{Speaker: c.Listener.Name, Acts: []social.Act{question}}}
		if got := shown(p.Understand(a.line, c)); got != a.want {
			t.Errorf("%q is %q, want %q", a.line, got, a.want)
		}
	}
}

func TestWhatFollowsAPleaForDiscretionIsASecret(t *testing.T) {
	p, c := hamlet(t)
	c.Lines = []social.Line{{Speaker: c.Speaker.Name, Text: "can you keep a secret?"}, {Speaker: c.Listener.Name, Text: "Go on."}}
	if got, want := shown(p.Understand("the inn is closing", c)), "Secret"; !strings.HasPrefix(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestNewsPutAsAQuestionIsTold(t *testing.T) {
	p, c := hamlet(t)
	understands(t, p, c, map[string]string{
		"Did you know that the well is haunted?":  "Statement: the well is haunted",
		"have you heard Zofia won the raffle":     "Statement: Zofia Okafor won the raffle",
		"didn't you know i keep bees?":            "Statement: Bram Holt keeps bees",
		"Have you heard? The inn is closing.":     "Small talk and Statement: the inn is closing",
		"Did you know there is a party?":          "Question: whether there is a party",
		"Do you know if the well is haunted?":     "Question: whether the well is haunted",
		"Is it true that the well is haunted?":    "Question: whether the well is haunted",
		"Did you hear about the well that burst?": "Question: news, the well that burst",
	})
	for _, line := range []string{"Did you hear Zofia sing?", "Did you know Zofia as a child?", "Did you hear what Zofia did?"} {
		if got := shown(p.Understand(line, c)); !strings.HasPrefix(got, "Question") {
			t.Errorf("%q is %q, want a question", line, got)
		}
	}
	c.Interview = true
	if got, want := shown(p.Understand("Did you know that the well is haunted?", c)), "Question: whether the well is haunted"; got != want {
		t.Errorf("in an interview it is %q, want %q", got, want)
	}
}

func TestAnAnsweredInvitationCanBeMoved(t *testing.T) {
	p, c := hamlet(t)
	const inn = "The Drowned Rat Inn"
	for _, a := range []struct {
		answer     social.ActKind
		hour       int
		line, want string
	}{
		{social.Decline, 15, "how about 6pm then?", "Invitation: " + inn + ", today 18:00"},
		{social.Decline, 15, "7?", "Invitation: " + inn + ", today 19:00"},
		{social.Decline, 15, "tomorrow then?", "Invitation: " + inn + ", tomorrow 15:00"},
		{social.Decline, 15, "what about 9am", "Invitation: " + inn + ", tomorrow 09:00"},
		{social.Decline, 15, "the park instead?", "Invitation: Quill Green, today 15:00"},
		{social.Decline, 15, "let's meet at 8pm", "Invitation: " + inn + ", today 20:00"},
		{social.Decline, 24 + 15, "would 6 work?", "Invitation: " + inn + ", tomorrow 18:00"},
		{social.Decline, 24 + 2, "make it 9pm", "Invitation: " + inn + ", today 21:00"},
		{social.Accept, 15, "can we make it 4 instead?", "Cancellation: " + inn + ", today 15:00 and Invitation: " + inn + ", today 16:00"},
		{social.Decline, 15, "how about dinner, just us two, at 7?", "Invitation: dinner, " + inn + ", today 19:00"},
		{social.Accept, 15, "how about dinner on Friday at 7?", "Invitation: dinner, Friday 19:00, where?"},
		{social.Accept, 15, "at 3pm then?", "Small talk"},
	} {
		meeting := &social.Proposal{Task: social.Meet, Place: inn, Start: monday(a.hour, 0)}
		c.Lines = []social.Line{{Speaker: c.Listener.Name, Acts: []social.Act{{Kind: a.answer, Proposal: meeting}}}}
		if got := shown(p.Understand(a.line, c)); got != a.want {
			t.Errorf("after %s, %q is %q, want %q", a.answer, a.line, got, a.want)
		}
	}
	c.Lines[0].Acts[0].Kind = social.Decline
	c.Lines = append(c.Lines, social.Line{Speaker: c.Speaker.Name, Acts: p.Understand("what are you doing today?", c)})
	if got := shown(p.Understand("what about tomorrow?", c)); !strings.HasPrefix(got, "Question") {
		t.Errorf("once the talk has moved on, got %q", got)
	}
}

func TestTheListenersOwnNameKeepsItsPlaceInALine(t *testing.T) {
	p, c := hamlet(t)
	c.Listener.Name = "Zofia Okafor"
	understands(t, p, c, map[string]string{
		"Ines Vik admires Zofia":         "Statement: Ines Vik admires Zofia Okafor",
		"tell Zofia that the inn is dry": "Statement: the inn is dry",
		"the inn is dry, Zofia":          "Statement: the inn is dry",
	})
}

func TestPressingForAnAnswerIsNoQuestionOfItsOwn(t *testing.T) {
	p, c := hamlet(t)
	if got := shown(p.Understand("Meet me at the inn at 9pm. What do you say?", c)); strings.Contains(got, "Question") {
		t.Errorf("got %q", got)
	}
}

func TestPraiseOfAPlaceIsNoAnswerToAnOffer(t *testing.T) {
	p, c := hamlet(t)
	c.Listener.Work, c.Offer = "The Drowned Rat Inn", &social.Proposal{Task: social.Meet, Place: "Quill Green", Start: monday(15, 0)}
	if got := shown(p.Understand("nice pub", c)); got != "Compliment" {
		t.Errorf("got %q", got)
	}
}
