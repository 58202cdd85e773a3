package savetest

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestTheLastAcknowledgedSaveLoadsAfter100Kills(t *testing.T) {
	slow(t)
	const lanes = 4
	for lane := range lanes {
		t.Run(fmt.Sprint(lane), func(t *testing.T) {
			t.Parallel()
			killWhileSaving(newVille(t), 100/lanes, rand.New(rand.NewPCG(7, uint64(lane))))
		})
	}
}

func killWhileSaving(v ville, kills int, random *rand.Rand) {
	allowed := []string{v.play("k", "hash").Hash}
	// Kills spread over the length of a save, which is found by trial so as to suit any machine.
	window, interrupted := 40*time.Millisecond, 0
	for kill := 0; ; kill++ {
		s := v.console("--slot", "k")
		loaded := s.do("hash").Hash
		if !slices.Contains(allowed, loaded) {
			v.t.Fatalf("after kill %d the hash is %s, and not one of %s", kill, loaded, allowed)
		}
		if kill == kills {
			s.end()
			break
		}
		saving := s.do("run 20m", "hash").Hash
		fmt.Fprintln(s.stdin, "save")
		time.Sleep(time.Duration(random.Int64N(int64(window))))
		must(v.t, s.cmd.Process.Kill())
		if r, acknowledged := s.read(); !acknowledged {
			allowed, window = []string{loaded, saving}, window+window/6
			interrupted++
		} else if allowed, window = []string{saving}, window-window/4; !r.OK {
			v.t.Fatal(r.Error)
		}
		if s.end(); s.stderr.Len() > 0 {
			v.t.Fatalf("after kill %d: %s", kill, &s.stderr)
		}
	}
	if v.run("replay", "k", "--verify"); interrupted == 0 {
		v.t.Fatal("no kill came during a save")
	}
}

func TestCtrlCAndSIGTERMSave(t *testing.T) {
	if slow(t); runtime.GOOS == "windows" {
		t.Skip("signals cannot be sent there")
	}
	v := newVille(t)
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		s := v.console("--scenario", "trio", "--slot", signal.String())
		want := s.do("whisper Klaus: I love rowing", "run 30m", "hash").Hash
		must(t, s.cmd.Process.Signal(signal))
		if _, more := s.read(); more || s.end() != 0 {
			t.Fatalf("%v: %s", signal, &s.stderr)
		}
		if got := v.play(signal.String(), "hash").Hash; got != want {
			t.Errorf("after %v the hash is %s, not %s", signal, got, want)
		}
	}
}

func TestEachDamagedFileIsRecoveredFromOrNamed(t *testing.T) {
	slow(t)
	v := newVille(t)
	other := v.play("other", "run 10m", "hash").Hash
	generations := []string{v.play("a", "run 1h", "hash").Hash, v.play("a", "run 1h", "hash").Hash}
	whole, recovered, refused := v.slotA(), 0, 0
	s := v.console("--scenario", "trio")
	for _, path := range slices.Sorted(maps.Keys(whole)) {
		data := []byte(whole[path])
		if len(data) == 0 {
			continue
		}
		flipped := slices.Clone(data)
		flipped[len(data)/2] ^= 4
		for _, damaged := range [][]byte{data[:len(data)/2], flipped, nil} {
			if must(t, os.Remove(path)); damaged != nil {
				must(t, os.WriteFile(path, damaged, 0o600))
			}
			before, running := v.slotA(), s.do("run 1m", "hash").Hash
			r := s.try("load a")
			switch hash := s.do("hash").Hash; {
			case r.OK && slices.Contains(generations, hash):
				recovered++
			case !r.OK && hash == running && strings.Contains(r.Error, "damaged") && strings.Contains(r.Error, filepath.Base(path)):
				refused++
			default:
				t.Fatalf("%s: loading says %q, and the hash is %s", path, r.Error, hash)
			}
			if !maps.Equal(before, v.slotA()) {
				t.Fatalf("%s: loading changed the slot", path)
			}
			must(t, os.WriteFile(path, data, 0o600))
		}
	}
	if s.do("load other", "hash").Hash != other || s.end() != 0 || recovered == 0 || refused == 0 {
		t.Errorf("%d loads recovered and %d were refused: %s", recovered, refused, &s.stderr)
	}
	if said := s.stderr.String(); !strings.Contains(said, "recovered the previous save") || !strings.Contains(said, "the newest save is whole") {
		t.Errorf("the player was told only %q", said)
	}

	for path := range whole {
		must(t, os.Truncate(path, 0))
	}
	wrecked := v.slotA()
	for _, args := range [][]string{{"console", "--slot", "a"}, {"run", "--slot", "a"}, {"replay", "a"}, {"saves", "fork", "a", "b"}} {
		v.refuses("damaged", args...)
	}
	if !maps.Equal(wrecked, v.slotA()) || !strings.Contains(v.run("saves", "list"), "damaged") {
		t.Error("a wrecked slot was overwritten, or is listed as sound")
	}
}

