package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestHintsLeadANewcomerToTheJournal(t *testing.T) {
	d := inTown(t, "trio", quiet())
	d.see("First steps, 1 of 8")
	d.checkLayout("a hint")
	d.approach("Isabella")
	d.enter("Is there a party?")
	d.see("Pass it on.")
	d.checkLayout("a hint over a talk")
	d.press(ebiten.KeyEscape, ebiten.KeyEscape, ebiten.KeyH)
	d.see("Be someone else.")
	d.command("possess Maria")
	d.see("look inside a mind")
	d.press(ebiten.KeyI)
	d.see("First steps, 7 of 8")
	d.press(ebiten.KeyP)
	d.see("First steps, 8 of 8")
	d.press(ebiten.KeyJ)
	if d.see("Host a gathering of your own"); strings.Contains(d.screen(), "First steps") {
		t.Errorf("a hint is still shown: %s", d.screen())
	}
	d.checkLayout("the goals")
}

func TestPossessionShowsWhatTheResidentKnows(t *testing.T) {
	d := inTown(t, "trio", quiet())
	d.click("No more hints")
	d.find("Maria")
	d.click("Possess")
	d.see("I have a crush on Klaus Mueller.")
	d.checkLayout("the possessed resident")
}

func TestTheStoryOfADayCanBeSeenAndExported(t *testing.T) {
	d := inTown(t, "trio", quiet())
	d.click("No more hints")
	d.command("until 2023-02-14T17:05:00")
	d.see("party is")
	d.checkLayout("the bulletins")
	d.press(ebiten.KeyJ)
	d.click("Paper")
	d.see("The Trio Gazette")
	d.checkLayout("the paper")
	d.click("Export Mon 13 Feb")
	d.see("The story is in")
	if text, err := os.ReadFile(filepath.Join(d.config.DataDir, "stories", "ville-2023-02-13.md")); err != nil || !strings.Contains(string(text), "> **Isabella:**") {
		t.Errorf("the story is %q, %v", text, err)
	}
	d.click("Rumours")
	d.checkLayout("the rumours")
	d.click("Words of any news")
	d.enter("valentine party")
	d.see("knew it first")
	d.see("Heard by 3")
	d.checkLayout("a trail")
	d.press(ebiten.KeyEscape)
	d.click("Ties")
	d.see("Tue 14 Feb 17:0")
	d.checkLayout("the web")
	for range 20 {
		d.press(ebiten.KeyArrowLeft)
	}
	d.see("Mon 13 Feb 08:00")
}

func TestWhyExplainsALineUnlessTheLimitIsOn(t *testing.T) {
	d := inTown(t, "trio", quiet())
	d.click("No more hints")
	d.approach("Isabella")
	d.enter("Is there a party?")
	d.see("Valentine")
	d.click("Why?")
	d.see("They knew it at first hand.")
	d.checkLayout("the reasons")
	d.press(ebiten.KeyEscape, ebiten.KeyEscape, ebiten.KeyJ)
	d.click("Show only what I have learned")
	d.find("Isabella")
	if d.see("What you know of them"); strings.Contains(d.screen(), "Memories") {
		t.Errorf("her mind is still open: %s", d.screen())
	}
	d.checkLayout("a closed mind")
}

func TestAnAppointmentSlowsTheClockAndLeadsThePlayerThere(t *testing.T) {
	d := inTown(t, "trio", quiet())
	d.click("No more hints")
	d.approach("Isabella")
	d.enter("Is there a party?")
	d.see("Valentine")
	d.enter("I will come to the party.")
	d.until("the promise", func() bool { return len(d.game.world().Player().Promises) > 0 })
	d.command("until 2023-02-14T16:35:00")
	if strings.Contains(d.screen(), "You are expected") {
		t.Errorf("the reminder is early: %s", d.screen())
	}
	d.game.pace = pace{speed: len(speeds()) - 1}
	d.see("You are expected at 17:00")
	d.checkLayout("a reminder")
	if !d.game.pace.runsAt(0) {
		t.Errorf("the pace is still %+v", d.game.pace)
	}
	d.click("Go there (V)")
	w := d.game.world()
	spot := w.Town.Place(w.Player().Promises[0].Place).Spots[0].At
	d.until("the walk there", func() bool { return d.game.world().Player().At == spot })
}
