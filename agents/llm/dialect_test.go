package llm

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"ville/agents/llm/llmtest"
)

const goodLine = `{"say":"Morning, Bruno. The rolls are hot.","memory":"none"}`

func TestEachServersDialectIsFoundAndRemembered(t *testing.T) {
	has := func(r llmtest.Request, field string) bool { return r.Fields[field] != nil }
	refuse := func(when bool, message string) *llmtest.Reply {
		if when {
			return llmtest.Fail(400, "invalid_request_error", message)
		}
		return nil
	}
	pondering := &llmtest.Reply{Chunks: []string{}, Reasoning: "Hmm, let me think.", Finish: "length"}
	for name, c := range map[string]struct {
		rule   func(llmtest.Request) *llmtest.Reply
		format string // that it ends up with
	}{
		"no bounds": {func(r llmtest.Request) *llmtest.Reply {
			return refuse(strings.Contains(string(r.Fields["response_format"]), "maxLength"), "Invalid schema: maxLength is not permitted")
		}, "json_schema"},
		"json_object only": {func(r llmtest.Request) *llmtest.Reply {
			return refuse(r.Format == "json_schema", "This response_format type is unavailable now")
		}, "json_object"},
		"no format, and no reason given": {func(r llmtest.Request) *llmtest.Reply { return refuse(r.Format != "", "Bad request") }, ""},
		"no stream options": {func(r llmtest.Request) *llmtest.Reply {
			return refuse(has(r, "stream_options"), `Unknown name "stream_options"`)
		}, "json_schema"},
		"no streams": {func(r llmtest.Request) *llmtest.Reply {
			return refuse(r.Stream, "Your organization must be verified to stream this model")
		}, "json_schema"},
		"no system role": {func(r llmtest.Request) *llmtest.Reply {
			return refuse(strings.Contains(string(r.Fields["messages"]), `"system"`), "System role not supported")
		}, "json_schema"},
		"thinks until told not to": {func(r llmtest.Request) *llmtest.Reply {
			return map[bool]*llmtest.Reply{true: pondering}[string(r.Fields["reasoning_effort"]) != `"none"`]
		}, "json_schema"},
		"strict reasoning model": {func(r llmtest.Request) *llmtest.Reply {
			for _, field := range []string{"max_tokens", "temperature", "thinking", "chat_template_kwargs"} {
				if has(r, field) {
					return refuse(true, "Unsupported parameter: '"+field+"'")
				}
			}
			if string(r.Fields["reasoning_effort"]) == `"none"` {
				return refuse(true, "'reasoning_effort' does not support 'none'")
			}
			return map[bool]*llmtest.Reply{true: pondering}[len(r.Fields["max_completion_tokens"]) < len("1000")]
		}, "json_schema"},
	} {
		t.Run(name, func(t *testing.T) {
			client, server := connect(t, Config{Model: "gpt-5-mini", OnTrouble: func(err error) { t.Errorf("told of %v", err) }},
				llmtest.Options{Rule: func(r llmtest.Request) *llmtest.Reply {
					if reply := c.rule(r); reply != nil {
						return reply
					}
					return llmtest.Say(goodLine)
				}})
			q := talk(t)
			q.Stream = func(string) {}
			var counts []int
			for range 2 {
				if _, err := client.Speak(t.Context(), q); err != nil {
					t.Fatal(err)
				}
				counts = append(counts, len(server.Requests()))
			}
			if last := server.Requests()[counts[1]-1]; counts[0] < 2 || counts[1] != counts[0]+1 || last.Format != c.format {
				t.Errorf("requests after each line: %v; the format is %q", counts, last.Format)
			}
		})
	}
}

func TestARefusalThatNothingMendsCostsNoFeature(t *testing.T) {
	c, server := connect(t, Config{}, llmtest.Options{Rule: func(r llmtest.Request) *llmtest.Reply {
		return map[bool]*llmtest.Reply{true: llmtest.Fail(400, "", "No.")}[strings.Contains(r.Prompt, "Sum yourself up")]
	}})
	if err := summarise(t, c); !errors.Is(err, ErrRefused) {
		t.Fatal(err)
	}
	before := len(server.Requests())
	if _, err := c.PlanDay(t.Context(), dayOf(baker(t))); err != nil || server.Requests()[before].Format != "json_schema" {
		t.Errorf("%v, asked with %q", err, server.Requests()[before].Format)
	}
}

func TestReasoningThatEatsEveryCapIsReported(t *testing.T) {
	for _, chunks := range [][]string{{}, {"<think>On the one hand"}} {
		c, _ := connect(t, Config{}, script(&llmtest.Reply{Chunks: chunks, Finish: "length"}))
		if err := summarise(t, c); !errors.Is(err, ErrThinking) || !strings.Contains(err.Error(), "turn thinking off") {
			t.Errorf("%q: %v", chunks, err)
		}
	}
}

func TestTheAddressWorksHoweverItIsTyped(t *testing.T) {
	for _, suffix := range []string{"", "/", "/v1", "/v1/", "/v1/chat/completions"} {
		c, server := connect(t, Config{BaseURL: suffix}, llmtest.Options{})
		models, err := c.Models(t.Context())
		if err = errors.Join(err, c.CheckChat(t.Context()), c.CheckEmbeddings(t.Context())); err != nil || len(server.Requests()) != 3 {
			t.Errorf("%q: %v in %d requests", suffix, err, len(server.Requests()))
		}
		if !slices.Equal(models, []string{llmtest.Model, llmtest.EmbedModel}) {
			t.Errorf("%q: models %q", suffix, models)
		}
	}
	for typed, want := range map[string]string{
		"localhost:11434":                   "http://localhost:11434/v1",
		"api.openai.com":                    "https://api.openai.com/v1",
		"https://openrouter.ai":             "https://openrouter.ai/api/v1",
		"generativelanguage.googleapis.com": "https://generativelanguage.googleapis.com/v1beta/openai",
		"https://a.example/v1/openai":       "https://a.example/v1/openai",
	} {
		if e := new(endpoint); e.locate(typed) != nil || e.bases[0] != want {
			t.Errorf("%q is read as %q, want %q", typed, e.bases[0], want)
		}
	}
}

func TestAServerWithNoV1IsFoundOnce(t *testing.T) {
	c, server := connect(t, Config{BaseURL: "/v1"}, llmtest.Options{Rule: func(r llmtest.Request) *llmtest.Reply {
		if r.Path != "/chat/completions" {
			return raw(200, `{"error":"Unexpected endpoint or method."}`)
		}
		return raw(200, `{"choices":[{"message":{"content":"{\"summary\":\"I bake.\"}"},"finish_reason":"stop"}]}`)
	}})
	if err := errors.Join(summarise(t, c), summarise(t, c)); err != nil || len(server.Requests()) != 3 {
		t.Errorf("%v in %d requests", err, len(server.Requests()))
	}
}
