package replay

import (
	"fmt"
	"strings"

	"ville/agents/english"
)

// String tells the moment in a sentence of English.
func (m Moment) String() string {
	switch m.Kind {
	case Spoke:
		return fmt.Sprintf("%s to %s: “%s”", m.Who, m.To, m.Text)
	case Whispered:
		return fmt.Sprintf("%s's inner voice says: “%s”", m.To, m.Text)
	case Possessed:
		return fmt.Sprintf("The player becomes %s.", m.To)
	case Posted:
		return fmt.Sprintf("%s pins up a notice: “%s”", m.Who, m.Text)
	case Changed:
		return fmt.Sprintf("%s is %s.", m.Place, m.Text)
	case News:
		return fmt.Sprintf("%s hears from %s that %s. In the end %d have heard it.", m.To, m.Who, m.Text, m.Count)
	case Gathered:
		return fmt.Sprintf("%s is the first guest %s for %s. In all, %d came.", m.Who, english.At(m.Place.Sector(), english.Viewpoint{}), m.Text, m.Count)
	case Met:
		return fmt.Sprintf("%s comes to meet %s for %s.", m.Who, m.To, m.Text)
	case Missed:
		return fmt.Sprintf("%s fails to meet %s for %s.", m.Who, m.To, m.Text)
	default:
		return m.Text
	}
}

// Story tells moments in English, a line each, under a heading for each day.
func Story(moments []Moment) string {
	var lines []string
	for i, m := range moments {
		if i == 0 || m.Time.Midnight() != moments[i-1].Time.Midnight() {
			lines = append(lines, "", m.Time.Calendar().Format("Monday 2 January 2006"))
		}
		lines = append(lines, "  "+m.Time.Clock()+"  "+m.String())
	}
	if len(lines) == 0 {
		return "Nothing notable has happened yet."
	}
	return strings.Join(lines[1:], "\n")
}
