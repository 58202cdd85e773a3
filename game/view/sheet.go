package view

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	chunkSize = 512 // in a chunk's own pixels
	// maxChunks bounds a sheet's video memory, at 1 MB a chunk. It is more than
	// the largest canvas can show at once.
	maxChunks = 160
)

// sheet is a pile of tile layers that is drawn as one: the ground, what hangs
// over people, or a building's roof. What never changes is drawn once, into
// chunks, when it first comes into view.
type sheet struct {
	fixed, live []stamp
	bounds      image.Rectangle
	liveCells   map[image.Point]bool
	chunks      map[image.Rectangle]*ebiten.Image // by the part of the map they show
}

// add lays a stamp on top. One that lies over a changing tile must be redrawn with it.
func (s *sheet) add(st stamp, cells image.Rectangle) {
	s.bounds = s.bounds.Union(st.box)
	live := st.tile.changes()
	for cell := range points(cells) {
		live = live || s.liveCells[cell]
	}
	if !live {
		s.fixed = append(s.fixed, st)
		return
	}
	if s.liveCells == nil {
		s.liveCells = map[image.Point]bool{}
	}
	for cell := range points(cells) {
		s.liveCells[cell] = true
	}
	s.live = append(s.live, st)
}

func (s *sheet) draw(b *batch, seen image.Rectangle, c *conditions, opacity float32) {
	if opacity <= 0 || !seen.Overlaps(s.bounds) {
		return
	}
	shrink := max(1, round(1/b.lens.scale))
	span := chunkSize * shrink
	part := seen.Intersect(s.bounds).Sub(s.bounds.Min)
	for at := range points(image.Rectangle{Min: part.Min.Div(span), Max: part.Max.Add(image.Pt(span-1, span-1)).Div(span)}) {
		area := image.Rect(0, 0, span, span).Add(at.Mul(span)).Add(s.bounds.Min)
		chunk := s.chunk(b, area, shrink)
		b.put(cut{chunk, chunk.Bounds()}, vecOf(area.Min), float64(shrink), plain().fade(opacity))
	}
	for i := range s.live {
		if st := &s.live[i]; st.box.Overlaps(seen) {
			st.draw(b, st.look(c, Off), opacity)
		}
	}
}

func (s *sheet) chunk(b *batch, area image.Rectangle, shrink int) *ebiten.Image {
	if chunk := s.chunks[area]; chunk != nil {
		return chunk
	}
	if s.chunks == nil || len(s.chunks) >= maxChunks {
		s.chunks = map[image.Rectangle]*ebiten.Image{}
	}
	size := area.Intersect(s.bounds).Size().Add(image.Pt(shrink-1, shrink-1)).Div(shrink)
	chunk := ebiten.NewImage(size.X, size.Y)
	defer b.begin(b.dst, b.lens)
	scale := 1 / float64(shrink)
	b.begin(chunk, lens{scale, vecOf(area.Min).mul(-scale)})
	for i := range s.fixed {
		if st := &s.fixed[i]; st.box.Overlaps(area) {
			st.draw(b, st.tile, 1)
		}
	}
	s.chunks[area] = chunk
	return chunk
}
