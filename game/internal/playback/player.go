// Package playback shows a day that the reference implementation recorded. It
// only moves figures about a map: nobody thinks, and nothing is saved.
package playback

import (
	"slices"
	"strings"
	"time"

	"ville/assets/sprite"
	"ville/game/internal/reference"
	"ville/game/view"
	"ville/maps/town"
)

// Show is a recording with all that it takes to draw it.
type Show struct {
	Recording *reference.Recording
	Town      *town.Town
	Looks     map[string]sprite.Look // by name; others are chosen from the name
	From      int                    // the step to begin at
}

// speeds are in steps a second.
func speeds() []int { return []int{2, 6, 20, 60, 200} }

const (
	usualSpeed = 1
	// talkPace, in steps a second, leaves time to read a talk at the usual speed or below.
	talkPace = 0.5
)

// player is the position in a Show, and whom the viewer follows.
type player struct {
	Show
	step     float64
	paused   bool
	speed    int // index in speeds
	followed int // index in Tracks, or -1
	scene    view.Scene
}

func newPlayer(show Show) *player {
	p := &player{Show: show, speed: usualSpeed}
	for _, track := range show.Recording.Tracks {
		p.scene.Figures = append(p.scene.Figures, view.Figure{Name: track.Name, Look: show.Looks[track.Name].Filled(track.Name)})
	}
	p.seek(float64(show.From))
	p.followed = max(0, slices.IndexFunc(show.Recording.Tracks, func(t reference.Track) bool { return !t.At(show.From).Asleep() }))
	p.scene.AllNames = true
	return p
}

func (p *player) last() float64 { return float64(p.Recording.Steps - 1) }

func (p *player) seek(step float64) { p.step = max(0, min(p.last(), step)) }

func (p *player) changeSpeed(by int) { p.speed = max(0, min(len(speeds())-1, p.speed+by)) }

func (p *player) advance(dt time.Duration) {
	pace := float64(speeds()[p.speed])
	if p.followed >= 0 && p.speed <= usualSpeed && p.speech(p.Recording.Tracks[p.followed].Name, true) != "" {
		pace = talkPace
	}
	if !p.paused {
		p.seek(p.step + pace*dt.Seconds())
	}
}

// nextTalk goes to the start of the next conversation, or round to the first.
func (p *player) nextTalk() {
	talks := p.Recording.Talks
	if len(talks) == 0 {
		return
	}
	talk := talks[max(0, slices.IndexFunc(talks, func(t reference.Talk) bool { return float64(t.From) > p.step }))]
	p.seek(float64(talk.From))
	p.followed = slices.IndexFunc(p.Recording.Tracks, func(t reference.Track) bool { return t.Name == talk.Lines[0].Speaker })
}

// speech is what someone is saying now or, with hearing set, saying or hearing.
func (p *player) speech(name string, hearing bool) string {
	for _, talk := range p.Recording.Talks {
		line, part, ok := talk.LineAt(p.step)
		if ok && (line.Speaker == name || hearing && slices.ContainsFunc(talk.Lines, func(l reference.Line) bool { return l.Speaker == name })) {
			pages := paged(line.Text)
			return pages[min(len(pages)-1, int(part*float64(len(pages))))]
		}
	}
	return ""
}

// paged cuts a line between words into even pieces that each fit a bubble.
func paged(text string) []string {
	const longest = 120 // bytes
	size, pages := len(text)/(len(text)/longest+1), []string{""}
	for word := range strings.FieldsSeq(text) {
		if len(pages[len(pages)-1]) > size {
			pages = append(pages, "")
		}
		pages[len(pages)-1] = strings.TrimSpace(pages[len(pages)-1] + " " + word)
	}
	return pages
}

// compose sets the scene to the present step.
func (p *player) compose() *view.Scene {
	step := int(p.step)
	part := p.step - float64(step)
	p.scene.Minute = (float64(p.Recording.Time(step).OfDay()) + part*float64(p.Recording.SecPerStep)) / 60
	for i, track := range p.Recording.Tracks {
		f, now, next := &p.scene.Figures[i], track.At(step), track.At(step+1)
		f.Pos, f.Walking = view.At(now.At), town.Steps(now.At, next.At) == 1
		if f.Walking {
			f.Pos.X, f.Pos.Y = f.Pos.X+part*float64(next.At.X-now.At.X), f.Pos.Y+part*float64(next.At.Y-now.At.Y)
			f.Face = town.Toward(now.At, next.At)
		}
		f.Emoji, f.Speech, f.Selected = now.Emoji, p.speech(track.Name, false), i == p.followed
		f.Asleep, f.Pose = now.Asleep() && !f.Walking, town.Stand
		if place := p.Town.Place(town.Address(now.Place)); place != nil && place.Level == town.Object && !f.Walking {
			if at := slices.IndexFunc(place.Spots, func(s town.Spot) bool { return s.At == now.At }); at >= 0 {
				f.Pose, f.Face = place.Spots[at].Pose, place.Spots[at].Face
			}
		}
	}
	return &p.scene
}

// caption says what the followed agent is doing.
func (p *player) caption() string {
	if p.followed < 0 {
		return "Click someone to follow them."
	}
	track := p.Recording.Tracks[p.followed]
	frame := track.At(int(p.step))
	return strings.TrimSuffix(track.Name+": "+frame.Doing+"  ·  "+frame.Place, "  ·  ")
}
