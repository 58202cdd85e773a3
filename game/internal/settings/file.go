package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

const (
	version      = 1
	settingsFile = "settings.toml"
	// The key has a file to itself, so that settings can be shown to others.
	keyFile = "key"
)

type document struct {
	Version int `toml:"version"`
	Settings
}

// Load reads the settings in dataDir. What is absent takes its default.
func Load(dataDir string) (Settings, error) {
	path := filepath.Join(dataDir, settingsFile)
	text, err := readIfPresent(path)
	if err != nil {
		return Default(), err
	}
	s, err := parse(text)
	if err != nil {
		return Default(), fmt.Errorf("the settings in %s cannot be used: %w; mend or delete that file", path, err)
	}
	key, err := readIfPresent(filepath.Join(dataDir, keyFile))
	if err != nil {
		return Default(), err
	}
	s.Key = strings.TrimSpace(string(key))
	return s, nil
}

func readIfPresent(path string) ([]byte, error) {
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the settings cannot be read: %w", err)
	}
	return bytes.TrimPrefix(text, []byte("\ufeff")), nil
}

func parse(text []byte) (Settings, error) {
	doc := document{Settings: Default()}
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&doc)
	var unknown *toml.StrictMissingError
	var syntax *toml.DecodeError
	switch {
	case doc.Version > version:
		return Settings{}, errors.New("they were written by a newer version of the game")
	case errors.As(err, &unknown):
		line, _ := unknown.Errors[0].Position()
		return Settings{}, fmt.Errorf("line %d: there is no setting %q", line, strings.Join(unknown.Errors[0].Key(), "."))
	case errors.As(err, &syntax):
		line, _ := syntax.Position()
		return Settings{}, fmt.Errorf("line %d: %w", line, err)
	case err != nil:
		return Settings{}, err
	}
	return doc.Settings, doc.validate()
}

// Save writes the settings to dataDir, readable by the user alone. It refuses
// to replace a file that Load cannot read, which the user may want to mend.
func (s Settings) Save(dataDir string) error {
	if _, err := Load(dataDir); err != nil {
		return err
	}
	if err := s.write(dataDir); err != nil {
		return fmt.Errorf("the settings were not saved: %w", err)
	}
	return nil
}

func (s Settings) write(dataDir string) error {
	if err := s.validate(); err != nil {
		return err
	}
	text, err := toml.Marshal(document{Version: version, Settings: s})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dataDir, 0o700); err != nil {
		return err
	}
	if err := replace(filepath.Join(dataDir, settingsFile), text); err != nil {
		return err
	}
	keyPath := filepath.Join(dataDir, keyFile)
	if s.Key != "" {
		return replace(keyPath, []byte(s.Key+"\n"))
	}
	if err := os.Remove(keyPath); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// replace swaps in the whole file or none of it. CreateTemp gives mode 0600.
func replace(path string, content []byte) error {
	f, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	_, err = f.Write(content)
	if err := errors.Join(err, f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), path)
}
