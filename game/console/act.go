package console

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"ville/agents"
	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/memory"
	"ville/agents/social"
	"ville/game/sim"
	"ville/maps/town"
	"ville/maps/userfile"
)

// understanding is the public form of a speech act.
type understanding struct {
	Act    social.ActKind `json:"act"`
	Place  town.Address   `json:"place,omitempty"`
	Start  clock.Time     `json:"start,omitempty"`
	Person social.Name    `json:"person,omitempty"`
	Text   string         `json:"text"`
}

func understood(acts []social.Act, now clock.Time) (rows []understanding, text string) {
	var parts []string
	for _, act := range acts {
		u := understanding{Act: act.Kind, Text: english.Describe(act, now)}
		switch {
		case act.Proposal != nil:
			u.Place, u.Start, u.Person = act.Proposal.Place, act.Proposal.Start, act.Proposal.Person
		case act.Claim != nil:
			u.Place, u.Start, u.Person = act.Claim.Place, act.Claim.Start, act.Claim.Subject()
		case act.Question != nil:
			u.Place, u.Start, u.Person = act.Question.Place, act.Question.Time, act.Question.Person
		}
		rows, parts = append(rows, u), append(parts, u.Text)
	}
	return rows, "(" + strings.Join(parts, "; ") + ")"
}

func (s session) say(argument string) (progress, error) {
	w := s.World()
	logged := len(w.Log)
	if talk := w.TalkOf(w.Player()); talk != nil && !strings.ContainsAny(argument, ":：") {
		argument = string(w.Partner(talk)) + ": " + argument
	}
	c, err := w.Parse("say " + argument)
	if err == nil {
		err = s.Do(c)
	}
	if err != nil {
		return nil, err
	}
	return func() (*Result, bool) {
		if _, waiting := s.Replying(); waiting {
			return nil, true
		}
		lines := slices.DeleteFunc(slices.Clone(w.Log[logged:]), func(e sim.Event) bool {
			return e.Kind != sim.Said || e.Who != c.Name && e.Who != w.Controlled
		})
		rows, text := understood(lines[0].Acts, w.Now)
		reply := sim.Event{}
		if len(lines) > 1 {
			reply = lines[1]
		}
		return &Result{
			Text:   fmt.Sprintf("%s\n%s: %s  [%s]", text, c.Name, reply.Text, reply.By),
			Fields: map[string]any{"reply": reply.Text, "by": reply.By, "understood": rows},
		}, false
	}, nil
}

func (s session) interview(argument string) (progress, error) {
	p, text, err := s.World().Addressed(argument)
	if err != nil {
		return nil, err
	}
	interview, err := s.Interview(p.Name(), text, agents.Hidden{})
	return func() (*Result, bool) {
		a, done := interview.Poll()
		if !done {
			return nil, true
		}
		return &Result{
			Text:   fmt.Sprintf("%s: %s  [%s]", p.Name(), a.Speech.Text, a.Stamp.By),
			Fields: map[string]any{"reply": a.Speech.Text, "by": a.Stamp.By, "evidence": append([]memory.ID{}, a.Speech.Evidence...)},
		}, false
	}, err
}

func (s session) do(c sim.Command, format string, arguments ...any) (Result, error) {
	return Result{Text: fmt.Sprintf(format, arguments...)}, s.Do(c)
}

func (s session) leave(string) (Result, error) {
	if s.World().Player().Talk == 0 { // they may have left first, which a script cannot know
		return Result{Text: "You are not talking to anyone."}, nil
	}
	return s.do(sim.Command{Verb: sim.Leave}, "You take your leave.")
}

func (s session) possess(name string) (Result, error) {
	p, err := s.World().Find(name)
	if err != nil {
		return Result{}, err
	}
	return s.do(sim.Command{Verb: sim.Possess, Name: p.Name()}, "You are %s, %s.", p.Name(), english.At(p.Room, english.Viewpoint{}))
}

func (s session) release(string) (Result, error) {
	return s.do(sim.Command{Verb: sim.Release}, "You are yourself again.")
}

func (s session) whisper(argument string) (Result, error) {
	w := s.World()
	c, err := w.Parse("whisper " + argument)
	if err == nil {
		err = s.Do(c)
	}
	if err != nil {
		return Result{}, err
	}
	rows, text := understood(w.Latest(sim.Whispered).Acts, w.Now)
	return Result{Text: fmt.Sprintf("%s\n%s takes it for a thought.", text, c.Name), Fields: map[string]any{"understood": rows}}, nil
}

func (s session) set(argument string) (Result, error) {
	c, err := s.World().Parse("set " + argument)
	if err != nil {
		return Result{}, err
	}
	return s.do(c, "%s is %s.", c.Place, c.Text)
}

func (s session) use(argument string) (Result, error) {
	object, err := s.findNear(argument)
	if err != nil {
		return Result{}, err
	}
	if err := s.Do(sim.Command{Verb: sim.Use, Place: object.Address}); err != nil {
		return Result{}, err
	}
	return prose(append([]string{"You are " + s.World().Player().Doing.Doing + "."}, pinned(s.World(), object)...)...), nil
}

func pinned(w *sim.World, board *town.Place) []string {
	var lines []string
	for _, n := range w.Pinned(board.Address) {
		lines = append(lines, fmt.Sprintf("A notice by %s: “%s”", n.Author, n.Text))
	}
	return lines
}

func (s session) order(item string) (Result, error) {
	return s.do(sim.Command{Verb: sim.Order, Text: item}, "You are served %s.", item)
}

func (s session) post(text string) (Result, error) {
	return s.do(sim.Command{Verb: sim.Post, Text: text}, "You pin it to the board.")
}

// largestPersona is the size, in bytes, past which a file is not a persona.
const largestPersona = 1 << 20

func (s session) cast(file string) (Result, error) {
	data, err := userfile.ReadNamed(file, largestPersona)
	if err != nil {
		return Result{}, fmt.Errorf("%s: %w", file, err)
	}
	member, err := s.World().ReadMember(filepath.Base(file), data)
	if err != nil {
		return Result{}, err
	}
	return s.do(sim.Command{Verb: sim.Cast, Member: &member}, "%s is now as the file has it.", member.Persona.Name)
}
