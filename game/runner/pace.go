package runner

import (
	"context"
	"image"
	"time"

	"ville/agents/clock"
	"ville/agents/mind"
	"ville/game/sim"
)

const (
	stepsPerSecond = 4        // at normal speed
	talkingSpeed   = 1.0 / 40 // while the player converses
	// How much of a frame the world may take, at a walking pace and when racing.
	tickBudget   = time.Millisecond
	racingBudget = 8 * time.Millisecond
	racingSpeed  = 20
)

// pacer relates game time to real time.
type pacer struct {
	owed    float64 // steps that are due but not yet taken
	speed   float64 // as last ticked; zero when paused or not ticked at all
	screen  image.Rectangle
	latency map[mind.Kind]time.Duration // the model's, lately
}

func (p *pacer) observe(kind mind.Kind, took time.Duration) {
	if old, ok := p.latency[kind]; ok {
		took = (2*old + took) / 3
	} else if p.latency == nil {
		p.latency = map[mind.Kind]time.Duration{}
	}
	p.latency[kind] = took
}

// atLeast learns from a call that was given up after that long.
func (p *pacer) atLeast(kind mind.Kind, took time.Duration) {
	if took > p.latency[kind] {
		p.observe(kind, took)
		p.latency[kind] = took * 3 / 2
	}
}

// hopeless reports whether the model would finish a job only after it had been
// covered. Each refusal lowers the estimate, so the model gets another try.
func (p *pacer) hopeless(job *sim.Job, now clock.Time) bool {
	seconds := float64(job.Latest.Sub(now)/clock.Step) / (stepsPerSecond * p.speed)
	if latency := p.latency[job.Kind]; p.speed > 0 && latency.Seconds() > seconds {
		p.latency[job.Kind] = latency * 49 / 50
		return true
	}
	return false
}

// slow reports whether a call is likely to keep a server busy for long enough
// that the player would notice.
func (p *pacer) slow(f *flight) bool {
	latency, known := p.latency[f.job.Kind]
	return !known || max(latency, time.Since(f.sent)) > 3*time.Second
}

// Conversing reports whether the player is in a talk that they have taken up.
func (r *Runner) Conversing() bool {
	talk := r.world.TalkOf(r.world.Player())
	return talk != nil && talk.Partner != ""
}

// Watch says which tiles are on screen. Residents there get the model first.
func (r *Runner) Watch(tiles image.Rectangle) { r.pacer.screen = tiles }

// Tick passes dt of real time at a multiple of normal speed, 0 for a pause. It
// never blocks: a step whose answers are not in is left for a later tick.
func (r *Runner) Tick(dt time.Duration, speed float64) {
	if talk := r.world.TalkOf(r.world.Player()); r.Conversing() && talk.Leaving == "" {
		speed = min(speed, talkingSpeed)
		if talk.Until != 0 && talk.Until.Sub(r.world.Now) <= sim.Patience/2 {
			speed = 0 // however long the player takes to type, the resident waits
		}
	}
	p := &r.pacer
	p.speed = speed
	p.owed += min(dt, time.Second/4).Seconds() * stepsPerSecond * speed
	deadline := time.Now().Add(tickBudget)
	if speed >= racingSpeed {
		deadline = deadline.Add(racingBudget)
	}
	inTime := func() bool { return time.Now().Before(deadline) }
	for first := true; r.poll(inTime) && p.owed >= 1 && (first || inTime()); p.owed, first = p.owed-1, false {
		r.Step()
	}
	p.owed = min(p.owed, 1)
}

// Fraction is how far the present step has gone, from 0 to 1, for drawing a
// body between From and At.
func (r *Runner) Fraction() float64 { return r.pacer.owed }

// Poll applies the answers that are due and in, and reports whether the world
// is settled, so that Step may be called. It never blocks.
func (r *Runner) Poll() bool { return r.poll(func() bool { return true }) }

// poll is Poll that stops, after one answer at least, when it is out of time.
func (r *Runner) poll(inTime func() bool) bool {
	for r.Err() == nil {
		r.dispatch()
		f, settled := r.nextDue()
		if f == nil {
			return settled
		} else if r.Err() != nil {
			break // f may be the fallback that was fatal
		}
		if r.apply(f); !inTime() {
			break
		}
	}
	return false
}

// nextDue is the next answer to apply. They go in the order that they were
// asked, so the number of workers cannot change history. Only the model's, in
// a live game, may be passed over.
func (r *Runner) nextDue() (f *flight, settled bool) {
	now := r.world.Now
	for _, job := range r.world.Jobs {
		if job.Due > now {
			continue
		}
		switch f := r.flights[job.ID]; {
		case f.ready():
			return f, false
		case !f.model || r.options.Pace != Live:
			return nil, false
		case job.Reply:
		case now >= job.Latest, f.cancel == nil && (job.Kind == mind.KindSpeak || job.Kind == mind.KindReact), r.world.Person(job.Who).Away:
			r.cover(f)
			return nil, false
		}
	}
	return nil, true
}

// Step advances a settled world by one step.
func (r *Runner) Step() {
	r.keepCheckpoint()
	r.world.Step()
	r.collect()
}

// Settle waits until every answer that is due has been applied.
func (r *Runner) Settle(ctx context.Context) error {
	for !r.Poll() {
		if err := r.Err(); err != nil {
			return err
		}
		if err := r.Wait(ctx); err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

// Advance runs the game up to a time, as fast as it will go.
func (r *Runner) Advance(ctx context.Context, until clock.Time) error {
	for {
		if err := r.Settle(ctx); err != nil || r.world.Now >= until {
			return err
		}
		r.Step()
	}
}

// Replying reports whether the player is waiting for a reply, and gives as
// much of it as has been streamed.
func (r *Runner) Replying() (partial string, waiting bool) {
	for _, job := range r.world.Jobs {
		if job.Reply {
			return r.flights[job.ID].streamed(), true
		}
	}
	return "", false
}

func (f *flight) streamed() string {
	if text := f.partial.Load(); text != nil {
		return *text
	}
	return ""
}
