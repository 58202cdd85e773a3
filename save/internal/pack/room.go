package pack

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

const (
	// entryOverhead bounds, in bytes, what Badger adds to an entry in one file.
	entryOverhead = 64
	// indexOverhead bounds, in bytes, what an entry takes in the write-ahead log and a table together.
	indexOverhead = 768
	// spareRoom covers, in bytes, Badger's fixed files and what other programs write during a save.
	spareRoom = 2 << 20
	// ballastFiles exceeds the number of files Badger creates, because a disk can also run out of those.
	ballastFiles = 10
)

// proveRoom fails unless dir has room for a pack of count entries and size bytes.
//
// Badger writes through memory maps, where a full disk is a fatal signal and not an error. Writing the same amount
// the ordinary way first turns it into an error, and unlike asking for the free space it also meets quotas.
func proveRoom(dir string, size int64, count int) error {
	need := size + int64(count)*indexOverhead + spareRoom
	noise := rand.NewChaCha8([32]byte{}) // Zeros would take no room on a compressing file system.
	var err error
	var written []string
	for i := 0; i < ballastFiles && err == nil; i++ {
		path := filepath.Join(dir, "ballast"+strconv.Itoa(i))
		var f *os.File
		if f, err = os.Create(path); err == nil {
			written = append(written, path)
			_, err = io.CopyN(f, noise, need/ballastFiles+1)
			err = errors.Join(err, f.Close())
		}
	}
	for _, path := range written {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}
