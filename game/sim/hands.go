package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ville/agents/clock"
	"ville/agents/english"
	"ville/agents/plan"
	"ville/agents/social"
	"ville/maps/town"
)

const (
	reach      = 2 // tiles from an object's spot
	noticeLife = 3 * clock.Day

	// The kinds of object that the player's hands have a use of their own for.
	counterKind town.Kind = "counter"
	boardKind   town.Kind = "notice board"
)

// Notice is something pinned to a notice board. Only those who pass it learn it.
type Notice struct {
	Board  town.Address   `json:"board"`
	Author social.Name    `json:"author"`
	Text   string         `json:"text"`
	Posted clock.Time     `json:"posted"`
	Claims []social.Claim `json:"claims,omitempty"`
	ReadBy []social.Name  `json:"read_by,omitempty"`
}

// WithinReach lists the objects that the player could use from here, nearest first.
func (w *World) WithinReach() []*town.Place {
	p := w.Player()
	room := w.Town.At(p.At)
	if room == nil || room.Level != town.Arena || p.Away {
		return nil
	}
	distance := func(object *town.Place) int { return town.Steps(p.At, nearestSpot(object, p.At).At) }
	objects := slices.DeleteFunc(slices.Clone(room.Children), func(object *town.Place) bool { return distance(object) > reach })
	slices.SortStableFunc(objects, func(a, b *town.Place) int { return cmp.Compare(distance(a), distance(b)) })
	return objects
}

func nearestSpot(object *town.Place, from town.Point) town.Spot {
	return slices.MinFunc(object.Spots, func(a, b town.Spot) int { return cmp.Compare(town.Steps(from, a.At), town.Steps(from, b.At)) })
}

func (w *World) nearby(kind town.Kind) (*town.Place, error) {
	for _, object := range w.WithinReach() {
		if object.Kind == kind {
			return object, nil
		}
	}
	return nil, fmt.Errorf("there is no %s within reach", kind)
}

// use has the player sit on, lie in or work an object, or put it right.
func (w *World) use(object *town.Place) error {
	p := w.Player()
	if !slices.Contains(w.WithinReach(), object) {
		return fmt.Errorf("the %s is out of reach; go to it first", object.Name)
	}
	spot := nearestSpot(object, p.At)
	if other := w.crowd.standing(spot.At, p); other != nil {
		return fmt.Errorf("%s is there", other.Name())
	}
	w.stopUsing(p)
	w.place(p, spot.At)
	p.Face, p.Pose = spot.Face, spot.Pose
	doing := [...]string{town.Stand: "using the ", town.Sit: "sitting at the ", town.Lie: "lying on the "}[spot.Pose]
	if w.Objects[object.Address].Amiss {
		doing = "seeing to the "
		w.setObject(object, object.State, p.Name())
	}
	w.busy(p, doing+object.Name, object.Address, plan.Leisure)
	w.startUsing(p, object.Address, "")
	w.readNotices(p)
	return nil
}

func (w *World) busy(p *Person, doing string, place town.Address, purpose plan.Purpose) {
	p.Doing = plan.Entry{Start: w.Now, End: w.Now.Add(15 * clock.Minute), Doing: doing, Place: place, Purpose: purpose}
	p.Begin(&w.env, p.Doing)
}

// order has whoever works the counter serve the player.
func (w *World) order(item string) error {
	counter, err := w.nearby(counterKind)
	if err != nil {
		return err
	}
	if len([]rune(item)) > maxState {
		return fmt.Errorf("an order can be %d characters long at most", maxState)
	}
	p := w.Player()
	for _, staff := range w.crowd.around(p, 2*w.Settings.Sight) {
		if staff.Persona.Work.Sector() == counter.Address.Sector() && !staff.Asleep() {
			w.busy(p, "having "+item, counter.Address, plan.Meal)
			staff.Serve(&w.env, p.Name(), item)
			w.record(Event{Kind: Served, Who: staff.Name(), To: p.Name(), Place: counter.Address, Text: item})
			return nil
		}
	}
	return errors.New("nobody is serving at the moment")
}

