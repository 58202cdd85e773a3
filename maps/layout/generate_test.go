package layout_test

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"ville/maps"
	"ville/maps/layout"
	"ville/maps/town"
)

// TestMain makes each property try 20 towns unless -rapid.checks asks for more, since every one is a whole map.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.checks", "20"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func readKit(t testing.TB) *layout.Kit {
	t.Helper()
	kit, err := layout.ReadKit(maps.Files())
	if err != nil {
		t.Fatal(err)
	}
	return kit
}

// besideTilesets is the built-in tilesets and one more map.
type besideTilesets []byte

func (tmx besideTilesets) Open(name string) (fs.File, error) {
	if name == "town.tmx" {
		return fstest.MapFS{name: {Data: tmx}}.Open(name)
	}
	return maps.Files().Open(name)
}

// load fails unless the map loads, which it does only if every place can be reached.
func load(t rapid.TB, tmx []byte, err error) *town.Town {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	m, err := maps.Load(besideTilesets(tmx), "town.tmx")
	if err != nil {
		t.Fatal(err)
	}
	return m.Town
}

func place(name, kind string) layout.Place { return layout.Place{Name: name, Kind: kind} }

func anyBuilding(t *rapid.T, name string) layout.Building {
	b := layout.Building{Place: place(name, rapid.SampledFrom([]string{"home", "home", "cafe", "pub", "shop", "college", "park", "mill"}).Draw(t, "kind"))}
	if b.Kind == "park" {
		return b
	}
	kinds := []string{"studio", "bedroom", "bathroom", "kitchen", "living", "hallway", "library", "classroom", "cafe", "pub", "shop", "forge"}
	pieces := []string{"easel", "piano", "computer", "double-bed", "pool-table", "big-table", "weights", "guitar", "television", "sofa"}
	for i := range rapid.IntRange(0, 5).Draw(t, "rooms") {
		r := layout.Room{Place: place(fmt.Sprint("room ", i), rapid.SampledFrom(kinds).Draw(t, "room")), Back: i > 0 && rapid.Bool().Draw(t, "back")}
		r.Size = [2]int{rapid.IntRange(0, 12).Draw(t, "width"), rapid.IntRange(0, 9).Draw(t, "depth")}
		for n, piece := range rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 4).Draw(t, "extra") {
			r.Extra = append(r.Extra, fmt.Sprintf("thing %d = %s", n, piece))
		}
		b.Rooms = append(b.Rooms, r)
	}
	if rapid.Bool().Draw(t, "garden") {
		b.Garden = &layout.Room{Place: place("garden", "garden")}
	}
	return b
}

func TestEverythingDescribedIsInTheTownAndCanBeWalkedTo(t *testing.T) {
	kit := readKit(t)
	rapid.Check(t, func(t *rapid.T) {
		var buildings []layout.Building
		for i := range rapid.IntRange(1, 5).Draw(t, "buildings") {
			buildings = append(buildings, anyBuilding(t, fmt.Sprint("number ", i)))
		}
		tmx, err := kit.Generate(rapid.Uint64().Draw(t, "seed"), buildings)
		ville := load(t, tmx, err)
		for _, b := range buildings {
			addresses := []string{b.Name}
			for _, r := range b.Rooms {
				addresses = append(addresses, b.Name+": "+r.Name)
				for n := range r.Extra {
					addresses = append(addresses, fmt.Sprintf("%s: %s: thing %d", b.Name, r.Name, n))
				}
			}
			for _, address := range addresses {
				if ville.Place(town.Address(address)) == nil {
					t.Fatalf("%s is missing", address)
				}
			}
		}
		paths := town.NewPathfinder(ville)
		for _, p := range ville.Places() {
			if _, ok := paths.Path(ville.Spawn(), p.Spots[0].At); !ok {
				t.Fatalf("no path to %s", p.Address)
			}
		}
	})
}

