package form

import (
	"errors"
	"strings"

	"ville/agents/clock"
	"ville/agents/llm/internal/prompt"
	"ville/agents/llm/internal/prose"
	"ville/agents/llm/internal/schema"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/maps/town"
)

// MaxBlocks is the most blocks that Detail takes.
const MaxBlocks = 6

const (
	shortestAction = 5 * clock.Minute
	longestAction  = 15 * clock.Minute
	tasksPerAnswer = 10
	nothing        = "nothing"
)

type detailPage struct {
	page
	Parts []detailPart
}

type detailPart struct {
	stretch
	Key     string
	Tasks   int
	Objects []string

	block   plan.Entry
	objects menu[*town.Place]
}

type writtenTask struct{ Doing, Using, State, Emoji string }

type writtenDetail map[string][]writtenTask

// Detail asks for a few tasks in each stretch of the blocks, and fits them to
// actions of 5 to 15 minutes.
func Detail(lib *prompt.Library, q *mind.DetailQuestion) Form[plan.Plan] {
	blocks := merged(q.Blocks)
	return original(compose(lib, style{mind.KindDetail, "detail", 700, 0.5}, q.Check, func(r room) sheet[writtenDetail, plan.Plan] {
		t, shape, keys := teller{&q.Self, r}, schema.Object(), menu[struct{}]{}
		data := detailPage{page: t.page()}
		for _, block := range blocks {
			part := detailPart{
				stretch: stretch{From: block.Start.Clock(), To: block.End.Clock(), Doing: t.text(block.Doing, phraseLength), Place: t.sector(block.Place)},
				Key:     keys.add(block.Start.Clock(), struct{}{}), block: block, objects: t.objects(block.Place, block.Start, 14),
				Tasks: max(1, min(int(block.End.Sub(block.Start)/longestAction), 6, tasksPerAnswer/len(blocks))),
			}
			part.objects.add(nothing, nil)
			part.Objects = part.objects.labels
			task := schema.Object().With("doing", schema.Text(doingLength).AtLeast(2)).With("using", part.objects.schema()).
				With("state", schema.Text(24)).With("emoji", schema.Text(4))
			shape.With(part.Key, schema.List(task, (part.Tasks+1)/2, part.Tasks))
			data.Parts = append(data.Parts, part)
		}
		return sheet[writtenDetail, plan.Plan]{data, shape, func(w writtenDetail) (actions plan.Plan, err error) {
			for _, part := range data.Parts {
				for i, task := range w[part.Key] {
					action := part.action(task, lib.English())
					if action.Doing == "" {
						return nil, errors.New(`a "doing" is empty`)
					}
					action.Start, action.End = share(part.block, i, len(w[part.Key]))
					actions = append(actions, short(action)...)
				}
			}
			return actions, nil
		}}
	}))
}

// action is the block narrowed to a task. It keeps the block's purpose, promise
// and reasons.
func (p detailPart) action(task writtenTask, english bool) plan.Entry {
	e := p.block
	e.Doing, e.Emoji, e.Activity, e.By = doing(task.Doing, english), emoji(task.Emoji, e.Purpose), "", ""
	if object := p.objects.get(task.Using); object != nil {
		e.Place, e.State, e.Mends = object.Address, state(task.State), false
	}
	return e
}

// state is what an object is said to be, if that is as brief as a state should be.
func state(text string) string {
	if text = strings.ToLower(phrase(text)); text == "" || len(strings.Fields(text)) > 3 || text == town.Idle {
		return inUse
	}
	return prose.Clip(text, 30)
}

// share is the i-th of n nearly equal parts of e, cut at multiples of five minutes.
func share(e plan.Entry, i, n int) (start, end clock.Time) {
	units := e.End.Sub(e.Start) / shortestAction
	edge := func(i int) clock.Time {
		if i == n {
			return e.End
		}
		return e.Start.Add(units * clock.Span(i) / clock.Span(n) * shortestAction)
	}
	return edge(i), edge(i + 1)
}

// short repeats a task that lasts longer than one action may.
func short(e plan.Entry) plan.Plan {
	whole := e.End.Sub(e.Start) / shortestAction * shortestAction
	actions := make(plan.Plan, max(1, (whole+longestAction-1)/longestAction))
	for i := range actions {
		actions[i] = e
		actions[i].Start, actions[i].End = share(e, i, len(actions))
	}
	return actions
}
