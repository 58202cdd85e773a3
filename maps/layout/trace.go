package layout

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"slices"
)

// element is any part of somebody else's map, kept as it is.
type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Inner      []byte     `xml:",innerxml"`
}

func (e element) attribute(name string) string {
	for _, a := range e.Attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

type tracedMap struct {
	XMLName     xml.Name  `xml:"map"`
	Version     string    `xml:"version,attr"`
	Orientation string    `xml:"orientation,attr"`
	Width       int       `xml:"width,attr"`
	Height      int       `xml:"height,attr"`
	TileWidth   int       `xml:"tilewidth,attr"`
	TileHeight  int       `xml:"tileheight,attr"`
	Infinite    int       `xml:"infinite,attr"`
	NextLayer   int       `xml:"nextlayerid,attr"`
	NextObject  int       `xml:"nextobjectid,attr"`
	Parts       []element `xml:",any"`
	Added       []any
}

// Trace lays a geometry over a .tmx file that already pictures it, and returns
// the .tmx file of a town. It keeps the tilesets, and the tile layers for which
// choose says so; those that it puts above are drawn over people.
func (k *Kit) Trace(scenery []byte, g Geometry, choose func(layer string) (keep, above bool)) ([]byte, error) {
	var m tracedMap
	if err := xml.Unmarshal(scenery, &m); err != nil {
		return nil, err
	}
	if m.Width != g.Size.X || m.Height != g.Size.Y || m.Infinite != 0 {
		return nil, fmt.Errorf("it is not a finite map of %d by %d tiles, as the geometry is", g.Size.X, g.Size.Y)
	}
	d, err := k.newDresser(0, g)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(m.Parts, func(e element) bool { return e.XMLName.Local == "tileset" }) {
		return nil, errors.New("it has no tilesets")
	}
	var parts []element
	for _, e := range m.Parts {
		keep, above := choose(e.attribute("name"))
		if above && !bytes.Contains(e.Inner, []byte("<properties")) && e.XMLName.Local == "layer" {
			e.Inner = append([]byte(`<properties><property name="above" type="bool" value="true"/></properties>`), e.Inner...)
		}
		if kind := e.XMLName.Local; kind == "tileset" || keep && (kind == "layer" || kind == "imagelayer" || kind == "group") {
			parts = append(parts, e)
		}
	}
	d.markPlaces()
	d.drawRooms()
	added := tmxMap{NextLayer: max(1, m.NextLayer), NextObject: max(1, m.NextObject)}
	added.addObjects("Barriers", m.scaled(d.barrierObjects()))
	added.addObjects("Things", m.scaled(d.things))
	added.addObjects("Places", m.scaled(append(d.places, spawnObject(g.Spawn))))
	m.Parts, m.Added, m.NextLayer, m.NextObject = parts, added.Layers, added.NextLayer, added.NextObject
	return marshal(m)
}

// scaled measures objects in the map's own tiles.
func (m *tracedMap) scaled(objects []object) []object {
	for i := range objects {
		o := &objects[i]
		o.X, o.Width = o.X*m.TileWidth/tileSize, o.Width*m.TileWidth/tileSize
		o.Y, o.Height = o.Y*m.TileHeight/tileSize, o.Height*m.TileHeight/tileSize
	}
	return objects
}

// barrierObjects covers the blocked tiles with rectangles that are walls or merely solid.
func (d *dresser) barrierObjects() (objects []object) {
	kinds := newGrid[Tile](d.bounds)
	for p := range points(d.bounds) {
		if d.wall.at(p) {
			kinds.set(p, Tile{Object: "wall"})
		} else if d.tiles.at(p).Blocked {
			kinds.set(p, Tile{Object: "solid"})
		}
	}
	for _, r := range cover(kinds) {
		o := rectangleObject("", "", r.Rectangle)
		o.set(r.Object, "bool", "true")
		objects = append(objects, o)
	}
	return objects
}
