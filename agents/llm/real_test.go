package llm

import (
	"encoding/json"
	"io"
	"os"
	"testing"

	"gonum.org/v1/gonum/blas/blas32"

	"ville/agents/mind"
	"ville/agents/social"
)

// realClient talks to the server that the environment names. VILLE_TEST_LOG
// names a file for the prompts and answers.
func realClient(t *testing.T, needs string) *Client {
	t.Helper()
	if os.Getenv("VILLE_TEST_BASE_URL") == "" || os.Getenv(needs) == "" {
		t.Skipf("set VILLE_TEST_BASE_URL and %s to test a real model; scripts/local-model.sh serves one", needs)
	}
	var log io.Writer
	if name := os.Getenv("VILLE_TEST_LOG"); name != "" {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { file.Close() })
		log = file
	}
	c, err := New(Config{
		BaseURL: os.Getenv("VILLE_TEST_BASE_URL"), Model: os.Getenv("VILLE_TEST_MODEL"), Key: os.Getenv("VILLE_TEST_KEY"),
		EmbedURL: os.Getenv("VILLE_TEST_EMBED_URL"), EmbedModel: os.Getenv("VILLE_TEST_EMBED_MODEL"),
		Language: os.Getenv("VILLE_TEST_LANGUAGE"), Log: log,
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

// example is a question, put to a client.
type example struct {
	name string
	ask  func(*testing.T, *Client) (any, error)
}

// examples has every kind of question, and the main turns that speech takes.
func examples(self func(testing.TB) mind.Self) []example {
	speak := func(name string, change func(*mind.SpeakQuestion), lines ...social.Line) example {
		return example{"speak/" + name, func(t *testing.T, c *Client) (any, error) {
			q := &mind.SpeakQuestion{Self: self(t), Lines: lines, Stream: func(string) {}}
			q.To = q.InView[0]
			change(q)
			return c.Speak(t.Context(), q)
		}}
	}
	typed := func(q *mind.SpeakQuestion) { q.ToPlayer = true }
	hello := []social.Line{said(ada, "Morning, Bruno. The usual?"), said(bruno, "Please. I was up all night painting my boat.")}
	invited := said(bruno, "Fancy a game of darts at The Anchor at seven?")
	return []example{
		{"plan", func(t *testing.T, c *Client) (any, error) { return c.PlanDay(t.Context(), dayOf(self(t))) }},
		{"detail", func(t *testing.T, c *Client) (any, error) { return c.Detail(t.Context(), morningOf(self(t))) }},
		{"rate", func(t *testing.T, c *Client) (any, error) {
			return c.Rate(t.Context(), &mind.RateQuestion{Self: self(t), Batch: memoriesOf(self(t))})
		}},
		{"trouble", func(t *testing.T, c *Client) (any, error) { return c.React(t.Context(), fire(self(t))) }},
		{"approach", func(t *testing.T, c *Client) (any, error) {
			s := self(t)
			return c.React(t.Context(), &mind.ReactQuestion{Self: s, People: []mind.Opening{
				{Person: s.InView[0], Agenda: []mind.Point{hosting()}}, {Person: s.InView[1]},
			}})
		}},
		speak("invite", func(q *mind.SpeakQuestion) { q.Agenda = []mind.Point{hosting()} }),
		speak("open", func(*mind.SpeakQuestion) {}),
		speak("chat", func(*mind.SpeakQuestion) {}, hello...),
		speak("accept", func(q *mind.SpeakQuestion) { q.Offer = darts(true, false) }, invited),
		speak("decline", func(q *mind.SpeakQuestion) { q.Offer = darts(false, false) }, invited),
		speak("close", func(q *mind.SpeakQuestion) { q.Closing = true }, hello...),
		speak("recall", typed, said(bruno, "Do you know who is running for mayor?")),
		speak("outside", typed, said(bruno, "Who wrote The Wealth of Nations?")),
		speak("stranger", func(q *mind.SpeakQuestion) {
			q.To, q.ToPlayer = q.InView[1], true
			q.Agenda = []mind.Point{{Motive: mind.Introduce, Act: social.Act{Kind: social.Greet, Name: string(ada)}}}
		}, said(zed, "Hello! What do you sell here?")),
		{"digest", func(t *testing.T, c *Client) (any, error) {
			return c.Digest(t.Context(), &mind.DigestQuestion{Self: self(t), With: []social.Name{bruno}, Lines: append(hello[:2:2],
				said(ada, "You must show me. Mill Park at five?"), said(bruno, "Yes, see you there."))})
		}},
		{"wonder", func(t *testing.T, c *Client) (any, error) {
			return c.Wonder(t.Context(), &mind.WonderQuestion{Self: self(t), Recent: memoriesOf(self(t))})
		}},
		{"conclude", func(t *testing.T, c *Client) (any, error) {
			return c.Conclude(t.Context(), &mind.ConcludeQuestion{Self: self(t), Questions: []string{"What is Bruno to me?"}})
		}},
		{"summary", func(t *testing.T, c *Client) (any, error) {
			return c.Summarise(t.Context(), &mind.SummaryQuestion{Self: self(t)})
		}},
	}
}

func TestRealModelAnswersEveryQuestion(t *testing.T) {
	c := realClient(t, "VILLE_TEST_MODEL")
	if err := c.CheckChat(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, e := range examples(baker) {
		t.Run(e.name, func(t *testing.T) {
			answer, err := e.ask(t, c)
			if err != nil {
				t.Fatal(err)
			}
			text, _ := json.Marshal(answer)
			t.Logf("%.600s", text)
		})
	}
	u := c.Usage()
	t.Logf("%d calls, %d tokens in, %d out; %d valid at the first try, %d repaired, %d invalid; first word after %s",
		u.Calls, u.InputTokens, u.OutputTokens, u.Valid, u.Repaired, u.Invalid, u.FirstWord.Median)
}

func TestRealModelEmbedsByMeaning(t *testing.T) {
	vectors, err := realClient(t, "VILLE_TEST_EMBED_MODEL").Embed(t.Context(), []string{
		"Who is standing in the election?", "Cleo wants to become mayor.", "I burned the first batch of rolls.",
	})
	if err != nil {
		t.Fatal(err)
	}
	cosine := func(a, b []float32) float32 {
		x, y := blas32.Vector{N: len(a), Inc: 1, Data: a}, blas32.Vector{N: len(b), Inc: 1, Data: b}
		return blas32.Dot(x, y) / blas32.Nrm2(x) / blas32.Nrm2(y)
	}
	near, far := cosine(vectors[0], vectors[1]), cosine(vectors[0], vectors[2])
	t.Logf("%d dimensions; related %.2f, unrelated %.2f", len(vectors[0]), near, far)
	if near < far+0.1 {
		t.Error("the related sentence is not clearly the nearer")
	}
}
