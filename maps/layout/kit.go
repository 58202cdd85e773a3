package layout

import (
	_ "embed"
	"encoding/xml"
	"fmt"
	"image"
	"io/fs"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

const tileSize = 16

//go:embed furnishing.toml
var furnishingTOML []byte

// Kit is the art that maps are built from. It never changes after ReadKit.
type Kit struct {
	tilesets []tilesetRef
	// pictures has each picture under its full name ("bed/red") and under its family's ("bed").
	pictures map[string][]*picture
	rules    furnishing
}

// furnishing is the content of furnishing.toml.
type furnishing struct {
	Groups map[string][]string
	Looks  map[string]Look
	Rooms  map[string]roomStyle
	// Buildings has the rooms of each kind of building that is described without any.
	Buildings       map[string][]Room
	Arenas, Objects []guess
}

// roomStyle is what a kind of room has unless its description says otherwise.
type roomStyle struct {
	Size                 [2]int
	Private              bool // never a way through to other rooms
	Floors, Walls        []string
	Items, Clutter, Hung []string
}

type tilesetRef struct {
	FirstGID uint32 `xml:"firstgid,attr"`
	Source   string `xml:"source,attr"`
}

// picture is a sprite, placed as an object, or a block of a sheet's tiles.
type picture struct {
	name      string
	gid       uint32
	size      image.Point     // in tiles; for a sprite, of its footprint
	pixels    image.Point     // zero for a block
	columns   int             // of the block's sheet
	stretch   image.Rectangle // the columns and rows that repeat when a block is enlarged
	flat      bool
	inset     int // columns on each side that block nothing
	pose      string
	kind      string
	placement string // where it likes to stand: "wall", "centre" or anywhere along an edge
}

type property struct {
	Name  string `xml:"name,attr"`
	Type  string `xml:"type,attr,omitempty"`
	Value string `xml:"value,attr"`
}

type tilesetFile struct {
	Count   uint32 `xml:"tilecount,attr"`
	Columns int    `xml:"columns,attr"`
	Tiles   []struct {
		ID         uint32     `xml:"id,attr"`
		Properties []property `xml:"properties>property"`
		Image      struct {
			Width  int `xml:"width,attr"`
			Height int `xml:"height,attr"`
		} `xml:"image"`
	} `xml:"tile"`
}

// ReadKit reads the town's tilesets from the "tilesets" folder of fsys, such as maps.Files().
func ReadKit(fsys fs.FS) (*Kit, error) {
	k := &Kit{pictures: map[string][]*picture{}}
	if err := toml.Unmarshal(furnishingTOML, &k.rules); err != nil {
		return nil, fmt.Errorf("furnishing.toml: %w", err)
	}
	first := uint32(1)
	for _, name := range []string{"ground", "inside", "outside", "things"} {
		source := "tilesets/" + name + ".tsx"
		data, err := fs.ReadFile(fsys, source)
		if err != nil {
			return nil, fmt.Errorf("reading the town's art: %w", err)
		}
		var file tilesetFile
		if err := xml.Unmarshal(data, &file); err != nil {
			return nil, fmt.Errorf("%s: %w", source, err)
		}
		for _, t := range file.Tiles {
			k.add(&picture{gid: first + t.ID, columns: file.Columns, pixels: image.Pt(t.Image.Width, t.Image.Height)}, t.Properties)
		}
		k.tilesets = append(k.tilesets, tilesetRef{first, source})
		first += file.Count
	}
	return k, nil
}

// add files p under the name in its "art" property, if it has one.
func (k *Kit) add(p *picture, properties []property) {
	text := map[string]string{}
	for _, prop := range properties {
		text[prop.Name] = prop.Value
	}
	number := func(name string) int {
		n, _ := strconv.Atoi(text[name]) // absent is zero
		return n
	}
	if p.name = text["art"]; p.name == "" {
		return
	}
	p.pose, p.kind, p.placement = text["pose"], text["kind"], text["place"]
	p.size = image.Pt(number("columns"), number("rows"))
	if p.pixels != (image.Point{}) {
		p.size = image.Pt(p.pixels.X/tileSize, max(1, number("footprint")))
		p.flat, p.inset = number("footprint") == 0, number("inset")/tileSize
	}
	p.stretch = image.Rect(number("left"), number("top"), p.size.X-number("right"), p.size.Y-number("bottom"))
	k.pictures[p.name] = append(k.pictures[p.name], p)
	if family, _, ok := strings.Cut(p.name, "/"); ok {
		k.pictures[family] = append(k.pictures[family], p)
	}
}

func (p *picture) isBlock() bool { return p.pixels == image.Point{} }

// tile is the tile in column x and row y of a block.
func (p *picture) tile(x, y int) uint32 { return p.gid + uint32(y*p.columns+x) }

// stretched is the tile at a point of the block when it is enlarged to size.
func (p *picture) stretched(at, size image.Point) uint32 {
	along := func(i, want, have, from, to int) int {
		switch {
		case want-i <= have-to:
			return have - (want - i)
		case i < from:
			return i
		}
		return from + (i-from)%(to-from)
	}
	return p.tile(along(at.X, size.X, p.size.X, p.stretch.Min.X, p.stretch.Max.X),
		along(at.Y, size.Y, p.size.Y, p.stretch.Min.Y, p.stretch.Max.Y))
}

// ground is the tiles that the picture takes up with its top left at a point.
func (p *picture) ground(at image.Point) image.Rectangle {
	return box(at.X+p.inset, at.Y, p.size.X-2*p.inset, p.size.Y)
}

// variant is the part of the name after the slash.
func (p *picture) variant() string {
	_, v, _ := strings.Cut(p.name, "/")
	return v
}
