package sim

import (
	"cmp"
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/game/goal"
	"ville/maps/town"
)

const (
	// Clerk signs the notices of a vote. Nobody in town is the clerk.
	Clerk social.Name = "the town clerk"

	voteWarning = clock.Day
)

// tendVotes announces and holds the scenario's votes as they fall due.
func (w *World) tendVotes() {
	votes := w.Scenario.Votes
	for ; w.Story.Announced < len(votes) && w.Now >= votes[w.Story.Announced].At.Add(-voteWarning); w.Story.Announced++ {
		// It names neither office nor candidate: those are for residents to spread.
		claim := social.Claim{Text: "the town votes " + english.When(votes[w.Story.Announced].At, 0)}
		w.proclaim(english.Sentence(claim.Text), claim)
	}
	for len(w.Story.Winners) < len(votes) && w.Now >= votes[len(w.Story.Winners)].At {
		w.Story.Winners = append(slices.Clip(w.Story.Winners), w.hold(votes[len(w.Story.Winners)]))
	}
}

// Candidates lists those who stand for an office, the visitor included.
func (w *World) Candidates(office string) []social.Name {
	var names []social.Name
	for _, p := range w.People {
		if p.Stands(office) {
			names = append(names, p.Name())
		}
	}
	return names
}

// hold takes every resident's ballot, posts the result and returns the winner.
func (w *World) hold(v goal.Vote) social.Name {
	candidates := w.Candidates(v.Office)
	count := map[social.Name]int{}
	for _, p := range w.People {
		if !p.Visitor && len(candidates) > 0 {
			ballot := p.Vote(&w.env, v.Office, candidates)
			count[ballot.For]++
			w.record(Event{Kind: Voted, Who: p.Name(), To: ballot.For, Text: v.Office, Reason: ballot.Reason, Evidence: []memory.ID{ballot.Memory}})
		}
		p.ClosePoll(v.Office)
	}
	lot := func(name social.Name) int { return w.env.Roll(1<<30, "lot", string(name), v.At.String()) }
	slices.SortStableFunc(candidates, func(a, b social.Name) int {
		return cmp.Or(cmp.Compare(count[b], count[a]), cmp.Compare(lot(a), lot(b)))
	})
	claim, text := result(v.Office, candidates, count)
	w.record(Event{Kind: Elected, Who: claim.Subject(), Text: text, Reason: v.Office, Claim: claim.ID()})
	boards := w.proclaim(text, claim)
	for _, name := range candidates {
		w.seekResult(w.byName[name], boards, claim)
	}
	return claim.Subject()
}

// result words the outcome as news, and in full. The candidates are in order.
func result(office string, candidates []social.Name, count map[social.Name]int) (claim social.Claim, text string) {
	if len(candidates) == 0 || count[candidates[0]] == 0 {
		claim.Text = "nobody was elected " + office
		return claim, english.Sentence(claim.Text)
	}
	claim = social.Claim{Text: fmt.Sprintf("%s won the election for %s", candidates[0], office), People: candidates[:1:1]}
	var tally []string
	for _, name := range candidates {
		tally = append(tally, fmt.Sprintf("%d for %s", count[name], name))
	}
	if count[""] > 0 {
		tally = append(tally, fmt.Sprintf("%d blank", count[""]))
	}
	text = fmt.Sprintf("%s The votes were %s.", english.Sentence(claim.Text), english.List(tally))
	if len(candidates) > 1 && count[candidates[0]] == count[candidates[1]] {
		text += " The tie was settled by lot."
	}
	return claim, text
}

// proclaim pins the clerk's notice to every board, and lists the boards.
func (w *World) proclaim(text string, claim social.Claim) []*town.Place {
	var boards []*town.Place
	notices := slices.DeleteFunc(slices.Clone(w.Notices), func(n Notice) bool { return w.faded(n) || n.Author == Clerk })
	for _, place := range w.Town.Places() {
		if place.Kind == boardKind {
			boards = append(boards, place)
			notices = append(notices, Notice{Board: place.Address, Author: Clerk, Text: text, Posted: w.Now, Claims: []social.Claim{claim}})
		}
	}
	w.Notices = notices
	return boards
}

// seekResult sends a candidate to a board that is open to them. Where there is
// none, the clerk's letter finds them.
func (w *World) seekResult(p *Person, boards []*town.Place, claim social.Claim) {
	switch i := slices.IndexFunc(boards, func(board *town.Place) bool { return p.Persona.Barred(board, w.Now) == "" }); {
	case i < 0:
		p.Read(&w.env, Clerk, claim.Text, []social.Claim{claim})
	case !w.played(p):
		p.AwaitResult(&w.env, boards[i].Address)
	}
}
