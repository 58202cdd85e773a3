package speech

import (
	"slices"
	"strings"

	"ville/agents/social"
)

// earlier is the latest act in the talk, before the line being answered, that fits.
func (t *turn) earlier(fits func(speaker social.Name, act social.Act) bool) (social.Act, bool) {
	for i, line := range slices.Backward(t.Lines) {
		if i == len(t.Lines)-1 && line.Speaker != t.me {
			continue
		}
		for _, act := range slices.Backward(line.Acts) {
			if fits(line.Speaker, act) {
				return act, true
			}
		}
	}
	return social.Act{}, false
}

// asked reports whether the person has put a question on that topic in this talk.
func (t *turn) asked(who social.Name, topic social.Topic) bool {
	return slices.ContainsFunc(t.Lines, func(line social.Line) bool {
		return line.Speaker == who && slices.ContainsFunc(line.Acts, func(act social.Act) bool {
			return act.Question != nil && act.Question.Topic == topic
		})
	})
}

// pending is the speaker's question that the last line answers, or nil.
func (t *turn) pending() *social.Question {
	if t.mine.To != t.last.Speaker {
		return nil
	}
	for _, act := range slices.Backward(t.mine.Acts) {
		if act.Kind == social.Ask {
			return act.Question
		}
	}
	return nil
}

// awaits reports whether the last line answers a question of the speaker's on that topic.
func (t *turn) awaits(topic social.Topic) bool {
	q := t.pending()
	return q != nil && q.Topic == topic
}

// lastClaim is what "that" refers to: the latest claim made before the last line.
func (t *turn) lastClaim() *social.Claim {
	act, _ := t.earlier(func(_ social.Name, act social.Act) bool { return act.Asserts() != nil })
	return act.Asserts()
}

// aired reports whether someone has put the claim forward in this talk.
func (t *turn) aired(c *social.Claim, by social.Name) bool {
	return c != nil && slices.ContainsFunc(t.Lines, func(line social.Line) bool {
		return line.Speaker == by && slices.ContainsFunc(line.Acts, func(act social.Act) bool {
			return act.Asserts() != nil && act.Asserts().Text == c.Text
		})
	})
}

// subject is the listener's latest question that had a subject of its own,
// unlike "why?" or "really?". It is zero if they have since told or proposed something.
func (t *turn) subject() social.Question {
	for _, line := range slices.Backward(t.Lines[:max(0, len(t.Lines)-1)]) {
		if i := &t.w.Idiom; line.Speaker != t.To.Name || i.Sure.In(line.Text) || i.More.In(line.Text) || i.Believe.In(line.Text) {
			continue
		}
		for _, act := range slices.Backward(line.Acts) {
			switch q := act.Question; {
			case act.Claim != nil || act.Proposal != nil:
				return social.Question{}
			case q != nil && q.Topic != social.AskWhy && q.Topic != social.AskSource:
				return *q
			}
		}
	}
	return social.Question{}
}

// standing is the belief under discussion: the latest claim, unless a question
// on another matter has come since. It may be nil.
func (t *turn) standing() *social.Belief {
	subject := t.subject()
	act, _ := t.earlier(func(who social.Name, act social.Act) bool {
		return act.Asserts() != nil || who != t.me && act.Question != nil && *act.Question == subject && t.opensMatter(subject)
	})
	if c := act.Asserts(); c != nil {
		if b := t.Beliefs.About(*c); b != nil && t.mayTell(b) {
			return b
		}
	}
	return nil
}

// opensMatter tells a new question from a bare "where?" or "when?".
func (t *turn) opensMatter(q social.Question) bool {
	return q.Person != "" || q.Claim != nil || len(t.terms(q.Words)) > 0
}

// cameUp reports whether anyone has used these words in this talk.
func (t *turn) cameUp(text string) bool {
	return slices.ContainsFunc(t.Lines, func(line social.Line) bool { return strings.Contains(line.Text, text) })
}

// saidToday reports whether the speaker has used these words to the listener today.
func (t *turn) saidToday(text string) bool {
	return slices.ContainsFunc(t.Said, func(line string) bool { return strings.Contains(line, text) })
}
