package agents

import (
	"slices"

	"ville/agents/mind"
	"ville/agents/social"
	"ville/agents/stamp"
)

// Part notes the end of a talk with these people.
func (r *Resident) Part(env *Env, with []social.Name) {
	for _, name := range with {
		r.relate(name, func(rel *social.Relationship) {
			rel.Talks, rel.LastTalk, rel.Close = rel.Talks+1, env.Now, rel.Close+(100-rel.Close+11)/12
		})
	}
	r.Pondered = env.Now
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
	p := mind.Person{Name: name, Known: r.knows(name)}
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
