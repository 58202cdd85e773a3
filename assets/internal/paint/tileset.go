package main

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/png"
	"slices"
	"strings"
)

const (
	sheetColumns = 32
	frameMillis  = 260
)

type tileset struct {
	XMLName    xml.Name   `xml:"tileset"`
	Version    string     `xml:"version,attr"`
	Name       string     `xml:"name,attr"`
	TileWidth  int        `xml:"tilewidth,attr"`
	TileHeight int        `xml:"tileheight,attr"`
	Count      int        `xml:"tilecount,attr"`
	Columns    int        `xml:"columns,attr"`
	Image      *imageRef  `xml:"image"`
	Tiles      []tileInfo `xml:"tile"`
	Terrains   *terrains  `xml:"wangsets"`
}

type imageRef struct {
	Source string `xml:"source,attr"`
	Width  int    `xml:"width,attr"`
	Height int    `xml:"height,attr"`
}

type tileInfo struct {
	ID         int         `xml:"id,attr"`
	Properties *properties `xml:"properties"`
	Image      *imageRef   `xml:"image"`
	Animation  *animation  `xml:"animation"`
}

type properties struct {
	List []property `xml:"property"`
}

type property struct {
	Name  string `xml:"name,attr"`
	Type  string `xml:"type,attr,omitempty"`
	Value string `xml:"value,attr"`
}

type animation struct {
	Frames []frame `xml:"frame"`
}

type frame struct {
	Tile   int `xml:"tileid,attr"`
	Millis int `xml:"duration,attr"`
}

type terrains struct {
	Sets []terrainSet `xml:"wangset"`
}

type terrainSet struct {
	Name  string `xml:"name,attr"`
	Type  string `xml:"type,attr"`
	Icon  int    `xml:"tile,attr"`
	Color struct {
		Name        string `xml:"name,attr"`
		Color       string `xml:"color,attr"`
		Icon        int    `xml:"tile,attr"`
		Probability int    `xml:"probability,attr"`
	} `xml:"wangcolor"`
	Tiles []terrainTile `xml:"wangtile"`
}

type terrainTile struct {
	Tile    int    `xml:"tileid,attr"`
	Corners string `xml:"wangid,attr"`
}

// newProperty gives a value the Tiled type that it looks like.
func newProperty(name string, value any) property {
	p := property{Name: name, Value: fmt.Sprint(value)}
	switch {
	case p.Value == "true":
		p.Type = "bool"
	case strings.Trim(p.Value, "0123456789") == "":
		p.Type = "int"
	}
	return p
}

// look is one appearance of a picture: plain, "on" or "lit".
type look struct {
	name   string
	frames []*canvas
}

func (p *picture) looks() []look {
	return slices.DeleteFunc([]look{{"", p.frames}, {"on", p.on}, {"lit", p.lit}}, func(l look) bool { return l.frames == nil })
}

// animate lists the frames of an animation whose tiles lie at the given ids.
func animate(ids []int) *animation {
	if len(ids) < 2 {
		return nil
	}
	a := &animation{}
	for _, id := range ids {
		a.Frames = append(a.Frames, frame{id, frameMillis})
	}
	return a
}

// folder maps file names to their content.
type folder map[string][]byte

func (f folder) addImage(name string, c *canvas) (*imageRef, error) {
	var data bytes.Buffer
	if err := png.Encode(&data, c.image()); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	f[name] = data.Bytes()
	return &imageRef{name, c.w, c.h}, nil
}

func (f folder) addTileset(t tileset) error {
	t.Version = "1.8"
	data, err := xml.MarshalIndent(t, "", " ")
	f[t.Name+".tsx"] = slices.Concat([]byte(xml.Header), data, []byte("\n"))
	return err
}

// addCollection writes sprites as an image collection, one file a frame.
func (f folder) addCollection(name string, pictures []*picture) error {
	t := tileset{Name: name}
	for _, p := range pictures {
		for _, l := range p.looks() {
			var ids []int
			for n, c := range l.frames {
				file := strings.TrimSuffix(strings.ReplaceAll(p.name, "/", "-")+"-"+l.name, "-")
				if n > 0 {
					file += fmt.Sprint("-", n+1)
				}
				image, err := f.addImage(name+"/"+file+".png", c)
				if err != nil {
					return err
				}
				t.TileWidth, t.TileHeight = max(t.TileWidth, c.w), max(t.TileHeight, c.h)
				ids = append(ids, len(t.Tiles))
				t.Tiles = append(t.Tiles, tileInfo{ID: len(t.Tiles), Image: image})
			}
			naming := newProperty("art", p.name)
			if l.name != "" {
				naming = newProperty("look", l.name)
			}
			t.Tiles[ids[0]].Properties = &properties{slices.Concat([]property{naming, newProperty("variant", p.name)}, p.properties)}
			t.Tiles[ids[0]].Animation = animate(ids)
		}
	}
	t.Count = len(t.Tiles)
	return f.addTileset(t)
}
