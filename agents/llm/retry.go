package llm

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"
)

const (
	maxAttempts = 3
	longestWait = time.Minute // a longer Retry-After opens the breaker instead
)

// attempt makes one request to the server at base.
type attempt func(ctx context.Context, base string) error

// persist tries until it succeeds or there is no point, behind the breaker.
func (c *Client) persist(ctx context.Context, e *endpoint, try attempt) error {
	if failure := e.breaker.admit(time.Now()); failure != nil {
		return failure
	}
	for n := 1; ; n++ {
		err := e.reach(ctx, try)
		if err == nil {
			e.breaker.record(nil, time.Now())
			return nil
		}
		var failure *Error
		if !errors.As(err, &failure) || failure.Cause == ErrCap {
			return err
		}
		c.report(failure)
		if !failure.passing() || n == maxAttempts || failure.retryAfter > longestWait {
			e.breaker.record(failure, time.Now())
			return failure
		}
		// The jitter keeps callers that failed together from returning together.
		// It touches only the wall clock, so it needs no seed.
		pause := c.backoff << (n - 1)
		select {
		case <-time.After(max(pause, failure.retryAfter) + rand.N(pause/2+1)):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (c *Client) persistChat(ctx context.Context, try attempt) error {
	return c.persist(ctx, c.chat, try)
}

// reach tries the address that last worked and, if nothing is there, the other.
func (e *endpoint) reach(ctx context.Context, try attempt) error {
	first := e.base.Load()
	err := try(ctx, e.bases[first])
	if !errors.Is(err, ErrAddress) {
		return err
	}
	if err = try(ctx, e.bases[1-first]); err == nil {
		e.base.Store(1 - first)
	}
	return err
}
