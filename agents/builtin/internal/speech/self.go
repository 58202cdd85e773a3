package speech

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"ville/agents/builtin/internal/gist"
	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/maps/town"
)

func (t *turn) howAreYou(q social.Question) bool {
	w := &t.w.Me
	if !t.ofSelf(q) {
		r := t.Relationships.Get(q.Person)
		return t.here(q.Person) || r != nil && r.Close >= 50 && t.say(t.w.People.Well, t.name(r.Name)) || t.sighting(q.Person) ||
			r != nil && t.sayNo(t.w.Places.NotSeen, t.name(r.Name))
	}
	if t.polar() && t.w.Cue.Cheerful.In(t.last.Text) && t.ToPlayer {
		t.decide(!gist.Low(t.Mood))
	}
	switch {
	case gist.Glad(t.Mood):
		t.say(w.Glad)
	case gist.Low(t.Mood):
		t.say(w.Low)
		t.recount(t.latest(func(m *memory.Record) bool { return m.Origin == memory.LetDown || m.Origin == memory.Insulted }))
	default:
		t.say(w.Fine)
	}
	arrived := t.Doing.Place.Sector() == t.At.Sector()
	if t.length() < 50 && arrived && t.busy() != "" && t.attending() == nil && !t.saidToday(t.busy()) && t.chance(55) {
		t.say(w.JustDoing, t.busy())
	}
	return true
}

func (t *turn) aboutSelf(q social.Question) bool {
	switch q.Topic {
	case social.AskWork:
		return t.work()
	case social.AskHome:
		if t.w.Cue.Duration.In(t.last.Text) {
			return t.tenure()
		}
		return t.home()
	case social.AskAge:
		return t.Persona.Age > 0 && t.say(t.w.Me.Age, strconv.Itoa(t.Persona.Age)) || t.say(t.w.Know.Private)
	case social.AskInterests:
		return t.interests(q.Words)
	case social.AskRoutine:
		return t.routine()
	default:
		return t.project(q.Words)
	}
}

// introduceSelf gives a name and a job, and in an interview the rest of a life.
func (t *turn) introduceSelf() bool {
	greet := social.Act{Kind: social.Greet, Name: string(t.me)}
	if i := slices.IndexFunc(t.Agenda, func(p mind.Point) bool { return p.Motive == mind.Introduce }); i >= 0 {
		greet = t.Agenda[i].Act
	}
	t.do(greet, t.w.Me.Name, string(t.me))
	if t.Persona.Occupation != "" {
		t.work()
	}
	if t.Interview || t.w.Cue.Fully.In(t.last.Text) {
		t.say(t.w.Me.Traits, list(t.some(t.Persona.Traits, 3)))
		if t.room() && t.Persona.Project != "" {
			t.do(t.fact(gist.Project, t.Persona.Project), t.w.Me.Project, t.Persona.Project)
		}
	}
	if t.Interview {
		t.interests("")
		t.tellEach(t.ownPlans(), 1)
	}
	return true
}

func (t *turn) work() bool {
	if t.Persona.Occupation == "" {
		return t.say(t.w.Me.NoJob)
	}
	job, place := english.Indefinite(t.Persona.Occupation), ""
	if work := t.Persona.Work.Sector(); work != "" && work != t.Persona.Home.Sector() {
		if place = english.At(work, t.view); work == t.At.Sector() && !t.Interview {
			place = t.pick.Words(t.w.Word.Here)
		}
	}
	return t.do(t.fact(gist.Job, job), t.w.Me.Job, job, place)
}

func (t *turn) home() bool {
	w, home := &t.w.Me, t.Persona.Home.Sector()
	if home == "" {
		return false
	}
	var housemates []string
	place := t.Places.Place(home)
	for _, r := range t.Relationships {
		if place != nil && ownedBy(place, r.Name) {
			housemates = append(housemates, t.withRelation(r))
		}
	}
	where := t.describeHome(home)
	if len(housemates) > 0 {
		return t.say(w.HomeWith, list(housemates[:min(4, len(housemates))]), where)
	}
	if place != nil && len(owners(place)) <= 1 {
		return t.say(w.HomeAlone, where)
	}
	return t.say(w.Home, english.At(home, t.view))
}

// describeHome names a home, or places it by a neighbour where its name would only be "our house".
func (t *turn) describeHome(home town.Address) string {
	if !strings.Contains(string(home), "'s ") {
		return english.At(home, t.view)
	}
	return t.pick.Words(t.w.Places.Near, t.landmark(t.Places.Place(home)))
}

