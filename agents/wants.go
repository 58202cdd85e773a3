package agents

import (
	"slices"

	"ville/agents/clock"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/plan"
	"ville/agents/social"
)

// These set how often a mind is asked, and so what a day costs.
const (
	detailSpan   = 3 * clock.Hour // detailed in one question
	detailLead   = clock.Hour     // how far ahead that is asked
	rateBatch    = 24
	rateWait     = 3 * clock.Hour // the longest that a memory goes unrated
	reflectOver  = 100            // the paper's latest hundred records
	ponderGap    = 50 * clock.Minute
	urgentGap    = 5 * clock.Minute // in place of ponderGap, with business or at a gathering
	talkAgainGap = 4 * clock.Hour
)

// Beat is the interval on which answers fall due. Those due together are
// thought in parallel while a lockstep clock waits.
const Beat = clock.Minute

// Want is a request with its timing. The answer applies at Due. Where the
// clock does not wait, a slow mind has until Latest.
type Want struct {
	Request
	Due, Latest clock.Time
}

// WantDay asks for the rest of today when there is no plan or a cause to
// change it, and for tomorrow at bedtime.
func (r *Resident) WantDay(env *Env) (Want, bool) {
	now, end := env.Now, r.Blocks.End()
	today := Request{Kind: mind.KindDay, From: now.Add(-now.OfDay() % clock.Minute), To: now.DayStart().Add(clock.Day)}
	today.Cause, r.Replan = r.Replan, ""
	switch left := end.Sub(now); {
	case left <= 0:
		today.Cause = ""
		return Want{today, now, now}, true
	case today.Cause != "" && !env.Settings.Off.Planning:
		return Want{today, now, now.Add(30 * clock.Minute)}, true
	case left <= 5*clock.Hour || left <= 9*clock.Hour && r.Doing.Purpose == plan.Sleep:
		tomorrow := Request{Kind: mind.KindDay, From: end, To: end.Add(clock.Day)}
		return Want{tomorrow, min(end, now.Add(10*Beat).Next(10*Beat)), end}, true
	}
	return Want{}, false
}

// WantDetail asks for the next waking hours, just before they are needed.
func (r *Resident) WantDetail(env *Env) (Want, bool) {
	lead := detailLead
	if r.Doing.Purpose == plan.Sleep {
		lead = 5 * clock.Minute // nights cost nothing
	}
	from := max(r.Actions.End(), env.Now.Add(-env.Now.OfDay()%clock.Minute))
	if from > env.Now.Add(lead) {
		return Want{}, false
	}
	var blocks plan.Plan
	for _, b := range r.Blocks {
		switch b.Start = max(b.Start, from); {
		case b.End <= from || b.Purpose == plan.Sleep && len(blocks) == 0:
			continue
		case len(blocks) == 0 && b.Start > env.Now.Add(lead):
			return Want{}, false
		case b.Purpose != plan.Sleep && (len(blocks) == 0 || b.Start.Sub(blocks[0].Start) < detailSpan):
			blocks = append(blocks, b)
			continue
		}
		break
	}
	if len(blocks) == 0 {
		return Want{}, false
	}
	start := blocks[0].Start
	return Want{Request{Kind: mind.KindDetail, Blocks: blocks}, max(env.Now, start.Add(-clock.Minute)), start.Add(15 * clock.Minute)}, true
}

// WantRating asks for a batch when one is full or has waited long enough.
func (r *Resident) WantRating(env *Env) (Want, bool) {
	unrated := r.Memory.Len() - int(r.Rated)
	if unrated == 0 || r.Doing.Purpose == plan.Sleep ||
		unrated < rateBatch && (unrated < rateBatch/3 || env.Now.Sub(r.Memory.Get(r.Rated+1).Time) < rateWait) {
		return Want{}, false
	}
	return background(env, Request{Kind: mind.KindRate, After: r.Rated, Last: r.Rated + memory.ID(min(unrated, rateBatch))}), true
}

