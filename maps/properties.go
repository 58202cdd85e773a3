package maps

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/lafriks/go-tiled"

	"ville/maps/internal/tmx"
	"ville/maps/town"
	"ville/maps/userfile"
)

// properties are the custom properties of a layer, tile or object. Reading one
// that has a bad value reports it. The zero value has none.
type properties struct {
	loader *loader
	source tmx.Source
	tile   *town.Point
	list   tiled.Properties // with folded names; of two with one name, the later counts
}

const maxPropertyBytes = 4096

func (l *loader) properties(source tmx.Source, tile *town.Point, list tiled.Properties) properties {
	p := properties{l, source, tile, list}
	for _, property := range list {
		property.Name = strings.ReplaceAll(userfile.Fold(property.Name), " ", "_")
	}
	return p
}

// over is p if it sets the property, and otherwise what it inherits from.
func (p properties) over(inherited properties, name string) properties {
	if p.raw(name) != "" {
		return p
	}
	return inherited
}

func (p properties) raw(name string) string {
	for _, property := range slices.Backward(p.list) {
		if property.Name != name {
			continue
		}
		if len(property.Value) > maxPropertyBytes {
			p.loader.report(p.source, p.tile, "shorten it", "%s is over the limit of %d bytes", name, maxPropertyBytes)
			return ""
		}
		return strings.TrimSpace(property.Value)
	}
	return ""
}

func (p properties) text(name string) string { return userfile.Tidy(p.raw(name)) }

func (p properties) word(name string) string { return userfile.Fold(p.raw(name)) }

func (p properties) reject(name, fix string) {
	p.loader.report(p.source, p.tile, fix, "%s cannot be %.60q", name, p.text(name))
}

func (p properties) names(name string) []string {
	var names []string
	for _, item := range strings.FieldsFunc(p.raw(name), func(r rune) bool { return strings.ContainsRune(",;\n，、", r) }) {
		if item = userfile.Tidy(item); item != "" {
			names = append(names, item)
		}
	}
	return names
}

func (p properties) flag(name string) bool {
	switch p.word(name) {
	case "true", "yes", "1":
		return true
	case "false", "no", "0", "":
	default:
		p.reject(name, "write true or false")
	}
	return false
}

func (p properties) cell() town.Cell {
	switch solid, wall := p.flag("solid"), p.flag("wall"); {
	case wall:
		return town.Wall
	case solid:
		return town.Solid
	}
	return town.Floor
}

// count is a whole number from 0 to most; false if it is absent or bad.
func (p properties) count(name string, most int) (int, bool) {
	text := p.word(name)
	if text == "" {
		return 0, false
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || n != math.Trunc(n) || n < 0 || n > float64(most) {
		p.reject(name, fmt.Sprintf("write a whole number from 0 to %d", most))
		return 0, false
	}
	return int(n), true
}

// choice is the index of the value among options; false if it is absent or bad.
func (p properties) choice(name string, options ...string) (int, bool) {
	text := p.word(name)
	i := slices.Index(options, text)
	if i < 0 && text != "" {
		p.reject(name, userfile.Suggest(text, options))
	}
	return max(i, 0), i >= 0
}

func (p properties) color(name string, fallback color.NRGBA) color.NRGBA {
	c, ok := tmx.ParseColor(p.word(name))
	if ok {
		return c
	}
	if p.word(name) != "" {
		p.reject(name, "write a colour such as #ffd890")
	}
	return fallback
}

func (p properties) hours(name string) *town.Hours {
	if p.word(name) == "" {
		return nil
	}
	hours, ok := parseHours(p.word(name))
	if !ok {
		p.reject(name, `write them as "07:00-21:00", "7am-9pm" or "always"`)
		return nil
	}
	return &hours
}

// checkKnown reports every other property, but for a note.
func (p properties) checkKnown(known ...string) {
	for _, property := range p.list {
		if name := property.Name; name != "note" && !slices.Contains(known, name) {
			p.loader.report(p.source, p.tile, userfile.Suggest(name, known), "the property %.60q is unknown here", name)
		}
	}
}

// checkSlips reports only the properties that look like slips of the finger,
// since tilesets made for other games come with properties of their own.
func (p properties) checkSlips(known ...string) {
	for _, property := range p.list {
		name := property.Name
		if slices.Contains(known, name) {
			continue
		}
		meant, ok := userfile.Closest(name, known)
		if ok && name[0] == meant[0] && (len(name) == len(meant) || levenshtein.ComputeDistance(name, meant) == 1) {
			p.loader.report(p.source, p.tile, userfile.Suggest(name, known), "the property %.60q is unknown", name)
		}
	}
}
