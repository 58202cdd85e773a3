// Package view draws a map and the people on it. It knows nothing of the
// simulation: on every frame the caller describes a [Scene].
package view

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/assets/sprite"
	"ville/game/internal/typeface"
	"ville/maps"
	"ville/maps/town"
)

const (
	// artTile is the size of tile that people and effects are drawn for.
	artTile = 16
	// maxCanvas is the longest side of an offscreen picture of the map.
	maxCanvas = 4096
	// minimapSide is the longer side of the minimap, at most.
	minimapSide = 560
)

// View draws one map. Use it only from the game's Update and Draw.
type View struct {
	camera     *Camera
	atlas      atlas
	art        art
	scenery    *scenery
	rooms      []room
	background color.Color
	unit       float64 // the map's pixels to one pixel of a person

	elapsed  time.Duration
	sky      sky
	now      *conditions
	costumes map[sprite.Look]*costume
	actors   []actor
	near     []int    // which of them are up to date, being close to the screen
	shown    []*actor // on screen, from back to front
	fires    []fire
	overlay  overlay

	batch            batch
	canvas, lightMap scratch
	minimap          *ebiten.Image
}

// New prepares a map for drawing. It fails if one of the map's pictures is damaged.
func New(m *maps.Map, fonts *typeface.Fonts) (*View, error) {
	v := &View{
		camera:     newCamera(m.Size, m.TileSize),
		background: color.RGBA{0x1d, 0x1a, 0x2b, 0xff},
		unit:       max(1, math.Round(float64(m.TileSize.X)/artTile)),
		sky:        sky{ambient: plain()},
		now:        newConditions(m.Town),
		costumes:   map[sprite.Look]*costume{},
	}
	if m.Background.A == 0xff {
		v.background = m.Background
	}
	v.art = newArt(&v.atlas)
	v.overlay = overlay{cards: newCards(fonts, v.art.solid), inside: map[*roof][]*actor{}}
	var err error
	if v.scenery, err = newScenery(m, v.camera, &v.atlas); err != nil {
		return nil, fmt.Errorf("drawing the map: %w", err)
	}
	v.rooms = v.scenery.rooms()
	return v, nil
}

// Camera is the view's camera.
func (v *View) Camera() *Camera { return v.camera }

// Resize gives the screen's size in device pixels, and how many of those make
// one pixel of the interface. It is cheap when nothing changes.
func (v *View) Resize(screen image.Point, uiScale float64) {
	v.camera.resize(screen)
	v.overlay.cards.setScale(uiScale)
}

// Update takes the next scene and moves the camera, fades and animations on by
// dt. Call it after steering the camera.
func (v *View) Update(scene *Scene, dt time.Duration) {
	dt = max(dt, 0)
	v.elapsed += dt
	v.sky = skyAt(scene.Minute)
	v.camera.update(dt)
	v.scenery.tiles.animate(v.elapsed)
	v.now.update(v.scenery, scene, dt)
	v.updatePeople(scene.Figures)
	v.findFires()
	v.arrange(scene)
}

// beat counts up so many times a second.
func (v *View) beat(perSecond float64) int { return int(v.elapsed.Seconds() * perSecond) }

// Draw fills the screen with the last scene given to Update.
func (v *View) Draw(screen *ebiten.Image) {
	screen.Fill(v.background)
	l := v.camera.lens()
	seen := l.sees(v.camera.screen)
	v.sharply(screen, l, seen, func() {
		v.drawWorld(seen, v.now, v.shown)
		v.drawFires(seen)
	})
	v.drawLight(screen)
	v.drawOverlay(screen)
	v.batch.flush()
}

