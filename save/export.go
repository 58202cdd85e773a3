package save

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"io"
	"maps"
	"slices"

	"github.com/klauspost/compress/zstd"
)

const (
	maxExportSize    = maxTotalSize + 64<<20 // bytes of file, enough for records that do not compress
	maxExportHeader  = 2 * maxThumbnail      // bytes of JSON
	maxThumbnailSide = 2048                  // pixels
)

// exportHeader opens the body of an export file.
type exportHeader struct {
	Info    Info `json:"info"`
	Records int  `json:"records"`
}

// Export writes the generation that Read would return to w, as one portable checksummed file.
// It writes nothing if the slot cannot be read, and fails with ErrLocked while the slot is open.
func (s *Store) Export(name string, w io.Writer) error {
	return s.with("export", name, func(slot *Slot) error {
		snap, err := slot.read()
		if err != nil {
			return err
		}
		data, err := encodeExport(snap.Info, snap.Records)
		if err != nil {
			return err
		}
		_, err = w.Write(data)
		return err
	})
}

// Import verifies the whole export file in r and then saves it as a new slot. It fails with ErrExists rather than
// overwrite one, and with ErrDamaged, ErrNewer or ErrTooLarge for a file that it does not accept.
func (s *Store) Import(r io.Reader, name string) error {
	return s.with("import", name, func(slot *Slot) error {
		if err := slot.acquire(); err != nil {
			return writeFault(s.dir, err)
		}
		if s.Exists(name) {
			return ErrExists
		}
		info, records, err := decodeExport(r, maxTotalSize)
		if err != nil {
			return err
		}
		return slot.write(info, records)
	})
}

func encodeExport(info Info, records Records) ([]byte, error) {
	header, err := json.Marshal(exportHeader{Info: info, Records: len(records)})
	if err != nil {
		return nil, err
	}
	enc, err := newCompressor()
	if err != nil {
		return nil, err
	}
	var body bytes.Buffer
	enc.Reset(&body)
	fields := [][]byte{header}
	for _, name := range slices.Sorted(maps.Keys(records)) {
		fields = append(fields, []byte(name), records[name])
	}
	for _, field := range fields {
		if err := binary.Write(enc, binary.BigEndian, uint32(len(field))); err != nil {
			return nil, err
		}
		if _, err := enc.Write(field); err != nil {
			return nil, err
		}
	}
	if err := enc.Close(); err != nil {
		return nil, err
	}
	return wrap(exportMagic, formatVersion, body.Bytes()), nil
}

// decodeExport accepts at most budget bytes of records, and decompresses nothing before the checksum has matched.
func decodeExport(r io.Reader, budget int) (Info, Records, error) {
	data, err := readExport(r)
	if err != nil {
		return Info{}, nil, err
	}
	body, err := unwrap(exportMagic, data)
	if err != nil {
		return Info{}, nil, badExport("the file", err)
	}
	info, records, err := decodeBody(body, budget)
	if err != nil {
		return Info{}, nil, badExport("the file is malformed:", err)
	}
	// A few bytes of PNG can ask for gigabytes of pixels, and a save is whole without its picture.
	if c, err := png.DecodeConfig(bytes.NewReader(info.Thumbnail)); err != nil || max(c.Width, c.Height) > maxThumbnailSide {
		info.Thumbnail = nil
	}
	return info, records, checkLimits(info, records)
}

func badExport(subject string, err error) error {
	if errors.Is(err, ErrNewer) || errors.Is(err, ErrTooLarge) {
		return err
	}
	return fmt.Errorf("%w: %s %s", ErrDamaged, subject, printable(err.Error()))
}

// readExport looks at the magic first, so that a wrong file is refused however large it is.
func readExport(r io.Reader) ([]byte, error) {
	magic, err := io.ReadAll(io.LimitReader(r, int64(len(exportMagic))))
	if err != nil {
		return nil, err
	}
	if string(magic) != exportMagic {
		return nil, fmt.Errorf("%w, or the file is not an exported save at all", ErrDamaged)
	}
	data, err := io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(magic), r), maxExportSize+1))
	if len(data) > maxExportSize {
		return nil, fmt.Errorf("%w: the limit for a file is %d MiB", ErrTooLarge, maxExportSize>>20)
	}
	return data, err
}

func decodeBody(body []byte, budget int) (Info, Records, error) {
	dec, err := zstd.NewReader(bytes.NewReader(body), zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(8*zstdWindow))
	if err != nil {
		return Info{}, nil, err
	}
	defer dec.Close()
	field, err := readField(dec, maxExportHeader)
	if err != nil {
		return Info{}, nil, err
	}
	var header exportHeader
	if err := json.Unmarshal(field, &header); err != nil {
		return Info{}, nil, err
	}
	records, err := readRecords(dec, header.Records, budget)
	if err != nil {
		return Info{}, nil, err
	}
	if _, err := io.ReadFull(dec, make([]byte, 1)); !errors.Is(err, io.EOF) {
		return Info{}, nil, errors.New("data follows the last record")
	}
	return header.Info, records, nil
}

func readRecords(r io.Reader, count, budget int) (Records, error) {
	if count < 0 || count > maxRecords {
		return nil, fmt.Errorf("%w: %d records, and the limit is %d", ErrTooLarge, count, maxRecords)
	}
	records := Records{}
	for range count {
		name, err := readField(r, maxRecordName)
		if err != nil {
			return nil, err
		}
		if _, twice := records[string(name)]; twice {
			return nil, fmt.Errorf("the record %q appears twice", name)
		}
		data, err := readField(r, min(budget, maxRecordSize))
		if err != nil {
			return nil, err
		}
		records[string(name)] = data
		budget -= len(data)
	}
	return records, nil
}

// readField reads a big-endian 32-bit length and that many bytes.
func readField(r io.Reader, limit int) ([]byte, error) {
	var size uint32
	if err := binary.Read(r, binary.BigEndian, &size); err != nil {
		return nil, err
	}
	if int64(size) > int64(limit) {
		return nil, fmt.Errorf("%w: a part of it has %d bytes where %d are allowed", ErrTooLarge, size, limit)
	}
	field := make([]byte, size)
	_, err := io.ReadFull(r, field)
	return field, err
}
