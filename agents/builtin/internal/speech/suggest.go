package speech

import (
	"cmp"
	"slices"

	"ville/agents/builtin/internal/gist"
	"ville/agents/clock"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

// A suggested meeting is on the half hour, and needs this much notice and free time.
const (
	halfHour = 30 * clock.Minute
	notice   = 45 * clock.Minute
	horizon  = 3 * clock.Day
)

// suggest fills in the player's loose invitation, and puts it back to them as
// the speaker's own. The pipeline has not weighed it, so nobody does this for
// someone they dislike, and a disliked pastime is refused at once.
func (t *turn) suggest(p social.Proposal, words string) bool {
	if !t.ToPlayer || p.Task != social.Meet || t.tie.Liking < 0 || t.tie.Trust < -15 {
		return false
	}
	words += " " + p.What
	if dislike := gist.Among(t.Persona.Dislikes, words+" "+string(p.Place)); dislike != "" {
		reason := social.Reason{Ground: social.Taste, Detail: dislike, Text: t.pick.Words(t.w.Reason.Taste, dislike)}
		return t.do(social.Act{Kind: social.Decline, Proposal: &p, Reason: &reason}, t.w.Offer.No) && t.add(reason.Text)
	}
	place := t.Places.Place(p.Place)
	if p.Place == "" {
		place = cmp.Or(t.venue(words), t.nearestOf(t.w.Cue.Eatery))
	}
	if place == nil || gist.Among(t.Persona.Dislikes, place.Name) != "" {
		return false
	}
	asked := p.Start
	if asked <= t.Now || !t.free(asked, place) {
		p.Start = t.firstFree(p, place, words)
	}
	never := p.Start == 0 // at the hour for that pastime, so it will have to be a chat
	if never {
		if p.What, p.Start = "", t.firstFree(p, place, ""); p.Start == 0 {
			return false
		}
	}
	moved := never || asked != 0 && asked != p.Start || p.Day != 0 && p.Day != p.Start.Midnight()
	p.Place, p.Day, p.End, t.settled = place.Address, 0, 0, true
	return t.do(social.Act{Kind: social.Invite, Proposal: &p}, either(moved, t.w.Suggest.Instead, t.w.Suggest.Both), t.whereWhen(p.Place, p.Start))
}

// obvious reports whether a gap in an invitation is better filled than asked
// about: the pastime implies the place, the time depends on the speaker's day,
// or asking has been tried.
func (t *turn) obvious(p social.Proposal) bool {
	if t.awaits(p.Missing()) || t.w.Idiom.YouPick.In(t.last.Text) {
		return true
	}
	return gist.Among(t.Persona.Dislikes, t.last.Text) != "" ||
		p.Place == "" && t.venue(t.last.Text+" "+p.What) != nil ||
		p.Start == 0 && t.w.Idiom.AfterWork.In(t.last.Text)
}

// looseEnd is the latest proposal in the talk, unless it was turned down, and all that was said from it on.
func (t *turn) looseEnd() (p *social.Proposal, words string) {
	for _, line := range slices.Backward(t.Lines) {
		words += " " + line.Text
		for _, act := range slices.Backward(line.Acts) {
			if act.Kind == social.Decline || act.Kind == social.Cancel {
				return nil, ""
			} else if act.Proposal != nil {
				return act.Proposal, words
			}
		}
	}
	return nil, ""
}

// choosePlace answers "you pick".
func (t *turn) choosePlace() bool {
	if !t.ToPlayer || t.Offer != nil || t.pending() == nil || !t.w.Idiom.YouPick.In(t.last.Text) {
		return false
	}
	p, words := t.looseEnd()
	return p != nil && t.awaits(p.Missing()) && t.suggest(*p, words)
}

// arrangement answers "so when are we meeting?".
func (t *turn) arrangement() bool {
	p, words := t.looseEnd()
	switch {
	case p != nil && p.Missing() != "":
		return t.suggest(*p, words) || t.say(t.w.Suggest.Unsettled)
	case p != nil && p.Appointment():
		return t.say(t.w.Suggest.Settled, t.whereWhen(p.Place, p.Start))
	}
	i := slices.IndexFunc(t.Promises, func(p *social.Promise) bool { return p.Status == social.Accepted && p.With == t.To.Name })
	return i >= 0 && t.tellPromise(t.Promises[i]) || t.say(t.w.Suggest.Unsettled)
}

// whenFree answers "when are you free?". After a refusal for the hour's sake, it offers another.
func (t *turn) whenFree() bool {
	w := &t.w.Suggest
	last, _ := t.earlier(func(who social.Name, act social.Act) bool { return who == t.me && act.Proposal != nil })
	if last.Kind == social.Decline && last.Reason != nil {
		timing := []social.Ground{social.Busy, social.BadHour, social.Clash, social.Closed, social.TooLate}
		if !slices.Contains(timing, last.Reason.Ground) {
			return t.say(w.NotTheHour)
		}
		p := *last.Proposal
		if p.Start = 0; t.suggest(p, "") {
			return true
		}
	}
	home := t.Places.Place(t.Persona.Home)
	return home != nil && (t.say(w.FreeFrom, t.when(t.firstFree(social.Proposal{}, home, ""))) || t.say(w.NeverFree))
}

// venue is the nearest known place for the pastime in the words, or nil.
func (t *turn) venue(words string) *town.Place {
	switch cue := &t.w.Cue; {
	case cue.Food.In(words):
		return t.nearestOf(cue.Eatery)
	case cue.Drink.In(words) || cue.Nightlife.In(words):
		return t.nearestOf(cue.Pub)
	case cue.Outdoors.In(words):
		return t.nearestOf(cue.Park)
	}
	return nil
}

// firstFree is the speaker's first free time that suits the pastime, or zero.
func (t *turn) firstFree(p social.Proposal, place *town.Place, words string) clock.Time {
	earliest, latest := t.hoursFor(words)
	from := max(t.Now.Add(notice), p.Day, p.Start).Add(halfHour - 1)
	from = from.Add(-from.OfDay() % halfHour)
	for at := from; at < from.Add(horizon); at = at.Add(halfHour) {
		if at.OfDay() >= earliest && at.OfDay() <= latest && t.free(at, place) && (!t.w.Idiom.AfterWork.In(words) || !t.onDuty(at)) {
			return at
		}
	}
	return 0
}

// hoursFor is the earliest and latest time of day at which the words could begin.
func (t *turn) hoursFor(words string) (from, to clock.Span) {
	switch cue := &t.w.Cue; {
	case cue.Early.In(words):
		return 7*clock.Hour + halfHour, 11 * clock.Hour
	case cue.Midday.In(words):
		return 12 * clock.Hour, 15 * clock.Hour
	case cue.Nightlife.In(words) || cue.Drink.In(words) && !cue.Food.In(words):
		return 18 * clock.Hour, 22 * clock.Hour
	case t.w.Idiom.AfterWork.In(words):
		return 17 * clock.Hour, 22 * clock.Hour
	}
	return 9 * clock.Hour, 22 * clock.Hour
}

// free reports whether the speaker could get to a meeting then, and stay. Work
// is no hindrance to one at the workplace.
func (t *turn) free(start clock.Time, place *town.Place) bool {
	atWork := place.Address.Sector() == t.Persona.Work.Sector()
	for _, at := range []clock.Time{start.Add(-15 * clock.Minute), start, start.Add(notice - clock.Minute)} {
		shut := !place.Hours.Includes(at.MinuteOfDay()) || t.Persona.Barred(place, at) != ""
		if t.Persona.Routine.Asleep(at) || !atWork && t.onDuty(at) || at >= start && shut {
			return false
		}
	}
	return !slices.ContainsFunc(t.Promises, func(p *social.Promise) bool {
		return p.Binds(t.Now) && p.Appointment() && p.Start.Add(-clock.Hour) < start.Add(notice) && start < p.End.Add(halfHour)
	})
}

// onDuty goes by the routine as well as the plan, since a meal at work is no time off.
func (t *turn) onDuty(at clock.Time) bool {
	if e, planned := t.Plan.At(at); planned && e.Purpose == plan.Work {
		return true
	}
	h, _ := t.Persona.Routine.HabitAt(at)
	return h.Duty
}
