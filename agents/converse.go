package agents

import (
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/mind"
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
		if claim := claimOf(act); claim != nil && (member || line.Stamp.By == stamp.Player || !smallTalk(*claim, line.Speaker)) {
			r.Learn(env, *claim, how, line.Speaker, act.Source)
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
		r.callOff(env, from, act.Proposal, string(from)+" called it off", false)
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

// Speak commits the resident to a line of theirs, whether their mind or the
// player chose it. hearers are the other members of the conversation.
func (r *Resident) Speak(env *Env, line social.Line, hearers []social.Name) {
	r.Said = noted(r.Said, note{Key: string(line.To), Text: line.Text, At: env.Now}, clock.Day)
	if line.Stamp.By == stamp.Player {
		r.quote(env, line, fmt.Sprintf("I said to %s: “%s”", line.To, line.Text))
	}
	if !line.To.Proper() { // there is no name to wait for
		r.meet(env, line.To)
	}
	r.deliver(env, line.To, nil)
	for _, act := range line.Acts {
		if claim := claimOf(act); claim != nil {
			r.share(env, *claim, hearers, line.Stamp.By == stamp.Player)
		}
		r.perform(env, line.To, act)
	}
}

// deliver completes the errands that were to tell name the claim, or only to find them.
func (r *Resident) deliver(env *Env, name social.Name, claim *social.Claim) {
	for _, p := range r.Promises {
		same := p.Claim == nil || claim != nil && p.Claim.Text == claim.Text
		if p.Status == social.Accepted && p.Task == social.Relay && p.Person == name && same {
			r.resolve(env, r.amend(p, func(p *social.Promise) { p.Arrived, p.End = env.Now, env.Now }), social.Kept, "I passed it on")
		}
	}
}

// share notes who has now heard a claim. What the player makes someone say,
// that person stands by.
func (r *Resident) share(env *Env, claim social.Claim, hearers []social.Name, typed bool) {
	old := r.Beliefs.About(claim)
	if old == nil && typed {
		old = r.conclude(env, claim, r.newsValue(claim, r.Name()))
	}
	for _, name := range hearers {
		r.deliver(env, name, &claim)
	}
	if old == nil {
		return
	}
	b := *old
	for _, name := range hearers {
		b.SharedWith = including(b.SharedWith, name)
	}
	r.Beliefs = r.Beliefs.With(b)
}

func (r *Resident) perform(env *Env, to social.Name, act social.Act) {
	reason := ""
	if act.Reason != nil {
		reason = act.Reason.Text
	}
	switch act.Kind {
	case social.Invite, social.Request:
		r.relate(to, func(rel *social.Relationship) { rel.Seeks = false })
		if act.Proposal.Task == social.Help {
			r.pass(env, recruitKey(to))
		}
		if act.Proposal.Missing() == "" {
			if p := r.sameOccasion(env.Now, r.complete(env, *act.Proposal), to); p != nil {
				r.amend(p, func(p *social.Promise) { p.Asked = including(p.Asked, to) })
			}
		}
	case social.Accept:
		if act.Proposal != nil {
			p := r.commit(env, to, r.complete(env, *act.Proposal), reason)
			if p.Task == social.Meet {
				r.amend(p, func(p *social.Promise) { p.Expects = including(p.Expects, to) })
			}
		}
	case social.Decline:
		if act.Proposal != nil && act.Proposal.Missing() == "" && act.Proposal.Task != social.Other {
			r.file(env, social.Promise{Proposal: r.complete(env, *act.Proposal), With: to, Status: social.Declined, Reason: reason})
		}
	case social.Cancel:
		if act.Reason == nil {
			r.callOff(env, to, act.Proposal, "I called it off", false)
		}
		r.clearDebts(to)
	case social.Praise:
		if act.Sorry {
			r.relate(to, func(rel *social.Relationship) { rel.Amends = "" })
			r.clearDebts(to)
		}
	case social.Tell:
		r.relate(to, func(rel *social.Relationship) {
			if reason == string(mind.Reproach) {
				rel.StoodUp = ""
			} else if reason == string(mind.Remark) {
				rel.Oddity = ""
			}
		})
	case social.Greet, social.Ask, social.Deny, social.Thank, social.Insult, social.Leave, social.Unclear:
	}
}

func (r *Resident) clearDebts(to social.Name) {
	for _, p := range r.Promises {
		if p.Owed && p.With == to {
			r.amend(p, func(p *social.Promise) { p.Owed = false })
		}
	}
}

// Part notes the end of a talk with these people.
func (r *Resident) Part(env *Env, with []social.Name) {
	for _, name := range with {
		r.relate(name, func(rel *social.Relationship) {
			rel.Talks, rel.LastTalk, rel.Close = rel.Talks+1, env.Now, rel.Close+(100-rel.Close+11)/12
		})
	}
	r.Pondered = env.Now
}

// pass notes that something has been considered.
func (r *Resident) pass(env *Env, key string) {
	r.Passed = noted(r.Passed, note{Key: key, At: env.Now}, clock.Day)
}

// Turn is a conversation as it stands when it is someone's turn.
type Turn struct {
	To        social.Name
	Others    []social.Name
	Lines     []social.Line
	Offer     *social.Proposal // from To, awaiting an answer
	Closing   bool
	ToPlayer  bool
	Interview bool
}

// AskLine prepares the question of what to say next.
func (r *Resident) AskLine(env *Env, turn Turn) Request {
	q := &Speaking{To: r.person(turn.To), Lines: turn.Lines, Closing: turn.Closing, ToPlayer: turn.ToPlayer, Interview: turn.Interview}
	for _, name := range turn.Others {
		q.Others = append(q.Others, r.person(name))
	}
	if turn.Offer != nil {
		q.Offer = r.weigh(env, turn.To, *turn.Offer, typedOffer(turn.Lines))
	}
	if !turn.Closing && !turn.Interview {
		q.Agenda = r.agenda(env, turn.To, turn.Lines)
	}
	return Request{Kind: mind.KindSpeak, Speaking: q}
}

// typedOffer is the last line, if the player typed it. A resident's line is all
// in its acts, and may run on to other matters.
func typedOffer(lines []social.Line) string {
	if n := len(lines); n > 0 && lines[n-1].Stamp.By == stamp.Player {
		return lines[n-1].Text
	}
	return ""
}

func (r *Resident) person(name social.Name) mind.Person {
	p := mind.Person{Name: name, Known: !name.Proper() || r.Relationships.Get(name) != nil}
	if i := slices.IndexFunc(r.InView, personNamed(name)); i >= 0 {
		p.Doing = r.InView[i].Doing
	}
	return p
}

// HasBusiness reports whether there is still something to ask of someone or
// to pass on to them, which is worth making a talk longer for.
func (r *Resident) HasBusiness(env *Env, name social.Name) bool {
	return len(r.business(env, name)) > 0
}
