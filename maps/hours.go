package maps

import (
	"strings"
	"time"

	"ville/maps/town"
)

// parseHours reads folded text such as "07:00-21:00" or "7 am to 9.30 pm". It
// refuses what could mean two things, such as "9-5" and "7-9pm".
func parseHours(text string) (town.Hours, bool) {
	if text == "always" {
		return town.Hours{}, true
	}
	text = strings.NewReplacer(
		" ", "", "a.m.", "am", "p.m.", "pm", ".", ":", "–", "-", "—", "-", "−", "-", "to", "-",
		"noon", "12pm", "midnight", "12am", "24:00", "00:00",
	).Replace(text)
	from, to, _ := strings.Cut(text, "-")
	opens, sureOpens := parseTime(from)
	closes, sureCloses := parseTime(to)
	if opens < 0 || closes < 0 {
		return town.Hours{}, false
	}
	twelveHour := strings.HasSuffix(from, "m") || strings.HasSuffix(to, "m")
	if twelveHour && (!sureOpens || !sureCloses) || !sureOpens && !sureCloses && closes <= opens {
		return town.Hours{}, false
	}
	if opens == closes {
		return town.Hours{}, true
	}
	return town.Hours{Open: opens, Close: closes}, true
}

// parseTime is minutes after midnight, or -1. It is not sure if the same text
// could be an afternoon on a twelve-hour clock.
func parseTime(text string) (minute int, sure bool) {
	if text == "24" {
		return 0, true
	}
	for _, layout := range []string{"15:04", "15", "3:04pm", "3pm"} {
		if t, err := time.Parse(layout, text); err == nil {
			return t.Hour()*60 + t.Minute(), t.Hour() > 12 || text[0] == '0' || strings.HasSuffix(text, "m")
		}
	}
	return -1, false
}
