package speech

import (
	"slices"

	"ville/agents/memory"
	"ville/agents/social"
)

// vote says which way the speaker leans, by the weighing that will decide their
// ballot, or else how they voted and why.
func (t *turn) vote(q social.Question) bool {
	w := &t.w.Opinion
	leanings := slices.DeleteFunc(social.Leanings(t.me, t.Beliefs, t.Relationships), func(l social.Leaning) bool { return !t.mayTell(l.Candidacy) })
	if len(leanings) == 0 {
		return t.ballot(q) || t.sayNo(w.NoCandidate)
	}
	best := leanings[0]
	t.citeBelief(best.Candidacy)
	who := best.Candidate
	if t.polar() && (best.Score >= social.Won || best.Score <= social.Lost) {
		t.decide(best.Score > 0 && (t.ofSelf(q) || q.Person == who))
	}
	switch {
	case who == t.me:
		t.say(w.VoteSelf)
	case best.Score >= social.Won:
		t.say(w.VoteFor, t.object(who))
	case best.Score <= social.Lost:
		t.say(w.VoteAgainst, t.object(who))
	default:
		t.say(w.Undecided, t.object(who))
	}
	if t.room() && who != t.To.Name && t.ToPlayer && !best.Candidacy.KnownTo(t.To.Name) {
		t.tell(best.Candidacy)
	}
	return true
}

// ballot tells of the vote that the speaker remembers casting, if they do.
func (t *turn) ballot(q social.Question) bool {
	w, m := &t.w.Opinion, t.recall(func(m *memory.Record) bool { return m.Origin == memory.Voted })
	if m == nil {
		return false
	}
	t.cite(m)
	if t.polar() {
		t.decide(len(m.About) > 0 && (t.ofSelf(q) || q.Person == m.About[0]))
	}
	switch {
	case len(m.About) == 0:
		return t.say(w.VotedBlank, t.retell(m.Detail))
	case m.About[0] == t.me:
		return t.say(w.VotedSelf)
	}
	return t.say(w.VotedFor, t.object(m.About[0]), t.retell(m.Detail))
}

// candidacy is the speaker's own, or nil.
func (t *turn) candidacy() *social.Belief {
	plans := t.ownPlans()
	if i := slices.IndexFunc(plans, func(b *social.Belief) bool { return b.Claim.Frame == social.Candidacy }); i >= 0 {
		return plans[i]
	}
	return nil
}

// platform answers a voter from the candidate's reasons for standing.
func (t *turn) platform() bool {
	own := t.candidacy()
	if own == nil {
		return false
	}
	t.say(t.w.Life.Platform)
	t.motive(own.Claim.Title)
	return true
}

// rivals tells who is standing against the speaker, if they are standing.
func (t *turn) rivals() bool {
	if t.candidacy() == nil {
		return false
	}
	var others []*social.Belief
	for _, l := range social.Leanings(t.me, t.Beliefs, t.Relationships) {
		if l.Candidate != t.me {
			others = append(others, l.Candidacy)
		}
	}
	return t.tellEach(others, 2) || t.say(t.w.Opinion.NoRival)
}
