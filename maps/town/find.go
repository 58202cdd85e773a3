package town

import (
	"fmt"
	"slices"
	"strings"

	"ville/maps/userfile"
)

// Find is the place that a person means by text. It forgives case, spacing,
// curly quotes and a leading "the Ville:", and takes aliases, skipped levels
// ("bakery: oven", "the oven in the bakery") and shortenings that fit only one
// place. Of equally good fits the outermost wins. The error lists the
// candidates, or suggests a name.
func (t *Town) Find(text string) (*Place, error) {
	if p := t.byAddress[Address(text)]; p != nil {
		return p, nil
	}
	parts := splitAddress(text)
	if len(parts) == 0 {
		return nil, &notFound{text: text}
	}
	fits := t.names.search(parts[0])
	if len(fits) == 0 {
		return nil, &notFound{text: text, part: parts[0].key, among: t.places}
	}
	for _, part := range parts[1:] {
		var inner []fit
		for _, outer := range fits {
			inner = t.names.searchUnder(inner, outer, part)
		}
		if len(inner) == 0 {
			return nil, &notFound{text: text, part: part.key, among: descendants(nil, bestOf(fits))}
		}
		fits = inner
	}
	best := bestOf(fits)
	if len(best) > 1 {
		return nil, ambiguous(text, best)
	}
	return best[0], nil
}

func splitAddress(text string) []phrase {
	var parts []phrase
	for part := range strings.SplitSeq(strings.ReplaceAll(text, "：", ":"), ":") {
		if p := newPhrase(part); p.key != "" {
			parts = append(parts, p)
		}
	}
	if len(parts) > 1 && parts[0].key == "ville" {
		return parts[1:]
	}
	return parts
}

// bestOf is the outermost of the best fits, in order of ID.
func bestOf(fits []fit) []*Place {
	rank := func(f fit) int { return f.score*int(Object+1) + int(f.place.Level) }
	top := rank(slices.MinFunc(fits, func(a, b fit) int { return rank(a) - rank(b) }))
	var best []*Place
	for _, f := range fits {
		if rank(f) == top {
			best = append(best, f.place)
		}
	}
	slices.SortFunc(best, func(a, b *Place) int { return a.ID - b.ID })
	return slices.Compact(best)
}

func ambiguous(text string, places []*Place) error {
	const shown = 5
	var names []string
	for _, p := range places[:min(len(places), shown)] {
		names = append(names, fmt.Sprintf("%q", p.Address))
	}
	if len(places) > shown {
		names = append(names, fmt.Sprintf("one of %d more", len(places)-shown))
	}
	last := len(names) - 1
	return fmt.Errorf("%q could be %s or %s", text, strings.Join(names[:last], ", "), names[last])
}

// notFound looks for a suggestion only when it is printed, as callers often
// just ask whether some words name a place.
type notFound struct {
	text, part string
	among      []*Place
}

func (e *notFound) Error() string {
	var names []string
	seen := map[string]bool{}
	for _, p := range e.among {
		if !seen[p.Name] {
			seen[p.Name] = true
			names = append(append(names, p.Name), p.Aliases...)
		}
	}
	message := fmt.Sprintf("there is no place called %q", e.text)
	for _, typed := range []string{e.part, "the " + e.part} {
		if hint := userfile.DidYouMean(typed, names); hint != "" {
			return message + "; " + hint
		}
	}
	return message
}
