package town

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"ville/maps/userfile"
)

// builder holds what is needed only while a town is being made.
type builder struct {
	*Town
	spec     Spec
	sites    [][]Site                  // by place ID, cut to the map
	refused  [Object][]image.Rectangle // by level
	problems userfile.Problems
}

func (l Level) noun() string { return [...]string{"sector", "arena", "object"}[l] }

func (b *builder) report(s Site, fix, format string, args ...any) {
	b.problems = append(b.problems, userfile.Problem{
		Line: s.Line, Tile: &s.Bounds.Min, Message: fmt.Sprintf(format, args...), Fix: fix,
	})
}

// plant grows the tree of places, one level at a time.
func (b *builder) plant() {
	byName := map[string]*Place{}
	for level := Sector; level <= Object; level++ {
		var planted []int
		for i, s := range b.spec.Sites {
			if s.Level != level {
				continue
			}
			if b.bySite[i] = b.plantSite(s, byName); b.bySite[i] != nil {
				planted = append(planted, i)
			} else if level != Object {
				b.refused[level] = append(b.refused[level], s.Bounds)
			}
		}
		if level != Object {
			b.claimTiles(planted)
		}
	}
	for _, p := range b.places {
		p.settle(b.sites[p.ID])
	}
}

// plantSite is the place that s joins, or nil if s is refused.
func (b *builder) plantSite(s Site, byName map[string]*Place) *Place {
	if !b.admit(&s) {
		return nil
	}
	parent, ok := b.parentOf(s)
	if !ok {
		return nil
	}
	p := b.placeFor(s, parent, byName)
	b.sites[p.ID] = append(b.sites[p.ID], s)
	return p
}

// admit tidies a site's name and cuts it to the map.
func (b *builder) admit(s *Site) bool {
	s.Name = userfile.Tidy(s.Name)
	onMap := s.Bounds.Intersect(image.Rectangle{Max: b.size})
	switch noun := s.Level.noun(); {
	case s.Name == "":
		b.report(*s, "give it one", "this %s has no name", noun)
	case strings.Contains(s.Name, ":"):
		b.report(*s, "take it out, as colons part the levels of an address", "the name %q has a colon", s.Name)
	case s.Bounds.Empty():
		b.report(*s, "draw it as a rectangle of at least one tile", "%s %q has no size", noun, s.Name)
	case onMap.Empty():
		b.report(*s, "move it onto the map", "%s %q is off the map", noun, s.Name)
	default:
		s.Bounds = onMap
		return true
	}
	return false
}

// parentOf is the place of the level above that covers most of a site. An
// object on a wall belongs to the room below the wall.
func (b *builder) parentOf(s Site) (*Place, bool) {
	if s.Level == Sector {
		return nil, true
	}
	parent := b.mostOf(s.Bounds, s.Level-1)
	if parent == nil && s.Level == Object && b.cells[b.index(s.Bounds.Max.Sub(Point{X: 1, Y: 1}))] == Wall {
		parent = b.mostOf(s.Bounds.Add(Down.Step()), Arena)
	}
	// What lies in a refused place is not worth a message of its own.
	if parent == nil && !slices.ContainsFunc(b.refused[s.Level-1], s.Bounds.Overlaps) {
		above := (s.Level - 1).noun()
		b.report(s, fmt.Sprintf("move it into one, or draw a rectangle of type %s around it", above),
			"%s %q is outside every %s", s.Level.noun(), s.Name, above)
	}
	return parent, parent != nil
}

func (b *builder) mostOf(r image.Rectangle, level Level) *Place {
	var most *Place
	covered := map[*Place]int{}
	for at := range tilesOf(r) {
		if p := b.At(at); p != nil && p.Level == level {
			if covered[p]++; covered[p] >= covered[most] {
				most = p
			}
		}
	}
	return most
}

func (b *builder) placeFor(s Site, parent *Place, byName map[string]*Place) *Place {
	address := Address(s.Name)
	if parent != nil {
		address = parent.Address + separator + address
	}
	key := userfile.Fold(string(address))
	if p := byName[key]; p != nil {
		return p
	}
	p := &Place{ID: len(b.places), Level: s.Level, Name: s.Name, Address: address, Parent: parent}
	b.places, b.sites = append(b.places, p), append(b.sites, nil)
	byName[key], b.byAddress[address] = p, p
	if parent == nil {
		b.sectors = append(b.sectors, p)
	} else {
		parent.Children = append(parent.Children, p)
	}
	return p
}

// claimTiles marks the ground of sites of one level. Where two overlap the
// smaller wins, so a bathroom may be drawn over a corner of a larger room.
func (b *builder) claimTiles(sites []int) {
	area := func(i int) int { r := b.spec.Sites[i].Bounds; return r.Dx() * r.Dy() }
	slices.SortStableFunc(sites, func(i, j int) int { return cmp.Compare(area(j), area(i)) })
	for _, i := range sites {
		for at := range tilesOf(b.spec.Sites[i].Bounds.Intersect(image.Rectangle{Max: b.size})) {
			b.holder[b.index(at)] = int32(b.bySite[i].ID + 1)
		}
	}
}

// settle takes a place's settings from its sites and its parent.
func (p *Place) settle(sites []Site) {
	var hours *Hours
	for _, s := range sites {
		p.Bounds = p.Bounds.Union(s.Bounds)
		p.Kind = cmp.Or(p.Kind, s.Kind)
		p.Capacity = cmp.Or(p.Capacity, s.Capacity)
		p.State = cmp.Or(p.State, s.State)
		p.Outdoor, p.Shortcut = p.Outdoor || s.Outdoor, p.Shortcut || s.Shortcut
		p.Aliases = appendNew(p.Aliases, s.Aliases)
		p.Owners = appendNew(p.Owners, s.Owners)
		hours = cmp.Or(hours, s.Hours)
	}
	if p.Parent != nil {
		p.Outdoor, p.Shortcut = p.Outdoor || p.Parent.Outdoor, p.Shortcut || p.Parent.Shortcut
		hours = cmp.Or(hours, &p.Parent.Hours)
	}
	if hours != nil {
		p.Hours = *hours
	}
	if p.Kind == Bathroom && p.Capacity == 0 {
		p.Capacity = 1
	}
	if p.Level == Object {
		p.State = cmp.Or(p.State, Idle)
	}
}

func appendNew(list, more []string) []string {
	for _, name := range more {
		if !slices.Contains(list, name) {
			list = append(list, name)
		}
	}
	return list
}
