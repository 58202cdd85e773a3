package english

import (
	"slices"
	"strings"

	"ville/agents/english/internal/grammar"
	"ville/agents/social"
	"ville/maps/town"
)

// Place is what the speaker would call a place: "the library at the college",
// "my apartment", "the street".
func Place(a town.Address, v Viewpoint) string {
	name, outer := nameOf(a)
	if outer == "" {
		return v.placeName(name, a == a.Sector())
	}
	return v.placeName(name, false) + " " + At(outer, v)
}

// At is Place with its preposition: "at the bakery", "in my room".
func At(a town.Address, v Viewpoint) string {
	name, _ := nameOf(a)
	if grammar.Is(strings.ToLower(lastWord(name)), grammar.Enclosing) {
		return "in " + Place(a, v)
	}
	return "at " + Place(a, v)
}

// nameOf is the innermost name worth saying, and the place around it if the
// name does not identify it alone.
func nameOf(a town.Address) (name string, outer town.Address) {
	parts := strings.Split(string(a), ": ")
	name = parts[len(parts)-1]
	switch {
	case a == "":
		return "street", ""
	case len(parts) == 1:
		return name, ""
	case len(parts) > 2:
		return name, a.Arena()
	case name == "main room" || grammar.Is(name, grammar.PlainRoom) || strings.HasSuffix(strings.ToLower(parts[0]), name):
		return parts[0], ""
	case grammar.Capitalised(name) && strings.Contains(name, "'s "):
		return name, ""
	}
	return name, a.Sector()
}

func (v Viewpoint) placeName(name string, sector bool) string {
	owners, thing, owned := strings.Cut(name, "'s ")
	first, rest, _ := strings.Cut(name, " ")
	switch {
	case owned && grammar.Capitalised(name):
		return v.owned(owners, thing)
	case first == "the":
		return name
	case !grammar.Capitalised(name), sector && grammar.Is(strings.ToLower(first), grammar.Building) && startsWith(rest, "for ", "of "):
		return "the " + name
	}
	return name
}

// owned names a thing that belongs to "Ann Lee", "Ann and Bo Lee" or "Lee family".
func (v Viewpoint) owned(owners, thing string) string {
	surname, family := strings.CutSuffix(owners, " family")
	names := strings.Split(owners, " and ")
	among := func(n social.Name) bool {
		if family {
			return n != "" && lastWord(string(n)) == surname
		}
		return slices.Contains(names, string(n)) || slices.Contains(names, n.First()) && lastWord(owners) == lastWord(string(n))
	}
	switch {
	case among(v.Speaker) && (family || len(names) > 1):
		return "our " + thing
	case among(v.Speaker):
		return "my " + thing
	case among(v.Listener):
		return "your " + thing
	case family:
		return "the " + owners + "'s " + thing
	}
	if v.Short && grammar.Capitalised(owners) && !grammar.Capitalised(thing) {
		for i, name := range names {
			names[i] = social.Name(name).First()
		}
	}
	return strings.Join(names, " and ") + "'s " + thing
}

func lastWord(text string) string { return text[strings.LastIndexByte(text, ' ')+1:] }
