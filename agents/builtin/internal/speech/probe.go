package speech

import (
	"slices"
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/builtin/internal/wording"
	"ville/agents/social"
)

// dramatic reports whether a claim is of danger or of marvels.
func (t *turn) dramatic(c social.Claim) bool {
	return !c.Negated && (t.w.Cue.Grave.In(c.Text) || t.w.Cue.Uncanny.In(c.Text))
}

// victim reports whether the player is telling of a wrong or a loss of their own.
func (t *turn) victim(c social.Claim) bool {
	return t.ToPlayer && c.Concerns(t.To.Name) && !c.Negated && t.w.Idiom.Victim.In(t.last.Text) &&
		!t.w.Cue.Work.In(c.Text) && !t.w.Cue.Kin.In(c.Text)
}

// nearHome reports whether the player's news is of the speaker's own family.
func (t *turn) nearHome(c social.Claim) bool {
	return t.ToPlayer && c.Subject() != t.To.Name && !gist.Personal(c) && t.w.Cue.Kin.In(t.Relationships.Toward(c.Subject()).Relation)
}

func (t *turn) joyful(c social.Claim) bool {
	return !c.Negated && (t.w.Cue.Joyful.In(c.Text) || t.w.Idiom.GoodNews.In(c.Text))
}

// startle reacts to dramatic news as the speaker's temperament has it.
func (t *turn) startle(c social.Claim, echo string) {
	w, temper := &t.w.Probe, t.Persona.Temperament
	switch {
	case c.Place != "" && c.Place.Sector() == t.At.Sector() && c.Start == 0:
		t.say(w.NotHere)
	case t.w.Cue.Grave.In(c.Text):
		t.say(t.w.News.Grave)
	case temper.Trusting <= 4:
		t.say(w.Sceptical, echo)
	case temper.Gossipy >= 7:
		t.say(w.Thrilled, echo)
	default:
		t.say(w.Alarmed, echo)
	}
}

// probe asks the player for what their news leaves out. The question carries
// the claim, so that the answer can be taken up.
func (t *turn) probe(c social.Claim, source social.Name) {
	if !t.ToPlayer || !t.mayAsk() || t.has(social.Ask) || t.probed() != nil || t.Offer != nil || gist.Disliked(t.tie) {
		return
	}
	w, cue := &t.w.Probe, &t.w.Cue
	ask := func(topic social.Topic, phrase wording.Phrase) {
		t.ask(social.Question{Topic: topic, Claim: &c}, phrase)
	}
	theirs := c.Subject() == t.To.Name
	switch seen := theirs && cue.Witness.In(c.Text); {
	case c.Place == "" && (seen && t.dramatic(c) || t.victim(c)):
		ask(social.AskWhere, w.Where)
	case seen && c.Start == 0 && !t.w.Cue.Dated.In(t.last.Text):
		ask(social.AskWhen, w.When)
	case seen && t.dramatic(c), !theirs && cue.Peril.In(c.Text) && c.Place.Sector() != t.At.Sector():
		ask(social.AskWhether, w.Safe)
	case theirs && cue.Grave.In(c.Text):
		ask(social.AskHowAreYou, w.Coping)
	case theirs && cue.Unwell.In(c.Text) && !cue.Ailment.In(c.Text) && !c.Negated:
		ask(social.AskHowAreYou, w.Happened)
	case theirs && t.joyful(c):
		ask(social.AskWhatIf, w.Next)
	case !theirs && source == "" && (t.dramatic(c) || t.blames(c) || c.Concerns(t.me) || t.nearHome(c) || t.chance(8*t.Persona.Temperament.Gossipy)):
		ask(social.AskSource, t.w.Ask.Source)
	}
}

// probed is the speaker's question about the player's news that the last line answers, or nil.
func (t *turn) probed() *social.Question {
	if q := t.pending(); t.ToPlayer && q != nil && (q.Claim != nil || q.Topic == social.AskSource) {
		return q
	}
	return nil
}

