package view

import (
	"image"
	"math"
	"time"

	"ville/maps"
	"ville/maps/town"
)

// tile is a map's tile on the GPU.
type tile struct {
	source  *maps.Tile
	still   cut
	now     cut // the current frame
	on, lit *tile
}

func (t *tile) changes() bool { return len(t.source.Frames) > 0 || t.lit != nil }

// tileset uploads each tile that a map uses, once.
type tileset struct {
	atlas    *atlas
	decoded  map[*maps.Image]image.Image
	tiles    map[*maps.Tile]*tile
	animated []*tile
	err      error // the first picture that could not be decoded
}

func (s *tileset) get(source *maps.Tile) *tile {
	if t, ok := s.tiles[source]; ok || source == nil {
		return t
	}
	t := &tile{source: source}
	s.tiles[source] = t
	if s.decoded[source.Image] == nil && s.err == nil {
		s.decoded[source.Image], s.err = source.Image.Decode()
	}
	if s.err != nil {
		return t
	}
	t.still = s.atlas.add(s.decoded[source.Image], source.Rect)
	t.now, t.on, t.lit = t.still, s.get(source.On), s.get(source.Lit)
	for _, frame := range source.Frames {
		s.get(frame.Tile)
	}
	if len(source.Frames) > 0 {
		s.animated = append(s.animated, t)
	}
	return t
}

func (s *tileset) animate(elapsed time.Duration) {
	for _, t := range s.animated {
		t.now = s.tiles[t.source.Frame(elapsed)].still
	}
}

// stamp is a tile put somewhere on the map.
type stamp struct {
	tile *tile
	quad quad
	box  image.Rectangle // around quad
	tint tint
	// lamp is the room or building whose people switch its lit look on; nil
	// for what is lit all night.
	lamp *town.Place
}

func newStamp(t *tile, box image.Rectangle, flip maps.Flip, colour tint) stamp {
	s := stamp{tile: t, box: box, tint: colour}
	corners := quadOf(box)
	for i := range corners {
		to := i
		if flip&maps.FlipDiagonal != 0 {
			to = i>>1 | i&1<<1
		}
		if flip&maps.FlipHorizontal != 0 {
			to ^= 1
		}
		if flip&maps.FlipVertical != 0 {
			to ^= 2
		}
		s.quad[i] = corners[to]
	}
	return s
}

// turn rotates the stamp clockwise about a pivot.
func (s *stamp) turn(degrees float64, pivot vec) {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	s.box = image.Rectangle{}
	for i, corner := range s.quad {
		d := corner.sub(pivot)
		s.quad[i] = pivot.add(vec{d.x*cos - d.y*sin, d.x*sin + d.y*cos})
		at := s.quad[i].point()
		s.box = s.box.Union(image.Rectangle{Min: at, Max: at}.Inset(-1))
	}
}

// look picks the stamp's tile for the time of day and its object's state.
func (s *stamp) look(c *conditions, state State) *tile {
	switch t := s.tile; {
	case state != Off && t.on != nil:
		return t.on
	case t.lit != nil && c.lampLevel(s.lamp) > 0.5:
		return t.lit
	}
	return s.tile
}

// draw keeps the bottom left corner in place when a look has another size.
func (s *stamp) draw(b *batch, look *tile, opacity float32) {
	q := s.quad
	if size, usual := vecOf(look.now.rect.Size()), vecOf(s.tile.still.rect.Size()); size != usual && usual != (vec{}) {
		across, up := q[3].sub(q[2]).mul(size.x/usual.x), q[0].sub(q[2]).mul(size.y/usual.y)
		q = quad{q[2].add(up), q[2].add(up).add(across), q[2], q[2].add(across)}
	}
	b.add(look.now, q, s.tint.fade(opacity))
}
