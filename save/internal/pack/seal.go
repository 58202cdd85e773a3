package pack

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

// File is the name, size in bytes and CRC-32C of one file of a pack.
type File struct {
	Name string `json:"name"`
	Size int64  `json:"size"`
	CRC  uint32 `json:"crc32c"`
}

// Seal describes every file of a pack as it was written. It is stored outside the pack.
type Seal []File

// Verify names the first file in dir that differs from the seal.
func (s Seal) Verify(dir string) error {
	for _, want := range s {
		got, err := measure(dir, want.Name)
		name := filepath.Base(dir) + "/" + want.Name
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return fmt.Errorf("%s is missing", name)
		case err != nil:
			return fmt.Errorf("%s cannot be read: %w", name, err)
		case got.Size != want.Size:
			return fmt.Errorf("%s has %d bytes instead of %d", name, got.Size, want.Size)
		case got.CRC != want.CRC:
			return fmt.Errorf("%s does not match its checksum", name)
		}
	}
	return s.refuseStrangers(dir)
}

// refuseStrangers fails on an unsealed file that Badger would load. Others, such as a file manager's, are harmless.
func (s Seal) refuseStrangers(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, e := range entries {
		loaded := slices.Contains([]string{".sst", ".vlog", ".mem"}, filepath.Ext(e.Name()))
		if loaded && !slices.ContainsFunc(s, func(f File) bool { return f.Name == e.Name() }) {
			return fmt.Errorf("%s holds a foreign file, %q", filepath.Base(dir), e.Name())
		}
	}
	return err
}

func measure(dir, name string) (File, error) {
	f, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return File{}, err
	}
	defer f.Close()
	sum := crc32.New(crc32.MakeTable(crc32.Castagnoli))
	size, err := io.Copy(sum, f)
	return File{Name: name, Size: size, CRC: sum.Sum32()}, err
}

func sealFolder(dir string) (Seal, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var seal Seal
	for _, e := range entries {
		file, err := measure(dir, e.Name())
		if err = errors.Join(err, syncPath(filepath.Join(dir, e.Name()), os.O_RDWR)); err != nil {
			return nil, err
		}
		seal = append(seal, file)
	}
	return seal, SyncFolder(dir)
}

// SyncFolder makes the names in dir durable. Windows has no such call, and journals them itself.
func SyncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	return syncPath(dir, os.O_RDONLY)
}

func syncPath(path string, flag int) error {
	f, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}
