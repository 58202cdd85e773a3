package ui

import (
	"net/http"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/agents/llm/llmtest"
	"ville/game/internal/settings"
	"ville/game/ui/internal/kit"
)

func (d *driver) openSettings() {
	d.press(ebiten.KeyEscape)
	d.click(d.t("settings.title"))
}

func (d *driver) savedSettings() settings.Settings {
	d.tb.Helper()
	<-d.stored
	s, err := settings.Load(d.config.DataDir)
	if err != nil {
		d.tb.Fatal(err)
	}
	return s
}

func TestAModelIsChosenTestedAndUsedWithNoFlag(t *testing.T) {
	const key = "sk-very-secret"
	server := llmtest.New(t, llmtest.Options{})
	d := inTown(t, "trio", quiet())
	d.openSettings()
	d.click("Another server")
	d.click("Done")
	d.see("Type the server's address")
	d.click("http://localhost:8080/v1") // the empty field's hint
	d.write(server.URL)
	d.press(ebiten.KeyTab)
	d.write(key)
	if strings.Contains(d.screen(), key) || len(server.Requests()) > 0 {
		t.Fatalf("after %d requests, the screen has: %s", len(server.Requests()), d.screen())
	}
	d.click("List")
	d.click(llmtest.Model)
	d.click("Test")
	d.see("It is ready to use")
	d.click("Done")
	if s := d.savedSettings(); s.BaseURL != server.URL || s.Model != llmtest.Model || s.Key != key {
		t.Errorf("saved %+v", s)
	}
	d.click("Back to town")
	d.approach("isab")
	d.enter("Hello")
	d.see("Isabella model")
	d.press(ebiten.KeyEscape, ebiten.KeyM)
	d.see("Speaking")
	d.see("By resident")
	d.see("Isabella Rodriguez")
}

func TestAHangingModelStopsNothingAndAFailingOneIsShown(t *testing.T) {
	server := llmtest.New(t, llmtest.Options{Hang: true, Rule: func(llmtest.Request) *llmtest.Reply {
		return llmtest.Fail(http.StatusTooManyRequests, "insufficient_quota", "no credit")
	}})
	s := quiet()
	s.BaseURL, s.Model, s.Thinkers = server.URL, llmtest.Model, settings.Player
	d := inTown(t, "trio", s)
	d.approach("isab")
	d.enter("Hello")
	d.see("thinking")
	d.press(ebiten.KeyF5)
	d.see("Saved as")
	server.Release()
	d.see("failing")
	d.see("the model failed")
	d.see("credit")
}

func TestOnlyEditsAreSavedAndAKeyStaysWithItsServer(t *testing.T) {
	server := llmtest.New(t, llmtest.Options{})
	overridden := quiet()
	overridden.BaseURL, overridden.Model, overridden.Key, overridden.MaxCalls = server.URL, llmtest.Model, "from-the-environment", 7
	d := drive(t, Config{DataDir: t.TempDir(), Settings: overridden})
	d.click("Settings")
	d.see("••••")
	if d.click("DeepSeek"); strings.Contains(d.screen(), "••••") {
		t.Error("one server's key was offered to another")
	}
	d.click("Another server")
	d.see(server.URL)
	d.click("Keys")
	d.click("E")
	d.press(ebiten.KeyU)
	d.click("Display and sound")
	d.click("English")
	d.see("設定")
	d.send(kit.Input{Pressed: []ebiten.Key{ebiten.KeyEscape}})
	s := d.savedSettings()
	if s.Key != "" || s.Model != "" || s.BaseURL != "" || s.MaxCalls != 0 {
		t.Errorf("overrides were saved: %+v", s)
	}
	if s.Language != "ja" || s.Keys["talk"] != "U" || s.Keys["use"] != "E" {
		t.Errorf("edits were lost: %+v", s)
	}
}
