package sim

import (
	"slices"
	"unicode/utf8"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/maps/town"
)

// readingTime is when a line has been read, at about 30 characters a second at
// normal speed.
func readingTime(now clock.Time, text string) clock.Time {
	return now.Add(clock.Span(min(utf8.RuneCountInString(text), 240)/8) * clock.Step).Next(agents.Beat)
}

// answer speaks the line that a mind has thought of.
func (w *World) answer(p *Person, job *Job, a agents.Answer) {
	t, to := w.TalkOf(p), w.byName[job.Speaking.To.Name]
	if a.Speech.Text == "" || !w.withinTalk(p, to) {
		w.leave(p)
		return
	}
	line := social.Line{Speaker: p.Name(), To: to.Name(), Text: a.Speech.Text, Acts: slices.Clone(a.Speech.Acts), Stamp: a.Stamp}
	if offer := job.Speaking.Offer; offer != nil {
		t.Offer = &Offer{From: offer.From, To: p.Name(), Proposal: offer.Proposal}
		giveReasons(line.Acts, offer)
	}
	w.speak(t, line, a.Speech.Evidence)
	if o := t.Offer; o != nil && o.To == p.Name() && o.From == to.Name() && o.Proposal.Missing() == "" {
		t.Offer = nil // they let it pass
	}
	w.nextTurn(t, p, to, job.Speaking.Closing || line.Has(social.Leave))
}

// withinTalk allows members of a group a little more room than bystanders.
func (w *World) withinTalk(a, b *Person) bool {
	return w.crowd.reaches(a.At, b.At, w.Settings.Earshot+2)
}

// giveReasons makes sure that a yes or a no has a reason on record.
func giveReasons(acts []social.Act, offer *mind.Offer) {
	for i, act := range acts {
		if act.Reason != nil || act.Kind != social.Accept && act.Kind != social.Decline {
			continue
		}
		acts[i].Reason = &social.Reason{Ground: social.Free, Text: "I made up my own mind"}
		if offer.Inclined == (act.Kind == social.Accept) {
			acts[i].Reason = &offer.Reason
		}
	}
}

// nextTurn follows a resident's line to another with the next, or with a parting.
func (w *World) nextTurn(t *Talk, speaker, to *Person, done bool) {
	line := t.Lines[len(t.Lines)-1]
	due := readingTime(w.Now, line.Text)
	awaitsAnswer := t.Offer != nil && t.Offer.To == to.Name() && t.Leaving == ""
	if done {
		t.Leaving = speaker.Name()
	}
	switch {
	case done && (!awaitsAnswer || w.played(to)):
		t.Until = due
	case w.played(to):
		t.Until = w.Now.Add(Patience)
	case awaitsAnswer || line.Has(social.Ask) || len(t.Members) == 2:
		w.prompt(t, to, speaker.Name(), due)
	default:
		w.prompt(t, w.quietest(t, speaker), speaker.Name(), due)
	}
}

// quietest is the member, other than speaker, who has gone longest without a word.
func (w *World) quietest(t *Talk, speaker *Person) *Person {
	names := slices.DeleteFunc(t.others(speaker.Name()), func(name social.Name) bool { return !w.withinTalk(speaker, w.byName[name]) })
	for _, line := range slices.Backward(t.Lines) {
		if len(names) > 1 {
			names = slices.DeleteFunc(names, func(name social.Name) bool { return name == line.Speaker })
		}
	}
	return w.byName[names[0]]
}

// speak has a line take effect on its speaker and on everyone who hears it.
func (w *World) speak(t *Talk, line social.Line, evidence []memory.ID) {
	line.At = w.Now
	speaker := w.byName[line.Speaker]
	t.bind(&line)
	t.Lines = append(slices.Clip(t.Lines), line)
	var members, heard []social.Name
	for _, p := range w.crowd.around(speaker, w.Settings.Earshot+2) {
		if p.Talk == t.ID {
			members, p.Speech = append(members, p.Name()), ""
		}
		if p.Talk == t.ID || w.overhears(p, speaker, line) {
			heard = append(heard, p.Name())
		}
	}
	speaker.Speech = line.Text
	w.record(Event{
		Kind: Said, Who: line.Speaker, To: line.To, Place: speaker.Room, Text: line.Text, Acts: line.Acts,
		By: line.Stamp.By, Reason: line.Stamp.Reason, Talk: t.ID, Heard: heard, Evidence: evidence,
	})
	speaker.Speak(&w.env, line, members)
	for _, name := range heard {
		hearer := w.byName[name]
		hearer.Hear(&w.env, line, hearer.Talk == t.ID)
		if w.Possessing() && line.Stamp.By == stamp.Player && line.Has(social.Insult) && speaker.Relationships.Toward(line.To).Liking >= 0 {
			hearer.NoticeOddity(&w.env, line.Speaker, "being rude")
		}
	}
}

// overhears reports whether a bystander takes in a line. The player is heard
// by everyone in earshot, and hears everyone there. Other talk is only a murmur
// to those who are talking themselves, and catches the ear of the nosy first.
func (w *World) overhears(p, speaker *Person, line social.Line) bool {
	switch {
	case !w.InEarshot(speaker, p) || p.Asleep():
		return false
	case w.played(p) || w.played(speaker):
		return true
	case p.Talk != 0 || slices.ContainsFunc(line.Acts, func(a social.Act) bool { return a.Claim != nil && a.Claim.Secret }):
		return false
	}
	chance := 30 + 4*p.Persona.Temperament.Gossipy - 10*town.Steps(p.At, speaker.At)
	return w.env.Roll(100, "overhear", string(p.Name()), line.At.String()) < chance
}

// bind ties a line's acts to what they answer, and notes a new offer.
func (t *Talk) bind(line *social.Line) {
	for i := range line.Acts {
		switch act := &line.Acts[i]; act.Kind {
		case social.Accept, social.Decline:
			act.Proposal = nil
			if o := t.Offer; o != nil && o.To == line.Speaker && o.From == line.To && (act.Kind == social.Decline || o.Proposal.Missing() == "") {
				act.Proposal, t.Offer = &o.Proposal, nil
			}
		case social.Deny:
			if act.Claim == nil {
				act.Claim = t.denial(line.Speaker)
			}
		case social.Invite, social.Request:
			if act.Proposal == nil {
				act.Proposal = &social.Proposal{Task: social.Other}
			}
		default:
		}
	}
	for _, act := range line.Acts {
		if act.Kind == social.Invite || act.Kind == social.Request {
			t.Offer = &Offer{From: line.Speaker, To: line.To, Proposal: *act.Proposal}
		}
	}
}

// denial contradicts the claim in the last line, if another made one there.
func (t *Talk) denial(speaker social.Name) *social.Claim {
	if len(t.Lines) == 0 || t.Lines[len(t.Lines)-1].Speaker == speaker {
		return nil
	}
	for _, act := range slices.Backward(t.Lines[len(t.Lines)-1].Acts) {
		if act.Claim != nil && !act.Claim.Negated {
			denial := act.Claim.Denial()
			return &denial
		}
	}
	return nil
}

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
	})
	line := social.Line{Speaker: interviewer, To: p.Name(), At: w.Now, Text: text, Acts: acts, Stamp: stamp.Stamp{By: stamp.Player}}
	request := p.AskLine(&w.env, agents.Turn{To: interviewer, Lines: []social.Line{line}, ToPlayer: true, Interview: true})
	seed := uint64(w.env.Roll(1<<30, "interview", string(p.Name()), text, w.Now.String()))
	return &agents.Thought{Request: request, View: p.Freeze(), Now: w.Now, Seed: seed}
}
