package layout

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
)

// Measures of a generated town, in tiles.
const (
	margin      = 8 // of woods around it
	blockWidth  = 62
	streetWidth = 2
	lotGap      = 4 // between neighbours, and behind each row of buildings
	frontYard   = 2
	parkWidth   = 30
	parkDepth   = 14
)

// lot is a building or a park that is waiting for its place.
type lot struct {
	Building
	plan *plan // nil for a park
	size image.Point
}

// Generate lays buildings along a grid of streets and returns the .tmx file.
// Each neighbourhood has its public buildings in the middle and its homes around
// them. The visitor starts before the first public building.
//
// A building without rooms gets the usual ones for its kind. One of kind
// "park" becomes open ground with a pond, benches and a notice board.
func (k *Kit) Generate(seed uint64, buildings []Building) ([]byte, error) {
	if len(buildings) == 0 {
		return nil, errors.New("a town needs at least one building")
	}
	if err := checkNames(buildings); err != nil {
		return nil, err
	}
	lots, err := k.newCanvas(image.Point{}, seed).measure(buildings)
	if err != nil {
		return nil, err
	}
	t, plans := survey(lots)
	t.Seed = seed
	if max(t.Size[0], t.Size[1]) > maxSide {
		return nil, fmt.Errorf("%d buildings need %d by %d tiles; the limit is %d a side", len(buildings), t.Size[0], t.Size[1], maxSide)
	}
	return k.newCanvas(point(t.Size), seed).compose(t, plans)
}

// measure plans each building and returns the lots, public ones first.
func (c *canvas) measure(buildings []Building) ([]lot, error) {
	var public, homes []lot
	for _, b := range buildings {
		l := lot{Building: b, size: image.Pt(parkWidth, parkDepth)}
		if b.Kind != "park" {
			var err error
			if l.plan, err = c.plan(b); err != nil {
				return nil, err
			}
			l.size = l.plan.lot().Size()
		}
		if b.Kind == "home" {
			homes = append(homes, l)
		} else {
			public = append(public, l)
		}
	}
	return append(public, homes...), nil
}

// intoBlocks fills blocks with lots from west to east. It also returns the blocks' width.
func intoBlocks(lots []lot) (blocks [][]lot, width int) {
	limit, used := blockWidth, 0
	for _, l := range lots {
		if blocks == nil || used+l.size.X+lotGap > limit {
			blocks, used = append(blocks, nil), lotGap
		}
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], l)
		used += l.size.X + lotGap
		width = max(width, used)
	}
	return blocks, width
}

// fromTheMiddle lays out a grid of n cells that is about as wide as it is deep,
// where a cell is aspect times as wide as deep. It lists the cells from the middle outwards.
func fromTheMiddle(n, aspect int) (size image.Point, order []image.Point) {
	columns := 1
	for aspect*columns*(columns+1) < n {
		columns++
	}
	size = image.Pt(columns, (n+columns-1)/columns)
	distance := func(p image.Point) int {
		d := p.Mul(2).Sub(shift(size, -1, -1))
		return aspect*aspect*d.X*d.X + d.Y*d.Y
	}
	return size, slices.SortedStableFunc(points(image.Rectangle{Max: size}), func(a, b image.Point) int { return distance(a) - distance(b) })
}

// zone gives each neighbourhood an equal patch of one grid of blocks. It also returns the blocks' width.
func zone(lots []lot) (g grid[[]lot], width int) {
	const aspect = 3 // a block is about this many times as wide as it is deep
	byNumber := map[int][]lot{}
	for _, l := range lots {
		byNumber[l.Neighbourhood] = append(byNumber[l.Neighbourhood], l)
	}
	var neighbourhoods [][][]lot
	most := 0
	for _, number := range slices.Sorted(maps.Keys(byNumber)) {
		blocks, w := intoBlocks(byNumber[number])
		neighbourhoods, most, width = append(neighbourhoods, blocks), max(most, len(blocks)), max(width, w)
	}
	patches, patchOrder := fromTheMiddle(len(neighbourhoods), 1)
	patch, blockOrder := fromTheMiddle(most, aspect)
	g = newGrid[[]lot](box(0, 0, patches.X*patch.X, patches.Y*patch.Y))
	for i, blocks := range neighbourhoods {
		for j, block := range blocks {
			g.set(shift(blockOrder[j], patchOrder[i].X*patch.X, patchOrder[i].Y*patch.Y), block)
		}
	}
	return g, width
}

