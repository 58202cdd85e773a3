package form

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"ville/agents/clock"
	"ville/agents/llm/internal/prose"
	"ville/agents/memory"
	"ville/agents/mind"
	"ville/agents/social"
	"ville/agents/words"
	"ville/maps/town"
)

var (
	// vocative finds a name that a line is addressed to: "Hello Ann," or "Ann, look".
	vocative = regexp.MustCompile(`^(?:(?i:hi|hello|hey|oh|thanks|thank you|good (?:morning|afternoon|evening)|morning),? )?(\p{Lu}\p{L}+)(?: \p{Lu}\p{L}+)?[,!]`)
	machine  = regexp.MustCompile(`(?i)\b(?:as an ai|i(?:'m| am) (?:just )?an ai|as a language model|ai assistant|ai language model)\b`)
	assent   = regexp.MustCompile(`(?i)^(?:yes|sure|of course|gladly|absolutely)(?:$|[.!]|, i(?: will|'ll| would|'d)\b)`)
	dissent  = regexp.MustCompile(`(?i)^(?:no(?:$|[,.!]| thank)|(?:i'm )?sorry, (?:but )?i can(?:'t|not))`)
	denial   = regexp.MustCompile(`(?i)\b(?:not|no|never|nothing)\b|n['’]t\b`)
)

// clean is the words that may be heard, or "" and why there are none.
func (s *speaker) clean(text string) (string, error) {
	q := s.q
	present := append([]mind.Person{q.To}, slices.Concat(q.Others, q.InView)...)
	var here, away []string
	for _, p := range present {
		here = append(here, s.acquaintance(p).Name)
	}
	for _, r := range q.Relationships {
		if !slices.ContainsFunc(present, named(r.Name)) && r.Name.Proper() {
			away = append(away, r.Name.First())
		}
	}
	others := slices.DeleteFunc(slices.Concat(here, away, []string{"Stranger", "User"}), func(name string) bool { return name == stranger })
	text = prose.Spoken(prose.Sentences(text, s.length()), string(q.Persona.Name), others)
	if m := vocative.FindStringSubmatch(text); m != nil && slices.Contains(away, m[1]) && !prose.Mentions(strings.Join(here, " "), m[1]) {
		return "", fmt.Errorf("%s is not here; speak to %s", m[1], here[0])
	}
	if machine.MatchString(text) {
		return "", errors.New("stay in character")
	}
	return text, nil
}

// fresh stands in for showing the model its earlier lines, which it would copy.
// It drops the sentences that parrot the talk, as small models do. A short one
// such as "Good morning." and a repeated answer to a repeated question may stay.
func (s *speaker) fresh(text string) string {
	if s.q.ToPlayer || s.q.Interview {
		return text
	}
	old := strings.Join(s.q.Said, " ")
	for _, l := range s.q.Lines {
		old += " " + l.Text
	}
	if len(prose.Split(text)) > 1 && strings.Contains(old, text) {
		return ""
	}
	var kept string
	for _, sentence := range prose.Split(text) {
		if core := strings.TrimRight(sentence, ".!?, "); len(core) < 20 || !strings.Contains(old+kept, core) {
			kept += sentence
		}
	}
	return strings.TrimSpace(kept)
}

func (s *speaker) speech(w writtenLine) (mind.Speech, error) {
	text, err := s.clean(w.Say)
	if err != nil {
		return mind.Speech{}, err
	}
	if !prose.HasLetters(text) {
		return mind.Speech{}, errors.New(`"say" must hold the words that you yourself say aloud`)
	}
	if text = s.fresh(text); !prose.HasLetters(text) {
		return mind.Speech{}, errors.New("that has been said already; say something new")
	}
	if w.Answer == no && assent.MatchString(text) && !denial.MatchString(text) || w.Answer == yes && dissent.MatchString(text) {
		return mind.Speech{}, errors.New(`"say" contradicts "answer"`)
	}
	if unfinished, ok := strings.CutSuffix(text, ","); ok {
		text = unfinished + "."
	}
	speech := mind.Speech{Text: text, Acts: slices.Concat(s.greeting(text), s.answer(w.Answer))}
	if p := s.data.Point; p != nil && p.made(text, w.Raised, s.english) {
		speech.Acts = append(speech.Acts, p.act)
	}
	speech.Acts, speech.Evidence = s.told(text, s.notes.get(w.Memory), speech.Acts)
	for _, m := range w.Invite {
		place, at := s.places.get(m.Where), s.times.get(m.When)
		if s.Persona.Barred(place, at) == "" && (!s.english || namesPlace(text, place) && s.namesTime(text, at)) && !s.taken(at) {
			invitation := &social.Proposal{Task: social.Meet, What: m.what(), Place: place.Address, Start: at}
			speech.Acts = append(speech.Acts, social.Act{Kind: social.Invite, Proposal: invitation})
		}
	}
	speech.Acts = append(speech.Acts, s.ending(text, w.Leave, speech.Acts)...)
	if len(speech.Acts) == 0 {
		speech.Acts = []social.Act{{Kind: social.Tell}}
	}
	return speech, nil
}

