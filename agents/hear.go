package agents

import (
	"fmt"

	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/agents/stamp"
)

// Hear takes in a line that someone else spoke. A member of the conversation
// is told; anyone else within earshot overhears.
func (r *Resident) Hear(env *Env, line social.Line, member bool) {
	how := social.Overheard
	if member {
		how = social.Told
		r.meet(env, line.Speaker)
	}
	if member && line.Stamp.By == stamp.Player {
		r.quote(env, line, fmt.Sprintf("%s said to %s: “%s”", line.Speaker, r.object(line.To), line.Text))
	}
	for _, act := range line.Acts {
		if claim := act.Asserts(); claim != nil && (member || line.Stamp.By == stamp.Player || !smallTalk(*claim, line.Speaker)) {
			r.learn(env, *claim, how, line.Speaker, act.Source)
		}
		if line.To == r.Name() {
			r.take(env, line, act)
		} else if act.Kind == social.Insult {
			r.feel(line.Speaker, -5, -3, 0)
			r.remember(env, 4, memory.Record{
				Origin: memory.Saw, About: []social.Name{line.Speaker}, Detail: "insulting " + r.called(line.To),
				Text: fmt.Sprintf("I heard %s insult %s", r.called(line.Speaker), r.called(line.To)),
			})
		}
	}
}

func (r *Resident) object(name social.Name) string {
	if name == r.Name() {
		return "me"
	}
	return string(name)
}

func (r *Resident) quote(env *Env, line social.Line, text string) {
	r.remember(env, 3, memory.Record{
		Kind: memory.Conversation, Origin: memory.Quote, About: []social.Name{line.Speaker, line.To}, Detail: line.Text, Text: text,
	})
}

// meet turns a stranger into an acquaintance.
func (r *Resident) meet(env *Env, name social.Name) {
	if r.Relationships.Get(name) == nil {
		r.Relationships = r.Relationships.With(social.Relationship{Name: name, Close: 2})
		r.remember(env, 4, memory.Record{Origin: memory.Met, About: []social.Name{name}, Text: fmt.Sprintf("I met %s for the first time", name)})
	}
}

// take responds inwardly to an act that was addressed to the resident.
func (r *Resident) take(env *Env, line social.Line, act social.Act) {
	from := line.Speaker
	about := []social.Name{from}
	switch act.Kind {
	case social.Greet:
		if act.Name != "" && act.Name != string(from) && act.Name != from.First() && !from.Proper() {
			r.relate(from, func(rel *social.Relationship) { rel.Called = act.Name })
		}
	case social.Praise, social.Thank:
		// Flattery works once in a while, not once a sentence.
		key := string(act.Kind) + ":" + string(from)
		if env.Now.Sub(lastNote(r.Passed, key).At) < 3*clock.Hour {
			return
		}
		r.pass(env, key)
		switch {
		case act.Kind == social.Thank:
			r.feel(from, 1, 0, 0)
		case act.Sorry:
			r.feel(from, 3+r.Persona.Temperament.Agreeable/2, 5, 1)
			r.remember(env, 4, memory.Record{Origin: memory.Praised, About: about, Text: fmt.Sprintf("%s apologised to me", from)})
		default:
			r.feel(from, 7, 2, 2)
			r.remember(env, 4, memory.Record{Origin: memory.Praised, About: about, Text: fmt.Sprintf("%s paid me a compliment", from)})
		}
	case social.Insult:
		r.feel(from, r.Persona.Temperament.Agreeable-24, -10, -3)
		r.pass(env, insultKey(from))
		r.remember(env, 7, memory.Record{Origin: memory.Insulted, About: about, Text: fmt.Sprintf("%s insulted me", from)})
	case social.Cancel:
		r.callOff(env, from, act.Proposal, string(from)+" called it off", byOther)
	case social.Accept:
		r.welcome(env, from, act.Proposal)
	case social.Decline:
		if act.Proposal != nil {
			r.remember(env, 4, memory.Record{
				Origin: memory.Refused, About: about, Detail: act.Proposal.What,
				Text: fmt.Sprintf("%s said no to %s", from, r.describe(r.complete(env, *act.Proposal))),
			})
		}
	case social.Ask, social.Tell, social.Deny, social.Invite, social.Request, social.Leave, social.Unclear:
	}
}

// welcome binds the proposer of an appointment too, now that it is accepted.
func (r *Resident) welcome(env *Env, guest social.Name, proposal *social.Proposal) {
	if proposal == nil || !proposal.Appointment() {
		return
	}
	p := r.complete(env, *proposal)
	helper := p.Task == social.Help
	if p.Task != social.Meet {
		if p.Task = social.Attend; hostOf(p) == r.Name() {
			p.Task = social.Host
		}
	}
	known := r.sameOccasion(env.Now, p, guest) != nil
	r.amend(r.commit(env, guest, p, "it was my idea"), func(promise *social.Promise) {
		promise.Expects, promise.Asked = including(promise.Expects, guest), including(promise.Asked, guest)
		if helper {
			promise.Helper = guest
		}
	})
	if known {
		r.remember(env, 5, memory.Record{
			Kind: memory.Plan, Origin: memory.Promised, About: []social.Name{guest}, Place: p.Place, Detail: p.What,
			Text: fmt.Sprintf("%s said yes to %s", guest, r.describe(*proposal)),
		})
	}
}
