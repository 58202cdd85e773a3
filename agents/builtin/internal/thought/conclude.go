package thought

import (
	"cmp"
	"slices"

	"ville/agents/builtin/internal/wording"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
)

// maxEvidence is the most memories that one insight cites.
const maxEvidence = 5

// maxNewInterests bounds how far reflection can change a persona's tastes.
const maxNewInterests = 2

// reflection gathers the insights that a set of memories supports.
type reflection struct {
	*mind.ConcludeQuestion
	w     *wording.Book
	found []finding
}

// finding is an insight and how much it matters.
type finding struct {
	mind.Insight
	weight int
}

// Conclude draws the weightiest insights that the resident does not hold already.
func Conclude(book *wording.Book, q *mind.ConcludeQuestion) []mind.Insight {
	r := &reflection{ConcludeQuestion: q, w: book}
	r.onSelf()
	r.onNews()
	for _, tie := range q.Relationships {
		if len(r.about(tie.Name)) > 0 {
			r.onConduct(tie)
			r.onCharacter(tie)
			r.onHaunts(tie.Name)
			r.onFriendship(tie)
		}
	}
	slices.SortStableFunc(r.found, func(a, b finding) int { return cmp.Compare(b.weight, a.weight) })
	var insights []mind.Insight
	for _, f := range r.found[:min(len(r.found), mind.MaxInsights)] {
		insights = append(insights, f.Insight)
	}
	return insights
}

// draw adds an insight of that weight, if it is new and cites at least least
// memories. Its wording follows from its matter and not from the seed, so that
// one which is held already is recognised by its text.
func (r *reflection) draw(weight int, in mind.Insight, least int, phrase wording.Phrase, args ...string) {
	if len(in.Evidence) < least {
		return
	}
	pick := wording.NewSteadyPicker(string(r.Persona.Name) + in.Subject)
	in.Text, in.Subject = pick.Sentence(phrase, args...), wording.Plain(in.Subject, 120)
	held := slices.ContainsFunc(r.Memories, func(m memory.Recalled) bool { return m.Text == in.Text }) ||
		slices.ContainsFunc(r.found, func(f finding) bool { return f.Text == in.Text })
	tie := r.Relationships.Toward(in.Impression.Name)
	if in.Text == "" || held || tie.View == in.Text {
		return
	}
	// An old tie's own view of someone is richer than a rule's, until it is contradicted.
	if change := in.Impression; change.Liking+change.Trust < 0 && tie.Liking < 40 || change.Liking+change.Trust > 0 && tie.Relation == "" {
		in.Impression.View = in.Text
	}
	in.Evidence = in.Evidence[:min(len(in.Evidence), maxEvidence)]
	r.found = append(r.found, finding{in, weight + len(in.Evidence)})
}

// where is the memories that fit.
func (r *reflection) where(fits func(*memory.Record) bool) []memory.ID {
	var ids []memory.ID
	for _, m := range r.Memories {
		if fits(m.Record) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// about is the memories of someone with one of the origins, or with any if none is given.
func (r *reflection) about(who social.Name, origins ...memory.Origin) []memory.ID {
	return r.where(func(m *memory.Record) bool {
		return slices.Contains(m.About, who) && (len(origins) == 0 || slices.Contains(origins, m.Origin))
	})
}

func (r *reflection) bearingOn(b *social.Belief) []memory.ID {
	return r.where(func(m *memory.Record) bool { return m.Claim == b.ID })
}
