package english

import (
	"cmp"
	"slices"

	"ville/agents/english/internal/grammar"
	"ville/agents/english/internal/scan"
	"ville/agents/social"
)

// propose adds an invitation or a request, or takes one up or back. The
// captures are "event", the gathering; "what", a verb phrase; "who", whom to
// find; and "claim", "order" or "query", what to tell them.
func (r *reading) propose(kind social.ActKind, task social.Task, c clause, m match) bool {
	if task == social.Follow && kind == social.Request && c.tokens.Has("come") && r.toldOfLater() {
		kind, task = social.Invite, social.Attend
	}
	p := social.Proposal{Task: task, What: activity(c.tokens)}
	switch task {
	case social.Attend, social.Help:
		if !r.fillGathering(&p, c, m["event"]) {
			if kind != social.Invite && kind != social.Cancel {
				return false
			}
			p.Task = social.Meet
		}
	case social.Relay:
		if r.fillMessage(&p, m); p.Person == r.Listener.Name && !r.Inner {
			return r.do(social.Act{Kind: social.Tell, Claim: p.Claim}) // it has arrived
		}
	case social.Other:
		p.What = r.doing(m["what"])
	case social.Follow, social.Wait, social.Go:
		p.What = ""
	}
	if p.Claim == nil && task != social.Relay && task != social.Other {
		r.fillSlots(&p, c.tokens, r.open())
	}
	if kind == social.Cancel {
		return r.withdraw(p, c)
	}
	if p.Task == social.Meet {
		r.borrow(&p, c)
	}
	if kind != social.Request && r.Offer != nil && agrees(p, *r.Offer) {
		return r.answer(social.Accept, c)
	}
	if kind == social.Accept && c.tokens.Any(grammar.Hedge) {
		return false
	}
	return r.do(social.Act{Kind: kind, Proposal: &p})
}

// toldOfLater reports whether the line has told of something still to come,
// which makes "come with me" an invitation to that.
func (r *reading) toldOfLater() bool {
	return slices.ContainsFunc(r.acts, func(a social.Act) bool { return a.Claim != nil && a.Claim.Start > r.Now })
}

// withdraw is a refusal of what is on offer, or else the end of an arrangement.
func (r *reading) withdraw(p social.Proposal, c clause) bool {
	if r.Offer != nil && (p.Task == r.Offer.Task || p.Task == "" || p.Task == social.Meet) {
		return r.answer(social.Decline, c)
	}
	return r.do(social.Act{Kind: social.Cancel, Proposal: &p, Reason: excuse(c.tokens)})
}

func (r *reading) fillSlots(p *social.Proposal, ts scan.Tokens, open *social.Proposal) {
	p.Place = r.placeIn(ts)
	if p.Task == social.Wait && p.Place == "" {
		p.Place = r.Here.Arena()
	}
	if p.Place == "" && ts.Has("there") {
		p.Place, _ = r.lastMentioned()
	}
	r.fillHour(p, timeIn(ts), ts, open)
}

// fillHour sets the times. If no day is said it is that of open, the proposal
// under discussion, which may be nil.
func (r *reading) fillHour(p *social.Proposal, when scan.When, ts scan.Tokens, open *social.Proposal) {
	if open == nil || r.Draft == nil && open.Claim != nil && p.Place != "" && p.Place.Sector() != open.Place.Sector() {
		open = &social.Proposal{} // a meeting elsewhere need not be on the gathering's day
	}
	lean := r.leanOf(ts, cmp.Or(p.Place, open.Place))
	lean.Past, lean.Day = false, open.Day
	if open.Start != 0 {
		lean.Day = open.Start.DayStart().Midnight() // 2am belongs to the evening before
	}
	lean.Part = cmp.Or(lean.Part, partSuggestedBy(lastWord(open.What)))
	if r.Draft != nil {
		lean.Part = cmp.Or(lean.Part, r.partDiscussed())
	}
	p.Start, p.End, p.Day = when.Resolve(r.Now, lean)
	if p.Start != 0 && p.Start < r.Now && when.Day == 0 {
		lean.Day = 0 // that hour has gone on the day under discussion
		p.Start, p.End, p.Day = when.Resolve(r.Now, lean)
	}
}

