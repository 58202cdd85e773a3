// Package tmx reads a map in any form that Tiled saves it in.
//
// go-tiled reads one form well: a finite, flat TMX file with its tilesets
// inside. It misreads others silently, and trusts every size it is given. So
// this package checks a map and its files, rewrites them in that one form, and
// gives that to go-tiled. What go-tiled has no field for is kept beside it.
package tmx

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/lafriks/go-tiled"

	"ville/maps/userfile"
)

// The limits, which docs/maps.md states.
const (
	maxFileBytes   = 64 << 20
	maxTotalBytes  = 256 << 20
	maxElements    = 1_000_000 // in a file, and in a map with its templates filled in
	maxDepth       = 64
	maxSide        = 2048       // tiles
	maxCells       = 10_000_000 // over all layers, which bounds what is decompressed
	maxTileSide    = 1024       // pixels
	maxProperties  = 256        // on one layer, tile or object
	maxTilesets    = 1000
	maxImageSide   = 16384
	maxTotalPixels = 128_000_000
	maxCoordinate  = 1 << 24 // any number but a tile's
	maxProblems    = 200
)

// Document is a map as go-tiled read it, with what go-tiled would have lost.
// Images' sources are keys of Pictures, and every tile that it uses exists.
type Document struct {
	Map      *tiled.Map
	Layers   []Layer // in true order, each with its groups' settings folded in
	Pictures map[string]Picture
	Files    []string    // every file read, sorted
	Origin   image.Point // Tiled's name for our tile 0,0; not zero only if infinite

	objects  []Source // by the object's ID
	tilesets map[*tiled.Tileset]*tileset
}

// Layer has exactly one of Tiles, Objects and Image.
type Layer struct {
	Tiles   *tiled.Layer
	Objects *tiled.ObjectGroup
	Image   *tiled.ImageLayer
	Tint    color.NRGBA
	Source  Source
}

// Picture is an image file. Data is nil if a problem was reported with it.
type Picture struct {
	Data []byte
	Size image.Point
}

// Source is where something was written.
type Source struct {
	File string
	Line int
}

// ObjectSource is where an object was written.
func (d *Document) ObjectSource(o *tiled.Object) Source { return d.objects[o.ID] }

// TileSource is where a tile with properties was written.
func (d *Document) TileSource(ts *tiled.Tileset, id uint32) Source { return d.tilesets[ts].tiles[id] }

// Anchor is the point of a tile object that its position names, as fractions of
// its width and height from the top left.
func (d *Document) Anchor(ts *tiled.Tileset) (x, y float64) {
	x, y = 0.5, 0.5
	alignment := d.tilesets[ts].alignment
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
	}
	if strings.HasSuffix(alignment, "left") {
		x = 0
	} else if strings.HasSuffix(alignment, "right") {
		x = 1
	}
	if strings.HasPrefix(alignment, "top") {
		y = 0
	} else if strings.HasPrefix(alignment, "bottom") {
		y = 1
	}
	return x, y
}

// reader holds the state of one call of Read.
type reader struct {
	fsys     fs.FS
	doc      Document
	problems userfile.Problems
	unusable bool // a problem was found that leaves too little to go on with

	files                   map[string]bool
	bytes, pixels, elements int
	tilesets                []*tileset // by first tile number
	templates               map[string]*element
	layers                  []*element
}

// Read loads the named map. With problems that leave the rest of the map worth
// checking, such as a missing image, it returns a Document as well.
func Read(fsys fs.FS, name string) (*Document, userfile.Problems) {
	r := &reader{fsys: fsys, files: map[string]bool{}, templates: map[string]*element{}}
	r.doc.Pictures = map[string]Picture{}
	root := r.open(&element{Source: Source{File: name}}, name, "map")
	if root == nil || !r.checkMap(root) {
		return nil, r.problems
	}
	r.readTilesets(root)
	r.flatten(root, group{opacity: 1, visible: true, tint: white})
	r.readCells(root)
	r.readObjects()
	if r.unusable {
		return nil, r.problems
	}
	for _, ts := range r.tilesets {
		root.children = append(root.children, ts.element)
	}
	root.children = append(root.children, r.layers...)
	var normal bytes.Buffer
	root.writeTo(&normal)
	m, err := tiled.LoadReader("", &normal, tiled.WithFileSystem(fsys))
	if err != nil {
		r.refuse(root, saveAgain, "the map cannot be read: %v", err)
		return nil, r.problems
	}
	r.adopt(m)
	return &r.doc, r.problems
}

const saveAgain = "open it in Tiled and save it again"

func (r *reader) checkMap(root *element) bool {
	if major, _, _ := strings.Cut(root.get("version"), "."); major != "" && major != "0" && major != "1" {
		r.refuse(root, "export it in a 1.x format", "the map's format, version %.20q, is newer than this game knows", root.get("version"))
	}
	if o := root.get("orientation"); o != "orthogonal" && o != "" {
		r.refuse(root, "make a new map with the orientation Orthogonal", "this map is %.20s, and only square grids can be played", o)
	}
	for _, side := range []string{"tilewidth", "tileheight"} {
		if n := root.whole(side); n < 1 || n > maxTileSide {
			r.refuse(root, fmt.Sprintf("make it 1 to %d pixels", maxTileSide), "the map's %s is %d", side, n)
		}
	}
	return !r.unusable
}

// adopt pairs what go-tiled read with what was kept beside it.
func (r *reader) adopt(m *tiled.Map) {
	d := &r.doc
	d.Map, d.Files = m, slices.Sorted(maps.Keys(r.files))
	for _, l := range m.Layers {
		d.Layers[l.ID].Tiles = l
	}
	for _, l := range m.ObjectGroups {
		d.Layers[l.ID].Objects = l
	}
	for _, l := range m.ImageLayers {
		d.Layers[l.ID].Image = l
	}
	d.tilesets = map[*tiled.Tileset]*tileset{}
	for i, ts := range m.Tilesets {
		d.tilesets[ts] = r.tilesets[i]
	}
}

func (r *reader) report(at *element, fix, format string, args ...any) {
	r.add(userfile.Problem{File: at.File, Line: at.Line, Message: fmt.Sprintf(format, args...), Fix: fix})
}

// refuse reports a problem after which the map cannot be built.
func (r *reader) refuse(at *element, fix, format string, args ...any) {
	r.report(at, fix, format, args...)
	r.unusable = true
}

func (r *reader) add(p userfile.Problem) {
	if len(r.problems) < maxProblems {
		r.problems = append(r.problems, p)
	}
}