func townOf(homes int) []layout.Building {
	var buildings []layout.Building
	for i := range homes {
		buildings = append(buildings, layout.Building{Place: place(fmt.Sprint("home ", i), "home")})
		if i%40 < 5 {
			buildings = append(buildings, layout.Building{Place: place(fmt.Sprint("work ", i), []string{"cafe", "pub", "shop", "college", "park"}[i%40])})
		}
	}
	return buildings
}

func TestAThousandHomesEachGetWhatDailyLifeNeeds(t *testing.T) {
	tmx, err := readKit(t).Generate(1, townOf(1000))
	ville := load(t, tmx, err)
	for i := range 1000 {
		for _, object := range []string{"main room: bed", "main room: stove", "main room: table", "bathroom: shower"} {
			if address := town.Address(fmt.Sprint("home ", i, ": ", object)); ville.Place(address) == nil {
				t.Fatalf("%s is missing", address)
			}
		}
	}
}

func TestTheSeedAloneDecidesTheTown(t *testing.T) {
	kit := readKit(t)
	generate := func(seed uint64) []byte {
		tmx, err := kit.Generate(seed, townOf(6))
		if err != nil {
			t.Fatal(err)
		}
		return tmx
	}
	if first := generate(1); !bytes.Equal(first, generate(1)) || bytes.Equal(first, generate(2)) {
		t.Error("one seed should give one town, and another seed another")
	}
}

func TestAPlacesDetailsReachTheMapAsText(t *testing.T) {
	p := layout.Place{Name: `Zoë & <Bo>'s "パン屋"`, Kind: "shop", Hours: "06:00-14:00", Capacity: 9, Owners: []string{"Zoë Ng", "Bo Ng"}}
	tmx, err := readKit(t).Generate(1, []layout.Building{{Place: p}})
	got := load(t, tmx, err).Sectors()[0]
	if got.Name != p.Name || got.Hours != (town.Hours{Open: 360, Close: 840}) || got.Capacity != 9 || !slices.Equal(got.Owners, p.Owners) {
		t.Errorf("loaded %+v from %+v", got, p)
	}
}

func TestABadDescriptionIsRefusedWithItsCause(t *testing.T) {
	kit := readKit(t)
	hall := func(items ...string) []layout.Room {
		return []layout.Room{{Place: place("hall", "hallway"), Items: items}}
	}
	for want, b := range map[string]layout.Building{
		`hall: the tilesets have no picture named "anvil"`: {Rooms: hall("anvil")},
		`write the position "1;2" as x,y`:                  {Rooms: hall("plant @1;2")},
		`"plant" at -1,0 is off the floor`:                 {Rooms: hall("plant @-1,0")},
		`"closet" at 0,0 is off the floor, or in the way`:  {Rooms: hall("plant @0,0", "closet @0,0")},
		"needs a room in its front row":                    {Rooms: []layout.Room{{Place: place("den", ""), Back: true}}},
		`den does not adjoin "attic"`:                      {Rooms: append(hall(), layout.Room{Place: place("den", ""), Via: "attic"})},
		"each room needs a name":                           {Rooms: []layout.Room{{}}},
		"the gable [0 5] must be":                          {Look: layout.Look{Gables: [][2]int{{0, 5}}}},
		`no picture named "roof/tin"`:                      {Look: layout.Look{Roof: "tin"}},
		"leaves the map":                                   {At: [2]int{38, 0}},
	} {
		b.Name = "mill"
		_, err := kit.Draft(layout.Town{Size: [2]int{40, 30}, Buildings: []layout.Building{b}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := kit.Generate(1, slices.Repeat(townOf(1), 2)); err == nil || !strings.Contains(err.Error(), "a name of its own") {
		t.Errorf("two buildings of one name gave %v", err)
	}
}

func BenchmarkGenerateAThousandHomes(b *testing.B) {
	kit, buildings := readKit(b), townOf(1000)
	for b.Loop() {
		if _, err := kit.Generate(1, buildings); err != nil {
			b.Fatal(err)
		}
	}
}
