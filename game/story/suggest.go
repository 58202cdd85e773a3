package story

import (
	"fmt"
	"slices"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/social"
	"ville/game/sim"
	"ville/maps/town"
)

// Suggestions offers three lines that the player might say to someone now. They
// draw only on what the player knows, and none has been said in this talk.
func Suggestions(w *sim.World, to *sim.Person) []string {
	player := w.Player()
	var lines []string
	var said []social.Line
	if talk := w.TalkOf(player); talk != nil {
		said = talk.Lines
		lines = answers(w, talk)
	}
	if player.Relationships.Get(to.Name()) == nil {
		lines = append(lines, "Hello! Who are you?")
	}
	lines = append(lines, news(w, player, to.Name())...)
	lines = append(lines, "What's new?", "What are you working on?")
	for _, other := range w.InSight(player) {
		if other != to && player.Relationships.Get(other.Name()) != nil {
			lines = append(lines, fmt.Sprintf("What do you think of %s?", other.Name().First()))
			break
		}
	}
	lines = append(lines, "What are you doing tonight?")
	if place := meetingPlace(w); place != "" {
		lines = append(lines, fmt.Sprintf("Meet me at %s tomorrow at 6pm.", place))
	}
	lines = append(lines, "Who do you live with?", "What inspires you?", "Follow me.", "What did you do yesterday?")
	lines = slices.DeleteFunc(lines, func(text string) bool {
		return slices.ContainsFunc(said, func(l social.Line) bool { return l.Text == text })
	})
	return append(lines, "Thank you.", "How are you?", "Goodbye.")[:3]
}

// answers is what the last line calls for.
func answers(w *sim.World, talk *sim.Talk) []string {
	if o := talk.Offer; o != nil {
		switch missing := o.Proposal.Missing(); {
		case o.To == w.Controlled:
			return []string{"Yes, I'd love to.", "Sorry, I can't."}
		case missing == social.AskWhen:
			return []string{"In an hour.", "Tomorrow at 6pm."}
		case missing == social.AskWhere:
			return []string{"Here.", fmt.Sprintf("At %s.", meetingPlace(w))}
		}
	}
	if n := len(talk.Lines); n > 0 && talk.Lines[n-1].To == w.Controlled {
		for _, act := range talk.Lines[n-1].Acts {
			if act.Claim != nil && act.Claim.Subject() != talk.Lines[n-1].Speaker && act.Source != "" {
				return []string{"Who told you that?"}
			}
		}
	}
	return nil
}

// news passes on the latest thing of note that the listener has not heard from the player.
func news(w *sim.World, player *sim.Person, to social.Name) []string {
	for _, b := range slices.Backward(player.Beliefs) {
		c := b.Claim
		if b.Importance < 6 || !b.Held() || b.KnownTo(to) || c.Concerns(to) || c.Secret || c.Start != 0 && c.Start.Add(clock.Hour) < w.Now {
			continue
		}
		lines := []string{english.Sentence(english.Retell(c.Text, english.Viewpoint{Speaker: player.Name(), Listener: to, Now: w.Now}))}
		if c.Frame == social.Gathering && c.Start != 0 && c.Place != "" {
			lines = append(lines, fmt.Sprintf("Come to the %s at %s %s!", c.Title, c.Place.Sector(), english.When(c.Start, w.Now)))
		}
		return lines
	}
	return nil
}

func meetingPlace(w *sim.World) string {
	for _, sector := range w.Town.Sectors() {
		if sector.Kind != town.Home && sector.Hours == (town.Hours{}) {
			return sector.Name
		}
	}
	return ""
}
