// Package pack keeps values in sealed Badger databases.
//
// Badger survives kills but not damage: on a bad file it may panic in a goroutine of its own, return empty values or
// delete data. So a pack is written once, closed and checksummed, and from then on Badger opens it only read-only and
// only after every file has matched its checksum.
package pack

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"
)

// Entry is one key and its value.
type Entry struct{ Key, Value []byte }

// settings shrinks Badger from a server's footprint to a game's. Values arrive compressed, and a pack is too
// short-lived to gain from caches or compaction.
func settings(dir string) badger.Options {
	return badger.DefaultOptions(dir).
		WithLogger(nil).
		WithMetricsEnabled(false).
		WithBypassLockGuard(true). // The caller holds a lock, and Badger's own refuses read-only use on Windows.
		WithDetectConflicts(false).
		WithCompression(options.None).
		WithBlockCacheSize(0).
		WithMemTableSize(2 << 20).
		WithNumMemtables(2).
		WithBaseTableSize(1 << 20).
		WithValueThreshold(256).
		WithNumCompactors(0).
		WithNumLevelZeroTables(1 << 10).
		WithNumLevelZeroTablesStall(1 << 11)
}

// Create writes entries to a new pack in dir, which must not exist, syncs it and returns its seal.
// After an error the caller removes dir.
func Create(dir string, entries []Entry) (Seal, error) {
	if err := os.Mkdir(dir, 0o700); err != nil {
		return nil, err
	}
	var size int64
	for _, e := range entries {
		size += int64(len(e.Key)+len(e.Value)) + entryOverhead
	}
	if err := proveRoom(dir, size, len(entries)); err != nil {
		return nil, err
	}
	db, err := badger.Open(settings(dir).WithValueLogFileSize(size + 1<<20))
	if err != nil {
		return nil, err
	}
	if err := errors.Join(fill(db, entries), db.Close()); err != nil {
		return nil, err
	}
	// A megabyte of garbage-collection statistics, which a read-only database never looks at.
	if err := os.Remove(filepath.Join(dir, "DISCARD")); err != nil {
		return nil, err
	}
	return sealFolder(dir)
}

func fill(db *badger.DB, entries []Entry) error {
	batch := db.NewWriteBatch()
	defer batch.Cancel()
	for _, e := range entries {
		if err := batch.Set(e.Key, e.Value); err != nil {
			return err
		}
	}
	return batch.Flush()
}

// Read verifies the pack in dir and calls visit with the value of each key, by its position in keys.
// The value is valid only during the call. Read changes nothing on disk.
func Read(dir string, seal Seal, keys [][]byte, visit func(i int, value []byte) error) error {
	if err := seal.Verify(dir); err != nil {
		return err
	}
	db, err := badger.Open(settings(dir).WithReadOnly(true))
	if err != nil {
		return fmt.Errorf("%s cannot be opened: %w", filepath.Base(dir), err)
	}
	err = db.View(func(txn *badger.Txn) error {
		for i, key := range keys {
			item, err := txn.Get(key)
			if err == nil {
				err = item.Value(func(value []byte) error { return visit(i, value) })
			}
			if err != nil {
				return fmt.Errorf("%s cannot be read: %w", filepath.Base(dir), err)
			}
		}
		return nil
	})
	return errors.Join(err, db.Close())
}
