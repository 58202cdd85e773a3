package town

import (
	"fmt"
	"image"
)

// maxSide is the most tiles that a town may have across or down.
const maxSide = 4096

// Town is a grid of tiles and the places on it. It never changes, and is safe
// for concurrent use. Callers must not change the slices that it returns.
type Town struct {
	size  Point
	spawn Point

	// The grids have a border of one wall tile, so every tile has neighbours.
	stride int
	cells  []Cell
	holder []int32 // 1 + the ID of the arena or sector there; 0 is the street
	zoneAt []int32 // an index into zones; 0 unless the tile is free floor

	zones     []zone
	zonesOf   map[*Place][]int32 // the zones private to a place
	seats     map[Point]Spot
	places    []*Place
	sectors   []*Place
	bySite    []*Place
	byAddress map[Address]*Place
	names     nameIndex
	distances distanceCache
}

// New builds a town. If places are misplaced or out of reach, the error is a
// userfile.Problems that lists them all.
func New(spec Spec) (*Town, error) {
	size := spec.Size
	if size.X < 1 || size.Y < 1 || size.X > maxSide || size.Y > maxSide {
		return nil, fmt.Errorf("a town is 1 to %d tiles each way, not %dx%d", maxSide, size.X, size.Y)
	}
	if spec.Cells != nil && len(spec.Cells) != size.X*size.Y {
		return nil, fmt.Errorf("a town of %dx%d tiles has %d cells, not %d", size.X, size.Y, size.X*size.Y, len(spec.Cells))
	}
	b := builder{Town: blank(spec), spec: spec}
	b.plant()
	b.furnish()
	b.divide()
	b.placeSpawn()
	b.findSpots()
	if err := b.problems.Err(); err != nil {
		return nil, err
	}
	b.names = indexNames(b.places)
	return b.Town, nil
}

func blank(spec Spec) *Town {
	tiles := (spec.Size.X + 2) * (spec.Size.Y + 2)
	t := &Town{
		size:      spec.Size,
		stride:    spec.Size.X + 2,
		cells:     make([]Cell, tiles),
		holder:    make([]int32, tiles),
		zoneAt:    make([]int32, tiles),
		seats:     map[Point]Spot{},
		bySite:    make([]*Place, len(spec.Sites)),
		byAddress: make(map[Address]*Place, len(spec.Sites)),
	}
	for i := range t.cells {
		t.cells[i] = Wall
	}
	for y := range t.size.Y {
		row := t.cells[t.index(Point{Y: y}):][:t.size.X]
		clear(row)
		if spec.Cells != nil {
			copy(row, spec.Cells[y*t.size.X:])
		}
	}
	return t
}

// Size is the width and height in tiles.
func (t *Town) Size() image.Point { return t.size }

// Spawn is the tile where the visitor starts. Every spot can be reached from it.
func (t *Town) Spawn() Point { return t.spawn }

// Places lists every place by ID, parents before their children.
func (t *Town) Places() []*Place { return t.places }

// Sectors lists the top of the tree, in the order drawn.
func (t *Town) Sectors() []*Place { return t.sectors }

// Place is the place with exactly that address, or nil.
func (t *Town) Place(a Address) *Place { return t.byAddress[a] }

// PlaceOf is the place that the Spec's site of that index became part of.
func (t *Town) PlaceOf(site int) *Place { return t.bySite[site] }

// At is the arena at p, else the sector, else nil: the street.
func (t *Town) At(p Point) *Place {
	if !t.contains(p) {
		return nil
	}
	return t.holderAt(t.index(p))
}

// Walkable reports whether p is free floor, which a seat is not.
func (t *Town) Walkable(p Point) bool {
	return t.contains(p) && t.cells[t.index(p)] == Floor
}

// Seat reports whether p is a tile that may begin or end a path but is never
// crossed, such as a chair, and how one rests there.
func (t *Town) Seat(p Point) (Spot, bool) {
	spot, ok := t.seats[p]
	return spot, ok
}

func (t *Town) contains(p Point) bool {
	return uint(p.X) < uint(t.size.X) && uint(p.Y) < uint(t.size.Y)
}

func (t *Town) index(p Point) int { return (p.Y+1)*t.stride + p.X + 1 }

// strides are the four steps as differences of index, by Direction.
func (t *Town) strides() [4]int {
	return [4]int{Down: t.stride, Left: -1, Right: 1, Up: -t.stride}
}

func (t *Town) holderAt(i int) *Place {
	if id := t.holder[i]; id > 0 {
		return t.places[id-1]
	}
	return nil
}
