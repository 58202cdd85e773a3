package sim

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"ville/maps/town"
	"ville/maps/userfile"
)

// Find resolves a resident's name as people type it: in any letter case, and
// shortened while it stays unambiguous.
func (w *World) Find(text string) (*Person, error) {
	want := userfile.Fold(text)
	if want == "" {
		return nil, errors.New("name a resident")
	}
	residents := w.Residents()
	for _, matches := range []func(name string) bool{
		func(name string) bool { return name == want },
		func(name string) bool { return strings.HasPrefix(name, want+" ") },
		func(name string) bool { return slices.Contains(strings.Fields(name), want) },
		func(name string) bool { return abbreviates(strings.Fields(want), strings.Fields(name)) },
	} {
		var found []*Person
		var names []string
		for _, p := range residents {
			if matches(userfile.Fold(string(p.Name()))) {
				found, names = append(found, p), append(names, string(p.Name()))
			}
		}
		if len(found) == 1 {
			return found[0], nil
		} else if len(found) > 1 {
			return nil, fmt.Errorf("%q could be %s", text, strings.Join(names[:min(len(names), 6)], " or "))
		}
	}
	var names []string
	for _, p := range residents {
		names = append(names, string(p.Name()), p.Name().First())
	}
	if closest, ok := userfile.Closest(text, names); ok {
		return nil, fmt.Errorf("nobody is called %q; did you mean %s?", text, closest)
	}
	return nil, fmt.Errorf("nobody is called %q", text)
}

// abbreviates reports whether each short word begins a word of the name, in order.
func abbreviates(short, name []string) bool {
	for _, word := range name {
		if len(short) > 0 && strings.HasPrefix(word, short[0]) {
			short = short[1:]
		}
	}
	return len(short) == 0
}

// FindObject resolves an object's address as people type it.
func (w *World) FindObject(text string) (*town.Place, error) {
	place, err := w.Town.Find(text)
	if err == nil && place.Level != town.Object {
		err = fmt.Errorf("%s is a place, not an object; name something in it", place.Address)
	}
	return place, err
}
