package runner

import (
	"context"
	"fmt"
	"unicode/utf8"

	"ville/agents"
	"ville/agents/social"
	"ville/game/sim"
)

// Interview is a question from outside the world. It leaves no trace there.
type Interview struct {
	runner *Runner
	flight *flight
}

// Interview puts a question to a resident, who answers without what hide withholds.
func (r *Runner) Interview(name social.Name, text string, hide agents.Hidden) (*Interview, error) {
	p := r.world.Person(name)
	switch text = sim.Clean(text); {
	case p == nil || p.Visitor:
		return nil, fmt.Errorf("no resident is called %q", name)
	case text == "" || utf8.RuneCountInString(text) > sim.MaxLine:
		return nil, fmt.Errorf("a question takes 1 to %d characters", sim.MaxLine)
	}
	t := r.thinker()
	t.Hide = hide
	job := &sim.Job{Who: name, Thought: *r.world.Interview(p, text), Reply: true}
	return &Interview{runner: r, flight: r.launchWith(job, t)}, nil
}

// Poll gives the answer once it is in, and until then what has been streamed.
// It never blocks.
func (i *Interview) Poll() (answer agents.Answer, done bool) {
	i.runner.dispatch()
	if i.flight.ready() {
		return i.flight.answer, true
	}
	answer.Speech.Text = i.flight.streamed()
	return answer, false
}

// Wait blocks until the answer is in.
func (i *Interview) Wait(ctx context.Context) (agents.Answer, error) {
	for {
		if answer, done := i.Poll(); done {
			return answer, i.runner.Err()
		}
		if err := i.runner.Wait(ctx); err != nil {
			return agents.Answer{}, err
		}
	}
}
