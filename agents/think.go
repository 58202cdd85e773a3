package agents

import (
	"context"
	"fmt"

	"ville/agents/memory"
	"ville/agents/mind"
)

// Thinker is a mind with its means of retrieval. Unlike the rest of the
// pipeline it runs on workers, and touches nothing but the Thought.
type Thinker struct {
	Mind     mind.Mind
	Settings Settings
	// Relevance, if set, replaces shared words. When it returns nil, that one
	// ranking goes by words.
	Relevance func(ctx context.Context, s memory.Stream, text string) []float32
	Stream    func(text string) // see mind.SpeakQuestion
	Hide      Hidden
}

// Hidden is what the paper's controlled interview withholds.
type Hidden struct{ Observation, Reflection, Planning bool }

// Think retrieves, asks the mind, and validates the answer. It leaves the
// stamp to the caller, who chose the mind.
func (t Thinker) Think(ctx context.Context, thought *Thought) (a Answer, err error) {
	self := t.self(ctx, thought)
	for _, m := range self.Memories {
		a.Recalled = append(a.Recalled, m.ID)
	}
	stream := thought.View.Memory
	switch r := thought.Request; r.Kind {
	case mind.KindDay:
		a.Day, err = ask(ctx, t.Mind.PlanDay, &mind.DayQuestion{Self: self, From: r.From, To: r.To, Cause: r.Cause})
	case mind.KindDetail:
		a.Actions, err = ask(ctx, t.Mind.Detail, &mind.DetailQuestion{Self: self, Blocks: r.Blocks})
	case mind.KindRate:
		a.Ratings, err = ask(ctx, t.Mind.Rate, &mind.RateQuestion{Self: self, Batch: stream.Range(r.After, r.Last)})
	case mind.KindReact:
		a.Reaction, err = ask(ctx, t.Mind.React, &mind.ReactQuestion{Self: self, Object: r.Object, People: r.People})
	case mind.KindSpeak:
		a.Speech, err = ask(ctx, t.Mind.Speak, t.speakQuestion(self, thought))
	case mind.KindDigest:
		a.Digest, err = ask(ctx, t.Mind.Digest, &mind.DigestQuestion{Self: self, With: r.With, Lines: r.Lines})
	case mind.KindWonder:
		a.Questions, err = ask(ctx, t.Mind.Wonder, &mind.WonderQuestion{Self: self, Recent: stream.Latest(reflectOver)})
	case mind.KindConclude:
		a.Insights, err = ask(ctx, t.Mind.Conclude, &mind.ConcludeQuestion{Self: self, Questions: r.Questions})
	case mind.KindSummary:
		a.Summary, err = ask(ctx, t.Mind.Summarise, &mind.SummaryQuestion{Self: self})
	default:
		err = fmt.Errorf("%q is not a question that a mind answers", r.Kind)
	}
	if err != nil {
		return Answer{}, err
	}
	return a, nil
}

func ask[A any, Q interface{ Check(A) error }](ctx context.Context, method func(context.Context, Q) (A, error), q Q) (A, error) {
	answer, err := method(ctx, q)
	if err == nil {
		if err = q.Check(answer); err != nil {
			err = fmt.Errorf("the answer is not valid: %w", err)
		}
	}
	return answer, err
}

func (t Thinker) speakQuestion(self mind.Self, thought *Thought) *mind.SpeakQuestion {
	s := thought.Speaking
	q := &mind.SpeakQuestion{
		Self: self, To: s.To, Others: s.Others, Lines: s.Lines, Offer: s.Offer, Agenda: s.Agenda,
		Closing: s.Closing, ToPlayer: s.ToPlayer, Interview: s.Interview, Stream: t.Stream,
	}
	for _, said := range thought.View.Said {
		if said.Key == string(s.To.Name) && !s.Interview {
			q.Said = append(q.Said, said.Text)
		}
	}
	return q
}

func (t Thinker) self(ctx context.Context, thought *Thought) mind.Self {
	r := thought.View
	self := mind.Self{
		Persona: r.Persona, Now: thought.Now, Seed: thought.Seed, Summary: r.Summary, Mood: r.Mood, Interests: r.Interests(),
		At: r.Room, Doing: r.Doing, InView: r.InView, Promises: r.Promises, Relationships: r.Relationships,
		Plan: r.Schedule(thought.Now), Done: r.Done.Between(0, thought.Now), Places: r.Places,
	}
	if t.Hide.Reflection {
		self.Summary, self.Interests = "", r.Persona.Interests
	}
	if t.Hide.Planning {
		self.Plan, self.Promises = nil, nil
	}
	if t.Hide.Observation {
		self.Done, self.Relationships = nil, nil
	} else if !t.Settings.Off.Retrieval {
		self.Memories = t.recall(ctx, thought)
		self.Beliefs = relevantFirst(r.Beliefs, self.Memories)
	}
	return self
}
