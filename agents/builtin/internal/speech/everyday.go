package speech

import (
	"cmp"
	"slices"

	"ville/agents/english"
	"ville/agents/social"
	"ville/maps/town"
)

// everyday answers the common questions that no topic stands for, by the words
// in them. It reports false if the question is none of those.
func (t *turn) everyday(q social.Question) bool {
	loose := []social.Topic{
		social.AskOpen, social.AskWhether, social.AskWhere, social.AskWho, social.AskHome, social.AskInterests, social.AskWhatIf,
	}
	if !t.ToPlayer || !slices.Contains(loose, q.Topic) || !t.ofSelf(q) || q.Claim != nil && q.Claim.Subject() != t.me && q.Claim.Subject() != "" {
		return false
	}
	w, cue, text := &t.w.Everyday, &t.w.Cue, t.last.Text
	vague := q.Topic == social.AskOpen || q.Topic == social.AskWhether
	switch {
	case q.Topic == social.AskWhatIf && !cue.Advice.In(text):
		return false
	case q.Topic == social.AskOpen && t.carryOn(q):
		return true
	case cue.Family.In(text) && cue.You.In(text) && t.family(text):
		return true
	case cue.Favourite.In(text) && cue.You.In(text):
		return t.favourite(q.Words)
	case q.Topic == social.AskInterests && cue.Work.In(q.Words) && t.Persona.Occupation != "":
		return t.yes() && t.say(w.MyJob, english.Indefinite(t.Persona.Occupation))
	case q.Topic == social.AskWhere:
		return q.Place == "" && t.recommend(text)
	case q.Topic == social.AskHome || q.Topic == social.AskInterests:
		return false
	case cue.Coming.In(text) && t.aboutGathering(q):
		return true
	case cue.Owner.In(text) && !t.polar() && t.whoOwns(q.Place):
		return true
	case !vague && q.Topic != social.AskWhatIf || len(t.matters(text)) > 0:
		return false
	case cue.Secret.In(text):
		return t.say(w.Secrets)
	case cue.Joke.In(text):
		t.say(w.Joke)
		t.remark()
		return true
	case cue.Machine.In(text) && cue.You.In(text):
		return t.decide(false) && t.say(w.Real)
	case cue.Help.In(text):
		return t.say(w.Help)
	case t.w.Idiom.Sights.In(text):
		return t.recommend(text) || t.advise()
	case cue.Where.In(text) && len(t.terms(text)) == 0 && !t.polar():
		placed := t.say(t.w.Places.WeAre, english.At(t.At.Sector(), t.view))
		return t.advise() || placed
	}
	return t.recommend(text)
}

// carryOn answers what leans on the line before: "and you?", "how's that
// going?", "how was it?" and "who was there?".
func (t *turn) carryOn(q social.Question) bool {
	cue, rest := &t.w.Cue, t.terms(q.Words)
	if len(rest) == 0 && cue.You.In(q.Words) && !cue.Open.In(q.Words) {
		back := *cmp.Or(t.pending(), &social.Question{Topic: social.AskHowAreYou})
		back.Person = t.me
		return t.answerTopic(back)
	}
	if cue.Progress.In(q.Words) && (len(rest) == 0 || rest.Most(t.Persona.Project)) && t.Persona.Project != "" && t.cameUp(t.Persona.Project) {
		return t.progress()
	}
	b := t.matter(q)
	switch first := firstWord(q.Words); {
	case b == nil || b.Claim.Frame != social.Gathering || !t.mayTell(b):
		return false
	case cue.How.In(first) && b.Claim.Over(t.Now):
		return t.howItWas(b)
	case cue.Who.In(first) && len(rest) == 0:
		return t.guestsOf(b)
	}
	return false
}

// advise tells a newcomer what is on, or else where people are to be found.
func (t *turn) advise() bool {
	var venues []string
	for place := range t.Places.All(town.Sector) {
		if place.Kind != town.Home && !isKind(place, t.w.Cue.Shop) && !t.At.Within(place.Address) {
			venues = append(venues, t.placeName(place))
		}
	}
	if !t.say(t.w.Everyday.Sights, list(t.some(venues, 2))) {
		return false
	}
	if news := t.freshNews(""); len(news) > 0 && news[0].Claim.Frame == social.Gathering && t.room() {
		t.tell(news[0])
	}
	return true
}
