package layout

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"image"
	"strconv"
	"strings"
)

type tmxMap struct {
	XMLName     xml.Name     `xml:"map"`
	Version     string       `xml:"version,attr"`
	Orientation string       `xml:"orientation,attr"`
	RenderOrder string       `xml:"renderorder,attr"`
	Width       int          `xml:"width,attr"`
	Height      int          `xml:"height,attr"`
	TileWidth   int          `xml:"tilewidth,attr"`
	TileHeight  int          `xml:"tileheight,attr"`
	NextLayer   int          `xml:"nextlayerid,attr"`
	NextObject  int          `xml:"nextobjectid,attr"`
	Tilesets    []tilesetRef `xml:"tileset"`
	Layers      []any        // tileLayer and objectLayer, in drawing order
}

type properties struct {
	List []property `xml:"property"`
}

type tileLayer struct {
	XMLName    xml.Name    `xml:"layer"`
	ID         int         `xml:"id,attr"`
	Name       string      `xml:"name,attr"`
	Width      int         `xml:"width,attr"`
	Height     int         `xml:"height,attr"`
	Properties *properties `xml:"properties"`
	Data       tileData    `xml:"data"`
}

type tileData struct {
	Encoding    string `xml:"encoding,attr"`
	Compression string `xml:"compression,attr,omitempty"`
	Text        []byte `xml:",innerxml"`
}

// largestCSV is the most tiles that a layer has while it is written as readable text.
const largestCSV = 40_000

func commaSeparated(tiles grid[uint32]) tileData {
	var text []byte
	for n, gid := range tiles.cells {
		if n%tiles.bounds.Dx() == 0 {
			text = append(text, '\n')
		}
		text = append(strconv.AppendUint(text, uint64(gid), 10), ',')
	}
	text[len(text)-1] = '\n'
	return tileData{Encoding: "csv", Text: text}
}

func compressed(tiles grid[uint32]) tileData {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_ = binary.Write(w, binary.LittleEndian, tiles.cells) // writing to memory cannot fail
	_ = w.Close()
	return tileData{"base64", "zlib", base64.StdEncoding.AppendEncode(nil, packed.Bytes())}
}

type objectLayer struct {
	XMLName xml.Name `xml:"objectgroup"`
	ID      int      `xml:"id,attr"`
	Name    string   `xml:"name,attr"`
	Objects []object `xml:"object"`
}

// object is a Tiled object, measured in pixels.
type object struct {
	ID         int         `xml:"id,attr"`
	Name       string      `xml:"name,attr,omitempty"`
	Type       string      `xml:"type,attr,omitempty"`
	GID        uint32      `xml:"gid,attr,omitempty"`
	X          int         `xml:"x,attr"`
	Y          int         `xml:"y,attr"`
	Width      int         `xml:"width,attr,omitempty"`
	Height     int         `xml:"height,attr,omitempty"`
	Properties *properties `xml:"properties"`
	Point      *struct{}   `xml:"point"`
}

// set gives the object a property, unless the value is empty.
func (o *object) set(name, kind, value string) {
	if value == "" {
		return
	}
	if o.Properties == nil {
		o.Properties = &properties{}
	}
	o.Properties.List = append(o.Properties.List, property{name, kind, value})
}

// spriteObject stands a sprite on its footprint. Tiled anchors it at the bottom left.
func spriteObject(pic *picture, at image.Point) object {
	return object{GID: pic.gid, X: at.X * tileSize, Y: (at.Y + pic.size.Y) * tileSize, Width: pic.pixels.X, Height: pic.pixels.Y}
}

func rectangleObject(class, name string, r image.Rectangle) object {
	return object{Type: class, Name: name, X: r.Min.X * tileSize, Y: r.Min.Y * tileSize, Width: r.Dx() * tileSize, Height: r.Dy() * tileSize}
}

// mark names a rectangle as (part of) a sector or an arena.
func (c *canvas) mark(class string, p Place, r image.Rectangle, outdoor bool) {
	o := rectangleObject(class, p.Name, r)
	o.set("kind", "", p.Kind)
	o.set("hours", "", p.Hours)
	o.set("owners", "", strings.Join(p.Owners, ", "))
	o.set("aliases", "", strings.Join(p.Aliases, ", "))
	if p.Capacity > 0 {
		o.set("capacity", "int", strconv.Itoa(p.Capacity))
	}
	if p.Shortcut {
		o.set("shortcut", "bool", "true")
	}
	if outdoor {
		o.set("outdoor", "bool", "true")
	}
	c.places = append(c.places, o)
}

// encode writes the map with the visitor starting on the spawn tile.
func (c *canvas) encode(spawn image.Point) ([]byte, error) {
	if c.err != nil {
		return nil, c.err
	}
	m := tmxMap{
		Version: "1.8", Orientation: "orthogonal", RenderOrder: "right-down", Width: c.bounds.Dx(), Height: c.bounds.Dy(),
		TileWidth: tileSize, TileHeight: tileSize, NextLayer: 1, NextObject: 1, Tilesets: c.kit.tilesets,
	}
	for _, s := range []stack{c.grass, c.lanes, c.paving, c.ponds, c.details, c.floors, c.barriers, c.walls, c.trim} {
		m.addTiles(s)
	}
	// One layer, so that Tiled sorts things and props in depth together as the game does.
	m.addObjects("Things", append(c.props, c.things...))
	m.addTiles(c.roofs)
	m.addObjects("Places", append(c.places, spawnObject(spawn)))
	return marshal(m)
}

func spawnObject(at image.Point) object {
	return object{Type: "spawn", X: at.X*tileSize + tileSize/2, Y: at.Y*tileSize + tileSize/2, Point: &struct{}{}}
}

func marshal(m any) ([]byte, error) {
	data, err := xml.MarshalIndent(m, "", " ")
	if err != nil {
		return nil, fmt.Errorf("writing the map: %w", err)
	}
	return append(append([]byte(xml.Header), data...), '\n'), nil
}

func (m *tmxMap) addTiles(s stack) {
	for i, tiles := range s.layers {
		layer := tileLayer{ID: m.NextLayer, Name: s.name, Width: m.Width, Height: m.Height}
		if i > 0 {
			layer.Name += " " + strconv.Itoa(i+1)
		}
		if s.property != "" {
			layer.Properties = &properties{[]property{{s.property, "bool", "true"}}}
		}
		if len(tiles.cells) > largestCSV {
			layer.Data = compressed(tiles)
		} else {
			layer.Data = commaSeparated(tiles)
		}
		m.Layers = append(m.Layers, layer)
		m.NextLayer++
	}
}

func (m *tmxMap) addObjects(name string, objects []object) {
	for i := range objects {
		objects[i].ID = m.NextObject
		m.NextObject++
	}
	m.Layers = append(m.Layers, objectLayer{ID: m.NextLayer, Name: name, Objects: objects})
	m.NextLayer++
}