// family answers "are you married?" and "do you have children?" from the speaker's ties.
func (t *turn) family(text string) bool {
	kin := t.w.Cue.Kin
	switch {
	case t.w.Cue.Spouse.In(text):
		kin = t.w.Cue.Spouse
	case t.w.Cue.Child.In(text):
		kin = t.w.Cue.Child
	case t.w.Cue.Parent.In(text):
		kin = t.w.Cue.Parent
	case t.w.Cue.Sibling.In(text):
		kin = t.w.Cue.Sibling
	}
	var found []string
	for _, r := range t.Relationships {
		if kin.In(r.Relation) {
			found = append(found, t.withRelation(r))
		}
	}
	if len(found) == 0 {
		return len(t.Relationships) > 0 && t.answerNo(t.w.Me.NoFamily)
	}
	return t.yes() && t.say(t.w.Me.Family, list(found))
}

// interests lists them, or says whether the speaker likes the thing named.
func (t *turn) interests(thing string) bool {
	w := &t.w.Me
	if len(t.terms(thing)) == 0 {
		n := 2
		if t.Interview {
			n = 5
		}
		tastes := list(t.some(t.Interests, n))
		return tastes != "" && t.do(t.fact(gist.Taste, tastes), w.Interests, tastes) || t.say(w.NoInterests)
	}
	liked, disliked := t.taste(t.Interests, thing), t.taste(t.Persona.Dislikes, thing)
	switch {
	case disliked != "" && liked != thing:
		return t.answerNo(w.Dislikes, disliked)
	case liked != "":
		return t.yes() && t.do(t.fact(gist.Taste, liked), w.Likes, liked)
	}
	if t.polar() {
		t.say(w.NotEspecially)
	} else {
		t.say(w.NoView)
	}
	if instead := t.one(t.Interests); instead != "" {
		t.do(t.fact(gist.Taste, instead), w.Prefers, instead)
	}
	return true
}

// taste is the one of the tastes that the thing names, in whole or in part.
func (t *turn) taste(tastes []string, thing string) string {
	terms := t.terms(thing)
	if i := slices.IndexFunc(tastes, terms.All); i >= 0 {
		return tastes[i]
	}
	return gist.Among(tastes, thing)
}

func (t *turn) routine() bool {
	w, r := &t.w.Me, t.Persona.Routine
	t.say(w.Rise, hour(r.Wake))
	day := t.Now.DayStart()
	for day.Calendar().Weekday() == time.Saturday || day.Calendar().Weekday() == time.Sunday {
		day = day.Add(clock.Day)
	}
	habits := slices.DeleteFunc(slices.Clone(r.Habits), func(h mind.Habit) bool { return !h.Days.Includes(day) })
	most := 2
	if t.Interview {
		most = 5
	}
	for len(habits) > most { // the shortest say least about a day
		shortest := slices.MinFunc(habits, func(a, b mind.Habit) int { return int((a.To - a.From) - (b.To - b.From)) })
		habits = slices.DeleteFunc(habits, func(h mind.Habit) bool { return h == shortest })
	}
	slices.SortFunc(habits, func(a, b mind.Habit) int { return int(a.From - b.From) })
	for _, h := range habits {
		t.say(w.Habit, h.Doing, hour(h.From), hour(h.To))
	}
	t.say(w.Bed, hour(r.Sleep))
	return true
}

// trueOfSelf reports whether the words describe the persona: job, trait or project.
func (t *turn) trueOfSelf(text string) bool {
	terms, p := t.terms(text), t.Persona
	return terms.All(p.Occupation) || terms.All(p.Project) || slices.ContainsFunc(p.Traits, terms.All)
}

// whetherOfSelf answers "are you...?" and "do you...?" where the persona or the day settles it.
func (t *turn) whetherOfSelf(c social.Claim) bool {
	rest := t.predicate(c)
	switch terms := t.terms(rest); {
	case gist.Taste.In(c) != "":
		return t.interests(gist.Taste.In(c))
	case terms.All(t.Persona.Occupation):
		return t.decide(true) && t.work()
	case t.trueOfSelf(rest):
		return t.decide(true) && t.say(t.w.Me.ThatsMe)
	case terms.All(t.Doing.Doing):
		return t.decide(true) && t.say(t.w.Doings.Now, t.Doing.Doing)
	case t.w.Cue.Cheerful.In(rest):
		return t.decide(!gist.Low(t.Mood)) && t.howAreYou(social.Question{})
	case t.w.Cue.Unwell.In(rest):
		return t.decide(gist.Low(t.Mood)) && t.howAreYou(social.Question{})
	case t.w.Cue.Occupied.In(rest) && t.busy() != "":
		return t.say(t.w.Doings.Now, t.busy()) && t.say(t.w.Me.CanTalk)
	case len(c.People) == 2 && t.w.Cue.Feeling.In(rest) && t.Relationships.Get(c.People[1]) != nil:
		return t.opinionOf(c.People[1])
	case isA(rest) && t.w.Idiom.Occupation.In(c.Text): // a near miss is no reason to say no
		return t.work()
	case c.Frame != "":
		return t.decide(false) && t.say(t.w.Me.NotMe)
	}
	return false
}
