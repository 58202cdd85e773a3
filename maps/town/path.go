package town

import (
	"image"
	"math"
)

// Pathfinder finds shortest walks by A*. It keeps its working memory between
// searches, so each goroutine needs its own.
type Pathfinder struct {
	town   *Town
	permit permit
	guide  guide
	// visited holds, for each tile, the number of the last search that reached
	// it, shifted left by two, plus the direction it was entered in.
	visited []uint32
	search  uint32
	// A step changes the estimated total by 0 or 2, so two stacks do the work of
	// a priority queue. Newest first means that ties go to the longest way made.
	now, later []node
}

type node struct {
	x, y    int16
	entered Direction
}

// NewPathfinder returns a Pathfinder for t.
func NewPathfinder(t *Town) *Pathfinder {
	return &Pathfinder{town: t, permit: newPermit(t), visited: make([]uint32, len(t.cells))}
}

// Path is a shortest four-way walk, without from and with to; it is empty if
// they are the same. Either may be a seat. The walk crosses a home or an owned
// room that holds neither end only if there is no other way. The same ends
// always give the same path.
func (f *Pathfinder) Path(from, to Point) ([]Point, bool) {
	steps, ok := f.measure(from, to)
	if !ok || steps == 0 {
		return nil, ok
	}
	path := make([]Point, steps)
	at := to
	for i := steps - 1; i > 0; i-- {
		path[i] = at
		at = at.Sub(Direction(f.visited[f.town.index(at)] & 3).Step())
	}
	path[0] = at
	return path, true
}

// measure is the length of the path, whose steps it leaves in visited.
func (f *Pathfinder) measure(from, to Point) (int, bool) {
	if !f.town.standable(from) || !f.town.standable(to) {
		return 0, false
	}
	if steps := Steps(from, to); steps <= 1 {
		return steps, true
	}
	if !f.permit.issue(from, to) {
		return 0, false
	}
	if f.search++; f.search > math.MaxUint32>>2 {
		clear(f.visited)
		f.search = 1
	}
	f.guide.survey(f.town, f.permit.open, from, to)
	f.now, f.later = append(f.now[:0], node{x: int16(from.X), y: int16(from.Y)}), f.later[:0]
	for total := f.guide.estimate(from.X, from.Y); len(f.now) > 0; total += 2 {
		if f.exhaust(f.town.index(to)) {
			return int(total), true
		}
		f.now, f.later = f.later, f.now
	}
	return 0, false
}

// exhaust expands every node of the present estimate, unless it meets the goal.
func (f *Pathfinder) exhaust(goal int) bool {
	t, open, strides := f.town, f.permit.open, f.town.strides()
	dx, dy := [4]int{Left: -1, Right: 1}, [4]int{Down: 1, Up: -1}
	for len(f.now) > 0 {
		n := f.now[len(f.now)-1]
		f.now = f.now[:len(f.now)-1]
		x, y := int(n.x), int(n.y)
		at := t.index(Point{X: x, Y: y})
		if f.visited[at]>>2 == f.search {
			continue
		}
		f.visited[at] = f.search<<2 | uint32(n.entered)
		if at == goal {
			return true
		}
		left := f.guide.estimate(x, y)
		// Straight on is pushed last and so tried first: walks have few turns.
		for turn := Direction(1); turn <= 4; turn++ {
			d := (n.entered + turn) & 3
			next := at + strides[d]
			if !open[t.zoneAt[next]] && next != goal || f.visited[next]>>2 == f.search {
				continue
			}
			nx, ny := x+dx[d], y+dy[d]
			if step := (node{int16(nx), int16(ny), d}); f.guide.estimate(nx, ny) < left {
				f.now = append(f.now, step)
			} else {
				f.later = append(f.later, step)
			}
		}
	}
	return false
}

func (t *Town) standable(p Point) bool {
	if t.Walkable(p) {
		return true
	}
	_, ok := t.seats[p]
	return ok
}

// guide is the search's estimate of the steps that remain: exact in a window
// around the goal, and as if there were no obstacles outside it. Plain Manhattan
// distance would search half the town whenever a door faces away from the walker.
type guide struct {
	window image.Rectangle
	steps  []int32 // over the window, row by row, with a closed border of one
	queue  []int32
}

const (
	guideReach  = 32 // the most tiles that the window extends from the goal
	guideMargin = 3  // the tiles that it extends around the goal's sector

	unmeasured = -1
	closed     = -2
)

// survey measures the window breadth first from the goal. Its outermost ring
// counts as open, standing for the rest of the map, so it never overestimates.
func (g *guide) survey(t *Town, open []bool, from, to Point) {
	goal := image.Rectangle{Min: to, Max: to.Add(Point{X: 1, Y: 1})}
	around := goal
	for p := t.At(to); p != nil; p = p.Parent {
		around = around.Union(p.Bounds)
	}
	inner := around.Inset(-guideMargin).Intersect(goal.Inset(-guideReach)).Intersect(image.Rectangle{Max: t.size})
	g.window = inner.Inset(-1)
	g.steps = g.steps[:0]
	for p := range tilesOf(g.window.Inset(-1)) {
		if p.In(g.window) && (!p.In(inner) || p == from || open[t.zoneAt[t.index(p)]]) {
			g.steps = append(g.steps, unmeasured)
		} else {
			g.steps = append(g.steps, closed)
		}
	}
	row := int32(g.window.Dx() + 2)
	g.queue = append(g.queue[:0], int32(g.index(to.X, to.Y)))
	g.steps[g.queue[0]] = 0
	for i := 0; i < len(g.queue); i++ {
		at := g.queue[i]
		for _, next := range [4]int32{at - 1, at + 1, at - row, at + row} {
			if g.steps[next] == unmeasured {
				g.steps[next] = g.steps[at] + 1
				g.queue = append(g.queue, next)
			}
		}
	}
}

func (g *guide) index(x, y int) int {
	return (y-g.window.Min.Y+1)*(g.window.Dx()+2) + x - g.window.Min.X + 1
}

func (g *guide) estimate(x, y int) int32 {
	w := &g.window
	nearX, nearY := min(max(x, w.Min.X), w.Max.X-1), min(max(y, w.Min.Y), w.Max.Y-1)
	return g.steps[g.index(nearX, nearY)] + int32(abs(x-nearX)+abs(y-nearY))
}
