package ui

import (
	"ville/agents/clock"
)

// speeds lists the multiples of normal speed that the player can choose.
func speeds() []float64 { return []float64{1, 4, 20} }

// pace is how fast the player wants the clock to go.
type pace struct {
	speed  int // index into speeds
	paused bool
	until  clock.Time // the morning being skipped to, if any
}

func (p *pace) togglePause() { p.paused, p.until = !p.paused, 0 }

func (p *pace) runsAt(speed int) bool { return p.speed == speed && !p.paused && p.until == 0 }

// rate is the multiple of normal speed to run at now.
func (p *pace) rate(now clock.Time) float64 {
	if now >= p.until {
		p.until = 0
	}
	switch {
	case p.paused:
		return 0
	case p.until != 0: // as fast as it goes, slowing so as not to overshoot
		return max(4, float64(p.until.Sub(now)/clock.Step))
	}
	return speeds()[p.speed]
}

const dusk, morning = 18 * clock.Hour, 7 * clock.Hour

func (g *session) night() bool {
	hour := g.world().Now.OfDay()
	return hour >= dusk || hour < morning
}

func (g *session) skipNight(a *App) {
	switch {
	case g.pace.until != 0:
		g.pace.until = 0
	case !g.night():
		a.tell(a.t("hud.not_night"))
	default:
		g.closeDock(a)
		g.pace = pace{until: g.world().Now.Add(clock.Day - morning).Midnight().Add(morning)}
	}
}
