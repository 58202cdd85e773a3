package save

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"path/filepath"

	"github.com/klauspost/compress/zstd"

	"ville/save/internal/pack"
)

// contentsKey is where a pack keeps its generation's table. Every other key is the SHA-256 of a record.
const contentsKey = "contents"

// entry is a line of a generation's table of contents. The field names are part of the format.
type entry struct {
	Name   string
	Digest []byte
	Pack   string
	// Stored is the compressed size in bytes.
	Stored int
}

// zstdWindow, in bytes, bounds the memory that compression takes.
const zstdWindow = 1 << 20

func newCompressor() (*zstd.Encoder, error) {
	return zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(zstdWindow), zstd.WithZeroFrames(true))
}

func newDecompressor() (*zstd.Decoder, error) {
	return zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxRecordSize))
}

func encodeContents(enc *zstd.Encoder, contents []entry) ([]byte, error) {
	var b bytes.Buffer
	if err := gob.NewEncoder(&b).Encode(contents); err != nil {
		return nil, err
	}
	return enc.EncodeAll(b.Bytes(), nil), nil
}

// readPack calls visit with the decompressed value of each key, which visit may keep.
func readPack(dir string, p packRef, keys [][]byte, visit func(i int, data []byte) error) error {
	dec, err := newDecompressor()
	if err != nil {
		return err
	}
	defer dec.Close()
	return pack.Read(filepath.Join(dir, p.Name), p.Seal, keys, func(i int, value []byte) error {
		data, err := dec.DecodeAll(value, []byte{})
		if err != nil {
			return err
		}
		return visit(i, data)
	})
}

func (g generation) contents(dir string) (contents []entry, err error) {
	err = readPack(dir, g.Packs[len(g.Packs)-1], [][]byte{[]byte(contentsKey)}, func(_ int, data []byte) error {
		return gob.NewDecoder(bytes.NewReader(data)).Decode(&contents)
	})
	return contents, err
}

// records reads the whole generation and checks every record against its digest.
func (g generation) records(dir string) (Records, error) {
	contents, err := g.contents(dir)
	if err != nil {
		return nil, err
	}
	records := make(Records, len(contents))
	for _, p := range g.Packs {
		var names []string
		var keys [][]byte
		for _, e := range contents {
			if e.Pack == p.Name {
				names, keys = append(names, e.Name), append(keys, e.Digest)
			}
		}
		err := readPack(dir, p, keys, func(i int, data []byte) error {
			if sum := sha256.Sum256(data); !bytes.Equal(sum[:], keys[i]) {
				return errors.New("a record does not match its checksum")
			}
			records[names[i]] = data
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	if len(records) != len(contents) {
		return nil, errors.New("the table of contents names records that no pack holds")
	}
	return records, nil
}
