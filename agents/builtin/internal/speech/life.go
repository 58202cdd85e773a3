package speech

import (
	"slices"
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/plan"
	"ville/agents/social"
)

// confess says the first thing that the speaker knows of themselves and that
// fits. It is small talk: nobody passes on a neighbour's favourite soup.
func (t *turn) confess(fits func(text string) bool) bool {
	for _, b := range t.Beliefs {
		if b.Source().How != social.Own || b.Claim.Frame != "" || b.Claim.Secret || !b.Held() || !fits(b.Claim.Text) {
			continue
		}
		if clause := t.retell(b.Claim.Text); len(clause) > 1 && !strings.Contains(t.mine.Text, clause[1:]) && t.state(clause) {
			t.citeBelief(b)
			return true
		}
	}
	return false
}

func (t *turn) tenure() bool {
	settling := func(text string) bool { return strings.HasPrefix(text, string(t.me)+" ") && t.w.Idiom.Settled.In(text) }
	return t.confess(settling) || t.say(t.w.Life.Tenure)
}

// favourite names the speaker's favourite of the kind asked for, or an interest of that kind.
func (t *turn) favourite(kind string) bool {
	cue, terms := &t.w.Cue, t.terms(kind)
	switch {
	case t.confess(func(text string) bool {
		return cue.Favourite.In(text) && (terms.All(text) || cue.Dish.In(t.last.Text) && cue.Dish.In(text))
	}):
		return true
	case t.taste(t.Interests, kind) != "":
		return t.interests(kind)
	case cue.Friend.In(t.last.Text):
		return t.company()
	}
	return t.say(t.w.Me.NoFavourite)
}

func (t *turn) dislikes() bool {
	return t.say(t.w.Life.Dislikes, list(t.some(t.Persona.Dislikes, 2))) || t.say(t.w.Life.NoDislikes)
}

func (t *turn) worries() bool {
	hurt := t.latest(func(m *memory.Record) bool {
		return m.Origin == memory.LetDown || m.Origin == memory.Insulted || m.Origin == memory.Insight && t.w.Cue.Troubled.In(m.Text)
	})
	alarm := slices.IndexFunc(t.Beliefs, func(b *social.Belief) bool {
		return b.Held() && b.Source().How != social.Own && t.dramatic(b.Claim) && !b.Claim.Secret
	})
	return t.recount(hurt) || alarm >= 0 && t.tell(t.Beliefs[alarm]) || t.say(t.w.Life.Untroubled)
}

func (t *turn) dream() bool {
	if !t.say(t.w.Life.Dream, t.Persona.Project) {
		return t.tellEach(t.ownPlans(), 1)
	}
	t.motive(t.Persona.Project)
	return true
}

// thoughts is what is on the speaker's mind: a plan, an insight, or else their project.
func (t *turn) thoughts() bool {
	insight := t.latest(func(m *memory.Record) bool { return m.Origin == memory.Insight })
	planned := t.tellEach(t.ownPlans(), 1)
	realised := insight != nil && t.room() && t.sayFrom(insight, t.w.Muse.Realised, t.retell(insight.Text))
	return planned || realised || t.say(t.w.Life.OnMind, t.Persona.Project)
}

// knockingOff says when today's work ends.
func (t *turn) knockingOff() bool {
	var end clock.Span
	for _, h := range t.Persona.Routine.Habits {
		if h.Duty && h.Days.Includes(t.Now) {
			end = max(end, h.To)
		}
	}
	return end != 0 && t.say(t.w.Life.Knocking, hour(end)) || t.say(t.w.Life.NoHours)
}

