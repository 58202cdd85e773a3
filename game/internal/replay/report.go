package replay

import (
	"cmp"
	"fmt"
	"strings"

	"ville/agents/social"
)

// reportRows is how many differences of a kind a report spells out.
const reportRows = 10

// Report words the comparison in English, for games called a and b.
func (c Comparison) Report(a, b string) string {
	r := report{a: a, b: b}
	r.add("%s is at %s, and %s is at %s.", a, c.Times[0], b, c.Times[1])
	if c.Parted == 0 {
		r.add("Their logs are the same.")
	} else {
		r.add("Their logs part at %s.", c.Parted)
	}
	section(&r, "Who has heard", c.Topics, "The scenario tracks no topics.", func(k Knowledge) { r.split("of the "+k.What, k.Split) })
	section(&r, "Who believes what", c.Beliefs, "No difference.", func(k Knowledge) { r.split(k.What, k.Split) })
	section(&r, "Who came", c.Gatherings, "Nothing has been held in either.", func(g Attendance) {
		r.split(fmt.Sprintf("%s, %s, %s", cmp.Or(g.What, "a meeting"), g.Place, g.Start.Calendar().Format("Mon 15:04")), g.Split)
	})
	section(&r, "Relationships", c.Relationships, "No difference.", func(rel Relationship) {
		r.add("  %s towards %s", rel.Who, rel.To)
		r.add("      %s: %s", a, rel.A)
		r.add("      %s: %s", b, rel.B)
	})
	return strings.Join(r.lines, "\n")
}

func (s *Standing) String() string {
	if s == nil {
		return "a stranger"
	}
	return fmt.Sprintf("liking %d, trust %d, closeness %d", s.Liking, s.Trust, s.Close)
}

type report struct {
	a, b  string
	lines []string
}

func (r *report) add(format string, args ...any) {
	r.lines = append(r.lines, fmt.Sprintf(format, args...))
}

func section[T any](r *report, title string, rows []T, empty string, write func(T)) {
	if r.add("\n%s", title); len(rows) == 0 {
		r.add("  %s", empty)
	}
	for _, row := range rows[:min(len(rows), reportRows)] {
		write(row)
	}
	if more := len(rows) - reportRows; more > 0 {
		r.add("  and %d more, which --json lists", more)
	}
}

func (r *report) split(what string, s Split) {
	a, b := s.Counts()
	r.add("  %s: %d in %s, %d in %s", what, a, r.a, b, r.b)
	r.only(r.a, s.OnlyA)
	r.only(r.b, s.OnlyB)
}

func (r *report) only(game string, names []social.Name) {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = string(name)
	}
	if len(texts) > 0 {
		r.add("      only in %s: %s", game, strings.Join(texts, ", "))
	}
}
