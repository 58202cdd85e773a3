package tmx

import (
	"image/color"
	"math"
)

var white = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}

// group is what the groups around a layer add up to.
type group struct {
	x, y, opacity float64
	visible       bool
	tint          color.NRGBA
}

func (g group) with(e *element) group {
	g.x += e.number("offsetx", 0)
	g.y += e.number("offsety", 0)
	g.opacity *= min(max(e.number("opacity", 1), 0), 1)
	g.visible = g.visible && e.get("visible") != "false"
	if c, ok := ParseColor(e.get("tintcolor")); ok {
		times := func(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }
		g.tint = color.NRGBA{R: times(g.tint.R, c.R), G: times(g.tint.G, c.G), B: times(g.tint.B, c.B), A: times(g.tint.A, c.A)}
	}
	return g
}

// flatten lists the layers under parent in the order they are drawn, and gives
// each an id that is its place in that order.
func (r *reader) flatten(parent *element, outer group) {
	for _, e := range parent.take("layer", "objectgroup", "imagelayer", "group") {
		g := outer.with(e)
		if parent.name == "group" && !r.inherit(e, parent) {
			return
		}
		if e.name == "group" {
			r.flatten(e, g)
			continue
		}
		if e.name == "imagelayer" && !r.readImageLayer(e) {
			continue
		}
		e.set("id", len(r.layers))
		e.set("offsetx", int(math.Round(g.x)))
		e.set("offsety", int(math.Round(g.y)))
		e.set("opacity", g.opacity)
		e.set("visible", g.visible)
		r.layers = append(r.layers, e)
		r.doc.Layers = append(r.doc.Layers, Layer{Tint: g.tint, Source: e.Source})
	}
}

// inherit copies properties, counting them, since a small file could otherwise
// grow without bound.
func (r *reader) inherit(e, from *element) bool {
	properties := from.child("properties")
	if properties == nil {
		return true
	}
	if !r.spend(e, 0, len(properties.children)) || !r.spend(e, 4*properties.weight(), 0) {
		return false
	}
	e.inherit(properties)
	return true
}

// readImageLayer is false for a layer with no picture, which Tiled allows.
func (r *reader) readImageLayer(e *element) bool {
	pictures := e.take("image")
	if len(pictures) == 0 || pictures[0].get("source") == "" && pictures[0].child("data") == nil {
		return false
	}
	e.children = append(e.children, pictures[0])
	return r.readImage(pictures[0])
}
