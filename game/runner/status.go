package runner

import (
	"fmt"
	"sync"
	"time"

	"ville/agents/llm"
	"ville/agents/stamp"
)

// Level is how much a Notice matters.
type Level int

// The levels.
const (
	Info Level = iota
	Warning
)

// Notice is something that the user should be told.
type Notice struct {
	Level Level
	Text  string
}

// repeatAfter is how long the same notice is held back.
const repeatAfter = time.Minute

// noticeboard is the one thing that workers and the writer both change.
type noticeboard struct {
	mu      sync.Mutex
	waiting []Notice
	posted  map[string]time.Time
	trouble string // why the model last failed, until it next answers
	fatal   error
}

func (b *noticeboard) post(level Level, text string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if time.Since(b.posted[text]) < repeatAfter || len(b.waiting) >= 100 {
		return
	}
	if len(b.posted) == 0 || len(b.posted) >= 1000 {
		b.posted = map[string]time.Time{}
	}
	b.posted[text], b.waiting = time.Now(), append(b.waiting, Notice{level, text})
}

func (b *noticeboard) failing(err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.trouble = err.Error()
}

func (b *noticeboard) recovered() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.trouble = ""
}

// trouble tells of a failure that may yet pass. Any goroutine may call it.
func (r *Runner) trouble(err error) {
	r.notices.post(Warning, err.Error())
	r.signal()
}

// fail tells of a failure, which in strict mode ends the game.
func (r *Runner) fail(err error, strict bool) {
	if strict {
		err = fmt.Errorf("stopped by --strict: %w", err)
	} else if fatal := r.options.Fatal; fatal == nil || !fatal(err) {
		r.trouble(err)
		return
	}
	r.notices.mu.Lock()
	defer r.notices.mu.Unlock()
	if r.notices.fatal == nil {
		r.notices.fatal = err
	}
	r.signal()
}

// Err is the failure that has stopped a strict game, if any.
func (r *Runner) Err() error {
	r.notices.mu.Lock()
	defer r.notices.mu.Unlock()
	return r.notices.fatal
}

// Notices hands over what the user has not yet been told. Unlike the other
// methods, it may be called from any goroutine.
func (r *Runner) Notices() []Notice {
	r.notices.mu.Lock()
	defer r.notices.mu.Unlock()
	notices := r.notices.waiting
	r.notices.waiting = nil
	return notices
}

// Status is which mind is thinking, and how it is doing.
type Status struct {
	Model    string // empty for the built-in mind
	Pace     Pace
	Calling  int    // calls in flight
	Queued   int    // thoughts waiting for a slot
	Trouble  string // why the model's last answer failed; empty if it did not
	Thinkers string
}

// Status reports on the minds.
func (r *Runner) Status() Status {
	r.notices.mu.Lock()
	defer r.notices.mu.Unlock()
	return Status{
		Model: r.minds.model, Pace: r.options.Pace, Calling: len(r.calling), Queued: len(r.queue),
		Trouble: r.notices.trouble, Thinkers: r.options.Thinkers,
	}
}

// Usage is the meter of the present model, since it was chosen or the program
// started.
func (r *Runner) Usage() llm.Usage {
	if r.minds.client == nil {
		return llm.Usage{}
	}
	return r.minds.client.Usage()
}

// Stats is model use over the whole life of a game.
type Stats struct {
	Calls        int     `json:"calls"` // for chat and embeddings, retries included
	InputTokens  int     `json:"input_tokens"`
	OutputTokens int     `json:"output_tokens"`
	Spend        float64 `json:"spend"` // USD, at the prices that the user gave
	Fallbacks    int     `json:"fallbacks"`
	Covered      int     `json:"covered"`
}

// Stats adds what the present model has used to what the save recorded.
func (r *Runner) Stats() Stats {
	s := r.spent.plus(r.Usage(), 1)
	s.Fallbacks, s.Covered = r.world.Stamps[stamp.Fallback], r.world.Stamps[stamp.Covered]
	return s
}

func (s Stats) plus(u llm.Usage, sign int) Stats {
	for _, t := range []llm.Tally{u.Tally, u.Embeddings} {
		s.Calls += sign * t.Calls
		s.InputTokens += sign * t.InputTokens
		s.OutputTokens += sign * t.OutputTokens
		s.Spend += float64(sign) * t.Spend
	}
	return s
}