// WantReflection asks for salient questions once enough has happened.
func (r *Resident) WantReflection(env *Env) (Want, bool) {
	if r.Unweighed < env.Settings.Reflect || env.Settings.Off.Reflection || r.Doing.Purpose == plan.Sleep {
		return Want{}, false
	}
	r.Unweighed = 0
	return background(env, Request{Kind: mind.KindWonder}), true
}

// WantInsights follows the questions of a reflection.
func WantInsights(env *Env, questions []string) Want {
	return background(env, Request{Kind: mind.KindConclude, Questions: questions})
}

// WantSummary renews the self-summary once a day.
func (r *Resident) WantSummary(env *Env) (Want, bool) {
	if env.Now.Sub(r.Summarised) < clock.Day || r.Doing.Purpose == plan.Sleep {
		return Want{}, false
	}
	r.Summarised = env.Now
	return background(env, Request{Kind: mind.KindSummary}), true
}

// WantDigest asks what to keep of a talk.
func WantDigest(env *Env, with []social.Name, lines []social.Line) Want {
	want := background(env, Request{Kind: mind.KindDigest, With: with, Lines: lines})
	want.Due = env.Now.Next(2 * Beat)
	return want
}

// background times a thought about the past, which nothing waits for.
func background(env *Env, request Request) Want {
	return Want{request, env.Now.Add(10 * Beat).Next(10 * Beat), env.Now.Add(2 * clock.Hour)}
}

// Company is someone nearby who could be spoken to.
type Company struct {
	Name  social.Name
	Group bool
}

// WantReaction asks about a troubled object in view, or else about company.
// Most sights pass without a question: the gaps above decide which do not.
func (r *Resident) WantReaction(env *Env, troubled []Sight, company []Company) (Want, bool) {
	want := Want{Request{Kind: mind.KindReact}, env.Now.Next(Beat), env.Now.Add(3 * clock.Minute)}
	if _, busy := r.Detour.At(env.Now); busy {
		return Want{}, false
	}
	for _, s := range troubled {
		key := string(s.Object.Address) + "=" + s.State
		if s.State != "" && env.Now.Sub(lastNote(r.Passed, key).At) >= 2*clock.Hour {
			r.pass(env, key)
			want.Object = &mind.Sighting{Object: s.Object.Address, State: s.State, At: env.Now}
			return want, true
		}
	}
	if env.Settings.Off.Conversation || r.Doing.Purpose == plan.Wash || env.Now.Sub(r.Pondered) < urgentGap {
		return Want{}, false
	}
	for _, c := range company {
		if len(want.People) < 3 && r.worthAsking(env, c.Name) {
			r.pass(env, string(c.Name))
			want.People = append(want.People, mind.Opening{Person: r.person(c.Name), Agenda: r.agenda(env, c.Name, nil), Group: c.Group})
		}
	}
	if len(want.People) == 0 {
		return Want{}, false
	}
	r.Pondered = env.Now
	return want, true
}

func (r *Resident) worthAsking(env *Env, name social.Name) bool {
	considered := env.Now.Sub(lastNote(r.Passed, string(name)).At)
	talked := env.Now.Sub(r.Relationships.Toward(name).LastTalk)
	if min(considered, talked) < 20*clock.Minute {
		return false
	}
	if p := r.Promises.Get(r.Doing.Promise); p != nil && r.Room.Within(p.Place.Arena()) {
		mingling := p.Claim != nil && p.Appointment() && talked >= 2*clock.Hour && env.Now.Sub(r.Pondered) >= 2*urgentGap
		if mingling || p.Task == social.Meet && p.With == name {
			return true
		}
	}
	if min(considered, talked) >= clock.Hour && r.HasBusiness(env, name) || r.seeking(name) {
		return true
	}
	return considered >= talkAgainGap/2 && talked >= talkAgainGap && env.Now.Sub(r.Pondered) >= ponderGap
}

// Seeking reports whether the resident is on an errand to that person.
func (r *Resident) seeking(name social.Name) bool {
	return slices.ContainsFunc(r.Promises, func(p *social.Promise) bool {
		return p.Status == social.Accepted && p.Task == social.Relay && p.Person == name
	})
}
