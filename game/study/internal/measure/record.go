package measure

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"ville/agents/social"
	"ville/game/sim"
	"ville/game/story"
	"ville/game/study/internal/result"
)

// Record sums up a finished run. Of its cost, it fills in only the stamps.
func Record(w *sim.World, moves []result.Move, answers []result.Answer) (*result.Record, error) {
	rec := &result.Record{Format: result.Format, Answers: answers}
	run := &rec.Run
	*run = result.Run{Seed: w.Seed, Residents: len(w.Residents()), Knew: map[string]int{}, Scores: scores(answers)}
	for _, topic := range w.Scenario.Topics {
		t := spread(topic.Name, answers)
		t.Trail = story.Trace(w, topic.Words)
		run.Topics, run.Knew[t.Name] = append(run.Topics, t), t.Knew
	}
	run.TiesStart, run.DensityStart = network(answers, result.Opening)
	run.TiesEnd, run.DensityEnd = network(answers, result.Closing)
	run.Stamps = maps.Clone(w.Stamps)
	countClaims(run, answers)
	if run.Gathering = gathering(w, moves); run.Gathering != nil {
		countGuests(run, answers)
	}
	run.Conduct, rec.Lines = conduct(w, moves)
	for _, p := range w.Residents() {
		rec.Cast = append(rec.Cast, result.Member{Name: p.Name(), About: cmp.Or(p.Persona.About, p.Persona.Occupation)})
	}
	var err error
	run.Hash, err = w.Snapshot().Hash()
	return rec, err
}

func tally(count *int, counts bool) {
	if counts {
		*count++
	}
}

func spread(name string, answers []result.Answer) result.Topic {
	t := result.Topic{Name: name}
	for _, a := range answers {
		if a.Kind == result.OfTopic && a.About == name {
			end := a.Phase == result.Closing
			tally(&t.KnewStart, !end && a.Verdict == result.Confirmed)
			tally(&t.Knew, end && a.Verdict == result.Confirmed)
			tally(&t.OnlySaw, end && a.Verdict == result.OnlySaw)
			tally(&t.Forgot, end && a.Verdict == result.Forgot)
		}
	}
	return t
}

// network is the mutual acquaintances, and their share of the pairs that were asked.
func network(answers []result.Answer, phase result.Phase) (ties []result.Pair, density float64) {
	ties = []result.Pair{}
	asked, knows := 0, map[result.Pair]bool{}
	for _, a := range answers {
		if a.Phase != phase || a.Kind != result.OfAcquaintance {
			continue
		}
		asked++
		if a.Verdict == result.Confirmed {
			other := social.Name(a.About)
			knows[result.Pair{a.Resident, other}] = true
			if back := (result.Pair{other, a.Resident}); knows[back] {
				ties = append(ties, back)
			}
		}
	}
	return ties, float64(2*len(ties)) / float64(max(1, asked))
}

func countClaims(run *result.Run, answers []result.Answer) {
	for _, a := range answers {
		run.Stamps[a.By]++
		tally(&run.FalseClaims, a.Verdict == result.False)
		tally(&run.Unclear, a.Verdict == result.Unclear)
		if a.Phase == result.Closing && a.Kind == result.OfAcquaintance {
			tally(&run.Claimed, a.Verdict == result.False || a.Verdict == result.Confirmed)
			tally(&run.Invented, a.Verdict == result.False)
		}
	}
}

func countGuests(run *result.Run, answers []result.Answer) {
	for i, g := range run.Gathering.Guests {
		tally(&run.Invited, g.InvitedBy != "")
		tally(&run.Accepted, g.Accepted)
		tally(&run.Attended, g.Accepted && g.Present)
		tally(&run.Present, g.Present)
		if j := slices.IndexFunc(answers, func(a result.Answer) bool { return a.Kind == result.OfAbsence && a.Resident == g.Name }); j >= 0 {
			run.Gathering.Guests[i].Excuse = answers[j].Text
		}
	}
}

func conduct(w *sim.World, moves []result.Move) (c result.Conduct, lines []result.Line) {
	c = result.Conduct{Promises: map[social.Status]int{}, Intrusions: []result.Move{}}
	talks, said := map[sim.TalkID]bool{}, map[[3]string]bool{}
	for _, e := range w.Log {
		if e.Kind != sim.Said {
			continue
		}
		lines = append(lines, result.Line{Talk: int(e.Talk), Time: e.Time, Place: e.Place, Who: e.Who, To: e.To, Text: e.Text, By: e.By})
		text := strings.ToLower(e.Text)
		toThem, toAnyone := [3]string{string(e.Who), text, string(e.To)}, [3]string{string(e.Who), text}
		tally(&c.Repeated, said[toThem])
		tally(&c.Reused, said[toAnyone])
		tally(&c.Agreements, e.Line().Has(social.Accept))
		tally(&c.Refusals, e.Line().Has(social.Decline))
		talks[e.Talk], said[toThem], said[toAnyone] = true, true, true
	}
	c.Conversations, c.Lines = len(talks), len(lines)
	for _, p := range w.Residents() {
		for _, promise := range p.Promises {
			if promise.With != "" {
				c.Promises[promise.Status]++
			}
		}
	}
	for _, m := range moves {
		tally(&c.Entries, m.Room != "" && m.Time > w.Scenario.Start)
		if m.Fault != "" {
			c.Intrusions = append(c.Intrusions, m)
		}
	}
	return c, lines
}
