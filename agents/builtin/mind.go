// Package builtin is the rule-based mind. It answers the same questions as a
// language model, from the same knowledge, with no network.
package builtin

import (
	"context"

	"ville/agents/activity"
	"ville/agents/builtin/internal/living"
	"ville/agents/builtin/internal/speech"
	"ville/agents/builtin/internal/thought"
	"ville/agents/builtin/internal/wording"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/assets"
)

// Mind is the rule-based mind.Mind. It is immutable and safe for concurrent
// use, and each answer follows from its question alone.
type Mind struct {
	planner *living.Planner
	book    *wording.Book
}

var _ mind.Mind = (*Mind)(nil)

// New returns a mind that plans from the catalogue. It fails only if the
// embedded wording is faulty.
func New(activities *activity.Catalogue) (*Mind, error) {
	book, err := wording.Load(assets.Wording())
	if err != nil {
		return nil, err
	}
	return &Mind{planner: living.New(activities), book: book}, nil
}

// PlanDay fits meals, promises and free time around the resident's habits.
func (m *Mind) PlanDay(_ context.Context, q *mind.DayQuestion) (mind.Day, error) {
	return m.planner.PlanDay(q)
}

// Detail turns blocks into the steps of their activities.
func (m *Mind) Detail(_ context.Context, q *mind.DetailQuestion) (plan.Plan, error) {
	return m.planner.Detail(q)
}

// React mends an object, picks someone to talk to, or carries on.
func (m *Mind) React(_ context.Context, q *mind.ReactQuestion) (mind.Reaction, error) {
	return m.planner.React(q), nil
}

// Speak composes the resident's next line. It does not stream.
func (m *Mind) Speak(_ context.Context, q *mind.SpeakQuestion) (mind.Speech, error) {
	return speech.Speak(m.book, q), nil
}

// Rate weighs each memory by its origin, whom it touches, and its words.
func (m *Mind) Rate(_ context.Context, q *mind.RateQuestion) ([]int, error) {
	return thought.Rate(m.book, q), nil
}

// Digest sums up a talk from its acts.
func (m *Mind) Digest(_ context.Context, q *mind.DigestQuestion) (mind.Digest, error) {
	return thought.Digest(m.book, q), nil
}

// Wonder asks about the people and subjects that weigh most of late.
func (m *Mind) Wonder(_ context.Context, q *mind.WonderQuestion) ([]string, error) {
	return thought.Wonder(m.book, q), nil
}

// Conclude draws the insights that the memories support.
func (m *Mind) Conclude(_ context.Context, q *mind.ConcludeQuestion) ([]mind.Insight, error) {
	return thought.Conclude(m.book, q), nil
}

// Summarise describes the resident from their persona, plans and insights.
func (m *Mind) Summarise(_ context.Context, q *mind.SummaryQuestion) (string, error) {
	return thought.Summarise(m.book, q), nil
}
