package maps

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

// hamlet is a small town that uses most of what Tiled can do.
const hamlet = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="8" height="6" tilewidth="10" tileheight="12" backgroundcolor="#102030">
 <tileset firstgid="1" source="sets/ground.tsx"/>
 <tileset firstgid="11" source="sets/things.tsx"/>
 <layer id="1" name="ground" width="8" height="6">
  <data encoding="csv">
2,2,2,2,2,2,1,1,
2,1,1,1,1,2,2147483649,1,
2,1,1,1,1,2,1073741825,1,
2,1,1,1,1,2,536870913,3,
2,2,1,2,2,2,2684354561,1,
1,1,1,1,1,1,1,1
</data>
 </layer>
 <group id="2" name="outer" offsetx="2.25" offsety="1" opacity="0.5" tintcolor="#ff8080">
  <group id="3" name="inner" offsetx="0.75" tintcolor="#80ffff">
   <properties><property name="roof" type="bool" value="true"/></properties>
   <imagelayer id="4" name="cloud" offsetx="0" offsety="4"><image source="sets/chair.png"/></imagelayer>
  </group>
 </group>
 <layer id="5" name="hedge" width="8" height="6" visible="0">
  <properties><property name="solid" type="bool" value="true"/></properties>
  <data encoding="csv">0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data>
 </layer>
 <objectgroup id="6" name="places">
  <object id="1" name="Zoë’s Café" type="sector" x="0" y="0" width="60" height="60">
   <properties><property name="hours" value="07:00-21:00"/></properties>
  </object>
  <object id="2" name="kitchen" type="arena" x="11" y="11.5" width="38" height="37"/>
  <object id="3" name="oven" gid="11" x="10" y="24" width="10" height="24"/>
  <object id="4" template="sets/chair.tx" x="40" y="48"/>
  <object id="5" name="rug" gid="13" x="20" y="48" width="20" height="24">
   <properties><property name="footprint" type="int" value="0"/></properties>
  </object>
  <object id="6" type="spawn" x="35" y="66"><point/></object>
 </objectgroup>
</map>`

const groundSet = `<tileset name="ground" tilewidth="10" tileheight="12" spacing="1" margin="2" tilecount="4" columns="2">
 <image source="ground.png" trans="ff00ff" width="25" height="29"/>
 <tile id="1"><properties><property name="wall" type="bool" value="true"/></properties></tile>
 <tile id="2">
  <properties><property name="light" type="int" value="30"/></properties>
  <animation><frame tileid="2" duration="100"/><frame tileid="3" duration="50"/></animation>
 </tile>
</tileset>`

const thingSet = `<tileset name="things" tilewidth="10" tileheight="24" tilecount="3" columns="0">
 <tile id="0">
  <properties><property name="kind" value="stove"/><property name="footprint" type="int" value="1"/></properties>
  <image source="oven.png" width="10" height="24"/>
 </tile>
 <tile id="1">
  <properties><property name="kind" value="stove"/><property name="look" value="on"/></properties>
  <image source="oven.png" width="10" height="24"/>
 </tile>
 <tile id="2">
  <properties><property name="face" value="right"/></properties>
  <image source="chair.png" width="10" height="12"/>
 </tile>
</tileset>`

const chairTemplate = `<template>
 <tileset firstgid="1" source="things.tsx"/>
 <object name="chair" gid="2147483651" width="10" height="12">
  <properties><property name="pose" value="sit"/></properties>
 </object>
</template>`

// gradient is a PNG that no flip leaves the same.
func gradient(w, h int) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		picture.Set(i%w, i/w, color.NRGBA{R: uint8(i % w * 250 / w), G: uint8(i / w * 250 / h), B: uint8(9 * h), A: 255})
	}
	picture.Set(3, 3, color.NRGBA{R: 255, B: 255, A: 255})
	var b bytes.Buffer
	_ = png.Encode(&b, picture)
	return b.Bytes()
}

// hamletFiles makes each edit, a pair of old and new text, wherever it fits.
func hamletFiles(t testing.TB, edits ...string) fstest.MapFS {
	t.Helper()
	fsys := fstest.MapFS{
		"town.tmx": {Data: []byte(hamlet)}, "sets/chair.tx": {Data: []byte(chairTemplate)},
		"sets/ground.tsx": {Data: []byte(groundSet)}, "sets/things.tsx": {Data: []byte(thingSet)},
	}
	for i := 0; i < len(edits); i += 2 {
		if all := hamlet + groundSet + thingSet + chairTemplate; !strings.Contains(all, edits[i]) {
			t.Fatalf("the hamlet has no %q", edits[i])
		}
		for _, file := range fsys {
			file.Data = bytes.ReplaceAll(file.Data, []byte(edits[i]), []byte(edits[i+1]))
		}
	}
	fsys["sets/ground.png"] = &fstest.MapFile{Data: gradient(25, 29)}
	fsys["sets/oven.png"] = &fstest.MapFile{Data: gradient(10, 24)}
	fsys["sets/chair.png"] = &fstest.MapFile{Data: gradient(10, 12)}
	return fsys
}

func mustLoad(t testing.TB, load func(fs.FS, string) (*Map, error), fsys fs.FS, name string) *Map {
	t.Helper()
	m, err := load(fsys, name)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// describe lists all that a map means, so that two can be compared.
func describe(m *Map) []string {
	picture := func(t *Tile) string {
		return fmt.Sprint(t.Image.Name, t.Rect, t.Offset, len(t.Frames), t.On != nil, t.Lit != nil, t.Light)
	}
	lines := []string{fmt.Sprint(m.Size, m.TileSize, m.Background)}
	for _, l := range m.Layers {
		lines = append(lines, fmt.Sprintf("%s %v %.2f %v %v %v", l.Name, l.Offset, l.Opacity, l.Tint, l.Above, l.Roof))
		if l.Picture != nil {
			lines = append(lines, picture(l.Picture))
		}
		for i := range m.Size.X * m.Size.Y {
			if t, flip := l.At(i%m.Size.X, i/m.Size.X); t != nil {
				lines = append(lines, fmt.Sprint(i, picture(t), flip))
			}
		}
	}
	for _, s := range m.Sprites {
		lines = append(lines, fmt.Sprint(picture(s.Tile), s.Flip, s.Bounds, s.Rotation, s.Flat, s.Footprint))
	}
	if m.Town != nil {
		lines = append(lines, m.Town.Spawn().String())
		for _, p := range m.Town.Places() {
			lines = append(lines, fmt.Sprintln(p.Address, p.Kind, p.Bounds, p.Hours, p.Owners, p.Aliases, p.Capacity, p.Outdoor, p.Spots))
		}
	}
	return lines
}

func checkSame(t *testing.T, got, want *Map) {
	t.Helper()
	a, b := append(describe(got), "the end"), append(describe(want), "the end")
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			t.Fatalf("the maps differ:\n got %.300s\nwant %.300s", a[i], b[i])
		}
	}
}
