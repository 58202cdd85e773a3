// Package layout turns descriptions of rooms into a furnished Tiled map.
//
// Draft builds a town whose buildings and streets have coordinates, Generate
// finds the coordinates itself, and Dress decorates a geometry that is already
// fixed. Each returns a .tmx file that expects the tilesets in a folder named
// "tilesets" beside it. Trace is Dress for a geometry that has its own art. The
// same input always gives the same bytes.
package layout

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"ville/maps/userfile"
)

// version is that of the descriptions that ReadTown reads.
const version = 1

// ReadTown reads a [Town] from TOML. The keys are the fields' names in lower
// case, and "version", which is 1 if it is left out.
func ReadTown(data []byte) (Town, error) {
	var file struct {
		Version int
		Town
	}
	err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&file)
	if file.Version > version {
		message, fix := userfile.TooNew(file.Version, version)
		return Town{}, userfile.Problem{Message: message, Fix: fix}
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return Town{}, userfile.Problem{Line: line, Message: fmt.Sprintf("unknown key %q", strings.Join(unknown.Errors[0].Key(), "."))}
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		return Town{}, userfile.Problem{Line: line, Message: bad.Error()}
	}
	return file.Town, err
}

// Town is a map described by hand. All coordinates are in tiles.
type Town struct {
	Seed      uint64
	Size      [2]int
	Spawn     [2]int
	Buildings []Building `toml:"building"`
	Parks     []Park     `toml:"park"`
	// Paving, Lanes and Terraces are stone, earth and brick, each as x, y, width, height.
	Paving, Lanes, Terraces [][4]int
	// Trails are winding footpaths, each as x, y, x, y and so on.
	Trails [][]int
	// Ponds are ovals, each as x, y, width, height. Overlapping ones merge.
	Ponds [][4]int
	// Props are outdoor items, written as in Room.Items, with map coordinates.
	Props []string
}

// Place holds what residents know about a sector or an arena.
type Place struct {
	Name     string
	Kind     string
	Hours    string // such as "07:00-21:00"; empty is always open
	Capacity int
	Owners   []string
	Aliases  []string
	Shortcut bool // walks may cut through it, although it is private
}

// Building is a sector with walls and a roof. Its door faces south.
type Building struct {
	Place
	At [2]int // top left corner; Generate ignores it
	// Neighbourhood groups buildings for Generate, which keeps those with the same number together.
	Neighbourhood int
	// Rooms are laid west to east in one or two rows. The street door opens
	// into a hallway or else the first shared room of the front row. Without
	// rooms, a building gets the usual ones for its kind.
	Rooms []Room `toml:"room"`
	// Garden, if any, is a fenced arena east of the building.
	Garden *Room
	Look   Look
}

// Look is a building's outside. Empty fields are chosen by the seed.
type Look struct {
	Roof, Facade, Trim string // variants of the "roof", "facade" and "window" art
	Sign, Awning       string // variants of the "sign" and "awning" art
	// Gables are the cross gables, each as its first column and its width (4, 6 or 8).
	Gables [][2]int
	// Wings are the facades under the gables, in the same order; by default Facade.
	Wings []string
	// Extras are further pictures, as in "clock @12,-1", from the top left corner.
	Extras []string
}

// Room is an arena. Only its name and kind are needed: the kind supplies the
// size, the decoration and, unless Items is set, the furniture.
type Room struct {
	Place
	Size        [2]int // least floor width and depth; a room grows to fit its row and its items
	Back        bool   // in the row behind the front one
	Via         string // the room that its door opens from; by default a shared neighbour
	Floor, Wall string // variants of the "floor" and "wall" art
	// Items are written "name = piece @x,y x,y". With a name it is an object
	// that residents use, without one a prop. Without positions, which count
	// from the floor's top left tile, a place is found for it.
	Items []string
	// Extra items are added to Items, or to the furniture of the room's kind.
	Extra []string
}

// Park is an outdoor sector with a single arena.
type Park struct {
	Place
	Arena string
	Area  [4]int   // x, y, width, height
	Items []string // as in Room.Items, with map coordinates
}

// item is a parsed entry of Room.Items.
type item struct {
	name, piece string
	at          []image.Point
}

func parseItems(texts []string) ([]item, error) {
	items := make([]item, len(texts))
	for i, text := range texts {
		it := &items[i]
		if cut := strings.LastIndex(text, "="); cut >= 0 {
			it.name, text = strings.TrimSpace(text[:cut]), text[cut+1:]
		}
		piece, positions, _ := strings.Cut(text, "@")
		it.piece = strings.TrimSpace(piece)
		for position := range strings.FieldsSeq(positions) {
			xs, ys, _ := strings.Cut(position, ",")
			x, errX := strconv.Atoi(xs)
			y, errY := strconv.Atoi(ys)
			if errX != nil || errY != nil {
				return nil, fmt.Errorf("item %q: write the position %q as x,y", texts[i], position)
			}
			it.at = append(it.at, image.Pt(x, y))
		}
	}
	return items, nil
}
