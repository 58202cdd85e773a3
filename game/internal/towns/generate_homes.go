package towns

import (
	"slices"

	"ville/maps/layout"
)

// house describes a household's home, and gives each of them their room.
func (c *census) house(household []*person) layout.Building {
	first := household[0]
	b := layout.Building{Place: layout.Place{Name: first.Name + "'s house", Kind: "home"}}
	if family := first.surname + " family's house"; first.spouse != nil && !c.taken[family] {
		b.Name, c.taken[family] = family, true
	}
	room := func(name, kind string) layout.Room { return layout.Room{Place: layout.Place{Name: name, Kind: kind}} }
	for _, p := range household {
		b.Owners = append(b.Owners, p.Name)
	}
	if len(household) == 1 {
		studio := room("main room", "studio")
		studio.Extra, first.Home = first.needs, b.Name+": "+studio.Name
		b.Rooms = []layout.Room{studio, room("bathroom", "bathroom")}
		return b
	}
	for i, p := range household {
		if p.spouse != nil && i > 0 {
			continue
		}
		bedroom := room(p.Name+"'s room", "bedroom")
		bedroom.Back, bedroom.Owners, bedroom.Extra = true, []string{p.Name}, p.needs
		if p.spouse != nil {
			bedroom.Name, bedroom.Owners = "bedroom", []string{p.Name, p.spouse.Name}
			bedroom.Items = []string{"bed = double-bed", "desk = desk", "closet = closet"}
			bedroom.Extra = slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.needs, p.spouse.needs))))
			p.spouse.Home = b.Name + ": " + bedroom.Name
		}
		p.Home, b.Rooms = b.Name+": "+bedroom.Name, append(b.Rooms, bedroom)
	}
	bathroom := room("bathroom", "bathroom")
	bathroom.Back = true
	b.Rooms = append(b.Rooms, bathroom, room("common room", "living"), room("kitchen", "kitchen"))
	if first.spouse != nil && c.random.IntN(3) == 0 {
		garden := room("garden", "garden")
		b.Garden = &garden
	}
	return b
}
