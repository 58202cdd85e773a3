package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/llm/internal/prompt"
	"ville/agents/llm/internal/prose"
	"ville/agents/llm/internal/schema"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/agents/words"
	"ville/maps/town"
)

// In characters.
const (
	lineLength      = 260
	interviewLength = 500
)

const (
	yes  = "yes"
	no   = "no"
	none = "none"
)

type speakPage struct {
	page
	scene
	To                  acquaintance
	Others, InView      []acquaintance
	Notes               []note
	Promises, Plan      []stretch
	Lines               []turn
	Cue                 *note  // what bears most on the last line
	Unheard             string // someone asked about, of whom they know nothing
	Offer               *offer
	Point               *point
	Places              []string // where they might propose to meet
	Introduce, Closing  bool
	Interview, MayLeave bool
}

// turn is a line of a talk.
type turn struct {
	Who, Text string
	Mine      bool
}

type offer struct {
	proposal
	From, Reason   string
	Missing        social.Topic
	Inclined, Firm bool
}

type writtenLine struct {
	Answer, Say, Memory string
	Raised, Leave       bool
	Invite              []writtenMeeting
}

type writtenMeeting struct{ With, What, Where, When string }

// what is a name for the meeting, where the model gave one and not a sentence.
func (m writtenMeeting) what() string {
	if what := phrase(m.What); what != "" && what != m.Where && len(strings.Fields(what)) <= 5 {
		return what
	}
	return "a meeting"
}

// speaker is what is settled before the model is asked for a line.
type speaker struct {
	teller
	q       *mind.SpeakQuestion
	english bool
	data    speakPage
	notes   menu[*note]
	places  menu[*town.Place]
	times   menu[clock.Time]
}

// Speak asks for a line. It also returns a function that takes the model's text
// so far and gives the speech that may be shown.
func Speak(lib *prompt.Library, q *mind.SpeakQuestion) (Form[mind.Speech], func(string) string) {
	st := style{mind.KindSpeak, "speak", 220, 0.6}
	if q.Interview {
		st.maxTokens = 300
	}
	var s *speaker
	f := compose(lib, st, q.Check, func(r room) sheet[writtenLine, mind.Speech] {
		s = &speaker{teller: teller{&q.Self, r}, q: q, english: lib.English()}
		s.setScene()
		s.setTask()
		return sheet[writtenLine, mind.Speech]{s.data, s.schema(), s.speech}
	})
	return f, func(soFar string) string {
		text, done := prose.Growing(soFar, "say")
		if !done {
			text = prose.Settled(prose.Line(text) + trailingSpace(text))
		}
		text, _ = s.clean(text)
		return text
	}
}

func trailingSpace(text string) string {
	if text != "" && text[len(text)-1] == ' ' {
		return " "
	}
	return ""
}

func (s *speaker) setScene() {
	q, d := s.q, &s.data
	*d = speakPage{
		page: s.page(), scene: s.scene(), To: s.acquaintance(q.To), Closing: q.Closing, Interview: q.Interview,
		Promises: s.promises(q.Now.Add(7*clock.Day), 3), Lines: s.turns(q.Lines, 8, s.who),
	}
	memories, ahead := 5, 0
	if q.ToPlayer || q.Interview { // who may ask anything
		memories, ahead = 8, 4
	}
	if q.Interview {
		memories, ahead = 12, 12
		d.Plan = last(s.stretches(q.Plan.Between(0, q.Now)), s.count(6))
	}
	if ahead > 0 {
		d.Plan = append(d.Plan, first(s.stretches(q.Plan.Between(q.Now, q.Now.DayStart().Add(clock.Day))), s.count(ahead))...)
	}
	d.Notes = s.withBeliefs(s.discreet().notes(memories), memories/4)
	for i, n := range d.Notes { // a small model takes any date for today's
		d.Notes[i].Text = english.SpokenDates(n.Text, q.Now)
	}
	if d.Unheard = s.unheard(); d.Unheard == "" {
		d.Cue = s.cue(d.Notes)
	}
	for _, p := range first(q.Others, s.count(4)) {
		d.Others = append(d.Others, s.acquaintance(p))
	}
	for _, p := range q.InView {
		if p.Name != q.To.Name && !slices.ContainsFunc(q.Others, named(p.Name)) && len(d.InView) < s.count(5) {
			d.InView = append(d.InView, s.acquaintance(p))
		}
	}
}

func named(name social.Name) func(mind.Person) bool {
	return func(p mind.Person) bool { return p.Name == name }
}

// who is what the speaker calls someone in the talk.
func (s *speaker) who(name social.Name) string {
	group := append([]mind.Person{s.q.To}, s.q.Others...)
	if i := slices.IndexFunc(group, named(name)); i >= 0 {
		return s.acquaintance(group[i]).Name
	}
	return s.call(name)
}

func (t teller) turns(lines []social.Line, usual int, call func(social.Name) string) []turn {
	var turns []turn
	lines = last(lines, t.count(usual))
	for i, l := range lines {
		length := sentenceLength
		if i == len(lines)-1 {
			length = 2 * paragraphLength
		}
		turns = append(turns, turn{Who: call(l.Speaker), Text: t.text(l.Text, length), Mine: l.Speaker == t.Persona.Name})
	}
	return turns
}

