package form

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"ville/agents/llm/internal/prompt"
	"ville/agents/llm/internal/prose"
	"ville/agents/llm/internal/schema"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/agents/words"
)

// MaxRatings is the most memories that Rate takes.
const MaxRatings = 24

const (
	thoughtLength = 180 // characters of a question or an insight
	summaryLength = 400
)

type notesPage struct {
	page
	Notes     []note
	Questions []string
	People    []string
	Feelings  []string
}

// Rate asks for the importance of each memory.
func Rate(lib *prompt.Library, q *mind.RateQuestion) Form[[]int] {
	return compose(lib, style{mind.KindRate, "rate", 30 + 12*len(q.Batch), 0}, q.Check, func(r room) sheet[map[string]int, []int] {
		t, shape := teller{&q.Self, r}, schema.Object()
		data := notesPage{page: t.page()}
		for i, m := range q.Batch {
			n := note{N: strconv.Itoa(i + 1), Text: t.text(m.Text, sentenceLength), Guess: m.Importance}
			data.Notes = append(data.Notes, n)
			shape.With(n.N, schema.Integer(1, 10))
		}
		return sheet[map[string]int, []int]{data, shape, func(w map[string]int) (ratings []int, err error) {
			for _, n := range data.Notes {
				ratings = append(ratings, w[n.N])
			}
			return ratings, nil
		}}
	})
}

type writtenQuestions struct{ Questions []string }

// Wonder asks what the latest memories give the resident to think about. Where
// they do not all fit, the least important are left out.
func Wonder(lib *prompt.Library, q *mind.WonderQuestion) Form[[]string] {
	recent := distinct(q.Recent)
	slices.SortStableFunc(recent, func(a, b memory.Memory) int {
		return cmp.Or(cmp.Compare(b.Importance, a.Importance), cmp.Compare(b.ID, a.ID))
	})
	shape := schema.Object().With("questions", schema.List(schema.Text(thoughtLength), 1, mind.MaxQuestions))
	return compose(lib, style{mind.KindWonder, "wonder", 200, 0.6}, q.Check, func(r room) sheet[writtenQuestions, []string] {
		t := teller{&q.Self, r}
		data := notesPage{page: t.page(), Notes: t.dated(slices.Clone(first(recent, t.count(len(recent)))))}
		return sheet[writtenQuestions, []string]{data, shape, func(w writtenQuestions) (questions []string, err error) {
			for _, text := range w.Questions {
				if text = prose.Sentences(text, thoughtLength); prose.HasLetters(text) && !slices.Contains(questions, text) {
					questions = append(questions, text)
				}
			}
			return questions, nil
		}}
	})
}

// What an insight or a talk does to the view of someone.
const (
	same   = "the same"
	warmer = "warmer"
	cooler = "cooler"
	wary   = "less trusting"
	seek   = "want to see more of them"
)

func shift(name social.Name, feeling string) mind.Impression {
	switch feeling {
	case warmer, seek:
		return mind.Impression{Name: name, Liking: 3, Trust: 1}
	case cooler:
		return mind.Impression{Name: name, Liking: -4}
	case wary:
		return mind.Impression{Name: name, Liking: -2, Trust: -5}
	}
	return mind.Impression{Name: name}
}

type writtenInsights struct {
	Insights []struct {
		Insight, About, Feeling string
		From                    []string
	}
	Interest string
}

