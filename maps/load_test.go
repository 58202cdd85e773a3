package maps

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"ville/maps/town"
)

func TestAMapBecomesATown(t *testing.T) {
	m := mustLoad(t, Load, hamletFiles(t), "town.tmx")
	oven, chair := m.Town.Place("Zoë's Café: kitchen: oven"), m.Town.Place("Zoë's Café: kitchen: chair")
	if oven.Kind != "stove" || oven.Bounds != image.Rect(1, 1, 2, 2) || oven.Hours != (town.Hours{Open: 420, Close: 1260}) {
		t.Errorf("oven: %+v", oven)
	}
	if want := (town.Spot{At: image.Pt(4, 3), Face: town.Left, Pose: town.Sit}); !slices.Equal(chair.Spots, []town.Spot{want}) {
		t.Errorf("the mirrored chair from a template has the spots %v, want %v", chair.Spots, want)
	}
	for at, want := range map[town.Point]bool{{}: false, {X: 7}: false, {X: 6}: true, {X: 2, Y: 3}: true, {X: 1, Y: 1}: false} {
		if m.Town.Walkable(at) != want {
			t.Errorf("walkable at %v: want %v", at, want)
		}
	}
	if m.Town.Spawn() != image.Pt(3, 5) || oven.Parent.Bounds != image.Rect(1, 1, 5, 4) {
		t.Errorf("spawn %v, kitchen %v", m.Town.Spawn(), oven.Parent.Bounds)
	}
	want := strings.Fields("sets/chair.png sets/chair.tx sets/ground.png sets/ground.tsx sets/oven.png sets/things.tsx town.tmx")
	if !slices.Equal(m.Sources, want) {
		t.Errorf("sources: %v", m.Sources)
	}
}

func TestAMapBecomesPictures(t *testing.T) {
	m := mustLoad(t, Load, hamletFiles(t), "town.tmx")
	if len(m.Layers) != 2 {
		t.Fatalf("%d visible layers, want 2", len(m.Layers))
	}
	cloud := m.Layers[1]
	if cloud.Offset != image.Pt(3, 5) || cloud.Opacity != 0.5 || cloud.Tint != (color.NRGBA{128, 128, 128, 255}) || !cloud.Roof || !cloud.Above {
		t.Errorf("a layer in two groups: %+v", cloud)
	}
	lamp, _ := m.Layers[0].At(7, 3)
	if lamp.Light.Radius != 30 || lamp.Frame(160*time.Millisecond) != lamp || lamp.Frame(110*time.Millisecond).Rect != image.Rect(13, 15, 23, 27) {
		t.Errorf("lamp: %+v", lamp)
	}
	var order []string
	for _, s := range m.Sprites {
		order = append(order, s.Place.Name)
	}
	if !slices.Equal(order, []string{"rug", "oven", "chair"}) || m.Sprites[1].Tile.On == nil {
		t.Errorf("sprites: %v", order)
	}
}

func TestOtherSpellingsGiveTheSameMap(t *testing.T) {
	want := mustLoad(t, Load, hamletFiles(t), "town.tmx")
	for name, edits := range map[string][]string{
		"class for type":     {`type="sector"`, `class="Sector"`, `type="arena"`, `class=" arena"`},
		"backslashes":        {"sets/", `.\sets\`},
		"another case":       {"sets/ground.tsx", "Sets/GROUND.tsx", `name="hours"`, `name="Hours "`},
		"a Windows drive":    {"sets/ground.tsx", `C:\Users\zoe\town\sets\ground.tsx`},
		"a path that climbs": {"oven.png", "../../../art/oven.png"},
		"twelve-hour times":  {"07:00-21:00", "7 a.m. – 9 PM"},
		"a stray space":      {`"kitchen"`, `" kitchen "`},
		"a hexagon's bit":    {"2147483649", "2415919105"},
		"foreign properties": {`<property name="light"`, `<property name="height" value="3"/><property name="static"/><property name="light"`},
	} {
		t.Run(name, func(t *testing.T) { checkSame(t, mustLoad(t, Load, hamletFiles(t, edits...), "town.tmx"), want) })
	}
	for name, saved := range map[string]encoding.Encoding{
		"a byte order mark": unicode.UTF8BOM, "UTF-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "Windows-1252": charmap.Windows1252,
	} {
		t.Run(name, func(t *testing.T) {
			fsys := hamletFiles(t, `encoding="UTF-8"`, `encoding="UTF-16"`)
			for name, file := range fsys {
				if !strings.HasSuffix(name, ".png") {
					file.Data, _ = saved.NewEncoder().Bytes(bytes.ReplaceAll(file.Data, []byte("\n"), []byte("\r\n")))
				}
			}
			checkSame(t, mustLoad(t, Load, fsys, "town.tmx"), want)
		})
	}
}

func TestAnInfiniteMapStartsAtItsFirstTile(t *testing.T) {
	fsys := hamletFiles(t)
	fsys["town.tmx"].Data = []byte(`<map infinite="1" width="1" height="1" tilewidth="10" tileheight="12">
<tileset firstgid="1" source="sets/ground.tsx"/>
<layer><data encoding="csv"><chunk x="-4" y="-2" width="4" height="2">0,1,1,1,0,1,1,2</chunk></data></layer>
<objectgroup><object name="yard" type="sector" x="-20" y="-24" width="20" height="12"/></objectgroup></map>`)
	m := mustLoad(t, Load, fsys, "town.tmx")
	if m.Size != image.Pt(3, 2) || m.Town.Place("yard").Bounds != image.Rect(1, 0, 3, 1) || m.Town.Walkable(image.Pt(2, 1)) {
		t.Errorf("size %v, yard %v", m.Size, m.Town.Place("yard").Bounds)
	}
	fsys["town.tmx"].Data = bytes.Replace(fsys["town.tmx"].Data, []byte("yard"), []byte("a:b"), 1)
	if _, err := Load(fsys, "town.tmx"); err == nil || !strings.Contains(err.Error(), "tile -2,-2") {
		t.Errorf("got %v, want the tile as Tiled numbers it", err)
	}
}

func TestHoursAreReadOrRefusedButNeverGuessed(t *testing.T) {
	for text, want := range map[string][2]int{
		"12:00-01:00": {720, 60}, "7.30 to 22": {450, 1320}, "9-17": {540, 1020}, "noon - midnight": {720, 0},
		"5pm-2:30am": {1020, 150}, "0:00-24:00": {}, "always": {}, "8-12": {480, 720},
	} {
		if got, ok := parseHours(text); !ok || got != (town.Hours{Open: want[0], Close: want[1]}) {
			t.Errorf("%q: got %v, %v", text, got, ok)
		}
	}
	for _, text := range []string{"9-5", "9:00-5:00", "7-9pm", "25:00-26:00", "07:00", "-", "mornings"} {
		if got, ok := parseHours(text); ok {
			t.Errorf("%q was taken for %v", text, got)
		}
	}
}
