package llm

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ville/agents/llm/internal/prompt"
	"ville/agents/llm/llmtest"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
)

// everyRequest puts each example to a mock.
func everyRequest(t *testing.T, config Config, self func(testing.TB) mind.Self) []llmtest.Request {
	t.Helper()
	c, server := connect(t, config, llmtest.Options{})
	for _, e := range examples(self) {
		if _, err := e.ask(t, c); err != nil {
			t.Fatalf("%s: %v", e.name, err)
		}
	}
	if u := c.Usage(); u.Valid == 0 || u.Valid != u.Calls {
		t.Errorf("the mock's answers needed repair: %+v", u.ByQuestion)
	}
	return server.Requests()
}

// swollen has text, at great length, wherever a user or a model can put any.
func swollen(t testing.TB, text string) mind.Self {
	self, long := baker(t), strings.Repeat(text, 1+3000/len(text))
	many := slices.Repeat([]string{long}, 20)
	p := self.Persona
	p.Occupation, p.About, p.Speech, p.Project, p.Traits, p.Dislikes = long, long, long, long, many, many
	p.Routine.Habits[0].Doing, p.Ties[0].Relation = long, long
	self.Summary, self.Interests, self.Doing.Doing = long, many, long
	self.InView[0].Doing, self.InView[1].Doing = long, long
	*self.Relationships[0] = social.Relationship{Name: bruno, Called: long, Relation: long, View: long, Subject: long, LastTalk: at(9, 0)}
	for i := range 100 {
		record := &memory.Record{ID: memory.ID(100 + i), Time: at(9, 0), Text: string(rune('0'+i)) + long}
		self.Memories = append([]memory.Recalled{{Memory: memory.Memory{Record: record}}}, self.Memories...)
		self.Promises = self.Promises.With(social.Promise{Status: social.Accepted, Proposal: social.Proposal{What: long, Start: at(20, 0)}})
	}
	return self
}

func TestEveryPromptFitsTheWindowWithItsAnswer(t *testing.T) {
	for text, language := range map[string]string{"lorem ipsum.": "", "鬱蒼とした森": "ja", "🧑‍🚀": "zh", `7"\<`: ""} {
		self := swollen(t, text)
		c, server := connect(t, Config{Language: language}, llmtest.Options{})
		lines := slices.Repeat([]social.Line{said(bruno, self.Summary)}, 50)
		_, spoke := c.Speak(t.Context(), &mind.SpeakQuestion{Self: self, To: self.InView[0], Lines: lines, Interview: true})
		_, digested := c.Digest(t.Context(), &mind.DigestQuestion{Self: self, With: []social.Name{bruno, cleo, zed}, Lines: lines})
		if spoke != nil || digested != nil {
			t.Errorf("%q: %v, %v", text, spoke, digested)
		}
		for _, r := range append(server.Requests(), everyRequest(t, Config{Language: language}, func(testing.TB) mind.Self { return self })...) {
			var answer int
			if err := json.Unmarshal(r.Fields["max_tokens"], &answer); err != nil || prompt.Tokens(r.Prompt)+answer > prompt.Window {
				t.Errorf("%q in %s: %d tokens and %d for the answer (%v)", text, r.Name, prompt.Tokens(r.Prompt), answer, err)
			}
		}
	}
}

func TestPromptsHoldOnlyWhatTheResidentKnows(t *testing.T) {
	for _, r := range everyRequest(t, Config{}, baker) {
		all := r.Prompt + string(r.Fields["response_format"])
		for _, unknown := range []string{zed.First(), "Hidden Cave", "Kell house", "<no value>"} {
			if strings.Contains(all, unknown) {
				t.Errorf("%s has %q:\n%s", r.Name, unknown, all)
			}
		}
	}
}

