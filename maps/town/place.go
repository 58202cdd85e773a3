// Package town is the geography that residents live in: a grid of tiles, the
// tree of places laid over it, what can be seen from where, and paths.
package town

import (
	"image"
	"strings"
)

// Address names a place from the top of the tree down, as in
// "bakery: kitchen: oven". The empty address is the street.
type Address string

const separator = ": "

// Sector is the address of the building or park that holds a.
func (a Address) Sector() Address {
	sector, _, _ := strings.Cut(string(a), separator)
	return Address(sector)
}

// Arena is the address of the room that holds a, or a itself if it is a sector.
func (a Address) Arena() Address {
	sector, rest, ok := strings.Cut(string(a), separator)
	if !ok {
		return a
	}
	arena, _, _ := strings.Cut(rest, separator)
	return a[:len(sector)+len(separator)+len(arena)]
}

// Within reports whether a is outer or lies inside it.
func (a Address) Within(outer Address) bool {
	rest, ok := strings.CutPrefix(string(a), string(outer))
	return ok && (rest == "" || strings.HasPrefix(rest, separator))
}

// Level is a place's depth in the tree.
type Level uint8

// The paper's three levels: a building, a room in it, a thing in that.
const (
	Sector Level = iota
	Arena
	Object
)

// Kind says what a place is for, such as "cafe", "bathroom" or "stove". The
// list is open: activities name the kinds that they need.
type Kind string

// The kinds that the world itself has rules for.
const (
	Home     Kind = "home"
	Bathroom Kind = "bathroom"
)

// Idle is the state of an object that nothing has happened to.
const Idle = "idle"

// Place is a sector, an arena or an object. It never changes after loading.
type Place struct {
	ID       int // index in Town.Places
	Level    Level
	Name     string
	Address  Address
	Kind     Kind
	Aliases  []string
	Parent   *Place
	Children []*Place
	Bounds   image.Rectangle // in tiles
	Outdoor  bool
	Shortcut bool     // walks may cut through it, private or not
	Hours    Hours    // inherited from the parent unless the place has its own
	Capacity int      // people at once; 0 is no limit
	Owners   []string // full names
	State    string   // an object's state in a new game
	// Spots is never empty. For an object it holds the tiles it is used from;
	// for an arena or sector, free floor to stand on, the most central first.
	Spots []Spot
}

// Spot is a tile to be at, and how to hold oneself there.
type Spot struct {
	At   Point
	Face Direction
	Pose Pose
}

// Pose is how a body rests.
type Pose uint8

// The poses.
const (
	Stand Pose = iota
	Sit
	Lie
)

// Hours are opening hours in minutes after midnight. Close may be less than
// Open, for a place that closes after midnight. The zero value is always open.
type Hours struct{ Open, Close int }

// Includes reports whether the place is open at that minute of the day.
func (h Hours) Includes(minute int) bool {
	if h.Open < h.Close {
		return h.Open <= minute && minute < h.Close
	}
	return minute >= h.Open || minute < h.Close
}
