package tmx

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
)

// childrenOf names the parts of an element that the game has a use for.
func childrenOf(name string) []string {
	switch name {
	case "map", "group":
		return []string{"tileset", "layer", "objectgroup", "imagelayer", "group", "properties"}
	case "template":
		return []string{"tileset", "object"}
	case "tileset":
		return []string{"image", "tile", "tileoffset"}
	case "tile":
		return []string{"image", "animation", "properties"}
	case "animation":
		return []string{"frame"}
	case "layer":
		return []string{"data", "properties"}
	case "imagelayer":
		return []string{"image", "properties"}
	case "objectgroup":
		return []string{"object", "properties"}
	case "object":
		return []string{"ellipse", "polygon", "polyline", "text", "properties"}
	case "image":
		return []string{"data"}
	case "data":
		return []string{"chunk"}
	case "properties":
		return []string{"property"}
	}
	return nil
}

// checkAttributes drops what the game has no use for, here and below, and puts
// each remaining value in the spelling that go-tiled expects.
func (r *reader) checkAttributes(e *element) {
	kept := e.attrs[:0]
	for _, a := range e.attrs {
		value, want, used := normalValue(e.name, a)
		switch {
		case !used || slices.ContainsFunc(kept, func(b attr) bool { return b.name == a.name }):
		case want != "":
			r.refuse(e, "it has to be "+want, "the %s of this %s is %.40q", a.name, e.name, a.value)
		default:
			kept = append(kept, attr{a.name, value})
		}
	}
	e.attrs = kept
	if (e.name == "object" || e.name == "tile") && e.get("class") == "" {
		e.set("class", e.get("type")) // the same thing, in all versions but 1.9
	}
	if e.name == "properties" && len(e.children) > maxProperties {
		r.refuse(e, "remove some", "there are over %d properties here, which is the limit", maxProperties)
	}
	wanted := childrenOf(e.name)
	e.children = slices.DeleteFunc(e.children, func(c *element) bool { return !slices.Contains(wanted, c.name) })
	for _, c := range e.children {
		r.checkAttributes(c)
	}
}

// normalValue returns an attribute's value, or else what it should have been.
func normalValue(owner string, a attr) (value, want string, used bool) {
	text := strings.TrimSpace(a.value)
	switch a.name {
	case "name", "value", "type", "class", "source", "template":
		return strings.Map(blankControl, a.value), "", true
	case "version", "orientation", "encoding", "compression", "draworder", "objectalignment":
		return strings.ToLower(text), "", true
	case "visible", "infinite", "repeatx", "repeaty":
		if on, err := strconv.ParseBool(text); err == nil {
			return strconv.FormatBool(on), "", true
		}
		return "", "0 or 1", true
	case "trans", "tintcolor", "backgroundcolor":
		if c, ok := ParseColor(text); ok {
			return fmt.Sprintf("#%02x%02x%02x%02x", c.A, c.R, c.G, c.B), "", true
		}
		return "", "a colour such as #80c0ff", true
	case "gid":
		value, want = normalNumber(text, 0, math.MaxUint32, true)
	case "id", "tileid", "firstgid", "duration":
		value, want = normalNumber(text, 0, tileMask, true)
	case "tilewidth", "tileheight", "spacing", "margin":
		value, want = normalNumber(text, 0, maxImageSide, true)
	case "x", "y", "width", "height":
		value, want = normalNumber(text, -maxCoordinate, maxCoordinate, owner != "object")
	case "offsetx", "offsety", "opacity", "rotation":
		value, want = normalNumber(text, -maxCoordinate, maxCoordinate, false)
	default:
		return "", "", false
	}
	return value, want, true
}

// blankControl replaces the characters that JSON can hold and XML cannot.
func blankControl(r rune) rune {
	if r < ' ' && r != '\n' {
		return ' '
	}
	return r
}

func normalNumber(text string, least, most float64, round bool) (value, want string) {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || n < least || n > most {
		return "", fmt.Sprintf("a number from %.0f to %.0f", least, most)
	}
	if round {
		return strconv.FormatInt(int64(math.Round(n)), 10), ""
	}
	return strconv.FormatFloat(n, 'f', -1, 64), ""
}

// ParseColor reads a colour as Tiled writes it: #rrggbb or #aarrggbb.
func ParseColor(text string) (color.NRGBA, bool) {
	b, err := hex.DecodeString(strings.TrimPrefix(text, "#"))
	switch {
	case err == nil && len(b) == 3:
		return color.NRGBA{R: b[0], G: b[1], B: b[2], A: 0xff}, true
	case err == nil && len(b) == 4:
		return color.NRGBA{R: b[1], G: b[2], B: b[3], A: b[0]}, true
	}
	return color.NRGBA{}, false
}
