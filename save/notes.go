package save

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
)

// Notes bridge the time between two saves. Adding one costs a single write, and is not synced: it outlives a kill
// but perhaps not a power cut. They are no part of any generation or export, and losing them damages no save.
// A slot's notes are for one goroutine at a time, which does not wait for a Write.

// noteMagic opens each note, and carries the version. A length and a CRC-32 follow, then the content.
const (
	noteMagic  = "VN1"
	noteHeader = len(noteMagic) + 8
)

func (s *Store) notes(folder string) string { return filepath.Join(s.dir, "notes", folder) }

// Notes lists the slot's notes up to the first that is not whole.
func (s *Slot) Notes() [][]byte {
	data, _ := os.ReadFile(s.store.notes(s.folder)) // unreadable notes are as good as none
	var notes [][]byte
	for len(data) >= noteHeader && bytes.HasPrefix(data, []byte(noteMagic)) {
		size, sum := binary.BigEndian.Uint32(data[len(noteMagic):]), binary.BigEndian.Uint32(data[len(noteMagic)+4:])
		if data = data[noteHeader:]; uint64(size) > uint64(len(data)) || crc32.ChecksumIEEE(data[:size]) != sum {
			break
		}
		notes, data = append(notes, data[:size:size]), data[size:]
	}
	return notes
}

// AddNote appends one.
func (s *Slot) AddNote(note []byte) error {
	path := s.store.notes(s.folder)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	_, err = f.Write(appendNote(nil, note))
	return errors.Join(err, f.Close())
}

// SetNotes replaces them all.
func (s *Slot) SetNotes(notes [][]byte) error {
	if len(notes) == 0 {
		return s.store.removeNotes(s.folder)
	}
	var data []byte
	for _, note := range notes {
		data = appendNote(data, note)
	}
	path := s.store.notes(s.folder)
	if err := os.WriteFile(path+".new", data, 0o600); err != nil {
		return err
	}
	return rename(path+".new", path)
}

func (s *Store) removeNotes(folder string) error {
	if err := os.Remove(s.notes(folder)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func appendNote(data, note []byte) []byte {
	data = binary.BigEndian.AppendUint32(append(data, noteMagic...), uint32(len(note)))
	return append(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(note)), note...)
}
