package town_test

import (
	"encoding/csv"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"ville/maps/town"
)

// breadthFirst is the plain search that A* has to agree with: the fewest steps
// over tiles that allowed accepts, or -1.
func breadthFirst(from, to town.Point, allowed func(town.Point) bool) int {
	steps := map[town.Point]int{from: 0}
	for queue := []town.Point{from}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == to {
			return steps[to]
		}
		for d := town.Down; d <= town.Up; d++ {
			next := queue[0].Add(d.Step())
			if _, seen := steps[next]; !seen && (next == to || allowed(next)) {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return -1
}

func anyTile(size image.Point) *rapid.Generator[town.Point] {
	return rapid.Custom(func(t *rapid.T) town.Point {
		return image.Pt(rapid.IntRange(0, size.X-1).Draw(t, "x"), rapid.IntRange(0, size.Y-1).Draw(t, "y"))
	})
}

// anyTown has scattered walls and seats, and sectors that are homes if private.
// Sites that would be out of reach are left out.
func anyTown(t *rapid.T, private bool) *town.Town {
	size := image.Pt(rapid.IntRange(2, 28).Draw(t, "w"), rapid.IntRange(2, 28).Draw(t, "h"))
	spec := town.Spec{Size: size, Cells: make([]town.Cell, size.X*size.Y)}
	for i := 1; i < len(spec.Cells); i++ {
		spec.Cells[i] = rapid.SampledFrom([]town.Cell{0, 0, 0, 0, town.Wall, 0, town.Solid}).Draw(t, "cell")
	}
	built := build(t, spec)
	for i := range 12 {
		at, level := anyTile(size).Draw(t, "corner"), town.Level(i/4)
		side := []int{9, 4, 1}[level]
		s := site(level, fmt.Sprint("place ", i), at.X, at.Y, side, side)
		if level == town.Object {
			seat(&s)
		} else if private {
			s = with(s, []func(*town.Site){home, owned}[level])
		}
		more := spec
		more.Sites = append(slices.Clone(spec.Sites), s)
		if bigger, err := town.New(more); err == nil {
			spec, built = more, bigger
		}
	}
	return built
}

func checkWalk(t *rapid.T, built *town.Town, from, to town.Point, path []town.Point) {
	for _, next := range path {
		if d := next.Sub(from); d.X*d.X+d.Y*d.Y != 1 || next != to && !built.Walkable(next) {
			t.Fatalf("bad step from %v to %v", from, next)
		}
		from = next
	}
	if from != to {
		t.Fatalf("the path ends at %v, not %v", from, to)
	}
}

func standable(built *town.Town, p town.Point) bool {
	_, isSeat := built.Seat(p)
	return isSeat || built.Walkable(p)
}

func TestPathsAreAsShortAsBreadthFirstSearchFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		built := anyTown(t, false)
		finder := town.NewPathfinder(built)
		for range 20 {
			from, to := anyTile(built.Size()).Draw(t, "from"), anyTile(built.Size()).Draw(t, "to")
			want := -1
			if standable(built, from) && standable(built, to) {
				want = breadthFirst(from, to, built.Walkable)
			}
			path, ok := finder.Path(from, to)
			if ok != (want >= 0) || ok && len(path) != want {
				t.Fatalf("%v to %v: %d steps, %v; want %d", from, to, len(path), ok, want)
			}
			if fresh, _ := town.NewPathfinder(built).Path(from, to); !slices.Equal(path, fresh) {
				t.Fatalf("earlier searches changed the path: %v, not %v", path, fresh)
			}
			if ok {
				checkWalk(t, built, from, to, path)
			}
		}
	})
}

