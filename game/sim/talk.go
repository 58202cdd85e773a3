package sim

import (
	"cmp"
	"slices"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

const (
	maxGroup = 4
	// Patience is how long a resident waits for the player to say something.
	Patience = 10 * clock.Minute
)

// TalkID numbers a game's conversations from 1.
type TalkID int

// Talk is a conversation in progress.
type Talk struct {
	ID      TalkID        `json:"id"`
	Members []Member      `json:"members"`
	Lines   []social.Line `json:"lines,omitempty"`
	Offer   *Offer        `json:"offer,omitempty"`
	// Partner is whom the player has turned to. It is empty if the player is
	// not in the talk, or has been spoken to and not yet answered.
	Partner social.Name `json:"partner,omitempty"`
	Leaving social.Name `json:"leaving,omitempty"` // who has said goodbye
	Until   clock.Time  `json:"until,omitempty"`   // when they go, or the wait for the player ends
}

// Member is someone in a talk, and the first line that they were there for.
type Member struct {
	Name  social.Name `json:"name"`
	Since int         `json:"since,omitempty"`
}

// Offer is a proposal that has not been answered.
type Offer struct {
	From     social.Name     `json:"from"`
	To       social.Name     `json:"to"`
	Proposal social.Proposal `json:"proposal"`
}

// TalkOf is the conversation that p is in, or nil.
func (w *World) TalkOf(p *Person) *Talk {
	if p.Talk != 0 {
		for _, t := range w.Talks {
			if t.ID == p.Talk {
				return t
			}
		}
	}
	return nil
}

// Partner is whom the player would be speaking to in a talk of theirs.
func (w *World) Partner(t *Talk) social.Name { return cmp.Or(t.Partner, t.others(w.Controlled)[0]) }

func (t *Talk) others(name social.Name) []social.Name {
	var names []social.Name
	for _, m := range t.Members {
		if m.Name != name {
			names = append(names, m.Name)
		}
	}
	return names
}

// heardBy is the lines since name joined.
func (t *Talk) heardBy(name social.Name) []social.Line {
	for _, m := range t.Members {
		if m.Name == name {
			return slices.Clip(t.Lines[m.Since:])
		}
	}
	return nil
}

// approachable reports whether a resident may strike up a talk with p.
func (w *World) approachable(p *Person) bool {
	if p.Away || p.Doing.Purpose == plan.Sleep || p.Doing.Purpose == plan.Wash && p.Arrived || p.Doing.Mends {
		return false
	}
	if room := w.Town.At(p.At); room != nil && room.Kind == town.Bathroom {
		return false
	}
	t := w.TalkOf(p)
	return t == nil || len(t.Members) < maxGroup && t.Leaving == "" && w.Player().Talk != t.ID && len(t.Lines) < 6
}

// open starts a talk between p and other, or adds p to the one that other is in.
func (w *World) open(p, other *Person) *Talk {
	t := w.TalkOf(other)
	fresh := t == nil
	if fresh {
		w.LastTalk++
		t = &Talk{ID: w.LastTalk}
		w.Talks = append(w.Talks, t)
		w.join(t, other)
	}
	w.join(t, p)
	if !w.played(p) && town.Steps(p.At, other.At) > 2 {
		w.approach(p, other, town.Steps(p.At, other.At)) // but not round a counter
	}
	if fresh && !w.played(p) {
		w.prompt(t, p, other.Name(), w.Now.Next(agents.Beat))
	}
	return t
}

func (w *World) join(t *Talk, p *Person) {
	t.Members = append(slices.Clip(t.Members), Member{Name: p.Name(), Since: len(t.Lines)})
	p.Talk = t.ID
	w.resume(p)
	w.drop(p, mind.KindReact)
}

// prompt asks for p's next line, to be spoken at due.
func (w *World) prompt(t *Talk, p *Person, to social.Name, due clock.Time) {
	turn := agents.Turn{To: to, Lines: t.heardBy(p.Name()), ToPlayer: to == w.Controlled}
	turn.Others = slices.DeleteFunc(t.others(p.Name()), func(name social.Name) bool { return name == to })
	if o := t.Offer; o != nil && o.To == p.Name() && o.From == to {
		turn.Offer = &o.Proposal
	}
	turn.Closing = len(turn.Lines) > 0 && (w.mustGo(p) || !turn.ToPlayer && w.runningLong(t, p, to))
	job := w.ask(p, agents.Want{Request: p.AskLine(&w.env, turn), Due: due, Latest: due.Add(8 * clock.Minute)})
	job.Reply = turn.ToPlayer && t.Partner != ""
	t.Until = 0
}

// mustGo reports whether an appointment elsewhere calls p away.
func (w *World) mustGo(p *Person) bool {
	e := p.Intend(&w.env)
	promise := p.Promises.Get(e.Promise)
	return promise != nil && promise.Appointment() && promise.Status == social.Accepted && p.Room.Sector() != e.Place.Sector() &&
		w.Now.Sub(promise.Made) > Patience
}

func (w *World) runningLong(t *Talk, p *Person, to social.Name) bool {
	usual := 1 + 2*len(t.Members) + w.env.Roll(3, "length", string(t.Members[0].Name), t.Lines[0].At.String())
	pending := p.HasBusiness(&w.env, to) || w.byName[to].HasBusiness(&w.env, p.Name())
	return t.Leaving != "" || len(t.Lines) >= usual && !pending || len(t.Lines) >= usual+4
}

// tendTalks turns people to face each other, and lets go those who are done.
func (w *World) tendTalks() {
	for i := len(w.Talks) - 1; i >= 0; i-- {
		t := w.Talks[i]
		w.faceOneAnother(t)
		if t.Until == 0 || w.Now < t.Until {
			continue
		}
		if t.Leaving != "" {
			w.leave(w.byName[t.Leaving])
		} else {
			w.leave(w.Player())
		}
	}
}

func (w *World) faceOneAnother(t *Talk) {
	for i, m := range t.Members {
		p, other := w.byName[m.Name], t.Members[(i+1)%len(t.Members)].Name
		if n := len(t.Lines); n > 0 {
			if other = t.Lines[n-1].Speaker; other == m.Name {
				other = t.Lines[n-1].To
			}
		}
		if t.Partner != "" && m.Name != w.Controlled {
			other = w.Controlled
		}
		if at := w.byName[other].At; !p.Walking() && p.Pose == town.Stand && at != p.At && !w.played(p) {
			p.Face = town.Toward(p.At, at)
		}
	}
}

// leave takes p out of their talk. Two or more who remain carry on.
func (w *World) leave(p *Person) {
	t := w.TalkOf(p)
	if t == nil {
		return
	}
	w.part(t, p)
	rest := t.others(p.Name())
	if len(rest) == 1 {
		w.part(t, w.byName[rest[0]])
		w.Talks = slices.DeleteFunc(w.Talks, func(other *Talk) bool { return other == t })
		return
	}
	t.Members = slices.DeleteFunc(slices.Clone(t.Members), func(m Member) bool { return m.Name == p.Name() })
	t.Leaving, t.Until = "", w.Now.Add(Patience)
	if o := t.Offer; o != nil && slices.Contains(rest, o.From) && slices.Contains(rest, o.To) {
		rest = []social.Name{o.To, o.From} // they go back to the question that was left hanging
	} else {
		t.Offer = nil
	}
	w.hush(t)
	switch {
	case w.Player().Talk != t.ID:
		t.Partner = ""
		w.prompt(t, w.byName[rest[0]], rest[1], w.Now.Next(agents.Beat))
	case t.Partner == p.Name():
		t.Partner = t.others(w.Controlled)[0]
	}
}

// hush drops any line that was about to be spoken in t.
func (w *World) hush(t *Talk) {
	for _, m := range t.Members {
		w.drop(w.byName[m.Name], mind.KindSpeak)
	}
}

// part frees p, who goes over what was said.
func (w *World) part(t *Talk, p *Person) {
	p.Talk, p.Speech = 0, ""
	w.drop(p, mind.KindSpeak)
	w.resume(p)
	lines := t.heardBy(p.Name())
	var with []social.Name
	for _, line := range lines {
		for _, name := range []social.Name{line.Speaker, line.To} {
			if name != p.Name() && !slices.Contains(with, name) && p.Relationships.Get(name) != nil {
				with = append(with, name)
			}
		}
	}
	if len(with) == 0 {
		return
	}
	p.Part(&w.env, with)
	if !p.Visitor {
		w.ask(p, agents.WantDigest(&w.env, with, lines))
	}
}
