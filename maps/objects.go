package maps

import (
	"cmp"
	"image"
	"slices"

	"github.com/lafriks/go-tiled"

	"ville/maps/internal/tmx"
	"ville/maps/town"
	"ville/maps/userfile"
)

// Limits on objects, which docs/maps.md states.
const (
	maxCovered   = 20_000_000 // tiles under all objects together
	maxNameBytes = 200
	maxNumber    = 100_000
)

// object is a Tiled object with what it inherits.
type object struct {
	*tiled.Object
	source         tmx.Source
	class          string
	pixels         image.Rectangle // around it, as it is turned
	own, inherited properties
	cell           town.Cell // what its tile, layer or properties make the ground
	sprite         *Sprite   // nil unless it is a tile object
}

func (o object) property(name string) properties { return o.own.over(o.inherited, name) }

func (l *loader) readObjects(layer tmx.Layer) {
	group := layer.Objects
	rules := l.rulesOf(layer, group.Properties)
	offset := image.Pt(group.OffsetX, group.OffsetY)
	var drawn []*Sprite
	for _, in := range group.Objects {
		o := object{Object: in, source: l.doc.ObjectSource(in), class: in.Class, cell: rules.cell}
		if in.GID != 0 {
			l.addSprite(&o, offset)
			o.sprite.Opacity, o.sprite.Tint, o.sprite.Above = float64(group.Opacity), layer.Tint, rules.above
			if in.Visible && group.Visible {
				drawn = append(drawn, o.sprite)
			}
		} else {
			o.pixels = pixelRect(in.X, in.Y, in.Width, in.Height).Add(offset)
		}
		o.class = userfile.Fold(o.class)
		o.own = l.properties(o.source, new(l.tilesUnder(o.pixels).Min), in.Properties)
		l.readObject(o)
	}
	if group.DrawOrder != "index" {
		slices.SortStableFunc(drawn, func(a, b *Sprite) int { return cmp.Compare(a.Pivot.Y, b.Pivot.Y) })
	}
	for _, s := range drawn {
		s.order = l.nextOrder()
	}
	l.m.Sprites = append(l.m.Sprites, drawn...)
}

func (l *loader) readObject(o object) {
	named := userfile.Tidy(o.Name) != ""
	o.cell = max(o.cell, o.own.cell())
	switch {
	case len(o.Name) > maxNameBytes:
		l.report(o.source, o.own.tile, "shorten it", "the name %.40q is over the limit of %d bytes", o.Name, maxNameBytes)
	case !l.cover(o), o.Text != nil:
	case o.class == "sector":
		l.readArea(o, town.Sector)
	case o.class == "arena":
		l.readArea(o, town.Arena)
	case o.class == "spawn":
		l.readSpawn(o)
	case o.class == "thing", o.sprite != nil && named && o.class != "prop":
		l.readThing(o)
	case o.sprite != nil:
		o.own.checkSlips("footprint", "inset")
		l.blockAll(l.footprint(o), max(o.cell, town.Solid))
	case o.class == "note":
	case o.cell != town.Floor:
		if l.checkRectangle(o) {
			l.blockAll(l.tilesUnder(o.pixels), o.cell)
		}
	case o.class != "":
		l.report(o.source, o.own.tile, userfile.Suggest(o.class, []string{"sector", "arena", "thing", "spawn", "note"}), "the type %.60q is unknown", o.class)
	case named:
		l.report(o.source, o.own.tile, "set its Type or Class to sector, arena, thing, spawn or note", "%q has no type", o.Name)
	}
}

// cover bounds the work that a file full of huge objects can ask for.
func (l *loader) cover(o object) bool {
	if l.covered > maxCovered {
		return false
	}
	tiles := l.tilesUnder(o.pixels).Intersect(image.Rectangle{Max: l.m.Size})
	if l.covered += tiles.Dx() * tiles.Dy(); l.covered > maxCovered {
		l.report(o.source, nil, "use fewer or smaller ones", "the objects together cover over %d tiles, which is the limit", maxCovered)
	}
	return l.covered <= maxCovered
}