// greeting gives their name only if the line does. In another language the name
// may be in another script, so there they are taken to have done as asked.
func (s *speaker) greeting(text string) []social.Act {
	me := s.Persona.Name
	if s.data.Introduce && (!s.english || prose.Mentions(text, me.First())) {
		i := slices.IndexFunc(s.q.Agenda, func(p mind.Point) bool { return p.Motive == mind.Introduce })
		return []social.Act{s.q.Agenda[i].Act}
	}
	for _, opening := range []string{"I'm ", "I am ", "name is ", "call me "} {
		if prose.Mentions(text, opening+me.First()) {
			return []social.Act{{Kind: social.Greet, Name: string(me)}}
		}
	}
	if len(s.q.Lines) == 0 {
		return []social.Act{{Kind: social.Greet}}
	}
	return nil
}

func (s *speaker) answer(said string) []social.Act {
	o := s.q.Offer
	switch {
	case o == nil:
		return nil
	case o.Proposal.Missing() != "":
		return []social.Act{{Kind: social.Ask, Question: &social.Question{Topic: o.Proposal.Missing()}}}
	case said == yes:
		return []social.Act{{Kind: social.Accept}}
	case s.data.Offer.Inclined:
		return []social.Act{{Kind: social.Decline, Reason: &social.Reason{Ground: social.Unable, Text: "I would rather not"}}}
	}
	return []social.Act{{Kind: social.Decline, Reason: &o.Reason}}
}

// told adds a Tell for each belief that the line passes on, and lists the
// memories that it rests on.
func (s *speaker) told(text string, cited *note, acts []social.Act) ([]social.Act, []memory.ID) {
	var evidence []memory.ID
	for i := range s.data.Notes {
		n := &s.data.Notes[i]
		if n.id != 0 && voiced(text, n.Text, n == cited, s.english) {
			evidence = append(evidence, n.id)
		}
		b := n.belief
		if b == nil || !b.Held() || slices.ContainsFunc(acts, func(a social.Act) bool { return carries(a, b.Claim) }) {
			continue
		}
		if s.asserts(text, b.Claim, n == cited) {
			acts = append(acts, social.Act{Kind: social.Tell, Claim: &b.Claim, Source: b.Source().From})
		}
	}
	return acts, evidence
}

// asserts looks only at sentences that state, and that take the claim's side.
func (s *speaker) asserts(text string, claim social.Claim, reported bool) bool {
	stated := slices.DeleteFunc(prose.Split(text), func(sentence string) bool {
		return asks(sentence) || s.english && denial.MatchString(sentence) && !denial.MatchString(claim.Text)
	})
	gist := s.retell(claim, s.q.To)
	for _, name := range claim.People { // to name someone is not to tell the news of them
		gist = strings.ReplaceAll(gist, string(name), "")
	}
	return len(stated) > 0 && voiced(strings.Join(stated, ""), gist, reported, s.english)
}

func carries(act social.Act, claim social.Claim) bool {
	carried := act.Asserts()
	return carried != nil && carried.SameMatter(claim)
}

// ending is a question or a farewell. Nobody walks off from their own question.
func (s *speaker) ending(text string, leave bool, acts []social.Act) []social.Act {
	waits := slices.ContainsFunc(acts, func(a social.Act) bool {
		return a.Kind == social.Invite || a.Kind == social.Request || a.Kind == social.Ask
	})
	switch {
	case s.q.Closing || leave && !waits && !asks(text):
		return []social.Act{{Kind: social.Leave}}
	case asks(text) && !waits && !s.q.Interview:
		return []social.Act{{Kind: social.Ask, Question: &social.Question{Topic: social.AskOpen, Words: last(prose.Split(text), 1)[0]}}}
	}
	return nil
}

func asks(text string) bool {
	text = strings.TrimSpace(text)
	return strings.TrimRight(text, "?？؟") != text
}

func namesPlace(text string, place *town.Place) bool {
	sector := cmp.Or(place.Parent, place)
	names := slices.Concat([]string{sector.Name, string(sector.Kind)}, sector.Aliases)
	return slices.ContainsFunc(names, func(name string) bool {
		terms := words.Of(name)
		return len(terms) > 0 && terms.Shared(words.Of(text)) == len(terms)
	})
}

// namesTime reports whether text gives that hour, and means that day by it.
func (t teller) namesTime(text string, at clock.Time) bool {
	tomorrow := at.Midnight() > t.Now.Midnight()
	return namesHour(text, at) && tomorrow == prose.Mentions(text, "tomorrow")
}

// taken reports whether at falls in a promise or in a gathering that they know
// of. Talk of that is no new meeting.
func (t teller) taken(at clock.Time) bool {
	during := func(start, end clock.Time) bool { return start != 0 && start <= at && at <= max(start, end) }
	return slices.ContainsFunc(t.Promises, func(p *social.Promise) bool { return p.Status == social.Accepted && during(p.Start, p.End) }) ||
		slices.ContainsFunc(t.Beliefs, func(b *social.Belief) bool {
			return b.Claim.Frame == social.Gathering && during(b.Claim.Start, b.Claim.End)
		})
}

func namesHour(text string, at clock.Time) bool {
	hour := at.Calendar().Hour()
	word := strings.Fields("twelve one two three four five six seven eight nine ten eleven")[hour%12]
	digits := strconv.Itoa((hour+11)%12 + 1)
	return hour == 12 && prose.Mentions(text, "noon") ||
		slices.ContainsFunc([]string{"at " + word, word + " o'clock", digits, digits + "am", digits + "pm", at.Clock()},
			func(form string) bool { return prose.Mentions(text, form) })
}
