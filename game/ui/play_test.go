package ui

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/agents/clock"
	"ville/game/ui/internal/kit"
	"ville/game/view"
)

func TestEnterAloneLeadsIntoTownAndLaterContinuesIt(t *testing.T) {
	config := Config{DataDir: t.TempDir(), Settings: quiet()}
	d := drive(t, config)
	d.see("New game")
	d.press(ebiten.KeyEnter, ebiten.KeyEnter)
	d.until("the town", d.playing)
	d.press(ebiten.KeyArrowDown)
	at, seed := d.game.world().Player().At, d.game.world().Seed
	if want := d.game.world().Town.Spawn().Add(image.Pt(0, 1)); at != want {
		t.Fatalf("one tap led to %v, want %v", at, want)
	}
	d.close()

	d = drive(t, config)
	d.see("Continue")
	d.press(ebiten.KeyEnter)
	d.until("the town", d.playing)
	if w := d.game.world(); w.Player().At != at || w.Seed != seed {
		t.Errorf("continued seed %d at %v, want %d at %v", w.Seed, w.Player().At, seed, at)
	}

	d.press(ebiten.KeyEscape)
	d.click("Save and go to title")
	d.click("New game")
	d.click("Leave empty to be “the visitor”")
	d.enter("maria lopez")
	d.see("already called Maria")
	d.send(kit.Input{Pressed: []ebiten.Key{ebiten.KeyA}, Short: true})
	d.enter("pat")
	d.until("the second town", d.playing)
	if name, slot := d.game.world().Controlled, d.game.run.Slot(); name != "Pat" || slot != "town-2" || !d.store.Exists("town-1") {
		t.Errorf("playing %q in %q", name, slot)
	}
}

func TestTypingNeverMovesTheAvatarEvenAfterTheResidentLeaves(t *testing.T) {
	d := inTown(t, "trio", quiet())
	d.approach("isab")
	w := d.game.world()
	at := w.Player().At
	d.enter("what was said, dear pal")
	d.press(ebiten.KeyArrowLeft, ebiten.KeyArrowRight)
	d.see("built-in")
	d.game.pace.paused = false
	d.enter("Goodbye")
	d.see("The talk is over")
	d.write("wait, please stay")
	d.press(ebiten.KeyTab)
	d.write("ssss")
	if w.Player().At != at || w.Possessing() || len(d.menus) > 0 || d.game.pace.paused {
		t.Errorf("typing acted as keys: at %v, was %v; %s", w.Player().At, at, d.Title())
	}
	if !strings.Contains(d.said(), "the visitor: what was said, dear pal\nIsabella Rodriguez: ") {
		t.Errorf("said:\n%s", d.said())
	}
}

func TestQuickLoadForgetsWhatCameAfterTheSave(t *testing.T) {
	d := inTown(t, "trio", quiet())
	d.approach("isab")
	d.enter("The pond is haunted")
	d.press(ebiten.KeyF5)
	d.see("Saved as")
	d.enter("The pub is flooded")
	d.press(ebiten.KeyF9)
	d.see("Loaded")
	d.see("The pond is haunted") // the talk is open again
	if said := d.said(); strings.Contains(said, "flooded") {
		t.Errorf("said:\n%s", said)
	}
	d.press(ebiten.KeyEscape)
	before := d.game
	d.command("load nowhere")
	if d.see("no such save"); d.game != before {
		t.Error("a failed load replaced the game")
	}
}

func TestTheInspectorsButtonsReachTheWorld(t *testing.T) {
	d := inTown(t, "trio", quiet())
	w := d.game.world()
	d.find("klaus")
	klaus := w.Person(d.game.selected())
	memories := klaus.Memory.Len()
	d.click("Interview")
	d.press(ebiten.KeyF2)
	d.until("an answer", func() bool { return len(d.game.interviews[klaus.Name()]) == 2 })
	if klaus.Memory.Len() != memories {
		t.Error("an interview left a trace")
	}
	d.click("Whisper")
	d.enter("You love turnips")
	d.press(ebiten.KeyEscape)
	d.click("Memories")
	d.click("Search their memories")
	d.write("turnip")
	d.see("relevance 1.00")
	d.see("love turnips")
	d.click("Possess")
	d.see("You are Klaus Mueller")
	d.press(ebiten.KeyP)
	if w.Possessing() {
		t.Error("the key did not release him")
	}
}

func TestTheMouseWalksAndChangesThings(t *testing.T) {
	d := inTown(t, "trio", quiet())
	g := d.game
	w := g.world()
	target := w.Player().At.Add(image.Pt(-3, 2))
	d.clickAt(g.view.Camera().ToScreen(view.At(target)))
	d.until("the walk", func() bool { return w.Player().At == target })

	d.command("goto Isabella Rodriguez's apartment: kitchen: stove")
	stove, _ := w.FindObject("Isabella Rodriguez's apartment: kitchen: stove")
	g.view.Camera().Jump(g.avatar.pos)
	d.until("the stove to be clicked", func() bool {
		if at := g.view.Camera().ToScreen(view.At(stove.Bounds.Min)); g.view.ObjectAt(at) == stove {
			d.clickAt(at)
		}
		return g.side != nil
	})
	d.click("Burning")
	if d.see("It is burning"); g.scene.Objects[stove.Address] != view.Burning {
		t.Errorf("the stove is drawn as %v", g.scene.Objects[stove.Address])
	}
}

func TestTheNightIsSkippedToMorningAndAPausedGameRests(t *testing.T) {
	d := inTown(t, "trio", quiet())
	d.press(ebiten.KeyN)
	d.see("from 18:00")
	d.command("until 23:30")
	d.press(ebiten.KeyN)
	d.until("morning", func() bool { return d.game.pace.until == 0 })
	if now, want := d.game.world().Now, clock.Date(2023, 2, 14, 7, 0); now < want || now.Sub(want) > clock.Minute {
		t.Errorf("woke at %s", now)
	}
	for range 40 {
		if d.send(kit.Input{}); d.Resting() {
			t.Fatal("a running town was left undrawn")
		}
	}
	d.press(ebiten.KeySpace)
	d.until("rest", d.Resting)
	if d.press(ebiten.KeyS); d.Resting() {
		t.Error("a key did not wake it")
	}
}