func (l *loader) checkRectangle(o object) bool {
	plain := o.sprite != nil || o.Rotation == 0 && len(o.Ellipses)+len(o.Polygons)+len(o.PolyLines) == 0
	if !plain {
		l.report(o.source, o.own.tile, "draw it as one or more rectangles with no rotation", "%q is not a plain rectangle", o.Name)
	}
	return plain
}

func (l *loader) blockAll(tiles image.Rectangle, cell town.Cell) {
	tiles = tiles.Intersect(image.Rectangle{Max: l.m.Size})
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			l.block(image.Pt(x, y), cell)
		}
	}
}

func (l *loader) readSpawn(o object) {
	if l.spec.Spawn != nil {
		l.report(o.source, o.own.tile, "delete one", "there is already a spawn point, on line %d", l.spawn.Line)
		return
	}
	l.spec.Spawn, l.spawn = new(l.tileAt(o.pixels.Min.Add(o.pixels.Max).Div(2))), o.source
}

func (l *loader) readArea(o object, level town.Level) {
	p := o.own
	p.checkKnown("kind", "hours", "capacity", "owners", "aliases", "outdoor", "shortcut")
	if !l.checkRectangle(o) {
		return
	}
	site := l.site(o, level)
	if !o.pixels.Empty() {
		site.Bounds = l.tilesUnder(o.pixels)
	} else {
		site.Bounds = image.Rectangle{Min: *p.tile, Max: *p.tile}
	}
	site.Shortcut = p.flag("shortcut")
	site.Outdoor = p.flag("outdoor") || p.word("outdoor") == "" && (site.Kind == "park" || site.Kind == "garden")
	l.spec.Sites = append(l.spec.Sites, site)
}

// site reads what places of every level have.
func (l *loader) site(o object, level town.Level) town.Site {
	capacity, _ := o.property("capacity").count("capacity", maxNumber)
	return town.Site{
		Level: level, Name: o.Name, Line: o.source.Line, Capacity: capacity,
		Kind:    town.Kind(o.property("kind").word("kind")),
		Aliases: o.property("aliases").names("aliases"),
		Owners:  o.property("owners").names("owners"),
		Hours:   o.property("hours").hours("hours"),
	}
}

func (l *loader) readThing(o object) {
	o.own.checkKnown("kind", "state", "footprint", "inset", "pose", "face", "aliases", "owners", "hours", "capacity", "variant")
	if !l.checkRectangle(o) {
		return
	}
	site := l.site(o, town.Object)
	site.Kind = cmp.Or(site.Kind, town.Kind(userfile.Fold(o.Name)))
	site.State = o.property("state").text("state")
	site.Bounds = l.footprint(o)
	pose, posed := o.property("pose").choice("pose", "stand", "sit", "lie")
	site.Pose, site.Face = town.Pose(pose), faceOf(o)
	switch {
	case site.Bounds.Empty():
		site.Use, site.Bounds = town.Flat, l.tilesUnder(o.pixels)
	case posed:
		site.Use = town.On
	case o.cell == town.Wall:
		l.blockAll(site.Bounds, town.Wall)
	}
	if o.sprite != nil {
		l.sprites[len(l.spec.Sites)] = o.sprite
	}
	l.spec.Sites = append(l.spec.Sites, site)
}

// faceOf is the way that a thing's user faces. A chair that is mirrored in Tiled
// faces the other way, unless the object itself says where.
func faceOf(o object) town.Direction {
	i, _ := o.property("face").choice("face", "down", "left", "right", "up")
	face := town.Direction(i)
	mirrored := o.sprite != nil && o.sprite.Flip&FlipHorizontal != 0 && o.own.raw("face") == ""
	if mirrored && face.Step().X != 0 {
		return town.Toward(face.Step(), town.Point{})
	}
	return face
}
