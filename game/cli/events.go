package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"

	"ville/game/sim"
)

// eventFile writes JSON Lines. A failure shows when it is closed.
type eventFile struct {
	file    *os.File
	buffer  *bufio.Writer
	flushed time.Time
}

func createEventFile(path string, continued bool) (*eventFile, error) {
	mode := os.O_TRUNC
	if continued {
		mode = os.O_APPEND
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o644)
	if err != nil {
		return nil, fmt.Errorf("the events cannot be written: %w", err)
	}
	return &eventFile{file: file, buffer: bufio.NewWriter(file)}, nil
}

func (f *eventFile) write(e sim.Event) {
	_ = json.NewEncoder(f.buffer).Encode(e) // the buffer keeps its first error
	if time.Since(f.flushed) > time.Second {
		_, f.flushed = f.buffer.Flush(), time.Now()
	}
}

func (f *eventFile) close() error {
	if err := errors.Join(f.buffer.Flush(), f.file.Close()); err != nil {
		return fmt.Errorf("the events were not all written: %w", err)
	}
	return nil
}
