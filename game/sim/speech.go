package sim

import (
	"slices"
	"unicode/utf8"

	"ville/agents"
	"ville/agents/clock"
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
