package llm

import (
	"strings"
	"time"
)

// Cause is a class of failure. Every Error unwraps to one, for errors.Is.
type Cause string

func (c Cause) Error() string { return string(c) }

// The causes.
const (
	ErrCap         Cause = "a cap is reached"
	ErrUnreachable Cause = "the server cannot be reached"
	ErrAddress     Cause = "the address is not that of a model server"
	ErrKey         Cause = "the key is refused"
	ErrCredit      Cause = "there is no credit"
	ErrModel       Cause = "the model is not there"
	ErrRateLimit   Cause = "the rate limit is reached"
	ErrServer      Cause = "the server failed"
	ErrTimeout     Cause = "the server is too slow"
	ErrContext     Cause = "the model's context is too small"
	ErrRefused     Cause = "the server refused the request"
	ErrThinking    Cause = "the model thinks instead of answering"
	ErrInvalid     Cause = "the answer is not valid"
)

// Error is a failed call. It never holds the key. A call that its context ends
// returns the context's error instead.
type Error struct {
	Cause   Cause
	Status  int    // of the HTTP response, if there was one
	Problem string // a clause
	Fix     string // a clause in the imperative

	said       string        // the server's own message, in lower case
	retryAfter time.Duration // as the server asked
}

// Error is one sentence, with no capital or full stop.
func (e *Error) Error() string { return e.Problem + "; " + e.Fix }

// Unwrap is the Cause.
func (e *Error) Unwrap() error { return e.Cause }

// lasting reports whether the failure will go on until the user acts.
func (e *Error) lasting() bool {
	switch e.Cause {
	case ErrCap, ErrAddress, ErrKey, ErrCredit, ErrModel, ErrThinking:
		return true
	}
	return false
}

// passing reports whether the same request is worth sending again. One that
// timed out is not: it would only join the queue that made it late.
func (e *Error) passing() bool {
	return e.Cause == ErrUnreachable || e.Cause == ErrRateLimit || e.Cause == ErrServer
}

// keys are the secrets to keep out of all that leaves the package.
type keys []string

// hide takes the keys out of text. A short key is a placeholder such as "none",
// and hiding that would spoil ordinary words.
func (ks keys) hide(text string) string {
	for _, key := range ks {
		if len(key) > len("ollama") {
			text = strings.ReplaceAll(text, key, "[key]")
		}
	}
	return text
}
