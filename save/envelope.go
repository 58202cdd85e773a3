package save

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
)

// formatVersion covers the index, the packs and the export file.
const formatVersion = 1

// An envelope is eight bytes of magic, a big-endian 32-bit version, a body and the SHA-256 of all three.
// That shape holds for every version, which is how a newer file is told from one whose version was damaged.
const (
	indexMagic  = "VILLEIDX"
	exportMagic = "VILLESAV"
	headerSize  = 12
)

func wrap(magic string, version uint32, body []byte) []byte {
	data := append(binary.BigEndian.AppendUint32([]byte(magic), version), body...)
	sum := sha256.Sum256(data)
	return append(data, sum[:]...)
}

// unwrap returns the body. Any error but ErrNewer reads as the rest of a sentence about the file.
func unwrap(magic string, data []byte) ([]byte, error) {
	end := len(data) - sha256.Size
	if end < headerSize {
		return nil, errors.New("is cut short")
	}
	if sum := sha256.Sum256(data[:end]); !bytes.Equal(sum[:], data[end:]) {
		return nil, errors.New("does not match its checksum")
	}
	version := binary.BigEndian.Uint32(data[len(magic):])
	if !bytes.HasPrefix(data, []byte(magic)) || version == 0 {
		return nil, errors.New("is another kind of file")
	}
	if version > formatVersion {
		return nil, fmt.Errorf("%w: its format is %d, and this version reads up to %d", ErrNewer, version, formatVersion)
	}
	return data[headerSize:end], nil
}
