package form

import (
	"errors"

	"ville/agents/clock"
	"ville/agents/llm/internal/prompt"
	"ville/agents/llm/internal/prose"
	"ville/agents/llm/internal/schema"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
)

const (
	nobody    = "nobody"
	whyLength = 120
)

type approachPage struct {
	page
	scene
	People []candidate
	Labels []string
	Notes  []note
}

type candidate struct {
	acquaintance
	Group bool
	Point *point
}

type writtenApproach struct {
	TalkTo string `json:"talk_to"`
	Why    string
}

// Approach asks whether to speak to one of the people in view.
func Approach(lib *prompt.Library, q *mind.ReactQuestion) Form[mind.Reaction] {
	return compose(lib, style{mind.KindReact, "approach", 120, 0.6}, q.Check, func(r room) sheet[writtenApproach, mind.Reaction] {
		t := teller{&q.Self, r}
		data := approachPage{page: t.page(), scene: t.scene(), Notes: t.notes(3)}
		var people menu[social.Name]
		for _, o := range first(q.People, t.count(4)) {
			c := candidate{acquaintance: t.acquaintance(o.Person), Group: o.Group, Point: t.point(o.Agenda, o.Person)}
			c.Name = people.add(c.Name, o.Name)
			data.People = append(data.People, c)
		}
		people.add(nobody, "")
		data.Labels = people.labels
		shape := schema.Object().With("talk_to", people.schema()).With("why", schema.Text(whyLength))
		return sheet[writtenApproach, mind.Reaction]{data, shape, func(w writtenApproach) (mind.Reaction, error) {
			return mind.Reaction{TalkTo: people.get(w.TalkTo), Why: prose.Sentences(w.Why, whyLength)}, nil
		}}
	})
}

// What can be done about an object.
const (
	mend    = "put it right"
	wait    = "wait"
	carryOn = "carry on"
)

type troublePage struct {
	page
	scene
	Object, State string
	Notes         []note
	Choices       []string
}

type writtenTrouble struct{ Why, Choice, Doing, Emoji, Then string }

// Trouble asks what to do about an object in an unusual state.
func Trouble(lib *prompt.Library, q *mind.ReactQuestion) Form[mind.Reaction] {
	return compose(lib, style{mind.KindReact, "trouble", 200, 0.3}, q.Check, func(r room) sheet[writtenTrouble, mind.Reaction] {
		t := teller{&q.Self, r}
		data := troublePage{
			page: t.page(), scene: t.scene(), Notes: t.notes(3), Choices: []string{carryOn},
			Object: t.text(string(q.Object.Object), phraseLength), State: t.text(q.Object.State, phraseLength),
		}
		if object := q.Places.Place(q.Object.Object); object != nil {
			if data.Object = t.text(object.Name, nameLength); q.Persona.Barred(object, q.Now) == "" {
				data.Choices = []string{mend, wait, carryOn}
			}
		}
		shape := schema.Object().With("why", schema.Text(whyLength)).With("choice", schema.OneOf(data.Choices...)).
			With("doing", schema.Text(doingLength)).With("emoji", schema.Text(4)).With("then", schema.Text(doingLength))
		return sheet[writtenTrouble, mind.Reaction]{data, shape, func(w writtenTrouble) (mind.Reaction, error) {
			return w.reaction(q, lib.English())
		}}
	})
}

func (w writtenTrouble) reaction(q *mind.ReactQuestion, english bool) (mind.Reaction, error) {
	r := mind.Reaction{Why: prose.Sentences(w.Why, whyLength)}
	if w.Choice == carryOn {
		return r, nil
	}
	now := plan.Entry{
		Start: q.Now, End: q.Now.Add(shortestAction), Doing: doing(w.Doing, english), Place: q.Object.Object,
		Purpose: plan.Chore, Emoji: emoji(w.Emoji, plan.Chore), Mends: w.Choice == mend, Why: r.Why,
	}
	if now.Doing == "" {
		return r, errors.New(`"doing" is empty`)
	}
	if here := q.Places.Place(q.At.Arena()); w.Choice == wait && here != nil {
		now.Place = here.Address
	}
	r.Actions = plan.Plan{now}
	// What follows takes the place and purpose of what was interrupted.
	then := q.Doing
	if then.Doing = doing(w.Then, english); then.Doing != "" && then.Purpose != plan.Sleep && q.Places.Place(then.Place) != nil {
		then.Start, then.End, then.Why, then.Mends, then.By = now.End, now.End.Add(10*clock.Minute), r.Why, false, ""
		r.Actions = append(r.Actions, then)
	}
	return r, nil
}
