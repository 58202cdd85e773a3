package town

import "slices"

// A zone is connected floor that is all public, or all private to one place.
// Zones tell at once whether a path exists, and whose rooms it has to cross.
type zone struct {
	private *Place // nil if anyone may pass
	tiles   int
	borders []int32
	root    int32 // the largest zone connected to this one, a public one if any
	out     int32 // the next zone toward root, through the fewest private ones
}

// privateTo is the owned room or the home that holds p, or nil.
func privateTo(p *Place) *Place {
	for ; p != nil && !p.Shortcut; p = p.Parent {
		if p.Level == Arena && len(p.Owners) > 0 || p.Level == Sector && p.Kind == Home {
			return p
		}
	}
	return nil
}

// rootAt is equal for tiles with a way between them, and 0 off free floor.
func (t *Town) rootAt(i int) int32 { return t.zones[t.zoneAt[i]].root }

// divide cuts the floor into zones.
func (b *builder) divide() {
	b.zones, b.zonesOf = make([]zone, 1), map[*Place][]int32{}
	private := make([]*Place, len(b.places)+1) // indexed as holder is
	for _, p := range b.places {
		private[p.ID+1] = privateTo(p)
	}
	var stack []int
	for i, cell := range b.cells {
		if cell == Floor && b.zoneAt[i] == 0 {
			stack = b.flood(append(stack, i), private)
		}
	}
	b.rootZones()
}

// flood makes a zone from the tile on the stack, and returns the stack empty.
func (b *builder) flood(stack []int, private []*Place) []int {
	id, z := int32(len(b.zones)), zone{private: private[b.holder[stack[0]]]}
	b.zoneAt[stack[0]] = id
	for len(stack) > 0 {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		z.tiles++
		for _, step := range b.strides() {
			switch next := at + step; {
			case b.cells[next] != Floor || b.zoneAt[next] == id:
			case b.zoneAt[next] != 0:
				z.borders = append(z.borders, b.zoneAt[next])
			case private[b.holder[next]] == z.private:
				b.zoneAt[next] = id
				stack = append(stack, next)
			}
		}
	}
	slices.Sort(z.borders)
	z.borders = slices.Compact(z.borders)
	for _, other := range z.borders {
		b.zones[other].borders = append(b.zones[other].borders, id)
	}
	b.zones = append(b.zones, z)
	if z.private != nil {
		b.zonesOf[z.private] = append(b.zonesOf[z.private], id)
	}
	return stack
}

func (b *builder) rootZones() {
	var order []int32
	for id := 1; id < len(b.zones); id++ {
		order = append(order, int32(id))
	}
	weight := func(id int32) int {
		if b.zones[id].private != nil {
			return b.zones[id].tiles
		}
		return b.zones[id].tiles + len(b.cells)
	}
	slices.SortStableFunc(order, func(x, y int32) int { return weight(y) - weight(x) })
	for _, root := range order {
		if b.zones[root].root == 0 {
			b.spreadFrom(root)
		}
	}
}

// spreadFrom searches breadth first, where only private zones count as a step.
func (b *builder) spreadFrom(root int32) {
	b.zones[root].root = root
	for ring := []int32{root}; len(ring) > 0; {
		var outer []int32
		for i := 0; i < len(ring); i++ {
			for _, id := range b.zones[ring[i]].borders {
				z := &b.zones[id]
				if z.root != 0 {
					continue
				}
				z.root, z.out = root, ring[i]
				if z.private == nil {
					ring = append(ring, id)
				} else {
					outer = append(outer, id)
				}
			}
		}
		ring = outer
	}
}