func TestASecondCopyIsRefusedTheSlot(t *testing.T) {
	slow(t)
	v := newVille(t)
	first := v.console("--scenario", "trio", "--slot", "a")
	first.do("save")
	v.refuses("in use", "console", "--slot", "a")
	v.refuses("in use", "saves", "delete", "a")
	second := v.console("--scenario", "trio")
	second.refuses("in use", "save a")
	second.do("run 10m", "save b")
	first.do("run 10m", "save")
	if first.end() != 0 || second.end() != 0 {
		t.Error(&first.stderr, &second.stderr)
	}
}

func TestOddSlotNamesWorkOrAreRefusedAndStayInTheFolder(t *testing.T) {
	slow(t)
	root := t.TempDir()
	v := ville{t: t, dir: filepath.Join(root, "deep", "data")}
	s := v.console("--scenario", "trio")
	for _, name := range []string{"my town", "我的小镇", "مدينة", "a..b", "CON", "*?:"} {
		want := s.do("run 1m", "save "+name, "hash").Hash
		if s.do("run 1m", "load "+name, "hash").Hash != want {
			t.Errorf("%q came back changed", name)
		}
	}
	for _, name := range []string{"..", "../up", "../../up", "a/b", `a\b`, filepath.Join(root, "absolute"), strings.Repeat("x", 300)} {
		s.refuses("name cannot be used", "save "+name)
		s.refuses("name cannot be used", "load "+name)
	}
	s.end()
	v.refuses("name cannot be used", "console", "--scenario", "trio", "--slot", "../up")
	v.refuses("name cannot be used", "saves", "fork", "my town", "../up")
	for path := range readTree(t, root) {
		if !strings.HasPrefix(path, filepath.Join(v.dir, "saves")) {
			t.Errorf("%s is outside the folder of saves", path)
		}
	}
}

func TestAReadOnlyFolderLoadsAndTheGameCarriesOn(t *testing.T) {
	if slow(t); os.Geteuid() <= 0 {
		t.Skip("permissions do not bind root, or Windows")
	}
	v := newVille(t)
	want, folder := v.play("a", "run 10m", "hash").Hash, filepath.Join(v.dir, "saves", "slot-a")
	must(t, os.Chmod(folder, 0o500))
	defer func() { must(t, os.Chmod(folder, 0o700)) }()
	carriesOn(v.console("--slot", "a"), want, "read-only", func() { must(t, os.Chmod(folder, 0o700)) })
}

// carriesOn expects saving to fail until mend is called, with no other harm.
func carriesOn(s *session, saved, why string, mend func()) {
	s.t.Helper()
	played := s.do("run 1h", "hash").Hash
	if s.refuses(why, "save"); s.do("hash").Hash != played {
		s.t.Error("a failed save changed the game")
	}
	if s.do("run 1h", "load a", "hash").Hash != saved {
		s.t.Error("a failed save changed the slot")
	}
	mend()
	if s.do("run 1h", "save"); s.end() != 0 {
		s.t.Error(&s.stderr)
	}
}
