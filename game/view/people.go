package view

import (
	"cmp"
	"image"
	"math"
	"slices"
	"time"

	"ville/assets/sprite"
	"ville/maps/town"
)

// These are in the pixels of a person's picture.
const (
	footRise = 1  // from a tile's bottom edge up to the soles
	stature  = 27 // from the soles to the top of most hair
	seatRise = 2  // how much a seat lifts whoever is on it
	elbow    = 11 // between two who stop in one place
	huddle   = 20 // between the outermost of any number who do
)

const (
	stepsPerSecond = 8
	blinkEvery     = 3700 * time.Millisecond
	blinkFor       = 130 * time.Millisecond
)

// costume holds the frames of one look that have been needed so far.
type costume struct {
	look   sprite.Look
	frames [town.Lie + 1][4][sprite.Steps][2]cut
}

func (c *costume) frame(a *atlas, f sprite.Frame) cut {
	if f.Step%2 == 0 {
		f.Step = 0
	}
	shut := 0
	if f.EyesShut {
		shut = 1
	}
	picture := &c.frames[min(f.Pose, town.Lie)][f.Face%4][f.Step][shut]
	if picture.page == nil {
		*picture = a.addWhole(sprite.Draw(c.look, f))
	}
	return *picture
}

// actor is a figure as it is drawn in this frame.
type actor struct {
	Figure
	index   int
	costume *costume
	frame   sprite.Frame
	foot    vec             // the middle of the picture's bottom edge
	box     image.Rectangle // around the body
	depth   float64
	aside   float64 // to the right of their position, in the picture's pixels
	seat    *prop
	cover   *roof

	onScreen bool
	head     image.Point // on screen, where the next label above them goes
	spoke    bool        // their speech found room
	bubble   perch
}

func (v *View) updatePeople(figures []Figure) {
	if len(v.actors) != len(figures) {
		v.actors = make([]actor, len(figures))
	}
	l := v.camera.lens()
	seen := l.sees(v.camera.screen)
	v.shown, v.near, v.now.player = v.shown[:0], v.near[:0], nil
	about := v.surroundings(seen)
	for i := range figures {
		if v.actors[i].onScreen = false; figures[i].Pos.Tile().In(about) {
			v.near = append(v.near, i)
		}
	}
	v.makeRoom(figures)
	for _, i := range v.near {
		a := &v.actors[i]
		if a.costume == nil || a.Look != figures[i].Look {
			a.costume = v.costume(figures[i].Look)
		}
		a.Figure, a.index = figures[i], i
		v.place(a)
		a.onScreen, a.spoke = a.box.Overlaps(seen), false
		if a.onScreen && v.now.openness(a.cover) > 0 {
			a.head = l.apply(vec{a.foot.x, float64(a.box.Min.Y) - v.unit}).point()
			v.animate(a)
			v.shown = append(v.shown, a)
			if a.Possessed || a.Player && v.now.player == nil {
				v.now.player = a
			}
		}
	}
	slices.SortFunc(v.shown, func(a, b *actor) int {
		if a.depth != b.depth {
			return cmp.Compare(a.depth, b.depth)
		}
		return a.index - b.index
	})
}

// surroundings is the tiles on which someone could show: in person, or as a face
// on a roof that is partly in view. The rest of a large town costs a frame nothing.
func (v *View) surroundings(seen image.Rectangle) image.Rectangle {
	about := seen.Inset(-round(sprite.Height * v.unit))
	for _, r := range v.scenery.roofs {
		if r.bounds.Overlaps(seen) {
			about = about.Union(r.bounds)
		}
	}
	return image.Rectangle{Min: v.camera.tileOf(vecOf(about.Min)), Max: v.camera.tileOf(vecOf(about.Max))}.Inset(-1)
}

