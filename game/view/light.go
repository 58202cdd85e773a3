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
}

func (s *scenery) addLight(st stamp, object *town.Place, on *roof) {
	for _, t := range [...]*tile{st.tile, st.tile.on, st.tile.lit} {
		if t != nil && (t.source.Light.Radius > 0 || t == st.tile.lit) {
			s.lights = append(s.lights, light{st, object, on})
			return
		}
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
	b.flush()

	// Screening adds light without ever passing daylight.
	b.options.Filter, b.options.Blend = ebiten.FilterLinear, blend(ebiten.BlendFactorOne, ebiten.BlendFactorOneMinusSourceColor)
	for i := range v.scenery.lights {
		v.shine(&v.scenery.lights[i], seen)
	}
	for _, f := range v.fires {
		strength := (0.4 + 0.6*v.now.openness(f.cover)) * (0.85 + 0.15*float32(v.beat(9)%2))
		v.glow(f.foot, 56*v.unit, tint{1, 0.62, 0.25, 1}.fade(strength))
	}
	for _, a := range v.shown {
		if a.Player || a.Possessed {
			v.glow(a.foot.sub(vec{y: 10 * v.unit}), 44*v.unit, lamplight().fade(0.4))
		}
	}

	b.begin(screen, lens{scale: lightShrink})
	b.options.Blend = blend(ebiten.BlendFactorZero, ebiten.BlendFactorSourceColor)
	b.put(cut{dark, dark.Bounds()}, vec{}, 1, plain())
	b.flush()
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
			v.batch.add(v.art.solid, quadOf(r.box), lamplight().fade(0.9*level*v.now.openness(r.cover)))
		}
	}
}

func (v *View) shine(l *light, seen image.Rectangle) {
	state := v.now.state(l.object)
	look, level := l.look(v.now, state), v.now.lampLevel(l.lamp)
	if state != Off {
		level = v.now.night
	}
	if level == 0 {
		return
	}
	glow := look.source.Light
	if glow.Radius == 0 {
		glow = l.tile.source.Light
	}
	radius, colour := glow.Radius, tintOf(glow.Color)
	if radius == 0 && look == l.tile.lit {
		radius, colour = max(l.box.Dx(), l.box.Dy()), lamplight()
	}
	if radius == 0 || !l.box.Inset(-radius).Overlaps(seen) {
		return
	}
	at := centre(l.box)
	if l.on != nil {
		level *= 1 - v.now.openness(l.on)
	} else {
		level *= v.now.openness(v.scenery.cover(v.camera.tileOf(vec{at.x, float64(l.box.Max.Y - 1)})))
	}
	v.glow(at, float64(radius), colour.fade(level))
}

func (v *View) glow(at vec, radius float64, colour tint) {
	v.batch.add(v.art.glow, quadAt(at.sub(vec{radius, radius}), vec{2 * radius, 2 * radius}), colour)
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
	if p := s.indoors(cell); p != nil && s.town.Walkable(cell) {
		return p
	}
	return nil
}
