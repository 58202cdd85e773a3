package sim

import (
	"cmp"
	"slices"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/agents/stamp"
)

// JobID numbers a game's jobs from 1.
type JobID int

// Job is a thought that the world is waiting for. It never changes. A job
// whose answer would be stale is dropped as soon as that is known, so any
// answer to a pending job can be applied.
type Job struct {
	ID  JobID       `json:"id"`
	Who social.Name `json:"who"`
	agents.Thought
	Due    clock.Time `json:"due"`             // when the answer applies, if it is there
	Latest clock.Time `json:"latest"`          // when a live game stops waiting for a model
	Reply  bool       `json:"reply,omitempty"` // the player is waiting for it, and the clock is not
	Again  bool       `json:"again,omitempty"` // a second chance for a model that was too late
}

// Changes is what has happened since Drain was last called.
type Changes struct {
	Asked   []*Job
	Dropped []JobID
	Events  []Event
}

// Drain hands over the changes.
func (w *World) Drain() Changes {
	changes := w.changes
	w.changes = Changes{}
	return changes
}

// Job is the pending job with that id, or nil.
func (w *World) Job(id JobID) *Job {
	if i, ok := w.jobIndex(id); ok {
		return w.Jobs[i]
	}
	return nil
}

func (w *World) jobIndex(id JobID) (i int, pending bool) {
	return slices.BinarySearchFunc(w.Jobs, id, func(j *Job, id JobID) int { return cmp.Compare(j.ID, id) })
}

func (p *Person) has(kind mind.Kind) bool {
	return slices.ContainsFunc(p.jobs, func(j *Job) bool { return j.Kind == kind })
}

// Thinking reports whether their next line is being thought of.
func (p *Person) Thinking() bool { return p.has(mind.KindSpeak) }

// think asks for whatever a resident will soon need.
func (w *World) think(p *Person) {
	if p.Visitor {
		return
	}
	try := func(want func(*agents.Env) (agents.Want, bool), unless ...mind.Kind) {
		if !slices.ContainsFunc(unless, p.has) {
			if wanted, ok := want(&w.env); ok {
				w.ask(p, wanted)
			}
		}
	}
	if !w.played(p) {
		// A plan made before a detour is over would be out of date at once.
		if _, detour := p.Detour.At(w.Now); !detour {
			try(p.WantDay, mind.KindDay)
		}
		try(p.WantDetail, mind.KindDetail)
	}
	try(p.WantRating, mind.KindRate)
	try(p.WantReflection, mind.KindWonder, mind.KindConclude)
	try(p.WantSummary, mind.KindSummary)
}

func (w *World) ask(p *Person, want agents.Want) *Job {
	w.LastJob++
	job := &Job{
		ID: w.LastJob, Who: p.Name(), Due: want.Due, Latest: want.Latest,
		Thought: agents.Thought{Request: want.Request, View: p.Freeze(), Now: w.Now, Seed: agents.Mix(w.Seed, uint64(w.LastJob))},
	}
	w.Jobs, p.jobs, w.changes.Asked = append(w.Jobs, job), append(p.jobs, job), append(w.changes.Asked, job)
	return job
}

func (w *World) finish(job *Job) {
	same := func(j *Job) bool { return j == job }
	p := w.byName[job.Who]
	i, _ := w.jobIndex(job.ID)
	w.Jobs, p.jobs = slices.Delete(w.Jobs, i, i+1), slices.DeleteFunc(p.jobs, same)
}

// drop abandons a person's pending jobs of those kinds.
func (w *World) drop(p *Person, kinds ...mind.Kind) {
	for _, job := range slices.Clone(p.jobs) {
		if slices.Contains(kinds, job.Kind) {
			w.finish(job)
			w.changes.Dropped = append(w.changes.Dropped, job.ID)
		}
	}
}

// Apply carries out the answer to a job. It reports false, and does nothing,
// if the job is no longer pending.
func (w *World) Apply(id JobID, a agents.Answer) bool {
	job := w.Job(id)
	if job == nil {
		return false
	}
	w.finish(job)
	w.Stamps[a.Stamp.By]++
	p := w.byName[job.Who]
	p.Absorb(&w.env, job.Request, a)
	switch job.Kind {
	case mind.KindDay:
		w.planned(p, job, a.Stamp.By)
	case mind.KindDetail:
		if p.Recheck = 0; p.Away {
			w.appear(p)
		}
	case mind.KindReact:
		p.Recheck = 0
		if name := a.Reaction.TalkTo; name != "" {
			p.Chasing, p.ChaseUntil = name, w.Now.Add(chasePatience)
		}
	case mind.KindSpeak:
		if w.answer(p, job, a); job.Reply {
			w.tendStory()
		}
	case mind.KindWonder:
		if len(a.Questions) > 0 {
			w.ask(p, agents.WantInsights(&w.env, a.Questions))
		}
	case mind.KindConclude, mind.KindRate, mind.KindDigest, mind.KindSummary:
	}
	return true
}

func (w *World) planned(p *Person, job *Job, by stamp.Source) {
	if job.From <= w.Now {
		w.drop(p, mind.KindDetail)
	}
	p.Recheck = 0
	w.think(p)
	if p.Away && !slices.ContainsFunc(p.jobs, func(j *Job) bool { return j.Kind == mind.KindDetail && j.Due <= w.Now }) {
		w.appear(p)
	}
	// A day is too long to leave to the built-in mind for want of a few seconds.
	if by == stamp.Covered && !job.Again && !p.has(mind.KindDay) {
		w.ask(p, agents.Want{Request: job.Request, Due: w.Now.Add(clock.Step), Latest: w.Now.Add(4 * clock.Hour)}).Again = true
	}
}

// replan abandons thoughts that rest on the old plan, and asks for a new one.
func (w *World) replan(p *Person) {
	w.drop(p, mind.KindDay, mind.KindDetail, mind.KindReact)
	p.Recheck = 0
	w.think(p)
}
