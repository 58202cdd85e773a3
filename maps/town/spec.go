package town

import "image"

// Cell is what a tile is made of.
type Cell uint8

// The cells, each stopping more than the last.
const (
	Floor Cell = iota
	Solid      // cannot be walked on
	Wall       // solid, and stops sight and sound
)

// Spec is a town as it was drawn.
type Spec struct {
	Size  Point
	Cells []Cell // row by row; nil is all floor
	Sites []Site
	// Spawn is where the visitor starts, and so what every place has to be
	// reachable from. If it is nil, a central tile of the street is chosen.
	Spawn *Point
}

// Site is one rectangle of a place. An arena belongs to the sector that it lies
// in, and an object to its arena. Sites of one name and parent form one place,
// which takes each setting from the first site that has it.
type Site struct {
	Level    Level
	Name     string
	Bounds   image.Rectangle // in tiles; an object's footprint
	Kind     Kind
	Aliases  []string
	Outdoor  bool   // an outdoor sector's arenas are outdoor too
	Shortcut bool   // inherited in the same way
	Hours    *Hours // nil inherits
	Capacity int    // a bathroom's is 1 unless given
	Owners   []string
	State    string // Idle unless given
	Use      Use
	Pose     Pose      // unless Use is Beside
	Face     Direction // unless Use is Beside
	Line     int       // where it is written, for messages
}

// Use is where one stands to use an object.
type Use uint8

// The ways to use an object.
const (
	// Beside: the footprint is solid, and is faced from a tile next to it.
	Beside Use = iota
	// On: the footprint's tiles are seats, which begin or end a path. With the
	// pose Lie only its top row is, and the rest is solid.
	On
	// Flat: it blocks nothing. One stands on it, or beside it if it hangs on
	// something solid.
	Flat
)
