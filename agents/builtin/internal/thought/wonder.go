package thought

import (
	"cmp"
	"slices"

	"ville/agents/builtin/internal/gist"
	"ville/agents/builtin/internal/wording"
	"ville/agents/memory"
	"ville/agents/mind"
)

// Wonder asks about whatever weighs most in the recent memories: a spell of
// possession, people, news, and then the resident's own life.
func Wonder(book *wording.Book, q *mind.WonderQuestion) []string {
	w, pick := &book.Wonder, wording.NewPicker(0, q.Seed)
	var people, subjects tally
	var questions []string
	for _, m := range q.Recent {
		if m.Origin == memory.Possessed && len(questions) == 0 {
			questions = append(questions, pick.Sentence(w.Possessed))
		}
		for _, who := range m.About {
			if q.Relationships.Get(who) != nil {
				people.add(string(who), m.Importance*m.Importance)
			}
		}
		if m.Origin == memory.Heard {
			if b := q.Beliefs.Get(m.Claim); b != nil && !b.Claim.Secret && gist.Subject(b.Claim) != string(b.Claim.Subject()) {
				subjects.add(gist.Subject(b.Claim), m.Importance*m.Importance)
			}
		}
	}
	own := cmp.Or(pick.Sentence(w.Project, q.Persona.Project), pick.Sentence(w.Life))
	news := pick.Sentence(w.Subject, subjects.rank(0))
	if pick.Roll(2) == 0 {
		own, news = news, own
	}
	questions = append(questions, pick.Sentence(w.Person, people.rank(0)), news, pick.Sentence(w.Person, people.rank(1+pick.Roll(2))), own)
	questions = slices.DeleteFunc(questions, func(text string) bool { return text == "" })
	return questions[:min(len(questions), mind.MaxQuestions)]
}
