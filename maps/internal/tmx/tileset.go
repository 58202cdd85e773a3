package tmx

import (
	"cmp"
	"image"
	"slices"
)

// A cell holds a tile's number in its low bits, and flips in the high ones. The
// bit between them turns hexagons, and is dropped.
const (
	tileMask = 1<<28 - 1
	flipMask = 7 << 29
)

type tileset struct {
	element   *element
	file      string // empty if it is inside the map
	first     uint32 // the map's number for its tile 0
	count     uint32 // the tiles in its image; 0 for a collection of images
	tiles     map[uint32]Source
	alignment string
	unknown   bool // its file or image is missing, so any tile may be in it
}

func (ts *tileset) has(id uint32) bool {
	if ts.count > 0 || ts.unknown {
		return id < ts.count || ts.unknown
	}
	_, listed := ts.tiles[id]
	return listed
}

func (r *reader) readTilesets(root *element) {
	for _, e := range root.take("tileset") {
		first := uint32(max(e.whole("firstgid"), 1))
		if source := e.get("source"); source != "" {
			r.addTileset(e, r.open(e, source, "tileset"), first)
		} else {
			r.addTileset(e, e, first)
		}
	}
	slices.SortStableFunc(r.tilesets, func(a, b *tileset) int { return cmp.Compare(a.first, b.first) })
}

// addTileset takes a nil body for a tileset that could not be read.
func (r *reader) addTileset(at, body *element, first uint32) *tileset {
	ts := &tileset{element: body, first: first, tiles: map[uint32]Source{}, unknown: body == nil}
	if len(r.tilesets) == maxTilesets {
		r.refuse(at, "merge some", "the map has over %d tilesets, which is the limit", maxTilesets)
		r.elements = maxElements + 1 // so that nothing more is read
	}
	if len(r.tilesets) >= maxTilesets {
		return ts
	}
	r.tilesets = append(r.tilesets, ts)
	if body == nil || !r.spend(at, 0, len(body.children)) {
		return ts
	}
	if body != at {
		ts.file = body.File
	}
	ts.alignment = body.get("objectalignment")
	body.remove("source")
	body.set("firstgid", first)
	sheet := body.child("image")
	body.take("image")
	if sheet != nil {
		body.children = append(body.children, sheet)
		r.cutSheet(ts, sheet)
	}
	r.readTiles(ts, sheet != nil)
	return ts
}

// cutSheet counts tiles from the image itself, as Tiled does: old files give no
// count, and an image may have grown since the tileset was saved.
func (r *reader) cutSheet(ts *tileset, sheet *element) {
	e := ts.element
	ts.unknown = !r.readImage(sheet)
	fit := func(side string) int {
		size, spacing := e.whole("tile"+side), e.whole("spacing")
		if size == 0 {
			return 0
		}
		return max(0, (sheet.whole(side)-e.whole("margin")+spacing)/(size+spacing))
	}
	columns, rows := fit("width"), fit("height")
	ts.count = uint32(columns * rows)
	e.set("columns", max(columns, 1))
	if ts.count == 0 && !ts.unknown {
		r.report(e, "correct its tile size, margin and spacing", "no tile of tileset %q fits in its image", e.get("name"))
		ts.unknown = true
	}
}

func (r *reader) readTiles(ts *tileset, sheet bool) {
	tiles := ts.element.take("tile")
	tiles = slices.DeleteFunc(tiles, func(tile *element) bool {
		pictures := tile.take("image")
		if sheet {
			return !ts.has(uint32(tile.whole("id")))
		}
		if len(pictures) > 0 {
			tile.children = append(tile.children, pictures[0])
			r.cutTile(tile, pictures[0])
		}
		return len(pictures) == 0
	})
	for _, tile := range tiles {
		ts.tiles[uint32(tile.whole("id"))] = tile.Source
	}
	for _, tile := range tiles {
		for _, animation := range tile.children {
			animation.children = slices.DeleteFunc(animation.children, func(frame *element) bool {
				missing := frame.name == "frame" && !ts.has(uint32(frame.whole("tileid")))
				if missing {
					r.report(frame, "remove the frame", "an animation shows tile %d, which is not in the tileset", frame.whole("tileid"))
				}
				return missing
			})
		}
	}
	ts.element.children = append(ts.element.children, tiles...)
}

// cutTile spells out which part of its image a tile of a collection is.
func (r *reader) cutTile(tile, picture *element) {
	found := r.readImage(picture)
	whole := image.Rect(0, 0, picture.whole("width"), picture.whole("height"))
	corner := image.Pt(tile.whole("x"), tile.whole("y"))
	size := image.Pt(cmp.Or(tile.whole("width"), whole.Dx()), cmp.Or(tile.whole("height"), whole.Dy()))
	part := image.Rectangle{Min: corner, Max: corner.Add(size)}.Intersect(whole)
	if found && part.Empty() {
		r.report(tile, "correct its Image Rect", "tile %d lies outside its image", tile.whole("id"))
	}
	tile.set("x", part.Min.X)
	tile.set("y", part.Min.Y)
	tile.set("width", part.Dx())
	tile.set("height", part.Dy())
}

// exists reports whether a cell's tile is in one of the map's tilesets.
func (r *reader) exists(gid uint32) bool {
	gid &= tileMask
	after, _ := slices.BinarySearchFunc(r.tilesets, gid+1, func(ts *tileset, n uint32) int { return cmp.Compare(ts.first, n) })
	return after > 0 && r.tilesets[after-1].has(gid-r.tilesets[after-1].first)
}

// external is the map's tileset from the file that e names, which is added if
// only a template uses it.
func (r *reader) external(e *element) *tileset {
	name, ok := r.locate(e, e.get("source"), "tileset")
	if !ok {
		r.unusable = true
		return nil
	}
	first := uint32(1)
	for _, ts := range r.tilesets {
		if ts.file == name {
			return ts
		}
		first = max(first, ts.first+max(ts.count, 1))
		for id := range ts.tiles {
			first = max(first, ts.first+id+1)
		}
	}
	return r.addTileset(e, r.parse(e, name, "tileset"), first)
}
