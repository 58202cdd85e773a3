package thought

import (
	"strings"

	"ville/agents/builtin/internal/wording"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
)

// Summarise is a paragraph on who the resident is and what is on their mind.
func Summarise(book *wording.Book, q *mind.SummaryQuestion) string {
	w, pick, p := &book.Summary, wording.NewPicker(0, q.Seed), q.Persona
	var closest []string
	for _, r := range q.Relationships {
		if r.Close >= 60 && r.Liking >= 30 && len(closest) < 4 {
			closest = append(closest, string(r.Name))
		}
	}
	sentences := []string{
		pick.Sentence(w.Name, string(p.Name), english.Indefinite(p.Occupation)),
		pick.Sentence(w.Traits, english.List(p.Traits)),
		pick.Sentence(w.Interests, english.List(q.Interests)),
		pick.Sentence(w.Project, p.Project),
		pick.Sentence(w.Closest, english.List(closest)),
	}
	for _, b := range q.Beliefs {
		if c := b.Claim; c.Subject() == p.Name && c.Frame != "" && b.Held() && !c.Secret && (c.Start == 0 || max(c.Start, c.End) > q.Now) {
			sentences = append(sentences, english.Sentence(english.Retell(c.Text, english.Viewpoint{Speaker: p.Name})))
		}
	}
	insights := 0
	for _, m := range q.Memories {
		if m.Origin == memory.Insight && insights < 3 {
			sentences, insights = append(sentences, m.Text), insights+1
		}
	}
	return wording.Plain(strings.Join(strings.Fields(strings.Join(sentences, " ")), " "), mind.MaxSummary)
}
