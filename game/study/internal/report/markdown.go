package report

import (
	"cmp"
	"fmt"
	"strings"

	"ville/game/study/internal/result"
)

// literal keeps a scenario's words from being taken for Markdown.
var literal = strings.NewReplacer(`\`, `\\`, "|", `\|`, "<", `\<`, "[", `\[`, "*", `\*`, "`", "\\`", "\n", " ")

// Markdown is the figures as tables, for a terminal or a document.
func (r *Report) Markdown() string {
	var out strings.Builder
	row := func(cells ...string) {
		for _, cell := range cells {
			out.WriteString("| " + literal.Replace(cell) + " ")
		}
		out.WriteString("|\n")
	}
	head := func(cells ...string) {
		out.WriteString("\n")
		row(cells...)
		out.WriteString(strings.Repeat("|---", len(cells)) + "|\n")
	}
	out.WriteString(literal.Replace(strings.Join(append([]string{r.Scenario + ": " + r.outline() + "."}, r.Caveats...), " ")) + "\n")
	head("Measure", "Paper", "Mean", "SD and range")
	for _, f := range r.Figures {
		row(f.Label, f.Published(), f.Ours(), f.Spread())
	}
	var conditions []string
	for _, c := range result.Conditions() {
		conditions = append(conditions, string(c))
	}
	head(append([]string{"Controlled interview", "Asked"}, conditions...)...)
	for _, s := range r.scoreRows() {
		cells := []string{s.Check, count.format(float64(s.Asked))}
		for _, v := range s.Shares {
			cells = append(cells, percent(v))
		}
		row(cells...)
	}
	for _, p := range r.Panels {
		cells := []string{"TrueSkill, " + p.Label, count.format(float64(p.Rankings))}
		for _, rating := range p.Ratings {
			cells = append(cells, fmt.Sprintf("%.2f ± %.2f", rating.Mu, rating.Sigma))
		}
		row(cells...)
	}
	return strings.TrimSpace(out.String())
}

func percent(v float64) string { return fmt.Sprintf("%.0f%%", 100*v) }

func (r *Report) outline() string {
	return fmt.Sprintf("%d residents, %.4g game hours, %s, %s", r.Runs[0].Residents, r.hours(), r.seeds(), cmp.Or(r.Model, "the built-in mind"))
}

func (r *Report) seeds() string {
	if len(r.Runs) == 1 {
		return fmt.Sprintf("seed %d", r.Seed)
	}
	return fmt.Sprintf("seeds %d to %d", r.Seed, r.Runs[len(r.Runs)-1].Seed)
}