// Conclude asks for insights, each citing the memories that it comes from.
func Conclude(lib *prompt.Library, q *mind.ConcludeQuestion) Form[[]mind.Insight] {
	return original(compose(lib, style{mind.KindConclude, "conclude", 600, 0.6}, q.Check, func(r room) sheet[writtenInsights, []mind.Insight] {
		t := teller{&q.Self, r}
		data := notesPage{page: t.page(), Notes: t.notes(20), Feelings: []string{same, warmer, cooler, wary, seek}}
		for _, question := range first(q.Questions, mind.MaxQuestions) {
			data.Questions = append(data.Questions, t.text(question, sentenceLength))
		}
		var people menu[social.Name]
		people.add(nobody, "")
		var cited menu[memory.ID]
		for _, n := range data.Notes {
			cited.add(n.N, n.id)
			for _, name := range t.named(n.Text) {
				if name != q.Persona.Name && !slices.Contains(people.values, name) && len(people.values) <= t.count(8) {
					people.add(t.call(name), name)
				}
			}
		}
		data.People = people.labels
		insight := schema.Object().With("insight", schema.Text(thoughtLength)).With("from", schema.List(cited.schema(), 1, 4)).
			With("about", people.schema()).With("feeling", schema.OneOf(data.Feelings...))
		shape := schema.Object().With("insights", schema.List(insight, 1, mind.MaxInsights)).With("interest", schema.Text(30))
		return sheet[writtenInsights, []mind.Insight]{data, shape, func(w writtenInsights) ([]mind.Insight, error) {
			return t.insights(w, people, cited, lib.English())
		}}
	}))
}

func (t teller) insights(w writtenInsights, people menu[social.Name], cited menu[memory.ID], english bool) (insights []mind.Insight, err error) {
	for _, written := range w.Insights {
		in := mind.Insight{Text: prose.Sentences(written.Insight, thoughtLength)}
		if !prose.HasLetters(in.Text) || slices.ContainsFunc(insights, func(old mind.Insight) bool { return old.Text == in.Text }) {
			continue
		}
		for _, n := range written.From {
			in.Evidence = append(in.Evidence, cited.get(n))
		}
		slices.Sort(in.Evidence)
		in.Evidence = slices.Compact(in.Evidence)
		if name := people.get(written.About); name != "" && (!english || slices.Contains(t.named(in.Text), name)) {
			in.Subject, in.Impression, in.Seek = written.About, shift(name, written.Feeling), written.Feeling == seek
		}
		insights = append(insights, in)
	}
	if len(insights) == 0 {
		return nil, errors.New("every insight is empty")
	}
	insights[0].Interest = t.newInterest(w.Interest)
	return insights, nil
}

// newInterest takes up an interest only if it is new, is not disliked, and keeps
// coming up. Models otherwise adopt whatever anyone has mentioned.
func (t teller) newInterest(text string) string {
	const recurrences = 3
	interest := strings.ToLower(prose.Clip(phrase(text), 40))
	terms, seen := words.Of(interest), 0
	if terms.Shared(words.Of(strings.Join(slices.Concat(t.Interests, t.Persona.Interests, t.Persona.Dislikes), " "))) > 0 || len(t.named(text)) > 0 {
		return ""
	}
	for _, m := range t.Memories {
		if len(terms) > 0 && terms.Shared(words.Of(m.Text)) == len(terms) {
			seen++
		}
	}
	if seen < recurrences {
		return ""
	}
	return interest
}

type writtenSummary struct{ Summary string }

// Summary asks for the self-summary, which heads the prompts for speech. Left out
// are the last one, so that a slip does not last for ever; secrets; and other
// people's doings, which a small model takes for its own.
func Summary(lib *prompt.Library, q *mind.SummaryQuestion) Form[string] {
	shape := schema.Object().With("summary", schema.Text(summaryLength))
	return compose(lib, style{mind.KindSummary, "summary", 200, 0.3}, q.Check, func(r room) sheet[writtenSummary, string] {
		t := teller{&q.Self, r}
		data := notesPage{page: t.page(), Notes: slices.DeleteFunc(t.notes(12), t.notTheirOwn)}
		data.Me.Summary = ""
		return sheet[writtenSummary, string]{data, shape, func(w writtenSummary) (string, error) {
			return prose.Sentences(w.Summary, summaryLength), nil
		}}
	})
}

func (t teller) notTheirOwn(n note) bool {
	people := t.named(n.Text)
	another := len(people) > 0 && people[0] != t.Persona.Name && strings.HasPrefix(n.Text, people[0].First())
	return n.Secret || n.origin == memory.Heard || n.origin == memory.Saw || n.origin == memory.Quote || another && n.origin != memory.Insight
}
