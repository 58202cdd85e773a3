package maps

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"slices"

	"github.com/lafriks/go-tiled"

	"ville/maps/internal/tmx"
	"ville/maps/town"
	"ville/maps/userfile"
)

// Load reads a Tiled map, in XML or JSON, with the tilesets, templates and
// images that it names. It reads nothing outside fsys and follows no links.
// The error is a [userfile.Problems] with everything that is wrong.
func Load(fsys fs.FS, name string) (*Map, error) {
	doc, problems := tmx.Read(fsys, name)
	if doc == nil {
		return nil, problems.Err()
	}
	l := newLoader(doc)
	l.buildTown(name)
	if err := append(problems, l.problems...).Err(); err != nil {
		return nil, err
	}
	return l.m, nil
}

// LoadScenery is [Load] for a map that need not be a town: it has the pictures
// and no Town, and places and properties go unchecked.
func LoadScenery(fsys fs.FS, name string) (*Map, error) {
	doc, problems := tmx.Read(fsys, name)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	return newLoader(doc).m, nil
}

// loader turns a document into a Map and the Spec of its town.
type loader struct {
	doc      *tmx.Document
	m        *Map
	problems userfile.Problems

	tiles  map[tileKey]*tile
	byRank []*Tile // what layers' cells index
	images map[imageKey]*Image

	spec    town.Spec
	sprites map[int]*Sprite // by the index of their site
	spawn   tmx.Source
	covered int // tiles under objects, each time counted
	order   int
}

func newLoader(doc *tmx.Document) *loader {
	size := image.Pt(doc.Map.Width, doc.Map.Height)
	l := &loader{
		doc:     doc,
		m:       &Map{Size: size, TileSize: image.Pt(doc.Map.TileWidth, doc.Map.TileHeight), Sources: doc.Files},
		tiles:   map[tileKey]*tile{},
		byRank:  []*Tile{nil},
		images:  map[imageKey]*Image{},
		spec:    town.Spec{Size: size, Cells: make([]town.Cell, size.X*size.Y)},
		sprites: map[int]*Sprite{},
	}
	if c := doc.Map.BackgroundColor; c != nil {
		l.m.Background = colorOf(c)
	}
	l.readTilesets()
	for _, layer := range doc.Layers {
		switch {
		case layer.Tiles != nil:
			l.readTileLayer(layer)
		case layer.Image != nil:
			l.readImageLayer(layer)
		default:
			l.readObjects(layer)
		}
	}
	for _, layer := range l.m.Layers {
		layer.tiles = l.byRank
	}
	slices.SortStableFunc(l.m.Sprites, drawOrder)
	return l
}

func (l *loader) nextOrder() int {
	l.order++
	return l.order
}

// layerRules are the properties of a layer of any kind.
type layerRules struct {
	above, roof bool
	cell        town.Cell
}

func (l *loader) rulesOf(layer tmx.Layer, list tiled.Properties) layerRules {
	p := l.properties(layer.Source, nil, list)
	p.checkSlips("above", "roof", "solid", "wall")
	roof := p.flag("roof")
	return layerRules{above: p.flag("above") || roof, roof: roof, cell: p.cell()}
}

func (l *loader) readTileLayer(layer tmx.Layer) {
	in, rules := layer.Tiles, l.rulesOf(layer, layer.Tiles.Properties)
	out := &Layer{
		Name: in.Name, Offset: image.Pt(in.OffsetX, in.OffsetY), Opacity: float64(in.Opacity), Tint: layer.Tint,
		Above: rules.above, Roof: rules.roof,
		size: l.m.Size, cells: make([]uint32, len(in.Tiles)), order: l.nextOrder(),
	}
	shift := l.nearestCorner(out.Offset)
	for i, cell := range in.Tiles {
		if cell.IsNil() {
			continue
		}
		t := l.tile(cell.Tileset, cell.ID)
		out.cells[i] = t.rank<<flipBits | uint32(flipOf(cell))
		l.block(image.Pt(i%out.size.X, i/out.size.X).Add(shift), max(t.cell, rules.cell))
	}
	if in.Visible {
		l.m.Layers = append(l.m.Layers, out)
	}
}

func (l *loader) readImageLayer(layer tmx.Layer) {
	in, rules := layer.Image, l.rulesOf(layer, layer.Image.Properties)
	if !in.Visible {
		return
	}
	picture := l.image(in.Image)
	l.m.Layers = append(l.m.Layers, &Layer{
		Name: in.Name, Offset: image.Pt(in.OffsetX+in.X, in.OffsetY+in.Y), Opacity: float64(in.Opacity), Tint: layer.Tint,
		Above: rules.above, Roof: rules.roof,
		Picture: &Tile{Image: picture, Rect: image.Rectangle{Max: picture.Size}}, RepeatX: in.RepeatX, RepeatY: in.RepeatY,
		order: l.nextOrder(),
	})
}

func flipOf(cell *tiled.LayerTile) Flip {
	var f Flip
	if cell.DiagonalFlip {
		f |= FlipDiagonal
	}
	if cell.VerticalFlip {
		f |= FlipVertical
	}
	if cell.HorizontalFlip {
		f |= FlipHorizontal
	}
	return f
}

// block makes a tile at least as solid as cell.
func (l *loader) block(at town.Point, cell town.Cell) {
	if cell != town.Floor && at.In(image.Rectangle{Max: l.m.Size}) {
		i := at.Y*l.m.Size.X + at.X
		l.spec.Cells[i] = max(l.spec.Cells[i], cell)
	}
}

func (l *loader) buildTown(file string) {
	if !slices.ContainsFunc(l.spec.Sites, func(s town.Site) bool { return s.Level == town.Sector }) {
		l.report(tmx.Source{File: file}, nil, "draw a named rectangle of type sector around each building", "the map has no sectors")
		return
	}
	t, err := town.New(l.spec)
	if err != nil {
		l.reportTown(file, err)
		return
	}
	l.m.Town = t
	for site, sprite := range l.sprites {
		sprite.Place = t.PlaceOf(site)
	}
}

func (l *loader) reportTown(file string, err error) {
	for _, p := range userfile.ProblemsIn(file, err) {
		// Only the spawn point is not a site, and so comes with no line.
		l.report(tmx.Source{File: file, Line: cmp.Or(p.Line, l.spawn.Line)}, p.Tile, p.Fix, "%s", p.Message)
	}
}

// report names the tile, if there is one, as Tiled's status bar does.
func (l *loader) report(at tmx.Source, tile *town.Point, fix, format string, args ...any) {
	if tile != nil {
		tile = new(tile.Add(l.doc.Origin))
	}
	l.problems = append(l.problems, userfile.Problem{
		File: at.File, Line: at.Line, Tile: tile, Message: fmt.Sprintf(format, args...), Fix: fix,
	})
}
