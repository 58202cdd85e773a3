package ui

import (
	"bytes"
	"errors"
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/game/runner"
	"ville/game/ui/internal/kit"
	"ville/save"
)

// withAPast has played from 08:00 to 18:00, with a whisper at noon, and saved that as "first".
func withAPast(t *testing.T) *driver {
	d := inTown(t, "trio", quiet())
	for _, line := range []string{"until 12:00", "whisper Klaus: The pond is haunted.", "until 18:00", "save first"} {
		d.command(line)
	}
	d.until("the save", func() bool { return len(d.tasks) == 0 })
	return d
}

func (d *driver) untilShown(clock string) {
	d.tb.Helper()
	d.until("the replay to show "+clock, func() bool {
		return d.game.past != nil && !d.game.past.Seeking() && strings.HasPrefix(d.game.world().Now.Clock(), clock)
	})
	d.workers.Wait()
	d.send(kit.Input{})
}

// labelAt is where the timeline's label for an hour begins, which is at that hour.
func (d *driver) labelAt(hour string) image.Point {
	d.tb.Helper()
	for _, w := range d.k.Words() {
		if w.Text == hour && w.At.Min.Y > d.size.Y-50 {
			return w.At.Min
		}
	}
	d.tb.Fatalf("the timeline has no %s: %s", hour, d.screen())
	return image.Point{}
}

func TestRewindingShowsAMindAsItWasAndLeavesTheGameAlone(t *testing.T) {
	d := withAPast(t)
	game := d.game
	before, _ := game.world().Snapshot().Hash()
	d.press(ebiten.KeyEscape)
	d.click("Rewind")
	d.untilShown("18:00")
	d.checkLayout("the replay")
	d.click("Moments")
	d.see("inner voice: “The pond is")
	d.checkLayout("the moments")

	d.find("klaus")
	for _, tab := range []string{"Now", "Plan", "Reflections", "Relationships", "Promises", "Places", "Memories"} {
		d.click(tab)
		d.workers.Wait()
		d.clickAt(d.labelAt("09:00"))
		d.untilShown("09:0")
		d.clickAt(d.labelAt("17:00"))
		d.untilShown("17:0")
	}
	d.checkLayout("the inspector in a replay")
	d.click(d.t("memories.search"))
	d.write("pond")
	d.see("haunted")
	d.clickAt(d.labelAt("10:00"))
	d.untilShown("10:0")
	if d.see("recency"); strings.Contains(d.screen(), "haunted") {
		t.Errorf("Klaus remembers the future: %s", d.screen())
	}

	d.click("100×")
	d.untilShown("18:00")
	d.click("Leave replay")
	d.see("Back to town")
	if after, _ := d.game.world().Snapshot().Hash(); d.game != game || after != before {
		t.Error("the game is not as it was left")
	}
}

func TestPlayFromHereForksAndTheTwoCanBeCompared(t *testing.T) {
	d := withAPast(t)
	d.press(ebiten.KeyEscape)
	d.click("Load a game")
	d.click("Replay")
	d.untilShown("08:")
	d.press(ebiten.KeySpace, ebiten.KeyEnd)
	d.untilShown("18:00")
	for d.game.past.Time().Clock() > "12:00" {
		d.press(ebiten.KeyPageUp)
	}
	d.untilShown("12:00")
	d.click("Play from here")
	d.until("the fork", d.playing)
	d.see("saved as “town-1”")
	d.command("until 18:00")
	if !d.store.Exists("autosave-1") {
		t.Error("the game that was left has not been saved")
	}
	if _, err := d.game.run.History().Verify(t.Context()); err != nil {
		t.Error(err)
	}

	d.compare([2]string{"first", "town-1"})
	d.see("part ways at Mon 13 Feb 12:00")
	d.see("haunted")
	for _, tab := range []string{"Who knows what", "Who came", "Relationships"} {
		d.click(tab)
		d.checkLayout(tab)
	}
	d.press(ebiten.KeyEscape, ebiten.KeyEscape)
	d.click("Load a game")
	d.see("first")
	d.click("Compare")
	d.see("Now press Compare")
}

func TestADivergedStretchIsMarkedAndClosingAReplaySavesTheGame(t *testing.T) {
	d := withAPast(t)
	slot, err := d.store.Open("first")
	var saved save.Snapshot
	if err == nil {
		saved, err = slot.Read()
	}
	if err != nil {
		t.Fatal(err)
	}
	saved.Records["journal/0"] = bytes.Replace(saved.Records["journal/0"], []byte("haunted"), []byte("frozen"), 1)
	if err := errors.Join(slot.Write(saved.Info, saved.Records), slot.Close()); err != nil {
		t.Fatal(err)
	}
	d.press(ebiten.KeyEscape)
	d.click("Load a game")
	d.click("Replay")
	d.untilShown("08:")
	d.press(ebiten.KeySpace)
	d.clickAt(d.labelAt("13:00"))
	d.untilShown("14:00")
	d.see("cannot replay this stretch")
	d.checkLayout("a diverged replay")

	d.close()
	if h, err := runner.ReadHistory(d.store, "autosave-1"); err != nil || h.End().Clock() != "18:00" {
		t.Errorf("the game behind the replay was not saved: %v", err)
	}
}
