package speech

import (
	"cmp"
	"image"
	"slices"

	"ville/agents/builtin/internal/wording"
	"ville/agents/english"
	"ville/agents/social"
	"ville/maps/town"
)

// placeNamed is the nearest known place whose name or kind the words give, or nil.
func (t *turn) placeNamed(text string) *town.Place {
	terms := t.terms(text)
	return t.nearest(func(p *town.Place) bool {
		home := t.Persona.Home.Sector() // nobody sends a passer-by to their own bathroom
		return terms.All(p.Name+" "+string(p.Kind)) && (p.Address.Sector() != home || p.Address == home || t.At.Sector() == home)
	})
}

// nearest is the closest known place that fits and that is not in someone else's home, or nil.
func (t *turn) nearest(fits func(*town.Place) bool) *town.Place {
	if t.Places.Town == nil {
		return nil
	}
	var best *town.Place
	from := t.Places.Town.Place(t.At)
	for _, id := range t.Places.IDs {
		place := t.Places.Town.Places()[id]
		if fits(place) && t.Persona.Barred(place, t.Now) != social.Private &&
			(best == nil || t.Places.Town.Distance(from, place) < t.Places.Town.Distance(from, best)) {
			best = place
		}
	}
	return best
}

// nearestOf is the closest known building of one of those kinds, or nil.
func (t *turn) nearestOf(kinds wording.Cues) *town.Place {
	return t.nearest(func(p *town.Place) bool { return isKind(p, kinds) })
}

// isKind reports whether the place is a building of one of those kinds.
func isKind(p *town.Place, kinds wording.Cues) bool {
	return p.Level == town.Sector && kinds.In(string(p.Kind))
}

// directions says where a known place is, from where the speaker stands.
func (t *turn) directions(place *town.Place) bool {
	if place == nil {
		return false
	}
	w, name := &t.w.Places, t.placeName(place)
	sector, from := t.Places.Town.Place(place.Address.Sector()), t.Places.Town.Place(t.At.Sector())
	switch {
	case t.At.Within(place.Address):
		return t.say(w.ThisIsIt, name)
	case sector == from:
		return t.say(w.Inside, name)
	case from == nil:
		return t.say(w.Lies, name, t.pick.Words(w.Near, t.landmark(sector)))
	}
	return t.say(w.Toward, name, t.pick.Words(t.compass(middle(sector).Sub(middle(from)))), t.landmark(sector))
}

func (t *turn) compass(offset image.Point) wording.Phrase {
	w := &t.w.Places
	if max(offset.X, -offset.X) > max(offset.Y, -offset.Y) {
		return either(offset.X > 0, w.East, w.West)
	}
	return either(offset.Y > 0, w.South, w.North)
}

func middle(p *town.Place) image.Point { return p.Bounds.Min.Add(p.Bounds.Max).Div(2) }

// landmark names the known public building nearest to a sector, or is "".
func (t *turn) landmark(sector *town.Place) string {
	if sector == nil {
		return ""
	}
	others := slices.DeleteFunc(slices.Collect(t.Places.All(town.Sector)), func(p *town.Place) bool { return p == sector || p.Kind == town.Home })
	if len(others) == 0 {
		return ""
	}
	apart := func(p *town.Place) int {
		d := middle(p).Sub(middle(sector))
		return d.X*d.X + d.Y*d.Y
	}
	return english.Place(slices.MinFunc(others, func(a, b *town.Place) int { return cmp.Compare(apart(a), apart(b)) }).Address, t.view)
}
