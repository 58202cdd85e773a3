package view

import (
	"cmp"
	"image"
	"math"
	"slices"

	"ville/maps"
	"ville/maps/town"
)

// scenery is a map, sorted into what is drawn under, among and over people.
type scenery struct {
	town   *town.Town // nil for a map that is only scenery
	camera *Camera
	tiles  tileset

	ground, above sheet
	flat, high    []*prop
	upright       []*prop // by depth; roofs are among them
	roofs         []*roof
	roofOf        map[*town.Place]*roof // by sector
	roofAt        map[town.Point]*roof
	seats         map[town.Point]*prop // what someone on that tile is sitting, lying or standing in
	pictures      map[*town.Place][]*prop
	lights        []light
}

// prop is a sprite or a roof: something that people pass in front of and behind.
type prop struct {
	stamp
	depth int
	place *town.Place // the object, or nil
	under *roof       // a roof that hides all of it, or nil
	roof  *roof       // if set, there is no stamp but its box
}

// roof is what hides one building's inside.
type roof struct {
	sheet
	sector *town.Place
}

func newScenery(m *maps.Map, camera *Camera, a *atlas) (*scenery, error) {
	s := &scenery{
		town: m.Town, camera: camera,
		tiles:  tileset{atlas: a, decoded: map[*maps.Image]image.Image{}, tiles: map[*maps.Tile]*tile{}},
		roofOf: map[*town.Place]*roof{}, roofAt: map[town.Point]*roof{},
		seats: map[town.Point]*prop{}, pictures: map[*town.Place][]*prop{},
	}
	for _, layer := range m.Layers {
		s.addLayer(layer)
	}
	for _, sprite := range m.Sprites {
		s.addSprite(sprite)
	}
	for i := range s.lights {
		s.lights[i].under = s.cover(s.footOf(s.lights[i].box))
	}
	for _, r := range s.roofs {
		s.upright = append(s.upright, &prop{stamp: stamp{box: r.bounds}, depth: r.bounds.Max.Y, roof: r})
	}
	slices.SortStableFunc(s.upright, func(a, b *prop) int { return cmp.Compare(a.depth, b.depth) })
	s.tiles.decoded = nil
	return s, s.tiles.err
}

func (s *scenery) addLayer(layer *maps.Layer) {
	colour := tintOf(layer.Tint).fade(float32(layer.Opacity))
	if layer.Picture != nil {
		s.addPicture(layer, colour)
		return
	}
	for cell := range points(image.Rectangle{Max: s.camera.tiles}) {
		source, flip := layer.At(cell.X, cell.Y)
		if source == nil {
			continue
		}
		size := source.Rect.Size()
		if flip&maps.FlipDiagonal != 0 {
			size.X, size.Y = size.Y, size.X
		}
		corner := image.Pt(cell.X*s.camera.tile.X, (cell.Y+1)*s.camera.tile.Y-size.Y).Add(source.Offset).Add(layer.Offset)
		s.lay(layer, cell, newStamp(s.tiles.get(source), image.Rectangle{Min: corner, Max: corner.Add(size)}, flip, colour))
	}
}

func (s *scenery) addPicture(layer *maps.Layer, colour tint) {
	size, extent := layer.Picture.Rect.Size(), s.camera.extent().point()
	if size.X <= 0 || size.Y <= 0 {
		return
	}
	corner, copies := layer.Offset, image.Pt(1, 1)
	if layer.RepeatX {
		corner.X, copies.X = corner.X%size.X-size.X, extent.X/size.X+3
	}
	if layer.RepeatY {
		corner.Y, copies.Y = corner.Y%size.Y-size.Y, extent.Y/size.Y+3
	}
	for n := range points(image.Rectangle{Max: copies}) {
		box := image.Rectangle{Max: size}.Add(corner).Add(image.Pt(n.X*size.X, n.Y*size.Y))
		s.lay(layer, s.camera.tileOf(centre(box)), newStamp(s.tiles.get(layer.Picture), box, 0, colour))
	}
}

// lay puts one stamp of a layer on the sheet where it belongs.
func (s *scenery) lay(layer *maps.Layer, cell town.Point, st stamp) {
	onto, cells := &s.ground, s.camera.cells(st.box)
	if layer.Above {
		onto = &s.above
	}
	st.lamp = s.indoors(cell)
	var on *roof
	if layer.Roof {
		on = s.roofOver(cell)
	}
	if on != nil {
		onto, st.lamp = &on.sheet, on.sector
		for covered := range points(cells) {
			s.roofAt[covered] = on
		}
	}
	onto.add(st, cells)
	s.addLight(st, nil, on)
}

