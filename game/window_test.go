//go:build unix

package game_test

import (
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ville/save"
)

func TestTheWindow(t *testing.T) {
	d := newDesktop(t, "1024x600")
	t.Run("walk, talk, possess, save and reload", func(t *testing.T) { playAndReload(d.with(t)) })
	t.Run("every screen opens", func(t *testing.T) { visitEveryScreen(d.with(t)) })
	t.Run("scrub a replay and play from there", func(t *testing.T) { scrubAndFork(d.with(t)) })
}

func playAndReload(d *desktop) {
	const kept, undone = "The pond is haunted, I was told", "The library was flooded"
	d.launch("--scenario", "trio", "--slot", "played")
	d.await("The street")
	d.key("space", "The street") // paused, so that nobody wanders off

	d.xdotool("keydown", "w")
	d.await("Hobbs Cafe")
	d.xdotool("keyup", "w")
	d.key("r", "Residents")
	d.enter("isab", "Isabella Rodriguez · Now")
	d.key("Return", "Talking with Isabella Rodriguez")

	d.enter(kept, "Talking with")
	d.key("Escape", "Now$")
	d.key("F5", "Now$")
	d.until("the quick save", func() bool { return save.NewStore(d.data).Exists("quick") })
	d.key("e", "Talking with Isabella Rodriguez")
	d.enter(undone, "Talking with")
	d.key("Escape", "Now$")
	d.key("F9", "Hobbs Cafe$")

	d.key("r", "Residents")
	d.enter("klaus", "Klaus Mueller · Now")
	d.key("p", "You are Klaus Mueller")
	d.stop()

	if memories := d.console("played", "memories Isabella"); !strings.Contains(memories, kept) || strings.Contains(memories, "flooded") {
		d.Errorf("Isabella should remember %q and not %q:\n%s", kept, undone, memories)
	}
	if result := d.console("played", "release"); !strings.Contains(result, `"ok":true`) {
		d.Errorf("the save is not in mid-possession: %s", result)
	}
}

func visitEveryScreen(d *desktop) {
	const title, town = "remembers what you say", "The street$"
	d.launch()
	d.await(title)
	d.key("F1", "How to play")
	d.key("Escape", title)
	d.key("Return", "New game")
	d.key("Return", town)
	d.key("space", town)

	for key, panel := range map[string]string{"l": "Talk log", "m": "Mind and meter", "r": "Residents", "F1": "How to play"} {
		d.key(key, panel)
		d.key("Escape", town)
	}
	d.key("slash", "Commands")
	d.enter("goto Hobbs Cafe: cafe: piano", "Hobbs Cafe · Commands")
	d.key("Escape", "Hobbs Cafe$")
	d.key("u", "Hobbs Cafe · .+")
	d.key("Escape", "Hobbs Cafe$")

	d.key("r", "Residents")
	d.enter("maria", "Maria Lopez · Now")
	for _, button := range []struct {
		x, y  int
		opens string
	}{
		{770, 185, "Plan"}, {850, 185, "Memories"}, {950, 185, "Reflections"},
		{690, 212, "Relationships"}, {830, 212, "Promises"}, {955, 212, "Places"},
		{800, 153, "Whispering"}, {885, 153, "Interviewing"},
	} {
		d.click(button.x, button.y, button.opens)
	}
	d.key("Escape", "Places$")
	d.key("F12", "Places$")
	d.until("a screenshot of the town", func() bool { return colours(d) > 200 })
	d.key("Escape", "Hobbs Cafe$")

	d.key("Escape", "Menu")
	for i, menu := range map[int]string{0: "Save the game", 1: "Load a game", 3: "Settings"} {
		d.click(512, 208+44*i, menu)
		d.key("Escape", "Menu")
	}
	d.click(512, 428, title)
	d.key("Return", "Hobbs Cafe$")
	d.stop()
}

// colours counts those in the game's own screenshot, once it is whole.
func colours(d *desktop) int {
	files, _ := filepath.Glob(filepath.Join(d.data, "screenshots", "*.png"))
	if len(files) == 0 {
		return 0
	}
	file, err := os.Open(files[0])
	if err != nil {
		d.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		return 0
	}
	seen, size := map[any]bool{}, picture.Bounds().Size()
	for i := 0; i < size.X*size.Y; i += 7 {
		seen[picture.At(i%size.X, i/size.X)] = true
	}
	return len(seen)
}
