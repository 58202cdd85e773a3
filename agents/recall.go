package agents

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
)

// cue is one retrieval query and how many memories it may bring.
type cue struct {
	text  string
	limit int
}

// recall runs each of a thought's cues, and joins the results in that order.
func (t Thinker) recall(ctx context.Context, thought *Thought) []memory.Recalled {
	query := memory.Query{Now: thought.Now, Weights: t.Settings.Retrieval}
	if t.Hide.Reflection {
		query.Hide = append(query.Hide, memory.Reflection)
	}
	if t.Hide.Planning {
		query.Hide = append(query.Hide, memory.Plan)
	}
	stream := thought.View.Memory
	var out []memory.Recalled
	add := func(m memory.Recalled) {
		if !slices.Contains(query.Hide, m.Kind) && !slices.ContainsFunc(out, func(old memory.Recalled) bool { return old.ID == m.ID }) {
			out = append(out, m)
		}
	}
	for _, c := range cues(thought) {
		var relevance []float32
		if t.Relevance != nil && strings.TrimSpace(c.text) != "" {
			relevance = t.Relevance(ctx, stream, c.text)
		}
		if relevance == nil {
			relevance = stream.WordRelevance(c.text)
		}
		query.Limit, query.Reserve = c.limit, c.limit/2
		for _, m := range stream.Retrieve(query, relevance) {
			add(m)
		}
	}
	for _, m := range latest(thought) {
		add(memory.Recalled{Memory: m})
	}
	return out
}

// latest is what a thought needs by date and not by likeness: earlier insights
// to build on, and the vote, the talks or the words that a question is about.
func latest(t *Thought) []memory.Memory {
	if t.Kind == mind.KindConclude {
		return t.View.Memory.Newest(6, func(r *memory.Record) bool { return r.Origin == memory.Insight })
	}
	if t.Speaking == nil || len(t.Speaking.Lines) == 0 {
		return nil
	}
	for _, act := range t.Speaking.Lines[len(t.Speaking.Lines)-1].Acts {
		switch q := act.Question; {
		case q == nil:
		case q.Topic == social.AskVote || q.Topic == social.AskWhy && strings.Contains(q.Words, "vot"):
			return t.View.Memory.Newest(1, func(r *memory.Record) bool { return r.Origin == memory.Voted })
		case q.Topic == social.AskMet:
			return t.View.Memory.Newest(6, func(r *memory.Record) bool {
				return r.Origin == memory.Talked && (q.Day == 0 || r.Time < q.Day.Add(clock.Day))
			})
		case q.Topic == social.AskSaid:
			who := cmp.Or(q.Person, t.Speaking.To.Name)
			return t.View.Memory.Newest(6, func(r *memory.Record) bool {
				return (r.Origin == memory.Quote || r.Origin == memory.Heard) && r.About[0] == who
			})
		}
	}
	return nil
}

func cues(t *Thought) []cue {
	p := t.View.Persona
	switch t.Kind {
	case mind.KindDay:
		return []cue{{fmt.Sprintf("plans and promises for %s %s %s", t.From.Calendar().Format("Monday 2 January"), p.Project, t.Cause), 12}}
	case mind.KindDetail:
		var doings []string
		for _, block := range t.Blocks {
			doings = append(doings, block.Doing)
		}
		return []cue{{strings.Join(doings, ", "), 4}}
	case mind.KindReact:
		if t.Object != nil {
			return []cue{{string(t.Object.Object) + " is " + t.Object.State, 6}}
		}
		var names []social.Name
		for _, o := range t.People {
			names = append(names, o.Name)
		}
		return []cue{{listNames(names), 6}}
	case mind.KindSpeak:
		return speakingCues(t.Speaking)
	case mind.KindDigest:
		return []cue{{listNames(t.With), 4}}
	case mind.KindConclude:
		var out []cue
		for _, question := range t.Questions {
			out = append(out, cue{question, 8})
		}
		return out
	case mind.KindSummary: // the paper's three queries
		return []cue{
			{"my character: " + strings.Join(slices.Concat(p.Traits, p.Interests), ", "), 6},
			{"my work: " + p.Occupation + ", " + p.Project, 6},
			{"how I feel about my recent progress", 6},
		}
	case mind.KindRate, mind.KindWonder:
	}
	return nil
}

// speakingCues asks about what was just said, then about the listener.
func speakingCues(s *Speaking) []cue {
	listener := cue{string(s.To.Name), 6}
	if len(s.Lines) == 0 {
		listener.limit = 10
		return []cue{listener}
	}
	last := s.Lines[len(s.Lines)-1]
	text := last.Text
	for _, act := range last.Acts {
		// The parser has resolved pronouns and mended typos.
		if q := act.Question; q != nil {
			text += " " + q.Words + " " + string(q.Person)
			if q.Claim != nil {
				text += " " + q.Claim.Text
			}
		}
	}
	if s.Interview {
		return []cue{{text, 20}}
	}
	return []cue{{text, 12}, listener}
}

// relevantFirst puts the beliefs behind the retrieved memories ahead of the
// rest, which follow newest first.
func relevantFirst(beliefs social.Beliefs, memories []memory.Recalled) social.Beliefs {
	out := make(social.Beliefs, 0, len(beliefs))
	for _, m := range memories {
		if m.Claim == "" {
			continue
		}
		if b := beliefs.Get(m.Claim); b != nil && !slices.Contains(out, b) {
			out = append(out, b)
		}
	}
	first := len(out)
	for _, b := range slices.Backward(beliefs) {
		if !slices.Contains(out[:first], b) {
			out = append(out, b)
		}
	}
	return out
}