func (w *World) post(text string) error {
	board, err := w.nearby(boardKind)
	if err != nil {
		return err
	}
	p := w.Player()
	notice := Notice{Board: board.Address, Author: p.Name(), Text: text, Posted: w.Now, ReadBy: []social.Name{p.Name()}}
	acts := w.env.Parser.Understand(text, english.Context{
		Speaker: p.Party(), Listener: english.Party{Name: "everyone"}, Now: w.Now, Here: p.Room, Gatherings: p.Gatherings(w.Now),
	})
	notice.Claims = p.Publish(&w.env, text, acts)
	w.Notices = append(slices.DeleteFunc(slices.Clone(w.Notices), w.faded), notice)
	w.record(Event{Kind: Posted, Who: p.Name(), Place: board.Address, Text: text, Acts: acts})
	return nil
}

func (w *World) faded(n Notice) bool { return w.Now.Sub(n.Posted) > noticeLife }

// Pinned lists the notices on a board.
func (w *World) Pinned(board town.Address) []Notice {
	return slices.DeleteFunc(slices.Clone(w.Notices), func(n Notice) bool { return n.Board != board || w.faded(n) })
}

func (w *World) readNotices(p *Person) {
	for i, n := range w.Notices {
		if p.Room != n.Board.Arena() || w.faded(n) || slices.Contains(n.ReadBy, p.Name()) ||
			!w.crowd.reaches(p.At, nearestSpot(w.Town.Place(n.Board), p.At).At, reach+1) {
			continue
		}
		w.Notices = slices.Clone(w.Notices)
		w.Notices[i].ReadBy = append(slices.Clip(n.ReadBy), p.Name())
		p.Read(&w.env, n.Author, n.Text, n.Claims)
	}
}

// runScheduled carries out the scenario's events whose time has come.
func (w *World) runScheduled() {
	for events := w.Scenario.Events; w.Scheduled < len(events) && events[w.Scheduled].At <= w.Now; w.Scheduled++ {
		c, err := w.Parse(events[w.Scheduled].Command)
		if err == nil {
			err = w.Do(c)
		}
		if err != nil {
			w.record(Event{Kind: Misfired, Text: events[w.Scheduled].Command, Reason: err.Error()})
		}
	}
}

// Parse reads "set ADDRESS is STATE", "whisper NAME: TEXT" or "say NAME: TEXT".
func (w *World) Parse(line string) (Command, error) {
	word, rest, _ := strings.Cut(Clean(line), " ")
	switch verb := Verb(strings.ToLower(word)); verb {
	case Say, Whisper:
		p, text, err := w.Addressed(rest)
		if err != nil {
			return Command{}, err
		}
		return Command{Verb: verb, Name: p.Name(), Text: text}, nil
	case Set:
		address, state, ok := strings.Cut(rest, " is ")
		if !ok {
			return Command{}, errors.New("write it as: set ADDRESS is STATE")
		}
		object, err := w.FindObject(address)
		if err != nil {
			return Command{}, err
		}
		return Command{Verb: Set, Place: object.Address, Text: state}, nil
	default:
		return Command{}, fmt.Errorf("%q is not set, whisper or say", word)
	}
}

// Addressed reads "NAME: TEXT".
func (w *World) Addressed(line string) (*Person, string, error) {
	name, text, _ := strings.Cut(line, ":")
	if !strings.Contains(line, ":") {
		name, text, _ = strings.Cut(line, "：")
	}
	if text = Clean(text); text == "" {
		return nil, "", errors.New("write a name, a colon and the words: NAME: TEXT")
	}
	p, err := w.Find(name)
	return p, text, err
}

// FindObject resolves an object's address as people type it.
func (w *World) FindObject(text string) (*town.Place, error) {
	place, err := w.Town.Find(text)
	if err == nil && place.Level != town.Object {
		err = fmt.Errorf("%s is a place, not an object; name something in it", place.Address)
	}
	return place, err
}
