package save

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// smallDisk mounts a memory file system of its own for the test.
func smallDisk(t *testing.T, options string) string {
	dir := t.TempDir()
	if err := syscall.Mount("tmpfs", dir, "tmpfs", 0, options); err != nil {
		t.Skipf("needs the right to mount a tmpfs: %v", err)
	}
	t.Cleanup(func() { must(t, syscall.Unmount(dir, 0)) })
	return dir
}

func TestAFullDiskIsAnErrorAndLosesNothing(t *testing.T) {
	dir := smallDisk(t, "size=12m")
	s := NewStore(dir)
	must(t, put(s, "a", Info{}, game(1)))
	filler := filepath.Join(dir, "filler")
	wantError(t, os.WriteFile(filler, make([]byte, 12<<20), 0o600), syscall.ENOSPC)
	wantError(t, put(s, "b", Info{}, game(1)), ErrDiskFull)
	if s.Exists("b") {
		t.Fatal("a failed first save left a slot")
	}
	// More than the spare room, in both shapes, so that the test depends on the estimate of Badger's needs.
	next := Records{"large": noise(1, 3<<20)}
	for i := range 3000 {
		next[fmt.Sprint(i)] = noise(i, 230)
	}
	for size := int64(11<<20 + 1<<19); ; size -= 1 << 19 {
		wantSound(t, s, "a", game(1))
		must(t, os.Truncate(filler, size))
		err := put(s, "a", Info{}, next)
		if err == nil {
			break
		}
		wantError(t, err, ErrDiskFull)
	}
	wantSound(t, s, "a", next)
}

func TestADiskOutOfFilesIsAnError(t *testing.T) {
	dir := smallDisk(t, "size=8m,nr_inodes=40")
	s := NewStore(dir)
	must(t, put(s, "a", Info{}, game(1)))
	filler := func(n int) string { return filepath.Join(dir, fmt.Sprint(n)) }
	count := 0
	for os.WriteFile(filler(count), nil, 0o600) == nil {
		count++
	}
	for err := put(s, "a", Info{}, game(2)); err != nil; err = put(s, "a", Info{}, game(2)) {
		wantError(t, err, ErrDiskFull)
		wantSound(t, s, "a", game(1))
		count--
		must(t, os.Remove(filler(count)))
	}
	wantSound(t, s, "a", game(2))
}

func TestAReadOnlyDiskLoadsButDoesNotSave(t *testing.T) {
	dir := smallDisk(t, "size=8m")
	s := NewStore(dir)
	must(t, put(s, "a", Info{}, game(1)))
	must(t, os.RemoveAll(filepath.Join(s.dir, "locks")))
	must(t, syscall.Mount("", dir, "", syscall.MS_REMOUNT|syscall.MS_RDONLY, ""))
	slot, err := s.Open("a")
	must(t, err)
	defer slot.Close()
	wantError(t, slot.Write(Info{}, game(2)), ErrReadOnly)
	wantError(t, s.Delete("a"), ErrReadOnly)
	wantSound(t, s, "a", game(1))
	must(t, syscall.Mount("", dir, "", syscall.MS_REMOUNT, ""))
	must(t, slot.Write(Info{}, game(2)))
}

func TestAReadOnlyFolderLoadsButDoesNotSave(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("permissions do not bind root")
	}
	s := NewStore(t.TempDir())
	must(t, put(s, "a", Info{}, game(1)))
	folder := filepath.Join(s.dir, "slot-a")
	must(t, os.Chmod(folder, 0o500))
	defer func() { must(t, os.Chmod(folder, 0o700)) }()
	wantError(t, put(s, "a", Info{}, game(2)), ErrReadOnly)
	wantSound(t, s, "a", game(1))
}
