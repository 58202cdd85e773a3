package layout

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
)

const (
	wallRows  = 2  // an east-west wall shows its face, so it is two tiles deep
	maxRoom   = 60 // tiles a side
	maxGrowth = 40 // times that a building is enlarged to fit its furniture
)

// plan is a building worked out in tiles from its own top left corner.
type plan struct {
	Building
	size     image.Point
	rooms    []*room
	entrance image.Rectangle
}

// room is a Room with its floor, doors and furniture.
type room struct {
	Room
	style    roomStyle
	usual    int // how many of Items came with the style; they make way for doors
	floor    image.Rectangle
	doorway  image.Rectangle // the gap in the wall that leads into it
	doorstep []image.Point   // floor tiles that stay clear for doors
	parts    []part
}

func (k *Kit) newRoom(r Room) *room {
	style, ok := k.rules.Rooms[r.Kind]
	if !ok {
		style = k.rules.Rooms["other"]
	}
	r.Size = [2]int{max(3, cmp.Or(r.Size[0], style.Size[0])), max(3, cmp.Or(r.Size[1], style.Size[1]))}
	usual := 0
	if r.Items == nil {
		r.Items, usual = style.Items, len(style.Items)
		r.Size = [2]int{max(r.Size[0], style.Size[0]), max(r.Size[1], style.Size[1])}
	}
	r.Items = slices.Concat(r.Items, r.Extra)
	if r.Kind == "bathroom" {
		r.Capacity = cmp.Or(r.Capacity, 1)
	}
	return &room{Room: r, style: style, usual: usual}
}

// plan arranges and furnishes a building, enlarging rooms until everything fits.
func (c *canvas) plan(b Building) (*plan, error) {
	if len(b.Rooms) == 0 {
		b.Rooms = c.kit.rules.Buildings[b.Kind]
	}
	if len(b.Rooms) == 0 {
		b.Rooms = []Room{{Place: Place{Name: "main room", Kind: b.Kind}}}
	}
	p := &plan{Building: b}
	for _, r := range b.Rooms {
		if r.Name == "" || max(r.Size[0], r.Size[1]) > maxRoom {
			return nil, fmt.Errorf("%s: each room needs a name, and a size of at most %d tiles a side", b.Name, maxRoom)
		}
		p.rooms = append(p.rooms, c.kit.newRoom(r))
	}
	for growth := 0; ; growth++ {
		p.arrange()
		if err := p.connect(); err != nil {
			return nil, fmt.Errorf("%s: %w", b.Name, err)
		}
		crowded, err := c.furnishAll(p.rooms)
		if err == nil {
			return p, nil
		}
		if !errors.Is(err, errNoSpace) || growth == maxGrowth {
			return nil, fmt.Errorf("%s: %s: %w", b.Name, crowded.Name, err)
		}
		crowded.Size = [2]int{crowded.floor.Dx() + 1, max(4, crowded.floor.Dy()) + growth%4/3}
	}
}

// furnishAll returns the room that could not be furnished, if any.
func (c *canvas) furnishAll(rooms []*room) (*room, error) {
	for _, r := range rooms {
		if err := c.furnish(r); err != nil {
			return r, err
		}
	}
	return nil, nil
}

// arrange lays the rooms in rows of equal width, giving spare columns to the widest room.
func (p *plan) arrange() {
	var rows [2][]*room
	var widths [2]int
	for _, r := range p.rooms {
		row := 1
		if r.Back {
			row = 0
		}
		rows[row] = append(rows[row], r)
		widths[row] += r.Size[0] + 1
	}
	p.size = image.Pt(max(widths[0], widths[1], 9)+1, 0)
	for i, row := range rows {
		if len(row) == 0 {
			continue
		}
		widest := slices.MaxFunc(row, func(a, b *room) int { return a.Size[0] - b.Size[0] })
		depth := slices.MaxFunc(row, func(a, b *room) int { return a.Size[1] - b.Size[1] }).Size[1]
		if len(rows[0]) == 0 {
			depth = max(depth, 5) // or the roof would stand clear of the plan
		}
		x := 1
		for _, r := range row {
			r.floor = box(x, p.size.Y+wallRows, r.Size[0], depth)
			r.doorway, r.doorstep = image.Rectangle{}, nil
			if r == widest {
				r.floor.Max.X += p.size.X - 1 - widths[i]
			}
			x = r.floor.Max.X + 1
		}
		p.size.Y += wallRows + depth
	}
	p.size.Y++
}

// connect opens the street door and then one door into each other room,
// from the hall if it can, and through a private room only where there is no other way.
func (p *plan) connect() error {
	hall := p.hall()
	if hall == nil {
		return errors.New("a building needs a room in its front row")
	}
	width := 2
	if p.Kind == "home" {
		width = 1
	}
	p.entrance = box(hall.floor.Min.X+(hall.floor.Dx()-width)/2, hall.floor.Max.Y, width, 1)
	hall.doorway = p.entrance
	hall.doorstep = slices.Collect(points(p.entrance.Sub(image.Pt(0, 1))))
	for _, r := range p.rooms {
		if r != hall && r.Via == "" && !hall.style.Private {
			join(hall, r)
		}
	}
	for slices.ContainsFunc(p.rooms, (*room).shutIn) {
		if !p.openDoor(false) && !p.openDoor(true) {
			lost := p.rooms[slices.IndexFunc(p.rooms, (*room).shutIn)]
			return fmt.Errorf("%s does not adjoin %q, which its door should open from", lost.Name, lost.Via)
		}
	}
	return nil
}

func (r *room) shutIn() bool { return r.doorway.Empty() }

// hall is the room that the street door opens into.
func (p *plan) hall() *room {
	var best *room
	rank := func(r *room) int {
		switch {
		case r.Kind == "hallway":
			return 3
		case r.Kind == "bathroom":
			return 0
		case r.style.Private:
			return 1
		}
		return 2
	}
	for _, r := range p.rooms {
		if !r.Back && (best == nil || rank(r) > rank(best)) {
			best = r
		}
	}
	return best
}

// openDoor joins one more room to those that can be entered.
func (p *plan) openDoor(throughPrivate bool) bool {
	for _, from := range p.rooms {
		for _, to := range p.rooms {
			allowed := to.Via == from.Name || to.Via == "" && (throughPrivate || !from.style.Private)
			if allowed && !from.shutIn() && to.shutIn() && join(from, to) {
				return true
			}
		}
	}
	return false
}

// join cuts a door between two rooms if they share a wall.
func join(from, to *room) bool {
	a, b := from.floor, to.floor
	left, right := max(a.Min.X, b.Min.X), min(a.Max.X, b.Max.X)
	switch {
	case a.Min.Y == b.Min.Y && left == right+1:
		to.doorway = box(right, a.Min.Y+min(a.Dy()-1, max(2, a.Dy()-2)), 1, 1)
	case a.Min.Y != b.Min.Y && left < right:
		to.doorway = box((left+right)/2, min(a.Max.Y, b.Max.Y), 1, wallRows)
	default:
		return false
	}
	for p := range points(to.doorway) {
		for _, n := range neighbours(p) {
			for _, r := range []*room{from, to} {
				if n.In(r.floor) {
					r.doorstep = append(r.doorstep, n)
				}
			}
		}
	}
	return true
}
