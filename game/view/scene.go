package view

import (
	"image"

	"ville/assets/sprite"
	"ville/maps/town"
)

// Pos is a position in tiles. Whole numbers are the middles of tiles, so a
// walker halfway from tile 3 to tile 4 is at 3.5.
type Pos struct{ X, Y float64 }

// At is the position of a tile.
func At(tile town.Point) Pos { return Pos{float64(tile.X), float64(tile.Y)} }

// Tile is the tile that holds p.
func (p Pos) Tile() town.Point { return image.Pt(round(p.X), round(p.Y)) }

// Scene is everything that changes from frame to frame. The caller may reuse
// its slices and map once [View.Update] returns.
type Scene struct {
	Minute  float64  // after midnight
	Figures []Figure // best kept in one order from frame to frame
	// Objects holds the objects that are not Off.
	Objects map[town.Address]State
	// Focus opens the roofs over these tiles: the player's, the one under the
	// pointer, that of whoever is followed.
	Focus     []town.Point
	OpenRoofs bool        // opens them all
	AllNames  bool        // gives everyone a name tag, room permitting
	Highlight *town.Place // gets corner brackets, or nil
	Marks     []Pos       // get a pulsing ring, as the target of a click does
	// Covered lists the panels on screen, in pixels. Bubbles keep out of them.
	Covered []image.Rectangle
}

// Figure is one person.
type Figure struct {
	Name    string
	Look    sprite.Look
	Pos     Pos
	Face    town.Direction
	Pose    town.Pose
	Walking bool
	Asleep  bool // eyes shut, and lights no room

	// One bubble shows: Speech, or else Thinking's dots, or else Emoji.
	Speech   string
	Thinking bool
	Emoji    string

	Player    bool // an arrowhead above
	Possessed bool // a diamond above, and a name tag
	Selected  bool // corner brackets and a name tag
	Named     bool // a name tag, as when pointed at
}

// State is how an object looks.
type State uint8

// The states.
const (
	Off State = iota
	On
	Burning
)
