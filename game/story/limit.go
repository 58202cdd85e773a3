package story

import (
	"slices"

	"ville/agents/memory"
	"ville/agents/social"
	"ville/game/sim"
)

// Hidden reports whether the limit closes someone's mind to the player. The
// mind of whoever is possessed is always open.
func Hidden(w *sim.World, p *sim.Person) bool { return w.Story.Limited && p.Name() != w.Controlled }

// Learned is what the player's own person remembers of someone, newest first,
// which is all that the limit shows of them.
func Learned(w *sim.World, p *sim.Person, limit int) []memory.Memory {
	player := w.Player()
	const mostSightings = 3
	sightings := 0
	return player.Memory.Newest(limit, func(m *memory.Record) bool {
		if m.Origin == memory.Saw && m.Claim == "" && slices.Contains(m.About, p.Name()) {
			sightings++
			return sightings <= mostSightings
		}
		if b := player.Beliefs.Get(m.Claim); b != nil && b.Claim.Concerns(p.Name()) {
			return true
		}
		return m.Origin != memory.Quote && slices.Contains(m.About, p.Name())
	})
}

// visibleLog is the log from index from on, less what the limit hides: whatever the
// player was not there for.
func visibleLog(w *sim.World, from int) []sim.Event {
	if !w.Story.Limited || from >= len(w.Log) {
		return w.Log[min(from, len(w.Log)):]
	}
	// Whom the player controlled is followed back from now.
	var events []sim.Event
	player := w.Controlled
	for _, e := range slices.Backward(w.Log[from:]) {
		switch e.Kind {
		case sim.Released:
			player = e.To
		case sim.Possessed:
			player = w.Visitor().Name()
		default:
		}
		if witnessed(e, player) {
			events = append(events, e)
		}
	}
	slices.Reverse(events)
	return events
}

func witnessed(e sim.Event, player social.Name) bool {
	switch e.Kind {
	case sim.Said:
		return e.Who == player || slices.Contains(e.Heard, player)
	case sim.Served:
		return e.To == player
	case sim.Promised:
		return e.Who == player || e.To == player
	case sim.Possessed, sim.Released, sim.GoalChanged, sim.Accused, sim.Elected:
		return true
	default:
		return e.Who == player
	}
}
