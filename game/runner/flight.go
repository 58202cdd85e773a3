package runner

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"
	"time"

	"ville/agents"
	"ville/agents/mind"
	"ville/agents/stamp"
	"ville/game/sim"
)

// flight is a job on its way to an answer. A worker writes answer and remote,
// then sets done; after that the writer reads them.
type flight struct {
	job     *sim.Job
	thinker agents.Thinker
	model   bool               // it is for the network
	cancel  context.CancelFunc // set once it has been sent there
	sent    time.Time

	partial atomic.Pointer[string] // streamed speech
	done    atomic.Bool
	answer  agents.Answer
	remote  bool // the network had a part in the answer
}

func (f *flight) ready() bool { return f.done.Load() }

func (r *Runner) launch(job *sim.Job) *flight { return r.launchWith(job, r.thinker()) }

func (r *Runner) launchWith(job *sim.Job, t agents.Thinker) *flight {
	if !r.minds.wants(job, r.world.Controlled) {
		return r.launchLocally(job, t, stamp.Stamp{By: stamp.Builtin})
	}
	f := &flight{job: job, thinker: t, model: true}
	r.queue = append(r.queue, f)
	return f
}

func (r *Runner) launchLocally(job *sim.Job, t agents.Thinker, by stamp.Stamp) *flight {
	f, strict := &flight{job: job, thinker: t}, r.minds.strict
	r.workers.Go(func() {
		if !job.Reply { // the player does not queue
			select {
			case r.local <- struct{}{}:
				defer func() { <-r.local }()
			case <-r.ctx.Done():
				return
			}
		}
		f.answer = r.thinkLocally(t, &job.Thought, by, strict)
		f.done.Store(true)
		r.signal()
	})
	return f
}

// abandon stops work on a job. Whatever its worker still produces goes nowhere.
func (r *Runner) abandon(id sim.JobID) {
	f := r.flights[id]
	if f == nil {
		return
	}
	delete(r.flights, id)
	if f.model {
		same := func(other *flight) bool { return other == f }
		r.queue, r.calling = slices.DeleteFunc(r.queue, same), slices.DeleteFunc(r.calling, same)
	}
	if f.cancel != nil {
		f.cancel()
	}
}

// cover gives a job that the model is too slow for to the built-in mind. It is
// never sent again.
func (r *Runner) cover(f *flight) {
	if f.cancel != nil {
		r.pacer.atLeast(f.job.Kind, time.Since(f.sent))
	}
	r.abandon(f.job.ID)
	r.flights[f.job.ID] = r.launchLocally(f.job, f.thinker, stamp.Stamp{By: stamp.Covered})
}

// dispatch fills the model's free slots from the queue, most urgent first.
func (r *Runner) dispatch() {
	r.calling = slices.DeleteFunc(r.calling, func(f *flight) bool {
		done := f.ready()
		if done && f.remote {
			r.pacer.observe(f.job.Kind, time.Since(f.sent))
		}
		return done
	})
	slots := r.slots()
	for len(r.queue) > 0 {
		if len(r.calling) >= slots && !slices.ContainsFunc(r.queue, isReply) {
			return
		}
		next := slices.MinFunc(r.queue, r.compare)
		if r.options.Pace == Live {
			switch {
			case next.job.Reply:
				r.clearTheWay()
			case r.Conversing():
				return // the server is kept free for the player's next line
			case r.pacer.hopeless(next.job, r.world.Now):
				r.cover(next)
				continue
			}
		}
		if len(r.calling) >= slots {
			return
		}
		r.send(next)
	}
}

// slots is how many calls may be with the model at once.
func (r *Runner) slots() int { return cmp.Or(max(0, r.options.Parallel), DefaultParallel) }

func isReply(f *flight) bool { return f.job.Reply }

// clearTheWay takes slow background calls off the server, which may have fewer
// slots than we were told, so that the player's reply is first in its queue.
func (r *Runner) clearTheWay() {
	crowded := len(r.calling) >= r.slots()
	for _, f := range slices.Clone(r.calling) {
		if !f.job.Reply && (crowded || r.pacer.slow(f)) {
			r.cover(f)
			crowded = false
		}
	}
}

func (r *Runner) send(f *flight) {
	r.queue = slices.DeleteFunc(r.queue, func(other *flight) bool { return other == f })
	r.calling = append(r.calling, f)
	ctx, cancel := context.WithCancel(r.ctx)
	f.cancel, f.sent = cancel, time.Now()
	minds := r.minds
	r.workers.Go(func() {
		defer cancel()
		if answer, remote := r.thinkOnce(ctx, minds, f); answer.Stamp.By != "" {
			f.answer, f.remote = answer, remote
			f.done.Store(true)
			r.signal()
		}
	})
}

// compare orders the queue. In lockstep the clock is waiting for whatever is
// due first. Live, the player comes first, then what the player can see, then
// what matters most.
func (r *Runner) compare(a, b *flight) int {
	return cmp.Or(cmp.Compare(r.rank(a.job), r.rank(b.job)), cmp.Compare(a.job.Due, b.job.Due), cmp.Compare(a.job.ID, b.job.ID))
}

func (r *Runner) rank(job *sim.Job) int {
	if job.Reply {
		return 0
	} else if r.options.Pace != Live {
		return 1
	}
	order := [...]mind.Kind{
		mind.KindSpeak, mind.KindReact, mind.KindDay, mind.KindDigest, mind.KindConclude,
		mind.KindWonder, mind.KindDetail, mind.KindSummary, mind.KindRate,
	}
	rank := 1 + slices.Index(order[:], job.Kind)
	if !r.world.Person(job.Who).At.In(r.pacer.screen) {
		rank += len(order)
	}
	return rank
}