// discreet is the speaker without the secrets that the listener has not heard,
// since a model that is shown one tends to blurt it out. The agenda decides when
// one is told. An interviewer stands outside the world, and may hear anything.
func (s *speaker) discreet() teller {
	self := *s.Self
	self.Memories = slices.DeleteFunc(slices.Clone(self.Memories), func(m memory.Recalled) bool {
		if b := s.Beliefs.Get(m.Claim); b != nil && b.Claim.Secret {
			return !s.q.Interview && !b.KnownTo(s.q.To.Name)
		}
		return !s.q.Interview && slices.Contains(s.Persona.Secrets, m.Text)
	})
	return teller{&self, s.room}
}

// cue is the note that shares most words with a question just asked. Put again
// beside the question, it keeps a small model from making the answer up.
func (s *speaker) cue(notes []note) (best *note) {
	heard := last(s.q.Lines, 1)
	if len(heard) == 0 || heard[0].Speaker == s.Persona.Name || !heard[0].Has(social.Ask) && !asks(heard[0].Text) {
		return nil
	}
	asked, most := words.Of(strings.ReplaceAll(heard[0].Text, s.Persona.Name.First(), "")), 0
	for i, n := range notes {
		if shared := asked.Shared(words.Of(n.Text)); shared > most && !n.Secret {
			best, most = &notes[i], shared
		}
	}
	return best
}

// unheard is whom the last line asks about, if nothing that the speaker recalls
// names them. Unless it is told so, a small model invents a life for anyone.
func (s *speaker) unheard() string {
	for _, line := range last(s.q.Lines, 1) {
		for _, act := range line.Acts {
			q := act.Question
			if q == nil || q.Person == s.Persona.Name || q.Person == line.Speaker || s.Relationships.Get(q.Person) != nil {
				continue
			}
			name := cmp.Or(q.Stranger, string(q.Person))
			// A quotation may be only this question.
			names := func(m memory.Recalled) bool { return m.Origin != memory.Quote && strings.Contains(m.Text, name) }
			if name != "" && !slices.ContainsFunc(s.Memories, names) && !slices.ContainsFunc(s.q.Others, named(q.Person)) {
				return s.text(cmp.Or(q.Stranger, spokenName(q.Person, line.Text)), phraseLength)
			}
		}
	}
	return ""
}

// spokenName is as much of a name as the text gave away.
func spokenName(name social.Name, text string) string {
	for _, form := range []string{string(name), name.First()} {
		if strings.Contains(strings.ToLower(text), strings.ToLower(form)) {
			return form
		}
	}
	return ""
}

// withBeliefs adds the foremost beliefs that no note already carries.
func (s *speaker) withBeliefs(notes []note, usual int) []note {
	for _, b := range first(s.Beliefs, s.count(usual)) {
		if !b.Held() || b.Claim.Secret || slices.ContainsFunc(notes, func(n note) bool { return n.belief == b }) {
			continue
		}
		n := note{N: strconv.Itoa(len(notes) + 1), Text: s.retell(b.Claim, mind.Person{}), belief: b}
		if source := b.Source(); source.From != "" {
			n.When = s.when(source.At) + ", from " + s.call(source.From)
		}
		notes = append(notes, n)
	}
	return notes
}

// setTask gives the line one thing to do: answer an offer, make a point, or
// else talk freely, which may end in an invitation.
func (s *speaker) setTask() {
	q, d := s.q, &s.data
	d.Introduce = !q.Interview && slices.ContainsFunc(q.Agenda, func(p mind.Point) bool { return p.Motive == mind.Introduce })
	switch o := q.Offer; {
	case o != nil:
		d.Offer = &offer{
			proposal: s.proposal(o.Proposal), From: s.who(o.From), Reason: s.text(o.Reason.Text, sentenceLength),
			Missing: o.Proposal.Missing(), Inclined: o.Inclined && !o.Firm, Firm: o.Firm,
		}
	case q.Closing || q.Interview:
	default:
		if d.Point = s.point(q.Agenda, q.To); d.Point == nil && len(q.Lines) > 1 && q.To.Known {
			if s.times = s.meetingTimes(); len(s.times.labels) > 0 {
				s.places = s.meetingPlaces(5)
			}
		}
		d.MayLeave = d.Point == nil && len(q.Lines) > 1 && !q.ToPlayer
		d.Places = s.places.labels
	}
}

// schema puts the answer to an offer before the words, so that the words follow
// from it. The rest describes the words, and comes after them.
func (s *speaker) schema() *schema.Schema {
	d, shape := &s.data, schema.Object()
	switch o := d.Offer; {
	case o == nil || o.Missing != "":
	case o.Firm:
		shape.With("answer", schema.OneOf(no))
	default:
		shape.With("answer", schema.OneOf(yes, no))
	}
	say := schema.Text(s.length())
	shape.With("say", say)
	if d.Point != nil {
		if s.english { // or a small model may stop after the greeting
			say.AtLeast(min(len(d.Point.gist())+20, lineLength/3))
		}
		shape.With("raised", schema.Bool())
	}
	s.notes.add(none, nil)
	for i, n := range d.Notes {
		s.notes.add(n.N, &d.Notes[i])
	}
	shape.With("memory", s.notes.schema())
	if len(d.Places) > 0 {
		meeting := schema.Object().With("what", schema.Text(40)).With("where", s.places.schema()).With("when", s.times.schema())
		shape.With("invite", schema.List(meeting, 0, 1))
	}
	if d.MayLeave {
		shape.With("leave", schema.Bool())
	}
	return shape
}

func (s *speaker) length() int {
	if s.q.Interview {
		return interviewLength
	}
	return lineLength
}
