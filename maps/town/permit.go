package town

import "slices"

// permit is the zones that one walk may cross. It keeps its memory between walks.
type permit struct {
	town    *Town
	open    []bool  // by zone; public ones are always open
	granted []int32 // the private zones that are open now
	seen    []int32
}

func newPermit(t *Town) permit {
	p := permit{town: t, open: make([]bool, len(t.zones))}
	for id := 1; id < len(t.zones); id++ {
		p.open[id] = t.zones[id].private == nil
	}
	return p
}

// issue opens the private zones that hold an end of the walk and, only if that
// is not enough, those on an end's way out. It is false if there is no way.
func (p *permit) issue(from, to Point) bool {
	for _, id := range p.granted {
		p.open[id] = false
	}
	p.granted = p.granted[:0]
	a, b, ok := p.town.zonesJoining(from, to)
	if !ok {
		return false
	}
	p.grantAround(from)
	p.grantAround(to)
	root := p.town.zones[a].root
	p.explore(a)
	aOut, joined := slices.Contains(p.seen, root), slices.Contains(p.seen, b)
	p.explore(b)
	if !joined && !aOut {
		p.grantWayOut(a)
	}
	if !joined && !slices.Contains(p.seen, root) {
		p.grantWayOut(b)
	}
	return true
}

// explore lists in seen the zones reached from start with no trespass. It stops
// at a public root, which borders every home in town.
func (p *permit) explore(start int32) {
	p.grant(start)
	p.seen = append(p.seen[:0], start)
	for i := 0; i < len(p.seen); i++ {
		z := &p.town.zones[p.seen[i]]
		if z.root == p.seen[i] && z.private == nil {
			continue
		}
		for _, id := range z.borders {
			if p.open[id] && !slices.Contains(p.seen, id) {
				p.seen = append(p.seen, id)
			}
		}
	}
}

// grantAround opens the room and the home that hold a tile.
func (p *permit) grantAround(end Point) {
	for place := p.town.At(end); place != nil; place = place.Parent {
		for _, id := range p.town.zonesOf[place] {
			p.grant(id)
		}
	}
}

func (p *permit) grantWayOut(id int32) {
	for ; id != 0; id = p.town.zones[id].out {
		p.grant(id)
	}
}

func (p *permit) grant(id int32) {
	if !p.open[id] {
		p.open[id] = true
		p.granted = append(p.granted, id)
	}
}

// zonesJoining picks connected zones for a walk to start and finish in.
func (t *Town) zonesJoining(from, to Point) (a, b int32, ok bool) {
	for _, a := range t.entrances(from) {
		for _, b := range t.entrances(to) {
			if a != 0 && b != 0 && t.zones[a].root == t.zones[b].root {
				return a, b, true
			}
		}
	}
	return 0, 0, false
}

// entrances is the zone of a floor tile, or the zones around a seat, those of
// its own room first. The rest are 0.
func (t *Town) entrances(p Point) [4]int32 {
	at := t.index(p)
	if t.zoneAt[at] != 0 {
		return [4]int32{t.zoneAt[at]}
	}
	var around [4]int32
	for d, step := range t.strides() {
		around[d] = t.zoneAt[at+step]
		if around[d] != 0 && t.holder[at+step] == t.holder[at] {
			around[0], around[d] = around[d], around[0]
		}
	}
	return around
}
