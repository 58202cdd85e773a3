package llm

import (
	"context"
	"slices"
	"time"

	"ville/agents/llm/internal/form"
	"ville/agents/mind"
	"ville/agents/plan"
)

var _ mind.Mind = (*Client)(nil)

// PlanDay implements mind.Mind.
func (c *Client) PlanDay(ctx context.Context, q *mind.DayQuestion) (mind.Day, error) {
	return think(ctx, c, &q.Self, form.Day(c.prompts, q), nil)
}

// Detail implements mind.Mind. Blocks beyond what one answer holds take more calls.
func (c *Client) Detail(ctx context.Context, q *mind.DetailQuestion) (plan.Plan, error) {
	var actions plan.Plan
	for blocks := range slices.Chunk(q.Blocks, form.MaxBlocks) {
		more, err := think(ctx, c, &q.Self, form.Detail(c.prompts, &mind.DetailQuestion{Self: q.Self, Blocks: blocks}), nil)
		if err != nil {
			return nil, err
		}
		actions = append(actions, more...)
	}
	return actions, nil
}

// Rate implements mind.Mind. Memories beyond what one prompt holds take more calls.
func (c *Client) Rate(ctx context.Context, q *mind.RateQuestion) ([]int, error) {
	var ratings []int
	for batch := range slices.Chunk(q.Batch, form.MaxRatings) {
		more, err := think(ctx, c, &q.Self, form.Rate(c.prompts, &mind.RateQuestion{Self: q.Self, Batch: batch}), nil)
		if err != nil {
			return nil, err
		}
		ratings = append(ratings, more...)
	}
	return ratings, nil
}

// React implements mind.Mind.
func (c *Client) React(ctx context.Context, q *mind.ReactQuestion) (mind.Reaction, error) {
	switch {
	case q.Object != nil:
		return think(ctx, c, &q.Self, form.Trouble(c.prompts, q), nil)
	case len(q.People) > 0:
		return think(ctx, c, &q.Self, form.Approach(c.prompts, q), nil)
	}
	return mind.Reaction{}, nil
}

// Speak implements mind.Mind. q.Stream is given only clean speech, a word at a
// time, and last the whole line. If a line is abandoned part way, to be retried
// or repaired or for good, it is given "" to take that back.
func (c *Client) Speak(ctx context.Context, q *mind.SpeakQuestion) (mind.Speech, error) {
	f, preview := form.Speak(c.prompts, q)
	if q.Stream == nil {
		return think(ctx, c, &q.Self, f, nil)
	}
	began, shown, timed := time.Now(), "", false
	show := func(text string) {
		if text == shown {
			return
		}
		if !timed {
			c.meter.firstWord(time.Since(began))
		}
		shown, timed = text, true
		q.Stream(text)
	}
	speech, err := think(ctx, c, &q.Self, f, func(soFar string) { show(preview(soFar)) })
	show(speech.Text)
	return speech, err
}

// Digest implements mind.Mind.
func (c *Client) Digest(ctx context.Context, q *mind.DigestQuestion) (mind.Digest, error) {
	return think(ctx, c, &q.Self, form.Digest(c.prompts, q), nil)
}

// Wonder implements mind.Mind.
func (c *Client) Wonder(ctx context.Context, q *mind.WonderQuestion) ([]string, error) {
	return think(ctx, c, &q.Self, form.Wonder(c.prompts, q), nil)
}

// Conclude implements mind.Mind.
func (c *Client) Conclude(ctx context.Context, q *mind.ConcludeQuestion) ([]mind.Insight, error) {
	if len(q.Memories) == 0 {
		return nil, nil
	}
	return think(ctx, c, &q.Self, form.Conclude(c.prompts, q), nil)
}

// Summarise implements mind.Mind.
func (c *Client) Summarise(ctx context.Context, q *mind.SummaryQuestion) (string, error) {
	return think(ctx, c, &q.Self, form.Summary(c.prompts, q), nil)
}

// think asks on a resident's behalf, with retries.
func think[A any](ctx context.Context, c *Client, self *mind.Self, f form.Form[A], watch func(string)) (A, error) {
	return ask(ctx, c, account{resident: self.Persona.Name, question: f.Kind}, f, watch, c.persistChat)
}
