package llm

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"ville/agents/llm/llmtest"
	"ville/agents/mind"
)

// crowd asks 25 questions at once, and counts those stopped by a cap.
func crowd(t *testing.T, c *Client, capped func(soFar int32)) int32 {
	q := &mind.SummaryQuestion{Self: baker(t)}
	var stopped atomic.Int32
	var group sync.WaitGroup
	for range 25 {
		group.Go(func() {
			if _, err := c.Summarise(t.Context(), q); errors.Is(err, ErrCap) {
				capped(stopped.Add(1))
			}
		})
	}
	group.Wait()
	return stopped.Load()
}

func TestTheCapOnCallsCountsThoseInFlight(t *testing.T) {
	c, server := connect(t, Config{MaxCalls: 10}, llmtest.Options{Hang: true})
	stopped := crowd(t, c, func(soFar int32) {
		if soFar == 15 {
			server.Release()
		}
	})
	if _, err := c.Embed(t.Context(), []string{"tea"}); stopped != 15 || len(server.Requests()) != 10 || !errors.Is(err, ErrCap) {
		t.Errorf("%d stopped, %d sent, and embeddings gave %v", stopped, len(server.Requests()), err)
	}
}

func TestTheCapOnCallsCountsRetriesAndRepairs(t *testing.T) {
	c, server := connect(t, Config{MaxCalls: 2}, script(llmtest.Fail(500, "", "oops"), llmtest.Say("nonsense"), nil))
	if err := summarise(t, c); !errors.Is(err, ErrCap) || len(server.Requests()) != 2 {
		t.Errorf("%v after %d requests", err, len(server.Requests()))
	}
}

func TestTheCapOnSpendingHoldsWithCallsInFlight(t *testing.T) {
	const limit = 0.005
	for _, reply := range []*llmtest.Reply{{}, {NoUsage: true}} {
		options := script(reply)
		options.Latency = 5 * time.Millisecond
		c, server := connect(t, Config{MaxSpend: limit, InputPrice: 1, OutputPrice: 2}, options)
		stopped, u := crowd(t, c, func(int32) {}), c.Usage()
		if stopped == 0 || u.Spend > limit || u.Calls != len(server.Requests()) || u.Calls+int(stopped) != 25 {
			t.Errorf("%d stopped; %+v", stopped, u.Tally)
		}
		if reply.NoUsage && u.Estimated != u.Calls || !reply.NoUsage && u.Spend < 0.7*limit {
			t.Errorf("with NoUsage %v: %+v", reply.NoUsage, u.Tally)
		}
	}
}

func TestUsageIsToldByResidentAndQuestion(t *testing.T) {
	var log bytes.Buffer
	c, server := connect(t, Config{InputPrice: 2, OutputPrice: 10, Log: &log}, script(nil, llmtest.Say("nonsense"), nil))
	q := talk(t)
	q.Persona.Name, q.Stream = cleo, func(string) {}
	if err := summarise(t, c); err != nil {
		t.Fatal(err)
	}
	if _, err := c.Speak(t.Context(), q); err != nil {
		t.Fatal(err)
	}
	u, in := c.Usage(), 0
	for _, r := range server.Requests() {
		in += (len(r.Prompt) + llmtest.BytesPerToken - 1) / llmtest.BytesPerToken
	}
	if u.Calls != 3 || u.InputTokens != in || u.Valid != 1 || u.Repaired != 1 || math.Abs(u.Spend*1e6-float64(2*in+10*u.OutputTokens)) > 1e-6 {
		t.Errorf("%+v, want %d tokens in", u.Tally, in)
	}
	if u.ByResident[cleo] != u.ByQuestion[mind.KindSpeak] || u.ByResident[cleo].Repaired != 1 || u.ByResident[ada].Valid != 1 || u.FirstWord.Lines != 1 {
		t.Errorf("%+v", u)
	}
	var entries []logEntry
	for line := range bytes.Lines(log.Bytes()) {
		entries = append(entries, logEntry{})
		if err := json.Unmarshal(line, &entries[len(entries)-1]); err != nil {
			t.Fatal(err)
		}
	}
	if len(entries) != 4 || entries[1].Answer != "nonsense" || entries[2].Invalid == "" || !strings.Contains(fmt.Sprint(entries[3].Messages), entries[2].Invalid) {
		t.Errorf("the log is\n%s", &log)
	}
}

func TestEmbeddingsComeInOrderFromBatchesOfAHundred(t *testing.T) {
	c, server := connect(t, Config{}, llmtest.Options{})
	texts := []string{"", strings.Repeat("長い", 5000)}
	for i := range 248 {
		texts = append(texts, fmt.Sprint("memory ", i))
	}
	vectors, err := c.Embed(t.Context(), texts)
	if err != nil || len(vectors) != len(texts) {
		t.Fatal(len(vectors), err)
	}
	for i := 2; i < len(texts); i++ {
		if !slices.Equal(vectors[i], llmtest.Vector(texts[i])) {
			t.Fatalf("vector %d is another text's", i)
		}
	}
	sent := server.Requests()
	if len(sent) != 3 || len(sent[0].Input) != 100 || sent[0].Input[0] == "" || len(sent[0].Input[1]) > embedTokens {
		t.Errorf("%d batches, the first of %d", len(sent), len(sent[0].Input))
	}
	if u := c.Usage(); u.Embeddings.Calls != 3 || u.Calls != 0 {
		t.Errorf("%+v", u)
	}
}

func TestEmbeddingsAreCheckedForCountAndOrder(t *testing.T) {
	for data, valid := range map[string]bool{
		`{"index":1,"embedding":[2]},{"index":0,"embedding":[1]}`:   true,
		`{"embedding":[1]},{"embedding":[2]}`:                       true,
		`{"index":0,"embedding":[1]}`:                               false,
		`{"index":1,"embedding":[1]},{"index":1,"embedding":[2]}`:   false,
		`{"index":0,"embedding":[1]},{"index":7,"embedding":[2]}`:   false,
		`{"index":0,"embedding":[1]},{"index":1,"embedding":[2,3]}`: false,
	} {
		c, _ := connect(t, Config{}, script(raw(200, `{"data":[`+data+`]}`)))
		vectors, err := c.Embed(t.Context(), []string{"one", "two"})
		if valid && fmt.Sprint(vectors) != "[[1] [2]]" || !valid && !errors.Is(err, ErrInvalid) {
			t.Errorf("%s gave %v, %v", data, vectors, err)
		}
	}
}
