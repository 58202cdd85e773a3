// Package keys binds the game's actions to keys.
package keys

import (
	"maps"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Action is something that a key does, named as in the settings file.
type Action string

// The actions.
const (
	Up         Action = "up"
	Left       Action = "left"
	Down       Action = "down"
	Right      Action = "right"
	Talk       Action = "talk"
	Use        Action = "use"
	Inspect    Action = "inspect"
	Possess    Action = "possess"
	Pause      Action = "pause"
	Slower     Action = "slower"
	Faster     Action = "faster"
	SkipNight  Action = "skip_night"
	Roster     Action = "roster"
	Log        Action = "log"
	Meter      Action = "meter"
	Journal    Action = "journal"
	Web        Action = "web"
	Watch      Action = "watch"
	SkipHint   Action = "skip_hint"
	Command    Action = "command"
	Camera     Action = "camera"
	ZoomIn     Action = "zoom_in"
	ZoomOut    Action = "zoom_out"
	Roofs      Action = "roofs"
	Help       Action = "help"
	QuickSave  Action = "quick_save"
	QuickLoad  Action = "quick_load"
	FullScreen Action = "full_screen"
	Screenshot Action = "screenshot"
)

type binding struct {
	action Action
	key    ebiten.Key
}

func defaults() []binding {
	return []binding{
		{Up, ebiten.KeyW}, {Left, ebiten.KeyA}, {Down, ebiten.KeyS}, {Right, ebiten.KeyD},
		{Talk, ebiten.KeyE}, {Use, ebiten.KeyU}, {Inspect, ebiten.KeyI}, {Possess, ebiten.KeyP},
		{Pause, ebiten.KeySpace}, {Slower, ebiten.KeyComma}, {Faster, ebiten.KeyPeriod}, {SkipNight, ebiten.KeyN},
		{Roster, ebiten.KeyR}, {Log, ebiten.KeyL}, {Meter, ebiten.KeyM}, {Command, ebiten.KeySlash},
		{Journal, ebiten.KeyJ}, {Web, ebiten.KeyG}, {Watch, ebiten.KeyV}, {SkipHint, ebiten.KeyH},
		{Camera, ebiten.KeyC}, {ZoomIn, ebiten.KeyEqual}, {ZoomOut, ebiten.KeyMinus}, {Roofs, ebiten.KeyO},
		{Help, ebiten.KeyF1}, {QuickSave, ebiten.KeyF5}, {QuickLoad, ebiten.KeyF9},
		{FullScreen, ebiten.KeyF11}, {Screenshot, ebiten.KeyF12},
	}
}

// Actions lists them all, in the order that help shows them.
func Actions() []Action {
	var actions []Action
	for _, b := range defaults() {
		actions = append(actions, b.action)
	}
	return actions
}

// Bindings gives each action a key of its own.
type Bindings map[Action]ebiten.Key

// Parse lays saved bindings over the defaults. It passes over those that name
// no action or no usable key.
func Parse(saved map[string]string) Bindings {
	bindings := Bindings{}
	for _, b := range defaults() {
		bindings[b.action] = b.key
	}
	for _, name := range slices.Sorted(maps.Keys(saved)) {
		var key ebiten.Key
		if _, known := bindings[Action(name)]; known && key.UnmarshalText([]byte(saved[name])) == nil && Bindable(key) {
			bindings.Bind(Action(name), key)
		}
	}
	return bindings
}

// Bindable reports whether a key is free of a fixed meaning.
func Bindable(key ebiten.Key) bool {
	return !slices.ContainsFunc(
		[]string{"Escape", "Enter", "NumpadEnter", "Tab", "Arrow", "Page", "Shift", "Control", "Alt", "Meta"},
		func(prefix string) bool { return strings.HasPrefix(key.String(), prefix) })
}

// Bind gives an action a key. Whichever action had that key gets the old one.
func (b Bindings) Bind(action Action, key ebiten.Key) {
	for other := range b {
		if b[other] == key {
			b[other] = b[action]
		}
	}
	b[action] = key
}

// Saved is what Parse needs to restore the bindings.
func (b Bindings) Saved() map[string]string {
	saved := map[string]string{}
	for _, d := range defaults() {
		if b[d.action] != d.key {
			saved[string(d.action)] = b[d.action].String()
		}
	}
	return saved
}

// Name is what is printed on an action's key, in the user's keyboard layout
// where the window can tell.
func (b Bindings) Name(action Action) string {
	key := b[action]
	if name := ebiten.KeyName(key); name != "" && !strings.HasPrefix(key.String(), "Numpad") {
		return strings.ToUpper(name)
	}
	return strings.TrimPrefix(key.String(), "Digit")
}
