package llm

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"ville/agents/llm/llmtest"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
)

// line is a model's answer with every field that a line can have.
func line(say string, fields ...string) string {
	return fmt.Sprintf(`{"say":%q,"answer":"no","raised":false,"memory":"none","invite":[],"leave":false%s}`,
		say, strings.Join(append([]string{""}, fields...), ","))
}

// streamed has the model write text a character at a time, and then goodLine.
func streamed(t *testing.T, text string) (speech mind.Speech, shown []string, repaired bool) {
	t.Helper()
	c, server := connect(t, Config{}, script(llmtest.Say(strings.Split(text, "")...), llmtest.Say(goodLine)))
	q := talk(t, said(bruno, "Hello."))
	q.Stream = func(text string) { shown = append(shown, text) }
	speech, err := c.Speak(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	return speech, shown, len(server.Requests()) > 1
}

func TestOnlyCleanSpeechIsEverShown(t *testing.T) {
	const want = "We are out of rye today."
	for name, text := range map[string]string{
		"preamble":         "Sure! Here is {my} answer: " + line(want),
		"code fence":       "```json\n" + line(want) + "\n```",
		"think tags":       `<think>I could write {"say":"Go away now, you."}</think>` + line(want),
		"stage directions": line("*slams mug* We are out (sighs loudly) of rye [beat] today. *leaves"),
		"markup":           line("We are **out** of *rye* today."),
		"own name":         line(`Ada Finch: "We are out of rye today."`),
		"another's line":   line(want + "\nBruno Kell: What a shame that is."),
		"an absent line":   line(want + " Cleo: Vote for me, all of you."),
	} {
		speech, shown, repaired := streamed(t, text)
		if speech.Text != want || repaired || len(shown) < 4 || shown[len(shown)-1] != want {
			t.Errorf("%s: %q, repaired %v, shown as %q", name, speech.Text, repaired, shown)
		}
		for _, text := range shown {
			if whole := want + " "; !strings.HasPrefix(whole, text+" ") {
				t.Errorf("%s: %q was shown", name, text)
			}
		}
	}
}

func TestAnUnusableLineIsRepairedAndNeverShown(t *testing.T) {
	for name, text := range map[string]string{
		"no JSON":           "I refuse to use braces.",
		"missing field":     `{"memory":"none"}`,
		"only a gesture":    line("*slams mug*"),
		"to someone absent": line("Hello Cleo, how is the campaign going?"),
		"as someone absent": line("Cleo Marsh: Vote for me, all of you."),
		"an error":          `{"error":"upstream timed out"}`,
	} {
		speech, shown, repaired := streamed(t, text)
		if !repaired || slices.ContainsFunc(shown, func(text string) bool { return !strings.HasPrefix(speech.Text, text) }) {
			t.Errorf("%s: repaired %v, shown as %q", name, repaired, shown)
		}
	}
}

func TestAnAbandonedLineIsTakenBack(t *testing.T) {
	cut := llmtest.Say(strings.SplitAfter(line("The rolls are hot and the bread is still warm from the oven."), " ")...)
	cut.Drop = true
	for cause, reply := range map[Cause]*llmtest.Reply{ErrServer: cut, ErrInvalid: llmtest.Say(`{"say":"The rolls `, `are hot."}`)} {
		c, _ := connect(t, Config{}, script(reply))
		var shown []string
		q := talk(t)
		q.Stream = func(text string) { shown = append(shown, text) }
		if speech, err := c.Speak(t.Context(), q); !errors.Is(err, cause) || speech.Text != "" || len(shown) < 2 || shown[len(shown)-1] != "" {
			t.Errorf("%q, %v; shown as %q", speech.Text, err, shown)
		}
	}
}

func TestACharacterSplitAcrossChunksSurvives(t *testing.T) {
	speech, shown, _ := streamed(t, `{"say":"\u3053んにちは\ud83d\ude00元気？","memory":"none"}`)
	if speech.Text != "こんにちは😀元気？" || len(shown) < 5 {
		t.Errorf("%q, shown as %q", speech.Text, shown)
	}
	for _, text := range shown {
		if !utf8.ValidString(text) || !strings.HasPrefix(speech.Text, text) {
			t.Errorf("%q was shown", text)
		}
	}
}

func TestActsFollowTheWords(t *testing.T) {
	news, invitation := candidacy(), hosting()
	request := hosting()
	request.Motive, request.Act.Kind, request.Act.Proposal.Task = mind.Recruit, social.Request, social.Help
	chat := []social.Line{said(ada, "Morning."), said(bruno, "Morning.")}
	smallTalk := social.Act{Kind: social.Tell}
	meeting := `"invite":[{"what":"a walk","where":"Mill Park","when":"today 17:00"}]`
	for name, c := range map[string]struct {
		set     func(*mind.SpeakQuestion)
		written string
		want    []social.Act
	}{
		"a point made":      {agenda(invitation), line("Do come to my harvest supper at the bakery tomorrow.", `"raised":true`), []social.Act{invitation.Act}},
		"a point not made":  {agenda(invitation), line("Lovely weather.", `"raised":true`), []social.Act{smallTalk}},
		"help asked for":    {agenda(request), line("Will you help me get ready?", `"raised":true`), []social.Act{request.Act}},
		"only its place":    {agenda(invitation), line("Nice to see you at Crumb Bakery.", `"raised":true`), []social.Act{smallTalk}},
		"news passed on":    {nil, line("I hear Cleo is running for mayor."), []social.Act{{Kind: social.Tell, Claim: &news, Source: cleo}}},
		"news only cited":   {nil, line("Cleo Marsh is nice.", `"memory":"1"`), []social.Act{smallTalk}},
		"news disowned":     {nil, line("I don't know who is running for mayor."), []social.Act{smallTalk}},
		"yes":               {offer(darts(true, false)), line("Gladly.", `"answer":"yes"`), []social.Act{{Kind: social.Accept}}},
		"no":                {offer(darts(false, true)), line("Not for me."), []social.Act{{Kind: social.Decline, Reason: &darts(false, true).Reason}}},
		"an invitation":     {nil, line("Meet me in the park at five.", meeting), []social.Act{{Kind: social.Invite, Proposal: &social.Proposal{Task: social.Meet, What: "a walk", Place: park, Start: at(17, 0)}}}},
		"none in the words": {nil, line("Lovely weather.", meeting), []social.Act{smallTalk}},
		"goodbye":           {nil, line("Goodbye now.", `"leave":true`), []social.Act{{Kind: social.Leave}}},
		"the player stays":  {func(q *mind.SpeakQuestion) { q.ToPlayer = true }, line("Goodbye now.", `"leave":true`), []social.Act{smallTalk}},
		"a question waits":  {nil, line("Good. How is the boat?", `"leave":true`), []social.Act{{Kind: social.Ask, Question: &social.Question{Topic: social.AskOpen, Words: "How is the boat?"}}}},
		"a slot is missing": {offer(&mind.Offer{From: bruno, Proposal: social.Proposal{Task: social.Meet}}), line("Where?"), []social.Act{{Kind: social.Ask, Question: &social.Question{Topic: social.AskWhere}}}},
	} {
		q := talk(t, chat...)
		if c.set != nil {
			c.set(q)
		}
		client, _ := writing(t, c.written)
		speech, err := client.Speak(t.Context(), q)
		if diff := cmp.Diff(c.want, speech.Acts); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func agenda(p mind.Point) func(*mind.SpeakQuestion) {
	return func(q *mind.SpeakQuestion) { q.Agenda = []mind.Point{p} }
}

func offer(o *mind.Offer) func(*mind.SpeakQuestion) {
	return func(q *mind.SpeakQuestion) { q.Offer = o }
}

func TestAFirmRefusalCannotBeOverruled(t *testing.T) {
	c, _ := writing(t, line("Gladly.", `"answer":"yes"`))
	q := talk(t, said(bruno, "Darts?"))
	q.Offer = darts(false, true)
	if _, err := c.Speak(t.Context(), q); !errors.Is(err, ErrInvalid) {
		t.Error(err)
	}
}

func TestWordsMayNotContradictTheAnswer(t *testing.T) {
	for answer, say := range map[string]string{"no": "Yes, I will.", "yes": "Sorry, I can't."} {
		c, _ := writing(t, line(say, `"answer":"`+answer+`"`))
		q := talk(t, said(bruno, "Darts?"))
		q.Offer = darts(true, false)
		if _, err := c.Speak(t.Context(), q); !errors.Is(err, ErrInvalid) {
			t.Errorf("%s, %q: %v", answer, say, err)
		}
	}
}

func TestALineCitesTheMemoryItUses(t *testing.T) {
	c, _ := writing(t, line("There was a heron by the pond.", `"memory":"2"`))
	if speech, err := c.Speak(t.Context(), talk(t)); err != nil || !slices.Equal(speech.Evidence, []memory.ID{12}) {
		t.Error(speech.Evidence, err)
	}
}

func TestParrotingIsDropped(t *testing.T) {
	const heard = "I was up all night painting my boat."
	c, _ := writing(t, line(heard+" You must be tired."))
	if speech, err := c.Speak(t.Context(), talk(t, said(bruno, heard))); err != nil || speech.Text != "You must be tired." {
		t.Error(speech.Text, err)
	}
}

func TestALineSaidTwiceIsRepaired(t *testing.T) {
	c, _ := connect(t, Config{}, script(llmtest.Say(line("Morning. The usual?")), llmtest.Say(line("Here you are."))))
	speech, err := c.Speak(t.Context(), talk(t, said(ada, "Morning. The usual?"), said(bruno, "Please.")))
	if err != nil || speech.Text != "Here you are." {
		t.Error(speech.Text, err)
	}
}

func TestTheModelIsToldWhenANameMeansNothing(t *testing.T) {
	for text, c := range map[string]struct {
		question social.Question
		want     string
	}{
		"Who is Odile Fenwick?": {social.Question{Stranger: "Odile Fenwick"}, `never heard of "Odile Fenwick"`},
		"Do you know dov?":      {social.Question{Person: "Dov Marsh"}, `never heard of "Dov"`},
		"Who am I?":             {social.Question{Person: bruno}, ""},
		"Who is the winner?":    {social.Question{}, ""},
	} {
		client, server := writing(t, goodLine)
		line := said(bruno, text)
		line.Acts = []social.Act{{Kind: social.Ask, Question: &c.question}}
		if _, err := client.Speak(t.Context(), talk(t, line)); err != nil {
			t.Fatal(err)
		}
		prompt := server.Requests()[0].Prompt
		if told := strings.Contains(prompt, "never heard of"); told != (c.want != "") || !strings.Contains(prompt, c.want) {
			t.Errorf("%s: want %q in\n%s", text, c.want, prompt)
		}
	}
}
