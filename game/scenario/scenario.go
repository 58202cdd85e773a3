// Package scenario reads what a game starts from: a map, a cast, a start time,
// settings and scheduled events. A scenario is a folder of TOML files; a save
// carries those files, so a game outlives edits to the folder.
package scenario

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	stdmaps "maps"
	"slices"

	"ville/agents"
	"ville/agents/activity"
	"ville/agents/clock"
	"ville/agents/mind"
	"ville/assets/sprite"
	"ville/game/goal"
	"ville/maps"
)

// Source says where a scenario comes from.
type Source struct {
	Scenario string // a built-in name or a folder; empty is the first built-in one
	Map      string // a map file to use in place of the scenario's
	History  string // a file of whispers
}

// Scenario is the start of a game. It never changes once read.
type Scenario struct {
	Name, Title, Description string

	Start      clock.Time
	Settings   agents.Settings
	Map        *maps.Map
	Cast       []Member // sorted by name
	Visitor    Member
	Events     []Event // sorted by time
	Topics     []Topic
	Goals      []goal.Goal
	Votes      []goal.Vote // sorted by time
	Activities *activity.Catalogue
	Vectors    Vectors // embeddings that came with an import
	// Files is everything that it was read from, by slash path, for [FromFiles].
	Files map[string][]byte
}

// Member is one person of the cast.
type Member struct {
	Persona *mind.Persona
	Look    sprite.Look  // with every part chosen
	History []string     // whispers from a history file, in the second person
	Past    *agents.Past `json:"-"` // nil unless their life was begun elsewhere
}

// Event is a game command that the world runs at a set time.
type Event struct {
	At      clock.Time
	Command string // "set ADDRESS is STATE" or "whisper NAME: TEXT"
}

// Topic is a piece of news whose spread a study tracks.
type Topic struct {
	Name     string
	Words    string // what a belief about it contains
	Question string // how to ask whether someone has heard
}

// Builtin names the scenarios that come with the game, the default first.
func Builtin() []string { return []string{"ville", "trio"} }

// Digest identifies the scenario by the content of its files.
func (s *Scenario) Digest() string {
	h := sha256.New()
	for _, name := range slices.Sorted(stdmaps.Keys(s.Files)) {
		fmt.Fprintf(h, "%q %d\n", name, len(s.Files[name]))
		h.Write(s.Files[name])
	}
	return hex.EncodeToString(h.Sum(nil))
}
