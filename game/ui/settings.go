package ui

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/game/internal/settings"
	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
)

// settingsMenu edits the settings. Those of the display apply at once, the
// model's when the menu closes, and all are saved then.
type settingsMenu struct {
	before  settings.Settings
	model   *modelForm
	tab     int
	scroll  kit.Scroll
	binding keys.Action // waits for its new key
	problem string
}

func newSettingsMenu(a *App) *settingsMenu {
	return &settingsMenu{before: a.settings.Clone(), model: newModelForm(a.settings)}
}

func (*settingsMenu) title(a *App) string { return a.t("settings.title") }

func (m *settingsMenu) layout(a *App) {
	m.captureKey(a)
	room, closed := a.dialog(m.title(a), 720, 580)
	tabs := [...]struct {
		name    string
		content func(a *App, form *kit.Box)
	}{
		{a.t("settings.model"), m.model.layoutServer},
		{a.t("settings.budget"), m.model.layoutBudget},
		{a.t("settings.display"), m.layoutDisplay},
		{a.t("settings.keys"), m.layoutKeys},
	}
	var names []string
	for _, tab := range tabs {
		names = append(names, tab.name)
	}
	if i := a.k.Tabs("settings.tab", room.Row(kit.Control), names, m.tab); i >= 0 {
		m.tab, m.scroll = i, kit.Scroll{}
	}
	a.k.Prefer(fmt.Sprint("settings.tab", m.tab))
	footer := room.Foot(kit.Control + 8)
	a.k.Scroll("settings", room, &m.scroll, func(form *kit.Box) {
		form.Top(4)
		tabs[m.tab].content(a, form)
	})
	done := a.k.Button(footer.Tail(120).Centre(120, kit.Control), kit.Button{Label: a.t("common.done"), Primary: true})
	if m.problem != "" {
		if _, err := m.model.read(a); err == nil {
			m.problem = ""
		}
	}
	if m.problem != "" { // closing a second time gives up on what cannot be used
		if a.k.Button(footer.Tail(150).Centre(150, kit.Control), kit.Button{Label: a.t("settings.discard")}) || closed {
			m.model, done = newModelForm(m.before), true
		}
		a.outcome(&footer, m.problem, false)
	}
	if done || closed {
		m.close(a)
	}
}

func (m *settingsMenu) close(a *App) {
	edited, err := m.model.read(a)
	if err != nil {
		m.problem = err.Error()
		return
	}
	m.model.stop()
	a.settings = edited
	a.keepSettings(m.before)
	a.pop()
}

func (m *settingsMenu) layoutDisplay(a *App, form *kit.Box) {
	s := &a.settings
	language := a.locale.Text("language.name")
	if step := a.k.Choice("language", a.labelled(form, a.t("settings.language")), language); step != 0 {
		s.Language = a.locales[cycle(slices.Index(a.locales, a.locale), step, len(a.locales))].Code
		a.applySettings()
	}
	a.note(form, a.t("settings.language_note"))

	scales, scale := []float64{0, 1, 1.25, 1.5, 2, 2.5, 3}, a.t("settings.scale_auto")
	if s.Scale != 0 {
		scale = fmt.Sprintf("%.0f%%", s.Scale*100)
	}
	if step := a.k.Choice("scale", a.labelled(form, a.t("settings.scale")), scale); step != 0 {
		s.Scale = scales[cycle(max(0, slices.Index(scales, s.Scale)), step, len(scales))]
	}
	a.note(form, a.t("settings.scale_note"))
	a.k.Toggle("full screen", a.labelled(form, a.t("action.full_screen")), "", &s.FullScreen)

	if a.playing() { // it is saved with the game
		layoutLimit(a, form.Row(kit.Control))
	}

	row := a.labelled(form, a.t("settings.volume"))
	a.k.Label(row.Tail(60), fmt.Sprintf("%.0f%%", s.Volume*100), kit.Style{Align: kit.End})
	if a.k.Slider("volume", row, &s.Volume) {
		a.sound.SetVolume(s.Volume)
		a.sound.Speak("", "la la")
	}
}

func (m *settingsMenu) layoutKeys(a *App, form *kit.Box) {
	actions := keys.Actions()
	rows := (len(actions) + 2) / 2
	table := form.Top(rows * (kit.Control + 1))
	cell := func(i int) kit.Box {
		b := table.Column(i/rows, 2)
		return kit.Box{X: b.X, Y: b.Y + i%rows*(kit.Control+1), W: b.W, H: kit.Control - 2}
	}
	for i, action := range actions {
		row := cell(i)
		button := kit.Button{ID: "bind." + string(action), Label: a.keyNames[action], Size: kit.Small}
		if m.binding == action {
			button.Label, button.On = a.t("settings.press_key"), true
		}
		if a.k.Button(row.Lead(120), button) {
			m.binding = action
		}
		a.k.Label(row, a.t("action."+string(action)), kit.Style{})
	}
	if a.k.Button(cell(len(actions)), kit.Button{Label: a.t("settings.reset_keys"), Size: kit.Small}) {
		a.settings.Keys = nil
		a.applySettings()
	}
}

// captureKey gives the next key to the action that waits for one.
func (m *settingsMenu) captureKey(a *App) {
	in := &a.k.In
	if m.binding == "" {
		return
	}
	if i := slices.IndexFunc(in.Pressed, keys.Bindable); i >= 0 {
		a.keys.Bind(m.binding, in.Pressed[i])
		a.settings.Keys, m.binding = a.keys.Saved(), ""
		a.applySettings()
	} else if in.Click || in.Take(ebiten.KeyEscape) {
		m.binding = ""
	}
	in.Pressed, in.Repeated = nil, nil
}

// keepSettings saves what the user has changed since before, and has a running
// game take it up.
func (a *App) keepSettings(before settings.Settings) {
	after := a.settings.Clone()
	if reflect.DeepEqual(before, after) {
		return
	}
	if a.playing() && !reflect.DeepEqual(mindSettings(before), mindSettings(after)) {
		if err := a.game.run.SetModel(a.config.Options(after)); err != nil {
			a.warn(err)
		}
	}
	previous, done := a.stored, make(chan struct{})
	a.stored = done
	a.background(func() func() {
		defer close(done)
		if previous != nil {
			<-previous
		}
		saved, err := settings.Load(a.config.DataDir)
		if err == nil {
			err = saved.Edited(before, after).Save(a.config.DataDir)
		}
		if err != nil {
			return func() { a.warn(err) }
		}
		return nil
	})
}

// mindSettings leaves out what concerns only the window.
func mindSettings(s settings.Settings) settings.Settings {
	s.Scale, s.FullScreen, s.Volume, s.Keys = 0, false, 0, nil
	return s
}

// applySettings puts into effect the settings that concern the window.
func (a *App) applySettings() {
	a.locale = a.locales.For(a.settings.Language)
	a.fonts.SetLanguage(a.locale.Code)
	a.sound.SetVolume(a.settings.Volume)
	a.keys, a.keyNames = keys.Parse(a.settings.Keys), map[keys.Action]string{}
	for action := range a.keys {
		a.keyNames[action] = a.keys.Name(action)
	}
}
