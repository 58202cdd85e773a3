package scenario

import (
	"cmp"
	"fmt"
	"slices"

	"ville/maps/town"
	"ville/maps/userfile"
)

const bed town.Kind = "bed"

// lodging is the map's beds and who has a claim on its places.
type lodging struct {
	bedrooms []*town.Place
	free     map[*town.Place]int      // beds left, by arena
	owned    map[string][]*town.Place // sectors and arenas, by folded name
	public   []*town.Place            // sectors
}

func newLodging(t *town.Town) lodging {
	l := lodging{free: map[*town.Place]int{}, owned: map[string][]*town.Place{}}
	if t == nil {
		return l
	}
	for _, place := range t.Places() {
		for _, owner := range place.Owners {
			l.owned[userfile.Fold(owner)] = append(l.owned[userfile.Fold(owner)], place)
		}
		switch {
		case place.Level == town.Sector && place.Kind != town.Home:
			l.public = append(l.public, place)
		case place.Level == town.Object && place.Kind == bed:
			if l.free[place.Parent] == 0 {
				l.bedrooms = append(l.bedrooms, place.Parent)
			}
			l.free[place.Parent] += len(place.Spots)
		}
	}
	return l
}

// house gives everyone a room. Stronger claims go first: the file's word, the
// map's owners, living with someone, and last any free bed.
func (c *casting) house(open []*role, mentions map[*role][]mention) {
	for _, r := range open {
		r.file.Get("home").Text(maxSentence)
	}
	if c.town == nil {
		return
	}
	for _, r := range c.roles {
		if r.file == nil {
			c.free[c.town.Place(r.Home)]--
		}
	}
	withSomeone := func(r *role) *town.Place {
		for _, m := range mentions[r] {
			if b, _ := bondOf(m.relation); b.shareHome && m.Home != "" {
				if room := c.roomIn(c.town.Place(m.Home.Sector()), r); room != nil && c.free[room] > 0 {
					return room
				}
			}
		}
		return nil
	}
	for _, claim := range []func(*role) *town.Place{
		c.statedHome, c.ownedHome, withSomeone,
		func(r *role) *town.Place { return cmp.Or(withSomeone(r), c.freeBed(r)) },
	} {
		for _, r := range open {
			if r.Home != "" {
				continue
			}
			if room := claim(r); room != nil {
				r.Home = room.Address
				c.free[room]--
			}
		}
	}
	for _, r := range open {
		if home := r.file.Get("home"); r.Home == "" && home.Text(maxSentence) == "" {
			home.Fail(fmt.Sprintf("there is no free bed for %s", cmp.Or(r.Name, "this resident")),
				`add an object of kind "bed" to a sector of kind "home", or share a room with home = "building: room"`)
		}
	}
}

func (c *casting) statedHome(r *role) *town.Place {
	v := r.file.Get("home")
	if !v.Given() {
		return c.town.Place(c.previous)
	}
	place := c.place(v, v.Text(maxSentence))
	if place == nil {
		return nil
	}
	room := c.roomIn(place, r)
	if room == nil {
		v.Fail(fmt.Sprintf("%q has no bed", place.Address), `name a room that has an object of kind "bed"`)
	}
	return room
}

func (c *casting) ownedHome(r *role) *town.Place {
	var best *town.Place
	for _, place := range c.owned[userfile.Fold(string(r.Name))] {
		if room := c.roomIn(place, r); room != nil && (best == nil || c.claim(r, room) > c.claim(r, best)) {
			best = room
		}
	}
	return best
}

// roomIn is the bedroom at or in a place that the resident has most claim to.
func (c *casting) roomIn(place *town.Place, r *role) *town.Place {
	rooms := place.Children
	switch place.Level {
	case town.Arena:
		rooms = []*town.Place{place}
	case town.Object:
		rooms = []*town.Place{place.Parent}
	}
	var best *town.Place
	for _, room := range rooms {
		hasBed := slices.ContainsFunc(room.Children, func(thing *town.Place) bool { return thing.Kind == bed })
		if hasBed && (best == nil || c.claim(r, room) > c.claim(r, best)) {
			best = room
		}
	}
	return best
}

// claim ranks a bedroom for a resident: their own, then one with a bed to spare
// that is nobody's, then any with a bed to spare.
func (c *casting) claim(r *role, room *town.Place) int {
	switch {
	case slices.ContainsFunc(room.Owners, func(owner string) bool { return c.find(owner) == r }):
		return 3
	case c.free[room] <= 0:
		return 0
	case len(room.Owners) == 0:
		return 2
	}
	return 1
}

// freeBed is in an empty house if there is one, else in a spare room. A stranger
// is never put into a room that someone has.
func (c *casting) freeBed(r *role) *town.Place {
	if r.file.Get("home").Text(maxSentence) != "" {
		return nil
	}
	occupied := map[town.Address]bool{}
	for _, other := range c.roles {
		occupied[other.Home], occupied[other.Home.Sector()] = true, true
	}
	var best *town.Place
	most := -1
	for _, room := range c.bedrooms {
		if occupied[room.Address] || room.Parent.Kind != town.Home {
			continue
		}
		score := 0
		if !occupied[room.Parent.Address] {
			score++
		}
		if len(room.Owners) == 0 {
			score += 2
		}
		if _, _, named := around(r.paragraph.folded, userfile.Fold(room.Parent.Name)); named {
			score += 4
		}
		if score > most {
			best, most = room, score
		}
	}
	return best
}
