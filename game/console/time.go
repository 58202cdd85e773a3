package console

import (
	"fmt"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/game/sim"
	"ville/maps/town"
	"ville/maps/userfile"
)

const (
	longestRun  = 366 * clock.Day
	longestWalk = 3 * clock.Hour
)

func (s session) run(argument string) (progress, error) {
	span, err := clock.ParseSpan(argument)
	if err != nil {
		return nil, err
	}
	return s.passTime(s.World().Now.Add(span))
}

func (s session) until(argument string) (progress, error) {
	t, err := clock.Parse(argument, s.World().Now)
	if err != nil {
		return nil, err
	}
	return s.passTime(t)
}

func (s session) passTime(until clock.Time) (progress, error) {
	w := s.World()
	switch span := until.Sub(w.Now); {
	case span < 0:
		return nil, fmt.Errorf("%s is past; it is %s", until, w.Now)
	case span > longestRun:
		return nil, fmt.Errorf("%s is more than a year away", until)
	}
	logged := len(w.Log)
	return func() (*Result, bool) {
		if w.Now < until {
			s.Step()
			return nil, false
		}
		return &Result{Text: strings.Join(append(overheard(w, w.Log[logged:], 12), "It is "+dateline(w.Now)+"."), "\n")}, false
	}, nil
}

// overheard words the last few of the events that are lines the player heard.
func overheard(w *sim.World, events []sim.Event, limit int) []string {
	var lines []string
	for _, e := range events {
		if e.Kind == sim.Said && slices.Contains(e.Heard, w.Controlled) {
			to := e.To.First()
			if e.To == w.Controlled {
				to = "you"
			}
			lines = append(lines, fmt.Sprintf("%s %s to %s: %s", e.Time.Clock(), e.Who.First(), to, e.Text))
		}
	}
	return lines[max(0, len(lines)-limit):]
}

// destination is where goto is heading, which for a person may move.
type destination struct {
	name    string
	tile    func() town.Point
	reached func() bool
}

func (s session) destination(text string) (destination, error) {
	w := s.World()
	player := w.Player()
	p, personErr := w.Find(text)
	place, placeErr := s.findNear(text)
	// A surname may be a place's word too, as "Park" is; a first name wins.
	if p != nil && (place == nil || strings.HasPrefix(userfile.Fold(string(p.Name())), userfile.Fold(text))) {
		return destination{
			name: string(p.Name()), tile: func() town.Point { return p.At },
			reached: func() bool { return p == player || town.Steps(player.At, p.At) <= 2 && w.InEarshot(player, p) },
		}, nil
	}
	if placeErr != nil {
		return destination{}, fmt.Errorf("%w, and %w", personErr, placeErr)
	}
	// The first spot that nobody is at, if there is one.
	spot := place.Spots[max(0, slices.IndexFunc(place.Spots, func(spot town.Spot) bool {
		return !slices.ContainsFunc(w.People, func(p *sim.Person) bool { return p != player && p.At == spot.At })
	}))].At
	return destination{
		name: english.Place(place.Address, english.Viewpoint{}), tile: func() town.Point { return spot },
		reached: func() bool {
			return player.At == spot || slices.Contains(w.WithinReach(), place) && town.Steps(player.At, spot) <= 1
		},
	}, nil
}

// findNear resolves a place, and prefers one in the player's own room or building.
func (s session) findNear(text string) (*town.Place, error) {
	w := s.World()
	place, err := w.Town.Find(text)
	if room := w.Player().Room; err != nil && room != "" {
		for _, around := range []town.Address{room, room.Sector()} {
			if near, nearErr := w.Town.Find(string(around) + ": " + text); nearErr == nil {
				return near, nil
			}
		}
	}
	return place, err
}

func (s session) goTo(argument string) (progress, error) {
	w := s.World()
	d, err := s.destination(argument)
	if err != nil {
		return nil, err
	}
	if _, ok := w.Route(d.tile()); !ok {
		return nil, fmt.Errorf("there is no way to %s", d.name)
	}
	if err := w.Locked(w.Town.At(d.tile())); err != nil {
		return nil, err
	}
	deadline, last := w.Now.Add(longestWalk), d.tile()
	return func() (*Result, bool) {
		// The player hurries after someone who is walking away.
		strides := 1 + min(1, town.Steps(last, d.tile()))
		last = d.tile()
		var blocked error
		for ; strides > 0 && !d.reached(); strides-- {
			if path, _ := w.Route(d.tile()); len(path) > 0 {
				blocked = s.Do(sim.Command{Verb: sim.Move, Direction: town.Toward(w.Player().At, path[0])})
			}
		}
		if !d.reached() && w.Now < deadline && (blocked == nil || w.Locked(w.Town.At(d.tile())) == nil) {
			s.Step()
			return nil, false
		}
		result := prose(s.surroundings()...)
		if !d.reached() {
			result = prose(fmt.Sprintf("You get no nearer to %s.", d.name), result.Text)
		}
		return &result, false
	}, nil
}
