package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ville/agents/english"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/game/sim"
	"ville/maps/town"
)

// some names the first few, and counts the rest.
func some(names []social.Name, few int) string {
	var items []string
	for _, name := range names[:min(len(names), few)] {
		items = append(items, name.First())
	}
	if rest := len(names) - few; rest == 1 {
		items = append(items, names[few].First())
	} else if rest > 1 {
		items = append(items, fmt.Sprintf("%d others", rest))
	}
	return cmp.Or(english.List(items), "nobody")
}

func capital(text string) string { return strings.TrimSuffix(english.Sentence(text), ".") }

// theirs turns "the supper" into "Ann's supper".
func theirs(host social.Name, what string) string {
	return fmt.Sprintf("%s's %s", host.First(), strings.TrimPrefix(what, "the "))
}

// drama words, in the present tense, a line in which something is at stake.
func drama(e sim.Event) string {
	who, to := e.Who.First(), e.To.First()
	for _, act := range e.Acts {
		motive := mind.Motive("")
		if act.Reason != nil {
			motive = mind.Motive(act.Reason.Text)
		}
		switch {
		case act.Kind == social.Insult:
			return fmt.Sprintf("%s insults %s", who, to)
		case motive == mind.Reproach:
			return fmt.Sprintf("%s confronts %s about %s", who, to, act.Reason.Detail)
		case motive == mind.Remark:
			return fmt.Sprintf("%s asks %s about %s", who, to, act.Reason.Detail)
		case act.Kind == social.Praise && act.Sorry:
			return fmt.Sprintf("%s apologises to %s", who, to)
		case act.Kind == social.Tell && act.Claim != nil && act.Claim.Secret:
			return fmt.Sprintf("%s lets %s in on a secret", who, to)
		case act.Kind == social.Tell && act.Claim != nil && act.Claim.Sentiment < 0 && slices.Contains(e.Heard, act.Claim.Subject()):
			return fmt.Sprintf("%s speaks ill of %s, who is within earshot", who, act.Claim.Subject().First())
		}
	}
	return ""
}

// inBuilding is "at the cafe", for any address within it.
func inBuilding(place town.Address) string { return english.At(place.Sector(), english.Viewpoint{}) }
