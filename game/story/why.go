package story

import (
	"cmp"
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/game/sim"
)

// Explanation is what lay behind an action or a line. It holds only what was
// recorded when it was decided, or follows from the acts in it.
type Explanation struct {
	What     string
	Reasons  []string // sentences
	Memories []memory.Memory
}

const hiddenReason = "You cannot see into their mind. Ask them why."

func closedMind(p *sim.Person) Explanation {
	return Explanation{What: fmt.Sprintf("You wonder about %s.", p.Name()), Reasons: []string{hiddenReason}}
}

func (x *Explanation) add(format string, arguments ...any) {
	if reason := english.Sentence(fmt.Sprintf(format, arguments...)); !slices.Contains(x.Reasons, reason) {
		x.Reasons = append(x.Reasons, reason)
	}
}

func (x *Explanation) cite(memories ...memory.Memory) {
	for _, m := range memories {
		if !slices.ContainsFunc(x.Memories, func(old memory.Memory) bool { return old.ID == m.ID }) {
			x.Memories = append(x.Memories, m)
		}
	}
}

func recall(p *sim.Person, ids []memory.ID) []memory.Memory {
	var memories []memory.Memory
	for _, id := range ids {
		if id >= 1 && int(id) <= p.Memory.Len() {
			memories = append(memories, p.Memory.Get(id))
		}
	}
	return memories
}

// WhyNow explains what someone is doing. In a talk, that is their last line.
func WhyNow(w *sim.World, p *sim.Person) Explanation {
	x := Explanation{What: fmt.Sprintf("%s is %s.", p.Name(), w.Activity(p))}
	switch {
	case p.Name() == w.Controlled:
		x.add("You are deciding what they do")
		return x
	case Hidden(w, p):
		return closedMind(p)
	case p.Talk != 0:
		for _, e := range slices.Backward(w.Since(w.Now.Add(-clock.Hour))) {
			if e.Kind == sim.Said && e.Who == p.Name() && e.Talk == p.Talk {
				line := WhyLine(w, e)
				x.Reasons, x.Memories = append([]string{line.What}, line.Reasons...), line.Memories
				break
			}
		}
		if p.Doing.Doing != "" {
			x.add("They are here because they were %s", p.Doing.Doing)
		}
	}
	x.action(w, p, p.Doing, w.Now)
	return x
}

// WhyAction explains an entry of someone's plan, or of what they have done.
func WhyAction(w *sim.World, p *sim.Person, e plan.Entry) Explanation {
	x := Explanation{What: fmt.Sprintf("%s, %s: %s.", p.Name(), english.When(e.Start, w.Now), e.Doing)}
	if Hidden(w, p) {
		return closedMind(p)
	}
	x.action(w, p, e, e.Start)
	return x
}

func (x *Explanation) action(w *sim.World, p *sim.Person, e plan.Entry, at clock.Time) {
	if block, ok := p.Blocks.At(at); ok && e.Promise == 0 && e.Place.Sector() == block.Place.Sector() {
		x.add("The plan has %s from %s to %s [%s]", block.Doing, block.Start.Clock(), block.End.Clock(), block.By)
		if e.Why == "" {
			e.Why, e.Because = block.Why, block.Because
		}
	}
	if e.Why != "" {
		x.Reasons = append(x.Reasons, "“"+english.Sentence(e.Why)+"”")
	}
	x.cite(recall(p, e.Because)...)
	if q := p.Promises.Get(e.Promise); q != nil {
		x.promise(w, p, q)
	}
	if len(x.Reasons)+len(x.Memories) == 0 {
		x.add("It was an ordinary part of their day, and no reason was kept")
	}
}

