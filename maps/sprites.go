package maps

import (
	"cmp"
	"image"
	"math"
)

// addSprite gives a tile object its Sprite, its size and its tile's properties.
func (l *loader) addSprite(o *object, offset image.Point) {
	cell, _ := l.doc.Map.TileGIDToTile(o.GID) // the document has only tiles that exist
	t := l.tile(cell.Tileset, cell.ID)
	natural := image.Pt(max(t.Rect.Dx(), 1), max(t.Rect.Dy(), 1))
	w, h := cmp.Or(o.Width, float64(natural.X)), cmp.Or(o.Height, float64(natural.Y))
	anchorX, anchorY := l.doc.Anchor(cell.Tileset)
	left := o.X - anchorX*w + float64(t.Offset.X)*w/float64(natural.X)
	top := o.Y - anchorY*h + float64(t.Offset.Y)*h/float64(natural.Y)
	s := &Sprite{
		Tile: t.Tile, Flip: flipOf(cell), Rotation: o.Rotation,
		Bounds: pixelRect(left, top, w, h).Add(offset),
		Pivot:  image.Pt(round(o.X), round(o.Y)).Add(offset),
	}
	o.sprite, o.pixels = s, s.turned()
	o.class, o.inherited, o.cell = cmp.Or(o.class, t.class), t.properties, max(o.cell, t.cell)
	s.Depth = o.pixels.Max.Y
}

// turned is the rectangle around a sprite as it is drawn.
func (s *Sprite) turned() image.Rectangle {
	if s.Rotation == 0 {
		return s.Bounds
	}
	sin, cos := math.Sincos(s.Rotation * math.Pi / 180)
	turn := func(x, y int) image.Point {
		dx, dy := float64(x-s.Pivot.X), float64(y-s.Pivot.Y)
		return s.Pivot.Add(image.Pt(round(dx*cos-dy*sin), round(dx*sin+dy*cos)))
	}
	b := s.Bounds
	p, q, r, t := turn(b.Min.X, b.Min.Y), turn(b.Max.X, b.Min.Y), turn(b.Min.X, b.Max.Y), turn(b.Max.X, b.Max.Y)
	return image.Rect(min(p.X, q.X, r.X, t.X), min(p.Y, q.Y, r.Y, t.Y), max(p.X, q.X, r.X, t.X), max(p.Y, q.Y, r.Y, t.Y))
}

// footprint is the tiles that an object stands on, which it notes on its sprite.
func (l *loader) footprint(o object) image.Rectangle {
	pixels := o.pixels
	inset, _ := o.property("inset").count("inset", maxNumber)
	inset = min(inset, pixels.Dx()/2)
	pixels.Min.X, pixels.Max.X = pixels.Min.X+inset, pixels.Max.X-inset
	tiles := l.tilesUnder(pixels)
	if rows, ok := o.property("footprint").count("footprint", maxNumber); ok {
		tiles.Min.Y = max(tiles.Min.Y, tiles.Max.Y-rows)
	}
	if o.sprite != nil {
		o.sprite.Footprint, o.sprite.Flat = tiles, tiles.Empty()
	}
	return tiles
}

func drawOrder(a, b *Sprite) int {
	switch {
	case a.Flat && b.Flat:
		return cmp.Compare(a.order, b.order)
	case a.Flat:
		return -1
	case b.Flat:
		return 1
	}
	return cmp.Compare(a.Depth, b.Depth)
}

// tilesUnder is the tiles that pixels cover at least half of, so that objects
// need not be snapped to the grid. It is at least the one in their middle.
func (l *loader) tilesUnder(pixels image.Rectangle) image.Rectangle {
	tiles := image.Rectangle{Min: l.nearestCorner(pixels.Min), Max: l.nearestCorner(pixels.Max)}
	middle := l.tileAt(pixels.Min.Add(pixels.Max).Div(2))
	if tiles.Dx() == 0 {
		tiles.Min.X, tiles.Max.X = middle.X, middle.X+1
	}
	if tiles.Dy() == 0 {
		tiles.Min.Y, tiles.Max.Y = middle.Y, middle.Y+1
	}
	return tiles
}

func (l *loader) nearestCorner(pixel image.Point) image.Point {
	return l.tileAt(pixel.Add(l.m.TileSize.Div(2)))
}

func (l *loader) tileAt(pixel image.Point) image.Point {
	floor := func(n, size int) int { return int(math.Floor(float64(n) / float64(size))) }
	return image.Pt(floor(pixel.X, l.m.TileSize.X), floor(pixel.Y, l.m.TileSize.Y))
}

func pixelRect(x, y, w, h float64) image.Rectangle {
	return image.Rect(round(x), round(y), round(x+w), round(y+h))
}

func round(x float64) int { return int(math.Floor(x + 0.5)) }