// sharply points the batch at dst and calls draw. Below life size it goes by
// way of a larger canvas, so that pixels are averaged rather than dropped.
func (v *View) sharply(dst *ebiten.Image, l lens, seen image.Rectangle, draw func()) {
	b := &v.batch
	if l.scale >= 1 {
		b.begin(dst, l)
		draw()
		return
	}
	seen = seen.Intersect(image.Rectangle{Max: v.camera.extent().point()})
	scale := 1.0
	for l.scale/scale < 0.24 || scale*float64(max(seen.Dx(), seen.Dy())) > maxCanvas {
		scale /= 2
	}
	// Starting on a whole pixel of dst keeps the averaging steady as the camera moves.
	grain := max(1, round(1/min(l.scale, scale)))
	seen.Min = seen.Min.Div(grain).Mul(grain)
	canvas := v.canvas.sized(vecOf(seen.Size()).mul(scale).point())
	canvas.Clear()
	b.begin(canvas, lens{scale, vecOf(seen.Min).mul(-scale)})
	draw()
	b.begin(dst, l)
	b.options.Filter = ebiten.FilterLinear
	b.put(cut{canvas, canvas.Bounds()}, vecOf(seen.Min), 1/scale, plain())
	b.flush()
}

// drawWorld merges people into the scenery; both are in order of depth.
func (v *View) drawWorld(seen image.Rectangle, c *conditions, people []*actor) {
	s, b := v.scenery, &v.batch
	s.ground.draw(b, seen, c, 1)
	for _, p := range s.flat {
		p.draw(b, seen, c)
	}
	for _, a := range people {
		v.drawShadow(a)
	}
	for _, p := range s.upright {
		for ; len(people) > 0 && people[0].depth < float64(p.depth); people = people[1:] {
			v.drawPerson(people[0])
		}
		p.draw(b, seen, c)
	}
	for _, a := range people {
		v.drawPerson(a)
	}
	s.above.draw(b, seen, c, 1)
	for _, p := range s.high {
		p.draw(b, seen, c)
	}
}

// Minimap is the whole map by day with its roofs on, a few hundred pixels
// across, in the map's proportions. It is drawn once; do not change it.
func (v *View) Minimap() *ebiten.Image {
	if v.minimap == nil {
		extent := v.camera.extent()
		scale := min(1, minimapSide/max(extent.x, extent.y))
		size, all := extent.mul(scale).point(), image.Rectangle{Max: extent.point()}
		v.minimap = ebiten.NewImage(max(size.X, 1), max(size.Y, 1))
		v.minimap.Fill(v.background)
		v.sharply(v.minimap, lens{scale: scale}, all, func() { v.drawWorld(all, newConditions(v.scenery.town), nil) })
		v.batch.flush()
	}
	return v.minimap
}

// FigureAt is the index in the last scene's Figures of the person at a screen
// point, or failing that of the one whose bubble or face on a roof is there.
func (v *View) FigureAt(at image.Point) (int, bool) {
	l := v.camera.lens()
	for _, a := range slices.Backward(v.shown) {
		if v.visible(a) && at.In(l.box(a.box).Inset(-2)) {
			return a.index, true
		}
	}
	for _, label := range slices.Backward(v.overlay.labels) {
		if label.owner != nil && at.In(label.box) {
			return label.owner.index, true
		}
	}
	return 0, false
}

// ObjectAt is the object at a screen point, or nil. A closed roof hides objects.
func (v *View) ObjectAt(at image.Point) *town.Place {
	s, cell := v.scenery, v.camera.TileAt(at)
	if s.town == nil || v.now.openness(s.roofAt[cell]) < 0.5 {
		return nil
	}
	pixel := v.camera.lens().invert(vecOf(at)).point()
	for _, props := range [...][]*prop{s.high, s.upright, s.flat} {
		for _, p := range slices.Backward(props) {
			if p.place != nil && pixel.In(p.box) {
				return p.place
			}
		}
	}
	if room := s.town.At(cell); room != nil {
		for _, p := range room.Children {
			if p.Level == town.Object && s.pictures[p] == nil && cell.In(p.Bounds) {
				return p
			}
		}
	}
	return nil
}
