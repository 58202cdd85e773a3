package town

import "sync"

// maxDistances bounds the cache at about 20 MB.
const maxDistances = 1 << 20

type distanceCache struct {
	mu      sync.RWMutex
	steps   map[[2]int32]int32 // by the IDs of two arenas or sectors, the lesser first
	finders sync.Pool
}

// Distance is about how many steps it takes to walk between two places: the
// length of the path between the middles of their arenas, or the straight count
// within one arena. It is symmetric. A nil place stands for the spawn point.
func (t *Town) Distance(a, b *Place) int {
	roomA, roomB := roomOf(a), roomOf(b)
	if roomA == roomB {
		return Steps(t.anchor(a), t.anchor(b))
	}
	if idOf(roomA) > idOf(roomB) {
		roomA, roomB = roomB, roomA
	}
	c, key := &t.distances, [2]int32{idOf(roomA), idOf(roomB)}
	c.mu.RLock()
	known, ok := c.steps[key]
	c.mu.RUnlock()
	if ok {
		return int(known)
	}
	finder, ok := c.finders.Get().(*Pathfinder)
	if !ok {
		finder = NewPathfinder(t)
	}
	steps, _ := finder.measure(t.anchor(roomA), t.anchor(roomB)) // New saw to it that there is a way
	c.finders.Put(finder)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.steps == nil || len(c.steps) >= maxDistances {
		c.steps = map[[2]int32]int32{}
	}
	c.steps[key] = int32(steps)
	return steps
}

func roomOf(p *Place) *Place {
	if p != nil && p.Level == Object {
		return p.Parent
	}
	return p
}

func idOf(p *Place) int32 {
	if p == nil {
		return -1
	}
	return int32(p.ID)
}

func (t *Town) anchor(p *Place) Point {
	if p == nil {
		return t.spawn
	}
	return p.Spots[0].At
}
