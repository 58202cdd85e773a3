package llm

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	openai "github.com/sashabaranov/go-openai"

	"ville/agents/mind"
	"ville/agents/social"
)

const waitsKept = 1000

type tokens struct{ input, output int }

// prices are in USD per million tokens.
type prices struct{ input, output float64 }

func (p prices) of(t tokens) float64 {
	return (p.input*float64(t.input) + p.output*float64(t.output)) / 1e6
}

// guess is the likely number of tokens in text, for a server that does not say.
func guess(text string) int { return (len(text) + 3) / 4 }

// account is whom a call is put down to. A check has no resident or question.
type account struct {
	resident  social.Name
	question  mind.Kind
	embedding bool
}

// meter counts what is used, and holds the caps. A call reserves the most that
// it could cost before it is sent, so calls in flight cannot overrun a cap.
type meter struct {
	maxCalls int
	maxSpend float64
	outer    *meter // if set, it must admit each call too

	mu       sync.Mutex
	usage    Usage
	waits    []time.Duration
	spent    float64 // at most; more than the tallies say where a server reported nothing
	reserved float64
	inFlight int
	settled  chan struct{} // closed and replaced whenever a call ends
}

func newMeter(maxCalls int, maxSpend float64) *meter {
	return &meter{
		maxCalls: maxCalls, maxSpend: maxSpend, settled: make(chan struct{}),
		usage: Usage{ByResident: map[social.Name]Tally{}, ByQuestion: map[mind.Kind]Tally{}},
	}
}

// reservation is a call in flight. It must be settled, once.
type reservation struct {
	meter   *meter
	account account
	prices  prices
	most    float64
	outer   *reservation
}

// reserve admits a call or returns ErrCap. While only the reservations of others
// stand in its way it waits, as they usually cost much less than they hold.
func (m *meter) reserve(ctx context.Context, a account, p prices, most tokens) (reservation, error) {
	r := reservation{meter: m, account: a, prices: p, most: p.of(most)}
	if m.outer != nil {
		outer, err := m.outer.reserve(ctx, a, p, most)
		if err != nil {
			return r, err
		}
		r.outer = &outer
	}
	err := m.await(ctx, r)
	if err != nil && r.outer != nil {
		r.outer.settle(nil, false, tokens{})
	}
	return r, err
}

func (m *meter) await(ctx context.Context, r reservation) error {
	for ctx.Err() == nil {
		settled, err := m.admit(r)
		if settled == nil {
			return err
		}
		select {
		case <-settled:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// admit returns a channel if the call has to wait.
func (m *meter) admit(r reservation) (<-chan struct{}, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case m.maxCalls > 0 && m.usage.Calls+m.usage.Embeddings.Calls >= m.maxCalls:
		return nil, &Error{Cause: ErrCap, Problem: fmt.Sprintf("the cap of %d model calls is reached", m.maxCalls), Fix: "raise --max-calls to use the model again"}
	case m.maxSpend > 0 && m.spent+r.most > m.maxSpend:
		return nil, &Error{Cause: ErrCap, Problem: fmt.Sprintf("another model call could pass the cap of $%g", m.maxSpend), Fix: "raise --max-spend to use the model again"}
	case m.maxSpend > 0 && m.inFlight > 0 && m.spent+m.reserved+r.most > m.maxSpend:
		return m.settled, nil
	}
	m.reserved += r.most
	m.inFlight++
	m.post(r.account, Tally{Calls: 1})
	return nil, nil
}

// settle ends the call. If it was sent and the server reported nothing, the
// tallies take the likely tokens and the cap takes the worst case.
func (r reservation) settle(reported *openai.Usage, sent bool, likely tokens) Tally {
	if r.outer != nil {
		r.outer.settle(reported, sent, likely)
	}
	var used Tally
	var charge float64
	switch {
	case reported != nil && reported.PromptTokens > 0:
		// Gemini counts reasoning in the total only.
		t := tokens{reported.PromptTokens, max(0, reported.CompletionTokens, reported.TotalTokens-reported.PromptTokens)}
		used = Tally{InputTokens: t.input, OutputTokens: t.output, Spend: r.prices.of(t)}
		charge = used.Spend
	case sent:
		used = Tally{InputTokens: likely.input, OutputTokens: likely.output, Spend: r.prices.of(likely), Estimated: 1}
		charge = r.most
	}
	m := r.meter
	m.mu.Lock()
	defer m.mu.Unlock()
	m.spent += charge
	m.reserved -= r.most
	m.inFlight--
	m.post(r.account, used)
	close(m.settled)
	m.settled = make(chan struct{})
	return used
}

func (m *meter) count(a account, t Tally) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.post(a, t)
}

// post needs the lock held.
func (m *meter) post(a account, t Tally) {
	u := &m.usage
	if a.embedding {
		u.Embeddings = u.Embeddings.plus(t)
		return
	}
	u.Tally = u.plus(t)
	if a.question != "" {
		u.ByResident[a.resident] = u.ByResident[a.resident].plus(t)
		u.ByQuestion[a.question] = u.ByQuestion[a.question].plus(t)
	}
}

func (m *meter) firstWord(wait time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.waits = append(m.waits[max(0, len(m.waits)-waitsKept+1):], wait)
}

func (m *meter) snapshot() Usage {
	m.mu.Lock()
	defer m.mu.Unlock()
	u := m.usage
	u.ByResident, u.ByQuestion = maps.Clone(u.ByResident), maps.Clone(u.ByQuestion)
	if waits := slices.Sorted(slices.Values(m.waits)); len(waits) > 0 {
		u.FirstWord = Wait{Lines: len(waits), Median: waits[len(waits)/2], Longest: waits[len(waits)-1]}
	}
	return u
}
