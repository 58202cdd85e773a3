package town_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"ville/maps/town"
)

// drawn is a Spec from rows in which '#' is a wall and 'o' is solid.
func drawn(picture string, sites ...town.Site) town.Spec {
	rows := strings.Fields(picture)
	spec := town.Spec{Size: image.Pt(len(rows[0]), len(rows)), Sites: sites}
	for _, c := range strings.Join(rows, "") {
		spec.Cells = append(spec.Cells, map[rune]town.Cell{'#': town.Wall, 'o': town.Solid}[c])
	}
	return spec
}

func site(level town.Level, name string, x, y, w, h int) town.Site {
	return town.Site{Level: level, Name: name, Bounds: image.Rect(x, y, x+w, y+h)}
}

func with(s town.Site, change func(*town.Site)) town.Site {
	change(&s)
	return s
}

func home(s *town.Site)  { s.Kind = town.Home }
func owned(s *town.Site) { s.Owners = []string{"Ann Lee"} }
func seat(s *town.Site)  { s.Use, s.Pose = town.On, town.Sit }

type failer interface {
	Helper()
	Fatal(...any)
}

func build(t failer, spec town.Spec) *town.Town {
	t.Helper()
	built, err := town.New(spec)
	if err != nil {
		t.Fatal(err)
	}
	return built
}

// suburb is a grid of houses of three rooms, each with a door on a random side.
// 40 by 35 of them make 600x525 tiles and 16,800 places.
func suburb(across, down int) town.Spec {
	random := rand.New(rand.NewPCG(1, 2))
	spec := town.Spec{Size: image.Pt(15*across, 15*down)}
	spec.Cells = make([]town.Cell, spec.Size.X*spec.Size.Y)
	for n := range across * down {
		x, y := n%across*15+1+random.IntN(2), n/across*15+1+random.IntN(3)
		set := func(dx, dy int, c town.Cell) { spec.Cells[(y+dy)*spec.Size.X+x+dx] = c }
		for i := range 12 * 10 {
			if dx, dy := i%12, i/12; dx == 0 || dx == 11 || dy == 0 || dy == 9 || dy != 5 && (dx == 4 || dx == 8) {
				set(dx, dy, town.Wall)
			}
		}
		door := []image.Point{{2, 9}, {0, 6}, {11, 6}, {3, 0}}[random.IntN(4)]
		set(door.X, door.Y, town.Floor)
		spec.Sites = append(spec.Sites, with(site(town.Sector, fmt.Sprintf("Family%d's house", n), x, y, 12, 10), home))
		for r, room := range []string{"kitchen", "bedroom", "bathroom"} {
			spec.Sites = append(spec.Sites, site(town.Arena, room, x+1+4*r, y+1, 3-r/2, 8))
			for i, thing := range []string{"shelf", "desk", "sink"}[r/2:] {
				spec.Sites = append(spec.Sites, site(town.Object, thing, x+1+4*r, y+[]int{1, 3, 8}[i], 1, 1))
			}
		}
	}
	return spec
}

func benchmarkSuburb(b *testing.B) (*town.Town, func() *town.Place) {
	built, random := build(b, suburb(40, 35)), rand.New(rand.NewPCG(3, 4))
	b.ReportAllocs()
	return built, func() *town.Place { return built.Places()[random.IntN(len(built.Places()))] }
}

func BenchmarkLargeNew(b *testing.B) {
	spec := suburb(40, 35)
	b.ReportAllocs()
	for b.Loop() {
		build(b, spec)
	}
}

func BenchmarkLargePath(b *testing.B) {
	built, pick := benchmarkSuburb(b)
	finder := town.NewPathfinder(built)
	for b.Loop() {
		finder.Path(pick().Spots[0].At, pick().Spots[0].At)
	}
}

func BenchmarkLargeDistanceUncached(b *testing.B) {
	built, pick := benchmarkSuburb(b)
	for b.Loop() {
		built.Distance(pick(), pick())
	}
}

func BenchmarkLargeFind(b *testing.B) {
	built, pick := benchmarkSuburb(b)
	for b.Loop() {
		if _, err := built.Find(strings.ToLower(string(pick().Address))); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSees(b *testing.B) {
	built, _ := benchmarkSuburb(b)
	for i := 0; b.Loop(); i++ {
		from := image.Pt(i%500, i%401)
		built.Sees(from, from.Add(image.Pt(i%9, i%7)))
	}
}
