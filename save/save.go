// Package save keeps named slots of versioned, checksummed records in Badger. It knows nothing of what they mean.
//
// A slot is a folder of sealed Badger databases, called packs, and an index that names the packs of its two newest
// generations. A save adds one pack with the records that are new and then replaces the index. docs/save-format.md gives
// the layout, the guarantees and the limits.
package save

import (
	"fmt"
	"time"
)

// Info describes a save to someone choosing between slots.
type Info struct {
	// Name is the slot's name. The store fills it in; Write ignores it.
	Name     string        `json:"name"`
	Scenario string        `json:"scenario"`
	GameTime string        `json:"game_time"`
	PlayTime time.Duration `json:"play_time_ns"`
	// SavedAt orders the list. Write takes zero to mean now.
	SavedAt time.Time `json:"saved_at"`
	// Thumbnail is a PNG, or empty.
	Thumbnail []byte `json:"thumbnail,omitempty"`

	// Size is the bytes that the slot takes on disk. The store fills it in, like the fields below.
	Size int64 `json:"-"`
	// Problem says why the slot is damaged or unreadable, and is empty for a sound one.
	Problem string `json:"-"`
	// Loadable reports that a whole generation is left, which may be so despite a Problem.
	Loadable bool `json:"-"`
}

// Records is the whole content of a generation, by name.
type Records map[string][]byte

// Snapshot is a generation that was read and verified. The caller owns all of it.
type Snapshot struct {
	Info
	Records Records
	// Recovered tells the player what was damaged and which generation was used. It is empty for a sound slot.
	Recovered string
}

// Write and Import share their limits, so whatever can be saved can be carried to another machine.
const (
	maxRecords    = 100_000
	maxRecordName = 256       // bytes
	maxRecordSize = 64 << 20  // bytes
	maxTotalSize  = 512 << 20 // bytes of all records, uncompressed
	maxThumbnail  = 1 << 20   // bytes
	maxLabel      = 1 << 10   // bytes of Scenario or GameTime
)

func checkLimits(info Info, records Records) error {
	var total, longestName, largest int
	for name, data := range records {
		total += len(data)
		longestName, largest = max(longestName, len(name)), max(largest, len(data))
	}
	for _, limit := range []struct {
		what      string
		got, most int
	}{
		{"records", len(records), maxRecords},
		{"bytes in a record's name", longestName, maxRecordName},
		{"bytes in one record", largest, maxRecordSize},
		{"bytes of records", total, maxTotalSize},
		{"bytes of thumbnail", len(info.Thumbnail), maxThumbnail},
		{"bytes in a label", max(len(info.Scenario), len(info.GameTime)), maxLabel},
	} {
		if limit.got > limit.most {
			return fmt.Errorf("%w: %d %s, and the limit is %d", ErrTooLarge, limit.got, limit.what, limit.most)
		}
	}
	return nil
}
