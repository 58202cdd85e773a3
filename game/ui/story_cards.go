package ui

import (
	"slices"
	"time"

	"ville/agents/clock"
	"ville/agents/social"
	"ville/game/story"
	"ville/game/ui/internal/keys"
	"ville/game/ui/internal/kit"
)

const (
	bulletinLife  = 14 * time.Second
	sceneLife     = clock.Hour // at speed, a scene is over long before its card would go
	mostBulletins = 2
	cardPad       = 8
)

// tale is a session's following of the story. Its zero value is ready.
type tale struct {
	guide     story.Guide
	begun     bool
	read      int        // how much of the log has been announced
	issue     clock.Time // the day of the last paper that was announced
	reminded  clock.Time // up to when appointments have been announced
	bulletins []bulletin // oldest first
}

// bulletin tells of something, and offers a look at it.
type bulletin struct {
	heading, text, offer string
	ink                  kit.Ink
	look                 func()
	minor                bool // it gives way first
	began                clock.Time
	until                time.Duration
}

// followStory turns what has happened since the last frame into bulletins.
func (g *session) followStory(a *App) {
	w, t := g.world(), &g.tale
	if !t.begun || t.read > len(w.Log) {
		t.begun, t.read, t.issue, t.reminded = true, len(w.Log), w.Now.DayStart(), w.Now
	}
	for _, h := range story.Happenings(w, t.read) {
		t.post(a, g.bulletinOf(a, h))
	}
	t.read = len(w.Log)
	g.remind(a)
	if t.issue != w.Now.DayStart() && !g.night() {
		t.issue = w.Now.DayStart()
		if articles := story.Morning(w, w.Now).Articles; len(articles) > 0 {
			t.post(a, bulletin{
				heading: a.t("story.paper_out"), text: articles[0].Headline, offer: a.t("story.read"),
				ink: kit.Blue, look: func() { g.enter(a, &storyPanel{tab: paperTab}) },
			})
		}
	}
	t.bulletins = slices.DeleteFunc(t.bulletins, func(b bulletin) bool {
		return a.k.Now() > b.until || b.minor && w.Now.Sub(b.began) > sceneLife
	})
}

// remind announces the player's appointments, and slows the clock so that they can be kept.
func (g *session) remind(a *App) {
	w, t := g.world(), &g.tale
	for _, due := range story.Reminders(w, t.reminded) {
		g.pace = pace{paused: g.pace.paused}
		t.bulletins = slices.DeleteFunc(t.bulletins, func(old bulletin) bool { return old.text == due.Text })
		t.post(a, bulletin{
			heading: a.t("story.due", due.Start.Clock()), text: due.Text, offer: a.t("story.go"), ink: kit.Blue,
			look: func() { g.keep(a, due.Promise) },
		})
	}
	t.reminded = w.Now
}

// keep walks to an appointment: to whom it is with, if they are there already.
func (g *session) keep(a *App, q *social.Promise) {
	w := g.world()
	if p := w.Person(q.With); p != nil && p.Room.Sector() == q.Place.Sector() && w.Now >= q.Start {
		g.goTalk(a, q.With)
	} else if place := w.Town.Place(q.Place); place != nil && g.walkTo(a, place.Spots[0].At) {
		g.closeDock(a)
	}
}

func (g *session) bulletinOf(a *App, h story.Happening) bulletin {
	b := bulletin{heading: a.t("happening." + string(h.Sort)), text: h.Text, ink: kit.Accent, offer: a.t("action.journal"), began: h.Time}
	b.look = func() { g.enter(a, &storyPanel{chosen: h.Text}) }
	switch h.Sort {
	case story.GoalWon:
		b.ink = kit.Good
	case story.GoalFailed:
		b.ink = kit.Bad
	case story.GoalNew:
	case story.Scene, story.Verdict:
		b.offer, b.minor = a.t("story.watch"), h.Sort == story.Scene
		b.look = func() {
			if place := g.world().Town.Place(h.Place); h.Who == "" && place != nil {
				g.lookAt(place.Spots[0].At)
			} else {
				g.camera = camera{subject: h.Who}
			}
		}
	}
	return b
}

func (t *tale) post(a *App, b bulletin) {
	b.until = a.k.Now() + bulletinLife
	if t.bulletins = append(t.bulletins, b); len(t.bulletins) > mostBulletins {
		i := max(0, slices.IndexFunc(t.bulletins, func(old bulletin) bool { return old.minor }))
		t.bulletins = slices.Delete(t.bulletins, i, i+1)
	}
}

// layoutCards stacks the hint and the bulletins in a column, as far as they fit.
func (g *session) layoutCards(a *App, column kit.Box) {
	g.followStory(a)
	t := &g.tale
	// Under a hint, only what matters may interrupt.
	if g.layoutHint(a, &column) {
		t.bulletins = slices.DeleteFunc(t.bulletins, func(b bulletin) bool { return b.minor })
	}
	for i, b := range slices.Backward(t.bulletins) {
		foot, fits := a.card(&column, b.heading, b.text, b.ink)
		if !fits {
			break
		}
		newest := i == len(t.bulletins)-1
		button := kit.Button{ID: "card." + b.text, Label: b.offer, Size: kit.Small}
		if newest {
			button.Label += " (" + a.keyNames[keys.Watch] + ")"
		}
		if a.tail(&foot, button) || newest && a.pressed(keys.Watch) {
			t.bulletins[i].until = 0
			b.look()
		}
	}
}

// card cuts a plaque with a heading and a text off a column. It returns the row
// for its buttons, or false if there is no room for it.
func (a *App) card(column *kit.Box, heading, text string, ink kit.Ink) (foot kit.Box, fits bool) {
	const buttons = 24
	small, bold := kit.Style{Size: kit.Small}, kit.Style{Size: kit.Small, Bold: true, Ink: ink}
	height := 2*cardPad + a.k.Line(bold) + a.k.Height(text, column.W-2*cardPad, small) + buttons + 4
	if height > column.H {
		return kit.Box{}, false
	}
	box := column.Row(height)
	a.k.Float(box, kit.Plaque)
	room := box.Inset(cardPad, cardPad-1)
	a.k.Label(room.Top(a.k.Line(bold)), heading, bold)
	a.k.Paragraph(&room, text, small)
	room.Bottom(2)
	return room.Bottom(buttons), true
}