func (x *Explanation) promise(w *sim.World, p *sim.Person, q *social.Promise) {
	to := "themselves"
	if q.With != "" {
		to = string(q.With)
	}
	x.add("Promised to %s %s: %s (%s)", to, english.When(q.Made, w.Now), q.What, cmp.Or(q.Reason, string(q.Status)))
	x.cite(p.Memory.Newest(1, func(m *memory.Record) bool {
		return m.Time == q.Made && (m.Origin == memory.Voice || m.Origin == memory.Promised && m.Detail == q.What)
	})...)
	if q.Claim != nil {
		x.belief(w, p, *q.Claim, q.Made)
	}
}

// belief adds how someone had come by a claim.
func (x *Explanation) belief(w *sim.World, p *sim.Person, claim social.Claim, by clock.Time) {
	b := p.Beliefs.About(claim)
	if b == nil || b.Source().At > by {
		return
	}
	switch s := b.Source(); {
	case s.From != "":
		x.add("They had it from %s (%s) %s", s.From, s.How, english.When(s.At, w.Now))
	case s.How == social.Seen:
		x.add("They saw it %s", english.When(s.At, w.Now))
	default:
		x.add("They knew it at first hand")
	}
	x.cite(p.Memory.Newest(1, func(m *memory.Record) bool { return m.Claim == b.ID && m.Time <= by })...)
}

// WhyLine explains a line, from its Said event.
func WhyLine(w *sim.World, e sim.Event) Explanation {
	x := Explanation{What: fmt.Sprintf("%s said to %s %s: “%s”", e.Who, e.To, english.When(e.Time, w.Now), e.Text)}
	p := w.Person(e.Who)
	switch {
	case e.By == stamp.Player:
		x.add("You typed it")
		return x
	case p == nil || Hidden(w, p):
		x.Reasons = []string{hiddenReason}
		return x
	}
	x.cite(recall(p, e.Evidence)...)
	for _, before := range slices.Backward(w.Since(e.Time.Add(-clock.Hour))) {
		if before.Kind == sim.Said && before.Talk == e.Talk && before.Time <= e.Time && before.To == e.Who && before.Line().Has(social.Ask) && answersTo(w, before, e) {
			x.add("%s had asked: “%s”", before.Who, before.Text)
			break
		}
	}
	for _, act := range e.Acts {
		x.act(w, p, e, act)
	}
	if len(x.Reasons)+len(x.Memories) == 0 {
		x.add("It was small talk, and rested on no memory")
	}
	if e.By == stamp.Model {
		x.add("The model chose the words")
	} else {
		x.add("The built-in mind chose the words")
	}
	return x
}

// answersTo reports whether line is the first that its speaker said after question.
func answersTo(w *sim.World, question, line sim.Event) bool {
	asked := false
	for _, e := range w.Since(question.Time) {
		if e.Kind != sim.Said || e.Talk != line.Talk {
			continue
		}
		if asked && e.Who == line.Who {
			return e.Time == line.Time && e.Text == line.Text
		}
		asked = asked || e.Who == question.Who && e.Text == question.Text
	}
	return false
}

func (x *Explanation) act(w *sim.World, p *sim.Person, e sim.Event, act social.Act) {
	if r := act.Reason; r != nil {
		switch mind.Motive(r.Text) {
		case mind.Reproach:
			x.add("%s had not come to %s", e.To, r.Detail)
		case mind.Remark:
			x.add("%s had been %s, which is unlike them", e.To, r.Detail)
		case mind.Apologise:
			x.add("They owed an apology for %s", r.Detail)
		default:
			x.Reasons = append(x.Reasons, "“"+english.Sentence(r.Text)+"”")
		}
	}
	if act.Kind == social.Greet && act.Name != "" {
		x.add("The two had not met before")
	}
	if act.Claim != nil {
		x.belief(w, p, *act.Claim, e.Time)
	}
	if act.Proposal == nil {
		return
	}
	for _, q := range slices.Backward(p.Promises) {
		if q.Made <= e.Time && q.Status != social.Declined && q.Start == act.Proposal.Start && q.Place.Sector() == act.Proposal.Place.Sector() {
			x.promise(w, p, q)
			return
		}
	}
}
