package measure

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/game/sim"
	"ville/game/study/internal/result"
	"ville/maps/town"
)

// shortestStay tells a guest from someone who only put their head in.
const shortestStay = 10 * clock.Minute

// firstGathering is the earliest promise that anyone made to host something.
func firstGathering(w *sim.World) (host *sim.Person, hosting *social.Promise) {
	for _, p := range w.Residents() {
		for _, promise := range p.Promises {
			if promise.Task == social.Host && promise.Claim != nil && (hosting == nil || promise.Made < hosting.Made) {
				host, hosting = p, promise
			}
		}
	}
	return host, hosting
}

// gathering is nil in a town where nobody meant to hold one.
func gathering(w *sim.World, moves []result.Move) *result.Gathering {
	host, hosting := firstGathering(w)
	if host == nil {
		return nil
	}
	g := &result.Gathering{
		Title: hosting.Claim.Title, Host: host.Name(), Place: hosting.Place, Start: hosting.Start, End: hosting.End,
		Begun: w.Now >= hosting.Start.Add(shortestStay), Guests: []result.Guest{},
	}
	inviters := inviters(w, *hosting.Claim)
	for _, p := range w.Residents() {
		guest := result.Guest{Name: p.Name(), InvitedBy: inviters[p.Name()]}
		answer := answerTo(p, *hosting.Claim)
		if answer != nil {
			guest.Accepted, guest.InvitedBy = answer.Status != social.Declined, cmp.Or(guest.InvitedBy, answer.With)
		}
		var inside clock.Span
		inside, guest.Elsewhere = whereabouts(stays(moves, p.Name(), g.Start, min(g.End, w.Now)), g.Place.Arena())
		guest.Minutes, guest.Present = int(inside/clock.Minute), inside >= shortestStay
		if guest.Present {
			guest.Elsewhere = ""
		} else if g.Begun {
			guest.Reason = absence(answer)
		}
		if p != host && (guest.InvitedBy != "" || guest.Accepted || guest.Present) {
			g.Guests = append(g.Guests, guest)
		}
	}
	return g
}

// whereabouts is the time spent at a place, and the room outside it that had the most.
func whereabouts(spans map[town.Address]clock.Span, place town.Address) (inside clock.Span, elsewhere town.Address) {
	var longest clock.Span
	for _, room := range slices.Sorted(maps.Keys(spans)) {
		if room.Within(place) {
			inside += spans[room]
		} else if spans[room] > longest {
			longest, elsewhere = spans[room], room
		}
	}
	return inside, elsewhere
}

func concerns(p *social.Proposal, claim social.Claim) bool {
	return p != nil && (p.Task == social.Attend || p.Task == social.Help) && p.Claim != nil && p.Claim.SameMatter(claim)
}

// inviters is who first asked each person, in so many words, to come or to help.
func inviters(w *sim.World, claim social.Claim) map[social.Name]social.Name {
	by := map[social.Name]social.Name{}
	for _, e := range w.Log {
		for _, act := range e.Acts {
			if e.Kind == sim.Said && (act.Kind == social.Invite || act.Kind == social.Request) && by[e.To] == "" && concerns(act.Proposal, claim) {
				by[e.To] = e.Who
			}
		}
	}
	return by
}

// answerTo is a resident's last yes to the gathering, or else their last no.
func answerTo(p *sim.Person, claim social.Claim) (answer *social.Promise) {
	for _, promise := range p.Promises {
		if concerns(&promise.Proposal, claim) && (answer == nil || answer.Status == social.Declined || promise.Status != social.Declined) {
			answer = promise
		}
	}
	return answer
}

func absence(answer *social.Promise) string {
	switch {
	case answer == nil:
		return "never answered"
	case answer.Status == social.Kept:
		return "left almost at once"
	case answer.Status == social.Accepted:
		return "had not arrived when the run ended"
	}
	return string(answer.Status) + ": " + answer.Reason
}

// Absences asks each absentee why they stayed away, as the paper did.
func (q *Questions) Absences(w *sim.World, moves []result.Move) []Probe {
	g := gathering(w, moves)
	if g == nil {
		return nil
	}
	var probes []Probe
	for _, guest := range g.Guests {
		if guest.Reason != "" {
			probes = append(probes, Probe{Answer: result.Answer{
				Phase: result.Closing, Resident: guest.Name, Kind: result.OfAbsence, About: g.Title, Condition: result.Full,
				Question: strings.ReplaceAll(q.Absence, "{gathering}", cmp.Or(g.Title, q.Gathering)),
			}})
		}
	}
	return probes
}
