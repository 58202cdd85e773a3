package view

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/maps/town"
)

// lightShrink is how much smaller than the screen the light is worked out.
const lightShrink = 2

// light is a stamp that glows in at least one of its looks.
type light struct {
	stamp
	object *town.Place
	on     *roof // the roof that it is part of
	under  *roof // the roof that hides it
	reach  int   // the largest radius among its looks
}

func (s *scenery) addLight(st stamp, object *town.Place, on *roof) {
	var reach int
	for _, t := range [...]*tile{st.tile, st.tile.on, st.tile.lit} {
		if t != nil {
			reach = max(reach, t.source.Light.Radius)
		}
	}
	if reach == 0 && st.tile.lit != nil {
		reach = 3 * max(st.box.Dx(), st.box.Dy()) / 2
	}
	if reach > 0 {
		s.lights = append(s.lights, light{stamp: st, object: object, on: on, reach: reach})
	}
}

func lamplight() tint { return tint{1, 0.92, 0.76, 1} }

// drawLight multiplies the screen by the sky, and by the lamps that push it back.
func (v *View) drawLight(screen *ebiten.Image) {
	if v.sky.ambient == plain() {
		return
	}
	l, b := v.camera.lens(), &v.batch
	seen := l.sees(v.camera.screen)
	dark := v.lightMap.sized(v.camera.screen.Div(lightShrink).Add(image.Pt(1, 1)))
	dark.Fill(v.sky.ambient.color())
	b.begin(dark, lens{l.scale / lightShrink, l.shift.mul(1.0 / lightShrink)})
	v.lightRooms(seen)
	v.shineAll(seen, 1, tint{1, 0.9, 0.85, 1})
	if a := v.now.player; a != nil {
		v.glow(centre(a.box), 44*v.unit, lamplight().fade(0.4))
	}

	b.begin(screen, lens{scale: lightShrink})
	b.options.Blend = blend(ebiten.BlendFactorZero, ebiten.BlendFactorSourceColor)
	b.put(cut{dark, dark.Bounds()}, vec{}, 1, plain())

	// Close up, light alone would only turn grass greener; a haze makes it warm.
	if l.scale >= 1 {
		b.begin(screen, l)
		v.shineAll(seen, 0.7, tint{0.19, 0.09, 0.02, 1})
	}
	b.flush()
}

// shineAll draws the glow of every lamp and fire, scaled and filtered.
func (v *View) shineAll(seen image.Rectangle, scale float64, filter tint) {
	v.batch.flush()
	// Screening adds light without ever passing white.
	v.batch.options.Blend = blend(ebiten.BlendFactorOne, ebiten.BlendFactorOneMinusSourceColor)
	v.batch.options.Filter = ebiten.FilterLinear
	for i := range v.scenery.lights {
		if at, radius, colour := v.shine(&v.scenery.lights[i], seen); radius > 0 {
			v.glow(at, radius*scale, colour.times(filter))
		}
	}
	for _, f := range v.fires {
		strength := (0.4 + 0.6*v.now.openness(f.cover)) * (0.9 + 0.1*float32(v.beat(9)%2))
		v.glow(f.foot, 56*v.unit*scale, tint{1, 0.62, 0.25, 1}.times(filter).fade(strength))
	}
}

// blend weighs new and old colours, and keeps the old alpha.
func blend(source, destination ebiten.BlendFactor) ebiten.Blend {
	return ebiten.Blend{
		BlendFactorSourceRGB: source, BlendFactorDestinationRGB: destination,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	}
}

func (v *View) lightRooms(seen image.Rectangle) {
	for _, r := range v.rooms {
		if r.box.Overlaps(seen) {
			// A lit room spills a little light into the rest of the house.
			level := max(v.now.lampLevel(r.place), 0.3*v.now.lampLevel(r.place.Parent))
			if r.place.Level == town.Sector { // outer walls
				level *= 0.4
			}
			v.batch.add(v.art.solid, quadOf(r.box), lamplight().fade(0.9*level*v.now.openness(r.cover)))
		}
	}
}

// shine is a light's glow just now. The radius is 0 if there is none to see.
func (v *View) shine(l *light, seen image.Rectangle) (vec, float64, tint) {
	if v.now.night == 0 || !l.box.Inset(-l.reach).Overlaps(seen) {
		return vec{}, 0, tint{}
	}
	state := v.now.state(l.object)
	look, level := l.look(v.now, state), v.now.lampLevel(l.lamp)
	if state != Off {
		level = v.now.night
	}
	glow := look.source.Light
	if glow.Radius == 0 {
		glow = l.tile.source.Light
	}
	radius, colour := glow.Radius, tintOf(glow.Color)
	if radius == 0 && look == l.tile.lit {
		// A window is several tiles, whose glows add up.
		radius, colour = l.reach, tint{1, 0.85, 0.55, 1}.fade(0.5)
	}
	if l.on != nil {
		level *= 1 - v.now.openness(l.on)
	} else {
		level *= v.now.openness(l.under)
	}
	return centre(l.box), float64(radius), colour.fade(level)
}

func (v *View) glow(at vec, radius float64, colour tint) {
	if colour[3] > 0 {
		v.batch.add(v.art.glow, quadAt(at.sub(vec{radius, radius}), vec{2 * radius, 2 * radius}), colour)
	}
}

// room is a rectangle of one room's floor and walls, in the map's pixels.
type room struct {
	box   image.Rectangle
	place *town.Place
	cover *roof
}

// wallRows is how many rows of wall above a floor share its light.
const wallRows = 2

// rooms cuts the indoors into strips, so that a room of any shape can be lit.
func (s *scenery) rooms() []room {
	var strips []room
	for cell := range points(image.Rectangle{Max: s.camera.tiles}) {
		place := s.litFrom(cell)
		if place == nil {
			continue
		}
		strip := room{s.camera.pixels(image.Rect(0, 0, 1, 1).Add(cell)), place, s.roofAt[cell]}
		if n := len(strips) - 1; n >= 0 && strips[n].place == place && strips[n].cover == strip.cover &&
			strips[n].box.Max == image.Pt(strip.box.Min.X, strip.box.Max.Y) {
			strips[n].box.Max = strip.box.Max
			continue
		}
		strips = append(strips, strip)
	}
	return strips
}

// litFrom is the room that a cell is part of, or a wall or doorway of.
func (s *scenery) litFrom(cell town.Point) *town.Place {
	if s.town == nil || s.town.At(cell) == nil {
		return nil
	}
	for down := range wallRows + 1 {
		if p := s.indoors(cell.Add(image.Pt(0, down))); p != nil && p.Level == town.Arena {
			return p
		}
	}
	return s.indoors(cell)
}
