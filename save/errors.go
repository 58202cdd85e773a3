package save

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"syscall"
)

// Errors wrap one of these, for errors.Is, and add the slot's name and the cause in words meant for a player.
var (
	ErrNotFound = errors.New("there is no such save")
	ErrExists   = errors.New("a save of that name already exists")
	ErrLocked   = errors.New("the save is in use by a running game")
	ErrDamaged  = errors.New("the save is damaged")
	ErrNewer    = errors.New("the save was made by a newer version of the game")
	ErrName     = errors.New("that name cannot be used for a save")
	ErrDiskFull = errors.New("the disk is full")
	ErrReadOnly = errors.New("the save folder cannot be written to")
	ErrTooLarge = errors.New("the save is too large")
)

// failure words err, which may be nil, as what could not be done to which slot.
func failure(verb, name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot %s %q: %w", verb, name, err)
}

// writeFault gives the errors that a player can do something about their own type and advice.
func writeFault(dir string, err error) error {
	const windowsHandleDiskFull, windowsDiskFull = syscall.Errno(39), syscall.Errno(112)
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT),
		runtime.GOOS == "windows" && (errors.Is(err, windowsHandleDiskFull) || errors.Is(err, windowsDiskFull)):
		return fmt.Errorf("%w: free some space for %s and try again", ErrDiskFull, dir)
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return fmt.Errorf("%w: %s is read-only", ErrReadOnly, dir)
	}
	return err
}
