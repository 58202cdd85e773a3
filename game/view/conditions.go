package view

import (
	"image"
	"slices"
	"time"

	"ville/maps/town"
)

// fadeTime is how long a roof takes to open, or a room to light up.
const fadeTime = 220 * time.Millisecond

// conditions is the changing state of the scenery. Slices go by place ID.
type conditions struct {
	night   float32 // 0 by day, 1 once the lamps are on
	states  []State
	burning []*town.Place
	open    []dimmer // a sector's roof
	awake   []dimmer // someone is up in that room or building
	player  *actor   // whoever the player moves, if on screen
	settled bool     // false before the first update, which does not fade
}

// dimmer moves between 0 and 1, towards whether it was wanted this frame.
type dimmer struct {
	level  float32
	wanted bool
}

func newConditions(t *town.Town) *conditions {
	var n int
	if t != nil {
		n = len(t.Places())
	}
	return &conditions{states: make([]State, n), open: make([]dimmer, n), awake: make([]dimmer, n)}
}

func (c *conditions) update(s *scenery, scene *Scene, dt time.Duration) {
	c.night = nightness(scene.Minute)
	if s.town == nil {
		return
	}
	c.setStates(s.town, scene.Objects)
	for _, r := range s.roofs {
		c.open[r.sector.ID].wanted = scene.OpenRoofs
	}
	for _, cell := range scene.Focus {
		if r := s.roofAt[cell]; r != nil {
			c.open[r.sector.ID].wanted = true
		} else if room := s.indoors(cell); room != nil && room.Parent != nil {
			c.open[room.Parent.ID].wanted = true // a doorway below the eaves
		}
	}
	for i := range scene.Figures {
		if f := &scene.Figures[i]; !f.Asleep {
			for p := s.indoors(f.Pos.Tile()); p != nil; p = p.Parent {
				c.awake[p.ID].wanted = true
			}
		}
	}
	step := float32(dt) / float32(fadeTime)
	if !c.settled {
		step, c.settled = 1, true
	}
	for _, r := range s.roofs {
		c.open[r.sector.ID].move(step)
	}
	for i := range c.awake {
		if c.awake[i] != (dimmer{}) {
			c.awake[i].move(step)
		}
	}
}

func (c *conditions) setStates(t *town.Town, objects map[town.Address]State) {
	clear(c.states)
	c.burning = c.burning[:0]
	for address, state := range objects {
		if p := t.Place(address); p != nil {
			if c.states[p.ID] = state; state == Burning {
				c.burning = append(c.burning, p)
			}
		}
	}
	slices.SortFunc(c.burning, func(a, b *town.Place) int { return a.ID - b.ID })
}

func (d *dimmer) move(step float32) {
	if !d.wanted {
		step = -step
	}
	*d = dimmer{level: min(max(d.level+step, 0), 1)}
}

func (c *conditions) state(object *town.Place) State {
	if object == nil {
		return Off
	}
	return c.states[object.ID]
}

// hidesPlayer reports whether a prop, such as a tree, is over the player's face
// and most of their body.
func (c *conditions) hidesPlayer(p *prop) bool {
	a := c.player
	return a != nil && p.place == nil && float64(p.depth) > a.depth && p.box.Dx() > 2*a.box.Dx() &&
		image.Pt(round(a.foot.x), a.box.Min.Y+a.box.Dy()/4).In(p.box)
}

// openness is how much shows of what is under a roof: all of it, with no roof.
func (c *conditions) openness(r *roof) float32 {
	if r == nil {
		return 1
	}
	return c.open[r.sector.ID].level
}

// lampLevel is how bright a lamp is that a place's people switch, or with nil a street lamp.
func (c *conditions) lampLevel(place *town.Place) float32 {
	if place == nil {
		return c.night
	}
	return c.night * c.awake[place.ID].level
}
