package layout_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ville/maps/layout"
	"ville/maps/town"
)

// checkKept fails unless the dressed map has exactly the geometry's walkable tiles and addresses.
func checkKept(t rapid.TB, kit *layout.Kit, g layout.Geometry) *town.Town {
	tmx, err := kit.Dress(1, g)
	ville := load(t, tmx, err)
	objects := map[town.Address]map[image.Point]bool{}
	for i, tile := range g.Tiles {
		p := image.Pt(i%g.Size.X, i/g.Size.X)
		if ville.Walkable(p) == tile.Blocked {
			t.Fatalf("%v: walkable is %v in the map, and blocked is %v", p, ville.Walkable(p), tile.Blocked)
		}
		var got, want town.Address = "", town.Address(tile.Sector)
		if tile.Sector != "" && tile.Arena != "" {
			want += town.Address(": " + tile.Arena)
			if object := want + town.Address(": "+tile.Object); tile.Object != "" {
				if objects[object] == nil {
					objects[object] = map[image.Point]bool{}
				}
				objects[object][p] = true
			}
		}
		if at := ville.At(p); at != nil {
			got = at.Address
		}
		if got != want {
			t.Fatalf("%v is in %q, want %q", p, got, want)
		}
	}
	for _, p := range ville.Places() {
		for _, spot := range p.Spots {
			if p.Level == town.Object && !objects[p.Address][spot.At] {
				t.Fatalf("%s is used from %v, which is not one of its tiles", p.Address, spot.At)
			}
		}
		delete(objects, p.Address)
	}
	if len(objects) > 0 {
		t.Fatalf("objects are missing: %v", objects)
	}
	return ville
}

func TestDressingKeepsWalkableTilesAndAddresses(t *testing.T) {
	kit := readKit(t)
	arenas := []string{"bathroom", "main room", "garden", "supply store", "vault"}
	objects := []string{"", "", "bed", "desk", "cafe customer seating", "piano", "house garden", "pool table", "behind the counter", "anvil"}
	rapid.Check(t, func(t *rapid.T) {
		// Even rows stay clear and the first column joins them, so that everything is in reach.
		g := layout.Geometry{Size: image.Pt(rapid.IntRange(2, 18).Draw(t, "width"), 12)}
		for i := range g.Size.X * g.Size.Y {
			x, y := i%g.Size.X, i/g.Size.X
			tile := layout.Tile{Blocked: x > 0 && y%2 == 1 && rapid.Bool().Draw(t, "blocked")}
			if x > 0 && y < 8 {
				tile.Sector, tile.Arena = fmt.Sprint("house ", x/7), arenas[(x/3+y/4)%len(arenas)]
			}
			if !tile.Blocked {
				tile.Object = rapid.SampledFrom(objects).Draw(t, "object")
			}
			g.Tiles = append(g.Tiles, tile)
		}
		checkKept(t, kit, g)
	})
}

func referenceGeometry(t *testing.T) layout.Geometry {
	shared := os.Getenv("VILLE_SHARED")
	if shared == "" {
		t.Skip("set VILLE_SHARED to the folder that holds reference/")
	}
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(shared, "reference", "the_ville", "matrix", name))
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	cells := func(layer string) []string {
		return strings.Fields(strings.ReplaceAll(read("maze/"+layer+"_maze.csv"), ",", " "))
	}
	names := func(layer string) []string {
		legend := map[string]string{}
		for line := range strings.Lines(read("special_blocks/" + layer + "_blocks.csv")) {
			fields := strings.Split(line, ",")
			legend[strings.TrimSpace(fields[0])] = strings.TrimSpace(fields[len(fields)-1])
		}
		all := cells(layer)
		for i, id := range all {
			all[i] = legend[id]
		}
		return all
	}
	g := layout.Geometry{Size: image.Pt(140, 100), Spawn: image.Pt(77, 32)}
	sectors, arenas, objects := names("sector"), names("arena"), names("game_object")
	for i, id := range cells("collision") {
		g.Tiles = append(g.Tiles, layout.Tile{Blocked: id != "0", Sector: sectors[i], Arena: arenas[i], Object: objects[i]})
	}
	return g
}

func TestDressingKeepsTheReferencesTown(t *testing.T) {
	ville := checkKept(t, readKit(t), referenceGeometry(t))
	for address, want := range map[town.Address]town.Kind{
		"Hobbs Cafe": "cafe", "Hobbs Cafe: cafe: cooking area": "stove", "Lin family's house": "home", "Johnson Park": "park",
	} {
		if got := ville.Place(address).Kind; got != want {
			t.Errorf("%s is of kind %q, want %q", address, got, want)
		}
	}
}

func TestAnImpossibleGeometryIsRefused(t *testing.T) {
	kit := readKit(t)
	for want, g := range map[string]layout.Geometry{
		"each side must be":    {},
		"needs 4 tiles, not 0": {Size: image.Pt(2, 2)},
		"is blocked":           {Size: image.Pt(1, 1), Tiles: []layout.Tile{{Blocked: true}}},
	} {
		if _, err := kit.Dress(1, g); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