// borrow fills the gaps in a meeting from the rest of the line ("I am off to
// the park. Want to come?"), and then from the proposal under discussion.
func (r *reading) borrow(p *social.Proposal, own clause) {
	when, all := timeIn(own.tokens), own.tokens
	for _, c := range r.clauses {
		if c.formula != nil || r.isPast(c.tokens) || c.tokens.Has("not", "busy", "never", "closed") || r.Offer != nil ||
			c.question && !c.tokens.Has("free", "doing", "plans", "around", "available", "up", "know") {
			continue
		}
		if place := r.placeIn(c.tokens); p.Place == "" && !c.tokens.Has("here") && !own.has(scan.Place) {
			p.Place = place
		}
		other := timeIn(c.tokens)
		other.Now = false
		when, all = when.Or(other), slices.Concat(all, c.tokens)
	}
	r.fillHour(p, when, all, r.open())
	if r.Draft == nil && r.Offer != nil && r.Offer.Claim != nil && !agrees(*p, *r.Offer) {
		return // a guest cannot move a gathering, so this is a meeting of its own
	}
	if open := r.open(); open != nil {
		*p = merged(*open, *p)
		return
	}
	if answer := r.lastAnswer(); answer.Kind == social.Decline && answer.Proposal.Task == social.Meet && p.Place == "" && p.What == "" {
		p.Place, p.What = answer.Proposal.Place, answer.Proposal.What
	}
	if _, start := r.lastMentioned(); p.Start == 0 && p.Day == 0 && own.tokens.Has("then") && start > r.Now {
		p.Start = start
	}
}

// activity is what a meeting is for: "coffee", "a walk".
func activity(ts scan.Tokens) string {
	for i, t := range ts {
		switch {
		case !grammar.Is(t.Word, grammar.Treat) || ts.Is(i-1, "after", "before"):
		case grammar.Is(t.Word, grammar.Uncountable) || t.Word[len(t.Word)-1] == 's':
			return t.Word
		default:
			return Indefinite(t.Word)
		}
	}
	return ""
}

// fillMessage sets whom to find, and what to tell them.
func (r *reading) fillMessage(p *social.Proposal, m match) {
	p.What = ""
	p.Person, _ = r.personOf(m["who"])
	hearer := phrase("someone")
	if p.Person != "" {
		hearer = scan.Tokens{{Tag: scan.Person, Person: p.Person, Text: string(p.Person)}}
	}
	message := m["claim"]
	switch {
	case m["event"] != nil:
		p.Claim = r.knownGathering(r.gatheringIn(m["event"]))
		return
	case m["order"] != nil:
		message = slices.Concat(phrase("i want"), hearer, phrase("to"), m["order"])
	case m["query"] != nil:
		message = slices.Concat(phrase("i want to know"), m["query"])
	case m["about"] != nil && m["about"].Is(0, "it", "that", "this"):
		for act := range r.earlierActs {
			if p.Claim = act.Claim; p.Claim != nil {
				break
			}
		}
	case m["about"] != nil:
		message = slices.Concat(phrase("i want to talk to"), hearer, phrase("about"), m["about"])
	case len(message) > 0 && !r.isStatement(message):
		message = slices.Concat(phrase("i say"), message)
	}
	if len(message) > 0 {
		p.Claim = r.claim(message)
		if m["order"] != nil || m["query"] != nil || m["about"] != nil {
			p.Claim.Frame, p.Claim.Title = "", ""
		}
	}
}

// doing is a verb phrase in its -ing form and the third person.
func (r *reading) doing(ts scan.Tokens) string {
	ts = slices.DeleteFunc(slices.Clone(ts), func(t scan.Token) bool { return grammar.Is(t.Word, grammar.Softener) })
	if word := ts.Word(0); word != "" && ts[0].Tag != scan.Gerund && (grammar.Is(word, grammar.Verb) || word == "be" || ts[0].Tag == scan.Unknown) {
		ts[0] = scan.Plain(grammar.Gerund(word))
	}
	return r.thirdPerson(ts)
}