// makeRoom sets those who have stopped in one place side by side, or else the
// foremost would hide the rest. A pause can stop people between two tiles.
func (v *View) makeRoom(figures []Figure) {
	x := func(i int) float64 { return figures[i].Pos.X * float64(v.camera.tile.X) / v.unit }
	row := func(i int) int { return round(figures[i].Pos.Y) }
	stopped := make([]int, 0, len(v.near))
	for _, i := range v.near {
		if v.actors[i].aside = 0; !figures[i].Walking && figures[i].Pose != town.Lie {
			stopped = append(stopped, i)
		}
	}
	slices.SortFunc(stopped, func(i, j int) int { return cmp.Or(row(i)-row(j), cmp.Compare(x(i), x(j)), i-j) })
	for len(stopped) > 0 {
		first, n := stopped[0], 1
		for n < len(stopped) && row(stopped[n]) == row(first) && x(stopped[n])-x(first) < elbow {
			n++
		}
		if others := float64(n - 1); others > 0 {
			middle := (x(first) + x(stopped[n-1])) / 2
			for rank, i := range stopped[:n] {
				v.actors[i].aside = math.Floor(middle - x(i) + (float64(rank)-others/2)*min(elbow, huddle/others))
			}
		}
		stopped = stopped[n:]
	}
}

func (v *View) costume(look sprite.Look) *costume {
	if v.costumes[look] == nil {
		v.costumes[look] = &costume{look: look.Filled("")}
	}
	return v.costumes[look]
}

// place works out where a figure goes, and whether before or behind its seat.
func (v *View) place(a *actor) {
	cell := a.Pos.Tile()
	a.seat, a.cover = v.scenery.seats[cell], v.scenery.cover(cell)
	a.foot = v.camera.middle(a.Pos).add(vec{a.aside * v.unit, float64(v.camera.tile.Y)/2 - footRise*v.unit})
	a.depth = a.foot.y
	a.frame = sprite.Frame{Face: a.Face, Pose: a.Pose}
	if a.Walking {
		a.frame.Pose = town.Stand
	}
	if a.seat != nil {
		a.depth = float64(a.seat.depth) + 0.5
	}
	body := vec{14, stature}
	switch {
	case a.inBed():
		a.foot.y += (sprite.Height - sprite.Chin - 2) * v.unit
		a.frame.Face = town.Down
	case a.frame.Pose == town.Lie:
		body = vec{stature, 14}
	case a.frame.Pose == town.Sit && a.seat != nil:
		a.foot.y -= seatRise * v.unit
		if a.Face == town.Up {
			a.depth--
		}
	}
	body = body.mul(v.unit)
	a.box = image.Rectangle{Min: a.foot.sub(vec{body.x / 2, body.y}).point(), Max: a.foot.add(vec{x: body.x / 2}).point()}
}

// inBed tells a bed, which runs on below the pillow, from a sofa or the grass.
func (a *actor) inBed() bool {
	return a.frame.Pose == town.Lie && a.seat != nil && a.seat.box.Dy() >= stature && a.Face == town.Down
}

// animate staggers people, so that a crowd neither marches nor blinks as one.
func (v *View) animate(a *actor) {
	if a.Walking {
		a.frame.Step = (v.beat(stepsPerSecond) + a.index) % sprite.Steps
		return
	}
	own := v.elapsed + time.Duration(a.index+1)*1130*time.Millisecond
	a.frame.EyesShut = a.Asleep || own%blinkEvery < blinkFor
}

func (v *View) drawShadow(a *actor) {
	if a.seat == nil && a.frame.Pose != town.Lie {
		v.batch.stand(v.art.shadow, a.foot.add(vec{y: 2 * v.unit}), v.unit, plain())
	}
}

func (v *View) drawPerson(a *actor) {
	if a.frame.Pose != town.Lie || a.inBed() {
		v.batch.stand(a.costume.frame(&v.atlas, a.frame), a.foot, v.unit, plain())
		return
	}
	// With no bed, the standing picture lies on its side, head to the left.
	whole := a.costume.frame(&v.atlas, sprite.Frame{EyesShut: a.frame.EyesShut})
	size := vec{sprite.Height, sprite.Width}.mul(v.unit)
	q := quadAt(vecOf(a.foot.sub(vec{size.x / 2, size.y}).point()), size)
	v.batch.add(whole, quad{q[2], q[0], q[3], q[1]}, plain())
}

// visible reports whether a figure shows enough to be labelled and clicked.
func (v *View) visible(a *actor) bool { return v.now.openness(a.cover) >= 0.5 }
