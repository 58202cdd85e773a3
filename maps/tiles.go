package maps

import (
	"cmp"
	"image"
	"image/color"
	"time"

	"github.com/lafriks/go-tiled"

	"ville/maps/internal/tmx"
	"ville/maps/town"
)

type tileKey struct {
	set *tiled.Tileset
	id  uint32
}

// tile is a Tile with what only loading needs.
type tile struct {
	*Tile
	rank       uint32 // its index in loader.byRank
	class      string
	cell       town.Cell
	properties properties
}

type imageKey struct {
	name        string
	transparent color.NRGBA
}

// look names a picture of some kind of thing. set is nil to mean any tileset.
type look struct {
	set                 *tiled.Tileset
	kind, variant, name string
}

const maxLight = 4096 // pixels

// readTilesets makes the tiles that their tilesets say something about. The
// plain ones are made when they are first used.
func (l *loader) readTilesets() {
	looks := map[look]*Tile{}
	l.eachListedTile(func(t *tile, set *tiled.Tileset, in *tiled.TilesetTile) {
		if set.Image == nil {
			t.Image, t.Rect = l.image(in.Image), image.Rect(in.X, in.Y, in.X+in.Width, in.Y+in.Height)
		}
		for _, f := range in.Animation {
			t.Frames = append(t.Frames, Frame{l.tile(set, f.TileID).Tile, time.Duration(f.Duration) * time.Millisecond})
		}
		p := l.properties(l.doc.TileSource(set, in.ID), nil, in.Properties)
		p.checkSlips("solid", "wall", "light", "light_color", "kind", "look", "variant", "state", "footprint", "inset", "pose", "face")
		t.class, t.cell, t.properties = in.Class, p.cell(), p
		if radius, _ := p.count("light", maxLight); radius > 0 {
			t.Light = Light{radius, p.color("light_color", color.NRGBA{R: 0xff, G: 0xd8, B: 0x90, A: 0xff})}
		}
		if _, ok := p.choice("look", "on", "lit"); ok {
			for _, scope := range []*tiled.Tileset{set, nil} {
				key := look{scope, p.word("kind"), p.word("variant"), p.word("look")}
				looks[key] = cmp.Or(looks[key], t.Tile)
			}
		}
	})
	l.eachListedTile(func(t *tile, set *tiled.Tileset, _ *tiled.TilesetTile) {
		kind, variant := t.properties.word("kind"), t.properties.word("variant")
		if kind != "" && t.properties.word("look") == "" {
			t.On = cmp.Or(looks[look{set, kind, variant, "on"}], looks[look{nil, kind, variant, "on"}])
			t.Lit = cmp.Or(looks[look{set, kind, variant, "lit"}], looks[look{nil, kind, variant, "lit"}], looks[look{set, kind, "", "lit"}])
		}
	})
}

func (l *loader) eachListedTile(visit func(*tile, *tiled.Tileset, *tiled.TilesetTile)) {
	for _, set := range l.doc.Map.Tilesets {
		for _, in := range set.Tiles {
			visit(l.tile(set, in.ID), set, in)
		}
	}
}

func (l *loader) tile(set *tiled.Tileset, id uint32) *tile {
	key := tileKey{set, id}
	if t := l.tiles[key]; t != nil {
		return t
	}
	t := &tile{Tile: &Tile{}, rank: uint32(len(l.byRank))}
	if set.Image != nil {
		t.Image, t.Rect = l.image(set.Image), set.GetTileRect(id)
	}
	if set.TileOffset != nil {
		t.Offset = image.Pt(set.TileOffset.X, set.TileOffset.Y)
	}
	l.tiles[key], l.byRank = t, append(l.byRank, t.Tile)
	return t
}

func (l *loader) image(in *tiled.Image) *Image {
	key := imageKey{name: in.Source}
	if in.Trans != nil {
		key.transparent = colorOf(in.Trans)
	}
	if l.images[key] == nil {
		picture := l.doc.Pictures[in.Source]
		out := &Image{Name: in.Source, Size: picture.Size, data: picture.Data}
		if in.Trans != nil {
			out.transparent = &key.transparent
		}
		l.images[key] = out
	}
	return l.images[key]
}

// colorOf goes through text, as go-tiled's RGBA forgets to premultiply.
func colorOf(c *tiled.HexColor) color.NRGBA {
	parsed, _ := tmx.ParseColor(c.String())
	return parsed
}
