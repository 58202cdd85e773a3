package sim

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"ville/agents/social"
	"ville/game/scenario"
	"ville/maps/town"
)

// Limits on typed text, in characters.
const (
	MaxLine  = 1000
	maxState = 80
)

// Verb is what a Command does.
type Verb string

// The verbs, and the fields that each reads.
const (
	Arrive  Verb = "arrive"  // the player enters the town
	Depart  Verb = "depart"  // the town goes on with no player
	Move    Verb = "move"    // Direction: one tile, at once
	Engage  Verb = "engage"  // Name stops, turns and waits
	Say     Verb = "say"     // Name, Text
	Leave   Verb = "leave"   // the conversation
	Possess Verb = "possess" // Name
	Release Verb = "release"
	Whisper Verb = "whisper" // Name, Text
	Set     Verb = "set"     // Place, Text: an object's state
	Use     Verb = "use"     // Place: an object within reach
	Order   Verb = "order"   // Text, at a counter within reach
	Post    Verb = "post"    // Text, on a notice board within reach
	Cast    Verb = "cast"    // Member: add a resident, or change one's persona
	Limit   Verb = "limit"   // Text, "on" or "off": show only what the player has learned
	Dismiss Verb = "dismiss" // Text: the name of a hint
)

// Command is something that the player does to the world.
type Command struct {
	Verb      Verb             `json:"verb"`
	Name      social.Name      `json:"name,omitempty"`
	Text      string           `json:"text,omitempty"`
	Place     town.Address     `json:"place,omitempty"`
	Direction town.Direction   `json:"direction,omitempty"`
	Member    *scenario.Member `json:"member,omitempty"`
}

// ErrBlocked is a Move into something solid.
var ErrBlocked = errors.New("something is in the way")

// Do carries out a command. One that fails changes nothing.
func (w *World) Do(c Command) error {
	err := w.do(c)
	if err == nil && c.Verb != Move {
		w.tendStory()
	}
	return err
}

func (w *World) do(c Command) error {
	text := Clean(c.Text)
	if n := utf8.RuneCountInString(text); n > MaxLine {
		return fmt.Errorf("that is %d characters long, and the limit is %d", n, MaxLine)
	}
	if text == "" && (c.Verb == Say || c.Verb == Whisper || c.Verb == Set || c.Verb == Post || c.Verb == Order) {
		return fmt.Errorf("%s needs some words", c.Verb)
	}
	switch c.Verb {
	case Arrive, Depart, Release, Leave:
		return w.doAlone(c.Verb)
	case Move:
		return w.move(c.Direction)
	case Engage, Say, Possess, Whisper:
		return w.doTo(c.Verb, c.Name, text)
	case Set, Use:
		return w.doAt(c.Verb, c.Place, text)
	case Order:
		return w.order(text)
	case Post:
		return w.post(text)
	case Limit, Dismiss:
		return w.choose(c.Verb, text)
	case Cast:
		return w.cast(c.Member)
	}
	return fmt.Errorf("%q is not something that the player can do", c.Verb)
}

// Clean makes typed text one line of plain text, with nothing in it that a
// terminal would obey.
func Clean(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " ")
}

func (w *World) doAlone(verb Verb) error {
	switch {
	case verb == Leave && w.Player().Talk == 0:
		return errors.New("you are not talking to anyone")
	case verb == Leave:
		w.leave(w.Player())
	case verb == Release && !w.Possessing():
		return errors.New("you are not possessing anyone")
	case verb == Depart:
		w.release()
		w.vanish(w.visitor)
	case verb == Release || !w.Possessing():
		w.release()
		w.place(w.visitor, w.visitor.At)
	}
	return nil
}

func (w *World) doTo(verb Verb, name social.Name, text string) error {
	p := w.byName[name]
	switch {
	case p == nil || p.Visitor:
		return fmt.Errorf("no resident is called %q", name)
	case p.Away:
		return fmt.Errorf("%s is still making a first plan; try again in a moment", name)
	case verb == Whisper:
		w.whisper(p, text)
	case name == w.Controlled:
		return fmt.Errorf("you are %s", name)
	case verb == Possess:
		w.possess(p)
	case !w.InEarshot(w.Player(), p) && (p.Talk == 0 || p.Talk != w.Player().Talk || !w.withinTalk(w.Player(), p)):
		return fmt.Errorf("%s is out of earshot; go to them first", name)
	case verb == Engage:
		w.engage(p)
	default:
		w.say(p, text)
	}
	return nil
}

func (w *World) doAt(verb Verb, address town.Address, text string) error {
	object := w.Town.Place(address)
	switch {
	case object == nil || object.Level != town.Object:
		return fmt.Errorf("%q is not an object", address)
	case verb == Use:
		return w.use(object)
	case utf8.RuneCountInString(text) > maxState:
		return fmt.Errorf("a state can be %d characters long at most", maxState)
	}
	w.setObject(object, text, "")
	return nil
}

func (w *World) whisper(p *Person, text string) {
	acts := p.Whisper(&w.env, text)
	w.record(Event{Kind: Whispered, To: p.Name(), Text: text, Acts: acts})
	w.replan(p)
}
