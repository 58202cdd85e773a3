package view

import (
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"ville/assets/sprite"
	"ville/game/internal/typeface"
	"ville/maps"
	"ville/maps/town"
)

const frame = time.Second / 60

// villeView needs no window: Ebitengine queues what it is asked to draw.
func villeView(tb testing.TB) (*View, *town.Town) {
	tb.Helper()
	m, err := maps.Load(maps.Files(), maps.Ville)
	if err != nil {
		tb.Fatal(err)
	}
	fonts, err := typeface.New()
	if err != nil {
		tb.Fatal(err)
	}
	v, err := New(m, fonts)
	if err != nil {
		tb.Fatal(err)
	}
	return v, m.Town
}

func firstOfKind(t *town.Town, kind town.Kind) *town.Place {
	return t.Places()[slices.IndexFunc(t.Places(), func(p *town.Place) bool { return p.Kind == kind })]
}

func TestARoofHidesWhatIsUnderItUntilItIsOpened(t *testing.T) {
	v, ville := villeView(t)
	bed := firstOfKind(ville, "bed")
	pillow := At(bed.Spots[0].At)
	scene := Scene{Figures: []Figure{{Pos: At(ville.Spawn())}, {Pos: pillow, Pose: town.Lie}}}
	v.Camera().Jump(pillow)
	at := v.Camera().ToScreen(pillow)

	v.Update(&scene, frame)
	if v.visible(&v.actors[1]) || v.ObjectAt(at) != nil {
		t.Error("the sleeper or the bed shows through the roof")
	}
	if !slices.ContainsFunc(v.overlay.labels, func(l label) bool { return l.owner == &v.actors[1] }) {
		t.Error("the roof does not show who is in")
	}

	scene.Focus = []town.Point{pillow.Tile()}
	v.Update(&scene, fadeTime)
	if who, ok := v.FigureAt(at); !ok || who != 1 || v.ObjectAt(at) != bed {
		t.Errorf("with the roof open, picking gives figure %d (%v) and %v", who, ok, v.ObjectAt(at))
	}
}

func TestEveryIndoorObjectIsUnderItsOwnBuildingsRoof(t *testing.T) {
	v, ville := villeView(t)
	for _, object := range ville.Places() {
		if object.Level != town.Object {
			continue
		}
		room := object.Parent
		for _, spot := range object.Spots {
			cover := v.scenery.cover(spot.At)
			if room.Outdoor != (cover == nil) || cover != nil && cover.sector != room.Parent {
				t.Errorf("%s has the wrong roof at %v", object.Address, spot.At)
				break
			}
		}
	}
}

func TestARoomIsLitOnlyAtNightForSomeoneAwake(t *testing.T) {
	v, ville := villeView(t)
	room := firstOfKind(ville, "bedroom")
	for _, c := range []struct {
		minute float64
		asleep bool
		want   float32
	}{{22 * 60, false, 1}, {22 * 60, true, 0}, {12 * 60, false, 0}} {
		v.Update(&Scene{Minute: c.minute, Figures: []Figure{{Pos: At(room.Spots[0].At), Asleep: c.asleep}}}, fadeTime)
		if got := v.now.lampLevel(room); got != c.want {
			t.Errorf("%+v: the lamp is at %v", c, got)
		}
	}
}

func TestFlamesComeAndGoWithTheState(t *testing.T) {
	v, ville := villeView(t)
	stove := firstOfKind(ville, "stove")
	v.Update(&Scene{Objects: map[town.Address]State{stove.Address: Burning, "no such thing": Burning}}, frame)
	if len(v.fires) == 0 || !v.fires[0].foot.point().In(v.scenery.boxes(stove)[0]) {
		t.Errorf("the stove at %v has the fires %v", v.scenery.boxes(stove), v.fires)
	}
	if v.Update(&Scene{}, frame); len(v.fires) != 0 {
		t.Errorf("%d fires outlive the state", len(v.fires))
	}
}

func TestFlipsFollowTiled(t *testing.T) {
	// Where the picture's top right corner lands. Diagonal then horizontal is a
	// quarter turn clockwise.
	for flip, want := range map[maps.Flip]vec{
		0: {1, 0}, maps.FlipHorizontal: {0, 0}, maps.FlipVertical: {1, 1},
		maps.FlipDiagonal: {0, 1}, maps.FlipDiagonal | maps.FlipHorizontal: {1, 1},
	} {
		if got := newStamp(nil, image.Rect(0, 0, 1, 1), flip, plain()).quad[1]; got != want {
			t.Errorf("flip %03b puts it at %v, want %v", flip, got, want)
		}
	}
}

func crowd(ville *town.Town, n int) *Scene {
	random := rand.New(rand.NewPCG(1, 1))
	scene := &Scene{Minute: 20 * 60, OpenRoofs: true, AllNames: true}
	for i := range n {
		name := "Resident " + strconv.Itoa(i)
		f := Figure{Name: name, Look: sprite.Look{}.Filled(name), Emoji: "☕", Walking: i%2 == 0}
		f.Pos = Pos{random.Float64() * float64(ville.Size().X), random.Float64() * float64(ville.Size().Y)}
		if i%10 == 0 {
			f.Speech = "Have you heard what happened at the market this morning?"
		}
		scene.Figures = append(scene.Figures, f)
	}
	return scene
}

func TestNoLabelOverlapsAnotherInACrowd(t *testing.T) {
	v, ville := villeView(t)
	v.Camera().Zoom(-99)
	v.Update(crowd(ville, 1000), frame)
	labels := v.overlay.labels
	if len(labels) < 50 || !labels[0].speech {
		t.Fatalf("there are %d labels, and speech should be first", len(labels))
	}
	for i, a := range labels {
		if slices.ContainsFunc(labels[:i], func(b label) bool { return a.box.Overlaps(b.box) }) {
			t.Errorf("the label at %v overlaps another", a.box)
		}
	}
}

// BenchmarkUpdate leaves out Draw, which can be timed only in a window.
func BenchmarkUpdate(b *testing.B) {
	for _, n := range []int{26, 1000} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			v, ville := villeView(b)
			v.Camera().Zoom(-99)
			scene := crowd(ville, n)
			v.Update(scene, frame)
			for b.Loop() {
				v.Update(scene, frame)
			}
		})
	}
}

func TestTwoWhoStopOnOneTileCanEachBeClicked(t *testing.T) {
	v, ville := villeView(t)
	at := At(ville.Spawn())
	v.Camera().Jump(at)
	v.Update(&Scene{Figures: []Figure{{Pos: at}, {Pos: at}}}, frame)
	for i := range v.actors {
		if who, ok := v.FigureAt(centre(v.camera.lens().box(v.actors[i].box)).point()); !ok || who != i {
			t.Errorf("a click on figure %d gives %d (%v)", i, who, ok)
		}
	}
}
