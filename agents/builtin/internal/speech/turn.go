// Package speech composes one spoken line from what a resident knows.
//
// A line has three parts, any of which may be empty: a response to each act of
// the line before, the answer to an open offer, and one move of the speaker's
// own. Nothing is kept between lines; where the talk stands is read from them.
//
// A method that speaks reports whether it said anything, so that a || b tries
// one answer and then another. Saying a phrase fails if an argument that it
// requires is empty, which is how most of them find that they have nothing to say.
package speech

import (
	"slices"
	"strconv"
	"strings"

	"ville/agents/builtin/internal/wording"
	"ville/agents/english"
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

func (t *turn) chance(percent int) bool { return t.pick.Roll(100) < percent }

// some is up to n of the items, in order, from a random one on.
func (t *turn) some(items []string, n int) []string {
	if len(items) <= n {
		return items
	}
	from := t.pick.Roll(len(items) - n + 1)
	return items[from : from+n]
}

// one is any of the items, or "".
func (t *turn) one(items []string) string { return strings.Join(t.some(items, 1), "") }
