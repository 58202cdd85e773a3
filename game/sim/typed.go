package sim

import (
	"ville/agents"
	"ville/agents/english"
	"ville/agents/social"
	"ville/agents/stamp"
)

// engage has the player turn to someone, who stops and waits.
func (w *World) engage(other *Person) *Talk {
	player := w.Player()
	if player.Talk != other.Talk {
		w.leave(player)
	}
	t := w.TalkOf(player)
	if t == nil {
		t = w.open(player, other)
	}
	if t.Partner == "" {
		w.hush(t)
	}
	t.Partner, t.Leaving, other.Path = other.Name(), "", nil
	if !other.Thinking() {
		t.Until = w.Now.Add(Patience)
	}
	w.faceOneAnother(t)
	w.turnTo(player, other.At)
	return t
}

// say speaks the player's line, and asks for the reply.
func (w *World) say(other *Person, text string) {
	t := w.engage(other)
	w.hush(t) // a reply to an earlier line has been talked over
	line := social.Line{Speaker: w.Controlled, To: other.Name(), Text: text, Acts: w.Understand(other, text), Stamp: stamp.Stamp{By: stamp.Player}}
	if o := t.Offer; o != nil && o.From == w.Controlled {
		t.Offer = nil // either this line completes it, or it is dropped
	}
	w.accuse(other, line)
	for _, act := range line.Acts { // "I'll come to your party" needs no invitation
		if p := act.Proposal; act.Kind == social.Accept && t.Offer == nil && p != nil && p.Claim != nil && p.Claim.Subject() == other.Name() {
			t.Offer = &Offer{From: other.Name(), To: w.Controlled, Proposal: *p}
		}
	}
	w.speak(t, line, nil)
	w.prompt(t, other, w.Controlled, w.Now)
}

// Understand is what the player's words would mean, said to other now. It
// changes nothing.
func (w *World) Understand(other *Person, text string) []social.Act {
	player := w.Player()
	c := english.Context{Speaker: player.Party(), Listener: other.Party(), Now: w.Now, Here: player.Room, Gatherings: other.Gatherings(w.Now)}
	if t := w.TalkOf(player); t != nil {
		c.Lines = t.heardBy(player.Name())
		switch o := t.Offer; {
		case o == nil:
		case o.From == player.Name() && o.To == other.Name():
			c.Draft = &o.Proposal
		case o.From == other.Name() && o.To == player.Name():
			c.Offer = &o.Proposal
		}
	}
	return w.env.Parser.Understand(text, c)
}

// Interview prepares a question from outside the world. It is no job: nothing
// waits for it, and its answer is never applied.
func (w *World) Interview(p *Person, text string) *agents.Thought {
	const interviewer = "an interviewer"
	acts := w.env.Parser.Understand(text, english.Context{
		Speaker: english.Party{Name: interviewer}, Listener: p.Party(), Now: w.Now, Here: p.Room, Gatherings: p.Gatherings(w.Now),
		Interview: true,
	})
	line := social.Line{Speaker: interviewer, To: p.Name(), At: w.Now, Text: text, Acts: acts, Stamp: stamp.Stamp{By: stamp.Player}}
	request := p.AskLine(&w.env, agents.Turn{To: interviewer, Lines: []social.Line{line}, ToPlayer: true, Interview: true})
	seed := uint64(w.env.Roll(1<<30, "interview", string(p.Name()), text, w.Now.String()))
	return &agents.Thought{Request: request, View: p.Freeze(), Now: w.Now, Seed: seed}
}
