package runner

import (
	"ville/agents"
	"ville/agents/clock"
	"ville/agents/stamp"
	"ville/game/sim"
)

// Entry is one thing that entered the world: a command, or the answer to a
// job. The scenario, the setup and the entries reproduce a game exactly.
type Entry struct {
	At      clock.Time   `json:"at"`
	Command *sim.Command `json:"command,omitempty"`
	Job     sim.JobID    `json:"job,omitempty"`
	// Answer is kept only if the network had a part in it. Any other is worked
	// out again, and given Stamp, or the built-in stamp if there is none.
	Answer *agents.Answer `json:"answer,omitempty"`
	Stamp  *stamp.Stamp   `json:"stamp,omitempty"`
	Trail  uint32         `json:"trail"` // the world's, afterwards
}

// note journals what has just been done to the world.
func (r *Runner) note(e Entry) {
	if e.Command != nil {
		e.Command.Text = sim.Clean(e.Command.Text) // as the world took it; JSON would mend bad UTF-8 in another way
	}
	e.At, e.Trail = r.world.Now, r.world.Trail
	r.journal = append(r.journal, e)
	r.collect()
}

func (r *Runner) apply(f *flight) {
	delete(r.flights, f.job.ID)
	entry, answer := Entry{Job: f.job.ID}, f.answer
	if f.remote {
		entry.Answer = &answer
	} else if answer.Stamp != (stamp.Stamp{By: stamp.Builtin}) {
		entry.Stamp = &stamp.Stamp{By: answer.Stamp.By, Reason: answer.Stamp.Reason}
	}
	r.world.Apply(f.job.ID, answer)
	r.note(entry)
}
