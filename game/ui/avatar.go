package ui

import (
	"errors"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"ville/agents/social"
	"ville/game/sim"
	"ville/game/ui/internal/keys"
	"ville/game/view"
	"ville/maps/town"
)

// The avatar's pace in tiles a real second, whatever the clock does.
const (
	walkPace = 6
	runPace  = 12
)

// avatar paces the player's moves, which the world makes at once, and shows
// the body catching up.
type avatar struct {
	pos     view.Pos
	walking bool
	held    []town.Direction // whose keys are down, the latest last
	tapped  []town.Direction // a key that came and went during a stride

	route   []town.Point
	seeking social.Name // whom the route leads to, for a talk
	using   *town.Place // what it leads to, to be used
}

func (v *avatar) stop() { v.route, v.seeking, v.using = nil, "", nil }

// steer reads the walking keys. The arrows belong to a widget while one has the focus.
func (v *avatar) steer(a *App) {
	in, writing := &a.k.In, a.k.Typing() || a.game.dock != nil
	for direction, bound := range [...][2]ebiten.Key{
		town.Down: {a.keys[keys.Down], ebiten.KeyArrowDown}, town.Left: {a.keys[keys.Left], ebiten.KeyArrowLeft},
		town.Right: {a.keys[keys.Right], ebiten.KeyArrowRight}, town.Up: {a.keys[keys.Up], ebiten.KeyArrowUp},
	} {
		d, usable := town.Direction(direction), bound[:]
		if a.k.Focused() != "" {
			usable = bound[:1]
		}
		pressed := !writing && !in.Short && in.Take(usable...)
		down := !writing && slices.ContainsFunc(usable, func(key ebiten.Key) bool { return slices.Contains(in.Down, key) })
		if pressed || !down {
			v.held = slices.DeleteFunc(v.held, func(old town.Direction) bool { return old == d })
		}
		if pressed {
			v.held, v.tapped = append(v.held, d), []town.Direction{d}
		}
	}
}

// walk moves the body on, and makes the next move when it reaches its tile.
func (g *session) walk(a *App) {
	v := &g.avatar
	pace := float64(walkPace)
	if a.k.In.Shift || len(v.route) > 20 {
		pace = runPace
	}
	before := v.pos
	spare := v.approach(g.world().Player().At, pace*a.k.In.Elapsed.Seconds())
	if spare > 0 && g.stride(a) {
		v.approach(g.world().Player().At, spare)
	}
	if v.walking = v.pos != before; v.walking {
		a.sound.Step(g.indoors())
	}
}

// approach moves up to budget tiles towards a tile, and returns what is left of it.
func (v *avatar) approach(tile town.Point, budget float64) float64 {
	const leap = 3 // from farther away, the body was put there rather than walked
	to := view.At(tile)
	dx, dy := to.X-v.pos.X, to.Y-v.pos.Y
	distance := math.Hypot(dx, dy)
	if distance <= budget || distance > leap {
		v.pos = to
		return max(0, budget-distance)
	}
	v.pos.X, v.pos.Y = v.pos.X+dx*budget/distance, v.pos.Y+dy*budget/distance
	return 0
}

// stride makes one move, if the keys or a route ask for one.
func (g *session) stride(a *App) bool {
	v := &g.avatar
	wanted := slices.Concat(v.held, v.tapped)
	if v.tapped = nil; len(wanted) > 0 && g.camera.mode != freeCamera {
		v.stop()
		g.camera = camera{}
		// With two keys down, a wall in the way of one leaves the other.
		return slices.ContainsFunc(reversed(wanted), func(d town.Direction) bool { return g.move(a, d) })
	}
	if v.seeking != "" {
		g.seek(a)
	}
	if len(v.route) == 0 {
		if v.using != nil {
			g.do(a, sim.Command{Verb: sim.Use, Place: v.using.Address})
		}
		v.stop()
		return false
	}
	at, next := g.world().Player().At, v.route[0]
	if v.route = v.route[1:]; town.Steps(at, next) == 1 && g.move(a, town.Toward(at, next)) {
		return true
	}
	v.stop()
	return false
}

func reversed[T any](items []T) []T {
	slices.Reverse(items)
	return items
}

func (g *session) move(a *App, d town.Direction) bool {
	err := g.run.Do(sim.Command{Verb: sim.Move, Direction: d})
	if err != nil && !errors.Is(err, sim.ErrBlocked) {
		a.warn(err)
	}
	return err == nil
}

// seek keeps the route on someone who may be moving, and opens the talk on arrival.
func (g *session) seek(a *App) {
	w := g.world()
	other := w.Person(g.avatar.seeking)
	near := town.Steps(w.Player().At, other.At) <= 3
	route, _ := w.Route(other.At)
	if w.InEarshot(w.Player(), other) && (near || len(route) <= 1) {
		g.avatar.stop()
		g.talkTo(a, other)
		return
	}
	if g.avatar.route = route; len(route) == 0 {
		a.tell(a.t("hud.no_way"))
	}
}

// walkTo sets out for a tile, and reports whether there is a way.
func (g *session) walkTo(a *App, tile town.Point) bool {
	route, ok := g.world().Route(tile)
	if !ok {
		a.tell(a.t("hud.no_way"))
		return false
	}
	g.avatar.stop()
	g.avatar.route, g.camera = route, camera{}
	return true
}

// goTalk walks up to someone and starts a talk.
func (g *session) goTalk(a *App, name social.Name) {
	g.closeDock(a)
	g.avatar.stop()
	g.avatar.seeking, g.camera = name, camera{}
}

// goUse walks up to an object and uses it.
func (g *session) goUse(a *App, object *town.Place) {
	if slices.Contains(g.world().WithinReach(), object) {
		g.do(a, sim.Command{Verb: sim.Use, Place: object.Address})
	} else if g.walkTo(a, object.Spots[0].At) {
		g.avatar.using = object
	}
}
