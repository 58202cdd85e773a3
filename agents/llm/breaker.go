package llm

import (
	"sync"
	"time"
)

const (
	breakerFailures = 3 // calls in a row, each after its retries
	breakerRest     = 15 * time.Second
)

// breaker spares a failing server, and the caller's time: while it is open,
// calls fail at once with the error that opened it. After a rest one call goes
// through, and its success closes the breaker.
type breaker struct {
	mu       sync.Mutex
	failures int
	cause    *Error // set while open
	until    time.Time
}

// admit returns the standing failure, or nil if the call may go.
func (b *breaker) admit(now time.Time) *Error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.cause == nil {
		return nil
	}
	if now.Before(b.until) {
		return b.cause
	}
	b.until = now.Add(breakerRest)
	return nil
}

// record takes a call's outcome; nil is success.
func (b *breaker) record(failure *Error, now time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if failure == nil {
		b.failures, b.cause = 0, nil
		return
	}
	b.failures++
	if failure.lasting() || failure.retryAfter > longestWait || b.failures >= breakerFailures {
		b.cause, b.until = failure, now.Add(max(breakerRest, failure.retryAfter))
	}
}
