package speech

import (
	"strings"

	"ville/agents/builtin/internal/wording"
	"ville/agents/social"
)

// answer replies to a question. An answer that tells something carries a Tell,
// so that the asker can tell it from "I don't know".
func (t *turn) answer(q social.Question) {
	t.noteRepeat(q)
	before := t.length()
	t.decided = false
	switch {
	case t.unnamed(q):
		t.ask(social.Question{Topic: social.AskWho}, t.w.Thread.Whom)
	case t.idiomatic(q):
		t.smallTalk()
	case q.Stranger != "" && !t.w.Idiom.Abroad.In(t.last.Text):
		t.unheardOf(q.Stranger)
	case t.everyday(q) || t.answerTopic(q):
		t.smallTalk()
	case t.length() == before:
		t.dontKnow(q)
	}
}

// answerTopic reports whether the speaker knew. If not, they may have said so.
func (t *turn) answerTopic(q social.Question) bool {
	switch q.Topic {
	case social.AskHowAreYou:
		return t.howAreYou(q)
	case social.AskWho:
		return t.who(q)
	case social.AskWork, social.AskHome, social.AskAge, social.AskInterests, social.AskRoutine, social.AskProject:
		if t.ofSelf(q) {
			return t.aboutSelf(q)
		}
		return t.aboutOther(q)
	case social.AskDoing, social.AskFinished:
		return t.doings(q)
	case social.AskOpinion:
		return t.opinion(q)
	case social.AskKnows:
		return t.knows(q)
	case social.AskMet:
		return t.met(q)
	case social.AskWhere:
		return t.whereIs(q)
	case social.AskWhen:
		return t.whenIs(q)
	case social.AskTime:
		return t.say(t.w.Doings.Clock, hour(t.Now.OfDay()), t.Now.Calendar().Format("Monday 2 January"))
	case social.AskNews:
		return t.news(q)
	case social.AskSource:
		return t.source(q)
	case social.AskSaid:
		return t.quote(q)
	case social.AskWhy:
		return t.why(q)
	case social.AskWhether:
		return t.whether(q)
	case social.AskPromises:
		return t.promised(q)
	case social.AskWhatIf:
		return t.whatIf(q.Words + " " + t.last.Text)
	case social.AskInspires:
		return t.inspiration()
	case social.AskGift:
		return t.gift(q)
	case social.AskCompany:
		return t.company()
	case social.AskVote:
		return t.vote(q)
	case social.AskOpen:
	}
	return t.anything(q)
}

func (t *turn) ofSelf(q social.Question) bool { return q.Person == t.me || q.Person == "" }

// noteRepeat lets it show that the same question has been put before.
func (t *turn) noteRepeat(q social.Question) {
	times := 0
	for _, line := range t.Lines {
		if line.Speaker == t.last.Speaker && strings.EqualFold(line.Text, t.last.Text) {
			times++
		}
	}
	followUp := q.Person == "" && q.Words == "" && q.Place == "" && q.Claim == nil
	switch {
	case t.Interview || followUp || t.polar(): // a yes or no comes first
	case times > 3:
		t.say(t.w.Again.Weary)
	case times > 1:
		t.say(t.w.Again.Asked)
	}
}

func (t *turn) unheardOf(name string) bool {
	name = wording.Plain(name, 60)
	if strings.Contains(t.line.Text, name) { // once is enough, for two questions
		return false
	}
	return t.sayNo(t.w.People.Unheard, name)
}

func (t *turn) dontKnow(q social.Question) {
	w := &t.w.Know
	switch {
	case t.w.Idiom.Abroad.In(t.last.Text):
		t.say(t.w.Life.Abroad)
	case q.Person == t.To.Name && q.Person != "":
		t.say(w.NothingOfYou)
	case !t.ofSelf(q) && t.Relationships.Get(q.Person) == nil:
		t.unheardOf(t.name(q.Person))
	case t.polar() && t.w.Cue.Open.In(t.last.Text):
		t.sayNo(w.Nothing)
	case t.polar() && q.Topic != social.AskOpen:
		t.say(w.NotThatIKnow)
	default:
		t.say(w.Nothing)
	}
}

// polar reports whether the last line puts a question that wants a yes or a no.
func (t *turn) polar() bool {
	if t.w.Cue.Open.In(t.last.Text) && !strings.HasPrefix(strings.ToLower(t.last.Text), t.pick.Words(t.w.Word.DoYouKnow)) {
		return false
	}
	for clause := range strings.FieldsFuncSeq(t.last.Text, func(r rune) bool { return strings.ContainsRune(",.!?;", r) }) {
		if t.w.Cue.Polar[strings.ToLower(firstWord(strings.TrimSpace(clause)))] {
			return true
		}
	}
	return false
}

// yes opens the answer to a yes-or-no question.
func (t *turn) yes() bool {
	return !t.polar() || t.decide(true)
}

// decide says yes or no, once for each question.
func (t *turn) decide(yes bool) bool {
	if !t.decided {
		t.say(either(yes, t.w.Know.Yes, t.w.Know.No))
	}
	t.decided = true
	return true
}

// sayNo says that the speaker has no answer, and so reports false.
func (t *turn) sayNo(phrase wording.Phrase, args ...string) bool {
	if t.polar() {
		t.decide(false)
	}
	t.say(phrase, args...)
	return false
}

// answerNo gives an answer that is a no, but an answer all the same.
func (t *turn) answerNo(phrase wording.Phrase, args ...string) bool { return !t.sayNo(phrase, args...) }

func firstWord(text string) string {
	first, _, _ := strings.Cut(text, " ")
	return first
}
