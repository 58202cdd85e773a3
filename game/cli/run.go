package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/game/runner"
	"ville/game/sim"
	"ville/game/story"
)

// checkpointEvery is the most real time that an interruption can cost.
const checkpointEvery = 5 * time.Second

type runCommand struct {
	For    string     `default:"24h" placeholder:"48h" help:"How much game time to run."`
	Events string     `placeholder:"FILE" help:"Write every event to this file, as JSON Lines."`
	Game   gameFlags  `embed:""`
	Model  modelFlags `embed:""`
}

func (c *runCommand) Run(a *app) (failure error) {
	span, err := clock.ParseSpan(c.For)
	if err != nil {
		return usageError{fmt.Errorf("--for: %w", err)}
	}
	l, err := a.prepare(c.Game, c.Model)
	if err != nil {
		return err
	}
	defer l.close()
	options := l.options(l.settings, runner.Lockstep)
	options.NoCheckpoints = c.Game.Slot == ""
	if c.Events != "" {
		events, err := createEventFile(c.Events, c.Game.Slot != "" && a.store.Exists(c.Game.Slot))
		if err != nil {
			return err
		}
		options.OnEvent = events.write
		defer func() { failure = errors.Join(failure, events.close()) }()
	}
	return l.headless(options, sim.Depart, func(r *runner.Runner) error {
		began := time.Now()
		if err := a.runFor(r, span); err != nil {
			return err
		}
		s := summarise(r, time.Since(began))
		return a.print(s, s.String())
	})
}

// runFor advances a game, or finishes the same run if it was interrupted.
func (a *app) runFor(r *runner.Runner, span clock.Span) error {
	w := r.World()
	if old := r.Course(); w.Now < old.To && old.To.Sub(old.From) == span {
		a.warn("resuming at %s the run that ends at %s", w.Now, old.To)
	} else {
		r.SetCourse(runner.Course{From: w.Now, To: w.Now.Add(span)})
	}
	course := r.Course()
	for shown := time.Now(); ; {
		// The deadline only comes up for air: calls in flight carry on.
		ctx, cancel := context.WithTimeout(a.ctx, checkpointEvery)
		err := r.Advance(ctx, course.To)
		cancel()
		switch {
		case a.ctx.Err() != nil:
			return fmt.Errorf("interrupted at %s", w.Now)
		case err != nil && !errors.Is(err, context.DeadlineExceeded):
			return err
		}
		if err == nil || isTerminal(a.stderr) || time.Since(shown) > 4*checkpointEvery {
			shown = time.Now()
			fmt.Fprintf(a.stderr, "%s  %3d%%  %d calls\n", w.Now, 100*w.Now.Sub(course.From)/max(1, span), r.Stats().Calls)
		}
		if err == nil {
			return nil
		} else if r.Slot() == "" {
			continue
		}
		if err := r.Autosave(nil).Wait(context.Background()); err != nil {
			a.warn("%v", err)
		}
	}
}

type summary struct {
	OK            bool                  `json:"ok"`
	Time          clock.Time            `json:"time"`
	Residents     int                   `json:"residents"`
	Conversations int                   `json:"conversations"`
	Lines         int                   `json:"lines"`
	Memories      int                   `json:"memories"`
	Insights      int                   `json:"insights"`
	Promises      map[social.Status]int `json:"promises"`
	Knew          map[string]int        `json:"knew"`
	Answers       map[stamp.Source]int  `json:"answers"`
	Mind          string                `json:"mind"`
	Hash          string                `json:"hash"`
	Seconds       float64               `json:"seconds"`
	runner.Stats

	topics []string
}

func summarise(r *runner.Runner, took time.Duration) summary {
	w := r.World()
	s := summary{
		OK: true, Time: w.Now, Residents: len(w.Residents()), Conversations: int(w.LastTalk), Answers: w.Stamps, Stats: r.Stats(),
		Promises: map[social.Status]int{}, Knew: map[string]int{}, Mind: cmp.Or(r.Status().Model, "built-in"), Seconds: took.Seconds(),
	}
	s.Hash, _ = w.Snapshot().Hash() // it fails only where the save that follows would, and say so
	for _, p := range w.Residents() {
		s.Memories += p.Memory.Len()
		for _, promise := range p.Promises {
			s.Promises[promise.Status]++
		}
	}
	for _, e := range w.Log {
		switch e.Kind {
		case sim.Said:
			s.Lines++
		case sim.Reflected:
			s.Insights++
		}
	}
	for _, topic := range w.Scenario.Topics {
		s.Knew[topic.Name] = len(story.Trace(w, topic.Words))
		s.topics = append(s.topics, fmt.Sprintf("Heard of the %s: %d of %d", topic.Name, s.Knew[topic.Name], s.Residents))
	}
	return s
}

func (s summary) String() string {
	lines := []string{
		fmt.Sprintf("It is %s, after %.1f s with the %s mind.", s.Time, s.Seconds, s.Mind),
		fmt.Sprintf("%d residents, %d conversations, %d lines, %d memories, %d insights", s.Residents, s.Conversations, s.Lines, s.Memories, s.Insights),
		fmt.Sprintf("Promises: %d kept, %d missed, %d cancelled, %d declined, %d to come", s.Promises[social.Kept],
			s.Promises[social.Missed], s.Promises[social.Cancelled], s.Promises[social.Declined], s.Promises[social.Accepted]),
	}
	return strings.Join(append(append(lines, s.topics...),
		fmt.Sprintf("Answers: %d model, %d built-in, %d covered, %d fallback", s.Answers[stamp.Model], s.Answers[stamp.Builtin], s.Covered, s.Fallbacks),
		fmt.Sprintf("Calls: %d, with %d tokens in and %d out", s.Calls, s.InputTokens, s.OutputTokens)), "\n")
}