func TestPathsTrespassOnlyWhenThereIsNoOtherWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		built := anyTown(t, true)
		finder := town.NewPathfinder(built)
		for range 20 {
			from, to := anyTile(built.Size()).Draw(t, "from"), anyTile(built.Size()).Draw(t, "to")
			if !built.Walkable(from) || !built.Walkable(to) {
				continue
			}
			welcome := func(p town.Point) bool {
				here := built.At(p)
				holds := func(end town.Point) bool { return built.At(end) != nil && built.At(end).Address.Within(here.Address) }
				return built.Walkable(p) && (here == nil || holds(from) || holds(to))
			}
			path, ok := finder.Path(from, to)
			if ok != (breadthFirst(from, to, built.Walkable) >= 0) {
				t.Fatalf("%v to %v: found is %v", from, to, ok)
			}
			if ok {
				checkWalk(t, built, from, to, path)
			}
			polite := breadthFirst(from, to, welcome)
			if polite >= 0 && (len(path) != polite || slices.ContainsFunc(path, func(p town.Point) bool { return !welcome(p) })) {
				t.Fatalf("%v to %v: took %v, though a way of %d steps trespasses nowhere", from, to, path, polite)
			}
		}
	})
}

func TestReachingAnInnerRoomGivesNoLeaveToCrossOtherHomes(t *testing.T) {
	built := build(t, drawn(`
		.............
		..###..######
		............#
		..###..######
		.............`,
		with(site(town.Sector, "in the way", 2, 1, 3, 3), home),
		with(site(town.Sector, "goal", 7, 1, 6, 3), home),
		with(site(town.Arena, "bedroom", 8, 2, 2, 1), owned),
		site(town.Arena, "bathroom", 10, 2, 2, 1)))
	path, ok := town.NewPathfinder(built).Path(image.Pt(0, 2), image.Pt(11, 2))
	if !ok || len(path) != 15 {
		t.Errorf("got %v, want 15 steps around the first house", path)
	}
}

func TestAPathAllocatesOnlyItsResult(t *testing.T) {
	built := build(t, suburb(6, 6))
	finder, places := town.NewPathfinder(built), built.Places()
	walk := func() { finder.Path(places[40].Spots[0].At, places[len(places)-1].Spots[0].At) }
	walk()
	if n := testing.AllocsPerRun(10, walk); n != 1 {
		t.Errorf("%v allocations, want 1", n)
	}
}

func TestDistanceIsThePathBetweenRoomsFromAnyGoroutine(t *testing.T) {
	built := build(t, suburb(3, 3))
	var wg sync.WaitGroup
	for _, a := range built.Places()[9:17] {
		wg.Go(func() {
			finder := town.NewPathfinder(built)
			for _, b := range built.Places() {
				room := b
				if b.Level == town.Object {
					room = b.Parent
				}
				path, _ := finder.Path(a.Spots[0].At, room.Spots[0].At)
				if got := built.Distance(a, b); room != a && got != len(path) || got != built.Distance(b, a) {
					t.Errorf("%s to %s: %d, want %d both ways", a.Address, b.Address, got, len(path))
				}
			}
		})
	}
	wg.Wait()
}

func TestPathsOnTheReferenceMapHaveTheKnownLengths(t *testing.T) {
	shared := os.Getenv("VILLE_SHARED")
	if shared == "" {
		t.Skip("set VILLE_SHARED to the folder that holds reference/")
	}
	read := func(name string) [][]string {
		data, err := os.ReadFile(filepath.Join(shared, "reference", name))
		if err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(strings.NewReader(string(data))).ReadAll()
		if err != nil || len(rows) == 0 {
			t.Fatalf("%s: %d rows, %v", name, len(rows), err)
		}
		return rows
	}
	spec := town.Spec{Size: image.Pt(140, 100)}
	for _, field := range read("the_ville/matrix/maze/collision_maze.csv")[0] {
		spec.Cells = append(spec.Cells, map[bool]town.Cell{false: town.Wall}[strings.TrimSpace(field) == "0"])
	}
	finder := town.NewPathfinder(build(t, spec))
	for _, row := range read("shortest_paths.csv")[1:] {
		var n [5]int
		for i := range n {
			n[i], _ = strconv.Atoi(row[i])
		}
		if path, ok := finder.Path(image.Pt(n[0], n[1]), image.Pt(n[2], n[3])); !ok || len(path) != n[4] {
			t.Errorf("%v: got %d steps, %v", row, len(path), ok)
		}
	}
}