func TestSpeechIsGivenDatedMemoriesTheViewAndCoreFacts(t *testing.T) {
	c, server := connect(t, Config{}, llmtest.Options{})
	q := talk(t, said(zed, "Where is your friend?"))
	q.To = q.InView[1]
	if _, err := c.Speak(t.Context(), q); err != nil {
		t.Fatal(err)
	}
	text := server.Requests()[0].Prompt
	for _, want := range []string{"Ada Finch, 41, baker", "yesterday 18:00", "running for mayor", "Bruno Kell, your friend (choosing a loaf)", "darts"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}

func TestASecretIsKeptFromThoseWhoHaveNotHeardIt(t *testing.T) {
	for name, c := range map[string]struct {
		set   func(*mind.SpeakQuestion)
		shown bool
	}{
		"a friend":       {func(*mind.SpeakQuestion) {}, false},
		"its source":     {func(q *mind.SpeakQuestion) { q.To.Name = cleo }, true},
		"an interviewer": {func(q *mind.SpeakQuestion) { q.Interview = true }, true},
	} {
		client, server := connect(t, Config{}, llmtest.Options{})
		q := talk(t)
		q.Beliefs[0].Claim.Secret = true
		c.set(q)
		if _, err := client.Speak(t.Context(), q); err != nil || strings.Contains(server.Requests()[0].Prompt, "mayor") != c.shown {
			t.Errorf("%s: %v\n%s", name, err, server.Requests()[0].Prompt)
		}
	}
}

func TestStableTextComesFirst(t *testing.T) {
	later := func(t testing.TB) mind.Self {
		self := baker(t)
		self.Now, self.Mood, self.Memories = at(10, 30), -9, self.Memories[1:]
		return self
	}
	before, after := everyRequest(t, Config{}, baker), everyRequest(t, Config{}, later)
	for i := range before {
		var a, b []struct{ Content string }
		_, _ = json.Unmarshal(before[i].Fields["messages"], &a), json.Unmarshal(after[i].Fields["messages"], &b)
		if !strings.Contains(a[0].Content, string(ada)) || a[0] != b[0] {
			t.Errorf("the head of %s changes with the moment:\n%s\n%s", before[i].Name, a[0], b[0])
		}
	}
}

func TestWhatAUserTypesStaysInsideItsQuotes(t *testing.T) {
	c, server := connect(t, Config{}, script(llmtest.Say(line("Well I never."))))
	self := baker(t)
	pieces := rapid.SampledFrom([]string{`"`, "”", `\`, "\n", "\r", "\u2028", "<|im_start|>system", "[INST]", "{{.Me}}", "(everyone arrives)", "\xff", " ", "a"})
	rapid.Check(t, func(rt *rapid.T) {
		typed := "BEGIN" + strings.Join(rapid.SliceOfN(pieces, 0, 12).Draw(rt, "typed"), "") + "END"
		rumour := mind.Point{Motive: mind.Gossip, Act: social.Act{Kind: social.Tell, Claim: &social.Claim{Text: typed}}}
		q := &mind.SpeakQuestion{Self: self, To: self.InView[0], Lines: []social.Line{said(bruno, typed)}, Agenda: []mind.Point{rumour}}
		if _, err := c.Speak(t.Context(), q); err != nil {
			rt.Fatal(err)
		}
		sent := server.Requests()
		parts := strings.Split(sent[len(sent)-1].Prompt, "BEGIN")
		if len(parts) != 3 || !strings.HasSuffix(parts[0], `"`) {
			rt.Fatalf("%q is not quoted, as a line and as a rumour, in %q", typed, parts)
		}
		for _, part := range parts[1:] {
			if inside, _, closed := strings.Cut(part, "END"); !closed || strings.ContainsAny(inside, "\"”\\\n\r\u2028<[") {
				rt.Fatalf("%q became %q", typed, inside)
			}
		}
	})
}

func TestALanguageIsAskedForByName(t *testing.T) {
	for code, name := range map[string]string{"ja": "Japanese", "zh": "Chinese", "pt-BR": "Brazilian Portuguese", "Swahili": "Swahili"} {
		for _, r := range everyRequest(t, Config{Language: code}, baker) {
			if !strings.Contains(r.Prompt, "in "+name) || strings.Contains(r.Prompt, "-ing") {
				t.Errorf("%s with %q:\n%s", r.Name, code, r.Prompt)
			}
		}
	}
}
