// Package measure turns a world into a study's figures. It chooses the questions
// and checks their answers against the record, and it watches bodies. It changes
// nothing in the world, and asks no mind itself.
package measure

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"ville/agents"
	"ville/agents/social"
	"ville/assets"
	"ville/game/sim"
	"ville/game/study/internal/result"
)

// Questions is the wording of the interviews.
type Questions struct {
	Acquaintance, Absence string
	Office, Gathering     string
	Strangers             []string
	Controlled            []struct{ Kind, Text, Check string }
}

// LoadQuestions reads those that come with the program.
func LoadQuestions() (*Questions, error) {
	var q Questions
	data, err := fs.ReadFile(assets.Study(), "questions.toml")
	if err == nil {
		err = toml.Unmarshal(data, &q)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the study's questions: %w", err)
	}
	return &q, nil
}

// Probe is a question that is ready to be put.
type Probe struct {
	result.Answer // with no text or verdict yet
	Hide          agents.Hidden
	check         check // nil where the record cannot decide
}

// check gives the verdict on an answer, and what it rests on.
type check func(text string) (verdict result.Verdict, evidence string)

// Answered checks what was said. The world must be as it was when the probe was made.
func (p Probe) Answered(said agents.Answer) result.Answer {
	a := p.Answer
	a.Text, a.By = said.Speech.Text, said.Stamp.By
	if p.check != nil {
		a.Verdict, a.Evidence = p.check(a.Text)
	}
	return a
}

// stranger is a name that no part of any resident's could be taken for.
func (q *Questions) stranger(cast []social.Name) string {
	for _, name := range q.Strangers {
		taken := func(other social.Name) bool {
			return slices.ContainsFunc(strings.Fields(name), func(part string) bool { return strings.Contains(string(other), part) })
		}
		if !slices.ContainsFunc(cast, taken) {
			return name
		}
	}
	return q.Strangers[0]
}

func castOf(w *sim.World) []social.Name {
	var names []social.Name
	for _, p := range w.Residents() {
		names = append(names, p.Name())
	}
	return names
}