// meal tells of the meal that is named, or the latest, with the dish if an action named one.
func (t *turn) meal() bool {
	w, name := &t.w.Life, t.w.Idiom.Meal.Part(t.last.Text)
	day := t.Done.Between(t.Now.DayStart(), t.Now)
	if t.w.Cue.Dated.In(t.last.Text) && !t.w.Cue.Today.In(t.last.Text) {
		day = t.Done.Between(0, t.Now.DayStart())
	}
	is := func(e plan.Entry) bool {
		return e.Purpose == plan.Meal && strings.Contains(e.Activity+" "+e.Doing, name)
	}
	var eaten plan.Entry
	dish := ""
	for _, e := range day {
		if is(e) {
			if eaten = e; dish == "" || name == "" {
				dish = t.w.Idiom.Dish.Part(e.Doing)
			}
		}
	}
	switch {
	case name == "":
		return t.hunger()
	case eaten.Doing != "":
		return t.yes() && (t.say(w.Ate, dish, name) || t.say(w.AtePlain, name, t.ago(eaten.Start)))
	case slices.ContainsFunc(t.Plan.Between(t.Now, t.Plan.End()), is):
		return t.say(w.NotYet, name)
	}
	return t.say(w.Unrecalled, name)
}

func (t *turn) hunger() bool {
	fed := slices.ContainsFunc(t.Done.Between(t.Now.Add(-3*clock.Hour), t.Now), func(e plan.Entry) bool { return e.Purpose == plan.Meal })
	return t.say(either(fed, t.w.Life.Fed, t.w.Life.Peckish))
}

// motive gives the speaker's own reason for a pursuit: one they remember, or have come to.
func (t *turn) motive(pursuit string) bool {
	terms := gist.TermsOf(pursuit)
	return t.confess(func(text string) bool {
		what, _, reasoned := strings.Cut(text, " "+t.pick.Words(t.w.Word.Because)+" ")
		return reasoned && terms.Hits(what) > 0
	}) || t.recount(t.recall(func(m *memory.Record) bool {
		return m.Origin == memory.Insight && len(m.About) == 0 && terms.Most(m.Text)
	}))
}

// jobLike answers "what's it like?" and "do you enjoy it?" of the speaker's work.
func (t *turn) jobLike() bool {
	job := t.Persona.Occupation
	named := t.terms(t.last.Text).Hits(job+" "+string(t.Persona.Work)) > 0 || t.w.Cue.Work.In(t.last.Text)
	if job == "" || !named && t.subject().Topic != social.AskWork {
		return false
	}
	t.say(t.w.Everyday.MyJob, english.Indefinite(job))
	t.sayingOn(job + " " + t.last.Text)
	return true
}

// history tells how long the speaker has known someone: by default whom they have just named, or their spouse.
func (t *turn) history(who social.Name) bool {
	if named := t.namedIn(t.mine.Text); named != nil && (who == "" || who == t.me) && !t.w.Cue.Spouse.In(t.last.Text) {
		who = named.Name
	}
	i := slices.IndexFunc(t.Relationships, func(r *social.Relationship) bool {
		return r.Name == who || (who == "" || who == t.me) && t.w.Cue.Spouse.In(r.Relation) && t.w.Cue.Spouse.In(t.last.Text)
	})
	if i < 0 {
		return false
	}
	r := t.Relationships[i]
	return t.confess(func(text string) bool { return strings.Contains(text, string(r.Name)) && t.w.Cue.History.In(text) }) ||
		r.Close >= 35 && t.say(t.w.Life.WayBack, t.object(r.Name)) || t.relation(r)
}

// introductions tells a newcomer whom to meet.
func (t *turn) introductions() bool {
	people := t.closest(func(r *social.Relationship) int { return r.Liking })
	if len(people) == 0 || people[0].Liking < 30 {
		return false
	}
	t.say(t.w.Life.StartWith, t.withRelation(people[0]))
	t.state(t.viewOf(people[0].Name))
	return true
}

// habit says when the speaker usually does what the words name.
func (t *turn) habit(text string) bool {
	terms := t.terms(text)
	for _, h := range t.Persona.Routine.Habits {
		if terms.Most(h.Doing + " " + h.Activity) {
			return t.say(t.w.Me.Habit, h.Doing, hour(h.From), hour(h.To))
		}
	}
	return false
}
