package savetest

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// onSmallDisk gives the program a memory file system of its own.
func onSmallDisk(t *testing.T) ville {
	v := newVille(t)
	if err := syscall.Mount("tmpfs", v.dir, "tmpfs", 0, "size=12m"); err != nil {
		t.Skipf("needs the right to mount a tmpfs: %v", err)
	}
	t.Cleanup(func() { must(t, syscall.Unmount(v.dir, 0)) })
	return v
}

func TestOnAFullDiskTheGameCarriesOn(t *testing.T) {
	slow(t)
	v := onSmallDisk(t)
	want, filler := v.play("a", "run 10m", "hash").Hash, filepath.Join(v.dir, "filler")
	if err := os.WriteFile(filler, make([]byte, 12<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("the disk did not fill: %v", err)
	}
	v.refuses("disk is full", "saves", "fork", "a", "b")
	carriesOn(v.console("--slot", "a"), want, "disk is full", func() { must(t, os.Remove(filler)) })
}

func TestOnAReadOnlyDiskTheGameCarriesOn(t *testing.T) {
	slow(t)
	v := onSmallDisk(t)
	want := v.play("a", "run 10m", "hash").Hash
	must(t, syscall.Mount("", v.dir, "", syscall.MS_REMOUNT|syscall.MS_RDONLY, ""))
	v.run("replay", "a", "--verify")
	carriesOn(v.console("--slot", "a"), want, "read-only", func() { must(t, syscall.Mount("", v.dir, "", syscall.MS_REMOUNT, "")) })
}
