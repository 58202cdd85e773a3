package agents

import (
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
)

// errandPatience is how long a messenger goes on trying.
const errandPatience = 30 * clock.Hour

// KeepPromises notes arrivals and settles what has fallen due. present lists
// who else is in the resident's room or park; it is called only when needed.
func (r *Resident) KeepPromises(env *Env, present func() []social.Name) {
	for _, p := range r.Promises {
		switch {
		case env.Now < p.Start:
		case env.Now >= p.End && (p.Status == social.Accepted || p.Status == social.Kept && len(p.Expects) > 0):
			r.settle(env, p)
		case p.Binds(env.Now) && p.Task != social.Relay && (p.Place == "" || r.Room.Within(p.Place.Arena())):
			r.attend(env, p, present)
		}
	}
}

func (r *Resident) attend(env *Env, p *social.Promise, present func() []social.Name) {
	if p.Status == social.Accepted {
		p = r.amend(p, func(p *social.Promise) { p.Arrived = env.Now })
		p = r.resolve(env, p, social.Kept, p.Reason)
	}
	if !p.Appointment() {
		return
	}
	met := p.Met
	for _, name := range present() {
		met = including(met, name)
	}
	if len(met) > len(p.Met) {
		r.amend(p, func(p *social.Promise) { p.Met = met })
	}
}

// settle closes a promise whose time is up, and judges those who were expected.
func (r *Resident) settle(env *Env, p *social.Promise) {
	switch {
	case p.Task == social.Relay && env.Now.Sub(p.Made) < errandPatience:
		r.amend(p, func(p *social.Promise) { p.Proposal = r.scheduleErrand(env, p.Proposal, env.Now.Add(clock.Hour)) })
		return
	case p.Task == social.Relay:
		r.fail(env, p, social.Cancelled, fmt.Sprintf("I could not find %s", p.Person))
		return
	case p.Status == social.Accepted:
		r.fail(env, p, social.Missed, "I did not get there in time")
		return
	}
	var came, absent []social.Name
	for _, name := range p.Expects {
		if slices.Contains(p.Met, name) {
			came = append(came, name)
			r.feel(name, 4, 8, 1)
		} else {
			absent = append(absent, name)
			r.feel(name, -10, -25, -2)
			r.relate(name, func(rel *social.Relationship) { rel.StoodUp = p.What })
		}
	}
	r.amend(p, func(p *social.Promise) { p.Expects = nil })
	record := memory.Record{Place: p.Place, Detail: p.What}
	if len(came) > 0 {
		record.Origin, record.About = memory.Honoured, came
		record.Text = fmt.Sprintf("%s came to %s, as promised", listNames(came), r.describe(p.Proposal))
		r.remember(env, 6, record)
	}
	if len(absent) > 0 {
		record.Origin, record.About = memory.LetDown, absent
		record.Text = fmt.Sprintf("%s promised to come to %s, and did not", listNames(absent), r.describe(p.Proposal))
		r.remember(env, 7, record)
	}
}

func (r *Resident) fail(env *Env, p *social.Promise, status social.Status, reason string) {
	r.amend(r.resolve(env, p, status, reason), func(p *social.Promise) { p.Owed = p.With != "" })
	r.remember(env, 6, memory.Record{
		Origin: memory.Failed, About: including(nil, p.With), Place: p.Place, Detail: p.What,
		Text: fmt.Sprintf("I did not keep my word about %s: %s", r.describe(p.Proposal), reason),
	})
}

func personNamed(name social.Name) func(mind.Person) bool {
	return func(p mind.Person) bool { return p.Name == name }
}
