package sim

import (
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
)

// possess only swaps the controller: the resident goes on perceiving,
// remembering and reflecting.
func (w *World) possess(p *Person) {
	w.release()
	w.vanish(w.visitor)
	w.player, w.Controlled, w.PossessedAt = p, p.Name(), w.Now
	w.drop(p, mind.KindDay, mind.KindDetail, mind.KindReact)
	w.resume(p)
	w.setGoal(p, nil)
	p.Doing.Mends = false
	w.stopUsing(p)
	p.Doing, p.Arrived, p.Waiting = plan.Entry{}, false, false
	if t := w.TalkOf(p); t != nil {
		w.engage(w.byName[t.others(p.Name())[0]])
	}
	w.record(Event{Kind: Possessed, To: p.Name(), Place: p.Room})
}

func (w *World) release() {
	if !w.Possessing() {
		return
	}
	p := w.Player()
	w.leave(p)
	w.stopUsing(p)
	var lines []social.Line
	for _, e := range w.Since(w.PossessedAt) {
		if e.Kind == Said {
			lines = append(lines, e.Line())
		}
	}
	p.ComeRound(&w.env, w.PossessedAt, lines)
	w.player, w.Controlled, w.PossessedAt, p.Doing = w.visitor, w.visitor.Name(), 0, plan.Entry{}
	w.replan(p)
	w.record(Event{Kind: Released, To: p.Name(), Place: p.Room})
}

func (w *World) vanish(p *Person) {
	if !p.Away {
		w.leave(p)
		w.stopUsing(p)
		w.crowd.remove(p)
		p.Away = true
	}
}
