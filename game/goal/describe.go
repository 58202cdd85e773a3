package goal

import (
	"cmp"
	"fmt"

	"ville/agents/english"
	"ville/agents/social"
)

// Describe is the condition in a few words: its own Text, if it has one.
func (c Condition) Describe() string {
	if c.Text != "" {
		return c.Text
	}
	if c.Not {
		return "no longer: " + c.fact()
	}
	return c.fact()
}

func (c Condition) fact() string {
	who := cmp.Or(firstNames(c.People), "residents")
	switch c.Kind {
	case Present:
		where := " with you"
		if c.Place != "" {
			where = " " + english.At(c.Place, english.Viewpoint{})
		}
		if c.Invited {
			where += ", by invitation"
		}
		return who + where
	case Hosts:
		return who + " at a gathering of yours"
	case Believes:
		return fmt.Sprintf("%s believing “%s”", who, c.Words)
	case Spoken:
		return "a word with " + who
	case Fond:
		return who + " fond of you"
	case Likes:
		return fmt.Sprintf("%s's liking for %s", c.People[0].First(), c.People[1].First())
	case Talking:
		return who + " talking together"
	case Echo:
		return "your rumour heard back"
	case Source:
		return "the source named"
	case Elected:
		if len(c.Except) > 0 {
			return "someone elected but " + firstNames(c.Except)
		}
		return cmp.Or(firstNames(c.People), "someone") + " elected"
	default:
		return english.Place(c.Place, english.Viewpoint{}) + " " + c.State
	}
}

func firstNames(people []social.Name) string {
	names := make([]string, len(people))
	for i, name := range people {
		names[i] = name.First()
	}
	return english.List(names)
}
