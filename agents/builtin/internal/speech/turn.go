// Package speech composes one spoken line from what a resident knows.
//
// A line has three parts, any of which may be empty: a response to each act of
// the line before, the answer to an open offer, and one move of the speaker's
// own. Nothing is kept between lines; where the talk stands is read from them.
package speech

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"ville/agents/builtin/internal/wording"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
)

// Lengths of a line so far, in characters.
const (
	roomy     = 95                  // up to here there is room for another subject
	bubble    = 170                 // up to here an answer may go on
	longest   = mind.MaxSpeech - 70 // leaves room to make a repeated line new
	responses = 270                 // leaves room to answer an offer
)

// rewordings is how often a line is composed afresh before it is owned to be a repeat.
const rewordings = 12

// turn is one attempt at a line.
type turn struct {
	*mind.SpeakQuestion
	w    *wording.Book
	pick wording.Picker
	me   social.Name
	tie  social.Relationship // with the listener
	view english.Viewpoint
	last social.Line // the line being answered; zero if there is none
	mine social.Line // the speaker's own latest line; zero if there is none

	line    mind.Speech
	limit   int
	decided bool // yes or no has been said to the question in hand
	settled bool // the line has said what matters, and a new subject would jar
}

// Speak is the resident's next line. It is none of q.Said.
func Speak(book *wording.Book, q *mind.SpeakQuestion) mind.Speech {
	var t *turn
	for attempt := range rewordings {
		t = newTurn(book, q, attempt)
		if attempt >= rewordings/2 {
			t.say(book.Again.Filler)
		}
		t.compose()
		if !slices.Contains(q.Said, t.line.Text) {
			return t.line
		}
	}
	// Each such line contains the plain one, so the count rises every time.
	plain, times := t.line.Text, 1
	for _, said := range q.Said {
		if strings.Contains(said, plain) {
			times++
		}
	}
	for ; slices.Contains(q.Said, t.line.Text); times++ {
		t.line.Text = plain + " " + t.pick.Sentence(book.Again.Count, strconv.Itoa(times))
	}
	return t.line
}

func newTurn(book *wording.Book, q *mind.SpeakQuestion, attempt int) *turn {
	t := &turn{SpeakQuestion: q, w: book, me: q.Persona.Name, tie: q.Relationships.Toward(q.To.Name), limit: longest}
	t.view = english.Viewpoint{Speaker: t.me, Listener: q.To.Name, Now: q.Now, Short: !q.Interview}
	t.pick = wording.NewPicker(wording.ToneOf(&q.Self, t.tie), q.Seed+uint64(attempt))
	t.pick.Avoid = slices.Clone(q.Said[max(0, len(q.Said)-30):])
	for _, line := range q.Lines {
		switch {
		case line.Speaker == t.me:
			t.mine, t.last = line, social.Line{}
		case line.To == t.me || t.last.To != t.me || !t.last.Has(social.Ask) && t.Offer == nil: // a question outlasts an interruption
			t.last = line
		}
	}
	for _, line := range q.Lines[max(0, len(q.Lines)-4):] {
		t.pick.Avoid = append(t.pick.Avoid, line.Text)
	}
	if you := t.vocative(); !strings.Contains(t.mine.Text, you) {
		t.pick.You = you
	}
	return t
}

func (t *turn) compose() {
	if !t.Interview {
		t.open()
	}
	if t.Offer != nil {
		t.limit = responses
	}
	t.respond()
	t.limit = longest
	t.answerOffer()
	switch {
	case t.Interview:
	case t.Closing || !t.ToPlayer && t.last.Has(social.Leave):
		t.leave()
	case !t.has(social.Leave) && !t.last.Has(social.Leave):
		t.lead()
	}
	if t.line.Text == "" {
		t.say(t.w.Ack.Listening)
	}
}

// say adds a sentence, and reports whether it could.
func (t *turn) say(phrase wording.Phrase, args ...string) bool {
	return t.add(t.pick.Sentence(phrase, args...))
}

// do adds a sentence together with the act that it performs, or neither.
func (t *turn) do(act social.Act, phrase wording.Phrase, args ...string) bool {
	if !t.say(phrase, args...) {
		return false
	}
	t.line.Acts = append(t.line.Acts, act)
	return true
}

// ask puts a question to the listener.
func (t *turn) ask(q social.Question, phrase wording.Phrase, args ...string) bool {
	return t.do(social.Act{Kind: social.Ask, Question: &q}, phrase, args...)
}

func (t *turn) add(sentence string) bool {
	if t.Interview {
		sentence = t.shorten(sentence)
	}
	if sentence == "" || t.length()+utf8.RuneCountInString(sentence) >= t.limit || strings.Contains(t.line.Text, sentence) {
		return false
	}
	if t.line.Text != "" {
		t.line.Text += " "
	}
	t.line.Text += sentence
	return true
}

// cite records that the line rests on the memory.
func (t *turn) cite(m *memory.Record) {
	if !slices.Contains(t.line.Evidence, m.ID) {
		t.line.Evidence = append(t.line.Evidence, m.ID)
	}
}

func (t *turn) length() int { return utf8.RuneCountInString(t.line.Text) }

// room reports whether an answer may go on for another sentence.
func (t *turn) room() bool { return t.Interview || t.length() < bubble-50 }

func (t *turn) chance(percent int) bool { return t.pick.Roll(100) < percent }

func (t *turn) has(kind social.ActKind) bool { return social.Line{Acts: t.line.Acts}.Has(kind) }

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

// saidToday reports whether the speaker has used these words to the listener today.
func (t *turn) saidToday(text string) bool {
	return slices.ContainsFunc(t.Said, func(line string) bool { return strings.Contains(line, text) })
}
