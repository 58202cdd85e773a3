package layout

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
)

// stack is as many tile layers as its overlapping pictures need.
type stack struct {
	name     string
	property string // a boolean layer property to set, if any
	bounds   image.Rectangle
	layers   []grid[uint32]
}

// put lays a tile over whatever is at p.
func (s *stack) put(p image.Point, gid uint32) {
	for _, layer := range s.layers {
		if layer.at(p) == 0 {
			layer.set(p, gid)
			return
		}
	}
	s.layers = append(s.layers, newGrid[uint32](s.bounds))
	s.layers[len(s.layers)-1].set(p, gid)
}

// stamp lays a block over r, stretched to fit.
func (s *stack) stamp(pic *picture, r image.Rectangle) {
	for p := range points(r) {
		s.put(p, pic.stretched(p.Sub(r.Min), r.Size()))
	}
}

func (s *stack) covers(p image.Point) bool { return len(s.layers) > 0 && s.layers[0].at(p) != 0 }

// use says what a tile of land has been given over to.
type use uint8

const (
	wild    use = iota // free for plants
	kept               // grass that stays clear to walk on
	street             // paved or trodden
	planted            // under a prop
	flooded
	built
)

// canvas is a map being made.
type canvas struct {
	kit    *Kit
	random *rand.Rand
	dealt  map[string]int
	bounds image.Rectangle
	land   grid[use]
	// These mark tile corners, as Tiled's terrain sets do.
	earth, stone, brick, water grid[bool]

	grass, lanes, paving, ponds, details, floors, walls, barriers, trim, roofs stack
	places, things, props                                                      []object
	// err is the first unknown picture. Drawing goes on without it, so that each call need not be checked.
	err error
}

func (k *Kit) newCanvas(size image.Point, seed uint64) *canvas {
	b := image.Rectangle{Max: size}
	corners := image.Rectangle{Max: shift(size, 1, 1)}
	layers := func(name, property string) stack { return stack{name: name, property: property, bounds: b} }
	return &canvas{
		kit: k, dealt: map[string]int{}, random: rand.New(rand.NewPCG(seed, 0)), bounds: b, land: newGrid[use](b),
		earth: newGrid[bool](corners), stone: newGrid[bool](corners), brick: newGrid[bool](corners), water: newGrid[bool](corners),
		grass: layers("Grass", ""), lanes: layers("Lanes", ""), paving: layers("Paving", ""), ponds: layers("Water", ""),
		details: layers("Details", ""), floors: layers("Floors", ""), walls: layers("Walls", "wall"),
		barriers: layers("Barriers", "solid"), trim: layers("Trim", ""), roofs: layers("Roof", "roof"),
	}
}

// art is the picture of that name, or any one of that family. "bed/" means "bed".
func (c *canvas) art(name string) *picture {
	choices := c.kit.pictures[strings.TrimSuffix(name, "/")]
	if len(choices) > 0 {
		return choices[c.random.IntN(len(choices))]
	}
	if c.err == nil {
		c.err = fmt.Errorf("the tilesets have no picture named %q", name)
	}
	return &picture{size: image.Pt(1, 1), stretch: box(0, 0, 1, 1)}
}

// pick is one of choices.
func (c *canvas) pick(choices ...string) string {
	return choices[c.random.IntN(len(choices))]
}

// next deals out choices in turn, so that neighbours differ.
func (c *canvas) next(choices []string) string {
	key := strings.Join(choices, ",")
	c.dealt[key]++
	return choices[c.dealt[key]%len(choices)]
}

// draw puts a picture's top left tile at a point: a block on the trim layers,
// a sprite as a thing if it has a name and as a prop if not.
func (c *canvas) draw(pic *picture, at image.Point, name string) {
	if pic.isBlock() {
		c.trim.stamp(pic, pic.ground(at))
		return
	}
	o := spriteObject(pic, at)
	if name == "" {
		c.props = append(c.props, o)
		return
	}
	o.Name, o.Type = name, "thing"
	c.things = append(c.things, o)
}
