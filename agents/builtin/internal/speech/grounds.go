package speech

import (
	"cmp"
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/memory"
	"ville/agents/social"
)

// groundsFor says what a feeling for someone rests on, beyond what has been
// said: deeds, what is known of them, what they share, and how close they are.
func (t *turn) groundsFor(who social.Name) bool {
	w, r, before := &t.w.Ground, t.Relationships.Toward(who), t.length()
	if t.feelingsFor(who) {
		return true
	}
	t.confess(func(text string) bool {
		clause := t.retell(text)
		return strings.Contains(text, string(who)) && len(clause) > 1 && !t.cameUp(clause[1:]) && !t.restates(text, r) &&
			!t.w.Cue.Feeling.In(text) && !gist.Personal(social.Claim{Text: text, People: []social.Name{who}}) && !strings.HasPrefix(text, string(who)+" is a")
	})
	if b, taste := gist.Taste.Of(who, t.Beliefs); b != nil && r.Liking >= 20 && t.say(t.w.Muse.InCommon, gist.Among(t.Interests, taste)) {
		t.citeBelief(b)
	}
	name := t.object(who)
	switch {
	case t.length() > before+30:
	case r.Liking <= -20:
		t.say(w.Rubs, name)
	case who != t.To.Name && t.w.Cue.Kin.In(r.Relation):
		t.say(w.Kin, name, r.Relation)
	case r.Close >= 35:
		t.say(w.Known, name)
	case t.recount(t.latest(about(who, memory.Talked))):
	case r.Talks > 1:
		t.say(w.Talks, name)
	default:
		t.say(w.Early, name)
	}
	return t.length() > before
}

// restates reports whether a claim only says what the relation does: "Ann is Bo's good friend".
func (t *turn) restates(text string, r social.Relationship) bool {
	return r.Relation != "" && strings.HasSuffix(text, r.Relation) && strings.Contains(text, string(t.me))
}

// whyTaste gives the reason for the tastes that the speaker has just named.
func (t *turn) whyTaste(thing string) bool {
	taste := t.taste(t.Interests, thing)
	if thing == "" {
		taste = gist.Among(t.Interests, t.mine.Text)
	}
	if taste != "" && t.motive(taste) {
		return true
	}
	t.say(t.w.Ground.Taste)
	t.sayingOn(taste + " " + thing)
	return true
}

// whyPursue gives the reason for the speaker's plan, project or job, if the words name one.
func (t *turn) whyPursue(words string) bool {
	terms := t.terms(words)
	for _, b := range t.ownPlans() {
		if terms.Most(b.Claim.Text) {
			return t.motive(b.Claim.Title) || t.say(t.w.Ground.Matters)
		}
	}
	for _, pursuit := range []string{t.Persona.Project, t.Persona.Occupation} {
		if terms.Most(pursuit) {
			return t.motive(pursuit) || t.say(t.w.Ground.Matters)
		}
	}
	return t.motive(words)
}

// whyBelieve gives the reason for what the speaker has just stated.
func (t *turn) whyBelieve(b *social.Belief) bool {
	switch from := b.Source().From; {
	case b.Claim.Subject() == t.me && from == "":
		return t.whyPursue(t.predicate(b.Claim))
	case from != t.To.Name && t.acquaintance(from) != "":
		return t.say(t.w.Ground.Told, t.name(from))
	}
	return false
}

// whyGoing gives the reason for going to a gathering, or for not.
func (t *turn) whyGoing(c social.Claim) bool {
	if p := cmp.Or(t.promiseOf(c, social.Accepted), t.promiseOf(c, social.Cancelled), t.promiseOf(c, social.Declined)); p != nil {
		return t.say(t.w.Why.Because, t.retell(p.Reason))
	}
	return t.say(t.w.Ground.Unasked)
}
