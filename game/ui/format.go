package ui

import (
	"strings"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/social"
	"ville/agents/stamp"
	"ville/game/ui/internal/keys"
	"ville/maps/town"
)

// between joins the parts of a caption.
const between = " · "

// t is the interface's text under key, in the user's language.
func (a *App) t(key string, args ...any) string { return a.locale.Text(key, args...) }

// date is a day, as "Mon 13 Feb".
func (a *App) date(t clock.Time) string {
	day := t.Calendar()
	return a.t("time.date", strings.Fields(a.t("time.weekdays"))[day.Weekday()], day.Day(), strings.Fields(a.t("time.months"))[day.Month()-1])
}

// dateTime is a moment, as "Mon 13 Feb 17:00".
func (a *App) dateTime(t clock.Time) string { return a.date(t) + " " + t.Clock() }

// when is a moment, with its date unless that is today.
func (a *App) when(t, now clock.Time) string {
	if t.Midnight() == now.Midnight() {
		return t.Clock()
	}
	return a.dateTime(t)
}

func (a *App) place(address town.Address) string {
	if address == "" {
		return a.t("hud.street")
	}
	return string(address)
}

// stamp says who produced an answer.
func (a *App) stamp(by stamp.Source) string {
	if by == "" {
		return ""
	}
	return a.t("stamp." + string(by))
}

// caption joins the parts that are not empty.
func caption(parts ...string) string {
	kept := parts[:0]
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, between)
}

func firstNames(names []social.Name) string {
	firsts := make([]string, len(names))
	for i, name := range names {
		firsts[i] = name.First()
	}
	return strings.Join(firsts, ", ")
}

// mood words a mood from -10 to 10.
func (a *App) mood(mood int) string {
	switch {
	case mood <= -5:
		return a.t("mood.upset")
	case mood <= -2:
		return a.t("mood.low")
	case mood < 2:
		return a.t("mood.calm")
	case mood < 5:
		return a.t("mood.cheerful")
	}
	return a.t("mood.delighted")
}

// hint names an action and its key.
func (a *App) hint(action keys.Action) string {
	return a.t("action."+string(action)) + " (" + a.keyNames[action] + ")"
}

// walkingKeys names them together, as "WASD".
func (a *App) walkingKeys() string {
	return a.keyNames[keys.Up] + a.keyNames[keys.Left] + a.keyNames[keys.Down] + a.keyNames[keys.Right]
}

// retold is a claim as a sentence, with its dates as one would say them now.
func retold(claim string, now clock.Time) string {
	return english.Sentence(english.Retell(claim, english.Viewpoint{Now: now}))
}
