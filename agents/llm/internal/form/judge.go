package form

import (
	"ville/agents/llm/internal/prompt"
	"ville/agents/llm/internal/schema"
)

type judgePage struct {
	Person, Question string
	Answers          []turn // Who is a letter
}

// Judge asks for a rank for each answer, under its letter.
func Judge(lib *prompt.Library, person, question string, answers []string) Form[[]int] {
	type written = map[string]int
	return compose(lib, style{template: "judge", maxTokens: 80}, func([]int) error { return nil }, func(r room) sheet[written, []int] {
		data, shape := judgePage{Person: r.text(person, paragraphLength), Question: r.text(question, sentenceLength)}, schema.Object()
		for i, answer := range answers {
			letter := string(rune('a' + i))
			data.Answers = append(data.Answers, turn{Who: letter, Text: r.text(answer, paragraphLength)})
			shape.With(letter, schema.Integer(1, len(answers)))
		}
		return sheet[written, []int]{data, shape, func(w written) ([]int, error) {
			ranks := make([]int, len(answers))
			for i, answer := range data.Answers {
				ranks[i] = w[answer.Who]
			}
			return ranks, nil
		}}
	})
}
