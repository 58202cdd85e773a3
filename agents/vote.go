package agents

import (
	"fmt"
	"slices"
	"strings"

	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/agents/words"
	"ville/maps/town"
)

// Ballot is a vote as it was cast.
type Ballot struct {
	For    social.Name // empty for a blank one
	Reason string      // a first-person clause
	Memory memory.ID
}

// forOffice reports whether a belief is of someone standing for the office.
func forOffice(b *social.Belief, office string) bool {
	return b.Claim.Frame == social.Candidacy && (b.Claim.Title == "" || words.Of(b.Claim.Title).Shared(words.Of(office)) > 0)
}

// Stands reports whether the resident means to be a candidate for the office.
// Others saying so does not make them one.
func (r *Resident) Stands(office string) bool {
	return slices.ContainsFunc(r.Beliefs, func(b *social.Belief) bool {
		own := slices.ContainsFunc(b.Evidence, func(e social.Evidence) bool { return e.How == social.Own })
		// A denial that is disbelieved is as good as the claim.
		return forOffice(b, office) && b.Claim.Subject() == r.Name() && own && b.Held() != b.Claim.Negated
	})
}

// Vote casts the resident's ballot for one of the candidates that they have
// heard of, or leaves it blank. They remember it with its reason, which is how
// either mind can say why.
func (r *Resident) Vote(env *Env, office string, candidates []social.Name) Ballot {
	leanings := slices.DeleteFunc(social.Leanings(r.Name(), r.Beliefs, r.Relationships), func(l social.Leaning) bool {
		return !slices.Contains(candidates, l.Candidate)
	})
	var ballot Ballot
	var grounds []*social.Belief
	switch {
	case slices.Contains(candidates, r.Name()):
		ballot = Ballot{For: r.Name(), Reason: "I was standing myself"}
	case len(leanings) == 0:
		ballot.Reason = "I had not heard of anyone who was standing"
	case leanings[0].Score < social.Won:
		ballot.Reason, grounds = r.objection(leanings[0]), []*social.Belief{leanings[0].Candidacy, leanings[0].Against}
	default:
		best := leanings[0]
		ballot, grounds = Ballot{For: best.Candidate, Reason: r.support(best)}, []*social.Belief{best.Candidacy, best.For}
		if len(leanings) > 1 && leanings[1].Against != nil {
			objection := r.objection(leanings[1])
			if strings.HasPrefix(ballot.Reason, "I heard that ") {
				objection = strings.TrimPrefix(objection, "I heard ")
			}
			ballot.Reason, grounds = ballot.Reason+", and "+objection, append(grounds, leanings[1].Against)
		}
	}
	choice := "nobody"
	if ballot.For == r.Name() {
		choice = "myself"
	} else if ballot.For != "" {
		choice = string(ballot.For)
	}
	ballot.Memory = r.remember(env, 7, memory.Record{
		Origin: memory.Voted, About: including(nil, ballot.For), Detail: ballot.Reason, Evidence: r.memoriesOf(grounds),
		Text: fmt.Sprintf("I voted for %s in the election for %s, because %s", choice, office, ballot.Reason),
	})
	return ballot
}

func (r *Resident) support(l social.Leaning) string {
	name, tie := l.Candidate.First(), r.Relationships.Toward(l.Candidate)
	switch {
	case tie.Relation != "" && tie.Liking >= 60 && tie.Close >= 60:
		return fmt.Sprintf("%s is my %s", name, tie.Relation)
	case l.For != nil && !l.For.Claim.Secret:
		return r.hearsay(l.For)
	case tie.Trust > tie.Liking:
		return fmt.Sprintf("I can rely on %s", name)
	case tie.Liking >= 30:
		return fmt.Sprintf("I have always got on with %s", name)
	case tie.Talks > 0:
		return fmt.Sprintf("%s took the trouble to talk with me", name)
	}
	return fmt.Sprintf("%s seems decent enough", name)
}

func (r *Resident) objection(l social.Leaning) string {
	name, tie := l.Candidate.First(), r.Relationships.Toward(l.Candidate)
	switch {
	case l.Against != nil && !l.Against.Claim.Secret:
		return r.hearsay(l.Against)
	case tie.Trust < min(0, tie.Liking):
		return fmt.Sprintf("I cannot rely on %s", name)
	case tie.Liking < 0:
		return fmt.Sprintf("I do not get on with %s", name)
	}
	return fmt.Sprintf("I hardly know %s", name)
}

func (r *Resident) hearsay(b *social.Belief) string {
	clause := english.Retell(b.Claim.Text, r.own())
	if b.Source().From == "" {
		return clause
	}
	return "I heard that " + clause
}

// memoriesOf finds the latest memory behind each belief that is not nil.
func (r *Resident) memoriesOf(beliefs []*social.Belief) []memory.ID {
	var ids []memory.ID
	for _, b := range beliefs {
		if b == nil {
			continue
		}
		for _, m := range r.Memory.Newest(1, func(m *memory.Record) bool { return m.Claim == b.ID }) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// ClosePoll puts the candidacies for an office in the past, so that nobody
// campaigns for a vote that is over. It tells nothing of the result.
func (r *Resident) ClosePoll(office string) {
	for _, b := range r.Beliefs {
		if !forOffice(b, office) {
			continue
		}
		past, verb := *b, "stood"
		if b.Claim.Negated {
			verb = "did not stand"
		}
		past.Claim.Text = strings.TrimSpace(fmt.Sprintf("%s %s for %s", b.Claim.Subject(), verb, office))
		past.Claim.Frame, past.Claim.Title, past.Importance = "", "", min(b.Importance, 3)
		r.Beliefs = r.Beliefs.With(past)
	}
}

// AwaitResult sends a candidate to read the board where the result goes up.
func (r *Resident) AwaitResult(env *Env, board town.Address) {
	r.commit(env, "", r.complete(env, social.Proposal{Task: social.Go, What: "reading the result of the vote", Place: board}), "I want to know how I did")
}

// Accused has the resident hear that they started a rumour, in a line with
// those acts. One who did start it knows that it is so, and can own up. One who
// did not thinks the worse of the accuser.
func (r *Resident) Accused(env *Env, by social.Name, acts []social.Act, started *social.Belief) {
	r.meet(env, by)
	if started == nil {
		r.feel(by, -8, -5, -1)
		r.remember(env, 5, memory.Record{
			Origin: memory.Insulted, About: []social.Name{by}, Text: fmt.Sprintf("%s wrongly accused me of starting a rumour", by),
		})
		return
	}
	for _, act := range acts {
		claim := act.Asserts()
		if act.Question != nil {
			claim = act.Question.Claim
		}
		if claim != nil && claim.Subject() == r.Name() {
			r.witness(env, *claim, social.Own, 3)
		}
	}
	r.remember(env, 7, memory.Record{
		Origin: memory.Did, About: []social.Name{by}, Claim: started.ID, Detail: "being found out",
		Text: fmt.Sprintf("%s found out that I started the rumour that %s", by, english.Retell(started.Claim.Text, r.own())),
	})
}