func (s *scenery) addSprite(sprite *maps.Sprite) {
	colour := tintOf(sprite.Tint).fade(float32(sprite.Opacity))
	p := &prop{stamp: newStamp(s.tiles.get(sprite.Tile), sprite.Bounds, sprite.Flip, colour), depth: sprite.Depth, place: sprite.Place}
	if sprite.Rotation != 0 {
		p.turn(sprite.Rotation, vecOf(sprite.Pivot))
	}
	p.lamp = s.indoors(s.footOf(p.box))
	if r := s.cover(s.footOf(p.box)); r != nil && p.box.In(r.bounds) {
		p.under = r
	}
	switch {
	case sprite.Above:
		s.high = append(s.high, p)
	case sprite.Flat:
		s.flat = append(s.flat, p)
	default:
		s.upright = append(s.upright, p)
	}
	if p.place != nil {
		s.pictures[p.place] = append(s.pictures[p.place], p)
		for cell := range points(sprite.Footprint.Intersect(image.Rectangle{Max: s.camera.tiles})) {
			s.seats[cell] = p
		}
	}
	s.addLight(p.stamp, p.place, nil)
}

// roofOver finds the roof of the sector that holds a cell or is nearest below it.
func (s *scenery) roofOver(cell town.Point) *roof {
	if s.town == nil || len(s.town.Sectors()) == 0 {
		return nil
	}
	sector := s.town.At(cell)
	for sector != nil && sector.Parent != nil {
		sector = sector.Parent
	}
	if sector == nil || sector.Outdoor {
		sector = s.nearestBelow(cell)
	}
	if s.roofOf[sector] == nil {
		s.roofOf[sector] = &roof{sector: sector}
		s.roofs = append(s.roofs, s.roofOf[sector])
	}
	return s.roofOf[sector]
}

func (s *scenery) nearestBelow(cell town.Point) (nearest *town.Place) {
	least := math.MaxInt
	for _, sector := range s.town.Sectors() {
		b := &sector.Bounds
		// Eaves overhang a little, and ridges rise a long way.
		d := 4*max(b.Min.X-cell.X, cell.X-b.Max.X+1, 0) + max(b.Min.Y-cell.Y, 4*(cell.Y-b.Max.Y+1), 0)
		if sector.Outdoor {
			d += s.camera.tiles.Y
		}
		if d < least {
			nearest, least = sector, d
		}
	}
	return nearest
}

// indoors is the room at a cell, or the building if the cell is in no room but
// has a roof. It is nil in the open.
func (s *scenery) indoors(cell town.Point) *town.Place {
	if s.town == nil {
		return nil
	}
	p := s.town.At(cell)
	if p == nil || p.Outdoor || p.Level == town.Sector && s.roofAt[cell] == nil {
		return nil
	}
	return p
}

// cover is the roof that hides a cell's floor, or nil.
func (s *scenery) cover(cell town.Point) *roof {
	if r := s.roofAt[cell]; r != nil && s.indoors(cell) != nil {
		return r
	}
	return nil
}

// footOf is the cell that a picture stands on.
func (s *scenery) footOf(box image.Rectangle) town.Point {
	return s.camera.tileOf(vec{centre(box).x, float64(box.Max.Y - 1)})
}

// boxes is where an object is seen, in the map's pixels.
func (s *scenery) boxes(place *town.Place) []image.Rectangle {
	var boxes []image.Rectangle
	for _, p := range s.pictures[place] {
		boxes = append(boxes, p.box)
	}
	if boxes == nil {
		boxes = append(boxes, s.camera.pixels(place.Bounds))
	}
	return boxes
}

func (p *prop) draw(b *batch, seen image.Rectangle, c *conditions) {
	switch {
	case !p.box.Overlaps(seen) || c.openness(p.under) == 0:
	case p.roof != nil:
		p.roof.draw(b, seen, c, 1-c.openness(p.roof))
	case c.hidesPlayer(p):
		p.stamp.draw(b, p.look(c, Off), 0.55)
	default:
		p.stamp.draw(b, p.look(c, c.state(p.place)), 1)
	}
}
