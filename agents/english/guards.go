package english

import (
	"fmt"
	"slices"

	"ville/agents/english/internal/scan"
	"ville/agents/social"
)

// guard is a condition that the lexicon puts before a pattern.
type guard func(r *reading, c clause) bool

// parseGuard reads "+time", which must hold, or "-time", which must not.
func parseGuard(text string) (guard, error) {
	holds := condition(text[1:])
	if holds == nil {
		return nil, fmt.Errorf("%s is not a guard", text)
	}
	return func(r *reading, c clause) bool { return holds(r, c) == (text[0] == '+') }, nil
}

// condition is nil for an unknown name. The head of replies.txt lists the names.
func condition(name string) guard {
	switch name {
	case "time":
		return func(_ *reading, c clause) bool { return c.has(scan.Time) }
	case "hour":
		return func(_ *reading, c clause) bool { return timeIn(c.tokens).Timed() }
	case "place":
		return func(_ *reading, c clause) bool { return c.has(scan.Place) }
	case "slot":
		return func(_ *reading, c clause) bool { return c.hasSlot() }
	case "past":
		return func(r *reading, c clause) bool { return r.isPast(c.tokens) }
	case "question":
		return func(_ *reading, c clause) bool { return c.question }
	case "please":
		return func(_ *reading, c clause) bool { return c.tokens.Has("please") }
	case "first":
		return (*reading).nothingTold
	case "answered":
		return func(r *reading, _ clause) bool { return r.did(social.Accept) || r.did(social.Decline) }
	case "proposed":
		return func(r *reading, _ clause) bool { return r.did(social.Invite) || r.did(social.Request) }
	case "last":
		return func(r *reading, c clause) bool { return c.is(r.clauses[len(r.clauses)-1]) }
	case "movable":
		return func(r *reading, _ clause) bool { return r.Offer != nil || r.lastAnswer().Proposal != nil }
	case "offer":
		return func(r *reading, _ clause) bool { return r.Offer != nil }
	case "draft":
		return func(r *reading, _ clause) bool { return r.Draft != nil }
	case "own-place":
		return (*reading).namesListenersPlace
	}
	return nil
}

func (r *reading) nothingTold(clause) bool {
	return !r.did(social.Tell) && !r.did(social.Request) && !slices.ContainsFunc(r.acts, func(a social.Act) bool {
		return a.Question != nil && a.Question.Topic == social.AskWhatIf
	})
}

func (r *reading) namesListenersPlace(c clause) bool {
	place := r.placeIn(c.tokens).Sector()
	return place != "" && (place == r.Listener.Work.Sector() || place == r.Listener.Home.Sector())
}

// allows reports whether a rule's guards hold for a clause.
func (r *reading) allows(rule rule, c clause) bool {
	return !slices.ContainsFunc(rule.guards, func(holds guard) bool { return !holds(r, c) })
}
