package town

import (
	"cmp"
	"image"
	"slices"
)

// furnish makes objects' footprints solid, and notes the seats among them.
func (b *builder) furnish() {
	for _, p := range b.places {
		for _, s := range b.sites[p.ID] {
			if p.Level != Object || s.Use == Flat {
				continue
			}
			for at := range tilesOf(s.Bounds) {
				cell := &b.cells[b.index(at)]
				*cell = max(*cell, Solid)
				if s.Use == On && *cell != Wall && (s.Pose != Lie || at.Y == s.Bounds.Min.Y) {
					b.seats[at] = Spot{At: at, Face: s.Face, Pose: s.Pose}
				}
			}
		}
	}
}

// placeSpawn checks the spawn point, or chooses one.
func (b *builder) placeSpawn() {
	given := b.spec.Spawn
	if given != nil && b.Walkable(*given) && b.leadsAnywhere(*given) {
		b.spawn = *given
		return
	}
	var found bool
	b.spawn, found = b.centralTile()
	switch {
	case given != nil:
		b.report(Site{Bounds: image.Rectangle{Min: *given}}, "move it to free ground in the street",
			"the spawn point is blocked, shut in or off the map")
	case !found:
		b.report(Site{}, "leave some tiles that are not solid", "there is nowhere to stand")
	}
}

// leadsAnywhere reports whether any place can be walked to from p. One bad
// spawn point is a clearer message than every place being out of reach.
func (b *builder) leadsAnywhere(p Point) bool {
	root := b.rootAt(b.index(p))
	for i, id := range b.holder {
		if id != 0 && b.rootAt(i) == root {
			return true
		}
	}
	return !slices.ContainsFunc(b.holder, func(id int32) bool { return id != 0 })
}

// centralTile is the free tile nearest the middle of the map, in the street if
// possible, on the stretch of ground that holds most of the places' floor.
func (b *builder) centralTile() (Point, bool) {
	weight := make([]int64, len(b.zones))
	for i, z := range b.zoneAt {
		if z != 0 {
			weight[b.zones[z].root] += 1 + int64(min(b.holder[i], 1))*int64(len(b.zoneAt))
		}
	}
	root := int32(slices.Index(weight, slices.Max(weight)))
	best, least := Point{}, -1
	for at := range tilesOf(image.Rectangle{Max: b.size}) {
		i := b.index(at)
		if root == 0 || b.rootAt(i) != root {
			continue
		}
		if cost := Steps(at, b.size.Div(2)) + int(min(b.holder[i], 1))*2*maxSide; least < 0 || cost < least {
			best, least = at, cost
		}
	}
	return best, least >= 0
}

// reachable reports whether p is free floor that the spawn point leads to.
func (b *builder) reachable(p Point) bool {
	root := b.rootAt(b.index(p))
	return root != 0 && root == b.rootAt(b.index(b.spawn))
}

// findSpots gives every place its spots, and reports those that have none.
func (b *builder) findSpots() {
	floors := make([][]Point, len(b.places))
	for at := range tilesOf(image.Rectangle{Max: b.size}) {
		for p := b.At(at); p != nil && b.reachable(at); p = p.Parent {
			floors[p.ID] = append(floors[p.ID], at)
		}
	}
	for _, p := range b.places {
		fix := "open a way to it through the walls and solid things around it"
		if p.Level == Object {
			p.Spots = b.objectSpots(p)
			fix = "leave a free tile beside it, in the same arena, with a way to the door"
		} else {
			p.Spots = b.standingRoom(p, floors[p.ID])
		}
		// What lies in a sealed room is not worth a message of its own.
		if len(p.Spots) == 0 && (p.Parent == nil || len(p.Parent.Spots) > 0) {
			b.report(b.sites[p.ID][0], fix, "%s %q cannot be reached", p.Level.noun(), p.Address)
		}
	}
}

// standingRoom orders a place's floor from the middle outward. A sector's
// doorways and its private rooms and bathrooms come last.
func (b *builder) standingRoom(p *Place, floor []Point) []Spot {
	const indexBits, last = 26, 1 << 30
	middle := p.Bounds.Min.Add(p.Bounds.Max).Sub(Point{X: 1, Y: 1}) // doubled
	keys := make([]int64, len(floor))
	for i, at := range floor {
		d := at.Mul(2).Sub(middle)
		rank := int64(d.X*d.X + d.Y*d.Y)
		if room := b.At(at); p.Level == Sector && (room == p || len(room.Owners) > 0 || room.Kind == Bathroom) {
			rank += last
		}
		keys[i] = rank<<indexBits | int64(i)
	}
	slices.Sort(keys)
	spots := make([]Spot, len(floor))
	for i, key := range keys {
		spots[i].At = floor[key&(1<<indexBits-1)]
	}
	return spots
}

func (b *builder) objectSpots(p *Place) []Spot {
	var on, beside []Spot
	for _, s := range b.sites[p.ID] {
		here := b.spotsOn(s)
		on = append(on, here...)
		if len(here) == 0 && s.Use != On {
			beside = append(beside, b.spotsBeside(s.Bounds, p.Parent)...)
		}
	}
	// The front of a thing is its south side, and its back is the last resort.
	rank := [...]int{Up: 0, Left: 1, Right: 1, Down: 2}
	slices.SortStableFunc(beside, func(a, b Spot) int { return cmp.Compare(rank[a.Face], rank[b.Face]) })
	taken := map[Point]bool{}
	return slices.DeleteFunc(append(on, beside...), func(s Spot) bool {
		repeat := taken[s.At]
		taken[s.At] = true
		return repeat
	})
}

func (b *builder) spotsOn(s Site) []Spot {
	var spots []Spot
	for at := range tilesOf(s.Bounds) {
		_, seat := b.seats[at]
		if s.Use == On && seat && b.besideReachable(at) || s.Use == Flat && b.reachable(at) {
			spots = append(spots, Spot{At: at, Face: s.Face, Pose: s.Pose})
		}
	}
	return spots
}

func (b *builder) besideReachable(p Point) bool {
	for d := Down; d <= Up; d++ {
		if b.reachable(p.Add(d.Step())) {
			return true
		}
	}
	return false
}

func (b *builder) spotsBeside(r image.Rectangle, arena *Place) []Spot {
	var spots []Spot
	for at := range tilesOf(r.Inset(-1)) {
		if at.In(r) || b.At(at) != arena || !b.reachable(at) {
			continue
		}
		for d := Down; d <= Up; d++ {
			if at.Add(d.Step()).In(r) {
				spots = append(spots, Spot{At: at, Face: d})
			}
		}
	}
	return spots
}
