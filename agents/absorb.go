package agents

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/agents/stamp"
)

// maxNewInterests keeps a persona recognisable: the paper's agents drifted
// into everyone else's interests.
const maxNewInterests = 3

// Absorb applies the inward part of an answer. Speech, a wish to talk and a
// reflection's second step are for the world to carry out.
func (r *Resident) Absorb(env *Env, request Request, a Answer) {
	r.Memory.Touch(a.Recalled, env.Now)
	by := a.Stamp.By
	switch request.Kind {
	case mind.KindDay:
		r.adoptDay(env, request, a.Day, by)
	case mind.KindDetail:
		r.Actions = slices.Concat(r.Actions.Between(env.Now.DayStart(), request.Blocks[0].Start), stamped(a.Actions, by))
	case mind.KindRate:
		r.adoptRatings(request.After, a.Ratings)
	case mind.KindReact:
		r.detour(env, request, a.Reaction, by)
	case mind.KindDigest:
		r.adoptDigest(env, request.With, a.Digest, by)
	case mind.KindConclude:
		for _, insight := range a.Insights {
			if r.adoptInsight(env, insight, by) {
				env.Concluded(r.Name(), r.Memory.Latest(1)[0])
			}
		}
	case mind.KindSummary:
		r.Summary = cmp.Or(a.Summary, r.Summary)
	case mind.KindSpeak, mind.KindWonder:
	}
}

func stamped(entries plan.Plan, by stamp.Source) plan.Plan {
	out := slices.Clone(entries)
	for i := range out {
		out[i].By = by
	}
	return out
}

// adoptDay takes a plan whole, trimmed to the future.
func (r *Resident) adoptDay(env *Env, request Request, day mind.Day, by stamp.Source) {
	from := max(request.From, env.Now.Add(-env.Now.OfDay()%clock.Minute))
	blocks := stamped(day.Blocks, by).Between(from, request.To)
	if len(day.Blocks) == 0 { // no mind could answer; an empty day at home keeps them from asking for ever
		blocks = plan.Plan{{Start: from, End: request.To, Doing: "resting", Place: r.Persona.Home, Purpose: plan.Sleep}}
	}
	keep := r.Blocks.End()
	if request.Cause != "" {
		keep = request.To // a plan for tomorrow was made without knowing of the cause, and is asked for again
	}
	r.Blocks = r.Blocks.Between(env.Now.DayStart(), keep).Splice(blocks...)
	r.Actions = r.Actions.Between(0, from)
	r.Outline = day.Outline
	if request.Cause == "" {
		r.Mood /= 2
	}
	r.remember(env, 4, memory.Record{
		Kind: memory.Plan, Origin: memory.Planned, By: by,
		Text: fmt.Sprintf("My plan for %s: %s", from.DayStart().Calendar().Format("Monday 2 January"), strings.Join(day.Outline, "; ")),
	})
}

func (r *Resident) adoptRatings(after memory.ID, ratings []int) {
	r.Memory.Rate(after, ratings)
	for i, rating := range ratings {
		m := r.Memory.Get(after + memory.ID(i+1))
		if m.Kind != memory.Reflection { // or reflecting would feed itself
			r.Unweighed += rating
		}
	}
	r.Rated = after + memory.ID(len(ratings))
}

// detour starts a reaction's actions now, and plans the day again from there.
func (r *Resident) detour(env *Env, request Request, reaction mind.Reaction, by stamp.Source) {
	if len(reaction.Actions) == 0 {
		return
	}
	r.Detour = stamped(reaction.Actions, by)
	delay := env.Now.Sub(r.Detour[0].Start)
	for i := range r.Detour {
		e := &r.Detour[i]
		e.Start, e.End, e.Why = e.Start.Add(delay), e.End.Add(delay), cmp.Or(e.Why, reaction.Why)
	}
	if o := request.Object; o != nil {
		r.Replan = fmt.Sprintf("I found %s %s", english.Place(o.Object, r.own()), o.State)
	}
}

func (r *Resident) adoptDigest(env *Env, with []social.Name, d mind.Digest, by stamp.Source) {
	if d.Summary == "" {
		return
	}
	r.remember(env, 4, memory.Record{Kind: memory.Conversation, Origin: memory.Talked, About: with, Detail: d.Subject, Text: d.Summary, By: by})
	for _, name := range with {
		r.relate(name, func(rel *social.Relationship) { rel.Subject = d.Subject })
	}
	for _, view := range d.Views {
		r.impress(view)
	}
	for _, h := range d.Learned {
		r.learn(env, h.Claim, social.Told, h.From, "")
	}
	for _, agreed := range d.Agreed {
		p := r.complete(env, social.Proposal{Task: social.Meet, What: agreed.What, Place: agreed.Place, Start: agreed.Start})
		already := slices.ContainsFunc(r.Promises, func(old *social.Promise) bool {
			return old.Appointment() && old.Start < p.End && p.Start < old.End && old.Place.Sector() == p.Place.Sector()
		})
		if !already && r.obstacle(env, agreed.With, p).Ground == "" {
			r.commit(env, agreed.With, p, "we agreed on it")
		}
	}
}

func (r *Resident) impress(i mind.Impression) {
	r.relate(i.Name, func(rel *social.Relationship) {
		*rel = rel.Shifted(i.Liking, i.Trust)
		rel.View = cmp.Or(i.View, rel.View)
	})
}

// adoptInsight reports false for what the resident had concluded before.
func (r *Resident) adoptInsight(env *Env, in mind.Insight, by stamp.Source) bool {
	text := english.Sentence(in.Text)
	if len(r.Memory.Newest(1, func(old *memory.Record) bool { return old.Text == text })) > 0 {
		return false
	}
	depth := 0
	for _, id := range in.Evidence {
		depth = max(depth, r.Memory.Get(id).Depth)
	}
	r.remember(env, 6, memory.Record{
		Kind: memory.Reflection, Origin: memory.Insight, Text: in.Text, Detail: in.Subject,
		About: including(nil, in.Impression.Name), Evidence: in.Evidence, Depth: depth + 1, By: by,
	})
	r.impress(in.Impression)
	if in.Seek {
		r.relate(in.Impression.Name, func(rel *social.Relationship) { rel.Seeks = true })
	}
	if in.Interest != "" && !slices.Contains(r.Interests(), in.Interest) && mentioned(r.Persona.Dislikes, in.Interest) == "" {
		r.NewInterests = slices.Concat(r.NewInterests[max(0, len(r.NewInterests)-maxNewInterests+1):], []string{in.Interest})
	}
	return true
}
