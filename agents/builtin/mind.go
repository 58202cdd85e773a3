// Package builtin is the rule-based mind. It answers the same questions as a
// language model, from the same knowledge, with no network.
package builtin

import (
	"context"
	"strings"

	"ville/agents/activity"
	"ville/agents/builtin/internal/living"
	"ville/agents/mind"
	"ville/agents/social"
)

// Mind is the rule-based mind.Mind. It is immutable and safe for concurrent use.
type Mind struct {
	*living.Planner
}

var _ mind.Mind = (*Mind)(nil)

// New returns a mind that plans from the catalogue.
func New(activities *activity.Catalogue) (*Mind, error) {
	return &Mind{Planner: living.New(activities)}, nil
}

// Speak answers the open offer, or else makes the most pressing point.
func (m *Mind) Speak(_ context.Context, q *mind.SpeakQuestion) (mind.Speech, error) {
	say := func(text string, acts ...social.Act) (mind.Speech, error) {
		return mind.Speech{Text: text, Acts: acts}, nil
	}
	switch o := q.Offer; {
	case o != nil && o.Proposal.Missing() != "":
		return say(string(o.Proposal.Missing())+"?", social.Act{Kind: social.Ask, Question: &social.Question{Topic: o.Proposal.Missing()}})
	case o != nil && o.Inclined && !o.Firm:
		return say("Yes: "+o.Reason.Text+".", social.Act{Kind: social.Accept, Proposal: &o.Proposal, Reason: &o.Reason})
	case o != nil:
		return say("No: "+o.Reason.Text+".", social.Act{Kind: social.Decline, Proposal: &o.Proposal, Reason: &o.Reason})
	case !q.Closing && len(q.Agenda) > 0:
		p := q.Agenda[0]
		if p.Act.Claim != nil {
			return say(p.Act.Claim.Text+".", p.Act)
		}
		return say(string(p.Motive)+".", p.Act)
	case len(q.Lines) == 0:
		return say("Hello.", social.Act{Kind: social.Greet})
	case q.ToPlayer && !q.Closing:
		return say("I see.")
	}
	return say("Goodbye.", social.Act{Kind: social.Leave})
}

// Rate keeps the pipeline's first guess.
func (m *Mind) Rate(_ context.Context, q *mind.RateQuestion) ([]int, error) {
	ratings := make([]int, len(q.Batch))
	for i, mem := range q.Batch {
		ratings[i] = max(1, min(10, mem.Importance))
	}
	return ratings, nil
}

// Digest records who took part.
func (m *Mind) Digest(_ context.Context, q *mind.DigestQuestion) (mind.Digest, error) {
	var names []string
	for _, name := range q.With {
		names = append(names, string(name))
	}
	return mind.Digest{Summary: "I talked with " + strings.Join(names, " and ") + ".", Subject: "the day"}, nil
}

// Wonder asks one general question.
func (m *Mind) Wonder(context.Context, *mind.WonderQuestion) ([]string, error) {
	return []string{"What matters to me now?"}, nil
}

// Conclude draws no insights.
func (m *Mind) Conclude(context.Context, *mind.ConcludeQuestion) ([]mind.Insight, error) {
	return nil, nil
}

// Summarise names the resident.
func (m *Mind) Summarise(_ context.Context, q *mind.SummaryQuestion) (string, error) {
	return "I am " + string(q.Persona.Name) + ".", nil
}
