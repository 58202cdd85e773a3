package sim

import (
	"errors"
	"fmt"
	"strings"
)

// runScheduled carries out the scenario's events whose time has come.
func (w *World) runScheduled() {
	for events := w.Scenario.Events; w.Scheduled < len(events) && events[w.Scheduled].At <= w.Now; w.Scheduled++ {
		c, err := w.Parse(events[w.Scheduled].Command)
		if err == nil {
			err = w.Do(c)
		}
		if err != nil {
			w.record(Event{Kind: Misfired, Text: events[w.Scheduled].Command, Reason: err.Error()})
		}
	}
}

// Parse reads "set ADDRESS is STATE", "whisper NAME: TEXT" or "say NAME: TEXT".
func (w *World) Parse(line string) (Command, error) {
	word, rest, _ := strings.Cut(Clean(line), " ")
	switch verb := Verb(strings.ToLower(word)); verb {
	case Say, Whisper:
		p, text, err := w.Addressed(rest)
		if err != nil {
			return Command{}, err
		}
		return Command{Verb: verb, Name: p.Name(), Text: text}, nil
	case Set:
		address, state, ok := strings.Cut(rest, " is ")
		if !ok {
			return Command{}, errors.New("write it as: set ADDRESS is STATE")
		}
		object, err := w.FindObject(address)
		if err != nil {
			return Command{}, err
		}
		return Command{Verb: Set, Place: object.Address, Text: state}, nil
	default:
		return Command{}, fmt.Errorf("%q is not set, whisper or say", word)
	}
}

// Addressed reads "NAME: TEXT".
func (w *World) Addressed(line string) (*Person, string, error) {
	name, text, _ := strings.Cut(line, ":")
	if !strings.Contains(line, ":") {
		name, text, _ = strings.Cut(line, "：")
	}
	if text = Clean(text); text == "" {
		return nil, "", errors.New("write a name, a colon and the words: NAME: TEXT")
	}
	p, err := w.Find(name)
	return p, text, err
}
