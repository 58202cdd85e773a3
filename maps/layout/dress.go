package layout

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
)

// Geometry is a town whose walkable tiles and addresses are already fixed.
type Geometry struct {
	Size  image.Point
	Tiles []Tile // row by row
	// Spawn is where the visitor starts: a free tile from which every place can be reached.
	Spawn image.Point
	// Places may add hours, owners and so on, by address: "sector" or
	// "sector: arena". Kinds that are not given are guessed from the names.
	Places map[string]Place
}

// Tile is one tile of a Geometry. An arena counts only in a sector, and an object only in an arena.
type Tile struct {
	Blocked               bool
	Sector, Arena, Object string
}

// guess recognises a room or an object by a word in its name.
type guess struct {
	Words []string
	Kind  string
	// For a room:
	Sector  string // the kind of sector that it suggests
	Outdoor bool
	Spare   []string // drawn on blocked tiles that no object explains
	// For an object:
	Pose   string
	Once   string   // drawn on its first tile
	Seat   string   // drawn on each of its tiles; "chair" turns to the furniture
	Beside []string // drawn on the blocked tiles around it: the first that fits; "a|b" takes turns
}

func match(guesses []guess, name string) guess {
	padded := " " + strings.ToLower(name) + " "
	for _, g := range guesses {
		if slices.ContainsFunc(g.Words, func(w string) bool { return strings.Contains(padded, " "+w+" ") }) {
			return g
		}
	}
	return guess{}
}

// dresser decorates a Geometry.
type dresser struct {
	*canvas
	Geometry
	tiles grid[Tile]
	// wall and furniture share out the blocked tiles in and around buildings.
	wall, furniture grid[bool]
	reached         []image.Point
	back            grid[*image.Point] // the next tile towards the spawn
}

// Dress draws a geometry with the kit's art and returns the .tmx file. Exactly
// the blocked tiles are solid, and every tile keeps its address. The objects
// block nothing, so they have no picture for being in use. Buildings may be any
// shape, so they have no roofs.
func (k *Kit) Dress(seed uint64, g Geometry) ([]byte, error) {
	d, err := k.newDresser(seed, g)
	if err != nil {
		return nil, err
	}
	d.markPlaces()
	d.drawRooms()
	d.drawObjects()
	d.drawOutdoors()
	d.drawGround()
	return d.encode(g.Spawn)
}

func (k *Kit) newDresser(seed uint64, g Geometry) (*dresser, error) {
	if err := checkSize(g.Size); err != nil {
		return nil, err
	}
	if len(g.Tiles) != g.Size.X*g.Size.Y {
		return nil, fmt.Errorf("a geometry of %d by %d needs %d tiles, not %d", g.Size.X, g.Size.Y, g.Size.X*g.Size.Y, len(g.Tiles))
	}
	c := k.newCanvas(g.Size, seed)
	d := &dresser{
		canvas: c, Geometry: g, tiles: grid[Tile]{c.bounds, g.Tiles},
		wall: newGrid[bool](c.bounds), furniture: newGrid[bool](c.bounds), back: newGrid[*image.Point](c.bounds),
	}
	if !g.Spawn.In(c.bounds) || d.tiles.at(g.Spawn).Blocked {
		return nil, fmt.Errorf("the spawn tile %v is blocked or off the map", g.Spawn)
	}
	d.explore()
	return d, nil
}

// explore lists the tiles that can be reached, nearest to the spawn first, and notes the way back from each.
func (d *dresser) explore() {
	d.back.set(d.Spawn, &d.Spawn)
	d.reached = []image.Point{d.Spawn}
	for i := 0; i < len(d.reached); i++ {
		p := d.reached[i]
		for _, n := range neighbours(p) {
			if n.In(d.bounds) && d.back.at(n) == nil && !d.tiles.at(n).Blocked {
				d.back.set(n, &p)
				d.reached = append(d.reached, n)
			}
		}
	}
}

// region is a rectangle of tiles that share an address.
type region struct {
	Tile
	image.Rectangle
}

// regions covers the tiles with rectangles, by the address that level keeps of each. It drops the empty address.
func (d *dresser) regions(level func(Tile) Tile) []region {
	left := newGrid[Tile](d.bounds)
	for p := range points(d.bounds) {
		left.set(p, level(d.tiles.at(p)))
	}
	return cover(left)
}

// cover empties a grid into rectangles of equal tiles.
func cover(left grid[Tile]) (all []region) {
	for p := range points(left.bounds) {
		t, r := left.at(p), cell(p)
		if t == (Tile{}) {
			continue
		}
		same := func(other Tile) bool { return other == t }
		for left.at(image.Pt(r.Max.X, p.Y)) == t {
			r.Max.X++
		}
		for left.all(box(p.X, r.Max.Y, r.Dx(), 1), same) {
			r.Max.Y++
		}
		left.fill(r, Tile{})
		all = append(all, region{t, r})
	}
	return all
}

func sectorOf(t Tile) Tile { return Tile{Sector: t.Sector} }

func arenaOf(t Tile) Tile {
	if t.Sector == "" || t.Arena == "" {
		return Tile{}
	}
	return Tile{Sector: t.Sector, Arena: t.Arena}
}

func objectOf(t Tile) Tile {
	if t.Object == "" || arenaOf(t) == (Tile{}) {
		return Tile{}
	}
	return Tile{Sector: t.Sector, Arena: t.Arena, Object: t.Object}
}

func (d *dresser) markPlaces() {
	place := func(address, name, kind string) Place {
		p := d.Places[address]
		p.Name, p.Kind = name, cmp.Or(p.Kind, kind)
		return p
	}
	arenas, kinds := d.regions(arenaOf), map[string]string{}
	for _, r := range arenas {
		kinds[r.Sector] = cmp.Or(kinds[r.Sector], d.roomGuess(r.Tile).Sector)
	}
	for _, r := range d.regions(sectorOf) {
		d.mark("sector", place(r.Sector, r.Sector, kinds[r.Sector]), r.Rectangle, false)
	}
	for _, r := range arenas {
		g := d.roomGuess(r.Tile)
		d.mark("arena", place(r.Sector+": "+r.Arena, r.Arena, g.Kind), r.Rectangle, g.Outdoor)
	}
	for _, r := range d.regions(objectOf) {
		g, o := match(d.kit.rules.Objects, r.Object), rectangleObject("thing", r.Object, r.Rectangle)
		o.set("footprint", "int", "0")
		o.set("kind", "", g.Kind)
		o.set("pose", "", g.Pose)
		d.things = append(d.things, o)
	}
}

func (d *dresser) roomGuess(t Tile) guess { return match(d.kit.rules.Arenas, t.Arena) }