// takeAnswer responds to the answer to a probe. It reports false if the player has changed the subject.
func (t *turn) takeAnswer() bool {
	q, w, text := t.probed(), &t.w.Probe, t.last.Text
	if q == nil || slices.ContainsFunc(t.last.Acts, func(act social.Act) bool {
		return !slices.Contains([]social.ActKind{social.Tell, social.Deny, social.Thank, social.Unclear}, act.Kind)
	}) {
		return false
	}
	if c := t.headline(); c != nil && q.Topic != social.AskWhatIf && (t.dramatic(*c) || t.blames(*c)) && !t.w.Idiom.Firsthand.In(text) {
		return false
	}
	if c := t.headline(); c != nil && (c.Secret || c.Frame == social.Gathering || t.repeated(*c, t.Beliefs.About(*c))) {
		return false
	}
	echo := strings.TrimRight(text, ".!? ")
	if len(strings.Fields(echo)) > 4 || t.headline() != nil || t.w.Idiom.Anecdote.In(echo) || strings.ContainsAny(echo, ",.") {
		echo = ""
	}
	t.settled = true
	switch {
	case q.Topic == social.AskHowAreYou:
		return t.say(w.Comfort)
	case t.w.Idiom.NoIdea.In(text):
		return t.say(w.NoIdea)
	case q.Topic == social.AskSource || t.w.Idiom.Cited.In(text):
		return t.weighSource(text)
	case q.Topic == social.AskWhatIf:
		return t.say(w.Cheer)
	case q.Topic == social.AskWhether && t.w.Idiom.Affirm.In(text):
		return t.say(t.w.News.Grave)
	case q.Topic == social.AskWhether:
		return t.say(either(t.w.Cue.Negation.In(text) || t.w.Cue.Cheerful.In(text), w.Relieved, w.Noted))
	case t.dramatic(*q.Claim):
		return t.say(w.Warned, echo)
	case q.Topic == social.AskWhere:
		return t.say(w.Lookout)
	}
	return t.say(w.Placed, echo)
}

// weighSource says what the speaker makes of whoever the player heard it from.
func (t *turn) weighSource(text string) bool {
	w := &t.w.Probe
	switch r := t.namedIn(text); {
	case r != nil && r.Liking+r.Trust >= 30:
		return t.say(w.GoodSource, t.name(r.Name))
	case r != nil && r.Liking+r.Trust < 0:
		return t.say(w.PoorSource, t.name(r.Name))
	case r != nil:
		return t.say(w.NewSource, t.name(r.Name))
	case t.w.Idiom.Firsthand.In(text):
		return t.say(w.Firsthand)
	}
	return t.say(w.Vague)
}

// hearPersonally responds to what the player says about the speaker, or does for them.
func (t *turn) hearPersonally(c social.Claim) bool {
	w, i := &t.w.Thread, &t.w.Idiom
	if !t.ToPlayer || !c.Concerns(t.me) || c.Negated {
		return false
	}
	switch r := t.Relationships.Toward(c.Subject()); {
	case c.Subject() == t.me && i.Seem.In(t.last.Text):
		t.settled = t.say(either(gist.Low(t.Mood) != t.w.Cue.Cheerful.In(c.Text), w.Seems, w.SeemsNot))
	case c.Subject() == t.To.Name && i.Support.In(t.last.Text) && len(t.ownPlans()) > 0:
		t.settled = t.do(social.Act{Kind: social.Thank}, w.Supported)
	case c.Subject() != t.me && c.Subject() != t.To.Name && i.Hostile.In(t.last.Text):
		t.settled = r.Liking < 0 && t.say(w.NoLoveLost, t.name(r.Name)) || t.say(w.Stung)
		t.probe(c, t.last.Acts[0].Source)
	case c.Subject() != t.me && c.Subject() != t.To.Name && i.Admires.In(t.last.Text):
		t.settled = t.say(either(r.Liking >= 20, w.Admired, w.AdmiredCool), t.acquaintance(r.Name))
	}
	return t.settled
}