// survey gives every lot its coordinates, with a street before each row of blocks and beside each column.
func survey(lots []lot) (t Town, plans []*plan) {
	g, width := zone(lots)
	pitch, y, firstStreet := width+streetWidth, margin, 0
	for row := range g.bounds.Dy() {
		depth := 0
		for _, l := range slices.Concat(g.cells[row*g.bounds.Dx():][:g.bounds.Dx()]...) {
			depth = max(depth, l.size.Y)
		}
		if depth == 0 {
			continue
		}
		y += depth + frontYard
		firstStreet = cmp.Or(firstStreet, y)
		for column := range g.bounds.Dx() {
			block, left := g.at(image.Pt(column, row)), margin+column*pitch
			streets := &t.Lanes
			if len(block) > 0 && block[0].Kind != "home" {
				streets = &t.Paving
			}
			*streets = append(*streets, [4]int{left, y, pitch + streetWidth, streetWidth})
			plans = append(plans, t.settle(block, box(left+streetWidth, y-frontYard, width, 0))...)
			if len(block) > 0 && block[0].Name == lots[0].Name {
				t.Spawn = [2]int{left + streetWidth + lotGap + block[0].size.X/2, y}
			}
		}
		y += streetWidth + lotGap
	}
	for column := range g.bounds.Dx() + 1 {
		t.Lanes = append(t.Lanes, [4]int{margin + column*pitch, firstStreet, streetWidth, y - lotGap - firstStreet})
	}
	t.Size = [2]int{2*margin + g.bounds.Dx()*pitch + streetWidth, y - lotGap + margin}
	return t, plans
}

// settle spaces a block's lots evenly along its building line.
func (t *Town) settle(block []lot, line image.Rectangle) (plans []*plan) {
	spare := line.Dx()
	for _, l := range block {
		spare -= l.size.X
	}
	x := line.Min.X
	for _, l := range block {
		x += spare / (len(block) + 1)
		if l.plan == nil {
			t.addPark(l.Building, image.Pt(x, line.Min.Y-parkDepth))
		} else {
			l.plan.At = [2]int{x, line.Min.Y - l.plan.size.Y}
			plans = append(plans, l.plan)
		}
		x += l.size.X
	}
	return plans
}

// addPark lays a trail around a pond, with everything that residents use beside the trail.
func (t *Town) addPark(b Building, at image.Point) {
	park := Park{Place: b.Place, Arena: "park", Area: [4]int{at.X, at.Y, parkWidth, parkDepth}}
	if len(b.Rooms) > 0 {
		park.Arena = cmp.Or(b.Rooms[0].Name, park.Arena)
	}
	put := func(item string, x, y int) {
		park.Items = append(park.Items, fmt.Sprintf("%s @%d,%d", item, at.X+x, at.Y+y))
	}
	put("bench = bench", 10, 1)
	put("bench = bench", 18, 1)
	put("park garden = flower-bed", 13, 1)
	put("pond = jetty", 12, 5)
	put("notice board = notice-board", 1, 11)
	var trail []int
	for _, p := range []image.Point{{3, parkDepth + frontYard}, {3, 6}, {7, 2}, {22, 2}, {26, 6}, {26, parkDepth + frontYard}} {
		trail = append(trail, at.X+p.X, at.Y+p.Y)
	}
	t.Parks, t.Trails = append(t.Parks, park), append(t.Trails, trail)
	t.Ponds = append(t.Ponds, [4]int{at.X + 7, at.Y + 5, 11, 7}, [4]int{at.X + 13, at.Y + 6, 10, 7})
}
