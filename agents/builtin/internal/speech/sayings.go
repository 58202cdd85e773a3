package speech

import (
	"slices"
	"strings"

	"ville/agents/builtin/internal/gist"
	"ville/agents/builtin/internal/wording"
	"ville/agents/english"
	"ville/agents/social"
)

// remark says one of the persona's own sayings.
func (t *turn) remark() bool {
	remarks := t.Persona.Remarks
	recent := t.cameUp
	if t.ToPlayer { // a long talk has room for several, though not in a row
		recent = func(remark string) bool { return strings.Contains(t.mine.Text, remark) }
	}
	// One saying on top of another is two people talking past each other.
	mused := !t.ToPlayer && t.last.Has(social.Tell) && t.headline() == nil && t.pending() == nil
	if mused || slices.ContainsFunc(remarks, recent) {
		return false
	}
	remark := wording.Plain(t.one(remarks), 200)
	phrase := either(t.line.Text == "" || t.last.Has(social.Ask), t.w.Chat.Saying, t.w.Chat.Remark)
	return !t.saidToday(remark) && t.say(phrase, remark) && t.smallTalk()
}

// pickUp stays on the subject, if one of the persona's sayings touches on what was just told.
func (t *turn) pickUp() bool {
	c := t.headline()
	if c == nil || slices.ContainsFunc(t.Persona.Remarks, t.cameUp) {
		return false
	}
	return t.sayingOn(t.predicate(*c)) && t.smallTalk()
}

// hearSaying responds to a resident's remark with something of the speaker's own, if anything bears on it.
func (t *turn) hearSaying() {
	w := &t.w.Thread
	saying := t.last.Text[strings.LastIndexAny(strings.TrimRight(t.last.Text, ".!? "), ".!?:")+1:]
	_, job := gist.Job.Of(t.To.Name, t.Beliefs)
	switch {
	case t.say(t.w.News.OtherTaste, gist.Among(t.Persona.Dislikes, saying)):
	case !slices.ContainsFunc(t.Persona.Remarks, t.cameUp) && t.say(w.Reminded, t.remarkOn(saying)):
		t.settled = t.smallTalk()
	case t.w.Idiom.Anecdote.In(saying):
		t.say(w.Anecdote)
	case t.chance(70 - 9*t.Persona.Temperament.Agreeable):
		t.say(w.Quibble)
	case job != "" && t.chance(35):
		t.say(w.Trade, english.Indefinite(job))
	default:
		t.say(t.w.Ack.Remark)
	}
}

// remarkOn is an unused saying of the persona's that touches on the text, or "".
func (t *turn) remarkOn(text string) string {
	terms := slices.DeleteFunc(t.terms(text), func(term string) bool { return len(term) < 4 || t.w.Cue.Bland[term] }) // these match by chance
	for _, remark := range t.Persona.Remarks {
		if terms.Hits(remark) > 0 && !t.saidToday(remark) && !t.cameUp(remark) {
			return remark
		}
	}
	return ""
}

func (t *turn) sayingOn(text string) bool { return t.say(t.w.Chat.Saying, t.remarkOn(text)) }
