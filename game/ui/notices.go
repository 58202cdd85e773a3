package ui

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"ville/agents/english"
	"ville/game/ui/internal/kit"
)

const (
	mostToasts = 3
	toastWidth = 440
)

// toast is a message that shows for a while.
type toast struct {
	text  string
	bad   bool
	until time.Duration
}

// tell shows a passing message.
func (a *App) tell(text string) { a.show(toast{text: text}) }

// alert shows bad news, for longer.
func (a *App) alert(text string) { a.show(toast{text: text, bad: true}) }

func (a *App) warn(err error) { a.alert(a.withoutFlags(english.Sentence(err.Error()))) }

// withoutFlags points a model's error at the settings screen rather than at the command line.
func (a *App) withoutFlags(text string) string {
	if !strings.Contains(text, "--") {
		return text
	}
	for _, setting := range [...][2]string{
		{"--base-url", "settings.address"}, {"--model", "settings.model"}, {"--parallel", "settings.parallel"},
		{"--embed-url", "settings.embed_address"}, {"--embed-model", "settings.embed_model"},
		{"--max-calls", "settings.max_calls"}, {"--max-spend", "settings.max_spend"},
	} {
		text = strings.ReplaceAll(text, setting[0], "“"+a.t(setting[1])+"”")
	}
	return text
}

func (a *App) show(t toast) {
	reading := 2500*time.Millisecond + time.Duration(utf8.RuneCountInString(t.text))*45*time.Millisecond
	if t.bad {
		reading *= 2
	}
	t.until = a.k.Now() + min(reading, 20*time.Second)
	a.toasts = append(slices.DeleteFunc(a.toasts, func(old toast) bool { return old.text == t.text }), t)
	a.toasts = a.toasts[max(0, len(a.toasts)-mostToasts):]
}

// layoutToasts stacks the messages at the top of room, newest first, as far as
// they fit. A click dismisses one.
func (a *App) layoutToasts(room kit.Box) {
	const padX, padY, icon, mostLines = 10, 7, 26, 8
	a.toasts = slices.DeleteFunc(a.toasts, func(t toast) bool { return a.k.Now() > t.until })
	style := kit.Style{}
	for i, t := range slices.Backward(a.toasts) {
		w := min(a.k.Width(t.text, style), min(toastWidth, room.W)-2*padX-icon)
		h := min(a.k.Height(t.text, w, style), mostLines*a.k.Line(style)) + 2*padY
		if h > room.H && i < len(a.toasts)-1 {
			return
		}
		box := room.Row(h+2).Centre(w+2*padX+icon, h+2)
		skin, sign, ink := kit.Plaque, kit.Skin("dot"), kit.Good
		if t.bad {
			skin, sign, ink = kit.Warning, "alert", kit.Bad
		}
		a.k.Float(box, skin)
		if _, held := a.k.Pad("toast", box); held {
			a.toasts[i].until = 0
		}
		box.Bottom(2)
		inner := box.Inset(padX, padY)
		a.k.Icon(inner.Left(icon).Inset(2, 0), sign, ink)
		a.k.Within(inner, func() { a.k.Paragraph(&inner, t.text, style) })
	}
}
